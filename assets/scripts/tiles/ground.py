"""What lies flat: grass, floors, roads, water and bridges."""

import numpy as np
import pygame

from assets.scripts.tiles.areas import area, cell_depth
from assets.scripts.tiles.canvas import Canvas, inside, moved
from assets.scripts.tiles.colours import INK, TIMBER, mix, tone
from assets.scripts.tiles.patterns import cobbles, courses, lay, wobble
from game.content.tiled.layout import Point
from game.content.tiled.stock.tilesets import PITCH, Links

GRASS = "#56664A"
WOODS = "#3A4D3B"
DIRT = "#7A6F58"
SAND = "#7F7862"
DEEP = "#253B4A"
SHALLOW = "#3A5766"
PAVING = "#62666B"


def grass(canvas: Canvas) -> None:
    chance = canvas.random
    cell = inside(cell_depth(canvas) + 1.5)
    canvas.wash(cell, GRASS)
    fade = inside(cell_depth(canvas) - 9, 18)
    for centre in canvas.scatter(4, 34, 26):
        patch = canvas.circle(centre, chance.uniform(13, 24)) + 6 * wobble(canvas.shape)
        canvas.wash(inside(patch, 14) * fade, chance.choice(("#66734C", "#485C46")), 0.3)
    for x, y in canvas.scatter(chance.randint(3, 7), 40, 17):
        colour = tone(GRASS, chance.choice((-0.13, 0.08, 0.11)))
        for lean in (-1, 0, 1):
            tip = x + lean * chance.uniform(3, 5), y - chance.uniform(5, 8) + abs(lean) * 1.5
            canvas.stroke((x + lean * 1.5, y), tip, 1.4, colour)


def meadow(canvas: Canvas) -> None:
    """Grass with a few flowers."""
    grass(canvas)
    (x, y), *_ = canvas.scatter(1, 24)
    colour = mix(GRASS, canvas.random.choice(("#E9E6DD", "#D8C878")), 0.5)
    for across, down in canvas.scatter(6, 15, 7):
        canvas.disc((x + across + 0.8, y + down + 1), 1.9, tone(GRASS, -0.2))
        canvas.disc((x + across, y + down), 1.7, colour)


def grid_line(canvas: Canvas) -> None:
    canvas.wash(inside(1.1 - cell_depth(canvas)), INK, 0.2)
    canvas.share_with(range(len(canvas.shape.neighbours)))


def floor(canvas: Canvas) -> None:
    """Boards. They run on into the next cell, to end beneath its wall."""
    boards = canvas.box((0, 0), 2 * PITCH, 2 * canvas.shape.row_height)
    lay(canvas, courses(canvas.shape, 5, PITCH), inside(boards), "#635645", 0.4)


def road(canvas: Canvas, links: Links) -> None:
    _bare_earth(canvas, links, DIRT)


def sand(canvas: Canvas, links: Links) -> None:
    _bare_earth(canvas, links, SAND)


def _bare_earth(canvas: Canvas, links: Links, colour: str) -> None:
    depth = area(canvas, links) + 1.2 * wobble(canvas.shape) + 3
    canvas.wash(inside(depth + 2, 9), mix(GRASS, colour, 0.5), 0.8)
    canvas.wash(inside(depth - 2), tone(colour, -0.1))
    canvas.wash(inside(depth - 9, 12), colour)
    for x, y in _spots(canvas, depth, 14, 6):
        radius = canvas.random.uniform(0.9, 2.2)
        canvas.disc((x + 0.7, y + 0.9), radius, tone(colour, -0.17))
        canvas.disc((x, y), radius, tone(colour, canvas.random.choice((-0.08, 0.13))))


def paving(canvas: Canvas, links: Links) -> None:
    depth = area(canvas, links)
    canvas.wash(inside(depth + 2, 5), INK, 0.25)
    canvas.wash(inside(depth), tone(PAVING, 0.05))
    canvas.wash(inside(depth - 4), tone(PAVING, -0.25))
    lay(canvas, cobbles(canvas.shape, 6), inside(depth - 5.2), "#5B5E60", 0.24)


