"""The ruleset's own figures, from `rules.toml`."""

import math

from msgspec import Struct

from game.board.grid import GridKind
from game.board.sight import Posture
from game.board.terrain import Movement
from game.data import read_asset
from game.engine.dice import Die
from game.engine.height_rules import HeightRules
from game.engine.rules import GroundRules
from game.protocol.view import Light

PERCENTILE: Die = (0, 99)
DIGIT: Die = (0, 9)


class ClockNumbers(Struct, frozen=True):
    seconds: float
    extra_action: tuple[int, ...]


class BodyNumbers(Struct, frozen=True):
    low_skill_accuracy: tuple[int, ...]
    accuracy_over_skill: int
    speed: float
    load_power: float
    strength_linear: float
    strength_cubic: float
    wits_scale: float
    wits_offset: float


class TurnPrice(Struct, frozen=True):
    cost: int
    degrees: int


class MoveNumbers(Struct, frozen=True):
    step: dict[GridKind, tuple[int, ...]]
    stance: dict[Posture, int]
    disabled_arm: int
    disabled_leg: int
    turn: TurnPrice
    aiming_turn: TurnPrice
    prone_turn: int
    detour: int
    terrain: dict[Movement, int]
    change: dict[Posture, dict[Posture, int]]


class Costs(Struct, frozen=True):
    aiming_stance: int
    brace: int
    look_over: int
    duck_back: int
    lean: int
    find: int
    kick: int
    batter: int
    open: int
    shut: int
    draw: int
    pick_up: int
    hand_over: int
    secure: int
    first_aid: int


class ViewNumbers(Struct, frozen=True):
    fire: int
    glances: tuple[int, ...]
    drawn: int
    forgets: int
    near_miss: int
    bearing_step: int
    front: float
    oblique: float


class CoverNumbers(Struct, frozen=True):
    lowest: float
    upper_body: float
    head: float
    smoke_concealment: float


class Motion(Struct, frozen=True):
    base: int
    scale: int
    least: int
    most: int


class Curve(Struct, frozen=True):
    middle: float
    spread: float


class AccuracyNumbers(Struct, frozen=True):
    range_base: float
    per_doubling: int
    stance: dict[Posture, int]
    braced: dict[Posture, int]
    hip: int
    one_hand_pistol: int
    one_hand_rifle: int
    motion: Motion
    moving_aim: int
    tracking_aim: int
    ducking_shooter: int
    ducking_target: int
    light: dict[Light, int]
    smoke: int
    unseen: int
    concealment: int
    automatic: int
    off_the_pin: int
    out_of_view: dict[str, int]
    size: dict[str, int]
    elevation: dict[str, int]
    called: dict[str, int]
    single: Curve
    burst: Curve


class FireNumbers(Struct, frozen=True):
    usual_aim: int
    shots_an_impulse: int
    string: int
    arc: dict[Posture, float]
    moving_arc: float
    density: float
    depth: int
    pellet_share: float
    pellet_halving: float
    pattern: float
    near: int


class WoundNumbers(Struct, frozen=True):
    class_factor: tuple[float, ...]
    worst_glance: float
    armour_slope: float
    flesh_disables: int
    fatal: int
    survival: float
    aid_divides_damage: int
    aid_divides_time: int


class Bruising(Struct, frozen=True):
    damage: float
    power: float


class BluntNumbers(Struct, frozen=True):
    pen: float
    body: Bruising
    head: Bruising
    falloff: float
    proof: int


class KnockoutNumbers(Struct, frozen=True):
    steps: tuple[tuple[float, int], ...]
    hero: int
    seconds: float
    power: float
    luck: float
    brief_below: int
    brief_phases: tuple[int, int]


class Numbers(Struct, frozen=True):
    clock: ClockNumbers
    body: BodyNumbers
    move: MoveNumbers
    costs: Costs
    view: ViewNumbers
    cover: CoverNumbers
    accuracy: AccuracyNumbers
    fire: FireNumbers
    wounds: WoundNumbers
    blunt: BluntNumbers
    knockout: KnockoutNumbers
    ground: GroundRules

    def __post_init__(self) -> None:
        view, cover, motion = self.view, self.cover, self.accuracy.motion
        in_order = {
            "view.fire no more than the first of view.glances": view.fire <= view.glances[0],
            "view.front no more than view.oblique": view.front <= view.oblique,
            "cover.upper_body no more than cover.head": cover.upper_body <= cover.head,
            "accuracy.motion.least no more than its most": motion.least <= motion.most,
        }
        if amiss := [words for words, holds in in_order.items() if not holds]:
            raise ValueError(f"Two figures are at odds. Make {amiss[0]}.")


NUMBERS = read_asset("rules/impulses/rules.toml", Numbers)
HEIGHT = read_asset("rules/impulses/height.toml", HeightRules)
COSTS, FIRE, MOVE, VIEW = NUMBERS.costs, NUMBERS.fire, NUMBERS.move, NUMBERS.view


def nearest(value: float) -> int:
    """Halves round up, as they do at a table. Python's `round` takes them to the even number."""
    return math.floor(value + 0.5)
