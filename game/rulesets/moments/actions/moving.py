"""Walking, running and turning."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import Advance
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import (
    Choice,
    Command,
    FigureId,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast, Reach
from game.rulesets.moments import fighter, movement
from game.rulesets.moments.components import Effort, Wind
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import MOVE, Gait, cannot_move, tariff_of
from game.rulesets.moments.numbers import NUMBERS
from game.tactics import routes
from game.tactics.detours import take_detour, wait_bar, wait_or_give_up
from game.tactics.moving import MoveOrder, TurnOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable
from game.wording import plural


class Walk(MoveOrder):
    doing = "Walking"
    rule, hint = "moments.movement", "Arriving with a point to spare leaves one action."

    def gait(self, command: Command) -> Gait:
        return "walk"

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{movement.pace(scene, actor, 'walk'):.3g} dm a moment"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return cannot_move(scene, actor)

    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        return _journey(scene, actor, route, self.gait(command)) if route else Forecast()

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        return movement.reach(scene, actor, self.gait(command), via)

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable:
        return movement.payments(scene, actor, self.gait(command))

    def moving_order(self, scene: Scene, tick: int) -> list[FigureId]:
        return fighter.acting_order(scene)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        movement.set_off(state, actor, self.gait(command))

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:
        gait = self.gait(command)
        if halt.why == "blocked" and take_detour(state, actor, MOVE.detour):
            state.put(actor, Advance(halt.left, movement.kept(gait), halt.spent))
            return
        movement.tire(state, actor, gait, halt)
        if halt.friend is not None and not halt.spent:
            state.spend(wait_bar(actor, state.tick, state.tick + 1))
        if halt.why == "blocked":
            wait_or_give_up(state, actor, halt, MOVE.detour)
        elif halt.why == "arrived":
            state.end_order(actor)
            if movement.leaves_an_action(state, actor, gait, halt.left):
                _ask_for_one_action(state, actor)


class Run(Walk):
    id, doing = "run", "Running"

    def gait(self, command: Command) -> Gait:
        return "charge" if command.choice("pace") == "charge" else "run"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        fast, ready = (movement.pace(scene, actor, gait) for gait in ("run", "charge"))
        paces = (
            Choice("run", "Flat out", f"{fast:g} dm a moment, and no action on arriving."),
            Choice("charge", "Keep a blow", f"{ready:g} dm a moment, and one action at the end."),
        )
        inputs = (*self.inputs(scene, actor), OneOfInput("pace", "Pace", paces, "run"))
        fresh = movement.run_limit(scene, actor) - scene.get(actor, Wind).run
        hint = f"Tiring after {plural(fresh, 'moment')}."
        cost, why = f"{fast:g} dm a moment", cannot_run(scene, actor)
        return Option(
            self.id, "Run", "move", "run", "r", "moments.running", cost, hint, inputs, why
        )


class TurnRound(TurnOrder, Walk):
    hint = "Turn on the spot, which usually leaves one action."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{tariff_of(scene, actor).turn[1]:g} dm a step"


def _ask_for_one_action(state: BattleState, actor: FigureId) -> None:
    """For its next order, now. One that needs no more movement begins in this moment."""
    state.put(actor, replace(state.get(actor, Effort), spare=True))
    state.prompt(actor, f"{state.name(actor)} has kept back enough of the move for one action.")
    state.take_next(fighter.turn_to_move(actor))


def cannot_run(scene: Scene, actor: FigureId) -> str | None:
    if scene.pose(actor).stance != "standing":
        return "Stand up first."
    too_slow = movement.move_base(scene, actor) * MOVE.run <= MOVE.keep_running
    return "Too heavily laden to run." if too_slow else cannot_move(scene, actor)


def _journey(scene: Scene, actor: FigureId, route: Route, gait: Gait) -> Forecast:
    strides, left = movement.timetable(scene, actor, route, gait)
    first, last, end = fighter.free_at(scene, actor), strides[-1].tick, route[-1]
    moments, points = last - first + 1, routes.cost_of(route)
    tired = movement.fatigue_of(scene, actor, strides, gait, left)
    verb = "Turn" if end.cell == scene.cell(actor) else "Walk" if gait == "walk" else "Run"
    facing = f", facing {scene.grid.compass(end.facing)}" if scene.rules.uses_facing else ""
    may_strike = last if movement.leaves_an_action(scene, actor, gait, left) else last + 1
    notes = [f"So long a run costs −{tired} to all skills."] if tired else []
    if mind.is_concentrating(scene, actor) and verb != "Turn":
        lost = -NUMBERS.effects.distraction
        notes.append(f"Each step before the Effect happens may cost it −{lost}.")
    return Forecast(
        summary=f"{verb}, done in {scene.when(last)}{facing}",
        cost=f"{points:g} dm, {plural(moments, 'moment')}",
        done_at=last,
        free_at=max(may_strike, fighter.ready_at(scene, actor)),
        route=strides,
        strain=tired / 100,
        bars=(movement.move_bar(actor, gait, first, last),),
        notes=(*notes, *movement.headlong_notes(scene, actor, gait)),
    )
