"""What stands in the middle of a country map."""

from game.board.grid import Cell, Vector
from game.content.tiled.stock.map_plan import BASE
from game.generation.buildings import build, building_kinds
from game.generation.chance import nearest_cell, position
from game.generation.draft import Landmark, MapDraft
from game.generation.lots import fence, furnish, lot_kinds
from game.generation.plots import EAST, NORTH, SOUTH, WEST, Plot, step
from game.generation.steps.base import MapStep

_WIDEST = 0.5  # The share of the map's width that a yard may take.
_NARROWEST_GARDEN, _WIDEST_GARDEN = 2, 4
# Where the things of a ring stand, in cell widths from its middle.
_RING = (
    (3.4, 0),
    (2.4, 2.3),
    (0, 3.2),
    (-2.4, 2.3),
    (-3.4, 0),
    (-2.4, -2.3),
    (0, -3.2),
    (2.4, -2.3),
)


class Homestead(MapStep, frozen=True, tag="homestead"):
    """A building in its yard, with a court in front and perhaps a garden to one side."""

    buildings: tuple[str, ...]
    fences: tuple[str, ...] = ("",)
    court: str = "lawn"
    gardens: tuple[str, ...] = ()
    path: str = "road"

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        kind, front = building_kinds()[chance.pick(self.buildings)], chance.pick((NORTH, SOUTH))
        width, depth = kind.size(chance)
        size = min(width, whole.width // 4 + 2), min(depth, whole.height // 4 + 3)
        plot = Plot.about(_middle(draft, front), *size)
        thing, hand = chance.pick(self.fences), chance.pick((WEST, EAST))
        yard = plot.grown(2 if thing else 1).pushed(front, 1)
        spare = min(int(whole.width * _WIDEST) - yard.width, _WIDEST_GARDEN)
        gardened = self.gardens and spare >= _NARROWEST_GARDEN and chance.happens(0.6)
        yard = yard.pushed(hand, spare if gardened else 0)
        within = yard.inner if thing else yard

        house = build(draft, kind, plot, front, chief_doors=2)
        draft.roads += (gate := yard.beyond(front).cells())  # The road will pass here.
        draft.path_to_road(house.doorsteps[0], self.path)
        del draft.roads[-len(gate) :]
        fence(draft, yard, thing)
        furnish(draft, plot.beyond(front, 2), lot_kinds()[self.court])
        garden = plot.grown(1).pushed(front, 1).beyond(hand, _WIDEST_GARDEN).within(within)
        if gardened:
            furnish(draft, garden, lot_kinds()[chance.pick(self.gardens)])
        draft.taken.update(yard.cells())
        draft.landmark = house.as_landmark(plot, yard, front)


class Clearing(MapStep, frozen=True, tag="clearing"):
    """A ring of things about one in the middle: a camp, or standing stones."""

    title: str
    noun: str
    heart: str
    centre: str
    ring: tuple[str, ...]
    ground: str = BASE

    def apply(self, draft: MapDraft) -> None:
        chance, front = draft.chance, draft.chance.pick((NORTH, SOUTH))
        middle = _middle(draft, front)
        grounds = Plot.about(middle, 11, 9)
        draft.taken.update(draft.blob(middle, 5.5, 1.1))
        draft.lay(draft.blob(middle, 2.3), self.ground)
        track = [step(middle, front, n) for n in range(1, grounds.height // 2 + 1)]
        draft.lay(track[1:], "road")
        draft.keep_clear(track)
        draft.stand(middle, self.centre)
        (x, y), first = position(draft.grid, middle), chance.between(0, len(self.ring))
        for number, (across, down) in enumerate(_RING, first):
            cell = nearest_cell(draft.grid, (x + across, y + down))
            draft.stand(cell, self.ring[number % len(self.ring)])
        draft.footings.append(grounds.grown(-3))
        plots = Plot.about(middle, 3, 3), grounds.grown(-2), grounds
        draft.landmark = Landmark(self.title, self.noun, self.heart, *plots, front)


def _middle(draft: MapDraft, front: Vector) -> Cell:
    """A little back from the centre, to leave room for the road and what lies across it."""
    (column, row), sway = draft.whole.centre, draft.whole.width // 14
    back = draft.chance.between(draft.whole.height // 10, draft.whole.height // 6)
    return step((column + draft.chance.between(-sway, sway), row), front, -back)
