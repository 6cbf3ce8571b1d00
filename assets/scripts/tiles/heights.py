"""Roofs, trenches and the ways up. The game itself shades the levels and draws their edges."""

import numpy as np
import pygame

from assets.scripts.tiles.areas import cell_depth
from assets.scripts.tiles.canvas import Canvas, inside
from assets.scripts.tiles.colours import INK, LIGHT, MASONRY, TIMBER, tone
from assets.scripts.tiles.patterns import courses, lay, wobble
from assets.scripts.tiles.shapes import OVERSAMPLE
from game.content.tiled.stock.tilesets import Links

FELT = "#5B5A5E"
MUD = "#574A3A"

_TREADS = 6


def flat_roof(canvas: Canvas) -> None:
    """Strips of felt, with a little gravel."""
    lay(canvas, courses(canvas.shape, 2, 96), inside(cell_depth(canvas) + 1), FELT, 0.18)
    for point in canvas.scatter(9, 42, 10):
        light = canvas.random.choice((-0.18, 0.12))
        canvas.disc(point, canvas.random.uniform(0.7, 1.3), tone(FELT, light))


def duckboards(canvas: Canvas) -> None:
    """The floor of a trench: planks, half sunk in mud."""
    cell = inside(cell_depth(canvas) + 1)
    lay(canvas, courses(canvas.shape, 6, 48), cell, tone(TIMBER, -0.08), 0.45)
    canvas.wash(cell * inside(wobble(canvas.shape), 0.9), MUD, 0.7)


def stairs(canvas: Canvas, links: Links) -> None:
    """They rise towards the link, and each tread is lighter than the last."""
    along, across = _axes(canvas, links)
    flight = np.minimum(cell_depth(canvas) + 1, 36 - abs(across))
    canvas.solid(flight + 4, tone(MASONRY, -0.35), 3)
    tread, within = np.divmod((along + 48) * _TREADS / 96, 1)
    canvas.wash(inside(flight), tone(MASONRY, -0.4))
    canvas.wash(inside(flight) * (tread / _TREADS).clip(0, 1), tone(MASONRY, 0.2))
    canvas.wash(inside(flight) * inside(within - 0.8, 0.2), INK, 0.5)
    canvas.wash(inside(flight) * inside(0.1 - within, 0.05), LIGHT, 0.3)


def ladder(canvas: Canvas, links: Links) -> None:
    """It leans on the linked cell."""
    along, across = _axes(canvas, links)
    half = 15 + along / 14
    rails = np.minimum(3.2 - abs(abs(across) - half), 40 - abs(along - 20))
    rungs = np.minimum.reduce([2.4 - abs(along % 14 - 7), half - abs(across), 34 - abs(along - 21)])
    canvas.solid(np.maximum(rails, rungs), tone(TIMBER, 0.4), 5)


def level(canvas: Canvas, number: int) -> None:
    """A marker, to be seen only in Tiled."""
    colour = tone("#5F7378" if number < 0 else "#9A7B4A", number / 12)
    canvas.wash(inside(cell_depth(canvas) - 2), colour, 0.35)
    pygame.font.init()
    figure = pygame.Font(size=56 * OVERSAMPLE).render(str(number), True, LIGHT)
    coverage = pygame.Surface(canvas.x.shape, pygame.SRCALPHA)
    coverage.blit(figure, figure.get_rect(center=coverage.get_rect().center))
    canvas.wash(pygame.surfarray.array_alpha(coverage) / 255, LIGHT)


def _axes(canvas: Canvas, links: Links) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's distance towards the one link, and across it."""
    (facing,) = links
    x, y = np.array(canvas.shape.neighbours[facing]) / np.hypot(*canvas.shape.neighbours[facing])
    return canvas.x * x + canvas.y * y, canvas.y * x - canvas.x * y
