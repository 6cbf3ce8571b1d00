"""Roads, lanes and water."""

from game.board.grid import DIRECTIONS, Cell, Vector
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft
from game.generation.plots import EAST, NORTH, SOUTH, WAYS, WEST, Plot, opposite, step
from game.generation.steps.base import MapStep, landmark_of

_TRIES = 12


class MainRoad(MapStep, frozen=True, tag="road"):
    """From west to east, past the landmark's gate."""

    ground: str = "road"

    def apply(self, draft: MapDraft) -> None:
        landmark = landmark_of(draft)
        past = landmark.grounds.beyond(landmark.front)
        past = past.pushed(WEST, draft.chance.between(0, 4)).pushed(
            EAST, draft.chance.between(0, 4)
        )
        line = past.cells()
        for way in (WEST, EAST):
            line += _course(draft, past.side(way).centre, way, (5, 10))
        cells = draft.on_map(step(cell, landmark.front, n) for cell in line for n in (0, 1))
        draft.lay(cells, self.ground)
        draft.roads += cells


class SideRoads(MapStep, frozen=True, tag="lanes"):
    """From the road to the north or south edge."""

    count: Between = (1, 1)
    ground: str = "road"
    width: int = 1

    def apply(self, draft: MapDraft) -> None:
        chance, way = draft.chance, landmark_of(draft).front
        main, middle = set(draft.roads), draft.whole.pushed(WEST, -FLANK).pushed(EAST, -FLANK)
        starts = [cell for cell in draft.roads if cell in middle]
        for _ in range(chance.between(*self.count) * bool(starts)):
            for _ in range(_TRIES):
                start = chance.pick(starts)
                line = [step(start, way, n) for n in range(1, chance.between(3, 6))]
                line += _course(draft, line[-1], way, (3, 6))
                cells = draft.on_map(step(c, EAST, n) for c in line for n in range(self.width))
                beside = (step(cell, EAST, n) for cell in cells for n in (-1, 0, 1))
                if all(cell in main or cell not in draft.taken for cell in beside):
                    draft.lay((cell for cell in cells if cell not in main), self.ground)
                    draft.roads += cells
                    break
            way = opposite(way)


class Stream(MapStep, frozen=True, tag="stream"):
    """From north to south, under a straight stretch of the road. It can be waded."""

    def apply(self, draft: MapDraft) -> None:
        chance, roads = draft.chance, set(draft.roads)
        bridges = [
            span
            for column, row in draft.roads
            if FLANK + 1 < column < draft.whole.right - FLANK - 2
            if roads.issuperset((span := Plot(column, row, column + 1, row + 1)).cells())
            if roads.isdisjoint(span.beyond(NORTH).cells() + span.beyond(SOUTH).cells())
            if roads.issuperset(span.beyond(WEST).cells() + span.beyond(EAST).cells())
        ]
        for bridge in chance.shuffled(bridges * 4):
            line: list[Cell] = []
            for way in (NORTH, SOUTH):
                mouth = bridge.beyond(way).cells()[0]
                line += mouth, *_course(draft, mouth, way, (1, 3), joined=False)
            water = draft.on_map(step(cell, EAST, n) for cell in line for n in (0, 1))
            if draft.taken.isdisjoint(water):
                draft.lay(water, "shallow_water")
                draft.lay(bridge.cells(), "bridge")
                draft.keep_clear(bridge.grown(1).cells())
                far = [cell for cell in water if abs(cell[1] - bridge.top) > 5]
                if far and chance.happens(0.6):
                    _pool(draft, chance.pick(far), 2.2)
                return


class Pond(MapStep, frozen=True, tag="pond"):
    def apply(self, draft: MapDraft) -> None:
        inland = draft.whole.grown(-2).pushed(WEST, -FLANK).pushed(EAST, -FLANK)
        for cell in draft.chance.shuffled(draft.free(inland.cells())):
            if draft.is_free(Plot.about(cell, 7, 5)):
                _pool(draft, cell, draft.chance.between(20, 26) / 10)
                return


def _pool(draft: MapDraft, centre: Cell, radius: float) -> None:
    """Deep where it is far from the shore, and with reeds about it."""
    grid, things = draft.grid, draft.things
    draft.lay(water := draft.free(draft.blob(centre, radius, 1.25)), "shallow_water")
    around = {cell: grid.neighbours(cell) for cell in (centre, *water)}
    deep = [c for c in around if all(things[each] == "shallow_water" for each in around[c])]
    for column, row in deep:  # In blocks, which leaves no thin arms or specks.
        if set(deep).issuperset(block := Plot(column, row, column + 1, row + 1).cells()):
            draft.lay(block, "deep_water")
    for cell in draft.free(step(cell, way) for cell in water for way in WAYS):
        draft.taken.add(cell)
        if draft.chance.happens(0.2):
            draft.stand(cell, "brush")


def _course(
    draft: MapDraft, start: Cell, way: Vector, straight: Between, joined: bool = True
) -> list[Cell]:
    """To the edge of the map, in straight runs with a slant between each and the next.

    On squares a slant is `joined` by a cell beside each of its steps.
    """
    grid, chance, inland = draft.grid, draft.chance, draft.whole.grown(-3).pushed(way, 9)
    cell, cells = start, []
    lean = chance.pick([each for each in WAYS if each not in (way, opposite(way))])
    while cell in grid:
        lean = opposite(lean) if chance.happens(0.3) else lean
        lean = lean if step(cell, lean, 3) in inland else opposite(lean)
        for _ in range(chance.between(1, 3) + (grid.kind == "hex")):
            if grid.kind == "square":
                cells += [step(cell, way)] * (joined and not way[0])
                cell = step(step(cell, way), lean)
            else:
                down, right = (way[1] or lean[1]) > 0, (way[0] or lean[0]) > 0
                cell = grid.shifted(cell, DIRECTIONS["hex"][((4, 5), (2, 1))[down][right]])
            cells.append(cell)
        for _ in range(chance.between(*straight)):
            cells.append(cell := step(cell, way))
    return cells
