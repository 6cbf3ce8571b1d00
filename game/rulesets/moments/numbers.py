"""The ruleset's own figures, from `rules.toml`."""

from msgspec import Struct

from game.board.terrain import Movement
from game.data import read_asset


class HarmNumbers(Struct, frozen=True):
    graze: float
    bare: int
    damage_per_moment: int


class ModifierNumbers(Struct, frozen=True):
    helpless: int
    crowded: int
    in_the_way: int
    cover: int
    concealment: int


class MoveNumbers(Struct, frozen=True):
    cell: int
    run: int
    keep_walking: int
    keep_running: int
    health_per_moment: int
    training_per_moment: int
    rest: int
    door: float
    detour: int
    terrain: dict[Movement, int]


class Numbers(Struct, frozen=True):
    sequence: int
    low_roll: int
    always_passes: int
    always_fails: int
    untrained: int
    mastery: dict[str, int]
    harm: HarmNumbers
    modifiers: ModifierNumbers
    move: MoveNumbers


NUMBERS = read_asset("rules/moments/rules.toml", Numbers)
