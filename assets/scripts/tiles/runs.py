"""The outline of a wall that joins its neighbours, and of an opening in one."""

import math

import numpy as np

from assets.scripts.tiles.canvas import Canvas
from assets.scripts.tiles.shapes import Shape
from game.content.tiled.layout import Point
from game.content.tiled.stock.links import UPRIGHT_END, runs_upright
from game.content.tiled.stock.tilesets import PITCH, Links

HALF_THICKNESS = {"hex": 23, "square": 31}
HALF_OPENING = 31


def run(canvas: Canvas, links: Links, half: float) -> np.ndarray:
    """The depth of each pixel in a wall."""
    canvas.share_with(links - {UPRIGHT_END})
    depths = []
    for (x0, y0), (x1, y1) in _arms(canvas.shape, links):
        length = math.dist((x0, y0), (x1, y1))
        along, across = _axes(canvas, (x0, y0), (x1, y1))
        beyond = np.maximum(np.maximum(-along, along - length), 0)
        # Level and upright arms have nearly square ends. A diagonal's would jut from a bend.
        power = 2 if x0 != x1 and y0 != y1 else 8
        depths.append(half - (beyond**power + abs(across) ** power) ** (1 / power))
    return np.maximum.reduce(depths)


def opening(canvas: Canvas, links: Links) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A straight wall's depth, and each pixel's distance along it and across it from the middle."""
    start, end = _arms(canvas.shape, links)[0]
    start = start if start[0] == end[0] else (0, 0)
    along, across = _axes(canvas, start, end)
    # An upright wall on hexes has less than a full cell's length to give.
    stretch = PITCH / canvas.shape.row_height if start[0] else 1
    depth = run(canvas, links, HALF_THICKNESS[canvas.shape.kind])
    return depth, abs(along) * stretch, abs(across)


def _arms(shape: Shape, links: Links) -> list[tuple[Point, Point]]:
    """The middle line of each arm of a wall, from within the cell to well beyond it."""
    arms: list[tuple[Point, Point]] = []
    ends = {facing: shape.neighbours[facing] for facing in sorted(links - {UPRIGHT_END})}
    for facing, (x, y) in ends.items():
        if shape.kind == "hex" and runs_upright(links, facing):
            arms.append(((x / 2, 0), (x / 2, 2 * y)))
        elif y:
            arms.append(((0, 0), (2 * x, 2 * y)))
    # The level part reaches from one of the other arms to the next, which closes the corners.
    level = [x for (x, _), _ in arms] or [0]
    level += [2 * x for x, y in ends.values() if not y]
    if min(level) < max(level) or not arms:
        arms.append(((min(level), 0), (max(level) + 0.01, 0)))
    return arms


def _axes(canvas: Canvas, start: Point, end: Point) -> tuple[np.ndarray, np.ndarray]:
    """How far each pixel is along a line, and how far to its side."""
    length = math.dist(start, end)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = canvas.x - start[0], canvas.y - start[1]
    return x * cos + y * sin, y * cos - x * sin
