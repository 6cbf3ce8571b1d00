"""Changing stance or weapon, and working doors."""

import math
from abc import abstractmethod

from msgspec.structs import replace

from game.board.sight import POSTURES, Posture
from game.engine.components import Recovery, Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.moments import attack_value, fighter
from game.rulesets.moments.components import BUSY, WEAPON, Effort, Pack
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import LOWER_TRACK, MOVE
from game.tactics.base import InPlaceOrder
from game.tactics.breaking import BreakOrder
from game.tactics.handling import DoorOrder, StanceOrder, posture_in
from game.tactics.inventory import SwapOrder
from game.tactics.leaning import LeanOrder
from game.wording import plural


def _place_in_move(scene: Scene, actor: FigureId, share: float) -> tuple[int, float]:
    """The moment with room for that share of a move, and how much of the moment comes before it."""
    effort, tick = scene.get(actor, Effort), fighter.free_at(scene, actor)
    if effort.spare and share < 1:
        return scene.tick, 1 - share  # As the one action at the end of a move.
    used = effort.used if tick == scene.tick else 0
    return (tick + 1, 0) if used + share > 1 else (tick, used)


def share_in_words(share: float) -> str:
    usual = {0: "free", 0.25: "a quarter of a move", 0.5: "half a move", 1: "a whole move"}
    return usual.get(share, f"{share:.0%} of a move")


class PartOfAMove(InPlaceOrder):
    """Something that takes a share of a move. With any left, the figure is asked again."""

    @abstractmethod
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float: ...

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return share_in_words(self.share(scene, actor, Command(self.id)))

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        share = self.share(scene, actor, command)
        tick, used = _place_in_move(scene, actor, share)
        return Forecast(
            summary=summary,
            cost=share_in_words(share),
            done_at=tick,
            free_at=max(tick + (used + share >= 1), fighter.ready_at(scene, actor)),
            pose=scene.pose(actor),
            bars=(self._bar(actor, tick + used, share),),
        )

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        share = self.share(state, actor, command)
        tick, used = _place_in_move(state, actor, share)
        if tick > state.tick:
            return
        state.end_order(actor)
        state.put(actor, Effort(used + share, state.get(actor, Effort).moved, resting=False))
        state.spend(self._bar(actor, state.tick + used, share))
        self.perform(state, actor, command)
        state.take_next(fighter.turn_to_move(actor))

    def _bar(self, actor: FigureId, start: float, share: float) -> Bar:
        return Bar(actor, "busy", start, start + share, self.id, self.rule, LOWER_TRACK)


class ChangeStance(StanceOrder, PartOfAMove):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "half or whole move"

    def postures(self, scene: Scene, actor: FigureId) -> tuple[Posture, ...]:
        return POSTURES if is_person(scene, actor) else ("standing",)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option, low = super().offer(scene, actor), scene.pose(actor).stance == "prone"
        return replace(option, label="Get up") if option and low else option

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return attack_value.of_stance(scene, actor, posture_in(command))


class WorkDoor(DoorOrder, PartOfAMove):
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.door

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return is_person(scene, actor) and super().applies(scene, actor)


class Lean(LeanOrder, PartOfAMove):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "a quarter of a move"

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return is_person(scene, actor) and super().applies(scene, actor)


class Break(BreakOrder, PartOfAMove):
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return 1


def is_person(scene: Scene, actor: FigureId) -> bool:
    return fighter.race(scene, actor).body == "person"


class ChangeWeapon(SwapOrder):
    rule, pack, hint = "moments.changing", Pack, "No other action meanwhile, and no defence."

    def described(self, scene: Scene, weapon: Weapon) -> tuple[str, str]:
        name = fighter.armoury(scene).weapons[weapon.id].name
        return name, plural(change_time(scene, weapon.id), "moment")

    def stowed(self, scene: Scene, actor: FigureId) -> list[Weapon]:
        return [each for each in super().stowed(scene, actor) if each.rounds != 0]

    def cost(self, scene: Scene, actor: FigureId) -> str:
        first, *others = self.stowed(scene, actor)
        return "1 + half its speed" if others else self.described(scene, first)[1]

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return mind.hands_tied(scene, actor)

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return attack_value.of_change(scene, actor, self.wanted(scene, actor, command))

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        wanted, first = self.wanted(scene, actor, command), fighter.whole_action_at(scene, actor)
        (name, takes), end = self.described(scene, wanted), first + change_time(scene, wanted.id)
        bars, cost = (
            (Bar(actor, "busy", first, end, f"to {name}", self.rule),),
            f"{takes} with no defence",
        )
        return Forecast(summary=summary, cost=cost, done_at=end - 1, free_at=end, bars=bars)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if fighter.whole_action_at(state, actor) > state.tick:
            return
        wanted = self.wanted(state, actor, command).id
        recovery = _timers_after_change(state, actor, wanted).set(BUSY, change_time(state, wanted))
        state.end_order(actor)
        state.put(actor, recovery, state.get(actor, Effort).after_action())
        self.perform(state, actor, command)

    def phrase(self, scene: Scene, actor: FigureId, name: str) -> str:
        until = scene.when(scene.tick + scene.get(actor, Recovery).left(BUSY))
        return f"changes to the {name}, and cannot defend until {until}"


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
