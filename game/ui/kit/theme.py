"""Colours and type. Strong colour belongs to the figures, and green is never a signal."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]

INK: Colour = (0x11, 0x16, 0x1C)
PANEL: Colour = (0x1B, 0x22, 0x2B)
RAISED: Colour = (0x27, 0x31, 0x3D)
RULE: Colour = (0x3A, 0x47, 0x56)
TEXT: Colour = (0xE9, 0xE6, 0xDD)
MUTED: Colour = (0x9A, 0xA5, 0xB1)
FAINT: Colour = (0x6C, 0x78, 0x86)
BRIGHT: Colour = (0xF4, 0xF1, 0xE8)
HARM: Colour = (0xE0, 0x47, 0x5B)
HARM_TEXT: Colour = (0xFF, 0x75, 0x85)
GOAL: Colour = (0xE8, 0xD4, 0x8A)
TIMBER: Colour = (0x9A, 0x70, 0x44)
SIDE_COLOURS: tuple[Colour, ...] = (
    (0x4D, 0xA8, 0xF0),  # Blue
    (0xF2, 0x9E, 0x2E),  # Orange
    (0xBE, 0x8C, 0xF5),  # Violet
    (0xA5, 0xEC, 0xF5),  # Aqua
    (0xF7, 0xB0, 0xDC),  # Pink
    (0xC4, 0xC8, 0xCF),  # Silver
    (0xC2, 0x99, 0x72),  # Tan
    (0x7C, 0x82, 0xF5),  # Indigo
)


class Style(NamedTuple):
    size: int
    weight: Literal["Regular", "Semibold", "Bold", "Black"] = "Regular"

    @property
    def leading(self) -> int:
        return round(self.size * 1.3)


SMALL = Style(14)
LABEL = Style(14, "Semibold")
BODY = Style(16)
STRONG = Style(16, "Semibold")
HEADING = Style(20, "Bold")
TITLE = Style(30, "Bold")
NUMERAL = Style(36, "Black")
DISPLAY = Style(56, "Black")


def side_colour(side: int | None) -> Colour:
    return GOAL if side is None else SIDE_COLOURS[side]


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The first colour, with `share` of the second stirred in."""
    red, green, blue = (round(colour[i] + (other[i] - colour[i]) * share) for i in range(3))
    return red, green, blue


def fade(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * min(1.0, max(0.0, opacity)))
