"""Houses along the roads, and the fields behind them."""

from game.board.grid import Cell, Vector
from game.generation.buildings import BuildingKind, build, building_kinds
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft
from game.generation.lots import enclose, lot_kinds
from game.generation.plots import EAST, NORTH, WAYS, WEST, Plot, divided, opposite, step
from game.generation.steps.base import MapStep, landmark_of

_SMALLEST_FIELD = 5


class Roadside(MapStep, frozen=True, tag="roadside"):
    """Buildings that face a road, from the landmark outwards. A name may also be a lot's."""

    buildings: tuple[str, ...]
    count: Between
    gardens: tuple[str, ...] = ()
    setback: Between = (1, 1)
    path: str = "road"

    def apply(self, draft: MapDraft) -> None:
        chance, centre, roads = draft.chance, landmark_of(draft).goal.centre, set(draft.roads)
        verges = [
            (cell, way)
            for road in draft.roads
            for way in WAYS
            if (cell := step(road, way)) not in roads
        ]
        verges.sort(key=lambda each: draft.distance(each[0], centre) + 6 * chance.fraction())
        names = chance.shuffled(self.buildings)
        for number in range(max(1, chance.rounded(chance.between(*self.count) * draft.scale))):
            name = names[number % len(names)]
            if name in lot_kinds():
                if site := self._site(draft, verges, (7, 6), 0):
                    enclose(draft, site[0], lot_kinds()[name])
                continue
            kind = building_kinds()[name]
            for size in (kind.size(chance), (kind.width[0], kind.depth[0])):
                if site := self._site(draft, verges, size, chance.between(*self.setback)):
                    self._settle(draft, kind, *site)
                    break

    def _site(
        self, draft: MapDraft, verges: list[tuple[Cell, Vector]], size: Between, setback: int
    ) -> tuple[Plot, Vector] | None:
        """A plot, and the way from it to the road."""
        land = draft.whole.pushed(WEST, 1 - FLANK).pushed(EAST, 1 - FLANK)
        roads = set(draft.roads)
        for cell, way in verges:
            width, depth = size[:: -1 if way[0] else 1]
            length = width if way[0] else depth
            reach = setback + (length - (way[0] + way[1] < 0)) // 2
            plot = Plot.about(step(cell, way, reach), width, depth)
            if plot.within(land) != plot or plot.centre in draft.taken or not draft.is_free(plot):
                continue
            if all(
                draft.things.get(c, "base") == "base" or c in roads for c in plot.grown(1).rim()
            ):
                return plot, opposite(way)
        return None

    def _settle(self, draft: MapDraft, kind: BuildingKind, plot: Plot, front: Vector) -> None:
        sides = [way for way in draft.chance.shuffled(WAYS) if way != front]
        gardens = [plot.beyond(way, draft.chance.between(4, 5)) for way in sides]
        gardens = [each for each in gardens if draft.is_free(each.grown(1)) and self.gardens]
        doorsteps = build(draft, kind, plot, front).doorsteps
        for doorstep in doorsteps[:1] * bool(self.path):
            draft.path_to_road(doorstep, self.path)
        for garden in gardens[: draft.chance.happens(0.7)]:
            towards = next(way for way in WAYS if garden.beyond(way).centre in plot)
            lot = lot_kinds()[draft.chance.pick(self.gardens)]
            enclose(draft, garden.pushed(towards, 1), lot)
            draft.taken.update(garden.grown(1).cells())


class Enclosures(MapStep, frozen=True, tag="fields"):
    """Divides what ground is left into fields, which share their hedges."""

    lots: tuple[str, ...]
    share: float = 0.8
    size: Between = (6, 11)

    def apply(self, draft: MapDraft) -> None:
        chance = draft.chance
        plots = (
            _trimmed(draft, each) for each in divided(draft.whole.grown(1), chance, *self.size)
        )
        fields = [each for each in plots if each and chance.happens(self.share)]
        names = chance.shuffled(self.lots)
        for number, plot in enumerate(fields):
            enclose(draft, plot, lot_kinds()[names[number % len(names)]], sides=0.8)


def _trimmed(draft: MapDraft, plot: Plot) -> Plot | None:
    """Cut back, a side at a time, until nothing else is in it."""

    def crowding(way: Vector) -> tuple[float, bool]:
        line = plot.side(way).cells()
        return sum(cell in draft.taken for cell in line) / len(line), way == NORTH

    while min(plot.width, plot.height) >= _SMALLEST_FIELD:
        if draft.is_free(plot):
            return plot
        plot = plot.pushed(max(WAYS, key=crowding), -1)
    return None
