"""What a turn's movement buys: steps, turning, a stance, a door."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.engine import doors, routes
from game.engine.chores import posture_in
from game.engine.components import Footing, Move
from game.engine.facing import change_share
from game.engine.routes import Route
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
from game.rulesets.action_points import figures, movement
from game.rulesets.action_points.actions.base import Instant, TurnAction
from game.rulesets.action_points.actions.ending import end_turn
from game.rulesets.action_points.components import Points
from game.rulesets.action_points.numbers import NUMBERS, card


def _feet(scene: Scene, actor: FigureId) -> float:
    return scene.get(actor, Points).feet


def _why_short(scene: Scene, actor: FigureId, feet: float) -> str | None:
    left = _feet(scene, actor)
    return None if feet <= left else f"That takes {feet:g} ft of movement, and {left:g} ft is left."


class Walk(TurnAction):
    """A move that is longer than a turn allows goes on in the turns that follow."""

    id = "move"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        feet, why = _feet(scene, actor), None
        if feet < NUMBERS.feet:
            why = "No movement is left."
        elif not movement.can_step(scene, actor, feet + figures.full_move(scene, actor)):
            why = "There is nowhere to go."
        inputs = movement.inputs(scene, waypoints=True)
        cost, hint = f"{feet:g} ft left", "Costs no AP, and can be split around actions."
        return Option(self.id, "Move", "move", "walk", "m", card("ground"), cost, hint, inputs, why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self._route(scene, actor, command)
        if isinstance(route, str):
            return Forecast(refusal=route)
        return self._along(scene, actor, route, 0)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = routes.route_left(scene, actor, movement.tariff_of(scene, actor))
        return self._along(scene, actor, route, scene.get(actor, Footing).credit)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        first = routes.plan_waypoints(scene, actor, movement.tariff_of(scene, actor), command)
        if isinstance(first, str):
            return {}
        start = routes.end_of(scene, actor, first)
        return movement.reach(scene, actor, start=start, spent=routes.cost_of(first))

    def begin(self, table: Table, actor: FigureId, command: Command) -> None:
        route = self._route(table.known_to(actor), actor, command)
        assert not isinstance(route, str)
        table.put(actor, routes.as_move(route))

    def act(self, table: Table, actor: FigureId, command: Command) -> None:
        move = table.find(actor, Move)
        if move is None or not move.route:
            table.end_order(actor)
        elif _feet(table, actor):
            movement.walk(table, actor)
        else:
            end_turn(table, actor)

    def _route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        likely = movement.usual_limit(scene, actor)
        return routes.plan(scene, actor, movement.tariff_of(scene, actor), command, likely)

    def _along(self, scene: Scene, actor: FigureId, route: Route, credit: float) -> Forecast:
        strides, feet = movement.strides(scene, actor, route, credit), routes.cost_of(route)
        arrives = strides[-1].tick if strides else scene.tick
        now = arrives == scene.tick
        return Forecast(
            summary="Move" if now else f"Move, arriving in {scene.when(arrives)}",
            cost=f"{feet:g} of {_feet(scene, actor):g} ft" if now else f"{feet:g} ft",
            done_at=arrives,
            free_at=arrives + (now and not figures.ap(scene, actor)),
            route=strides,
            pose=routes.end_of(scene, actor, route),
            crosses=routes.arcs_crossed(scene, actor, route),
        )


class TurnRound(Walk):
    id = "turn"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.rules.uses_facing:
            return None
        step = movement.tariff_of(scene, actor).turn[1]
        inputs, why = (FacingInput("The way to face"),), _why_short(scene, actor, step)
        cost, icon = f"{step:g} ft a step", "rotate_right"
        return Option(self.id, "Turn", "turn", icon, "t", "board.facing", cost, "", inputs, why)

    def _route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        if command.facing == scene.pose(actor).facing:
            return f"{scene.name(actor)} faces that way already."
        route = super()._route(scene, actor, replace(command, cell=scene.cell(actor)))
        if isinstance(route, str):
            return route
        return _why_short(scene, actor, routes.cost_of(route)) or route


class ChangeStance(Instant):
    id = "stance"
    ap = 0

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.rules.uses_facing:
            return None
        choices = tuple(
            Choice(each, each.capitalize(), f"{feet:g} ft", _why_short(scene, actor, feet))
            for each in POSTURES
            if each != scene.pose(actor).stance
            for feet in [self._cost(scene, actor, each)]
        )
        usual = min(choices, key=lambda choice: choice.disabled is not None)
        inputs, icon = (OneOfInput("stance", "Stance", choices, usual.id),), "human_handsdown"
        cost, why = "movement", usual.disabled
        return Option(self.id, "Stance", "stance", icon, "z", "board.stance", cost, "", inputs, why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        stance = posture_in(command)
        return Forecast(
            summary=f"Change to {stance}",
            cost=f"{self._cost(scene, actor, stance):g} of {_feet(scene, actor):g} ft",
            done_at=scene.tick,
            pose=replace(scene.pose(actor), stance=stance),
        )

    def perform(self, table: Table, actor: FigureId, command: Command) -> None:
        stance = posture_in(command)
        figures.spend(table, actor, feet=self._cost(table, actor, stance))
        text = f"{table.name(actor)} is now {stance}."
        table.place(actor, replace(table.pose(actor), stance=stance), text, "board.stance")

    def _cost(self, scene: Scene, actor: FigureId, stance: Posture) -> float:
        return change_share(scene.pose(actor).stance, stance) * figures.full_move(scene, actor)


class WorkDoor(Instant):
    id = doors.ORDER
    ap = 0

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        feet = NUMBERS.gear.door
        return doors.option(scene, actor, f"{feet} ft", _why_short(scene, actor, feet))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        summary = doors.summary(scene, command)
        return Forecast(summary=summary, cost=f"{NUMBERS.gear.door} ft", done_at=scene.tick)

    def perform(self, table: Table, actor: FigureId, command: Command) -> None:
        figures.spend(table, actor, feet=NUMBERS.gear.door)
        doors.work(table, actor, command)
