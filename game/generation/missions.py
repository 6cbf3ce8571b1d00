"""The kinds of mission, and how they are fitted to each ruleset."""

from functools import cache
from typing import Literal

from msgspec import Struct

from game.content.armoury import armoury_for
from game.content.scenario import WrittenObjective
from game.content.spelling import spelt
from game.data import read_asset, read_data
from game.engine.ruleset import Ruleset
from game.generation.maps import MapSize

Start = Literal["west", "east", "post"]


class SecondWave(Struct, frozen=True, forbid_unknown_fields=True):
    """The last of the second side come later."""

    share: float  # Of its figures.
    after: float  # The share of the time limit.
    zone: str
    say: str
    foretell: str
    briefing: str


class MissionKind(Struct, frozen=True, forbid_unknown_fields=True):
    """Its words have places for names, such as {place} and {ours}."""

    number: int  # Its place in lists, and in a fight's code.
    label: str
    about: str
    title: str
    briefings: tuple[str, ...]
    orders: str  # The bare facts, to follow a story that is somebody else's.
    starts: tuple[tuple[Start, ...], tuple[Start, ...]]  # By side. A force is dealt among its own.
    objectives: tuple[WrittenObjective, ...]
    way_out: Start | None = None
    charge: Literal["hostage", "follower"] | None = None  # The first side's civilian.
    wave: SecondWave | None = None
    odds: float = 1  # The second side's strength, as a share of the first's.
    time: float = 1  # These two multiply the ruleset's `time_limit` and `spell`.
    spell: float = 1
    on_time: Literal["strength", 1, 2] = "strength"


class MissionTerms(Struct, frozen=True, forbid_unknown_fields=True):
    """A ruleset's `missions.toml`. It needs none."""

    time_limit: int  # On a map of its usual size.
    spell: int  # The ticks for which a goal must be held.
    size: MapSize = "small"
    figures: int = 4  # On the first side, in a fight of standard forces.
    odds: dict[str, float] = {}  # By mission, where they are not the mission's own.
    ours: tuple[str, ...] = ("The Company",)  # Names for the sides.
    theirs: tuple[str, ...] = ("The Raiders",)
    things: tuple[str, ...] = ("strongbox", "letters")  # What a raid is for.
    roles: tuple[str, ...] = ("a witness", "a messenger")  # Who a civilian is.


@cache
def mission_kinds() -> dict[str, MissionKind]:
    return read_asset("generation/missions.toml", dict[str, MissionKind])


def mission_ids() -> tuple[str, ...]:
    return tuple(mission_kinds())


def mission_id(name: str) -> str:
    return spelt("mission", name, mission_kinds())


@cache
def terms_of(rules: type[Ruleset]) -> MissionTerms:
    if (path := rules.folder / "missions.toml").is_file():
        return read_data(path, MissionTerms)
    return MissionTerms(rules.time_limit, max(1, rules.time_limit // 12))


def mission_odds(rules: type[Ruleset], mission: str) -> float:
    """The second side's strength, as a share of the first's, that makes an even fight."""
    return terms_of(rules).odds.get(mission, mission_kinds()[mission].odds)


@cache
def why_unplayable(rules: type[Ruleset], mission: str) -> str:
    """Empty if these rules can play it."""
    kind = mission_kinds()[mission]
    if not rules.has_positions:
        return f"Nobody has a position in {rules.name}, so it has no generated fights."
    secures = kind.charge == "hostage" or any(each.kind == "carry" for each in kind.objectives)
    if secures and not rules(armoury_for(rules), {}).can_secure():
        return f"{rules.name} has no order to free or pick up, which this mission needs."
    return ""
