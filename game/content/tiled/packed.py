"""A board and its art in one compressed file, for ground whose Tiled files are not to hand."""

import gzip
import io
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from game.board.board import Board
from game.content.text_file import read_bytes
from game.content.tiled.art import GameMap, MapArt
from game.errors import BadInput

PACKED_SUFFIX = ".ground"
_LARGEST = 256 << 20


class _Packed(Struct, frozen=True):
    board: Board
    art: MapArt


def packed_map(board: Board, art: MapArt) -> bytes:
    return gzip.compress(msgspec.json.encode(_Packed(board, art)), mtime=0)


def read_packed_map(path: Path) -> GameMap:
    try:
        with gzip.open(io.BytesIO(read_bytes(path, _LARGEST))) as file:
            packed = msgspec.json.decode(file.read(_LARGEST), type=_Packed)
    except (OSError, EOFError, ValueError, zlib.error, msgspec.DecodeError):
        raise BadInput(f"{path}: It is damaged. Save the position again from the lab.") from None
    return GameMap(path.stem, packed.board, packed.art)
