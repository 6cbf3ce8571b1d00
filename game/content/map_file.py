"""A map of any kind, with what a scenario says about how to read it."""

from pathlib import Path

from msgspec import Struct

from game.content.pictures.grid_fit import PICTURE_SUFFIXES, UVTT_SUFFIXES, GridFit
from game.content.tiled import TILED_SUFFIXES, GameMap, Legend, read_map

MAP_SUFFIXES = (*TILED_SUFFIXES, *UVTT_SUFFIXES)  # Those that are a map with no more said.


class MapFile(Struct, frozen=True):
    path: Path
    legend: Legend | None = None  # For a Tiled map.
    fit: GridFit | None = None  # For a picture.

    def read(self) -> GameMap:
        """Raises `BadInput` if it cannot be used."""
        if is_picture(self.path):
            from game.content.pictures.picture_map import read_picture_map

            return read_picture_map(self.path, self.fit)
        if self.path.suffix.lower() in UVTT_SUFFIXES:
            from game.content.pictures.universal_vtt import read_universal_vtt

            return read_universal_vtt(self.path)
        return read_map(self.path, self.legend)


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES
