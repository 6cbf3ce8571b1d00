"""What every order has in common: it is a plan of tasks, made afresh in each impulse."""

from abc import abstractmethod

from msgspec.structs import replace

from game.engine.components import Order
from game.engine.orders import Action, action_for
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.impulses.components import CYCLE, RELOAD, OrderProgress
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import TaskList, bars_of, itemised
from game.rulesets.impulses.wording import in_actions


class Planned(Action):
    """Its tasks are paid for with actions, and it is performed with that of the kind "deed"."""

    repeats = False  # Whether the order goes on after its deed.

    @abstractmethod
    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        """What is left to do, which is nothing once it is done, or why it cannot be done."""

    def headline(self, plan: TaskList, done: str) -> str:
        return f"{self.doing}, done in {done}"

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        """The forecast, with whatever is special to this order."""
        return usual

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        return tuple(bars_of(plan.start, plan.tasks))

    def stir(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """At the start of each impulse, once all orders are in and before anyone acts."""

    def withholds(self, state: BattleState, known: Scene, plan: TaskList) -> str | None:
        """Why the soldier will not go on with a plan that is possible."""
        return None

    def lapse(self, state: BattleState, actor: FigureId, why: str) -> None:
        state.end_order(actor, why)

    def presses_on(self, command: Command) -> bool:
        """Whether to carry on unasked under fire from an unseen enemy."""
        return False

    def idling(self, actor: FigureId, start: float, end: float) -> Bar:
        return Bar(actor, "wait", start, end, "hold", "impulses.hold")

    def stand_by(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """For the rest of an impulse in which there is nothing left to do but wait."""
        state.spend(self.idling(actor, state.tick, state.tick + 1))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        plan = self.plan(scene, replace(read(scene, actor), tally=OrderProgress()), command)
        if isinstance(plan, str):
            return Forecast(refusal=plan)
        if not plan.tasks:
            return Forecast(refusal="That would change nothing.")
        return self.foresee(scene, plan, command)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        plan = self.plan(scene, read(scene, actor), command)
        if isinstance(plan, str):
            return Forecast(notes=(plan,))
        return self.foresee(scene, plan, command) if plan.tasks else Forecast()

    def remaining_bars(self, scene: Scene, actor: FigureId, command: Command) -> tuple[Bar, ...]:
        """Those of `remainder`, at a small part of its cost."""
        plan = self.plan(scene, read(scene, actor), command)
        return () if isinstance(plan, str) or not plan.tasks else self.bars(plan, command)

    def foresee(self, scene: Scene, plan: TaskList, command: Command) -> Forecast:
        done = plan.budget.tick(plan.cost)
        usual = Forecast(
            summary=self.headline(plan, scene.when(done)),
            cost="" if scene.brief else _price(plan),
            done_at=done,
            free_at=_free_at(plan, done),
            pose=plan.me.pose,
            bars=() if scene.brief else self.bars(plan, command),
        )
        return self.describe(scene, plan, command, usual)


def _free_at(plan: TaskList, done: int) -> int:
    """The first tick in which the soldier could fire afterwards."""
    if plan.tasks and (shot := plan.tasks[-1].shot):
        return max(plan.budget.tick(plan.cost + shot.gun.cycling + 1), shot.tick + shot.burst)
    weapon = 0.0
    if {CYCLE, RELOAD}.isdisjoint([task.kind for task in plan.tasks]):
        weapon = TaskList(plan.board, plan.me).make_ready().look_over().cost
    return max(done + 1, plan.budget.tick(plan.cost + weapon + 1))


def _price(plan: TaskList) -> str:
    parts = [task for task in plan.tasks if task.cost]
    return in_actions(plan.cost) + (f": {itemised(parts)}" if len(parts) > 1 else "")


def planned_of(scene: Scene, order: Order) -> Planned:
    action = action_for(scene, order.command)
    assert isinstance(action, Planned)
    return action
