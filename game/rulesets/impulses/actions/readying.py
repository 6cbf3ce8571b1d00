"""Getting set to shoot, and getting out of the way."""

from msgspec.structs import replace

from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Option
from game.protocol.forecast import Forecast
from game.rulesets.impulses import cover, ducking, gunnery
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.components import CYCLE, RELOAD, Bearing
from game.rulesets.impulses.numbers import COSTS, FIRE, VIEW
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.rulesets.impulses.wording import in_actions
from game.tactics.inventory import ReloadOrder
from game.tactics.leaning import LeanOrder


class Shoulder(Planned):
    id, doing = "shoulder", "Taking the aiming stance"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        if me.bearing.aiming:
            return None
        hint = f"No penalty for hip fire, but the view narrows to {VIEW.fire}°."
        cost, why = in_actions(COSTS.aiming_stance), gunnery.cannot_fire(me)
        rule = "impulses.aiming_stance"
        return Option(self.id, "Shoulder", "stance", "target", "a", rule, cost, hint, disabled=why)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        return gunnery.cannot_fire(me) or TaskList(scene.board, me).shoulder()

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        gain = _harm_as_held(scene, plan.me) - _harm_now(scene, plan.me.id)
        return replace(usual, gain=max(0.0, gain))


class Lower(Planned):
    id, doing = "lower", "Lowering the weapon"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.get(actor, Bearing).aiming:
            return None
        hint, rule = "Leave the aiming stance, and see widely again.", "impulses.aiming_stance"
        return Option(self.id, "Lower", "stance", "arrow_down_thin", "a", rule, "free", hint)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        return TaskList(scene.board, me).lower()


class Brace(Shoulder):
    id, doing = "brace", "Bracing"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        if me.bearing.braced or not cover.has_rest(scene.board, me.pose):
            return None
        cost = in_actions(gunnery.take_hold(TaskList(scene.board, me).look_over(), "braced").cost)
        hint, why = "Rest the weapon, in the aiming stance.", gunnery.cannot_fire(me)
        icon, rule = "format_vertical_align_bottom", "impulses.brace"
        return Option(self.id, "Brace", "stance", icon, "c", rule, cost, hint, disabled=why)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        plan = TaskList(scene.board, me).look_over()
        return gunnery.cannot_fire(me) or gunnery.take_hold(plan, "braced")


class LookOver(Planned):
    id, doing = "look", "Looking over cover"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not scene.get(actor, Bearing).head_down:
            return None
        hint, cost = "See and be seen, showing only the head.", in_actions(COSTS.look_over)
        rule = "impulses.over_cover"
        return Option(self.id, "Look over", "prepare", "chevron_up", "l", rule, cost, hint)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        return TaskList(scene.board, me).look_over()

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        return replace(usual, gain=gunnery.best_harm(scene, plan.me))


class Lean(Planned, LeanOrder):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(COSTS.lean)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        plan, pose = TaskList(scene.board, me), self.pose_after(scene, me.id, command)
        # The scene is as the impulse began, and the soldier may have leant since.
        return plan if pose is None or pose.lean == me.pose.lean else plan.lean(pose)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        what, done = self.summary(scene, plan.me.id, command), scene.when(usual.done_at or 0)
        return self.described(
            scene, plan.me.id, command, replace(usual, summary=f"{what}, in {done}")
        )


class DuckBack(Planned):
    id, doing = "duck_back", "Ducking back"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        if not ducking.can_duck(me) or not cover.beside_low_cover(scene.board, me.cell):
            return None
        hint = "Get out of sight behind the cover, keeping the aiming stance."
        cost, rule = in_actions(TaskList(scene.board, me).duck_back().cost), "impulses.over_cover"
        return Option(self.id, "Duck back", "stance", "chevron_down", "l", rule, cost, hint)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        return TaskList(scene.board, me).duck_back()

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        spared = _danger_now(scene, plan.me.id) - _danger(scene, plan.me)
        return replace(usual, gain=max(0.0, spared))


class Duck(DuckBack):
    id, doing = ducking.DUCK, "Ducking"

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        why = None if ducking.can_duck(read(scene, actor)) else "There is no lower to go."
        hint = "Dive behind cover or to the ground. It spoils fire at you, and your own."
        icon, rule = "chevron_double_down", "impulses.duck"
        return Option(self.id, "Duck", "stance", icon, "s", rule, "free", hint, disabled=why)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        low = ducking.ducked(scene.board, me)
        task = Task("deed", 0, "duck", "impulses.duck", pose=low.pose, bearing=low.bearing)
        return TaskList(scene.board, me).add(task)

    def stir(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """A shot that comes in this very impulse is still fired, at a ducking target."""
        state.put(actor, replace(state.get(actor, Bearing), ducking=state.tick))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        ducking.duck(state, actor)


class Reload(Planned, ReloadOrder):
    rule = "impulses.reload"

    def magazine(self, scene: Scene, actor: FigureId) -> tuple[str, int] | None:
        gun = read(scene, actor).gun
        return (gun.name, gun.holds) if gun else None

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(TaskList(scene.board, read(scene, actor)).reload().cost)

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        plan = self.plan(scene, read(scene, actor), Command(self.id))
        return plan if isinstance(plan, str) else None

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option = super().offer(scene, actor)
        return option and replace(option, hint=f"{read(scene, actor).spare_rounds} spare rounds.")

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if why := gunnery.cannot_fire(me):
            return why
        assert me.gun is not None
        if me.rounds == me.gun.holds:
            return f"The {me.gun.name} is fully loaded."
        return (
            TaskList(scene.board, me).reload() if me.spare_rounds else "There are no spare rounds."
        )

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        me = plan.me
        assert me.gun is not None
        # Topping up matters as the chance grows of running dry in the next exchange.
        need = 1.0 if me.recovery.left(RELOAD) else (1 - me.rounds / me.gun.holds) ** 3
        return replace(usual, gain=need * gunnery.best_harm(scene, me))


class Cycle(Planned):
    id, doing = "cycle", "Chambering a round"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        if me.gun is None or not (left := me.recovery.left(CYCLE)):
            return None
        label, hint = f"Work {me.gun.fire}", "An order to fire, watch or hold does this too."
        cost = in_actions(left)
        return Option(self.id, label, "prepare", "sync", "y", "impulses.cycle", cost, hint)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        return TaskList(scene.board, me).make_ready()

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        return replace(usual, gain=gunnery.best_harm(scene, plan.me))


@remembered
def _harm_now(scene: Scene, figure: FigureId) -> float:
    return _harm_as_held(scene, read(scene, figure))


@remembered
def _danger_now(scene: Scene, figure: FigureId) -> float:
    return _danger(scene, read(scene, figure))


def _harm_as_held(scene: Scene, me: Soldier) -> float:
    manner = gunnery.Manner(FIRE.usual_aim, hold="hip")
    marks = gunnery.nearest_marks(scene, me)
    shots = (gunnery.plan_shot(scene, me, mark, manner).tasks[-1].shot for mark in marks)
    return max((gunnery.harm_of(scene, shot) for shot in shots if shot), default=0.0)


def _danger(scene: Scene, me: Soldier) -> float:
    marks = gunnery.nearest_marks(scene, me)
    enemies = (enemy for enemy in marks if scene.is_up(enemy.id))
    return max((gunnery.usual_attack(scene, enemy, me).harm for enemy in enemies), default=0.0)
