"""The outline of a cell, and of a patch of ground that runs on into its neighbours."""

import math

import numpy as np

from assets.scripts.tiles.canvas import Canvas
from game.content.tiled.layout import Point
from game.content.tiled.stock.tilesets import PITCH, Links


def cell_depth(canvas: Canvas) -> np.ndarray:
    corners = canvas.shape.corners
    return np.minimum.reduce(
        [
            ((x1 - x0) * (canvas.y - y0) - (y1 - y0) * (canvas.x - x0))
            / math.dist((x0, y0), (x1, y1))
            for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True)
        ]
    )


def area(canvas: Canvas, links: Links, inset: float = 7, rounding: float = 30) -> np.ndarray:
    """The depth of each pixel in a patch of ground that goes on into the linked cells."""
    canvas.share_with(links)
    if canvas.shape.kind == "hex":
        return _hex_area(canvas, links)
    return _square_area(canvas, links, rounding) - inset


def _hex_area(canvas: Canvas, links: Links) -> np.ndarray:
    """A blend of the nearby centres, so that an edge flows instead of following each hex."""

    def weight(centre: Point) -> np.ndarray:
        return np.maximum(canvas.circle(centre, PITCH) / PITCH, 0) ** 1.6

    own, around = weight((0, 0)), [weight(centre) for centre in canvas.shape.neighbours]
    share = (own + sum(around[facing] for facing in links)) / (own + sum(around) + 1e-6)
    return (share - 0.5) * 62


def _square_area(canvas: Canvas, links: Links, radius: float) -> np.ndarray:
    depth = np.zeros_like(canvas.x)
    for corner, level, upright in ((1, 0, 2), (3, 4, 2), (5, 4, 6), (7, 0, 6)):
        across, down = np.sign(canvas.shape.neighbours[corner])
        to_side, to_end = PITCH / 2 - canvas.x * across, PITCH / 2 - canvas.y * down
        if level in links and upright in links:
            here = np.hypot(to_side, to_end) + PITCH * (corner in links)
        elif level in links or upright in links:
            here = to_end if level in links else to_side
        else:
            beyond = np.maximum(radius - to_side, 0), np.maximum(radius - to_end, 0)
            here = radius - np.hypot(*beyond) + np.maximum(np.minimum(to_side, to_end) - radius, 0)
        quarter = (canvas.x * across > 0) & (canvas.y * down > 0)
        depth[quarter] = np.minimum(here, 30)[quarter]
    return depth
