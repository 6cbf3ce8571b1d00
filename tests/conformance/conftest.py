"""These tests run on every installed ruleset, or with `--ruleset ID` on that one."""

from functools import partial

import pytest

from game.rulesets import INSTALLED, ruleset
from tests.support.sketch import YARD, sketch

YARD_LEVELS = """
    3 3 2 1 0 0 0 0 0
    3 3 1 0 0 0 0 0 0
    0 0 0 0 0 0 1 1 1
    0 0 0 0 0 0 1 2 2
    0 0 0 0 0 -1 0 0 0
    0 0 0 0 0 0 0 0 0
"""
FORCES = [
    pytest.param((ruleset_id, types), id=f"{ruleset_id}-{name}".rstrip("-"))
    for ruleset_id, each in INSTALLED.items()
    for name, types in {"": (), **each.manifest.test_forces}.items()
]


def pytest_addoption(parser):
    parser.addoption("--ruleset", choices=list(INSTALLED))


def pytest_collection_modifyitems(config, items):
    def ruleset_of(item):
        given = item.callspec.params if hasattr(item, "callspec") else {}
        return given["skirmish"][0] if "skirmish" in given else given.get("rules")

    if chosen := config.getoption("ruleset", None):
        items[:] = [item for item in items if ruleset_of(item) == chosen]


@pytest.fixture(params=INSTALLED)
def rules(request):
    return request.param


@pytest.fixture(params=["hex", "square"])
def grid(request):
    return request.param


@pytest.fixture(params=FORCES)
def skirmish(request, grid):
    """Makes a short fight in the yard, which has a bank and a cliff in half of them."""
    rules, types = request.param
    figures = {letter: {"type": kind} for letter, kind in zip("ABabCc", types, strict=False)}
    time_limit = max(6, ruleset(rules).time_limit // 8)
    levels = {"levels": YARD_LEVELS} if (grid == "hex") != bool(types) else {}
    return partial(sketch, rules, YARD, grid=grid, time_limit=time_limit, **figures, **levels)
