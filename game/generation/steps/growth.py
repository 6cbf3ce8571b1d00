"""Woods, the screens that hide each side's start, and cover for open ground."""

from game.board.grid import Cell, Vector
from game.content.tiled.stock.map_plan import BASE
from game.generation.buildings import build, building_kinds
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft
from game.generation.plots import EAST, NORTH, SOUTH, WAYS, WEST, Plot, opposite, step
from game.generation.steps.base import MapStep, landmark_of

_BARE = (BASE, "road", "paving", "soil", "shallow_water", "deep_water", "bridge")
_WALLS = ("low_wall", "hedge")


class Woodland(MapStep, frozen=True, tag="woods"):
    """Trees on a share of the free ground, with scrub about them."""

    share: float
    scrub: float = 0.12
    patch: float = 5  # About how many cells across a wood or a glade is.
    outskirts: float = 0.5  # How much they keep to the edges of the map.

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        broad, fine = chance.noise(draft.grid, self.patch), chance.noise(draft.grid, 2)

        def density(cell: Cell) -> float:
            across, down = 2 * cell[0] / whole.right - 1, 2 * cell[1] / whole.bottom - 1
            outlying = self.outskirts * (across * across + down * down)
            return broad(cell) + 0.3 * fine(cell) + 0.12 * chance.fraction() + outlying

        cells = sorted(draft.free(whole.cells()), key=density, reverse=True)
        trees = int(len(cells) * self.share)
        for cell in cells[:trees]:
            draft.stand(cell, "brush" if chance.happens(0.08) else "tree")
        for cell in cells[trees : trees + int(2 * len(cells) * self.scrub)]:
            if chance.happens(0.5):
                draft.stand(cell, "brush")


class Screens(MapStep, frozen=True, tag="screens"):
    """Keeps room to deploy at each end, behind a building if there is one, or else behind trees."""

    buildings: tuple[str, ...] = ()

    def apply(self, draft: MapDraft) -> None:
        chance = draft.chance
        for way in (WEST, EAST):
            start, screen = self._site(draft, way)
            draft.keep_clear(start.cells())
            draft.starts.append(start)
            if _is_walled(draft, screen):
                continue
            if self.buildings and chance.happens(0.6):
                kind = building_kinds()[chance.pick(self.buildings)]
                size = kind.depth[0], max(kind.size(chance)[0], screen.height)
                plot = Plot.about(screen.centre, *size)
                if draft.is_free(plot) and plot.within(draft.whole) == plot:
                    draft.path_to_road(build(draft, kind, plot, opposite(way)).doorsteps[0])
                    continue
            self._plant(draft, screen.centre)

    def _site(self, draft: MapDraft, way: Vector) -> tuple[Plot, Plot]:
        """Room to deploy, and the ground between it and the landmark."""
        aim, column = landmark_of(draft).post.centre, draft.whole.side(way, FLANK - 1).centre[0]
        sites = []
        for row in draft.chance.shuffled(range(3, draft.whole.bottom - 2)):
            start = Plot.about((column, row), FLANK - 1, FLANK)
            lean = (aim[1] - row) * FLANK // max(FLANK, abs(aim[0] - column))
            screen = Plot.about(step((column, row + lean), way, -FLANK), 5, 7)
            used = sum(draft.things[cell] not in (BASE, "road", "paving") for cell in start.cells())
            gaps = 0 if _is_walled(draft, screen) else 4 + len(draft.taken & {*screen.cells()})
            sites.append((3 * used + gaps + abs(row - aim[1]) // 3, start, screen))
        return min(sites, key=lambda site: site[0])[1:]

    def _plant(self, draft: MapDraft, centre: Cell) -> None:
        """A copse, with an arm that wanders off towards the nearer edge."""
        chance, away = draft.chance, NORTH if centre[1] < draft.whole.centre[1] else SOUTH
        wood = draft.blob(centre, 3.6, 0.6)
        for _ in range(chance.between(0, 3)):
            centre = step(step(centre, away, 3), EAST, chance.between(-3, 3))
            wood += draft.blob(centre, chance.between(16, 28) / 10, 1.2)
        for cell in draft.free(wood):
            draft.stand(cell, "tree")
        for cell in draft.free(dict.fromkeys(step(cell, way) for cell in wood for way in WAYS)):
            if chance.happens(0.3):
                draft.stand(cell, "brush")


def _is_walled(draft: MapDraft, plot: Plot) -> bool:
    """Whether nearly every row of it has a high wall."""
    rows = {cell[1] for cell in plot.cells() if draft.things.get(cell) in ("wall", "light_wall")}
    return len(rows) >= plot.height - 1


class Litter(MapStep, frozen=True, tag="cover"):
    """Puts a clump of things wherever there is no cover within `reach` cells."""

    clumps: tuple[tuple[str, ...], ...]  # The first of each is in the middle.
    reach: int = 2
    on: tuple[str, ...] = (BASE,)
    ignoring: tuple[str, ...] = ()  # Things that are not counted as cover.
    length: Between = (3, 5)  # Of a stretch of wall or hedge.

    def apply(self, draft: MapDraft) -> None:
        chance, grid, things = draft.chance, draft.grid, draft.things

        def open_ground(cells: list[Cell]) -> list[Cell]:
            usable = (cell for cell in cells if cell not in draft.kept_clear)
            return [cell for cell in usable if things.get(cell) in self.on]

        for cell in chance.shuffled(open_ground(draft.whole.inner.cells())):
            near = Plot.about(cell, 2 * self.reach + 1, 2 * self.reach + 1).cells()
            if any(things.get(each, BASE) not in (*_BARE, *self.ignoring) for each in near):
                continue
            first, *rest = chance.pick(self.clumps)
            length = chance.between(*self.length) if first in _WALLS else 1
            for each in open_ground(
                Plot.about(cell, *(length, 1)[:: chance.pick((1, -1))]).cells()
            ):
                draft.stand(each, first)
            around = chance.shuffled(open_ground(grid.neighbours(cell)))
            for each, thing in zip(around, rest, strict=False):
                draft.stand(each, thing)
