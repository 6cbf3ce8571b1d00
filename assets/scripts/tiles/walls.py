"""Walls, low walls, windows and doorways, each joined to its neighbours."""

import math

import numpy as np

from assets.scripts.tiles.canvas import INK, Canvas, Shape, inside, tone
from assets.scripts.tiles.ground import TIMBER
from assets.scripts.tiles.patterns import cobbles, courses, lay
from game.content.tiled.layout import Point
from game.content.tiled.stock.links import UPRIGHT_END, runs_upright
from game.content.tiled.stock.tilesets import PITCH, Links

MASONRY = "#8F918F"
FIELDSTONE = "#7C7A6E"
GLASS = "#7FA3B0"

HALF_THICKNESS = {"hex": 23, "square": 31}
HALF_OPENING = 31


def wall(canvas: Canvas, links: Links) -> None:
    _masonry(canvas, run(canvas, links, HALF_THICKNESS[canvas.shape.kind]))


def low_wall(canvas: Canvas, links: Links) -> None:
    stones = cobbles(canvas.shape, 6)
    depth = run(canvas, links, 13) + np.minimum(stones.depth, 3) - 1
    canvas.shadow(depth, 4.5)
    canvas.wash(inside(depth + 1.4), tone(FIELDSTONE, -0.72))
    lay(canvas, stones, inside(depth), FIELDSTONE, 0.8)
    canvas.bevel(depth, 2)


def window(canvas: Canvas, links: Links) -> None:
    depth, along, across = opening(canvas, links)
    gap = inside(HALF_OPENING + 1 - along)
    canvas.shadow(depth - 6, 4)
    canvas.wash(gap * inside(depth - 4), tone(MASONRY, -0.75))
    canvas.wash(gap * inside(depth - 5.5), tone(MASONRY, -0.25))
    canvas.wash(gap * inside(11 - across), tone(TIMBER, -0.55))
    panes = inside(np.minimum(8 - across, 12.5 - abs(along - 14.5)))
    canvas.wash(panes, GLASS)
    canvas.wash(panes * inside(3 - abs((canvas.x + canvas.y) % 29 - 14)), "#D5E4E6", 0.6)
    _masonry(canvas, np.minimum(depth, along - HALF_OPENING), 6)


def door(canvas: Canvas, links: Links) -> None:
    """Only the threshold and the posts. The game draws the leaf, open or shut."""
    depth, along, across = opening(canvas, links)
    gap = inside(HALF_OPENING + 8 - along)
    canvas.wash(gap * inside(depth), tone(TIMBER, -0.5))
    canvas.wash(gap * inside(depth - 1.5), "#7B7466")
    canvas.wash(gap * inside(0.7 - abs(across - 9)), INK, 0.2)
    _masonry(canvas, np.minimum(depth, along - HALF_OPENING - 7), 6)
    posts = np.minimum(15 - across, 4.5 - abs(along - HALF_OPENING - 5))
    canvas.wash(inside(posts + 1.5), tone(TIMBER, -0.75))
    canvas.wash(inside(posts), TIMBER)
    canvas.bevel(posts, 1.5)


def _masonry(canvas: Canvas, depth: np.ndarray, shadow: float = 11) -> None:
    canvas.shadow(depth, shadow, 0.46)
    canvas.wash(inside(depth + 2), tone(MASONRY, -0.85))
    lay(canvas, courses(canvas.shape, 5, 32), inside(depth), MASONRY, 0.3)
    canvas.bevel(depth, 3.5)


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


def _axes(canvas: Canvas, start: Point, end: Point) -> tuple[np.ndarray, np.ndarray]:
    """How far each pixel is along a line, and how far to its side."""
    length = math.dist(start, end)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = canvas.x - start[0], canvas.y - start[1]
    return x * cos + y * sin, y * cos - x * sin


def opening(canvas: Canvas, links: Links) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A straight wall's depth, and each pixel's distance along it and across it from the middle."""
    start, end = _arms(canvas.shape, links)[0]
    start = start if start[0] == end[0] else (0, 0)
    along, across = _axes(canvas, start, end)
    # An upright wall on hexes has less than a full cell's length to give.
    stretch = PITCH / canvas.shape.row_height if start[0] else 1
    depth = run(canvas, links, HALF_THICKNESS[canvas.shape.kind])
    return depth, abs(along) * stretch, abs(across)
