"""Writes tiny Tiled maps.

Their tileset is four tiles of 16 pixels. By gid: 1 is red with a white top left quarter and is a
wall, 2 is green woods, 3 is blue deep water, and 4 is yellow with no terrain.
"""

import json
from pathlib import Path

import pygame

from game.board.board import Board
from game.content.tiled import GameMap, Legend, read_map

RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
WHITE, CLEAR = (255, 255, 255, 255), (0, 0, 0, 0)
WALL, OPEN = "1", "4"

EACH_TILE = [["wall", "woods"], ["deep_water", "open"]]
JSON_TILESET = {
    "name": "paints", "tilewidth": 16, "tileheight": 16, "image": "paints.png",
    "tiles": [
        {"id": number, "properties": [{"name": "terrain", "value": kind}]}
        for number, kind in enumerate(("wall", "woods", "deep_water"))
    ],
}  # fmt: skip


def json_map(**layer_changes: object) -> str:
    ground = {"type": "tilelayer", "width": 2, "height": 2, "data": [1, 2, 3, 4]} | layer_changes
    sizes = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
    return json.dumps(sizes | {"tilesets": [JSON_TILESET | {"firstgid": 1}], "layers": [ground]})


def tag(element: str, /, *children: str, **attributes: object) -> str:
    listed = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{element}{listed}>{''.join(children)}</{element}>\n"


def properties(**values: object) -> str:
    return tag("properties", *(tag("property", name=k, value=v) for k, v in values.items()))


def tileset(*children: str, **attributes: object) -> str:
    """With no children, the usual one."""
    kinds = enumerate(("wall", "woods", "deep_water"))
    usual = [tag("tile", properties(terrain=kind), id=number) for number, kind in kinds]
    attributes = {"firstgid": 1, "name": "paints", "tilewidth": 16, "tileheight": 16} | attributes
    return tag("tileset", tag("image", source="paints.png"), *(children or usual), **attributes)


def layer(gids: str = "1,2,3,4", *children: str, **attributes: object) -> str:
    return data_layer(tag("data", gids, encoding="csv"), *children, **attributes)


def data_layer(*children: str, **attributes: object) -> str:
    return tag("layer", *children, **{"name": "Ground", "width": 2, "height": 2} | attributes)


def objects(*children: str, **attributes: object) -> str:
    return tag("objectgroup", *children, **{"name": "Things"} | attributes)


def tmx(*children: str, **attributes: object) -> str:
    usual = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16}
    return tag("map", *children, **usual | {"tileheight": 16} | attributes)


def kinds(board: Board) -> list[list[str]]:
    columns, rows = range(board.grid.columns), range(board.grid.rows)
    return [[board.terrain((column, row)).kind for column in columns] for row in rows]


class Studio:
    """A folder that holds the tileset's image."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        sheet = pygame.Surface((32, 32), pygame.SRCALPHA)
        for number, colour in enumerate((RED, GREEN, BLUE, YELLOW)):
            sheet.fill(colour, (number % 2 * 16, number // 2 * 16, 16, 16))
        sheet.fill(WHITE, (0, 0, 8, 8))
        pygame.image.save(sheet, folder / "paints.png")

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def plain(self, gid: str = OPEN) -> Path:
        """One tile all over, with room for a battle and no zones."""
        size = {"width": 14, "height": 7}
        ground = layer(",".join([gid] * 14 * 7), **size)
        return self.write("my field.tmx", tmx(tileset(), ground, **size))

    def read(self, *children: str, legend: Legend | None = None, **attributes: object) -> GameMap:
        return read_map(self.write("field.tmx", tmx(*children, **attributes)), legend)
