"""Where each figure stands on the screen, under rules that give nobody a position.

They make a ring, clockwise by initiative. Whoever is not in the thick of it stands outside.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.board.grid import Cell
from game.protocol.decision import FigureId
from game.protocol.view import CirclePlace, FigureView
from game.ui.kit import shapes
from game.ui.kit.theme import Point

PLATE = (150, 40)  # The room for a name and a note.
_NOWHERE = CirclePlace()
_LARGEST_PITCH, _LEAST_NAMED = 104, 44
_STEP_OUT = 0.85, 0.55  # In pitches. Less up and down, since the board is wide and low.
_FLATTEST = 2.1


def place_of(figure: FigureView) -> CirclePlace:
    return figure.look.circle or _NOWHERE


@dataclass
class RingSeat:
    figure: FigureView
    bearing: float  # From the middle, as if the ring were round.
    home: Point  # On the ring.
    at: Point
    angle: float = 0
    plate: FRect | None = None  # A crowd has no room for names.


class Ring:
    def __init__(self, room: FRect, figures: Sequence[FigureView]) -> None:
        ordered = sorted(figures, key=lambda each: (-place_of(each).initiative, each.id))
        count, self.middle = max(1, len(ordered)), room.center
        self.pitch = min(_LARGEST_PITCH, room.h / 4.4, room.w / 11, min(room.size) * 2.4 / count)
        named = self.pitch >= _LEAST_NAMED and room.w > 4 * PLATE[0]
        down = max(1.0, room.h / 2 - self.pitch * 0.75)
        across = max(1.0, room.w / 2 - self.pitch * (0.6 + _STEP_OUT[0]) - PLATE[0] * named)
        self.radii = min(across, down * _FLATTEST), min(down, across * 1.1)
        # Half a step past the top, so that two figures face each other from left and right.
        first = -90 + (180 / count if count > 2 else -90)
        self.seats = [
            self._seat(figure, first + 360 * number / count, named)
            for number, figure in enumerate(ordered)
        ]
        self._by_id = {seat.figure.id: seat for seat in self.seats}
        layered = sorted(self.seats, key=lambda s: (s.figure.state != "gone", s.figure.layer))
        self._by_cell = {seat.figure.pose.cell: seat for seat in layered}
        for seat in self.seats:
            self._turn(seat)

    def on_ring(self, bearing: float) -> Point:
        x, y = shapes.towards((0, 0), bearing, 1)
        return self.middle[0] + x * self.radii[0], self.middle[1] + y * self.radii[1]

    def seat_of(self, figure: FigureId | None) -> RingSeat | None:
        return None if figure is None else self._by_id.get(figure)

    def alias(self, cell: Cell, figure: FigureId) -> None:
        """In a recording from the first release figures walk about, but they keep their seats."""
        if seat := self.seat_of(figure):
            self._by_cell.setdefault(cell, seat)

    def centre(self, cell: Cell) -> Point:
        return seat.at if (seat := self._by_cell.get(cell)) else self.middle

    def angle(self, cell: Cell) -> float:
        return seat.angle if (seat := self._by_cell.get(cell)) else 0

    def cell_at(self, point: Point) -> Cell | None:
        """That of the figure or the name under it. The floor is nothing."""
        for seat in self.seats:
            named = seat.plate is not None and seat.plate.collidepoint(point)
            if seat.figure.state != "gone" and (
                named or math.dist(point, seat.at) < self.pitch / 2
            ):
                return seat.figure.pose.cell
        return None

    def beside(self, cell: Cell, step: int) -> Cell:
        """That of the next figure round the ring."""
        cells = [seat.figure.pose.cell for seat in self.seats if seat.figure.state != "gone"]
        return cells[(cells.index(cell) + step) % len(cells)] if cell in cells else cell

    def _seat(self, figure: FigureView, bearing: float, named: bool) -> RingSeat:
        home = at = self.on_ring(bearing)
        way = 1 if home[0] >= self.middle[0] - 1 else -1
        if place_of(figure).stands != "in" or figure.state == "gone":
            x, y = shapes.towards((0, 0), bearing, self.pitch)
            at = home[0] + x * _STEP_OUT[0], home[1] + y * _STEP_OUT[1]
        plate = FRect((0, 0), PLATE)
        plate.center = at[0] + way * (self.pitch * 0.58 + plate.w / 2), at[1]
        return RingSeat(figure, bearing, home, at, plate=plate if named else None)

    def _turn(self, seat: RingSeat) -> None:
        place = place_of(seat.figure)
        quarry = (s for s in self.seats if seat.figure.id in place_of(s.figure).chased_by)
        other = self.seat_of(place.faces) or next(quarry, None)
        if place.stands == "running":
            seat.angle = shapes.heading(seat.home, seat.at)
        else:
            seat.angle = shapes.heading(seat.at, other.at if other else self.middle)
