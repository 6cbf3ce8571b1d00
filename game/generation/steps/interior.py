"""One great building that fills the map."""

from game.generation.buildings import Building, building_kinds, room_lots
from game.generation.draft import Landmark, MapDraft
from game.generation.lots import lot_kinds
from game.generation.plots import EAST, WEST, Plot, divided, opposite, pinwheel
from game.generation.steps.base import MapStep

_CORRIDOR = 4  # With its walls.
_SMALLEST_ROOM = 5


class Wings(MapStep, frozen=True, tag="wings"):
    """Four corridors wheel about a hall, and each serves a wing of rooms."""

    buildings: tuple[str, ...]
    corridor: str
    lobby: str  # At each end, to deploy in.

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        kind = building_kinds()[chance.pick(self.buildings)]
        width, depth = kind.size(chance)
        centre = whole.centre[0] + chance.between(-2, 1), whole.centre[1] + chance.between(-1, 1)
        hall = Plot.about(
            centre, min(width, whole.width // 3 + 1), min(depth, whole.height // 3 + 1)
        )
        corridors, rooms = [], []
        for way, wing in pinwheel(whole, hall, chance.happens(0.5)).items():
            inward = opposite(way)
            if (wing.width if way[0] else wing.height) >= _CORRIDOR + _SMALLEST_ROOM - 2:
                corridors.append(wing.side(inward, _CORRIDOR))
                wing = wing.pushed(inward, 1 - _CORRIDOR)
            rooms += divided(wing, chance, _SMALLEST_ROOM, kind.longest_room)
        rooms.sort(key=lambda room: -room.width * room.height)
        chief, *lots = room_lots(chance, kind.rooms, len(rooms) + 1)
        for way in (WEST, EAST):
            ends = (n for n, room in enumerate(rooms) if room.beyond(way).centre not in whole)
            lots[next(ends)] = lot_kinds()[self.lobby]
        passages = [lot_kinds()[self.corridor]] * len(corridors)
        house = Building(draft, kind, [hall, *corridors, *rooms], [chief, *passages, *lots])
        house.join_rooms(range(1, len(corridors) + 1), chief_doors=3)
        house.glaze()
        house.furnish()
        goal = Plot.about(hall.centre, 5, 3)
        draft.landmark = Landmark(kind.title, kind.noun, chief.noun, goal, hall.inner, hall)
