"""An attack: whether it can be made, its check, its force, and the actions it uses."""

import math

from msgspec import Struct

from game.board.adjacency import at_hand, touching
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.sight import Posture
from game.engine import smoke
from game.engine.checks import Check
from game.engine.components import Weapon
from game.engine.nerve.reading import shaken_term
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.readiness import sight_between
from game.protocol.view import Pose
from game.rulesets.moments import fighter, limbs
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import Size
from game.rulesets.moments.numbers import NUMBERS
from game.tactics import height
from game.tactics.facing import FACING, faces
from game.tactics.watching import watch_modifiers

FULL_SWING_ACTIONS = 2


class Impact(Struct, frozen=True, gc=False):
    """The damage of a blow that connects, before defence and armour."""

    resistible: int
    unresistible: int = 0

    @property
    def total(self) -> int:
        return self.resistible + self.unresistible


class MissilePath(Struct, frozen=True, gc=False):
    """What a missile's check takes from the board, so that shots which are alike share one."""

    weapon: WeaponKind
    distance: int
    stance: Posture  # The target's.
    cover: int
    concealment: Modifier
    between: int  # Figures.
    crowded: bool
    ground: Modifier


def force(weapon: WeaponKind, size: Size, target: int, roll: int) -> Impact:
    """A check that is just made grazes, and a roll of 1 does the maximum, as any Effect does."""
    margin = (
        1.0 if roll == 1 or weapon.kind == "effect" else max(0, target - roll) / max(1, target - 1)
    )
    graze = NUMBERS.harm.graze
    full = max(1, round(weapon.damage * (graze + (1 - graze) * margin)))
    if size == "full":
        return Impact(full, weapon.unresistible)
    return Impact(math.ceil(full / 2), math.ceil(weapon.unresistible / 2))


def actions_used(size: Size, connects: bool) -> int:
    return FULL_SWING_ACTIONS if size == "full" and connects else 1


def next_size(wanted: Size, actions_left: int) -> Size:
    """For a swing after the first."""
    return wanted if actions_left >= FULL_SWING_ACTIONS else "half"


def out_of_reach(scene: Scene, weapon: WeaponKind, at: Pose, target: Pose) -> str | None:
    """Why the weapon cannot strike from one place at another, whichever way its owner faces."""
    board, grid = scene.board, scene.grid
    distance = (grid.range if weapon.is_missile else grid.steps)(at.cell, target.cell)
    if distance > weapon.reach:
        return f"Out of reach: the {weapon.name} reaches {weapon.reach} m, and this is {distance}."
    if not weapon.is_missile and (why := height.out_of_reach(board, at.cell, target.cell)):
        return why
    if grid.steps(at.cell, target.cell) == 1:
        return None if touching(board, at.cell, target.cell) else "The corner is in the way."
    line = sight_between(board, at, target)
    if line.clear:
        return None
    blocker = line.obstacle_name(board)
    return f"The {blocker} is in the way."


def can_strike(scene: Scene, attacker: FigureId, at: Pose, target: Pose) -> bool:
    weapon = fighter.weapon(scene, attacker)
    return (
        scene.get(attacker, Weapon).rounds != 0
        and out_of_reach(scene, weapon, at, target) is None
        and faces(scene, at, target)
    )


def in_reach(scene: Scene, attacker: FigureId) -> list[FigureId]:
    """The enemies that a figure could strike without moving or turning."""
    at, enemies = scene.pose(attacker), scene.enemies(attacker)
    return [enemy for enemy in enemies if can_strike(scene, attacker, at, scene.pose(enemy))]


