"""A picture as a map: open ground under a grid, with art that painting leaves as it is."""

import math
from functools import cached_property, lru_cache
from pathlib import Path

from PIL import Image

from game.board.board import Board
from game.board.terrain import terrain_kinds
from game.content.pictures.grid_fit import KEPT_PIXELS, GridFit
from game.content.pictures.image_file import encoded, upright
from game.content.places import at
from game.content.text_file import read_bytes
from game.content.tiled import limits
from game.content.tiled.art import GameMap, Layer, MapArt, Sprite, Stamp


class MapPicture:
    """`size` is the file's own, in which a `GridFit` is measured. `image` may be smaller."""

    def __init__(self, content: bytes) -> None:
        self.image = image = upright(content)
        self.size = image.size
        if (shrink := math.sqrt(KEPT_PIXELS / math.prod(image.size))) < 1:
            width, height = (max(1, round(side * shrink)) for side in image.size)
            self.image = image.resize((width, height), Image.Resampling.HAMMING)

    @cached_property
    def likely_fit(self) -> GridFit:
        from game.content.pictures.grid_finder import find_grid  # It loads scipy.

        fit, scale = find_grid(self.image), self.size[0] / self.image.width
        x, y = (round(each * scale) for each in fit.offset)
        return GridFit(round(fit.cell * scale, 2), (x, y))

    @cached_property
    def _encoded(self) -> bytes:
        return encoded(self.image)

    def art(self, fit: GridFit) -> MapArt:
        layout = fit.layout(self.size)
        centre = layout.size[0] / 2, layout.size[1] / 2
        sprite = Sprite(0, (0, 0, *self.image.size), layout.size, centre)
        layer = Layer(stamps=(Stamp(0, (0, 0)),))
        return MapArt(layout, (self._encoded,), (sprite,), (layer,), is_picture=True)


decoded_picture = lru_cache(maxsize=1)(MapPicture)  # Staging and the lab each ask for it.


def read_picture(path: Path) -> MapPicture:
    content = read_bytes(path, limits.FILE_BYTES)
    with at(path):
        return decoded_picture(content)


def read_picture_map(path: Path, fit: GridFit | None) -> GameMap:
    """With no `fit`, the grid is guessed."""
    picture = read_picture(path)
    note = f"A picture with {fit}." if fit else f"A picture, taken to have {picture.likely_fit}."
    with at(path):
        art = picture.art(fit or picture.likely_fit)
    grid = art.layout.grid
    board = Board(grid, (terrain_kinds()["open"],), (0,) * (grid.columns * grid.rows))
    return GameMap(path.stem, board, art, notes=(note,))
