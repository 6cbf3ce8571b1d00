"""Orders that spend only movement: going somewhere, turning, changing stance, working a door."""

from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.board.grid import Cell
from game.engine import routes
from game.engine.chores import Chore, DoorChore, StanceChore
from game.engine.components import Order
from game.engine.routes import Route
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import (
    Command,
    FacingInput,
    FigureId,
    Option,
)
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar
from game.rulesets.beats import fighter, movement
from game.rulesets.beats.actions.intention import Intention, go_on
from game.rulesets.beats.components import Effort
from game.rulesets.beats.movement import MOVE, tariff_of, yards


class Go(Intention):
    id = "move"
    doing = "Moving"

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        return routes.plan(scene, actor, tariff_of(scene, actor), command)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        inputs = routes.inputs(scene)
        cost = f"{yards(movement.points_in(scene, actor, scene.tick))} this beat"
        hint = "Moving is free: arrive in an action beat and you may still act."
        can_go = movement.soon(scene, actor) or movement.reach(scene, actor)
        why = None if can_go else f"{scene.name(actor)} is hemmed in."
        return Option(
            self.id, "Move", "move", "run", "m", "beats.movement", cost, hint, inputs, why
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self.route(scene, actor, command)
        return Forecast(refusal=route) if isinstance(route, str) else _trip(scene, actor, route)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = routes.route_left(scene, actor, tariff_of(scene, actor))
        return _trip(scene, actor, route) if route else Forecast()

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        via = routes.plan_waypoints(scene, actor, tariff_of(scene, actor), command)
        return {} if isinstance(via, str) else movement.reach(scene, actor, via)

    def begin(self, table: Table, actor: FigureId, command: Command) -> None:
        route = self.route(table.known_to(actor), actor, command)
        assert not isinstance(route, str)
        table.put(actor, routes.as_move(route))

    def review(self, table: Table, actor: FigureId, order: Order) -> None:
        """Walking on would waste an action on an enemy who is right there."""
        if not fighter.can_act_now(table, actor):
            return
        known = table.known_to(actor)
        for enemy in known.enemies(actor):
            if next_to(known.board, known.cell(actor), known.cell(enemy)):
                table.alert(actor, f"{table.name(enemy)} is within reach.", enemy)

    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        movement.set_off(table, actor)

    def halted(self, table: Table, actor: FigureId, command: Command, halt: Halt) -> None:
        if halt.why == "spent":
            return
        if halt.why == "arrived":
            table.end_order(actor)
            if fighter.can_act_now(table, actor):
                go_on(table, actor)
            return
        known = table.known_to(actor)
        if detour := routes.detour(known, actor, tariff_of(known, actor), command, MOVE.detour):
            table.put(actor, detour)
        else:
            table.end_order(actor, f"{table.name(actor)}'s way is blocked.")
        go_on(table, actor)


def _trip(scene: Scene, actor: FigureId, route: Route) -> Forecast:
    forecast = movement.journey(scene, actor, route)
    arrival = forecast.route[-1].tick
    verb = "Turn" if all(leg.cell == scene.cell(actor) for leg in route) else "Arrive"
    facing = f", facing {scene.grid.compass(route[-1].facing)}" if scene.rules.uses_facing else ""
    notes = ("In time to act in that beat.",) if forecast.free_at == arrival else ()
    summary = f"{verb} in {scene.when(arrival)}{facing}"
    return replace(forecast, summary=summary, notes=notes)


class TurnRound(Go):
    id = "turn"
    doing = "Turning"

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        return routes.plan_turn(scene, actor, tariff_of(scene, actor), command.facing)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.rules.uses_facing:
            return None
        cost, hint = f"{yards(tariff_of(scene, actor).turn[1])} a step", "Turn on the spot."
        inputs, icon = (FacingInput("Which way to face"),), "rotate_right"
        return Option(self.id, "Turn", "turn", icon, "t", "board.facing", cost, hint, inputs)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        return {}


class ShareOfABeat(Chore, Intention):
    """Takes a share of one beat's movement, in the first beat that has that much left."""

    cost = "movement"

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        tick, points = self._first_chance(scene, actor, command)
        return Forecast(
            summary=f"{summary} in {scene.when(tick)}",
            cost=f"{yards(points)} of movement",
            done_at=tick,
            free_at=fighter.next_attack(scene, actor, tick),
            pose=scene.pose(actor),
            bars=(self._bar(actor, tick),),
        )

    def pursue(self, table: Table, actor: FigureId, command: Command) -> None:
        tick, points = self._first_chance(table, actor, command)
        if tick > table.tick:
            return
        effort = table.get(actor, Effort)
        table.end_order(actor)
        table.put(actor, replace(effort, points=effort.points - points))
        table.spend(self._bar(actor, tick))
        self.perform(table, actor, command)
        if effort.points > points and not effort.action:
            table.alert(actor, f"{table.name(actor)} may still move.")
        if effort.points > points or effort.action:
            go_on(table, actor)

    def _first_chance(self, scene: Scene, actor: FigureId, command: Command) -> tuple[int, float]:
        share = self.share(scene, actor, command)
        prices = ((t, share * movement.allowance(scene, actor, t)) for t in count(scene.tick))
        return next((t, due) for t, due in prices if 0 < due <= movement.points_in(scene, actor, t))

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "busy", tick, tick + 1, self.id, self.rule, track=1)


class ChangeStance(StanceChore, ShareOfABeat):
    doing = "Changing stance"


class WorkDoor(DoorChore, ShareOfABeat):
    doing = "At a door"

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.door
