"""A board and its art in one compressed file, for ground whose Tiled files are not to hand."""

import gzip
import io
import math
import warnings
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from game.board.board import LEVELS, Board
from game.content.text_file import read_bytes
from game.content.tiled.art import GameMap, MapArt
from game.content.tiled.limits import CELLS_ACROSS, GLOW_CELLS, IMAGE_PIXELS, LAID_PIXELS
from game.errors import BadInput

PACKED_SUFFIX = ".ground"
_LARGEST = 256 << 20


class _Packed(Struct, frozen=True):
    board: Board
    art: MapArt

    def __post_init__(self) -> None:
        """It may have come from anyone, in a pack."""
        if not (_is_sound_board(self.board) and _is_sound_art(self.art, self.board)):
            raise ValueError


def packed_map(board: Board, art: MapArt) -> bytes:
    return gzip.compress(msgspec.json.encode(_Packed(board, art)), mtime=0)


def read_packed_map(path: Path) -> GameMap:
    try:
        with gzip.open(io.BytesIO(read_bytes(path, _LARGEST))) as file:
            packed = msgspec.json.decode(file.read(_LARGEST), type=_Packed)
    except (OSError, EOFError, ValueError, zlib.error, msgspec.DecodeError):
        raise BadInput(f"{path}: It is damaged. Save the position again from the lab.") from None
    return GameMap(path.stem, packed.board, packed.art)


def _is_sound_board(board: Board) -> bool:
    grid = board.grid
    return (
        0 < min(grid.columns, grid.rows) <= max(grid.columns, grid.rows) <= CELLS_ACROSS
        and len(board.ground) == grid.columns * grid.rows
        and set(board.ground) <= set(range(len(board.palette)))
        and set(board.levels) <= set(LEVELS)
        and all(cell in grid for zone in board.zones for cell in zone.cells)
    )


def _is_sound_art(art: MapArt, board: Board) -> bool:
    from PIL import Image

    layout, sprites = art.layout, set(range(len(art.sprites)))
    try:
        with warnings.catch_warnings(action="ignore"):
            images = [Image.open(io.BytesIO(each), formats=("PNG", "JPEG")) for each in art.images]
    except Image.DecompressionBombError:
        return False
    return (
        layout.grid == board.grid
        and min(*layout.tile, *layout.size) > 0
        and math.prod(layout.size) <= LAID_PIXELS
        and sum(math.prod(each.size) for each in images) <= IMAGE_PIXELS
        and sum(each.pixels * math.prod(each.stretch) for each in art.sprites) <= IMAGE_PIXELS
        and all(0 <= each.image < len(images) for each in art.sprites)
        and all(min(*each.area[2:], *each.size, *each.stretch) > 0 for each in art.sprites)
        and sum(math.prod(each.area[2:]) for each in art.sprites) <= IMAGE_PIXELS
        and all(0 <= each.glow <= GLOW_CELLS for each in art.sprites)
        and all(frame in sprites for each in art.sprites for frame, _ in each.frames)
        and all(len(layer.tiles) in (0, len(board.ground)) for layer in art.layers)
        and all(
            {*layer.tiles, *(s.sprite for s in layer.stamps)} - {-1} <= sprites
            for layer in art.layers
        )
    )
