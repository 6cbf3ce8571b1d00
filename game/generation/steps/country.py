"""Houses along the roads, and the fields behind them."""

from game.board.grid import Cell, Vector
from game.generation.buildings import BuildingKind, build, building_kinds
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft, Unsound
from game.generation.lots import enclose, lot_kinds
from game.generation.plots import EAST, WAYS, WEST, Plot, opposite, step
from game.generation.steps.base import MapStep, landmark_of

_SMALLEST_FIELD = 5
_SEEDS = 5  # The places that are tried for each field.
_LONGEST_DRIVE = 9
_ROOMY = 34, 24  # A smaller map may have fewer than the `fewest` houses.


class Roadside(MapStep, frozen=True, tag="roadside"):
    """Buildings that face a road, from the landmark outwards. A name may also be a lot's."""

    buildings: tuple[str, ...]
    count: Between
    fewest: int = 0  # With less room than for so many, the map is drawn again.
    gardens: tuple[str, ...] = ()
    setback: Between = (1, 1)
    stray: int = 6  # How many cells further out than need be one may stand.
    path: str = "road"

    def apply(self, draft: MapDraft) -> None:
        chance, centre, roads = draft.chance, landmark_of(draft).goal.centre, set(draft.roads)
        verges = [
            (cell, way)
            for road in draft.roads
            for way in WAYS
            if (cell := step(road, way)) not in roads
        ]
        verges.sort(
            key=lambda each: draft.distance(each[0], centre) + self.stray * chance.fraction()
        )
        names, before = chance.shuffled(self.buildings), len(draft.footings)
        for number in range(max(1, chance.rounded(chance.between(*self.count) * draft.scale))):
            name = names[number % len(names)]
            if name in lot_kinds():
                if site := self._site(draft, verges, (6, 5), 0):
                    enclose(draft, site[0], lot_kinds()[name])
                continue
            kind = building_kinds()[name]
            least = kind.width[0], kind.depth[0]
            tries = [(kind.size(chance), chance.between(*self.setback))]
            for size, setback in (*tries, *((least, n) for n in range(1, _LONGEST_DRIVE, 2))):
                if site := self._site(draft, verges, size, setback):
                    self._settle(draft, kind, *site)
                    break
        cramped = draft.whole.width < _ROOMY[0] or draft.whole.height < _ROOMY[1]
        if len(draft.footings) - before < self.fewest and not cramped:
            raise Unsound("there is too little room for its houses")

    def _site(
        self, draft: MapDraft, verges: list[tuple[Cell, Vector]], size: Between, setback: int
    ) -> tuple[Plot, Vector] | None:
        """A plot, and the way from it to the road."""
        land = draft.whole.pushed(WEST, 2 - FLANK).pushed(EAST, 2 - FLANK)
        roads = set(draft.roads)
        for cell, way in verges:
            width, depth = size[:: -1 if way[0] else 1]
            length = width if way[0] else depth
            reach = setback + (length - (way[0] + way[1] < 0)) // 2
            plot = Plot.about(step(cell, way, reach), width, depth)
            if plot.centre in draft.taken or plot.within(land) != plot or not draft.is_free(plot):
                continue
            if all(
                draft.things.get(c, "base") == "base" or c in roads for c in plot.grown(1).rim()
            ):
                return plot, opposite(way)
        return None

    def _settle(self, draft: MapDraft, kind: BuildingKind, plot: Plot, front: Vector) -> None:
        sides = [
            opposite(front),
            *(way for way in WAYS if way[0] * front[0] + way[1] * front[1] == 0),
        ]
        gardens = [plot.beyond(way, draft.chance.between(4, 5)) for way in sides]
        gardens = [each for each in gardens if draft.is_free(each) and each.centre in draft.grid]
        doorsteps = build(draft, kind, plot, front).doorsteps
        for doorstep in doorsteps[:1] * bool(self.path):
            draft.path_to_road(doorstep, self.path)
        for garden in gardens[: bool(self.gardens) and draft.chance.happens(0.6)]:
            towards = next(way for way in WAYS if garden.beyond(way).centre in plot)
            lot = lot_kinds()[draft.chance.pick(self.gardens)]
            enclose(draft, garden.pushed(towards, 1), lot)


class Enclosures(MapStep, frozen=True, tag="fields"):
    """Fits fields into the ground that is left, the largest first. Neighbours share a hedge."""

    lots: tuple[str, ...]
    share: float = 0.9  # Of the fields that would fit. The rest is left wild.
    longest: Between = (9, 14)

    def apply(self, draft: MapDraft) -> None:
        chance, names = draft.chance, draft.chance.shuffled(self.lots)
        barred, seeds = set(draft.taken), chance.shuffled(draft.free(draft.whole.cells()))
        fields = []
        while seeds:
            limits = chance.between(*self.longest), chance.between(*self.longest) * 3 // 4
            plots = [_spread(draft, seed, barred, limits) for seed in seeds[:_SEEDS]]
            best = max(plots, key=lambda plot: (min(plot.width, plot.height), plot.width))
            if min(best.width, best.height) < _SMALLEST_FIELD:
                del seeds[:_SEEDS]
                continue
            barred.update(best.inner.cells())
            seeds = [seed for seed in seeds if seed not in best]
            fields += [best] * chance.happens(self.share)
        for number, plot in enumerate(fields):
            enclose(draft, plot, lot_kinds()[names[number % len(names)]], sides=0.85)


def _spread(draft: MapDraft, seed: Cell, barred: set[Cell], limits: tuple[int, int]) -> Plot:
    """As far as it can go each way in turn. Its rim may lie just off the map."""
    plot, land, ways = Plot(*seed, *seed), draft.whole.grown(1), list(WAYS)
    while ways:
        way = ways.pop(0)
        edge = plot.beyond(way)
        short = plot.width < limits[0] if way[0] else plot.height < limits[1]
        if short and edge.centre in land and barred.isdisjoint(edge.cells()):
            plot = plot.pushed(way, 1)
            ways.append(way)
    return plot
