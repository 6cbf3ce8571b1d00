from functools import partial

import pytest

from game.rulesets import RULESET_IDS, ruleset
from tests.support.sketch import sketch

YARD = """
    . . . , . . . . .
    . A . . = . . a .
    . . B . . . b . .
    . C . . % . . c .
    # # + # . ~ . . ^
    . . . | . . . . ^
"""


@pytest.fixture(params=RULESET_IDS)
def rules(request):
    return request.param


@pytest.fixture(params=["hex", "square"])
def grid(request):
    return request.param


@pytest.fixture
def skirmish(rules, grid):
    """Makes a short fight, three a side, over a little of every kind of ground."""
    return partial(
        sketch, rules, YARD, grid=grid, time_limit=max(6, ruleset(rules).time_limit // 8)
    )
