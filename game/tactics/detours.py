"""What a figure does when its way is blocked: go round, wait for a friend, or be asked."""

from msgspec.structs import replace

from game.engine import dragging, following
from game.engine.components import Move, Order
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar
from game.tactics import routes


def take_detour(state: BattleState, figure: FigureId, most: float) -> bool:
    """Gives a blocked figure another way, if it knows of one that costs at most so much more."""
    known, order = state.known_to(figure), state.find(figure, Order)
    if order is None or order.command.cell is None:
        return False
    tariff = dragging.tariff_now(known, figure)
    left = routes.route_left(known, figure, tariff)
    via = tuple(cell for cell in order.command.via if any(leg.cell == cell for leg in left))
    stuck = (
        cell
        for cell, other in known.occupants().items()
        if other != figure
        and (
            other == following.friend_ahead(known, figure)
            or following.waits_for(known, other, figure)
        )
    )
    blocked = routes.in_the_way(known, figure, "movers").union(stuck)
    route = routes.plan(known, figure, tariff, replace(order.command, via=via), blocked)
    if isinstance(route, str) or routes.as_move(route) == known.get(figure, Move):
        return False
    if worthwhile := routes.cost_of(route) - routes.cost_of(left) <= most:
        state.put(figure, routes.as_move(route))
    return worthwhile


def wait_or_give_up(state: BattleState, figure: FigureId, halt: Halt, most: float) -> bool:
    """For a blocked figure with no detour. False if its order has ended, with the reason."""
    friend = halt.friend
    if friend is not None:
        head_on = following.waits_for(state, friend, figure)
        may_leave = routes.is_undecided(state, friend)
        if head_on and following.friend_ahead(state, friend) == figure:
            may_leave = take_detour(state, friend, most)
        # An order that failed at once, and in no time, could be given again for ever.
        order = state.find(figure, Order)
        just_given = order is not None and order.since == state.tick and not halt.spent
        if (may_leave or just_given) and following.wait_behind(state, figure, friend):
            return True
    state.end_order(figure, why_blocked(state, figure, friend))
    return False


def wait_bar(figure: FigureId, start: float, end: float) -> Bar:
    return Bar(figure, "wait", start, end, "wait", following.RULE)


def why_blocked(scene: Scene, figure: FigureId, friend: FigureId | None) -> str:
    name = scene.name(figure)
    if friend is None:
        return f"{name}'s way is blocked."
    if following.waits_for(scene, friend, figure):
        return f"{name} and {scene.name(friend)} meet head-on, with no room to pass."
    return f"{name}'s way is blocked: {scene.name(friend)} is not moving on."
