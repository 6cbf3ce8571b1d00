"""The figures in `rules.toml`, and the ids of the cards."""

from msgspec import Struct

from game.board.terrain import Movement
from game.data import read_asset
from game.engine.rules import GroundRules

ID = "action-points"


class PointRules(Struct, frozen=True):
    opening: int
    on_ending: int
    most_held: int
    dashes: int


class MoveRules(Struct, frozen=True):
    terrain: dict[Movement, float]


class ToHitRules(Struct, frozen=True):
    long_range: int
    crowded: int
    cover: int
    concealment: int


class BonusRules(Struct, frozen=True):
    setup_to_hit: int
    setup_damage: int
    setup_task: int
    meta_per_cell: int
    slam: int


class ReactionRules(Struct, frozen=True):
    watch_arc: int
    deadly: float


class GearRules(Struct, frozen=True):
    by_hand: int
    throw: int
    door: int


class ManaRules(Struct, frozen=True):
    most: int
    lasts: int


class ExperienceRules(Struct, frozen=True):
    suffering: int


class Numbers(Struct, frozen=True):
    feet: int
    points: PointRules
    move: MoveRules
    to_hit: ToHitRules
    bonus: BonusRules
    reactions: ReactionRules
    gear: GearRules
    mana: ManaRules
    experience: ExperienceRules
    ground: GroundRules


NUMBERS = read_asset(f"rules/{ID}/rules.toml", Numbers)


def card(name: str) -> str:
    return f"{ID}.{name}"
