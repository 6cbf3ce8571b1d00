"""A throw, action by action: arm it, aim, hold it while the fuse burns, and let go."""

from msgspec.structs import replace

from game.engine import blasts
from game.engine.explosives import LIVE, WHAT, Toss
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Input, NumberInput
from game.protocol.forecast import Forecast
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.blasts import GRENADES, THROW
from game.rulesets.impulses.execution import finish
from game.rulesets.impulses.soldier import Soldier, armoury, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.tactics import throwing
from game.tactics.throwing import ThrowOrder

# The parts of a throw, as `OrderProgress.stage` counts them. The fuse is lit once it is aimed.
_TAKE, _AIM, _HOLD, _LET_GO = range(4)
_TAKING = {"thrown": "arm", "launched": "load", "cast": "ready", "placed": "set"}
_TAKEN = {"thrown": "arms", "launched": "loads", "cast": "readies"}


class Throw(Planned, ThrowOrder):
    rule, repeats = THROW, True

    def cost(self, scene: Scene, actor: FigureId) -> str:
        if throwing.live_at_hand(scene, actor):
            return f"{GRENADES.pick_up} + {GRENADES.throw}"
        return f"arm, aim, {GRENADES.throw}"

    def handless(self, scene: Scene, actor: FigureId) -> bool:
        return read(scene, actor).disabled("arm") > 1

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        aim = NumberInput("aim", "Aim", 1, GRENADES.longest_aim, GRENADES.usual_aim)
        hold = NumberInput("hold", "Hold", 0, GRENADES.longest_hold, 0)
        return *super().inputs(scene, actor), aim, hold

    def aim(self, command: Command) -> int:
        """There is no time to aim a live one."""
        return 1 if command.choice(WHAT) == LIVE else command.number("aim")

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        toss = self.toss(scene, me.id, command)
        if isinstance(toss, str):
            return toss
        if self.handless(scene, me.id):
            return f"{me.name} has the use of neither arm."
        plan = TaskList(scene.board, me).lower().bring_to_bear(toss.target)
        for task in self._stages(scene, me, toss, command).values():
            plan.add(task)
        due = self._due(scene, plan, toss)
        if me.tally.stage == _TAKE and due is not None and plan.budget.tick(plan.cost) > due:
            return throwing.too_late(scene, due)
        return plan

    def _stages(self, scene: Scene, me: Soldier, toss: Toss, command: Command) -> dict[int, Task]:
        """Those that are still to do."""
        kind, held = armoury(scene).explosives[toss.kind], throwing.in_hand(scene, me.id)
        fresh = not toss.returned
        taking = (_TAKING[kind.use], kind.arm) if fresh else ("pick up", GRENADES.pick_up)
        thrown, in_hand = kind.use == "thrown", held is not None and held.kind == toss.kind
        costs = {
            _TAKE: (taking[0], 0 if in_hand else taking[1]),
            _AIM: ("aim", toss.aim if fresh and kind.use != "placed" else 0),
            _HOLD: ("hold", command.number("hold") if fresh and thrown and kind.fuse else 0),
            _LET_GO: ("throw", GRENADES.throw if thrown else 0),
        }
        return {
            stage: Task("deed", cost, label, THROW, subject=toss.kind)
            for stage, (label, cost) in costs.items()
            if cost and stage >= me.tally.stage
        }

    def _due(self, scene: Scene, plan: TaskList, toss: Toss) -> int | None:
        """When its fuse runs out, if that is lit before it is let go."""
        me = plan.start.id
        bomb = throwing.live_at_hand(scene, me) if toss.returned else throwing.in_hand(scene, me)
        if bomb and bomb.due:
            return bomb.due
        labels = [task.label for task in plan.tasks]
        if "hold" not in labels:
            return None
        lit = plan.budget.tick(sum(task.cost for task in plan.tasks[: labels.index("hold")]))
        return lit + armoury(scene).explosives[toss.kind].fuse

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        toss = self.toss(scene, plan.me.id, command)
        assert isinstance(toss, Toss)
        when = scene.when(usual.done_at or scene.tick)
        timed = replace(usual, summary=f"{self.summary(scene, plan.me.id, command)} in {when}")
        told = throwing.foreseen(scene, toss, timed, self._due(scene, plan, toss))
        if scene.brief or toss.returned or told.odds is None:
            return told
        check, aims = blasts.rules_of(scene).check, range(1, GRENADES.longest_aim + 1)
        return replace(
            told, curve=tuple((n, check(scene, replace(toss, aim=n)).chance) for n in aims)
        )

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        me, toss = read(state, actor), self.toss(state.known_to(actor), actor, command)
        stages = [] if isinstance(toss, str) else list(self._stages(state, me, toss, command))
        held = throwing.take_in_hand(state, actor, command) if stages else None
        if held is None or isinstance(toss, str):
            finish(state, actor, "It is no longer at hand.")
            return
        kind, (done, *rest) = armoury(state).explosives[held.kind], stages
        if not rest:
            finish(state, actor)
            self.release(state, toss, held)
            return
        state.put(actor, replace(me.tally, stage=rest[0]))
        if done == _TAKE:
            live = f"snatches up the live {kind.noun}"
            self.say(state, actor, live if toss.returned else f"{_TAKEN[kind.use]} {kind.one}")
        elif rest[0] == _HOLD and held.due is None:
            blasts.change(state, held, replace(held, due=state.tick + kind.fuse))
            self.say(state, actor, f"holds the {kind.noun} with its fuse burning")

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        held = throwing.in_hand(scene, actor)
        return held is not None and held.due is not None
