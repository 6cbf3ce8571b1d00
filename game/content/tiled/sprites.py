"""Turns a parsed map into its art."""

import math
from collections.abc import Callable, Container
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from msgspec.structs import replace

from game.content.tiled import limits
from game.content.tiled.adapter import ALIGNMENTS, ParsedMap, SourceLayer, custom
from game.content.tiled.art import DrawOrder, Layer, MapArt, Sprite, Stamp
from game.content.tiled.elements import fault, number, switch
from game.content.tiled.layout import Point
from game.content.tiled.meaning import number_from
from game.content.tiled.pictures import ImageArea
from game.errors import BadInput

_FLIP_X, _FLIP_Y, _DIAGONAL_OR_60, _TURN_120 = 8, 4, 2, 1


def turned(point: Point, degrees: float) -> Point:
    """A vector turned clockwise on screen."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


class ArtBuilder:
    def __init__(self, parsed: ParsedMap) -> None:
        self._parsed = parsed
        self._layout = parsed.frame.layout
        self._images: dict[bytes, int] = {}
        self._sprites: dict[Sprite, int] = {}

    def build(self, order: DrawOrder, masks: Container[object]) -> MapArt:
        """`masks` are the elements of layers, and the objects, that are to be left out."""
        layers = []
        for source in self._parsed.layers:
            if source.style.visible and source.element not in masks:
                layers.append(self._layer(source, masks))
            if sum(sprite.pixels for sprite in self._sprites) > limits.IMAGE_PIXELS:
                problem = f"the tiles are stretched to over {limits.IMAGE_PIXELS:,} pixels in all"
                raise fault(source.element, f"{problem}. Shrink the largest.")
        return MapArt(self._layout, tuple(self._images), tuple(self._sprites), tuple(layers), order)

    def tile_object(self, tile: Any) -> tuple[Sprite, Point]:
        """The sprite of an object that is a tile, and where it is placed."""
        sprite = self._animated(tile.gid, partial(self._object_sprite, tile=tile))
        return sprite, self._parsed.frame.project((tile.x, tile.y))

    def _object_sprite(self, gid: int, tile: Any) -> Sprite:
        picture, tileset = self._shown(gid, tile.where)
        _, _, own_width, own_height = picture.area
        size = width, height = tile.width or own_width, tile.height or own_height
        usual = "bottomleft" if self._parsed.frame.apex is None else "bottom"
        across, down = ALIGNMENTS.get(tileset.get("objectalignment", ""), ALIGNMENTS[usual])
        x, y = _tile_offset(tileset)
        x, y = (0.5 - across + x / own_width) * width, (0.5 - down + y / own_height) * height
        flips = bool(int(tile.flags) & _FLIP_X), bool(int(tile.flags) & _FLIP_Y)
        centre = turned((x, y), tile.rotation)
        size = _fitted(picture, tileset, size)
        sprite = self._sprite(picture, size, centre, flips, tile.rotation)
        return replace(sprite, opacity=float(tile.opacity))

    def _layer(self, source: SourceLayer, masks: Container[object]) -> Layer:
        offset, tint = source.style.offset, source.style.tint
        if source.flags is not None:
            return Layer(tiles=self._tiles(source), offset=offset, tint=tint)
        placed: list[tuple[Sprite, Point]] = []
        if source.picture:
            _, _, width, height = source.picture.area
            sprite = self._sprite(source.picture, (width, height), (width / 2, height / 2))
            placed = [(sprite, self._parsed.frame.shift)]
        elif source.parsed is not None:
            tiles = [each for each in source.parsed if each.gid and each.visible]
            tiles = [each for each in tiles if each not in masks]
            if source.element.get("draworder") != "index":
                tiles.sort(key=lambda each: each.y)
            placed = [self.tile_object(each) for each in tiles]
        stamps = tuple(Stamp(self._number(sprite), position) for sprite, position in placed)
        repeat = switch(source.element, "repeatx"), switch(source.element, "repeaty")
        return Layer(stamps=stamps, offset=offset, tint=tint, repeat=repeat)

    def _tiles(self, source: SourceLayer) -> tuple[int, ...]:
        codes = np.array(source.parsed.data) * 16 + source.flags
        distinct, places = np.unique(codes.ravel(), return_inverse=True)
        where = source.element.attrib["where"]
        numbers = [
            self._number(self._animated(gid, partial(self.cell_sprite, flags=flags, where=where)))
            if gid
            else -1
            for gid, flags in (divmod(code, 16) for code in distinct.tolist())
        ]
        return tuple(np.array(numbers)[places].tolist())

    def cell_sprite(self, gid: int, flags: int, where: str) -> Sprite:
        picture, tileset = self._shown(gid, where)
        _, _, own_width, own_height = picture.area
        to_grid = tileset.get("tilerendersize") == "grid"
        size = width, height = self._layout.tile if to_grid else (own_width, own_height)
        x, y = _tile_offset(tileset)
        x, y = x * width / own_width, y * height / own_height
        flips, degrees = (bool(flags & _FLIP_X), bool(flags & _FLIP_Y)), 0
        if self._layout.grid.kind == "hex":
            degrees = 60 * bool(flags & _DIAGONAL_OR_60) + 120 * bool(flags & _TURN_120)
        elif flags & _DIAGONAL_OR_60:
            flips, degrees, width, height = (flips[1], not flips[0]), 90, height, width
        centre = x + width / 2, y - height / 2
        return self._sprite(picture, _fitted(picture, tileset, size), centre, flips, degrees)

    def _animated(self, gid: int, sprite_of: Callable[[int], Sprite]) -> Sprite:
        """A still picture of an animated tile shows its first frame."""
        properties = self._parsed.tmx.tile_properties.get(gid, {})
        frames = properties.get("frames") or ()
        timed = [each for each in frames if each.duration > 0]
        first = sprite_of(frames[0].gid if frames else gid)
        if (glow := number_from(custom(properties).get("glow", "0"))) > 0:
            first = replace(first, glow=min(glow, limits.GLOW_CELLS))
        if len(timed) < 2:
            return first
        numbered = tuple((self._number(sprite_of(each.gid)), each.duration) for each in timed)
        return replace(first, frames=numbered)

    def _shown(self, gid: int, where: str) -> tuple[ImageArea, Element]:
        tile = self._parsed.tile(gid)
        if tile is None:
            raise BadInput(f"{where}: a tile's animation shows a missing tile. Remove that frame.")
        return tile

    def _sprite(
        self,
        picture: ImageArea,
        size: Point,
        centre: Point,
        flips: tuple[bool, bool] = (False, False),
        degrees: float = 0,
    ) -> Sprite:
        image = self._images.setdefault(picture.data, len(self._images))
        return Sprite(image, picture.area, size, centre, *flips, degrees, picture.clear_colour)

    def _number(self, sprite: Sprite) -> int:
        return self._sprites.setdefault(sprite, len(self._sprites))


def _tile_offset(tileset: Element) -> Point:
    offset = tileset.find("tileoffset")
    return (0, 0) if offset is None else (number(offset, "x", 0), number(offset, "y", 0))


def _fitted(picture: ImageArea, tileset: Element, size: Point) -> Point:
    if tileset.get("fillmode") != "preserve-aspect-fit":
        return size
    _, _, width, height = picture.area
    scale = min(size[0] / width, size[1] / height)
    return width * scale, height * scale
