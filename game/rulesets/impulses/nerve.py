"""These rules' part in the house rule of nerve."""

import math
from collections import Counter

from msgspec.structs import replace

from game.data import read_asset
from game.engine.nerve.numbers import NERVE, RulesetNerve
from game.engine.nerve.reading import beaten_zone, state_of
from game.engine.rules import NerveRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import CellInput, Command, FigureId, Input, NumberInput
from game.protocol.forecast import Forecast, Modifier
from game.protocol.timeline import Bar
from game.rulesets.impulses import clock, ducking, gunnery, volley
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.actions.shooting import FireBlind, is_automatic
from game.rulesets.impulses.armoury import Traits
from game.rulesets.impulses.components import PartPaid, Person
from game.rulesets.impulses.numbers import FIRE, PERCENTILE
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import TaskList
from game.tactics.suppressing import SuppressOrder
from game.wording import plural

OWN = read_asset("rules/impulses/nerve.toml", RulesetNerve)
_MOST_SHOTS, _USUAL_SHOTS = 12, 4


def _traits(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Person).traits


def _will(scene: Scene, figure: FigureId) -> Modifier:
    return Modifier("Will", OWN.grit * (_traits(scene, figure).will - Traits().will), NERVE)


def _cowed(state: BattleState, figure: FigureId) -> None:
    if state_of(state, figure) == "pinned" and ducking.can_duck(read(state, figure)):
        ducking.duck(state, figure)
    state.drop(figure, PartPaid)


NERVE_RULES = NerveRules[Scene, BattleState](
    traits=_traits,
    spell=OWN.spell,
    warning=OWN.warning,
    shaken=OWN.shaken,
    pinned_until=lambda scene, _: scene.tick + 1 + OWN.pinned,
    die=PERCENTILE,
    grit=_will,
    cowed=_cowed,
)


class Suppress(SuppressOrder, FireBlind):
    """Blind fire, as fast as the weapon allows. Its bullets can hit like any others."""

    def is_armed(self, scene: Scene, actor: FigureId) -> bool:
        return gunnery.cannot_fire(read(scene, actor)) is None

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "1 a burst" if is_automatic(read(scene, actor)) else "1 a shot"

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        blind = FireBlind.offer(self, scene, actor)
        return blind.disabled if blind else None

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        label = "Bursts" if is_automatic(read(scene, actor)) else "Shots"
        shots = NumberInput("shots", label, 1, _MOST_SHOTS, _USUAL_SHOTS)
        return CellInput("Where to fire"), shots

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if me.tally.shots and (me.tally.shots >= command.number("shots") or not me.rounds):
            return TaskList(scene.board, me)
        at = gunnery.cannot_fire(me) or self._mark(scene, me, command)
        if isinstance(at, str):
            return at
        plan = gunnery.plan_shot(scene, me, at, gunnery.Manner(1, is_automatic(me), "shoulder"))
        task, loss = plan.tasks[-1], OWN.shot * (OWN.rounds if is_automatic(me) else 1)
        assert task.shot is not None
        plan.tasks[-1] = replace(task, shot=replace(task.shot, suppression=loss))
        return plan

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return Planned.forecast(self, scene, actor, command)

    def headline(self, plan: TaskList, done: str) -> str:
        return f"Suppressive fire from {done}"

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        shot, ticks = plan.tasks[-1].shot, _ticks(plan, command)
        assert shot is not None
        told = gunnery.foresee(scene, plan, usual)
        rounds = min(len(ticks) * volley.rounds_fired(shot), plan.start.rounds or shot.gun.holds)
        told = replace(
            usual,
            summary=f"{usual.summary} to {scene.when(ticks[-1])}",
            cost=f"{plural(rounds, 'round')}, {clock.duration(ticks[-1] + 1 - scene.tick)}",
            free_at=ticks[-1] + 1,
            at_risk=told.at_risk,
            notes=("The bullets can hit, as blind fire does.",),
        )
        zone = (*beaten_zone(scene, shot.cell), *volley.area_of(shot))
        volleys = [count * shot.suppression for count in Counter(ticks).values()]
        return self.with_pins(scene, plan.me.id, told, zone, volleys)

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        first, *later = dict.fromkeys(_ticks(plan, command))
        marks = (Bar(plan.me.id, "attack", t, t + 1, "", self.rule, track=1) for t in later)
        firing = [
            Bar(plan.me.id, "prepare", first + 1, t + 1, "suppress", self.rule) for t in later
        ]
        return (*super().bars(plan, command), *firing[-1:], *marks)

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """It is over in a moment, and friends are counting on it."""
        return True

    def presses_on(self, command: Command) -> bool:
        return True


def _ticks(plan: TaskList, command: Command) -> list[int]:
    """In which each shot that is left will be fired. The order ends with the magazine."""
    shot, me = plan.tasks[-1].shot, plan.start
    assert shot is not None
    loaded = math.ceil((me.rounds or shot.gun.holds) / volley.rounds_fired(shot))
    count = min(command.number("shots") - me.tally.shots, loaded)
    most, paid, ticks = 1 if shot.burst else FIRE.shots_an_impulse, plan.cost, [shot.tick]
    while len(ticks) < count:
        paid += 1 + shot.gun.cycling
        while ticks.count(plan.budget.tick(paid)) >= most:
            paid += 1
        ticks.append(plan.budget.tick(paid))
    return ticks
