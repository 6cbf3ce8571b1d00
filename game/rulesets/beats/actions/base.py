"""What an order can spend: an action, or a share of a beat's movement."""

from abc import abstractmethod
from itertools import count

from msgspec.structs import replace

from game.engine.components import Turn
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.beats import fighter, movement
from game.rulesets.beats.components import Effort
from game.rulesets.beats.movement import yards
from game.tactics.base import InPlaceOrder

# The phase of a turn in which a figure follows its order, or is asked for one.
FOLLOW = "follow"


def go_on(state: BattleState, actor: FigureId) -> None:
    """Give the figure the rest of its beat, once whatever is under way is over."""
    state.take_next(Turn(actor, FOLLOW))


def spend_action(state: BattleState, actor: FigureId) -> None:
    state.put(actor, replace(state.get(actor, Effort), action=False))


def offer_to_move_on(state: BattleState, actor: FigureId) -> None:
    """After an action, ask for the next order now if there is movement left, or else next beat."""
    state.end_order(actor)
    if state.get(actor, Effort).points:
        state.prompt(actor, f"{state.name(actor)} has acted, and may still move.")
        go_on(state, actor)
    else:
        state.prompt(actor, "")


def cannot_act(scene: Scene, actor: FigureId) -> str | None:
    too_slow = fighter.only_reacts(scene, actor)
    return f"{scene.name(actor)} is too slow to have an action beat." if too_slow else None


class OneAction(InPlaceOrder):
    """Done in the figure's next action beat, which leaves it free to move."""

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "an action"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return cannot_act(scene, actor)

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        tick = fighter.next_action(scene, actor)
        return Forecast(
            summary=f"{summary} in {scene.when(tick)}",
            cost="an action",
            done_at=tick,
            free_at=fighter.next_action(scene, actor, tick + 1),
            pose=scene.pose(actor),
            bars=(self.bar(actor, tick),),
        )

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if fighter.can_act_now(state, actor):
            spend_action(state, actor)
            self.perform(state, actor, command)
            state.spend(self.bar(actor, state.tick))
            self.afterwards(state, actor)

    def afterwards(self, state: BattleState, actor: FigureId) -> None:
        offer_to_move_on(state, actor)

    def bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "busy", tick, tick + 1, self.id, self.rule)


class ShareOfABeat(InPlaceOrder):
    """Takes a share of one beat's movement, in the first beat that has that much left."""

    @abstractmethod
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float: ...

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "movement"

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

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        tick, points = self._first_chance(state, actor, command)
        if tick > state.tick:
            return
        effort = state.get(actor, Effort)
        state.end_order(actor)
        state.put(actor, replace(effort, points=effort.points - points))
        state.spend(self._bar(actor, tick))
        self.perform(state, actor, command)
        if effort.points > points and not effort.action:
            state.prompt(actor, f"{state.name(actor)} may still move.")
        if effort.points > points or effort.action:
            go_on(state, actor)

    def _first_chance(self, scene: Scene, actor: FigureId, command: Command) -> tuple[int, float]:
        share = self.share(scene, actor, command)
        prices = ((t, share * movement.allowance(scene, actor, t)) for t in count(scene.tick))
        return next((t, due) for t, due in prices if 0 < due <= movement.points_in(scene, actor, t))

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "busy", tick, tick + 1, self.id, self.rule, track=1)