def undergrowth(canvas: Canvas, links: Links) -> None:
    depth = area(canvas, links) + 3 * wobble(canvas.shape)
    canvas.wash(inside(depth, 10), WOODS, 0.92)


def shallow_water(canvas: Canvas, links: Links) -> None:
    depth = area(canvas, links) + 1.2 * wobble(canvas.shape)
    canvas.wash(inside(depth + 6, 5), "#6E6C55")
    canvas.wash(inside(depth + 1), "#4A4F45")
    water = inside(depth)
    canvas.wash(water, SHALLOW)
    canvas.wash(water * inside(8 - depth, 16), "#678685", 0.75)
    canvas.wash(water * inside(-moved(depth, 2.5), 2), INK, 0.25)
    canvas.wash(inside(0.7 - abs(depth - 6)) * inside(wobble(canvas.shape), 0.6), "#B4C6C0", 0.35)
    for x, y in _spots(canvas, depth, 5, 12):
        canvas.disc((x, y), canvas.random.uniform(1.5, 3.2), tone(SHALLOW, -0.1))
    _ripples(canvas, depth, mix(SHALLOW, "#B4CCD2", 0.4))


def deep_water(canvas: Canvas, links: Links) -> None:
    """Laid over shallow water, which makes its shore."""
    depth = area(canvas, links) + 1.5 * wobble(canvas.shape)
    canvas.wash(inside(depth + 1, 4), mix(SHALLOW, DEEP, 0.5))
    canvas.wash(inside(depth - 8, 7), DEEP)
    _ripples(canvas, depth - 4, mix(DEEP, "#8FB0BC", 0.22))


def bridge(canvas: Canvas, links: Links) -> None:
    """Runs east and west. Here the links are its rails: north is -1 and south is 1."""
    half = canvas.shape.row_height / 2
    span = inside(PITCH / 2 - abs(canvas.x))
    if 1 in links:
        canvas.wash(span * inside(8 - abs(canvas.y - half - 3), 5), INK, 0.45)
    deck = inside(canvas.box((0, 0), PITCH, 2 * half + 1))
    canvas.wash(deck, tone(TIMBER, -0.5))
    for left in range(-PITCH // 2, PITCH // 2, 12):
        plank = inside(canvas.box((left + 6, 0), 10.8, 2 * half + 1))
        canvas.wash(plank, tone(TIMBER, canvas.random.uniform(-0.09, 0.07)))
    for side in links:
        y = side * (half - 2)
        for width, down, light in ((9, 1.5, -0.6), (6, 0, 0.04), (2, -2, 0.25)):
            canvas.wash(span * inside(width / 2 - abs(canvas.y - y - down)), tone(TIMBER, light))
        for x in (-PITCH / 4, PITCH / 4):
            canvas.disc((x + 1, y + 1), 7, tone(TIMBER, -0.6))
            canvas.disc((x, y), 5.5, tone(TIMBER, 0.18))


def _spots(canvas: Canvas, depth: np.ndarray, count: int, margin: float) -> list[Point]:
    """Scattered points that lie well within an area."""
    width, height = canvas.shape.tile
    scale = depth.shape[0] / width
    return [
        (x, y)
        for x, y in canvas.scatter(count, 42, 14)
        if depth[int((x + width / 2) * scale), int((y + height / 2) * scale)] > margin
    ]


def _ripples(canvas: Canvas, depth: np.ndarray, colour: pygame.Color) -> None:
    for x, y in _spots(canvas, depth, 4, 15):
        along = canvas.x - x * 0.75
        crest = 0.9 - abs(canvas.y - y - 1.3 * np.sin(along / 2.6))
        length = canvas.random.uniform(8, 14)
        canvas.wash(inside(crest) * inside(length - abs(along), 8), colour)
