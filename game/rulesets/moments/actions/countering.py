"""Meeting an enemy's Effect with one's own Sphere."""

import math

from msgspec import Struct

from game.board.blast_lines import spread
from game.engine.blasts import caught
from game.engine.checks import Check
from game.engine.components import Attack, Entity, Order
from game.engine.dice import Faces
from game.engine.orders import Action, target_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import Command, FigureId, FigureInput, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.rulesets.moments import fighter
from game.rulesets.moments.armoury import Sphere
from game.rulesets.moments.components import Effect, Effort, Focus, Lingering
from game.rulesets.moments.effects import elements, intentions, mind, previews, shaping
from game.rulesets.moments.effects.shaping import EFFECTS, name_of
from game.rulesets.moments.numbers import NUMBERS

RULE = "moments.countering"


class Counterable(Struct, frozen=True):
    """An Effect that can be countered, in flight as an entity or else being held."""

    effect: Effect
    sphere: Sphere
    last_chance: int
    entity: Entity | None = None
    held: Lingering | None = None

    @property
    def cost(self) -> int:
        return math.ceil(self.effect.cost * EFFECTS.counter_percent / 100)


def mark_on(scene: Scene, actor: FigureId, caster: FigureId) -> Counterable | None:
    """The dearest of the caster's Effects for which the actor has a Sphere."""
    spheres = shaping.spheres_of(scene, actor)
    found: list[tuple[Effect, int, Entity | None, Lingering | None]] = [
        *(
            (e, due - 1 + e.shape.hold, entity, None)
            for entity, due, e in mind.in_flight(scene, caster)
        ),
        *((each.effect, each.last, None, each) for each in mind.holding(scene, caster)),
    ]
    marks = [
        Counterable(effect, sphere, last, entity, held)
        for effect, last, entity, held in found
        for sphere in spheres
        if sphere in (effect.shape.sphere, NUMBERS.spheres[effect.shape.sphere].opposite)
    ]
    return max(marks, key=lambda mark: mark.cost, default=None)


def hindrance(scene: Scene, actor: FigureId, caster: FigureId) -> str | None:
    mark = mark_on(scene, actor, caster) if scene.in_sight(caster) else None
    if mark is None:
        return "There is nothing left to counter."
    if mind.begun_now(scene, actor) or intentions.begins_at(scene, actor) > mark.last_chance:
        return "The mind will not be ready in time."
    if mark.cost > fighter.influence(scene, actor):
        return f"It costs {mark.cost} Influence."
    return shaping.out_of_sight(scene, scene.pose(actor), scene.pose(caster))


class Counter(Action):
    doing = "Countering"
    id = "counter"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not fighter.full_influence(scene, actor):
            return None
        casters = (enemy for enemy in scene.enemies(actor) if mark_on(scene, actor, enemy))
        reasons = {caster: hindrance(scene, actor, caster) for caster in casters}
        if not reasons:
            return None
        targets = FigureInput.of("Whose Effect", reasons)
        inputs, why = (targets,), None if targets.choices else targets.barred[0][1]
        hint, cost = (
            f"Undo an enemy's Effect at once, for {EFFECTS.counter_percent}% of its cost.",
            f"recover {EFFECTS.counter_recovery}",
        )
        return Option(self.id, "Counter", "aid", "cancel", "n", RULE, cost, hint, inputs, why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        caster = target_of(command)
        mark, tick = mark_on(scene, actor, caster), intentions.begins_at(scene, actor)
        if mark is None:
            return Forecast(refusal=hindrance(scene, actor, caster))
        check, ready = _check(scene, actor, mark.sphere), tick + _recovery(scene)
        bars = mind.happens_bar(actor, mark.effect, tick), mind.recovery_bar(actor, tick, ready)
        when = scene.when(tick)
        return Forecast(
            summary=f"Counter the {name_of(mark.effect.shape)} in {when}",
            cost=f"{mark.cost} Influence, recovery {ready - tick}",
            done_at=tick,
            free_at=ready,
            odds=check.odds,
            gain=round(check.chance * _threat(scene, caster, mark), 9),
            bars=tuple(filter(None, bars)),
        )

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        return hindrance(scene, actor, target_of(order.command))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        mark = mark_on(state, actor, target_of(command))
        if mark and intentions.begins_at(state, actor) == state.tick:
            state.end_order(actor)
            state.put(actor, state.get(actor, Effort).after_action())
            mind.drain(state, actor, mark.cost)
            mind.recover(state, actor, _recovery(state))
            state.spend(mind.happens_bar(actor, mark.effect, state.tick))
            state.push(Unmake(actor, target_of(command), mark))


class Unmake(CheckStep, frozen=True, tag="moments.unmake"):
    actor: FigureId
    caster: FigureId
    mark: Counterable

    decides = "whether {0} undoes {1}'s Effect"

    def figures(self) -> tuple[FigureId, ...]:
        return self.actor, self.caster

    def check(self, state: BattleState) -> Check:
        return _check(state, self.actor, self.mark.sphere)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        mark, verb = self.mark, "counters" if success else "fails to counter"
        whose = f"{state.name(self.caster)}'s {name_of(mark.effect.shape)}"
        text = f"{state.name(self.actor)} {verb} {whose}."
        state.tell(Note(self.actor, text=text, rule=RULE), *self.figures())
        if success and mark.entity is not None:
            mind.lose(state, mark.entity)
        elif success and mark.held:
            elements.release(state, mark.held)


def _check(scene: Scene, actor: FigureId, sphere: Sphere) -> Check:
    return shaping.sphere_check(scene, actor, sphere, "To counter", RULE)


def _recovery(scene: Scene) -> int:
    return 1 if fighter.options(scene).round_robin else EFFECTS.counter_recovery


def _threat(scene: Scene, caster: FigureId, mark: Counterable) -> float:
    """The harm that the Effect would do to the caster's enemies, if they stayed where they are."""
    effect, shape, enemies = mark.effect, mark.effect.shape, scene.enemies(caster)
    if mark.entity is None:
        each_moment = 0 if NUMBERS.spheres[shape.sphere].grips else shaping.held_damage(shape)
        to_come = each_moment * (mark.last_chance + 1 - scene.tick)
        inside = caught(scene, mark.held.cells if mark.held else ())
        return sum(to_come / fighter.pdc(scene, each) for each in inside if each in enemies)
    attack = scene.get(mark.entity, Attack)
    cells = spread(scene.board, effect.cell, shape.radius)
    victims = caught(scene, cells) if attack.target is None else [attack.target]
    check = shaping.effect_check(scene, caster, effect, scene.find(caster, Focus))
    at, due = scene.pose(caster), attack.due or scene.tick
    return sum(
        previews.toll(scene, each, shape, check, (at, scene.pose(each)), due)[1]
        for each in victims
        if each in enemies
    )
