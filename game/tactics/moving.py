"""Going somewhere, and turning on the spot."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff, price
from game.engine import following
from game.engine.components import Footing, Move, Order
from game.engine.falls import asks_to_jump
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import Command, FacingInput, FigureId, Input, Intent
from game.protocol.forecast import Forecast, Reach
from game.tactics import height, routes, traffic
from game.tactics.base import CommonOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable
from game.tactics.traffic import Prediction, Walker
from game.wording import listed

_TRIES = 3  # Routes that are compared, when the cheapest runs into friends.


class MoveOrder(CommonOrder):
    """Its route becomes the figure's `Move`. A ruleset's `act` then gives it an `Advance`."""

    id, label, icon, key = "move", "Move", "walk", "m"
    intent: Intent = "move"
    doing = "Moving"

    @abstractmethod
    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        """What a route costs and when each stride falls, with `credit` paid towards the first."""

    @abstractmethod
    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        """Where the figure could get after following `via`."""

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable | None:
        """The payments that `timing` counts on. With none, a preview cannot count waits."""
        return None

    def moving_order(self, scene: Scene, tick: int) -> Sequence[FigureId] | None:
        """Who moves before whom in a tick. None if all move at once."""
        return None

    def stance(self, scene: Scene, actor: FigureId, command: Command) -> Posture:
        """On the way."""
        return scene.pose(actor).stance

    def tariff(self, scene: Scene, actor: FigureId, command: Command) -> Tariff:
        return scene.rules.movement.tariff(scene, actor, self.stance(scene, actor, command))

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        """Behind friends who are moving on, or round them if that is sooner."""
        tariff, blocked = (
            self.tariff(scene, actor, command),
            routes.in_the_way(scene, actor, "movers"),
        )
        if asks_to_jump(command) and (jump := height.jump(scene, actor, tariff, command, blocked)):
            return jump
        route = routes.plan(scene, actor, tariff, command, blocked)
        if isinstance(route, str):
            hopeful = routes.in_the_way(scene, actor, "undecided")
            route = routes.plan(scene, actor, tariff, command, hopeful)
            below = route == routes.NO_WAY and command.cell in height.landings(scene, actor)
            return "The only way there is a drop. Choose Jump down." if below else route
        credit = self._credit(scene, actor)
        tried: list[tuple[tuple[bool, int, int], Route]] = []
        while not isinstance(route, str) and len(tried) < _TRIES:
            way = self.among_friends(scene, actor, command, route, credit)
            if not (tried or way.snag or way.waits_for):
                return route
            done = self.timing(scene, actor, command, way.route, credit).done_at or 0
            tried.append(((way.snag is not None, done, len(way.waits_for)), route))
            shunned = way.snag.cells if way.snag else set(map(scene.cell, way.waits_for))
            if not (more := shunned - blocked - {command.cell, *command.via}):
                break
            blocked = blocked.union(more)
            route = routes.plan(scene, actor, tariff, command, blocked)
        return min(tried, key=lambda each: each[0])[1]

    def among_friends(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Prediction:
        """A route with its waits for friends, if it is new or is what is left of the order."""
        friends = _walkers_met(scene, actor, route)
        times = self.timetable(scene, actor, command, credit) if friends else None
        if times is None:
            return Prediction(route)
        order = scene.find(actor, Order)
        since = order.since if order and order.command == command else scene.tick
        me = Walker(actor, route, times, since)
        return traffic.predict(scene, me, friends, partial(self.moving_order, scene))

    def route_left(self, scene: Scene, actor: FigureId, command: Command) -> Route:
        return routes.route_left(scene, actor, self.tariff(scene, actor, command))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (*routes.inputs(scene), *height.drop_inputs(scene, actor))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self.route(scene, actor, command)
        if isinstance(route, str):
            return Forecast(refusal=route)
        return self._journey(scene, actor, command, route, self._credit(scene, actor))

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route, credit = self.route_left(scene, actor, command), scene.get(actor, Footing).credit
        return self._journey(scene, actor, command, route, credit)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        via: Route | str = ()
        if command.via:
            so_far = replace(command, cell=command.via[-1], via=command.via[:-1], facing=None)
            via = self.route(scene, actor, so_far)
        if isinstance(via, str):
            return {}
        found = self.onward(scene, actor, command, via)
        return {**found, **self._jumps(scene, actor, command)} if asks_to_jump(command) else found

    def _jumps(self, scene: Scene, actor: FigureId, command: Command) -> dict[Cell, Reach]:
        found = {}
        for cell in height.landings(scene, actor):
            if strides := self.forecast(scene, actor, replace(command, cell=cell)).route:
                found[cell] = Reach(sum(each.leg.cost for each in strides), strides[-1].tick)
        return found

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        route = self.route(state.known_to(actor), actor, command)
        assert not isinstance(route, str)
        state.put(actor, routes.as_move(route))

    def _credit(self, scene: Scene, actor: FigureId) -> float:
        """What a new order would start with."""
        kept = Footing not in scene.rules.clock.order_components
        return kept * scene.get(actor, Footing).credit

    def _journey(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        way = self.among_friends(scene, actor, command, route, credit)
        timed = self.timing(scene, actor, command, way.route, credit)
        crosses = routes.arcs_crossed(scene, actor, route, self.stance(scene, actor, command))
        return replace(
            timed,
            pose=timed.pose or routes.end_of(scene, actor, route),
            crosses=crosses,
            drop=height.drop_warning(scene, actor, route),
            notes=(
                *_traffic_notes(scene, actor, way),
                *timed.notes,
            ),
        )


class TurnOrder(CommonOrder):
    """Put before a ruleset's `MoveOrder`, it is a move whose route is one turn."""

    id, label, icon, key = "turn", "Turn", "rotate_right", "t"
    intent: Intent = "turn"
    rule, doing, hint = "board.facing", "Turning", "Turn on the spot."

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return scene.rules.uses_facing

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (FacingInput("Which way to face"),)

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        at = scene.pose(actor)
        if command.facing is None or command.facing == at.facing:
            return f"{scene.name(actor)} faces that way already."
        tariff = scene.rules.movement.tariff(scene, actor, at.stance)
        return (price(scene.board, tariff, at.cell, at.facing, at.cell, command.facing),)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        return {}


