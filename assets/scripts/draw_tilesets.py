"""Draws the tilesets: `python -m assets.scripts.draw_tilesets [hex_walls ...]`."""

import math
import sys
from dataclasses import replace
from xml.etree.ElementTree import Element

import pygame

from assets.scripts.tiles.canvas import Canvas
from assets.scripts.tiles.catalogue import FIGURES, SET_IN, Tile, sheets
from assets.scripts.tiles.shapes import HEX, SQUARE, Shape
from game.content.tiled.stock.tilesets import PITCH, TILESETS
from game.content.tiled.stock.xml_writing import add_property, element, encoded

COLUMNS = 10
_WANG_FACINGS = (6, 7, 0, 1, 2, 3, 4, 5)  # Tiled lists a tile's joins clockwise from the top.


def draw_sheet(name: str, shape: Shape, tiles: list[Tile]) -> None:
    width, height = shape.tile
    columns, rows = min(len(tiles), COLUMNS), math.ceil(len(tiles) / COLUMNS)
    sheet = pygame.Surface((columns * width, rows * height), pygame.SRCALPHA)
    tileset = element("tileset", version=1.8, name=name, tilewidth=width, tileheight=height)
    tileset.attrib.update(tilecount=str(rows * columns), columns=str(columns))
    # Tiled puts a tile's bottom left on its cell's. This centres it instead.
    element("tileoffset", tileset, x=(shape.cell[0] - width) // 2, y=(height - shape.cell[1]) // 2)
    element("image", tileset, source=f"{name}.png", width=sheet.width, height=sheet.height)
    for number, tile in enumerate(tiles):
        canvas = Canvas(shape, f"{tile.name} {number}")
        tile.draw(canvas)
        sheet.blit(canvas.finished(), (number % columns * width, number // columns * height))
        _describe(element("tile", tileset, id=number, type=tile.name), tile)
    if shape.kind == "square":
        _add_brushes(tileset, tiles)
    pygame.image.save(sheet, TILESETS / f"{name}.png")
    (TILESETS / f"{name}.tsx").write_bytes(encoded(tileset))


def _describe(entry: Element, tile: Tile) -> None:
    if tile.terrain:
        add_property(entry, name="terrain", value=tile.terrain)
    for figure, value in FIGURES.get(tile.name, {}).items():
        add_property(entry, name=figure, type="float", value=value)
    if tile.level is not None:
        add_property(entry, name="level", type="int", value=tile.level)
    if tile.links:
        add_property(entry, name="links", value=" ".join(map(str, sorted(tile.links))))


def _add_brushes(tileset: Element, tiles: list[Tile]) -> None:
    """Terrain sets, with which Tiled joins tiles as they are painted. It has none for hexes."""
    brushes = Element("wangsets")
    for name in dict.fromkeys(tile.name for tile in tiles if tile.links >= {0, 2, 4, 6}):
        members = {number: tile.links for number, tile in enumerate(tiles) if tile.name == name}
        kind = "mixed" if any(1 in links for links in members.values()) else "edge"
        brush = element("wangset", brushes, name=name, type=kind, tile=max(members))
        element("wangcolor", brush, name=name, color="#f4f1e8", tile=-1, probability=1)
        # A brush paints over any neighbour that is not in its set, so doors and windows are in it.
        openings = {n: tile.links for n, tile in enumerate(tiles) if SET_IN.get(tile.name) == name}
        for number in openings:
            tileset.findall("tile")[number].set("probability", "0")  # It never paints one.
        for number, links in (members | openings).items():
            joins = ",".join(str(int(facing in links)) for facing in _WANG_FACINGS)
            if links:
                element("wangtile", brush, tileid=number, wangid=joins)
    if len(brushes):
        tileset.append(brushes)


def main(only: list[str]) -> None:
    for shape in (HEX, SQUARE):
        for sheet, tiles in sheets(shape).items():
            name = f"{shape.kind}_{sheet}"
            if name in only or not only:
                # A floor reaches under the walls of the next cells, so it needs a wider tile.
                wide = replace(shape, tile=(2 * PITCH, shape.tile[1]))
                draw_sheet(name, wide if sheet == "floor" else shape, tiles)


if __name__ == "__main__":
    main(sys.argv[1:])
