"""Reads maps made in Tiled. pygame and pytmx are imported only when a map is read."""

from pathlib import Path

from game.content.tiled.art import GameMap, MapArt, Reading, assumptions
from game.content.tiled.layout import Layout
from game.content.tiled.legend import Legend
from game.content.tiled.packed import PACKED_SUFFIX, read_packed_map
from game.content.tiled.stock.plain_art import art_for, repainted

__all__ = [
    "TILED_SUFFIXES",
    "GameMap",
    "Layout",
    "Legend",
    "MapArt",
    "Reading",
    "art_for",
    "assumptions",
    "read_map",
    "repainted",
    "visible_art",
]

TILED_SUFFIXES = (".tmx", ".tmj")


def read_map(path: Path, legend: Legend | None = None) -> GameMap:
    """The map in a Tiled file, XML or JSON. Raises `BadInput` if it cannot be used."""
    if path.suffix == PACKED_SUFFIX:
        return read_packed_map(path)
    from game.content.tiled.reader import read

    return read(path, legend)


def visible_art(art: MapArt) -> MapArt:
    """The same picture, made only of the pixels that show in it. A map that is read has this."""
    from game.content.tiled.exposure import exposed

    return art if art.is_picture else exposed(art)[0]
