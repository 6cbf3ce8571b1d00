"""What reading a map gives: plain data that can go into a save."""

from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.content.tiled.layout import Layout, Point
from game.wording import plural

Colour = tuple[int, int, int, int]
DrawOrder = Literal["right-down", "right-up", "left-down", "left-up"]

WHITE: Colour = (255, 255, 255, 255)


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


class Reading(Struct, frozen=True):
    """What some of a layer's tiles or objects were taken as. Layers above may cover them."""

    layer: str
    source: str
    terrain: str | None  # None if they name none, and so leave what is beneath.
    cells: int
    by_legend: bool = False

    def __str__(self) -> str:
        taken = (self.terrain or "no terrain") + " (by the legend)" * self.by_legend
        cells = plural(self.cells, "cell")
        return f'Layer "{self.layer}", {self.source}: {taken}, {cells}'


class GameMap(Struct, frozen=True):
    name: str
    board: Board
    art: MapArt
    readings: tuple[Reading, ...] = ()  # From the bottom layer up.