def attack_check(
    scene: Scene,
    attacker: FigureId,
    target: FigureId,
    at: Pose,
    target_at: Pose,
    helpless: bool,
    more_fatigue: int = 0,
    weapon_id: str | None = None,
) -> Check:
    weapon_id = weapon_id or scene.get(attacker, Weapon).id
    if not fighter.kind_of(scene, weapon_id).is_missile:
        ground = height.to_hit(scene, at, target_at, missile=False)
        return swing_check(scene, attacker, weapon_id, more_fatigue, at.stance, helpless, ground)
    own = _own_terms(scene, attacker, weapon_id, more_fatigue)
    return _missile_check(own, _flight(scene, attacker, target, at, target_at))


def as_enemy_appears(usual: Check, pinned: bool | None) -> Check:
    """See `Swing.pinned`."""
    return fighter.skill_check(usual.title, usual.rule, *usual.modifiers, *watch_modifiers(pinned))


def swing_check(
    scene: Scene,
    attacker: FigureId,
    weapon_id: str,
    more_fatigue: int,
    posture: Posture,
    helpless: bool,
    ground: Modifier,
) -> Check:
    own = _own_terms(scene, attacker, weapon_id, more_fatigue)
    stance = Modifier(posture.capitalize(), FACING.stances[posture].melee, "board.stance")
    easy = Modifier("Helpless target", NUMBERS.modifiers.helpless * helpless, "moments.helpless")
    return fighter.skill_check("To hit", "moments.swings", *own, stance, ground, easy)


@remembered
def _own_terms(
    scene: Scene, attacker: FigureId, weapon_id: str, more_fatigue: int
) -> tuple[Modifier, ...]:
    name, skill = (
        fighter.kind_of(scene, weapon_id).name,
        fighter.weapon_skill(scene, attacker, weapon_id),
    )
    base = Modifier(f"{name.capitalize()} skill", skill, "moments.checks")
    arm, shaken = limbs.in_attack(scene, attacker, weapon_id), shaken_term(scene, attacker)
    return base, fighter.fatigue(scene, attacker, more_fatigue), arm, shaken


def _flight(
    scene: Scene, attacker: FigureId, target: FigureId, at: Pose, there: Pose
) -> MissilePath:
    grid, line = scene.grid, sight_between(scene.board, at, there)
    others, foes = _bystanders(scene, attacker, target)
    pressing = (*foes, there.cell) if scene.is_up(target) else foes
    between = others.intersection(line.cells)
    return MissilePath(
        fighter.weapon(scene, attacker),
        grid.range(at.cell, there.cell),
        there.stance,
        round(NUMBERS.modifiers.cover * line.cover),
        smoke.concealment(line, NUMBERS.modifiers.concealment, "moments.missiles"),
        sum(height.level_with_line(scene.board, at.cell, there.cell, cell) for cell in between),
        any(at_hand(scene.board, at.cell, cell) for cell in pressing),
        height.to_hit(scene, at, there, missile=True),
    )


@memoised
def _missile_check(own: tuple[Modifier, ...], flight: MissilePath) -> Check:
    weapon, distance, numbers = flight.weapon, flight.distance, NUMBERS.modifiers
    rule, stance = "moments.missiles", flight.stance
    return fighter.skill_check(
        "To hit",
        rule,
        *own,
        Modifier(f"Range {distance} m", -weapon.drop * max(0, distance - weapon.short), rule),
        Modifier(f"Target {stance}", FACING.stances[stance].missiles, "board.stance"),
        flight.ground,
        Modifier("Cover", flight.cover, rule),
        flight.concealment,
        Modifier("Figures in the way", numbers.in_the_way * flight.between, rule),
        Modifier("Enemy at arm's length", numbers.crowded * flight.crowded, rule),
    )


@remembered
def _bystanders(scene: Scene, attacker: FigureId, target: FigureId) -> tuple[set[Cell], set[Cell]]:
    """Where everybody else stands, and where those of them stand who are the attacker's foes."""
    others = {c: f for c, f in scene.occupants().items() if f not in (attacker, target)}
    foes = {cell for cell, other in others.items() if scene.are_enemies(other, attacker)}
    return set(others), foes
