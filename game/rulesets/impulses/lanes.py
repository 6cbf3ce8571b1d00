"""Each soldier's lane on the timeline."""

from game.engine.components import Order
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, Lane
from game.rulesets.impulses import clock
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.soldier import read
from game.rulesets.impulses.tasks import TaskList, bars_of


def lanes(scene: Scene) -> list[Lane]:
    return [_lane(scene, figure) for figure in scene.figures()]


def _lane(scene: Scene, figure: FigureId) -> Lane:
    if not scene.in_sight(figure) or not scene.in_play(figure):
        return Lane(figure, ())
    me = read(scene, figure)
    if me.health.wakes:
        down = Bar(figure, "down", me.now, me.health.wakes, "knocked out", "impulses.time_down")
        return Lane(figure, (down,))
    if order := scene.find(figure, Order):
        bars = planned_of(scene, order).remaining_bars(scene, figure, order.command)
    else:
        bars = tuple(bars_of(me, TaskList(scene.board, me).make_ready().tasks))
    later = ((tick, me.actions_in(tick)) for tick in clock.shown_ticks(me.now) if tick > me.now)
    pips = ((me.now, int(me.in_hand)), *later)
    return Lane(figure, bars, tuple(pip for pip in pips if pip[1]))
