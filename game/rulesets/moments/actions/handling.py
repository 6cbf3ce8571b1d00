"""Changing stance or weapon, and working doors."""

import math

from msgspec.structs import replace

from game.board.sight import POSTURES, Posture
from game.engine.chores import Chore, DoorChore, StanceChore, posture_in
from game.engine.components import Recovery, Weapon
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import Choice, Command, FigureId, OneOfInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.moments import fighter, worth
from game.rulesets.moments.actions.conduct import Conduct
from game.rulesets.moments.components import BUSY, WEAPON, Effort, Pack
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import LOWER_TRACK, MOVE
from game.wording import plural


def _place_in_move(scene: Scene, actor: FigureId, share: float) -> tuple[int, float]:
    """The moment with room for that share of a move, and how much of the moment comes before it."""
    effort, tick = scene.get(actor, Effort), fighter.free_at(scene, actor)
    if effort.spare and share < 1:
        return scene.tick, 1 - share  # As the one action at the end of a move.
    used = effort.used if tick == scene.tick else 0
    return (tick + 1, 0) if used + share > 1 else (tick, used)


class PartOfAMove(Chore, Conduct):
    """Something that takes a share of a move. With any left, the figure is asked again."""

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        share = self.share(scene, actor, command)
        tick, used = _place_in_move(scene, actor, share)
        return Forecast(
            summary=summary,
            cost="a whole move" if share == 1 else "half a move",
            done_at=tick,
            free_at=max(tick + (used + share >= 1), fighter.ready_at(scene, actor)),
            pose=scene.pose(actor),
            bars=(self._bar(actor, tick + used, share),),
        )

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        share = self.share(table, actor, command)
        tick, used = _place_in_move(table, actor, share)
        if tick > table.tick:
            return
        table.end_order(actor)
        table.put(actor, Effort(used + share, table.get(actor, Effort).moved, resting=False))
        table.spend(self._bar(actor, table.tick + used, share))
        self.perform(table, actor, command)
        table.take_next(fighter.turn_to_move(actor))

    def _bar(self, actor: FigureId, start: float, share: float) -> Bar:
        return Bar(actor, "busy", start, start + share, self.id, self.rule, LOWER_TRACK)


class ChangeStance(StanceChore, PartOfAMove):
    cost = "half or whole move"

    def postures(self, scene: Scene, actor: FigureId) -> tuple[Posture, ...]:
        return POSTURES if _is_person(scene, actor) else ("standing",)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option, low = super().offer(scene, actor), scene.pose(actor).stance != "standing"
        return replace(option, label="Get up") if option and low else option

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        gain = worth.of_stance(scene, actor, posture_in(command))
        return replace(super().forecast(scene, actor, command), gain=gain)


class WorkDoor(DoorChore, PartOfAMove):
    cost = "half a move"

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.door

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        return super().offer(scene, actor) if _is_person(scene, actor) else None


def _is_person(scene: Scene, actor: FigureId) -> bool:
    return fighter.race(scene, actor).body == "person"


class ChangeWeapon(Conduct):
    id = "weapon"
    rule = "moments.changing"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        kinds, pack = fighter.armoury(scene).weapons, scene.get(actor, Pack).weapons
        choices = tuple(
            Choice(w.id, kinds[w.id].name.capitalize(), plural(change_time(scene, w.id), "moment"))
            for w in pack
            if w.rounds != 0
        )
        if not choices:
            return None
        inputs = (OneOfInput("weapon", "Take up", choices, choices[0].id),)
        hint, icon = "No other action meanwhile, and no defence.", "swap_horizontal"
        cost = choices[0].hint if len(choices) == 1 else "1 + half its speed"
        return Option(
            self.id,
            "Change weapon",
            "equip",
            icon,
            "x",
            self.rule,
            cost,
            hint,
            inputs,
            mind.hands_tied(scene, actor),
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        wanted = command.choice("weapon")
        name, moments = fighter.armoury(scene).weapons[wanted].name, change_time(scene, wanted)
        first = fighter.whole_action_at(scene, actor)
        taken = next(each for each in scene.get(actor, Pack).weapons if each.id == wanted)
        return Forecast(
            gain=worth.of_change(scene, actor, taken),
            summary=f"Take up the {name}",
            cost=f"{plural(moments, 'moment')} with no defence",
            done_at=first + moments - 1,
            free_at=first + moments,
            bars=(Bar(actor, "busy", first, first + moments, f"to {name}", self.rule),),
        )

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        if fighter.whole_action_at(table, actor) > table.tick:
            return
        pack = list(table.get(actor, Pack).weapons)
        wanted = next(each for each in pack if each.id == command.choice("weapon"))
        pack[pack.index(wanted)] = table.get(actor, Weapon)
        moments = change_time(table, wanted.id)
        recovery = _timers_after_change(table, actor, wanted.id).set(BUSY, moments)
        table.end_order(actor)
        table.put(
            actor, wanted, Pack(tuple(pack)), recovery, table.get(actor, Effort).after_action()
        )
        name, when = fighter.weapon(table, actor).name, table.tick + moments
        text = (
            f"{table.name(actor)} changes to the {name}, "
            f"and cannot defend until {table.when(when)}."
        )
        table.tell(Note(actor, text=text, rule=self.rule), actor)


def _timers_after_change(scene: Scene, actor: FigureId, taken: str) -> Recovery:
    """The blades of a style go on recovering, whichever of them is in hand."""
    held, recovery = scene.get(actor, Weapon).id, scene.get(actor, Recovery)
    if held not in fighter.traits(scene, actor).style:
        recovery = recovery.set(WEAPON, 0)
    kinds = {WEAPON: f"{WEAPON}:{held}", fighter.timer_kind(scene, actor, taken): WEAPON}
    return Recovery(tuple(replace(t, kind=kinds.get(t.kind, t.kind)) for t in recovery.timers))


def change_time(scene: Scene, weapon_id: str) -> int:
    if fighter.options(scene).round_robin:
        return 1
    return 1 + math.ceil(fighter.armoury(scene).weapons[weapon_id].speed / 2)
