from functools import partial

import pytest

from game.rulesets import RULESET_IDS, ruleset
from tests.support.sketch import YARD, sketch


@pytest.fixture(params=RULESET_IDS)
def rules(request):
    return request.param


@pytest.fixture(params=["hex", "square"])
def grid(request):
    return request.param


# The standard force of `moments` casts nothing, so this one puts Effects in flight.
CASTERS = {
    letter: {"type": kind}
    for letter, kind in zip(
        "ABab", ("fire_mage", "spellsword", "frost_mage", "shaman"), strict=True
    )
}
FORCES = {**{each: (each, {}) for each in RULESET_IDS}, "moments-casters": ("moments", CASTERS)}


@pytest.fixture(params=FORCES)
def skirmish(request, grid):
    """Makes a short fight in the yard."""
    rules, figures = FORCES[request.param]
    time_limit = max(6, ruleset(rules).time_limit // 8)
    return partial(sketch, rules, YARD, grid=grid, time_limit=time_limit, **figures)
