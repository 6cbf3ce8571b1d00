"""Streets and blocks round a market square."""

from game.board.grid import Vector
from game.generation.buildings import build, building_kinds
from game.generation.chance import Between
from game.generation.draft import FLANK, MapDraft, Unsound
from game.generation.lots import furnish, lot_kinds
from game.generation.plots import EAST, NORTH, SOUTH, WAYS, WEST, Plot, divided, opposite, pinwheel
from game.generation.steps.base import MapStep

_STREET = 2  # Beyond the strip of paving that goes all round the square.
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
    alleys: str = "road"
    block: Between = (6, 12)
    open_share: float = 0.2
    roofed_share: float = 0.2

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        draft.lay(whole.cells(), "paving")
        hub = self._centre(draft)
        blocks = []
        for way, quarter in pinwheel(whole, hub.grown(1), chance.happens(0.5)).items():
            for side in (each for each in WAYS if quarter.beyond(each).centre in whole):
                quarter = quarter.pushed(side, -_STREET if side == opposite(way) else -1)
            draft.lay(quarter.inner.pushed(way, 1).cells(), self.alleys)
            blocks += divided(quarter, chance, *self.block, gaps=(1, 2))
        blocks = [each for each in blocks if min(each.width, each.height) > 2]
        for way in (WEST, EAST):
            self._yard(draft, blocks, way)
        blocks.sort(key=lambda plot: plot.width * plot.height * (1 + chance.fraction()))
        roofed, bare = (
            chance.rounded(len(blocks) * n) for n in (self.roofed_share, self.open_share)
        )
        for number, block in enumerate(blocks):  # Houses get the larger ones.
            if number < bare or min(block.width, block.height) < _SMALLEST_HOUSE:
                furnish(draft, block, lot_kinds()[chance.pick(self.lots)])
            elif number < bare + roofed:
                self._flat_roof(draft, block)
            else:
                self._house(draft, block)

    def _house(self, draft: MapDraft, block: Plot) -> None:
        (x, y), (to_x, to_y) = block.centre, draft.whole.centre
        front = max(WAYS, key=lambda way: way[0] * (to_x - x) + way[1] * (to_y - y))
        build(draft, building_kinds()[draft.chance.pick(self.buildings)], block, front)

    def _yard(self, draft: MapDraft, blocks: list[Plot], way: Vector) -> None:
        """Takes a block at this end to deploy in, behind a house if there is room for one."""

        def unfitness(plot: Plot) -> int:
            narrow, shallow = plot.width < FLANK + _SMALLEST_HOUSE, plot.height < FLANK
            return 8 * narrow + 20 * shallow + abs(plot.centre[1] - draft.whole.centre[1])

        if not (ends := [each for each in blocks if each.beyond(way).centre not in draft.whole]):
            raise Unsound("it has no block at one end")
        blocks.remove(block := min(ends, key=unfitness))
        roomy = block.width >= FLANK - 1 + _SMALLEST_HOUSE
        yard = block.side(way, FLANK - 1) if roomy else block
        if roomy:
            self._house(draft, block.pushed(way, 1 - FLANK))
        draft.starts.append(yard)
        furnish(draft, yard, lot_kinds()[draft.chance.pick(self.yards)])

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
        square = lot_kinds()[chance.pick(self.squares)]
        furnish(draft, hub.side(front, forecourt).pushed(front, 1), square)
        draft.landmark = hall.as_landmark(plot, hub, front)
        return hub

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
