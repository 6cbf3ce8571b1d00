"""Diving for cover, by order or by standing order."""

from msgspec.structs import replace

from game.board.board import Board
from game.engine.components import Order, Overwatch
from game.engine.state import BattleState
from game.protocol.decision import Choice, FigureId
from game.protocol.view import Standing
from game.rulesets.impulses import cover
from game.rulesets.impulses.components import Bearing, OrderProgress, PartPaid
from game.rulesets.impulses.soldier import Soldier, read
from game.tactics.standing_orders import standing_of

DUCK = "duck"
_HABITS = (
    Choice("never", "Never", "Stand fast under fire."),
    Choice("idle", "If idle", "Duck when fired on, unless moving, shooting or just leaning out."),
    Choice("fired_on", "Always", "Duck whenever fired on, giving up the order."),
)
STANDING = Standing(DUCK, "Duck under fire", _HABITS, "idle", "impulses.duck")


def can_duck(me: Soldier) -> bool:
    return me.posture != "prone"


def ducked(board: Board, me: Soldier) -> Soldier:
    """Behind a corner or low cover, or else flat, and off balance for the next impulse."""
    if me.pose.lean:
        return replace(me, pose=replace(me.pose, lean=None), bearing=Bearing(ducking=me.now + 1))
    behind = cover.beside_low_cover(board, me.cell)
    pose = replace(me.pose, stance="kneeling" if behind else "prone")
    return replace(me, pose=pose, bearing=Bearing(head_down=behind, ducking=me.now + 1))


def duck(state: BattleState, figure: FigureId) -> str:
    me = ducked(state.board, read(state, figure))
    flat = me.pose.stance == "prone"
    text = f"{me.name} {'dives to the ground' if flat else 'ducks behind cover'}."
    state.put(figure, me.bearing)
    state.drop(figure, PartPaid, Overwatch)
    state.place(figure, me.pose, text, "impulses.duck")
    return text


def react(state: BattleState, figure: FigureId) -> None:
    """For a soldier who has been fired on in this impulse."""
    habit, order = standing_of(state, figure, STANDING).value, state.find(figure, Order)
    me = read(state, figure)
    engaged = (
        me.purse.walking
        or me.purse.shots > 0
        or (me.pose.lean is not None and me.purse.spent > 0)  # Or a lean could never end in a shot.
        or state.get(figure, OrderProgress).quarry is not None
    )
    busy = engaged or (order is not None and order.command.option not in ("hold", "watch"))
    if state.is_up(figure) and can_duck(me) and habit != "never" and (habit != "idle" or not busy):
        text = duck(state, figure)
        state.end_order(figure)
        state.alert(figure, text)
