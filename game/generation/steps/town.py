"""Streets and blocks round a market square."""

from game.board.grid import Vector
from game.generation.buildings import build, building_kinds
from game.generation.chance import Between
from game.generation.draft import Landmark, MapDraft
from game.generation.lots import enclose, furnish, lot_kinds
from game.generation.plots import EAST, NORTH, SOUTH, WAYS, WEST, Plot, divided, opposite, pinwheel
from game.generation.steps.base import MapStep

_STREET = 3
_ROOF_LEVEL = 3
_SMALLEST_HOUSE = 4


class Streets(MapStep, frozen=True, tag="streets"):
    """Four streets leave the square, none in line with another. Alleys divide what is between."""

    halls: tuple[str, ...]
    squares: tuple[str, ...]
    buildings: tuple[str, ...]
    lots: tuple[str, ...]
    yards: tuple[str, ...]  # At each end, to deploy in.
    roof: str  # The lot on a flat roof.
    block: Between = (5, 11)
    open_share: float = 0.2
    roofed_share: float = 0.2

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        draft.lay(whole.cells(), "paving")
        hub = self._centre(draft)
        blocks = []
        for way, quarter in pinwheel(whole, hub, chance.happens(0.5)).items():
            quarter = quarter.pushed(opposite(way), -_STREET)
            for side in WAYS:  # Its side along the next quarter's street stands back from it.
                if quarter.beyond(side).centre in whole and side != opposite(way):
                    quarter = quarter.pushed(side, -1)
            blocks += divided(quarter, chance, *self.block, gaps=(1, 2, 2))
        blocks = [each for each in chance.shuffled(blocks) if min(each.width, each.height) > 2]
        for way in (WEST, EAST):
            ends = [each for each in blocks if each.beyond(way).centre not in whole]
            if ends:
                yard = min(ends, key=lambda plot: self._unfitness(plot, whole))
                blocks.remove(yard)
                furnish(draft, yard, lot_kinds()[chance.pick(self.yards)])
        for number, block in enumerate(blocks):
            place = (number + 0.5) / len(blocks)
            if place < self.roofed_share:
                self._flat_roof(draft, block)
            elif place > 1 - self.open_share or min(block.width, block.height) < _SMALLEST_HOUSE:
                furnish(draft, block, lot_kinds()[chance.pick(self.lots)])
            else:
                kind = building_kinds()[chance.pick(self.buildings)]
                build(draft, kind, block, _towards(block, hub))

    def _centre(self, draft: MapDraft) -> Plot:
        """Lays the hall and the square before it, and gives their plot."""
        chance, whole = draft.chance, draft.whole
        kind, front = building_kinds()[chance.pick(self.halls)], chance.pick((NORTH, SOUTH))
        width, depth = kind.size(chance)
        depth, forecourt = min(depth, whole.height // 4 + 1), whole.height // 7
        centre = whole.centre[0] + chance.between(-1, 1), whole.centre[1] + chance.between(-1, 1)
        hub = Plot.about(centre, min(width, whole.width // 3), depth + forecourt)
        plot = hub.side(opposite(front), depth)
        hall = build(draft, kind, plot, front, chief_doors=2)
        enclose(
            draft,
            hub.side(front, forecourt).grown(1).pushed(front, 1),
            lot_kinds()[chance.pick(self.squares)],
        )
        names = kind.title, kind.noun, hall.lots[0].noun
        draft.landmark = Landmark(*names, hall.rooms[0].inner, plot.inner, hub, front)
        return hub

    @staticmethod
    def _unfitness(plot: Plot, whole: Plot) -> int:
        return 20 * (min(plot.width, plot.height) < 5) + abs(plot.centre[1] - whole.centre[1])

    def _flat_roof(self, draft: MapDraft, block: Plot) -> None:
        draft.lay(block.cells(), "flat_roof")
        draft.levels |= dict.fromkeys(block.cells(), _ROOF_LEVEL)
        sides = [
            way for way in draft.chance.shuffled(WAYS) if block.beyond(way).centre in draft.grid
        ]
        for way in sides[:3]:
            foot = draft.chance.pick(block.beyond(way).cells()[1:-1])
            draft.stand(foot, "ladder")
            draft.keep_clear(Plot.about(foot, 3, 3).cells())
        furnish(draft, block, lot_kinds()[self.roof])


def _towards(plot: Plot, other: Plot) -> Vector:
    (x, y), (to_x, to_y) = plot.centre, other.centre
    return max(WAYS, key=lambda way: way[0] * (to_x - x) + way[1] * (to_y - y))
