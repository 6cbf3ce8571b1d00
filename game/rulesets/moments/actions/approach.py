"""Getting to where a target can be struck."""

from game.board.tariff import price
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter
from game.rulesets.moments.movement import cannot_move, tariff_of
from game.tactics import routes
from game.tactics.facing import faces
from game.tactics.routes import Route


def obstacle(known: Scene, actor: FigureId, target: FigureId) -> str | None:
    """Why the target cannot be got at."""
    if routes.is_distant(known, actor, target) and not fighter.weapon(known, actor).is_missile:
        return cannot_move(known, actor)
    route = approach(known, actor, target)
    return route if isinstance(route, str) else None


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | str:
    """The route, which is empty if the target is in reach, or why there is none.

    An archer turns but does not walk.
    """
    at, there, grid = known.pose(actor), known.pose(target), known.grid
    weapon, tariff = fighter.weapon(known, actor), tariff_of(known, actor)
    why = blows.out_of_reach(known, weapon, at, there)
    if why is None and faces(known, at, there):
        return ()
    if held := cannot_move(known, actor):
        return held
    if why is None:
        towards = grid.facing_towards(at.cell, there.cell)
        return (price(known.board, tariff, at.cell, at.facing, at.cell, towards),)
    if weapon.is_missile:
        return why
    taken, claimed = known.occupants(), routes.claimed(known, actor)
    ends = [
        (cell, grid.facing_towards(cell, there.cell))
        for cell in grid.within(there.cell, weapon.reach)
        if cell != there.cell
        and not blows.out_of_reach(known, weapon, Pose(cell, 0, at.stance), there)
    ]
    unclaimed = [end for end in ends if end[0] not in claimed]
    for wanted, through_friends in ((unclaimed, False), (ends, False), (ends, True)):
        search = routes.search_from(known, actor, tariff, through_friends=through_friends)
        end = search.cheapest(wanted)
        if end and (route := search.route(*end)) and route[0].cell not in taken:
            return route
    return f"There is no way to get at {known.name(target)}."
