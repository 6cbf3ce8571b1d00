"""What stands in the middle of a country map."""

from game.board.grid import Cell, Vector
from game.content.tiled.stock.map_plan import BASE
from game.generation.buildings import build, building_kinds
from game.generation.draft import Landmark, MapDraft
from game.generation.lots import fence, furnish, lot_kinds
from game.generation.plots import EAST, NORTH, SOUTH, WEST, Plot, opposite, step
from game.generation.steps.base import MapStep

_WIDEST = 0.48  # The share of the map's width that a yard may take.
_NARROWEST_GARDEN = 3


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
        size = min(width, whole.width // 3), min(depth, whole.height // 3 + 1)
        plot = Plot.about(_middle(draft, front), *size)
        hand, yard = chance.pick((WEST, EAST)), plot.grown(2).pushed(front, whole.height // 14)
        spare = min(int(whole.width * _WIDEST) - yard.width, 5) * bool(self.gardens)
        yard = yard.pushed(hand, spare + 1 if spare >= _NARROWEST_GARDEN - 1 else 0)

        house = build(draft, kind, plot, front, chief_doors=2)
        draft.roads += (gate := yard.beyond(front).cells())  # The road will pass here.
        draft.path_to_road(house.doorsteps[0], self.path)
        del draft.roads[-len(gate) :]
        fence(draft, yard, chance.pick(self.fences))
        court = plot.grown(1).beyond(front, whole.height).within(yard.inner)
        furnish(draft, court.pushed(opposite(front), 1), lot_kinds()[self.court])
        garden = plot.grown(1).pushed(front, 9).beyond(hand, whole.width).within(yard.inner)
        if garden.width >= _NARROWEST_GARDEN:
            furnish(draft, garden, lot_kinds()[chance.pick(self.gardens)])
        draft.taken.update(yard.cells())
        names = kind.title, kind.noun, house.lots[0].noun
        draft.landmark = Landmark(*names, house.rooms[0].inner, plot.grown(1), yard, front)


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
        grounds = Plot.about(middle, 11, 11)
        draft.taken.update(draft.blob(middle, 5.5, 1.1))
        draft.lay(draft.blob(middle, 2.3), self.ground)
        track = [step(middle, front, n) for n in range(1, grounds.height // 2 + 1)]
        draft.lay(track[1:], "road")
        draft.keep_clear(track)
        draft.stand(middle, self.centre)
        placed: list[Cell] = []
        for cell in chance.shuffled(grounds.cells()):
            apart = all(draft.distance(cell, other) >= 2 for other in placed)
            if apart and 2.9 <= draft.distance(cell, middle) <= 3.7:
                draft.stand(cell, self.ring[len(placed) % len(self.ring)])
                placed.append(cell)
        draft.footings.append(grounds.grown(-3))
        plots = Plot.about(middle, 3, 3), grounds.grown(-1), grounds
        draft.landmark = Landmark(self.title, self.noun, self.heart, *plots, front)


def _middle(draft: MapDraft, front: Vector) -> Cell:
    """A little back from the centre, to leave room for the road and what lies across it."""
    (column, row), sway = draft.whole.centre, draft.whole.width // 20
    back = draft.chance.between(1, draft.whole.height // 9)
    return step((column + draft.chance.between(-sway, sway), row), front, -back)
