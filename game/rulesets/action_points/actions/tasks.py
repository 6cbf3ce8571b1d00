"""Work that is not fighting: a scenario's task, and searching the fallen."""

from msgspec.structs import replace

from game.board.adjacency import at_hand
from game.engine import objectives
from game.engine.checks import Check, total
from game.engine.components import Health, Weapon
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import Command, FigureId, FigureInput, Option
from game.protocol.forecast import Forecast, Modifier
from game.rulesets.action_points import aftermath, figures
from game.rulesets.action_points.actions.base import ONE_AP, Instant, OnePoint, price, why_no_ap
from game.rulesets.action_points.armoury import UNARMED
from game.rulesets.action_points.components import Pack, Primed
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.odds import D12Roll
from game.tactics.breaking import BreakOrder
from game.tactics.waiting import WorkOrder


def task_check(scene: Scene, figure: FigureId, set_up: bool) -> Check:
    mind = figures.traits(scene, figure).mind
    modifiers: tuple[Modifier, ...] = (Modifier("Mind", mind, card("task")),)
    if set_up:
        modifiers += (Modifier("Setup: Mind", mind + NUMBERS.bonus.setup_task, card("setups")),)
    roll = D12Roll(total(modifiers), figures.options(scene).task_target)
    return Check("Task", card("task"), modifiers, roll)


def _is_set_up(scene: Scene, figure: FigureId) -> bool:
    return scene.find(figure, Primed) == Primed("mind")


class Work(WorkOrder, OnePoint):
    rule, hint = card("task"), "Roll d12 + Mind. Reaching the task's target is one success."

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return objectives.describe(scene, scene.objectives[self.task(scene, actor)])

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        odds = task_check(scene, actor, _is_set_up(scene, actor)).odds
        return replace(super().timing(scene, actor, command, summary), odds=odds)

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        chance = task_check(scene, actor, _is_set_up(scene, actor)).chance
        return chance / scene.objectives[self.task(scene, actor)].count

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.push(RollTask(actor))


class RollTask(CheckStep, frozen=True, tag="action-points.roll_task"):
    figure: FigureId

    decides = "whether {0} gets on with the task"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check:
        return task_check(state, self.figure, _is_set_up(state, self.figure))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        task = objectives.task_at(state, self.figure)
        assert task is not None
        if _is_set_up(state, self.figure):
            state.drop(self.figure, Primed)
        if success:
            objectives.advance(state, task, state.side_of(self.figure))
        phrase = "makes headway with the task" if success else "gets nowhere with the task"
        figures.say(state, self.figure, phrase, "task")


class Loot(Instant):
    id = "search"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        fallen = tuple(
            other
            for other in scene.hostile_figures(scene.side_of(actor))
            if scene.in_sight(other)
            and scene.get(other, Health).state in ("down", "dead")
            and at_hand(scene.board, scene.cell(actor), scene.cell(other))
            and aftermath.spoils(scene, other)
        )
        if not fallen:
            return None
        inputs, why = (FigureInput("Fallen enemy", fallen),), why_no_ap(scene, actor)
        hint, icon = "Take its weapons, speed-loaders and valuables now.", "treasure_chest"
        return Option(
            self.id, "Loot", "other", icon, "l", card("search"), ONE_AP, hint, inputs, why
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        assert command.figure is not None
        summary = f"Take: {aftermath.tally(aftermath.spoils(scene, command.figure))}"
        return Forecast(summary=summary, cost=price(scene, actor), done_at=scene.tick)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        fallen = command.figure
        assert fallen is not None
        ours, theirs = state.get(actor, Pack), state.get(fallen, Pack)
        figures.say(
            state,
            actor,
            f"loots {state.name(fallen)}: {aftermath.tally(aftermath.spoils(state, fallen))}",
            "search",
        )
        owned = {UNARMED, state.get(actor, Weapon).id, *(each.id for each in ours.weapons)}
        new = {w.id: w for w in (state.get(fallen, Weapon), *theirs.weapons) if w.id not in owned}
        fuller = replace(
            ours,
            weapons=(*ours.weapons, *new.values()),
            fouled=(*ours.fouled, *(gun for gun in theirs.fouled if gun in new)),
            speed_loaders=ours.speed_loaders + theirs.speed_loaders,
            loot=(*ours.loot, *theirs.loot),
        )
        state.put(actor, fuller)
        state.put(fallen, Weapon(UNARMED), Pack())


class Break(BreakOrder, OnePoint):
    key = "i"  # A third spell has the usual one.
