"""Getting to where a target can be struck."""

from msgspec import Struct

from game.board.grid import Cell
from game.board.paths import Search
from game.board.tariff import price
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter
from game.rulesets.moments.movement import cannot_move, tariff_of
from game.tactics import routes
from game.tactics.facing import faces
from game.tactics.routes import Route


class _Walk(Struct, frozen=True):
    """A route that is known to exist. A menu has no use for its steps."""

    search: Search
    end: tuple[Cell, int]

    def route(self) -> Route:
        return self.search.route(*self.end) or ()


def obstacle(known: Scene, actor: FigureId, target: FigureId) -> str | None:
    """Why the target cannot be got at."""
    if routes.is_distant(known, actor, target) and not fighter.weapon(known, actor).is_missile:
        return cannot_move(known, actor)
    way = _way(known, actor, target)
    return way if isinstance(way, str) else None


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | str:
    """The route, which is empty if the target is in reach, or why there is none."""
    way = _way(known, actor, target)
    return way.route() if isinstance(way, _Walk) else way


@remembered
def _way(known: Scene, actor: FigureId, target: FigureId) -> _Walk | Route | str:
    """An archer turns but does not walk."""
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
        if end := search.cheapest(wanted):
            walk = _Walk(search, end)
            if not through_friends or walk.route()[0].cell not in taken:
                return walk
    return f"There is no way to get at {known.name(target)}."
