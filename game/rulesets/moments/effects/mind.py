"""A caster's concentration, recovery and Influence."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.engine.checks import Check
from game.engine.components import BATTLE, Attack, Entity, Recovery
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Modifier
from game.protocol.timeline import Bar
from game.rulesets.moments import fighter
from game.rulesets.moments.components import MIND, Drain, Effect, Effort, Elements, Focus, Lingering
from game.rulesets.moments.effects import shaping
from game.rulesets.moments.effects.shaping import EFFECTS, name_of

RULE = "moments.concentration"
TRACK = 2
Cause = Literal["step", "blow"]


def in_flight(scene: Scene, caster: FigureId) -> list[tuple[Entity, int, Effect]]:
    """Each of its Effects that has yet to happen, with the moment in which it will."""
    return [
        (entity, attack.due, effect)
        for entity, effect in scene.each(Effect)
        if (attack := scene.get(entity, Attack)).attacker == caster and attack.due is not None
    ]


def holding(scene: Scene, caster: FigureId) -> list[Lingering]:
    return [each for each in scene.get(BATTLE, Elements).held if each.caster == caster]


def is_concentrating(scene: Scene, figure: FigureId) -> bool:
    return scene.find(figure, Focus) is not None and bool(in_flight(scene, figure))


def hands_tied(scene: Scene, figure: FigureId) -> str | None:
    return "Not while concentrating on an Effect." if is_concentrating(scene, figure) else None


def begun_now(scene: Scene, caster: FigureId) -> int:
    """How many Effects it has begun in this moment, if it may still add to them."""
    focus = scene.find(caster, Focus)
    adding = focus and focus.began == scene.tick and not scene.get(caster, Effort).used
    return len(in_flight(scene, caster)) if adding else 0


def free_after(scene: Scene, effect: Effect, due: int) -> int:
    return due + effect.shape.hold + shaping.delay(scene, effect)


def ready_at(scene: Scene, caster: FigureId) -> int:
    """The first moment in which it could begin an Effect, if all that it has begun goes well."""
    if begun_now(scene, caster):
        return scene.tick
    return max(
        fighter.acts_at(scene, caster),
        scene.tick + scene.get(caster, Recovery).left(MIND),
        *(free_after(scene, effect, due) for _, due, effect in in_flight(scene, caster)),
        *(free_after(scene, each.effect, each.began) for each in holding(scene, caster)),
    )


def drain(state: BattleState, figure: FigureId, influence: int) -> None:
    state.put(figure, Drain(state.get(figure, Drain).spent + influence))


def recover(state: BattleState, caster: FigureId, moments: int) -> None:
    recovery = state.get(caster, Recovery)
    if moments > recovery.left(MIND):
        state.put(caster, recovery.set(MIND, moments))


def lose(state: BattleState, entity: Entity) -> None:
    """An Effect that will not now happen. The mind recovers from this moment."""
    caster, effect = state.get(entity, Attack).attacker, state.get(entity, Effect)
    state.delete(entity)
    recover(state, caster, shaping.delay(state, effect))
    if focus := state.find(caster, Focus):
        dues = (due for _, due, _ in in_flight(state, caster))
        state.put(caster, replace(focus, due=max(dues, default=state.tick)))


def settle(state: BattleState, figure: FigureId) -> None:
    """As a moment ends."""
    focus = state.find(figure, Focus)
    if focus and not state.is_up(figure):
        for entity, _, effect in in_flight(state, figure):
            tell_lost(state, figure, effect)
            lose(state, entity)
    if focus and state.get(figure, Focus).due <= state.tick:
        state.spend(Bar(figure, "prepare", focus.began, state.tick, "Effect", RULE, TRACK))
        state.drop(figure, Focus)
    idle = not (focus or state.get(figure, Recovery).left(MIND) or holding(state, figure))
    if idle and (spent := state.get(figure, Drain).spent):
        state.put(figure, Drain(max(0, spent - EFFECTS.regain)))


def tell_lost(state: BattleState, caster: FigureId, effect: Effect) -> None:
    text = f"{state.name(caster)}'s {name_of(effect.shape)} is lost with its caster."
    state.tell(Note(caster, text=text, rule=RULE), caster)


def recovery_bar(caster: FigureId, ended: int, ready: int) -> Bar | None:
    bar = Bar(caster, "recovery", ended + 1, ready, "mind", "moments.weaving", TRACK)
    return bar if bar.start < bar.end else None


def happens_bar(caster: FigureId, effect: Effect, tick: int) -> Bar:
    return Bar(caster, "attack", tick, tick + 1, name_of(effect.shape), "moments.effects", TRACK)


def effect_bars(scene: Scene, caster: FigureId, effect: Effect, due: int) -> Iterator[Bar]:
    began = due - shaping.delay(scene, effect)
    yield Bar(caster, "prepare", began, due, name_of(effect.shape), "moments.effects", TRACK)
    yield happens_bar(caster, effect, due)
    yield from _afterwards(scene, caster, effect, due)


def bars(scene: Scene, caster: FigureId) -> Iterator[Bar]:
    """Of Effects made at once, the one that keeps the mind longest."""
    flying = [(effect, due) for _, due, effect in in_flight(scene, caster)]
    if flying:
        yield from effect_bars(scene, caster, *max(flying, key=lambda e: free_after(scene, *e)))
    for each in holding(scene, caster)[:1]:
        yield from _afterwards(scene, caster, each.effect, each.began)


def _afterwards(scene: Scene, caster: FigureId, effect: Effect, due: int) -> Iterator[Bar]:
    last = due + effect.shape.hold
    if last > due:
        yield Bar(caster, "guard", due + 1, last + 1, "holding", "moments.holding", TRACK)
    if bar := recovery_bar(caster, last, free_after(scene, effect, due)):
        yield bar


def distract(state: BattleState, figure: FigureId, cause: Cause) -> None:
    if not is_concentrating(state, figure):
        return
    if fighter.traits(state, figure).skills.get("concentration"):
        state.push(Concentrate(figure, cause))
    elif fighter.pdc_left(state, figure):
        _shake(state, figure, cause)


def _shake(state: BattleState, figure: FigureId, cause: Cause) -> None:
    focus = state.get(figure, Focus)
    steps, blows = focus.steps + (cause == "step"), focus.blows + (cause == "blow")
    state.put(figure, replace(focus, steps=steps, blows=blows))
    penalty = -EFFECTS.distraction * (steps + blows)
    text = f"The {cause} shakes {state.name(figure)}'s concentration: −{penalty} in all."
    state.tell(Note(figure, text=text, rule=RULE), figure)


class Concentrate(CheckStep, frozen=True, tag="moments.concentrate"):
    figure: FigureId
    cause: Cause

    decides = "whether {0} keeps concentrating"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check | None:
        if not state.is_up(self.figure):
            return None
        skill = fighter.traits(state, self.figure).skills["concentration"]
        base = Modifier("Concentration skill", skill, RULE)
        return fighter.skill_check("Concentration", RULE, base, fighter.fatigue(state, self.figure))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        if not success:
            _shake(state, self.figure, self.cause)
            return
        text = f"{state.name(self.figure)} concentrates through the {self.cause}."
        state.tell(Note(self.figure, text=text, rule=RULE), self.figure)
