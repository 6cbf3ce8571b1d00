"""Ending a turn: plainly, on watch, or by leaving the battle."""

from msgspec.structs import replace

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FacingInput, FigureId, Input, Option
from game.protocol.forecast import Forecast, Odds
from game.protocol.view import Pose
from game.rulesets.action_points import aiming, breach, figures, lanes, resolution, responses
from game.rulesets.action_points.actions.base import ONE_AP, Instant, why_no_ap
from game.rulesets.action_points.components import Mana, Points, Watch
from game.rulesets.action_points.numbers import NUMBERS, card
from game.tactics.waiting import WaitOrder
from game.tactics.watching import ShootingGuard
from game.wording import plural


def end_turn(state: BattleState, figure: FigureId, watching: bool = False) -> None:
    points, mana = state.get(figure, Points), state.get(figure, Mana)
    held = figures.held_after(points.ap)
    state.put(figure, replace(points, ap=held, feet=0, acting=False))
    if watching:
        state.put(figure, Watch())
        figures.say(state, figure, f"ends the turn on watch, holding {held} AP", "reactions")
    else:
        figures.say(state, figure, f"ends the turn holding {held} AP", "holding")
    if mana.taps and mana.until <= state.tick:
        state.drop(figure, Mana)
        figures.say(state, figure, f"lets {plural(mana.taps, 'tap')} of mana fade", "fading")


def _held(scene: Scene, actor: FigureId) -> int:
    return figures.held_after(figures.ap(scene, actor))


def _reckoning(scene: Scene, actor: FigureId) -> str:
    gained, unspent = NUMBERS.points.on_ending, figures.ap(scene, actor)
    kept = _held(scene, actor) - gained
    rest = f"{kept} kept of the {unspent} unspent" if unspent else "none is left to keep"
    return f"{gained} for ending the turn, and {rest}"


class EndTurn(WaitOrder, Instant):
    id, label, icon, ap = "end", "End turn", "skip_next", 0
    rule, hint = card("holding"), "Held AP pays for reactions until the next turn."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"holds {_held(scene, actor)}"

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        held = _held(scene, actor)
        forecast = Forecast(
            summary=f"End the turn holding {held} AP",
            cost=_reckoning(scene, actor),
            done_at=scene.tick,
            free_at=scene.tick + 1,
            pose=scene.pose(actor),
            bars=(lanes.holding(scene, actor, held),),
        )
        if not breach.cells(scene):
            return forecast
        path = breach.dragged(scene, actor, held)
        lost = (path[-1] if path else scene.cell(actor)) in breach.cells(scene)
        fate = "out into space" if lost else plural(len(path), "cell")
        note = f"As things stand, the air will drag {scene.name(actor)} {fate}."
        if not path and not lost:
            note = f"As things stand, {scene.name(actor)} will not budge."
        return replace(forecast, area=tuple(path), notes=(note,))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        end_turn(state, actor)


class KeepWatch(ShootingGuard, Instant):
    id, label, icon, ap = "watch", "Watch", "eye", 0
    rule = card("reactions")
    hint = f"End the turn, and shoot at enemies moving in the {NUMBERS.reactions.watch_arc}° ahead."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"holds {_held(scene, actor)}"

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return figures.weapon(scene, actor).kind != "melee"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        line = () if scene.rules.uses_facing else (FacingInput("The line to watch", True),)
        return *line, *super().inputs(scene, actor)

    def shoots(self, scene: Scene, actor: FigureId) -> bool:
        return self.applies(scene, actor)

    def width(self, scene: Scene) -> float:
        return NUMBERS.reactions.watch_arc

    def first_shot(self, scene: Scene, actor: FigureId, there: Pose, pinned: bool) -> Odds:
        """At the nearest enemy or, with none known, at the watcher's own like."""
        shot = responses.shot(scene, actor, next(iter(figures.foes(scene, actor)), actor))
        return aiming.terms(scene, shot, target_at=there).check(advantage=pinned).odds

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return figures.why_not_loaded(scene, actor)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        pose, held = self._pose(scene, actor, command), _held(scene, actor)
        told = Forecast(
            summary=f"Watch to the {scene.grid.compass(pose.facing)}, holding {held} AP",
            cost=_reckoning(scene, actor),
            done_at=scene.tick,
            free_at=scene.tick + 1,
            pose=pose,
            area=() if scene.brief else aiming.watched(scene, scene.get(actor, Weapon).id, pose),
            bars=(lanes.holding(scene, actor, held, watching=True),),
        )
        return self.with_pin(scene, actor, command, told)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.place(actor, self._pose(state.known_to(actor), actor, command))
        end_turn(state, actor, watching=True)
        self.stand_ready(state, actor, command)

    def _pose(self, scene: Scene, actor: FigureId, command: Command) -> Pose:
        """With no line given: towards the cell or the nearest enemy, or else as it stands."""
        pose, foes = scene.pose(actor), figures.foes(scene, actor)
        if command.facing is not None:
            return replace(pose, facing=command.facing)
        cell = command.cell or (scene.cell(foes[0]) if foes else None)
        if cell and not scene.rules.uses_facing:
            return replace(pose, facing=scene.grid.facing_towards(pose.cell, cell))
        return pose


class Retreat(Instant):
    id = "retreat"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if figures.is_special(scene):
            return None
        why = why_no_ap(scene, actor)
        if len(scene.grid.neighbours(scene.cell(actor))) == scene.grid.facings:
            why = "Reach the edge of the map first."
        elif figures.foes_beside(scene, actor):
            why = "An enemy is alongside."
        hint, rule = "Leave the battle alive, for good.", card("retreat")
        return Option(self.id, "Retreat", "escape", "exit_run", "e", rule, ONE_AP, hint, (), why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return Forecast(summary="Leave the battle", cost=ONE_AP, done_at=scene.tick)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        resolution.put_out(state, actor, "gone", f"{state.name(actor)} retreats.", "retreat")
