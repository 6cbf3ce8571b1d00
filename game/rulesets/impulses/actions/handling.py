"""Weapons changing hands, doors, and first aid."""

from msgspec.structs import replace

from game.board.adjacency import at_hand
from game.board.grid import Cell
from game.board.terrain import BROKEN_DOOR, remains
from game.engine import doors
from game.engine.components import Health, Recovery, Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import (
    Choice,
    Command,
    FigureId,
    FigureInput,
    Input,
    OneOfInput,
    Option,
)
from game.protocol.events import Note
from game.protocol.forecast import Forecast, percent
from game.rulesets.impulses import gunnery, wounds
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.components import Kit, Trigger
from game.rulesets.impulses.numbers import COSTS
from game.rulesets.impulses.soldier import Soldier, armoury, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.rulesets.impulses.wording import in_actions
from game.rulesets.impulses.wounds import WOUNDS
from game.tactics.breaking import BreakOrder
from game.tactics.handling import DoorOrder
from game.tactics.inventory import SwapOrder

_HANDLING, _DOORS, _AID = "impulses.handling", "impulses.doors", "impulses.first_aid"
# An open doorway with its door lying in it.


class ChangeWeapon(Planned, SwapOrder):
    id, rule = "draw", _HANDLING

    def stowed(self, scene: Scene, actor: FigureId) -> list[Weapon]:
        return [*filter(None, [scene.get(actor, Kit).stowed])]

    def described(self, scene: Scene, weapon: Weapon) -> tuple[str, str]:
        return armoury(scene).weapons[weapon.id].name, ""

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        """There is only ever one other weapon."""
        if (option := super().offer(scene, actor)) is None:
            return None
        name, _ = self.described(scene, self.usual(scene, actor))
        return replace(option, label=f"Draw {name}", inputs=())

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(self._actions(scene, actor))

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return gunnery.cannot_fire(_holding(scene, read(scene, actor), self.usual(scene, actor)))

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        task = Task("deed", self._actions(scene, me.id), "draw", _HANDLING)
        return TaskList(scene.board, me).lower().add(task)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        return replace(usual, gain=_gain(scene, plan.me, self.usual(scene, plan.me.id)))

    def swap(self, state: BattleState, actor: FigureId, taken: Weapon) -> None:
        me = read(state, actor)
        state.put(
            actor, taken, Kit(me.weapon if me.gun else None, me.kit.rounds), Recovery(), Trigger()
        )

    def phrase(self, scene: Scene, actor: FigureId, name: str) -> str:
        return f"draws the {name}"

    def _actions(self, scene: Scene, actor: FigureId) -> int:
        pistol = armoury(scene).weapons[self.usual(scene, actor).id].pistol
        return COSTS.draw if pistol else COSTS.pick_up


class PickUp(Planned):
    id, doing = "pick_up", "Picking up a weapon"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not (fallen := self._fallen(scene, actor)):
            return None
        inputs, cost = (FigureInput("Whose weapon", fallen),), in_actions(COSTS.pick_up)
        hint = "Swap weapons with one of the fallen, and take their spare rounds."
        return Option(
            self.id, "Pick up", "equip", "hand_extended", "p", _HANDLING, cost, hint, inputs
        )

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if command.figure not in self._fallen(scene, me.id):
            return "The weapon is no longer there for the taking."
        task = Task("deed", COSTS.pick_up, "pick up", _HANDLING, subject=str(command.figure))
        return TaskList(scene.board, me).lower().add(task)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        assert command.figure is not None
        return replace(usual, gain=_gain(scene, plan.me, scene.get(command.figure, Weapon)))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        assert command.figure is not None
        me, owner = read(state, actor), read(state, command.figure)
        kind = owner.weapon.id
        spare = me.kit.rounds.get(kind, 0) + owner.spare_rounds
        state.put(actor, replace(me.kit, rounds=me.kit.rounds | {kind: spare}))
        emptied = replace(owner.kit, rounds=owner.kit.rounds | {kind: 0})
        state.put(owner.id, me.weapon, Recovery(), emptied)
        _pick_up(state, me, owner.weapon)

    def _fallen(self, scene: Scene, actor: FigureId) -> tuple[FigureId, ...]:
        return tuple(
            figure
            for figure in _at_hand(scene, actor)
            if scene.get(figure, Health).state in ("down", "dead") and scene.get(figure, Weapon).id
        )


