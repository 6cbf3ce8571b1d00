"""The order of an impulse: sealed orders, then everyone fires, the bullets land, everyone moves."""

from msgspec.structs import replace

from game.board.tariff import Leg
from game.engine.components import BATTLE, Attack, Ground, Memories, Memory, Order, Turn, Turns
from game.engine.orders import AskOrder, needs_order
from game.engine.scene import Scene
from game.engine.setup import SIDES
from game.engine.table import Table
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.view import Result
from game.rulesets.impulses import clock, cover, ducking, execution, firing, landing, movement, news
from game.rulesets.impulses.actions import waiting
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import Bearing, Gaze, Purse, Tally, UnderFire
from game.rulesets.impulses.soldier import options, present, read


def begin(table: Table) -> None:
    """Both sides know of the smoke from the start."""
    for cell in options(table).smoke:
        if not table.board.passable(cell) or table.board.terrain(cell).protection:
            raise BadInput(f"options: Smoke needs open ground on the map, not {list(cell)}.")
        table.set_terrain(cell, cover.smoke_over(table.board.terrain(cell)))
    smoke = Ground(tuple(c for c in table.get(BATTLE, Ground).changes if c[1].kind == cover.SMOKE))
    table.put(BATTLE, Memories(tuple(Memory(ground=smoke) for _ in SIDES)))


def asking_order(scene: Scene) -> list[FigureId]:
    first = (scene.tick - 1) % len(SIDES)
    return sorted(scene.figures(), key=lambda figure: scene.side_of(figure) != first)


def turns(scene: Scene) -> list[Turn]:
    orders = [Turn(figure, "orders") for figure in asking_order(scene)]
    return [*orders, *(Turn(None, stage) for stage in _STAGES)]


def outcome(scene: Scene, usual: Result | None) -> Result | None:
    """Bullets in the air land first, and a race for objectives is judged as an impulse ends."""
    racing = scene.setup.objectives and 0 < len(scene.get(BATTLE, Turns).queue) < len(_STAGES)
    return None if racing or scene.each(Attack) else usual


def stepped(table: Table, figure: FigureId, leg: Leg) -> None:
    table.put(figure, replace(table.get(figure, Tally), stepped=True))
    waiting.passed_by(table, figure)


def take(table: Table, turn: Turn) -> None:
    if turn.figure is None:
        _STAGES[turn.phase](table)
    else:
        _ask(table, turn.figure)


def _ask(table: Table, figure: FigureId) -> None:
    """Nothing here changes what the other side can know, which is what seals the orders."""
    news.look_round(table, figure)
    if not read(table, figure).in_hand:
        return
    if order := table.find(figure, Order):
        action, known = planned_of(table, order), table.known_to(figure)
        plan = action.plan(known, read(known, figure), order.command)
        if isinstance(plan, str):
            action.lapse(table, figure, plan)
        elif not plan.tasks:
            table.end_order(figure)
    if needs_order(table, figure):
        table.push(AskOrder(figure))


def _act(table: Table) -> None:
    acting = [figure for figure in asking_order(table) if table.is_up(figure)]
    for figure in acting:
        _keep_glancing(table, figure)
        if order := table.find(figure, Order):
            planned_of(table, order).stir(table, figure, order.command)
    known, soldiers = [table.known(side) for side in SIDES], present(table)
    shots = [
        shot
        for figure in acting
        for shot in execution.carry_out(table, known[table.side_of(figure)], figure)
    ]
    table.push(*(firing.pull_trigger(table, shot, soldiers) for shot in shots))


def _keep_glancing(table: Table, figure: FigureId) -> None:
    me = read(table, figure)
    gaze = me.gaze
    if me.glances:
        table.put(figure, replace(me.purse, granted=me.actions_in(me.now)))
    if gaze.wanted > gaze.kept:
        table.put(figure, Gaze(gaze.wanted, gaze.wanted, table.tick + clock.PHASE - 1))
    elif gaze.wanted < gaze.kept and table.tick > gaze.until:
        table.put(figure, replace(gaze, kept=gaze.wanted))


def _move(table: Table) -> None:
    for figure, _ in table.each(UnderFire):
        table.drop(figure, UnderFire)
        ducking.react(table, figure)
    movement.set_off(table, asking_order(table))


def _end(table: Table) -> None:
    for figure, purse in table.each(Purse):
        me = read(table, figure)
        spare = int(min(me.in_hand, me.actions_in(me.now))) if purse.finished else 0
        table.put(figure, Purse(spare))
        if me.bearing.fired not in (None, table.tick) and not me.bearing.aiming:
            # A weapon fired from the hip comes down, and less of the soldier shows over cover.
            table.put(figure, replace(table.get(figure, Bearing), fired=None))
            if me.pose.stance == "kneeling":
                table.place(figure, me.pose)


_STAGES = {"act": _act, "land": landing.release, "move": _move, "end": _end}
