"""The cheapest way to a place from which a target can be attacked."""

from game.board.field import cells_of, sight_mask
from game.board.grid import Cell
from game.board.paths import Search
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.beats import attacks, fighter
from game.rulesets.beats.movement import tariff_of
from game.tactics import routes
from game.tactics.routes import Route


def can_get_at(known: Scene, actor: FigureId, target: FigureId) -> bool:
    return routes.is_distant(known, actor, target) or approach(known, actor, target) is not None


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | None:
    """Empty if the target can be attacked from here, and None if there is no way."""
    at, there, grid = known.pose(actor), known.pose(target), known.grid
    if attacks.can_attack(known, actor, at, there):
        return ()
    search = routes.search_from(known, actor, tariff_of(known, actor))
    # Where a friend is heading is a last resort, or two would race for one cell.
    claimed = routes.claimed(known, actor)
    vantages = _viewports(known, actor, there, search)
    places = sorted((cell in claimed, cost, cell) for cell, cost in vantages.items())
    for _, _, cell in places:
        facing = grid.facing_towards(cell, there.cell)
        if attacks.can_attack(known, actor, Pose(cell, facing, at.stance), there):
            route = search.route(cell, facing if known.rules.uses_facing else None)
            if route is not None:
                return route
    return None


def _viewports(known: Scene, actor: FigureId, there: Pose, search: Search) -> dict[Cell, float]:
    beside = {cell: search.cost(cell) for cell in known.grid.neighbours(there.cell)}
    if not fighter.weapon(known, actor).is_gun:
        return beside
    in_view = sight_mask(known.board, there.cell, there.stance, known.pose(actor).stance)
    costs = search.costs()
    return beside | {cell: costs[cell] for cell in cells_of(known.grid, in_view) if cell in costs}
