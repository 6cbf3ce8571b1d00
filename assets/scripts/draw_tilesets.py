"""Draws the tilesets: `python -m assets.scripts.draw_tilesets [hex_walls ...]`."""

import math
import sys
from dataclasses import replace

import pygame

from assets.scripts.tiled_xml import add_property, element, save
from assets.scripts.tiles.canvas import HEX, PITCH, SQUARE, Canvas, Shape
from assets.scripts.tiles.catalogue import Tile, sheets
from game.data import ASSETS

COLUMNS = 10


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
        if tile.terrain:
            add_property(element("tile", tileset, id=number), name="terrain", value=tile.terrain)
    pygame.image.save(sheet, ASSETS / "tilesets" / f"{name}.png")
    save(tileset, ASSETS / "tilesets" / f"{name}.tsx")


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
