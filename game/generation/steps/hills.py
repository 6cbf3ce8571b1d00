"""Rolling ground. It comes last, so as to leave buildings level and water low."""

from game.board.grid import Cell
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft
from game.generation.plots import EAST, WEST, Plot
from game.generation.steps.base import MapStep, landmark_of

_WET = ("shallow_water", "deep_water", "bridge")
_TERRACE = 2.4  # Cells from one contour to the next.


class Hills(MapStep, frozen=True, tag="hills"):
    count: Between = (1, 2)
    height: Between = (1, 3)
    crowned: float = 0  # The chance that the landmark stands on one more.

    def apply(self, draft: MapDraft) -> None:
        chance, landmark = draft.chance, landmark_of(draft)
        ground = dict.fromkeys(draft.things, 0)
        crowned = chance.happens(self.crowned)
        tops = [(landmark.post.centre, landmark.post.width / 2 + 1)] * crowned
        inland = draft.whole.pushed(WEST, -FLANK).pushed(EAST, -FLANK).cells()
        built = [plot.grown(3) for plot in draft.footings]
        for _ in range(chance.rounded(chance.between(*self.count) * max(1, draft.scale))):
            crowded = [*built, *(Plot.about(top, 19, 19) for top, _ in tops)]
            sites = [chance.pick(inland) for _ in range(20)]
            site = min(sites, key=lambda cell: sum(cell in plot for plot in crowded))
            tops.append((site, chance.between(3, 4)))
        for top, flat in tops:
            height, stretch = chance.between(*self.height), chance.between(9, 15) / 10
            rough = chance.noise(draft.grid, 5)
            span = int(3 * stretch * (flat + height * _TERRACE)) + 1
            for cell in draft.on_map(Plot.about(top, span, span).cells()):
                far = draft.distance(cell, top, stretch) * (0.8 + 0.4 * rough(cell)) - flat
                rise = height - int(max(0, far + _TERRACE) / _TERRACE)
                ground[cell] = max(ground[cell], rise)
        _settle(draft, ground)
        draft.levels = {cell: level + draft.levels.get(cell, 0) for cell, level in ground.items()}


def _settle(draft: MapDraft, ground: dict[Cell, int]) -> None:
    """Lowers it until water is at 0, footings are level, and it has no cliffs and no spurs."""
    around = {cell: draft.grid.neighbours(cell) for cell in ground}
    footings = [draft.on_map(plot.grown(1).cells()) for plot in draft.footings]
    for plot, cells in zip(draft.footings, footings, strict=True):
        ground |= dict.fromkeys(cells, ground[plot.centre])
    for cell, thing in draft.things.items():
        if thing in _WET:
            ground |= dict.fromkeys((cell, *around[cell]), 0)
    before = None
    while before != ground:
        before = dict(ground)
        for cell in filter(before.__getitem__, before):
            levels = sorted(ground[each] for each in around[cell])
            ground[cell] = min(ground[cell], levels[0] + 1, levels[-(len(levels) + 2) // 3])
        for cells in footings:
            ground |= dict.fromkeys(cells, min(ground[cell] for cell in cells))
