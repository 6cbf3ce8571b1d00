"""Each figure's lane on the timeline."""

from collections.abc import Iterator

from game.engine.components import Attack, Health, Recovery, Timer
from game.engine.orders import planned_bars
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, Lane, Link
from game.rulesets.moments import fighter, flurry
from game.rulesets.moments.components import BUSY, MIND, Effect
from game.rulesets.moments.effects import mind
from game.rulesets.moments.effects.shaping import delay, name_of


def timer_bar(scene: Scene, figure: FigureId, timer: Timer) -> Bar | None:
    end, name = scene.tick + timer.left, fighter.weapon(scene, figure).name
    if timer.kind == BUSY:
        return Bar(figure, "busy", end - timer.total, end, f"to {name}", "moments.changing")
    if timer.kind == MIND:
        return mind.recovery_bar(figure, end - timer.total, end)
    start = end - timer.total + 1  # The blow itself takes the first moment.
    for blade in fighter.blades(scene, figure):
        if timer.kind == fighter.timer_kind(scene, figure, blade):
            return flurry.recovery_bar(scene, figure, blade, start, end)
    return None


def links(scene: Scene) -> Iterator[Link]:
    for entity, effect in scene.each(Effect):
        attack = scene.get(entity, Attack)
        if attack.target is not None and attack.due is not None and scene.in_sight(attack.target):
            began = attack.due - delay(scene, effect)
            yield Link(attack.attacker, began, attack.target, attack.due, name_of(effect.shape))


def lanes(scene: Scene) -> list[Lane]:
    return [_lane(scene, figure) for figure in fighter.acting_order(scene)]


def _lane(scene: Scene, figure: FigureId) -> Lane:
    if not scene.in_sight(figure) or not scene.in_play(figure):
        return Lane(figure, ())
    pips = ((fighter.ready_at(scene, figure), fighter.actions(scene, figure)),)
    return Lane(figure, tuple(_bars(scene, figure)), pips)


def _bars(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    if (starts := fighter.starts_at(scene, figure)) > 1:
        yield Bar(figure, "closed", 1, starts, "not yet", "moments.initiative")
    if wakes := scene.get(figure, Health).wakes:
        yield Bar(figure, "down", scene.tick, wakes, "senseless", "moments.shock")
        return
    timers = scene.get(figure, Recovery).timers
    yield from filter(None, (timer_bar(scene, figure, timer) for timer in timers))
    yield from mind.bars(scene, figure)
    yield from planned_bars(scene, figure)
