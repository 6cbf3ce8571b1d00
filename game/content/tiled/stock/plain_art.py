"""Art made of stock tiles, for terrain that no map file has drawn."""

import io
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell, Grid
from game.board.terrain import VOID
from game.content.tiled.art import Layer, MapArt, Sprite
from game.content.tiled.layout import Layout, Point
from game.content.tiled.stock.mosaic import LAYERS, TileLayers
from game.content.tiled.stock.tilesets import CELL_SIZES, HEX_SIDE, PITCH, StockTile, StockTileset

if TYPE_CHECKING:
    from PIL import Image

_THINGS = {"open": "grass", "woods": "tree", OPEN_DOOR: "door"}  # The rest have their own names.
_DIAMOND = round(PITCH * 2**0.5)


def art_for(board: Board) -> MapArt:
    """A picture of any board, with its walls, roads and water joined up."""
    return repainted(MapArt(stock_layout(board.grid), (), (), ()), board, board.grid.cells())


def art_of(grid: Grid, mosaic: TileLayers) -> MapArt:
    tiles = {cell: mosaic.tiles(cell) for cell in grid.cells()}
    return _covered(MapArt(stock_layout(grid), (), (), ()), tiles)


def repainted(art: MapArt, board: Board, cells: Iterable[Cell]) -> MapArt:
    """The art with these cells covered by stock tiles that show their terrain on the board.

    Each call adds layers, so start from the map's own art and give every cell changed so far.
    """
    if art.is_picture:
        return art
    grid = board.grid
    # Flat-topped hexes are pointy ones with x and y exchanged, which keeps the light at top left.
    step = -1 if _is_flat_topped(grid) else 1

    def upright(cell: Cell) -> Cell:
        column, row = cell[::step]
        return column, row

    kinds = {upright(cell): board.terrain(cell).kind for cell in grid.cells()}
    things = {cell: _THINGS.get(kind, kind) for cell, kind in kinds.items()}
    levels = dict(zip(kinds, board.levels, strict=False))
    mosaic = TileLayers(_pointy(grid), things, levels)
    shown = (cell for cell in cells if kinds[upright(cell)] != VOID)
    return _covered(art, {cell: mosaic.tiles(upright(cell)) for cell in shown})


def _covered(art: MapArt, tiles: Mapping[Cell, Mapping[str, StockTile]]) -> MapArt:
    """`tiles` are each cell's, by layer."""
    grid, images, sprites = art.layout.grid, list(art.images), list(art.sprites)

    @cache
    def sprite_number(tile: StockTile) -> int:
        sprites.append(_sprite(tile, len(images), art.layout))
        images.append(_image(tile))
        return len(sprites) - 1

    layers = {name: [-1] * (grid.columns * grid.rows) for name in LAYERS}
    for cell, pieces in tiles.items():
        for name, tile in pieces.items():
            layers[name][grid.index(cell)] = sprite_number(tile)
    added = (Layer(tuple(each)) for each in layers.values() if max(each) >= 0)
    return replace(art, images=tuple(images), sprites=tuple(sprites), layers=(*art.layers, *added))


@cache
def _image(tile: StockTile) -> bytes:
    """Cut from its sheet, so that a save holds only the tiles that it shows."""
    left, top, width, height = tile.area
    file = io.BytesIO()
    cut = _sheet_image(tile.sheet).crop((left, top, left + width, top + height))
    cut.save(file, "PNG", compress_level=1)
    return file.getvalue()


@cache
def _sheet_image(sheet: StockTileset) -> "Image.Image":
    from PIL import Image

    return Image.open(sheet.path.with_suffix(".png")).convert("RGBA")


def _is_flat_topped(grid: Grid) -> bool:
    return grid.kind == "hex" and grid.stagger_axis == "x"


def _pointy(grid: Grid) -> Grid:
    if not _is_flat_topped(grid):
        return grid
    return replace(grid, columns=grid.rows, rows=grid.columns, stagger_axis="y")


def stock_layout(grid: Grid) -> Layout:
    width, height = (_DIAMOND, _DIAMOND) if grid.diamonds else CELL_SIZES[grid.kind]
    tile = (height, width) if _is_flat_topped(grid) else (width, height)
    layout = Layout(grid, tile, HEX_SIDE if grid.kind == "hex" else 0)
    (left, top), (right, bottom) = layout.bounds((0, 0), (grid.columns - 1, grid.rows - 1))
    return replace(layout, origin=(-left, -top), size=(int(right - left), int(bottom - top)))


def _sprite(tile: StockTile, image: int, layout: Layout) -> Sprite:
    grid, (x, y), (left, bottom) = layout.grid, layout.centre((0, 0)), layout.anchor((0, 0))
    (own_x, own_y), (stock_x, stock_y) = _spacing(layout), _spacing(stock_layout(grid))
    degrees = 45 if grid.diamonds else 90 if _is_flat_topped(grid) else 0
    return Sprite(
        image,
        (0, 0, *tile.area[2:]),
        tile.sheet.tile,
        (x - left, y - bottom),
        flip_y=_is_flat_topped(grid),
        degrees=degrees,
        stretch=(own_x / stock_x, own_y / stock_y),
    )


def _spacing(layout: Layout) -> Point:
    """How far apart cells are, across and down, over a distance that evens out any stagger."""
    (left, top), (right, _), (_, bottom) = map(layout.top_left, ((0, 0), (2, 0), (0, 2)))
    return right - left, bottom - top
