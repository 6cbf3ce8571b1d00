"""Diving for cover, by order or by standing order."""

from msgspec.structs import replace

from game.board.board import Board
from game.engine.components import Order
from game.engine.table import Table
from game.protocol.decision import Choice, FigureId
from game.protocol.view import Standing
from game.rulesets.impulses import cover
from game.rulesets.impulses.components import Bearing, Effort, Tally
from game.rulesets.impulses.soldier import Soldier, read
from game.tactics.standing_orders import standing_of

DUCK = "duck"
_HABITS = (
    Choice("never", "Never", "Stand fast under fire."),
    Choice("idle", "If idle", "Duck when fired on, unless moving or shooting."),
    Choice("fired_on", "Always", "Duck whenever fired on, giving up the order."),
)
STANDING = Standing(DUCK, "Duck under fire", _HABITS, "idle", "impulses.duck")


def can_duck(me: Soldier) -> bool:
    return me.posture != "prone"


def ducked(board: Board, me: Soldier) -> Soldier:
    """Behind low cover if there is any, or else flat, and off balance for the next impulse."""
    behind = cover.beside_low_cover(board, me.cell)
    pose = replace(me.pose, stance="kneeling" if behind else "prone")
    return replace(me, pose=pose, bearing=Bearing(head_down=behind, ducking=me.now + 1))


def duck(table: Table, figure: FigureId) -> str:
    me = ducked(table.board, read(table, figure))
    text = f"{me.name} {'ducks behind cover' if me.bearing.head_down else 'dives to the ground'}."
    table.put(figure, me.bearing)
    table.drop(figure, Effort)
    table.place(figure, me.pose, text, "impulses.duck")
    return text


def react(table: Table, figure: FigureId) -> None:
    """For a soldier who has been fired on in this impulse."""
    habit, order = standing_of(table, figure, STANDING).value, table.find(figure, Order)
    me = read(table, figure)
    engaged = me.purse.walking or me.purse.shots > 0 or table.get(figure, Tally).quarry is not None
    busy = engaged or (order is not None and order.command.option not in ("hold", "watch"))
    if table.is_up(figure) and can_duck(me) and habit != "never" and (habit != "idle" or not busy):
        text = duck(table, figure)
        table.end_order(figure)
        table.alert(figure, text)
