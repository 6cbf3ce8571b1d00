"""Raises a building: its rooms, the doors between them, and its windows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from game.board.grid import Cell, Vector
from game.content.tiled.stock.map_plan import BASE
from game.data import read_asset
from game.generation.chance import Between, Chance
from game.generation.draft import Landmark, MapDraft
from game.generation.lots import LotKind, furnish, lot_kinds
from game.generation.plots import EAST, SOUTH, WAYS, Plot, divided, opposite, step

_OUTSIDE = -1
_SMALLEST_ROOM = 4  # With its walls.
_WINDOWS_APART = 3
_LARGEST_GOAL = 6, 5

_Stretch = tuple[int, int, Vector]  # Of wall: its room, what is beyond, and the way to that.


class BuildingKind(Struct, frozen=True, forbid_unknown_fields=True):
    width: Between
    depth: Between
    rooms: tuple[str, ...]  # Lots. The largest room is of the first.
    title: str = "{} House"
    noun: str = "house"
    longest_room: int = 7
    wall: str = "wall"
    door: str = "door"  # Or "", for a gap.
    floor: str = "floor"
    doors: Between = (1, 2)  # To the outside.
    windows: float = 0.8  # The share of the places for one that have one.
    loops: float = 0.3  # The chance of a door that is not needed.
    notch: float = 0.4  # The chance that it lacks a corner room.

    def size(self, chance: Chance) -> tuple[int, int]:
        return chance.between(*self.width), chance.between(*self.depth)


@cache
def building_kinds() -> dict[str, BuildingKind]:
    return read_asset("generation/buildings.toml", dict[str, BuildingKind])


class Building:
    """Its walls go up at once. Each room's plot includes them, and the first is the chief room."""

    def __init__(
        self, draft: MapDraft, kind: BuildingKind, rooms: Sequence[Plot], lots: Sequence[LotKind]
    ) -> None:
        self._draft, self._kind, self.rooms, self.lots = draft, kind, rooms, lots
        self._owners = {cell: n for n, room in enumerate(rooms) for cell in room.inner.cells()}
        self._walls = dict.fromkeys(cell for room in rooms for cell in room.rim())
        self._openings: set[Cell] = set()
        self._entrances = [0] * len(rooms)
        self.doorsteps: list[Cell] = []  # The front door's is first.
        ground = {cell: draft.things[cell] for cell in self._walls if draft.things[cell] != BASE}
        draft.lay(self._walls, kind.wall)
        draft.beneath |= ground
        for room, lot in zip(rooms, lots, strict=True):
            draft.lay(room.inner.cells(), lot.ground or kind.floor)
        self._stretches = self._find_stretches()

    def join_rooms(self, passages: Sequence[int] = (), doors: Mapping[int, int] = {}) -> None:
        """Every room can be reached, by way of the `passages` if it is beside one.

        `doors` is how many some rooms should have.
        """
        chance, groups = self._draft.chance, list(range(len(self.rooms)))

        def rank(key: _Stretch) -> tuple[bool, int]:
            return len(self._stretches[key]) < 3, -sum(room in passages for room in key[:2])

        inner = chance.shuffled(key for key in self._stretches if _OUTSIDE not in key[:2])
        for key in sorted(inner, key=rank):
            one, other, _ = key
            needy = any(self._entrances[room] < doors.get(room, 0) for room in (one, other))
            needed = needy or groups[one] != groups[other]
            if one in passages and other in passages:
                self._knock_through(key)
            elif not ((needed or chance.happens(self._kind.loops)) and self._door(key, needed)):
                continue
            groups = [groups[one] if each == groups[other] else each for each in groups]

    def open_to(self, ways: Sequence[Vector], chief_doors: int = 0) -> None:
        """Outer doors on the first of these sides that have room for one."""
        wanted = self._draft.chance.between(*self._kind.doors)
        for way in ways:
            needy = self._entrances[0] < chief_doors
            keys = (key for key in self._stretches if key[1:] == (_OUTSIDE, way))
            ranked = sorted(self._draft.chance.shuffled(keys), key=lambda key: needy and key[0] > 0)
            if needy or len(self.doorsteps) < wanted:
                door = next(filter(None, map(self._door, ranked)), None)
                self.doorsteps += [step(door, way)] if door else []

    def glaze(self) -> None:
        """Windows look out of doors, or on to a court."""
        for (one, other, _), cells in self._stretches.items():
            aired = other == _OUTSIDE or BASE in (self.lots[one].ground, self.lots[other].ground)
            spare = (len(cells) - 1) % _WINDOWS_APART
            for cell in cells[(spare + 1) // 2 :: _WINDOWS_APART] * aired:
                if self._has_room(cell) and self._draft.chance.happens(self._kind.windows):
                    self._draft.things[cell] = "window"
                    self._openings.add(cell)

    def furnish(self) -> None:
        for room, lot in zip(self.rooms, self.lots, strict=True):
            furnish(self._draft, room.inner, lot)

    def as_landmark(self, plot: Plot, grounds: Plot, front: Vector) -> Landmark:
        """Its defenders stand within `plot`, and the goal is the middle of its chief room."""
        room, names = self.rooms[0].inner, (self._kind.title, self._kind.noun, self.lots[0].noun)
        goal = Plot.about(room.centre, *_LARGEST_GOAL).within(room)
        return Landmark(*names, goal, plot.inner, grounds, front)

    def _find_stretches(self) -> Mapping[_Stretch, list[Cell]]:
        """The cells that could be an opening."""
        found = defaultdict(list)
        for cell in self._walls:
            for way in WAYS:
                room, there = self._owners.get(step(cell, opposite(way))), step(cell, way)
                if room is None or there in self._walls or there not in self._draft.grid:
                    continue
                if (beyond := self._owners.get(there, _OUTSIDE)) == _OUTSIDE or way in (
                    EAST,
                    SOUTH,
                ):
                    found[room, beyond, way].append(cell)
        return {key: sorted(cells) for key, cells in found.items()}

    def _has_room(self, cell: Cell) -> bool:
        return self._openings.isdisjoint(Plot.about(cell, 3, 3).cells())

    def _door(self, key: _Stretch, needed: bool = True) -> Cell | None:
        """Only one that is needed goes next to a corner."""
        draft, cells = self._draft, self._stretches[key]
        middle = [cell for cell in cells[1:-1] if self._has_room(cell)]
        if not (places := middle or [cell for cell in cells * needed if self._has_room(cell)]):
            return None
        door = draft.chance.pick(places)
        draft.lay([door], self._kind.door or self._kind.floor)
        draft.keep_clear(step(door, key[2], n) for n in (-1, 0, 1))
        self._openings.add(door)
        for room in {*key[:2]} - {_OUTSIDE}:
            self._entrances[room] += 1
        return door

    def _knock_through(self, key: _Stretch) -> None:
        cells = self._stretches[key]
        self._draft.lay(cells, self.lots[key[0]].ground or self._kind.floor)
        self._draft.keep_clear(step(cell, key[2], n) for cell in cells for n in (-1, 0, 1))
        self._openings.update(cells)


def build(
    draft: MapDraft, kind: BuildingKind, plot: Plot, front: Vector, chief_doors: int = 0
) -> Building:
    """`chief_doors` is how many ways there must be into its largest room."""
    chance = draft.chance
    rooms = divided(plot, chance, _SMALLEST_ROOM, kind.longest_room)
    rooms.sort(key=lambda room: -room.width * room.height)
    corners = [room for room in rooms[1:] if len({*room.corners()} & {*plot.corners()}) == 1]
    if len(rooms) > 2 and corners and chance.happens(kind.notch):
        rooms.remove(chance.pick(corners))
    building = Building(draft, kind, rooms, room_lots(chance, kind.rooms, len(rooms)))
    building.join_rooms(doors={0: chief_doors})
    others = chance.shuffled(way for way in WAYS if way != front)
    building.open_to([front, *others], chief_doors)
    building.glaze()
    building.furnish()
    draft.footings.append(plot)
    draft.taken.update(plot.grown(1).cells())
    return building


def room_lots(chance: Chance, names: Sequence[str], count: int) -> list[LotKind]:
    """The first, and then the rest in any order, over and over."""
    rest = [each for _ in range(count) for each in chance.shuffled(names[1:] or names)]
    return [lot_kinds()[name] for name in (names[0], *rest)[:count]]
