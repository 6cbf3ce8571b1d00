"""The house rules for facing and stance, for the rulesets whose books have none."""

from functools import cache

from msgspec import Struct

from game.board.arcs import FRONT_HALF, Aspect, aspect, degrees_off
from game.board.sight import Posture
from game.board.tariff import Climbing, CostItem, Tariff
from game.board.terrain import Movement
from game.data import read_asset
from game.engine.scene import Scene
from game.protocol.view import Pose


class StanceRule(Struct, frozen=True):
    slow: int
    missiles: int
    melee: int
    change: float


class FacingRules(Struct, frozen=True):
    rear: int
    turn: float
    backwards: int
    stances: dict[Posture, StanceRule]


FACING = read_asset("rules/board/facing.toml", FacingRules)


def faces(scene: Scene, at: Pose, target: Pose) -> bool:
    """Whether the target is in the half that a figure can attack into."""
    if not scene.rules.uses_facing:
        return True
    return degrees_off(scene.grid, at.cell, at.facing, target.cell) <= FRONT_HALF


def attack_width(scene: Scene) -> int:
    """The arc of `faces`, in degrees."""
    return 2 * FRONT_HALF if scene.rules.uses_facing else 360


def aspect_of(scene: Scene, defender: Pose, attacker: Pose) -> Aspect:
    if not scene.rules.uses_facing:
        return "front"
    return aspect(scene.grid, defender.cell, defender.facing, attacker.cell)


def change_share(stance: Posture, other: Posture) -> float:
    """The share of a move that it takes to go from one stance to another."""
    return max(FACING.stances[stance].change, FACING.stances[other].change)


def house_tariff(
    scene: Scene,
    posture: Posture,
    cell: float,
    terrain: tuple[tuple[Movement, float], ...],
    diagonal: float = 1.5,
) -> Tariff:
    """`cell` is the price of a plain step. A multiple of 5 keeps every other price exact."""
    rules, facings = scene.rules, scene.grid.facings
    climbing = rules.height.climbing
    return _tariff(facings, rules.uses_facing, posture, cell, terrain, diagonal, climbing)


@cache
def _tariff(
    facings: int,
    uses_facing: bool,
    posture: Posture,
    cell: float,
    terrain: tuple[tuple[Movement, float], ...],
    diagonal: float,
    climbing: Climbing,
) -> Tariff:
    def step(degrees: float) -> CostItem:
        plain = cell * FACING.stances[posture].slow
        if degrees < FRONT_HALF or not uses_facing:
            return CostItem("step" if posture == "standing" else f"{posture} step", plain)
        return CostItem(
            "sideways" if degrees == FRONT_HALF else "backwards", plain * FACING.backwards
        )

    turns, each_turn = range(facings // 2 + 1), round(cell * FACING.turn, 2) * uses_facing
    return Tariff(
        step=tuple(step(360 / facings * turn) for turn in turns),
        turn=tuple(each_turn * turn for turn in turns),
        terrain=terrain,
        diagonal=diagonal,
        climbing=climbing,
    )
