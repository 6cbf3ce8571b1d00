"""What a turn's movement buys: steps, turning, a stance, a door."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from game.board.grid import Cell
from game.board.sight import Posture
from game.engine import following
from game.engine.components import HeldUp, Move
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import (
    Command,
    FigureId,
)
from game.protocol.forecast import Forecast, Reach
from game.rulesets.action_points import figures, initiative, movement
from game.rulesets.action_points.actions.ending import end_turn
from game.rulesets.action_points.components import Points
from game.rulesets.action_points.numbers import NUMBERS, card
from game.tactics import routes
from game.tactics.base import InPlaceOrder
from game.tactics.facing import change_share
from game.tactics.handling import DoorOrder, StanceOrder, posture_in
from game.tactics.leaning import LeanOrder
from game.tactics.moving import MoveOrder, TurnOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable


def _feet(scene: Scene, actor: FigureId) -> float:
    return scene.get(actor, Points).feet


def _is_waiting(scene: Scene, actor: FigureId) -> bool:
    """Whether it has caught up, in this turn, with a friend who has yet to move on."""
    held, friend = scene.find(actor, HeldUp), following.friend_ahead(scene, actor)
    return held is not None and held.friend == friend and held.last == scene.tick


def _why_short(scene: Scene, actor: FigureId, feet: float) -> str | None:
    left = _feet(scene, actor)
    return None if feet <= left else f"That takes {feet:g} ft of movement, and {left:g} ft is left."


def _ending_unasked(scene: Scene, actor: FigureId) -> str:
    """For a move that outlasts the turn. It stops to ask with AP left and an enemy in sight."""
    ap = figures.ap(scene, actor)
    ends = f"This move ends {scene.name(actor)}'s turn, holding {figures.held_after(ap)} AP"
    if ap and _feet(scene, actor) and scene.enemies(actor):
        return f"{ends}, unless an enemy is still in sight." if scene.setup.fog else ""
    return f"{ends}."


class Walk(MoveOrder):
    """A move that is longer than a turn allows goes on in the turns that follow."""

    rule, hint = card("ground"), "Costs no AP, and can be split around actions."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{_feet(scene, actor):g} ft left"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        if (feet := _feet(scene, actor)) < NUMBERS.feet:
            return "No movement is left."
        stuck = not routes.can_leave(
            scene,
            actor,
            movement.tariff_of(scene, actor),
            feet + figures.full_move(scene, actor),
            "movers",
        )
        return "There is nowhere to go." if stuck else None

    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        strides, feet = movement.strides(scene, actor, route, credit), routes.cost_of(route)
        arrives = strides[-1].tick if strides else scene.tick
        now = arrives == scene.tick
        return Forecast(
            summary="Move" if now else f"Move, arriving in {scene.when(arrives)}",
            cost=f"{feet:g} of {_feet(scene, actor):g} ft" if now else f"{feet:g} ft",
            done_at=arrives,
            free_at=arrives + (now and not figures.ap(scene, actor)),
            route=strides,
            warning="" if now else _ending_unasked(scene, actor),
        )

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        return movement.reach(scene, actor, via=via)

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable:
        return movement.timetable(scene, actor, credit)

    def moving_order(self, scene: Scene, tick: int) -> Sequence[FigureId]:
        return initiative.turn_order(scene)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        move = state.find(actor, Move)
        if move is None or not move.route:
            state.end_order(actor)
        elif _feet(state, actor) and not _is_waiting(state, actor):
            movement.walk(state, actor)
        else:
            end_turn(state, actor)


class TurnRound(TurnOrder, Walk):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{movement.tariff_of(scene, actor).turn[1]:g} ft a step"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _why_short(scene, actor, movement.tariff_of(scene, actor).turn[1])

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        route = super().route(scene, actor, command)
        if isinstance(route, str):
            return route
        return _why_short(scene, actor, routes.cost_of(route)) or route


class SomeFeet(InPlaceOrder):
    """Paid for at once, out of the turn's movement."""

    @abstractmethod
    def feet(self, scene: Scene, actor: FigureId, command: Command) -> float: ...

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        cost = f"{self.feet(scene, actor, command):g} of {_feet(scene, actor):g} ft"
        return Forecast(summary=summary, cost=cost, done_at=scene.tick)

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.end_order(actor)
        figures.spend(state, actor, feet=self.feet(state, actor, command))
        self.perform(state, actor, command)


class ChangeStance(StanceOrder, SomeFeet):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "movement"

    def feet(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return _feet_to(scene, actor, posture_in(command))

    def price_of(self, scene: Scene, actor: FigureId, posture: Posture) -> str:
        return f"{_feet_to(scene, actor, posture):g} ft"

    def barred(self, scene: Scene, actor: FigureId, posture: Posture) -> str | None:
        return _why_short(scene, actor, _feet_to(scene, actor, posture))

    def phrase(self, posture: Posture) -> str:
        return f"is now {posture}"


def _feet_to(scene: Scene, actor: FigureId, posture: Posture) -> float:
    return change_share(scene.pose(actor).stance, posture) * figures.full_move(scene, actor)


class Lean(LeanOrder, SomeFeet):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{self.feet(scene, actor, Command(self.id)):g} ft"

    def feet(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return self.share(scene, actor, command) * figures.full_move(scene, actor)

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _why_short(scene, actor, self.feet(scene, actor, Command(self.id)))


class WorkDoor(DoorOrder, SomeFeet):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{NUMBERS.gear.door} ft"

    def feet(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return NUMBERS.gear.door

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _why_short(scene, actor, NUMBERS.gear.door)
