"""The other uses of an action: reloading, changing weapon, working, and letting it go."""

from abc import abstractmethod

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import Order, Weapon
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.beats import attacks, fighter
from game.rulesets.beats.actions.intention import (
    Intention,
    cannot_act,
    offer_to_move_on,
    spend_action,
)
from game.rulesets.beats.clock import ROUND, beat_of
from game.rulesets.beats.components import Pack

_NO_TASK = "The task is not here."


class OneAction(Intention):
    """Done in the figure's next action beat, which leaves it free to move."""

    rule = "beats.weapons"

    @abstractmethod
    def perform(self, table: Table, actor: FigureId, command: Command) -> str:
        """Gives what the figure did, to follow its name in the log."""

    def timing(self, scene: Scene, actor: FigureId, summary: str, gain: float) -> Forecast:
        tick = fighter.next_action(scene, actor)
        return Forecast(
            summary=f"{summary} in {scene.when(tick)}",
            cost="an action",
            done_at=tick,
            free_at=fighter.next_action(scene, actor, tick + 1),
            pose=scene.pose(actor),
            gain=gain,
            bars=(self._bar(actor, tick),),
        )

    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        if fighter.can_act_now(table, actor):
            spend_action(table, actor)
            text = f"{table.name(actor)} {self.perform(table, actor, command)}."
            table.tell(Note(actor, text=text, rule=self.rule), actor)
            table.spend(self._bar(actor, table.tick))
            offer_to_move_on(table, actor)

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "busy", tick, tick + 1, self.id, self.rule)


class Reload(OneAction):
    id = "reload"
    doing = "Reloading"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        gun = fighter.weapon(scene, actor)
        if not gun.is_gun:
            return None
        full = scene.get(actor, Weapon).rounds == gun.rounds
        why = f"The {gun.name} is full." if full else cannot_act(scene, actor)
        hint, icon = f"Fill the {gun.name} with {gun.rounds} rounds.", "ammunition"
        return Option(
            self.id, "Reload", "prepare", icon, "r", self.rule, "an action", hint, (), why
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        gun, left = fighter.weapon(scene, actor), scene.get(actor, Weapon).rounds or 0
        # A whole attack if it is empty, and less the longer the need can be put off.
        need = (1 - left / (gun.rounds or 1)) / (1 + left)
        return self.timing(scene, actor, "Reload", need * attacks.potency(scene, actor, gun))

    def perform(self, table: Table, actor: FigureId, command: Command) -> str:
        gun = fighter.weapon(table, actor)
        table.put(actor, replace(table.get(actor, Weapon), rounds=gun.rounds))
        return f"reloads the {gun.name}"


class ChangeWeapon(OneAction):
    id = "weapon"
    doing = "Changing weapon"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        kinds, pack = fighter.armoury(scene).weapons, scene.get(actor, Pack).weapons
        if not pack:
            return None
        choices = tuple(
            Choice(each.id, kinds[each.id].name.capitalize(), f"×{kinds[each.id].multiplier}")
            for each in pack
        )
        best = max(pack, key=lambda each: _potency(scene, actor, each))
        return Option(
            self.id,
            "Change weapon",
            "equip",
            "swap_horizontal",
            "x",
            self.rule,
            "an action",
            "Put one weapon away and take up another.",
            (OneOfInput("weapon", "Take up", choices, best.id),),
            cannot_act(scene, actor),
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        wanted, held = _wanted(scene, actor, command), scene.get(actor, Weapon)
        gain = max(0.0, _potency(scene, actor, wanted) - _potency(scene, actor, held))
        name = fighter.armoury(scene).weapons[wanted.id].name
        return self.timing(scene, actor, f"Change to the {name}", gain)

    def perform(self, table: Table, actor: FigureId, command: Command) -> str:
        wanted, held = _wanted(table, actor, command), table.get(actor, Weapon)
        pack = tuple(held if each == wanted else each for each in table.get(actor, Pack).weapons)
        table.put(actor, wanted, Pack(pack))
        return f"changes to the {fighter.weapon(table, actor).name}"


def _wanted(scene: Scene, actor: FigureId, command: Command) -> Weapon:
    return next(w for w in scene.get(actor, Pack).weapons if w.id == command.choice("weapon"))


def _potency(scene: Scene, actor: FigureId, weapon: Weapon) -> float:
    kind = fighter.armoury(scene).weapons[weapon.id]
    return 0.0 if weapon.rounds == 0 else attacks.potency(scene, actor, kind)


class Work(Intention):
    id = "work"
    doing = "Working"
    rule = "board.objectives"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not objectives.tasks_of(scene, actor):
            return None
        why = _NO_TASK if objectives.task_at(scene, actor) is None else cannot_act(scene, actor)
        hint, cost = "Spend every action on the task until it is done.", "1 an action"
        return Option(self.id, "Work", "work", "wrench", "o", self.rule, cost, hint, disabled=why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        task = objectives.task_at(scene, actor)
        if task is None:
            return Forecast(refusal=_NO_TASK)
        done = objectives.progress(scene, task, scene.side_of(actor))
        first, tempo = fighter.next_action(scene, actor), fighter.tempo(scene, actor)
        ahead = [tick for tick in range(first, first + 2 * ROUND) if beat_of(tick) in tempo.actions]
        rounds, more = divmod(scene.setup.objectives[task].count - done - 1, len(tempo.actions))
        last = ahead[more] + rounds * ROUND
        return Forecast(
            summary=f"Working alone, done in {scene.when(last)}",
            done_at=last,
            free_at=fighter.next_attack(scene, actor, last + 1),
            bars=tuple(self._bar(actor, tick) for tick in ahead if tick <= last),
        )

    def review(self, table: Table, actor: FigureId, order: Order) -> None:
        if objectives.task_at(table, actor) is None:
            table.end_order(actor, _NO_TASK)

    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        task = objectives.task_at(table, actor)
        if task is not None and fighter.can_act_now(table, actor):
            spend_action(table, actor)
            objectives.advance(table, task, table.side_of(actor))
            text = f"{table.name(actor)} works on the task."
            table.tell(Note(actor, text=text, rule=self.rule), actor)
            table.spend(self._bar(actor, table.tick))

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "busy", tick, tick + 1, self.id, self.rule)


class Wait(Intention):
    id = "wait"
    doing = "Waiting"
    rule = "beats.holding"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        cost = "this action" if fighter.can_act_now(scene, actor) else "nothing"
        hint = "Stay here until the next chance to act. Blows are still answered."
        return Option(self.id, "Wait", "wait", "timer_sand", "w", self.rule, cost, hint)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        tempo, later = fighter.tempo(scene, actor), scene.tick + 1
        asked = next(tick for tick in range(later, later + ROUND) if tempo.wants_order(tick))
        return Forecast(
            summary=f"Wait until {scene.when(asked)}",
            done_at=asked - 1,
            free_at=fighter.next_attack(scene, actor, later),
            pose=scene.pose(actor),
            bars=(Bar(actor, "wait", scene.tick, asked, self.id, self.rule, track=1),),
        )

    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        table.end_order(actor)
