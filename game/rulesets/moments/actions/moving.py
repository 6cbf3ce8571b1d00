"""Walking, running and turning."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine import routes
from game.engine.components import Advance
from game.engine.routes import Route
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import (
    Choice,
    Command,
    FacingInput,
    FigureId,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast, Reach
from game.rulesets.moments import fighter, movement
from game.rulesets.moments.actions.conduct import Conduct
from game.rulesets.moments.components import Effort, Wind
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import MOVE, Gait, cannot_move, tariff_of
from game.wording import plural


class Walk(Conduct):
    id = "move"

    def gait(self, command: Command) -> Gait:
        return "walk"

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        likely = movement.search_limit(scene, actor, "walk", movement.USUAL_RANGE)
        return routes.plan(scene, actor, tariff_of(scene, actor), command, likely)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        cost = f"{movement.pace(scene, actor, 'walk'):.3g} dm a moment"
        hint = "Arriving with a point to spare leaves one action."
        inputs, why = routes.inputs(scene), cannot_move(scene, actor)
        return Option(
            self.id, "Move", "move", "walk", "m", "moments.movement", cost, hint, inputs, why
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self.route(scene, actor, command)
        if isinstance(route, str):
            return Forecast(refusal=route)
        return _journey(scene, actor, route, self.gait(command))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = routes.route_left(scene, actor, tariff_of(scene, actor))
        return _journey(scene, actor, route, self.gait(command)) if route else Forecast()

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        via = routes.plan_waypoints(scene, actor, tariff_of(scene, actor), command)
        return {} if isinstance(via, str) else movement.reach(scene, actor, self.gait(command), via)

    def begin(self, table: Table, actor: FigureId, command: Command) -> None:
        route = self.route(table.known_to(actor), actor, command)
        assert not isinstance(route, str)
        table.put(actor, routes.as_move(route))

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        movement.set_off(table, actor, self.gait(command))

    def halted(self, table: Table, actor: FigureId, command: Command, halt: Halt) -> None:
        gait = self.gait(command)
        if halt.why == "blocked":
            known = table.known_to(actor)
            if detour := routes.detour(known, actor, tariff_of(known, actor), command, MOVE.detour):
                table.put(actor, detour, Advance(halt.left, movement.kept(gait), halt.spent))
                return
        movement.tire(table, actor, gait, halt)
        if halt.why == "blocked":
            table.end_order(actor, f"{table.name(actor)}'s way is blocked.")
        elif halt.why == "arrived":
            table.end_order(actor)
            if movement.leaves_an_action(table, actor, gait, halt.left):
                _ask_for_one_action(table, actor)


class Run(Walk):
    id = "run"

    def gait(self, command: Command) -> Gait:
        return "charge" if command.choice("pace") == "charge" else "run"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        fast, ready = (movement.pace(scene, actor, gait) for gait in ("run", "charge"))
        paces = (
            Choice("run", "Flat out", f"{fast:g} dm a moment, and no action on arriving."),
            Choice("charge", "Keep a blow", f"{ready:g} dm a moment, and one action at the end."),
        )
        inputs = (*routes.inputs(scene), OneOfInput("pace", "Pace", paces, "run"))
        fresh = movement.run_limit(scene, actor) - scene.get(actor, Wind).run
        hint = f"Tiring after {plural(fresh, 'moment')}."
        cost, why = f"{fast:g} dm a moment", cannot_run(scene, actor)
        return Option(
            self.id, "Run", "move", "run", "r", "moments.running", cost, hint, inputs, why
        )


class TurnRound(Walk):
    id = "turn"

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        return routes.plan_turn(scene, actor, tariff_of(scene, actor), command.facing)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.rules.uses_facing:
            return None
        cost, inputs = (
            f"{tariff_of(scene, actor).turn[1]:g} dm a step",
            (FacingInput("Which way to face"),),
        )
        hint = "Turn on the spot, which usually leaves one action."
        return Option(
            self.id,
            "Turn",
            "turn",
            "rotate_right",
            "t",
            "board.facing",
            cost,
            hint,
            inputs,
            cannot_move(scene, actor),
        )

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        return {}


def _ask_for_one_action(table: Table, actor: FigureId) -> None:
    """For its next order, now. One that needs no more movement begins in this moment."""
    table.put(actor, replace(table.get(actor, Effort), spare=True))
    table.alert(actor, f"{table.name(actor)} has kept back enough of the move for one action.")
    table.take_next(fighter.turn_to_move(actor))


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
        notes.append("Each step before the Effect happens may cost it −10.")
    return Forecast(
        summary=f"{verb}, done in {scene.when(last)}{facing}",
        cost=f"{points:g} dm, {plural(moments, 'moment')}",
        done_at=last,
        free_at=max(may_strike, fighter.ready_at(scene, actor)),
        route=strides,
        pose=routes.end_of(scene, actor, route),
        strain=tired / 100,
        crosses=routes.arcs_crossed(scene, actor, route),
        bars=(movement.move_bar(actor, gait, first, last),),
        notes=(*notes, *movement.headlong_notes(scene, actor, gait)),
    )