class WorkDoor(Planned, DoorOrder):
    rule, hint = _DOORS, "Open, kick in or shut a door from beside it."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{COSTS.kick} or {COSTS.open}"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        shut = any(not doors.is_open(scene, cell) for cell in self.within_reach(scene, actor))
        kick = f"{COSTS.kick} actions, and it will never shut again."
        ways = (
            Choice("hand", "By hand", f"Open or shut it, for {COSTS.open} actions."),
            Choice("kick", "Kick", kick, None if shut else "The door is open."),
        )
        return *super().inputs(scene, actor), OneOfInput("way", "How", ways, "hand")

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        assert command.cell is not None
        if doors.is_broken(scene, command.cell):
            return "The door is open already."
        if command.cell not in self.within_reach(scene, me.id):
            return "Someone is in the doorway."
        is_open, kick = doors.is_open(scene, command.cell), command.choice("way") == "kick"
        if is_open and kick:
            return "The door is open already."
        label, cost = ("shut", COSTS.shut) if is_open else ("open", COSTS.open)
        label, cost = ("kick", COSTS.kick) if kick else (label, cost)
        if me.effort.task.endswith(str(command.cell)) and me.effort.task.split()[0] == (
            "open" if is_open else "shut"
        ):
            return "Someone else has moved the door."
        return TaskList(scene.board, me).add(
            Task("deed", cost, label, _DOORS, subject=str(command.cell))
        )

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        assert command.cell is not None
        if command.choice("way") == "kick":
            broken = remains()[BROKEN_DOOR]
            doors.change_door(state, actor, command.cell, broken, "kicks a door in", _DOORS)
        else:
            super().perform(state, actor, command)


class FirstAid(Planned):
    id, doing = "aid", "Giving first aid"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not (patients := self._patients(scene, actor)):
            return None
        inputs, cost = (FigureInput("Whom to tend", patients),), in_actions(COSTS.first_aid)
        hint = "The patient comes round sooner, and is likelier to live afterwards."
        return Option(self.id, "First aid", "aid", "medical_bag", "i", _AID, cost, hint, inputs)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if command.figure not in self._patients(scene, me.id):
            return "The patient has no more need of first aid."
        task = Task("deed", COSTS.first_aid, "first aid", _AID, subject=str(command.figure))
        return TaskList(scene.board, me).lower().add(task)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        assert command.figure is not None
        patient = read(scene, command.figure)
        before, after = (percent(wounds.survival(patient, treated)) for treated in (False, True))
        returns = wounds.aid_revives(patient, usual.done_at or scene.tick, scene.setup.time_limit)
        note = f"The chance of living afterwards goes from {before} to {after}."
        return replace(usual, target=patient.id, gain=patient.vigour * returns, notes=(note,))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        assert command.figure is not None
        patient = read(state, command.figure)
        health = replace(patient.health, wakes=wounds.wakes_if_treated(patient, state.tick))
        state.put(patient.id, replace(patient.injuries, treated=True), health)
        text = f"{state.name(actor)} dresses {patient.name}'s wounds."
        state.tell(Note(actor, text=text, rule=_AID), actor, patient.id)

    def _patients(self, scene: Scene, actor: FigureId) -> tuple[FigureId, ...]:
        near = (read(scene, figure) for figure in _at_hand(scene, actor))
        return tuple(
            each.id
            for each in near
            if scene.are_friends(each.id, actor)
            and 0 < each.health.damage < WOUNDS.fatal
            and each.health.state != "gone"
            and not each.injuries.treated
        )


def _at_hand(scene: Scene, actor: FigureId) -> list[FigureId]:
    here, seen = scene.cell(actor), filter(scene.in_sight, scene.figures())
    return [figure for figure in seen if at_hand(scene.board, here, scene.cell(figure))]


def _holding(scene: Scene, me: Soldier, weapon: Weapon) -> Soldier:
    return replace(me, weapon=weapon, gun=armoury(scene).weapons.get(weapon.id))


def _gain(scene: Scene, me: Soldier, weapon: Weapon) -> float:
    before, after = (
        0.0 if gunnery.cannot_fire(each) else gunnery.best_harm(scene, each)
        for each in (me, _holding(scene, me, weapon))
    )
    return max(0.0, after - before)


def _pick_up(state: BattleState, me: Soldier, weapon: Weapon) -> None:
    state.put(me.id, weapon, Recovery(), Trigger())
    gun = _holding(state, me, weapon).gun
    text = f"{me.name} picks up the {gun.name}." if gun else f"{me.name} finds the weapon gone."
    state.tell(Note(me.id, text=text, rule=_HANDLING), me.id)


class Break(Planned, BreakOrder):
    key = "p"  # Burst has the usual one.
    hint = "Batter a window or a light wall beside you."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(COSTS.batter)

    def within_reach(self, scene: Scene, actor: FigureId) -> tuple[Cell, ...]:
        """A door is kicked in instead."""
        cells = super().within_reach(scene, actor)
        return tuple(cell for cell in cells if scene.board.terrain(cell).movement != "door")

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if command.cell not in self.within_reach(scene, me.id):
            return "It has given way already."
        blow = Task("deed", COSTS.batter, "batter", self.rule, subject=str(command.cell))
        return TaskList(scene.board, me).add(blow)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        return self.with_odds(scene, command, usual)
