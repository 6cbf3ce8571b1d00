"""One great building that fills the map."""

from game.generation.buildings import Building, building_kinds, room_lots
from game.generation.draft import MapDraft
from game.generation.lots import lot_kinds
from game.generation.plots import EAST, SOUTH, WAYS, WEST, Plot, divided, opposite, pinwheel
from game.generation.steps.base import MapStep

_CORRIDOR = 4  # With its walls.
_SMALLEST_ROOM = 5


class Wings(MapStep, frozen=True, tag="wings"):
    """Four wings of rooms wheel about a hall, and most are served by a corridor."""

    buildings: tuple[str, ...]
    corridor: str
    lobby: str  # At each end, to deploy in.

    def apply(self, draft: MapDraft) -> None:
        chance, whole = draft.chance, draft.whole
        kind = building_kinds()[chance.pick(self.buildings)]
        width, depth = kind.size(chance)
        (column, row), sway = whole.centre, whole.height // 10
        centre = column + chance.between(-2, 1), row + chance.between(-sway, sway)
        size = min(width, whole.width // 3 + 1), min(depth, whole.height // 3 + 1)
        hall, corridors, rooms = Plot.about(centre, *size), [], []
        served = chance.shuffled(WAYS)[: chance.between(3, 4)]
        for way, wing in pinwheel(whole, hall, chance.happens(0.5)).items():
            inward, reach = opposite(way), wing.width if way[0] else wing.height
            if way in served and reach >= _CORRIDOR + _SMALLEST_ROOM - 1:
                corridors.append(wing.side(inward, _CORRIDOR))
                wing = wing.pushed(inward, 1 - _CORRIDOR)
            rooms += divided(wing, chance, _SMALLEST_ROOM, kind.longest_room)
        rooms.sort(key=lambda room: -min(room.width, room.height))
        chief, *lots = room_lots(chance, kind.rooms, len(rooms) + 1)
        doors, first = {0: 4}, len(corridors) + 1
        for way in (WEST, EAST):
            lobby = next(n for n, room in enumerate(rooms) if room.beyond(way).centre not in whole)
            lots[lobby], doors[first + lobby] = lot_kinds()[self.lobby], 3
        passages = [lot_kinds()[self.corridor]] * len(corridors)
        house = Building(draft, kind, [hall, *corridors, *rooms], [chief, *passages, *lots])
        house.join_rooms(range(1, first), doors)
        for way, lobby in zip((WEST, EAST), list(doors)[1:], strict=False):
            draft.lay([door := house.rooms[lobby].side(way).centre], "door")
            draft.keep_clear(Plot.about(door, 3, 3).cells())
            draft.starts.append(house.rooms[lobby].inner)
        house.glaze()
        house.furnish()
        draft.landmark = house.as_landmark(hall, hall, SOUTH)
