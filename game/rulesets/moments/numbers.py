"""The ruleset's own figures, from `rules.toml`."""

from typing import Literal

from msgspec import Struct

from game.board.terrain import Movement
from game.data import read_asset
from game.engine.rules import GroundRules
from game.rulesets.moments.armoury import Sphere


class HarmNumbers(Struct, frozen=True):
    graze: float
    bare: int
    damage_per_moment: int


class LimbNumbers(Struct, frozen=True):
    ruined_percent: int
    arm: int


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
    hand_over: float
    secure: float
    detour: int
    terrain: dict[Movement, int]


class LoadNumbers(Struct, frozen=True):
    points_per_penalty: int
    physical_percent: int
    kg_per_penalty: int
    lift: int
    remove: int
    don: int
    drop: float


class EffectNumbers(Struct, frozen=True):
    reach: int
    radius: int
    hold: int
    skill_per_damage: int
    intangible: int
    influence_per_moment: int
    strain: int
    distraction: int
    regain: int
    held_percent: int
    counter_percent: int
    counter_recovery: int


class SphereRule(Struct, frozen=True):
    icon: str
    missile: str
    forms: tuple[Literal["tangible", "intangible"], ...]
    damage: int
    metre: int
    delay: int
    opposite: Sphere
    grips: bool = False
    topples: bool = False


class TimeNumbers(Struct, frozen=True):
    action: int
    effect: int


class Numbers(Struct, frozen=True):
    sequence: int
    low_roll: int
    always_passes: int
    always_fails: int
    untrained: int
    mastery: dict[str, int]
    harm: HarmNumbers
    limbs: LimbNumbers
    modifiers: ModifierNumbers
    move: MoveNumbers
    load: LoadNumbers
    effects: EffectNumbers
    spheres: dict[Sphere, SphereRule]
    seconds: dict[Literal["combat", "outside"], TimeNumbers]
    ground: GroundRules

    def __post_init__(self) -> None:
        if [*self.mastery.values()] != sorted(self.mastery.values()):
            raise ValueError("A level of mastery begins below the one before. Put them in order.")


NUMBERS = read_asset("rules/moments/rules.toml", Numbers)
