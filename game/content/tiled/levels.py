"""Reads the height of the ground from the `level` properties of tiles, layers and objects."""

import math

from game.content.places import at
from game.content.tiled import marks
from game.content.tiled.adapter import SourceLayer
from game.content.tiled.marks import MapItem
from game.content.tiled.meaning import level_from, number_from

MARKER = "level"  # The class of the stock tiles that only give a level, and are never drawn.


def level_of(layer: SourceLayer, piece: MapItem, foreign: bool) -> int | None:
    """Its own, or else its layer's. None if it leaves the ground as it is.

    Other games use the word too, for a monster's strength or for where a door leads.
    """
    own = "level" in piece.properties
    text = (piece.properties if own else layer.style.properties).get("level")
    if text is None or marks.is_spawned(piece) or _is_point(piece):
        return None
    if foreign and math.isnan(number_from(text)):
        return None
    with at(piece.where if own else layer.element.attrib["where"]):
        return level_from(text)


def _is_point(piece: MapItem) -> bool:
    shape = piece.shape
    return shape is not None and not (
        shape.width or shape.height or shape.shape in ("polygon", "polyline")
    )
