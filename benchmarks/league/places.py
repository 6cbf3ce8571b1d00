"""Where the league is played. `NAME` is a scenario, and `NAME.tmx` a quick fight on that map."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from game.content.catalogue import Staged, prepare
from game.data import MAPS

TUNING_MAPS = ("crossroads", "courtyard", "farmhouse", "camp", "forest_road", "alley")
KEPT_OUT_MAPS = ("ford", "plaza", "warehouse", "backstreets")
TUNING_SCENARIOS = {
    "moments": ("crossroads", "beacon_hill", "beasts_in_the_camp"),
    "impulses": ("farmhouse", "dusk_ambush", "trench_line"),
    "action-points": ("ambush_trail",),
    "beats": ("turf_war", "spectre"),
}
KEPT_OUT_SCENARIOS = {
    "moments": ("mages_at_the_ford",),
    "impulses": ("street_fight", "safe_house"),
    "action-points": ("warehouse", "high_street"),
    "beats": ("rooftops",),
}
WITH_POSITIONS = tuple(TUNING_SCENARIOS)
GROUPS = ("all", "tuning", "kept-out", "maps", "scenarios")


def places_in(rules: str, wanted: Sequence[str]) -> list[str]:
    """With each of the `GROUPS` spelt out, and without the scenarios of other rulesets."""
    tuning, kept_out = ([f"{name}.tmx" for name in maps] for maps in (TUNING_MAPS, KEPT_OUT_MAPS))
    tuned, unseen = TUNING_SCENARIOS.get(rules, ()), KEPT_OUT_SCENARIOS.get(rules, ())
    groups = {
        "all": _in_turn(tuning, kept_out, tuned, unseen),
        "tuning": _in_turn(tuning, tuned),
        "kept-out": _in_turn(kept_out, unseen),
        "maps": _in_turn(tuning, kept_out),
        "scenarios": _in_turn(tuned, unseen),
    }
    named = [
        each for each in wanted if each in groups or staged(rules, each).setup.ruleset == rules
    ]
    return [place for each in named for place in groups.get(each, [each])]


def _in_turn(*lists: Sequence[str]) -> list[str]:
    """So that a short run has some of each."""
    return [place for places in zip_longest(*lists) for place in places if place]


@cache
def staged(rules: str, place: str) -> Staged:
    if not place.endswith(".tmx"):
        return prepare(place)
    return prepare(MAPS / place if (MAPS / place).exists() else place, rules, 4)
