"""Going somewhere, and turning on the spot."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.tariff import Tariff, price
from game.engine.components import Footing, Move, Order
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FacingInput, FigureId, Input, Intent
from game.protocol.forecast import Forecast, Reach
from game.tactics import routes
from game.tactics.base import CommonOrder
from game.tactics.routes import Route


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

    def stance(self, scene: Scene, actor: FigureId, command: Command) -> Posture:
        """On the way."""
        return scene.pose(actor).stance

    def tariff(self, scene: Scene, actor: FigureId, command: Command) -> Tariff:
        return scene.rules.movement.tariff(scene, actor, self.stance(scene, actor, command))

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        return routes.plan(scene, actor, self.tariff(scene, actor, command), command)

    def route_left(self, scene: Scene, actor: FigureId, command: Command) -> Route:
        return routes.route_left(scene, actor, self.tariff(scene, actor, command))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return routes.inputs(scene)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self.route(scene, actor, command)
        if isinstance(route, str):
            return Forecast(refusal=route)
        kept = Footing not in scene.rules.clock.order_components
        return self._journey(scene, actor, command, route, kept * scene.get(actor, Footing).credit)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route, credit = self.route_left(scene, actor, command), scene.get(actor, Footing).credit
        return self._journey(scene, actor, command, route, credit)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        via = routes.plan_waypoints(scene, actor, self.tariff(scene, actor, command), command)
        return {} if isinstance(via, str) else self.onward(scene, actor, command, via)

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        route = self.route(state.known_to(actor), actor, command)
        assert not isinstance(route, str)
        state.put(actor, routes.as_move(route))

    def _journey(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        timed = self.timing(scene, actor, command, route, credit)
        crosses = routes.arcs_crossed(scene, actor, route, self.stance(scene, actor, command))
        return replace(
            timed, pose=timed.pose or routes.end_of(scene, actor, route), crosses=crosses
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


def take_detour(state: BattleState, figure: FigureId, most: float) -> bool:
    """Gives a blocked figure another way, if it knows of one that costs at most so much more."""
    known, command = state.known_to(figure), state.get(figure, Order).command
    if command.cell is None:
        return False
    tariff = known.rules.movement.tariff(known, figure, known.pose(figure).stance)
    left = routes.route_left(known, figure, tariff)
    via = tuple(cell for cell in command.via if any(leg.cell == cell for leg in left))
    route = routes.plan(known, figure, tariff, replace(command, via=via))
    if isinstance(route, str) or routes.as_move(route) == known.get(figure, Move):
        return False
    if worthwhile := routes.cost_of(route) - routes.cost_of(left) <= most:
        state.put(figure, routes.as_move(route))
    return worthwhile
