"""Paints a map as Tiled draws it."""

import math

import pygame

from game.content.tiled.art import MapArt
from game.content.tiled.brush import Brush, placements
from game.errors import BadInput

MOST_PIXELS = 2**28  # A gigabyte.
_MOST_SHRUNK_WHOLE = 2**25


def paint_map(art: MapArt, scale: float = 1) -> pygame.Surface:
    """The map's picture, clear where it has no tiles. No display mode need be set."""
    width, height = (math.ceil(side * scale) for side in art.layout.size)
    if scale < 1 and math.prod(art.layout.size) <= _MOST_SHRUNK_WHOLE:
        # Tiles shrunk one at a time show faint seams.
        return pygame.transform.smoothscale(paint_map(art), (width, height))
    if width * height > MOST_PIXELS:
        raise BadInput(
            f"The map's picture would be {width:,} by {height:,} pixels, over the limit of "
            f"{MOST_PIXELS:,}. Use smaller tiles or fewer cells."
        )
    picture = pygame.Surface((width, height), pygame.SRCALPHA)
    brush = Brush(art, scale)
    for layer in art.layers:
        for number, point in placements(art, layer):
            picture.fblits(brush.blits(layer, number, point))
    return picture
