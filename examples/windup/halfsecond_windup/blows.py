"""Where a blow falls, and what it does. Previews and dice both read `to_hit` and `parry`."""

from msgspec.structs import replace

from game.board.arcs import degrees_between
from game.board.grid import Cell
from game.board.sight import sight
from game.engine.checks import AtOrUnder, Check, total
from game.engine.components import Attack, Component, Entity, Harm
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Defended, Note
from game.protocol.forecast import Modifier, Prospect
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.tactics.facing import FACING, aspect_of, faces
from game.tactics.plain_orders import next_turn
from game.tactics.plain_rules import acting_order
from halfsecond_windup.armoury import NUMBERS, traits_of, vigour_left, weapon_of


class Raised(Component, frozen=True, tag="windup.raised"):
    """A weapon on its way to these cells. Its wielder is open until the pulse after it `falls`."""

    shown = "seen"
    cells: tuple[Cell, ...]
    began: int
    falls: int
    fallen: bool = False


def out_of_reach(scene: Scene, attacker: FigureId, at: Pose, on: Pose) -> str | None:
    if not _can_touch(scene, attacker, at.cell, on.cell):
        return "Out of reach."
    return None if faces(scene, at, on) else f"Behind {scene.name(attacker)}. Turn first."


def marked(scene: Scene, attacker: FigureId, aim: Cell) -> tuple[Cell, ...]:
    """The ground that a swing at this cell would strike."""
    grid, here, weapon = scene.grid, scene.cell(attacker), weapon_of(scene, attacker)
    line = grid.vector(here, aim)
    return tuple(
        cell
        for cell in grid.within(here, weapon.reach)
        if scene.board.passable(cell)
        and _can_touch(scene, attacker, here, cell)
        and degrees_between(grid.kind, line, grid.vector(here, cell)) <= weapon.sweep / 2
    )


def _can_touch(scene: Scene, attacker: FigureId, here: Cell, there: Cell) -> bool:
    near = 0 < scene.grid.steps(here, there) <= weapon_of(scene, attacker).reach
    return near and sight(scene.board, here, there).clear


def to_hit(at: Pose) -> Check:
    return _check("To hit", "windup.swing", NUMBERS.to_hit, at)


def turn_in(scene: Scene, figure: FigureId, pulse: int) -> tuple[int, int]:
    """Of two turns, the lesser comes first."""
    return pulse, acting_order(scene).index(figure)


def will_be_open(scene: Scene, attacker: FigureId, target: FigureId) -> bool:
    """When a swing that the attacker began at its next chance would fall."""
    falls = next_turn(scene, attacker) + weapon_of(scene, attacker).windup
    if (raised := scene.find(target, Raised)) is None:
        return False
    return turn_in(scene, attacker, falls) < turn_in(scene, target, raised.falls + 1)


def parry(scene: Scene, target: FigureId, at: Pose, on: Pose, is_open: bool) -> Check | None:
    """None for a target who is open, or struck from behind."""
    if is_open or not faces(scene, on, at) or not scene.is_up(target):
        return None
    return _check("Parry", "windup.parry", traits_of(scene, target).parry, on)


def _check(title: str, rule: str, base: int, pose: Pose) -> Check:
    terms: tuple[Modifier, ...] = (Modifier("base", base, rule),)
    if low := FACING.stances[pose.stance].melee:
        terms += (Modifier(pose.stance, low, "board.stance"),)
    return Check(title, rule, terms, AtOrUnder(total(terms)))


def damage(scene: Scene, attacker: FigureId, at: Pose, on: Pose) -> int:
    return weapon_of(scene, attacker).damage + NUMBERS.from_behind * (not faces(scene, on, at))


def landing(scene: Scene, attacker: FigureId, target: FigureId, at: Pose, on: Pose) -> float:
    """The chance that a swing hits and is not parried."""
    defence = parry(scene, target, at, on, will_be_open(scene, attacker, target))
    return to_hit(at).chance * (1 - defence.chance if defence else 1)


def prospect(scene: Scene, attacker: FigureId, target: FigureId, at: Pose, on: Pose) -> Prospect:
    if out_of_reach(scene, attacker, at, on):
        return Prospect()
    lands, left = landing(scene, attacker, target, at, on), vigour_left(scene, target)
    lost = min(left, damage(scene, attacker, at, on))
    return Prospect(
        chance=to_hit(at).chance,
        harm=lands * lost / traits_of(scene, target).vigour,
        down=lands * (lost == left),
        period=weapon_of(scene, attacker).windup + 1,
        aspect=aspect_of(scene, on, at),
    )


def resolve(state: BattleState, entity: Entity) -> None:
    attack = state.get(entity, Attack)
    assert attack.target is not None
    state.push(RollToHit(attack.attacker, attack.target))


class RollToHit(CheckStep, frozen=True, tag="windup.to_hit"):
    decides = "whether {0} hits {1}"
    attacker: FigureId
    target: FigureId

    def figures(self) -> tuple[FigureId, ...]:
        return self.attacker, self.target

    def check(self, state: BattleState) -> Check:
        return to_hit(state.pose(self.attacker))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        attacker, target = self.figures()
        at, on, weapon = state.pose(attacker), state.pose(target), weapon_of(state, attacker).name
        verb = "falls on" if success else "misses"
        text = f"{state.name(attacker)}'s {weapon} {verb} {state.name(target)}."
        meant = target if state.are_enemies(attacker, target) else None  # Or only in the way.
        swing = Attacked("swing", attacker, at.cell, meant, on.cell, success, weapon)
        state.tell(replace(swing, text=text, rule="windup.swing"), attacker, target)
        if success and RollToParry(attacker, target).check(state):
            state.push(RollToParry(attacker, target))
        elif success:
            _wound(state, attacker, target)


class RollToParry(CheckStep, frozen=True, tag="windup.parry"):
    decides = "whether {0} parries"
    attacker: FigureId
    target: FigureId

    def figures(self) -> tuple[FigureId, ...]:
        return (self.target,)

    def check(self, state: BattleState) -> Check | None:
        at, on = state.pose(self.attacker), state.pose(self.target)
        return parry(state, self.target, at, on, state.find(self.target, Raised) is not None)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        text = f"{state.name(self.target)} {'parries' if success else 'fails to parry'}."
        event = Defended(self.target, "parry", success, text=text, rule="windup.parry")
        state.tell(event, self.target)
        if not success:
            _wound(state, self.attacker, self.target)


def _wound(state: BattleState, attacker: FigureId, target: FigureId) -> None:
    at, on, weapon = state.pose(attacker), state.pose(target), weapon_of(state, attacker).name
    amount, how, rule = damage(state, attacker, at, on), "", "windup.vigour"
    if not faces(state, on, at):
        how, rule = " from behind", "windup.behind"
    elif state.find(target, Raised):
        how, rule = ", caught open", "windup.open"
    text = f"{state.name(target)} takes {amount}{how}."
    state.spawn(Harm(target, amount, text, rule, source=attacker, weapon=weapon))


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    target, name = harm.target, state.name(harm.target)
    if not vigour_left(state, target):
        state.set_state(target, "down", f"{name} is out of the fight.", "windup.vigour")
    elif (raised := state.find(target, Raised)) and not raised.fallen:
        spoilt = f"{name}'s swing is spoilt."
        state.tell(Note(target, text=spoilt, rule="windup.open"), target)
        state.spend(Bar(target, "busy", raised.began, state.tick + 0.5, "spoilt", "windup.open"))
        state.end_order(target, spoilt)
    else:
        state.alert(target, f"{name} is hit.")
