"""What reading a map gives: plain data that can go into a save."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.board.terrain import VOID
from game.content.tiled.layout import Layout, Point
from game.wording import plural

Colour = tuple[int, int, int, int]
DrawOrder = Literal["right-down", "right-up", "left-down", "left-up"]

WHITE: Colour = (255, 255, 255, 255)
_MOST_NAMED = 3


class Sprite(Struct, frozen=True, omit_defaults=True):
    """Part of an image, stretched to `size`, flipped, turned clockwise and stretched again."""

    image: int
    area: tuple[int, int, int, int]
    size: Point
    centre: Point  # From where it is placed: the bottom left of a cell, or a stamp's position.
    flip_x: bool = False
    flip_y: bool = False
    degrees: float = 0
    clear_colour: Colour | None = None
    stretch: Point = (1, 1)
    frames: tuple[tuple[int, int], ...] = ()  # If it is animated: sprites and milliseconds.
    opacity: float = 1
    glow: float = 0  # The cells that it lights at dusk and by night.

    @property
    def pixels(self) -> float:
        """The area of the box that holds it once it is turned."""
        width, height = self.size
        slant = abs(math.sin(math.radians(2 * self.degrees))) / 2
        return width * height + (width**2 + height**2) * slant


class Stamp(Struct, frozen=True, array_like=True):
    """A sprite placed freely, as a tile object or an image layer is."""

    sprite: int
    position: Point


class Layer(Struct, frozen=True, omit_defaults=True):
    tiles: tuple[int, ...] = ()  # For each cell, row by row, its sprite or -1.
    stamps: tuple[Stamp, ...] = ()
    offset: Point = (0, 0)
    tint: Colour = WHITE  # Its alpha is the layer's opacity.
    repeat: tuple[bool, bool] = (False, False)


class MapArt(Struct, frozen=True):
    """All that is needed to draw a map, with no reference to its files."""

    layout: Layout
    images: tuple[bytes, ...]
    sprites: tuple[Sprite, ...]
    layers: tuple[Layer, ...]  # The visible ones, from the bottom up.
    order: DrawOrder = "right-down"
    is_picture: bool = False  # Then it does not show the terrain, and paint leaves it as it is.


class Reading(Struct, frozen=True):
    """What some of a layer's tiles or objects were taken as. Layers above may cover them."""

    layer: str | None  # None for the cells with nothing drawn on them.
    source: str
    terrain: str | None  # None if they name none, and so leave what is beneath.
    cells: int
    by_legend: bool = False
    mark: str = ""  # The other game's mark that made them walls.
    is_mask: bool = False  # Their pictures are only markers, and are not drawn.

    def __str__(self) -> str:
        reason = "the legend" if self.by_legend else self.mark
        taken = (self.terrain or "no terrain") + f" (by {reason})" * bool(reason)
        layer = "" if self.layer is None else f'Layer "{self.layer}", '
        cells = plural(self.cells, "cell") + ", a mask that is not drawn" * self.is_mask
        return f"{layer}{self.source}: {taken}, {cells}"


def assumptions(readings: Sequence[Reading]) -> list[str]:
    """In short, what was made of a map that does not name its own terrain."""
    marks = list(dict.fromkeys(each.mark for each in readings if each.mark))
    masks = list(dict.fromkeys(f'"{each.layer}"' for each in readings if each.is_mask))
    said = [f"Taken as walls: what is marked by {_some(marks)}."] if marks else []
    said += [f"Not drawn: the markers in {_some(masks)}."] if masks else []
    for each in readings:
        if each.layer is None and each.terrain == VOID:
            said.append(f"Off the board: {plural(each.cells, 'cell')} with nothing drawn.")
    return said


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return " or ".join(names[:_MOST_NAMED]) + f", or {more} more" * (more > 0)


class GameMap(Struct, frozen=True):
    name: str
    board: Board
    art: MapArt
    readings: tuple[Reading, ...] = ()  # From the bottom layer up.
    notes: tuple[str, ...] = ()  # What `check` says of a map that has no layers.
