"""Takes down shapes, each moved and turned with the part of the body that it belongs to."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.ui.kit.theme import Colour, mix
from game.ui.people.drawings import CIRCLE, strokes_of
from game.ui.people.painting import SHADE, SUN, PlacedShape

Palette = Mapping[str, Colour]

_TONE = 0.2  # What a + or a - after a colour's name does to it.
_HAIRLINE = 0.026


def turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


@dataclass(slots=True)
class Pen:
    """Points are complex numbers. Pens that are made from one another share their `marks`."""

    palette: Palette
    origin: complex = 0j
    across: complex = 1 + 0j
    down: complex = 1j
    edge: float = _HAIRLINE
    marks: list[PlacedShape] = field(default_factory=list)

    def at(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down

    def placed(self, at: complex, degrees: float = 0, long: float = 1, wide: float = 0) -> "Pen":
        """Moved, turned and scaled. It is as `wide` as it is `long`, unless told otherwise."""
        turn = turned(degrees)
        across, down = (self.at(way) - self.origin for way in (turn, turn * 1j))
        across, down = across * long, down * (wide or long)
        return Pen(self.palette, self.at(at), across, down, self.edge, self.marks)

    def raised(self, height: float) -> "Pen":
        """What is higher is drawn a little further up the screen, whichever way it faces."""
        origin = self.origin - height * 1j
        return Pen(self.palette, origin, self.across, self.down, self.edge, self.marks)

    def bold(self) -> "Pen":
        """With a heavier edge, for what must stand out from all that is under it."""
        return Pen(self.palette, self.origin, self.across, self.down, self.edge * 1.6, self.marks)

    def draw(self, drawing: str, front: bool = False) -> None:
        for colour, points, solid, width in strokes_of(drawing, front):
            self.line(colour, points, width, solid)

    def ball(self, colour: str, centre: complex, radius: float, solid: bool = True) -> None:
        self.placed(centre, 0, radius).shape(colour, CIRCLE, solid)

    def shape(self, colour: str, points: Sequence[complex], solid: bool = True) -> None:
        self.line(colour, points, 0, solid)

    def line(
        self, colour: str, points: Sequence[complex], width: float, solid: bool = True
    ) -> None:
        axes, width = (self.origin, self.across, self.down), width * abs(self.down)
        self.marks.append(PlacedShape(self._paint(colour), points, axes, self.edge * solid, width))

    def _paint(self, name: str) -> Colour:
        plain = name.rstrip("+-")
        colour, steps = self.palette[plain], len(name) - len(plain)
        return mix(colour, SUN if "+" in name else SHADE, _TONE * steps) if steps else colour
