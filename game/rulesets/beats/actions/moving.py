"""Orders that spend only movement: going somewhere, turning, changing stance, working a door."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import (
    Command,
    FigureId,
)
from game.protocol.forecast import Forecast, Reach
from game.rulesets.beats import fighter, movement
from game.rulesets.beats.actions.base import ShareOfABeat, go_on
from game.rulesets.beats.clock import round_of
from game.rulesets.beats.movement import MOVE, tariff_of, yards
from game.tactics import routes
from game.tactics.detours import take_detour, wait_or_give_up
from game.tactics.handling import DoorOrder, StanceOrder
from game.tactics.leaning import LeanOrder
from game.tactics.moving import MoveOrder, TurnOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable


class Go(MoveOrder):
    rule, hint = "beats.movement", "Moving is free: arrive in an action beat and you may still act."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{yards(movement.points_in(scene, actor, scene.tick))} this beat"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        can_go = routes.can_leave(scene, actor, tariff_of(scene, actor), past="undecided")
        return None if can_go else f"{scene.name(actor)} is hemmed in."

    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        if not route:
            return Forecast()
        forecast = movement.journey(scene, actor, route)
        arrival = forecast.route[-1].tick
        verb = "Turn" if all(leg.cell == scene.cell(actor) for leg in route) else "Arrive"
        facing = f", facing {scene.grid.compass(route[-1].facing)}" * scene.rules.uses_facing
        notes = ("In time to act in that beat.",) if forecast.free_at == arrival else ()
        return replace(forecast, summary=f"{verb} in {scene.when(arrival)}{facing}", notes=notes)

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        return movement.reach(scene, actor, via)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        movement.set_off(state, actor)

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:
        if halt.why == "arrived":
            state.end_order(actor)
            if fighter.can_act_now(state, actor):
                go_on(state, actor)
        elif halt.why == "blocked" and (
            take_detour(state, actor, MOVE.detour)
            or not wait_or_give_up(state, actor, halt, MOVE.detour)
        ):
            go_on(state, actor)

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable:
        return movement.timetable(scene, actor)

    def moving_order(self, scene: Scene, tick: int) -> list[FigureId]:
        return fighter.acting_order(scene, round_of(tick))


class TurnRound(TurnOrder, Go):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{yards(tariff_of(scene, actor).turn[1])} a step"

    def unaffordable(self, scene: Scene, actor: FigureId) -> None:
        return None


class ChangeStance(StanceOrder, ShareOfABeat):
    pass


class Lean(LeanOrder, ShareOfABeat):
    pass


class WorkDoor(DoorOrder, ShareOfABeat):
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.door
