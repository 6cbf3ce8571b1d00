"""When a move gets where, by the same payments that the movement system will make."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from game.board.grid import Cell
from game.board.tariff import Leg, Tariff
from game.engine.scene import Scene
from game.engine.systems.movement import pay
from game.protocol.decision import FigureId
from game.protocol.forecast import Reach, Stride
from game.protocol.view import Pose
from game.tactics import routes


class Timetable:
    """A figure's movement from tick `first` on. `credit` has been paid towards its next step."""

    def __init__(self, first: int, points_in: Callable[[int], float], credit: float = 0) -> None:
        self.first, self.points_in, self.credit = first, points_in, credit
        self._totals = [credit + points_in(first)]

    def tick(self, cost: float) -> int:
        """That in which so much will have been paid."""
        totals = self._totals
        while totals[-1] < cost:
            totals.append(totals[-1] + self.points_in(self.first + len(totals)))
        return self.first + bisect_left(totals, cost)

    def within(self, ticks: int | None) -> float:
        """What can be paid in so many ticks."""
        if ticks is None:
            return math.inf
        return self._totals[0] + sum(self.points_in(self.first + n) for n in range(1, ticks))

    def strides(
        self, route: Sequence[Leg], share: float = 1, keep: float = 0
    ) -> tuple[tuple[Stride, ...], float]:
        """When each leg will happen, and the points left over in the last tick."""
        tick, credit, strides = self.first, self.credit, []
        points = self.points_in(tick)
        for number, leg in enumerate(route, 1):
            while (left := pay(leg, credit, points, share, keep * (number == len(route)))) is None:
                credit, tick = credit + points, tick + 1
                points = self.points_in(tick)
            credit, points = left
            strides.append(Stride(leg, tick))
        return tuple(strides), points


def arrivals(
    scene: Scene,
    figure: FigureId,
    tick_of: Callable[[float], int],
    start: Pose,
    before: float = 0,
    limit: float = math.inf,
    tariff: Tariff | None = None,
) -> dict[Cell, Reach]:
    """Every other cell within `limit` of a pose that it costs `before` to get to."""
    rules = scene.rules.movement
    # Where turns are whole, a friend's cell is never free before the figure's next.
    past: routes.Past = "nobody" if scene.rules.manifest.traits.whole_turns else "movers"
    tariff = tariff or rules.tariff(scene, figure, start.stance)
    blocked = routes.in_the_way(scene, figure, past)
    search = routes.search_from(scene, figure, tariff, start, limit, blocked)
    costs, owed = search.costs(), 1 - rules.entry_share
    if owed:
        last = search.last_steps()
        return {
            cell: Reach(before + cost, tick_of(before + cost - last[cell] * owed))
            for cell, cost in costs.items()
            if cell != start.cell
        }
    found = {cost: Reach(before + cost, tick_of(before + cost)) for cost in set(costs.values())}
    return {cell: found[cost] for cell, cost in costs.items() if cell != start.cell}
