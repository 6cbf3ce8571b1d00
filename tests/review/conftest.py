from functools import cache

import pytest

import game
from tests.support.recorded import SCENARIOS, play


@cache
def _fought(ruleset):
    battle = game.start(SCENARIOS[ruleset], seed=1)
    return battle, play(battle)


@pytest.fixture(params=SCENARIOS)
def fought(request):
    """A finished battle, not to be changed, and its digest before each order."""
    return _fought(request.param)
