"""Woods, the screens that hide each side's start, and cover for open ground."""

from game.board.grid import Cell
from game.content.tiled.stock.map_plan import BASE
from game.generation.buildings import build, building_kinds
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft
from game.generation.plots import EAST, WEST, Plot, opposite, step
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
    """Keeps room to deploy at each end, behind a copse or a building."""

    buildings: tuple[str, ...] = ()

    def apply(self, draft: MapDraft) -> None:
        chance, aim = draft.chance, landmark_of(draft).post.centre
        for way in (WEST, EAST):
            column, inward = draft.whole.side(way, FLANK - 1).centre[0], opposite(way)
            sites = []
            for row in chance.shuffled(range(3, draft.whole.bottom - 2)):
                start = Plot.about((column, row), FLANK - 1, FLANK)
                lean = (aim[1] - row) * FLANK // max(FLANK, abs(aim[0] - column))
                screen = Plot.about(step((column, row + lean), inward, FLANK), 4, 7)
                used = [cell for cell in start.cells() if draft.things[cell] not in (BASE, "road")]
                lost = 3 * len(used) + sum(cell in draft.taken for cell in screen.cells())
                sites.append((lost + abs(row - aim[1]) // 5, start, screen))
            _, start, screen = min(sites, key=lambda site: site[0])
            draft.keep_clear(start.cells())
            fits = draft.is_free(screen.grown(1)) and screen.within(draft.whole) == screen
            if fits and self.buildings and chance.happens(0.5):
                build(draft, building_kinds()[chance.pick(self.buildings)], screen, way)
                continue
            for radius, thing, share in ((4.2, "tree", 1), (5.2, "brush", 0.35)):
                for cell in draft.free(draft.blob(screen.centre, radius, 0.62)):
                    if chance.happens(share):
                        draft.stand(cell, thing)


class Litter(MapStep, frozen=True, tag="cover"):
    """Puts a clump of things wherever there is no cover within `reach` cells."""

    clumps: tuple[tuple[str, ...], ...]  # The first of each is in the middle.
    reach: int = 2
    on: tuple[str, ...] = (BASE,)
    length: Between = (3, 5)  # Of a stretch of wall or hedge.

    def apply(self, draft: MapDraft) -> None:
        chance, grid, things = draft.chance, draft.grid, draft.things

        def open_ground(cells: list[Cell]) -> list[Cell]:
            usable = (cell for cell in cells if cell not in draft.kept_clear)
            return [cell for cell in usable if things.get(cell) in self.on]

        for cell in chance.shuffled(open_ground(draft.whole.inner.cells())):
            near = Plot.about(cell, 2 * self.reach + 1, 2 * self.reach + 1).cells()
            if any(things.get(each, BASE) not in _BARE for each in near):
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
