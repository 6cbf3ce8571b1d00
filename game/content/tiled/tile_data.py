"""Decodes a tile layer from any of the forms in which Tiled stores one."""

import base64
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.content.tiled import limits
from game.content.tiled.elements import RESAVE, choice, fault, whole

Gids = NDArray[np.uint32]

# The top four bits of a gid say how its tile is flipped and turned.
FLAG_SHIFT = 28
GID_MASK = (1 << FLAG_SHIFT) - 1


class TileBlock(NamedTuple):
    """A rectangle of gids: a whole layer, or one chunk of an infinite one."""

    column: int
    row: int
    gids: Gids


class TileDecoder:
    """Decodes the layers of one map, counting their cells against the limit."""

    def __init__(self, infinite: bool) -> None:
        self._infinite = infinite
        self._cells = 0

    def patches(self, layer: Element) -> list[TileBlock]:
        data = layer.find("data")
        if data is None:
            raise fault(layer, f'layer "{layer.get("name", "")}" has no data. {RESAVE}')
        chunks = data.findall("chunk")
        if not chunks and self._infinite and not len(data) and not (data.text or "").strip():
            return []
        if not chunks:
            return [TileBlock(0, 0, self._rectangle(layer, data, layer, data))]
        return [
            TileBlock(
                whole(chunk, "x"), whole(chunk, "y"), self._rectangle(layer, data, chunk, chunk)
            )
            for chunk in chunks
        ]

    def _rectangle(self, layer: Element, data: Element, sized: Element, body: Element) -> Gids:
        width = whole(sized, "width", None, 1, limits.CELLS_ACROSS)
        height = whole(sized, "height", None, 1, limits.CELLS_ACROSS)
        self._cells += width * height
        check_layer_cells(layer, self._cells)
        name = f'layer "{layer.get("name", "")}"'
        try:
            gids = _decode(data, body, width * height)
        except (ValueError, OverflowError, zlib.error) as error:
            raise fault(body, f"the data of {name} is damaged ({error}). {RESAVE}") from None
        if gids.size != width * height:
            amount = "too few" if gids.size < width * height else "too many"
            raise fault(body, f"{name} has {amount} tiles for {width} by {height} cells. {RESAVE}")
        return gids.reshape(height, width)


def check_layer_cells(element: Element, cells: int) -> None:
    if cells > limits.LAYER_CELLS:
        raise fault(element, f"the layers hold over {limits.LAYER_CELLS:,} cells. Merge some.")


def _decode(data: Element, body: Element, count: int) -> Gids:
    encoding, text = choice(data, "encoding", ("", "csv", "base64")), body.text or ""
    if encoding == "base64":
        packed = base64.b64decode("".join(text.split()), validate=True)
        # One tile more than is wanted shows that there are too many, without unpacking them all.
        return np.frombuffer(_unpack(data, packed, 4 * (count + 1)), dtype="<u4")
    if encoding == "csv":
        numbers = text.strip().removesuffix(",").split(",", count + 1)[: count + 1]
    else:
        numbers = [tile.get("gid", "0") for tile in body.iterfind("tile")]
    return np.array([int(each) for each in numbers], dtype=np.uint32)


def _unpack(data: Element, packed: bytes, most: int) -> bytes:
    compression = choice(data, "compression", ("", "zlib", "gzip", "zstd"))
    if not compression:
        return packed
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        except zstandard.ZstdError as error:
            raise ValueError(error) from None
    either_header = zlib.MAX_WBITS | 32
    return zlib.decompressobj(either_header).decompress(packed, most)
