"""The inside of a space station."""

import numpy as np

from assets.scripts.tiles.areas import cell_depth
from assets.scripts.tiles.canvas import Canvas, inside
from assets.scripts.tiles.colours import GLASS, INK, tone
from assets.scripts.tiles.patterns import stripes
from assets.scripts.tiles.runs import HALF_OPENING, HALF_THICKNESS, opening, run
from game.content.tiled.stock.tilesets import Links

PLATING = "#48515B"
HULL = "#89939C"
WARNING = "#9C9058"


def deck(canvas: Canvas) -> None:
    chance, depth = canvas.random, cell_depth(canvas)
    canvas.wash(inside(depth + 1.5), tone(PLATING, chance.uniform(-0.05, 0.02)))
    canvas.wash(inside(0.6 - abs(depth - 5)), INK, 0.16)
    for x, y in canvas.shape.corners:
        canvas.disc((x * 0.76, y * 0.76), 1.8, tone(PLATING, 0.14))
    if chance.random() < 0.2:
        canvas.wash(inside(depth - 26) * stripes(canvas.y, 8, 1.4), INK, 0.25)


def bulkhead(canvas: Canvas, links: Links) -> None:
    _hull(canvas, run(canvas, links, HALF_THICKNESS["square"]))


def port(canvas: Canvas, links: Links) -> None:
    depth, along, across = opening(canvas, links)
    canvas.solid(np.minimum(depth - 6, HALF_OPENING + 1 - along), tone(HULL, -0.45))
    canvas.wash(inside(np.minimum(8 - across, HALF_OPENING - 3 - along)), GLASS)
    _hull(canvas, np.minimum(depth, along - HALF_OPENING))


def hatch(canvas: Canvas, links: Links) -> None:
    """Only the threshold, as with a door."""
    depth, along, across = opening(canvas, links)
    sill = inside(HALF_OPENING + 8 - along) * inside(depth)
    canvas.wash(sill, tone(PLATING, -0.35))
    chevrons = stripes(canvas.x + canvas.y, 16, 4)
    canvas.wash(sill * inside(across - 20) * chevrons, WARNING)
    _hull(canvas, np.minimum(depth, along - HALF_OPENING - 7))


def console(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.solid(canvas.box((0, 0), 80, 66), tone(HULL, -0.3), 5)
    canvas.solid(canvas.box((0, -10), 64, 30), "#1F3138", 1)
    for y in (-18, -10, -2):
        canvas.stroke((-25, y), (chance.uniform(-8, 25), y), 2, "#6FA3A8")
    for x in range(-27, 28, 9):
        for y in (14, 23):
            canvas.disc((x, y), 2.6, chance.choice((INK, INK, WARNING, GLASS)))


def _hull(canvas: Canvas, depth: np.ndarray) -> None:
    canvas.solid(depth, HULL, 9)
    canvas.wash(inside(depth - 13), tone(HULL, -0.62))
    canvas.wash(inside(depth - 15), tone(HULL, -0.42))