@remembered
def _walker(scene: Scene, figure: FigureId) -> Walker | None:
    """A figure that is on its way under some other order, such as an attack, is taken to walk."""
    if (order := scene.find(figure, Order)) is None:
        return None
    action, command = scene.rules.actions_by_id.get(order.command.option), order.command
    if not isinstance(action, MoveOrder):
        action, command = scene.rules.actions_by_id.get(MoveOrder.id), Command(MoveOrder.id)
    if not isinstance(action, MoveOrder) or not (
        route := action.route_left(scene, figure, command)
    ):
        return None
    times = action.timetable(scene, figure, command, scene.get(figure, Footing).credit)
    stays = following.stops_at(scene, figure) == route[-1].cell
    return Walker(figure, route, times, order.since, stays) if times else None


def _walkers_met(scene: Scene, actor: FigureId, route: Route) -> list[Walker]:
    """The friends whose ways touch this route, and those whose ways touch theirs."""
    ways = {
        other: {scene.cell(other), *(cell for cell, _ in move.route)}
        for other, move in scene.each(Move)
        if other != actor and scene.are_friends(actor, other)
    }
    cells, met = {leg.cell for leg in route}, []
    while touching := [other for other, way in ways.items() if not cells.isdisjoint(way)]:
        cells.update(*map(ways.pop, touching))
        met += touching
    return [walker for other in met if (walker := _walker(scene, other))]


def _traffic_notes(scene: Scene, actor: FigureId, way: Prediction) -> Iterator[str]:
    taken = scene.occupants()
    for other in dict.fromkeys(taken.get(leg.cell, actor) for leg in way.route):
        if other != actor and not following.is_moving_on(scene, other):
            yield f"{scene.name(other)} is in the way, and must move on first."
    if way.waits_for:
        yield f"Waits for {listed(map(scene.name, way.waits_for))} on the way."
    if way.snag:
        what = "will stop in the way" if way.snag.why == "stops" else "is coming the other way"
        yield f"{scene.name(way.snag.friend)} {what}."
