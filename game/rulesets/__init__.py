"""The rulesets, by id. Each is imported only when it is wanted."""

from importlib import import_module

from game.engine.ruleset import Ruleset
from game.errors import unknown
from game.rulesets.listing import LISTINGS

RULESET_IDS = tuple(LISTINGS)
DEFAULT_RULESET = "moments"


def ruleset(ruleset_id: str) -> type[Ruleset]:
    if ruleset_id not in RULESET_IDS:
        raise unknown("ruleset", ruleset_id, RULESET_IDS)
    found: type[Ruleset] = import_module(f"{__name__}.{ruleset_id.replace('-', '_')}").RULESET
    return found
