"""Walls, low walls, windows and doorways, each joined to its neighbours."""

import numpy as np

from assets.scripts.tiles.canvas import Canvas, inside
from assets.scripts.tiles.colours import GLASS, INK, MASONRY, TIMBER, tone
from assets.scripts.tiles.patterns import cobbles, courses, lay
from assets.scripts.tiles.runs import HALF_OPENING, HALF_THICKNESS, opening, run
from game.content.tiled.stock.tilesets import Links

FIELDSTONE, PLANKS = "#7C7A6E", "#8F7250"


def wall(canvas: Canvas, links: Links) -> None:
    _masonry(canvas, run(canvas, links, HALF_THICKNESS[canvas.shape.kind]))


def low_wall(canvas: Canvas, links: Links) -> None:
    stones = cobbles(canvas.shape, 6)
    depth = run(canvas, links, 13) + np.minimum(stones.depth, 3) - 1
    canvas.shadow(depth, 4.5)
    canvas.wash(inside(depth + 1.4), tone(FIELDSTONE, -0.72))
    lay(canvas, stones, inside(depth), FIELDSTONE, 0.8)
    canvas.bevel(depth, 2)


def light_wall(canvas: Canvas, links: Links) -> None:
    depth = run(canvas, links, 15)
    canvas.shadow(depth, 10, 0.46)
    canvas.wash(inside(depth + 2), tone(TIMBER, -0.8))
    lay(canvas, courses(canvas.shape, 8, 48), inside(depth), PLANKS, 0.5)
    canvas.bevel(depth, 2.5)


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
