"""The cheapest way to a place from which a target can be attacked."""

import math
from collections.abc import Iterator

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
    if routes.is_distant(known, actor, target):
        return True
    at, there = known.pose(actor), known.pose(target)
    return (
        attacks.can_attack(known, actor, at, there) or _attack_pose(known, actor, there) is not None
    )


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | None:
    """Empty if the target can be attacked from here, and None if there is no way."""
    there = known.pose(target)
    if attacks.can_attack(known, actor, known.pose(actor), there):
        return ()
    if (end := _attack_pose(known, actor, there)) is None:
        return None
    return _search(known, actor).route(end.cell, end.facing if known.rules.uses_facing else None)


@remembered
def _attack_pose(known: Scene, actor: FigureId, there: Pose) -> Pose | None:
    stance = known.pose(actor).stance
    for cell in _places(known, actor, there):
        pose = Pose(cell, known.grid.facing_towards(cell, there.cell), stance)
        if attacks.can_attack(known, actor, pose, there):
            return pose
    return None


def _places(known: Scene, actor: FigureId, there: Pose) -> Iterator[Cell]:
    """Cheapest first, but where a friend is heading comes last, or two would race for one cell."""
    search, claimed = _search(known, actor), routes.claimed(known, actor)
    beside = sorted(known.grid.neighbours(there.cell))
    if fighter.weapon(known, actor).is_gun:
        in_view = sight_mask(known.board, there.cell, there.stance, known.pose(actor).stance)
        reached = search.costs()
        costs = {cell: reached[cell] for cell in cells_of(known.grid, in_view) if cell in reached}
        costs |= {cell: cost for cell in beside if (cost := search.cost(cell)) < math.inf}
        yield from sorted(costs, key=lambda cell: (cell in claimed, costs[cell], cell))
        return
    for last_resort in (False, True):
        ends = [(cell, None) for cell in beside if (cell in claimed) == last_resort]
        while end := search.cheapest(ends):
            yield end[0]
            ends.remove(end)


def _search(known: Scene, actor: FigureId) -> Search:
    return routes.search_from(known, actor, tariff_of(known, actor))
