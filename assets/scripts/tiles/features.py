"""What stands alone in a cell: trees, brush, rubble, rocks and stores."""

import math
from itertools import pairwise

import numpy as np
import pygame

from assets.scripts.tiles.canvas import Canvas, inside, moved, polar
from assets.scripts.tiles.colours import INK, LIGHT, TIMBER, mix, tone
from assets.scripts.tiles.patterns import stripes, wobble
from game.content.tiled.layout import Point

LEAVES = ("#38553A", "#3D5939", "#34513D", "#435B38")
SCRUB = ("#6F7C48", "#76804C", "#667847")
ROCK = "#85878A"


def tree(canvas: Canvas) -> None:
    chance = canvas.random
    leaves = chance.choice(LEAVES)
    x, y = chance.uniform(-5, 3), chance.uniform(-5, 3)
    radius = chance.uniform(41, 48)
    crown = _lobes(canvas, (x, y), radius, 10)
    canvas.shadow(crown, 10, 0.45)
    canvas.wash(inside(crown + 1.5), tone(leaves, -0.62))
    canvas.wash(inside(crown), tone(leaves, -0.3))
    # Boughs in rings, each higher and so nearer the light than the last.
    for count, reach, size, light in (
        (7, 0.58, 0.37, -0.04),
        (4, 0.3, 0.35, 0.05),
        (1, 0, 0.27, 0.12),
    ):
        start = chance.uniform(0, math.tau)
        for step in range(count):
            angle = start + step * math.tau / count + chance.uniform(-0.2, 0.2)
            lift = 2 + 30 * max(light, 0)
            centre = polar((x - lift, y - lift), radius * reach, angle)
            bough = _lobes(canvas, centre, radius * size * chance.uniform(0.9, 1.1), 7)
            lit = light - 0.09 * reach * (math.cos(angle) + math.sin(angle))
            colour = mix(leaves, "#A9BC6E" if lit > 0 else INK, abs(lit) * 1.7)
            canvas.wash(inside(moved(bough, 2.5)) * inside(crown), INK, 0.22)
            canvas.wash(inside(bough), colour)
            canvas.wash(inside(bough) * inside(-moved(bough, 2.5)), "#B9C884", 0.14)


def brush(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.wash(inside(canvas.circle((0, 0), 42) + 5 * wobble(canvas.shape), 14), "#434F35", 0.55)
    for x, y in canvas.scatter(9, 32, 21):
        size, colour = chance.uniform(16, 21), chance.choice(SCRUB)
        canvas.wash(inside(canvas.circle((x + 2.5, y + 3), size * 0.9), 6), INK, 0.35)
        for reach, count, light in ((1, 11, -0.22), (0.74, 8, 0), (0.42, 5, 0.14)):
            start = chance.uniform(0, math.tau)
            root = x - 2 * (1 - reach), y - 2 * (1 - reach)
            for step in range(count):
                angle = start + step * math.tau / count
                length = size * reach * chance.uniform(0.85, 1.15)
                outline = ((0, 0), (0.62, -0.42), (1, 0), (0.62, 0.42))
                leaf = [polar(root, length * far, angle + turn) for far, turn in outline]
                canvas.polygon(leaf, tone(colour, light - 0.05 * math.sin(angle + math.pi / 4)))


def rubble(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.wash(inside(canvas.circle((0, 0), 41) + 6 * wobble(canvas.shape), 10), "#55534B", 0.8)
    for point in canvas.scatter(22, 44, 8):
        canvas.disc(point, chance.uniform(1.2, 2.6), tone(ROCK, chance.uniform(-0.5, -0.1)))
    for point in canvas.scatter(11, 34, 16):
        colour = tone(chance.choice((ROCK, ROCK, "#8A8273")), chance.uniform(-0.2, 0))
        _rock(canvas, point, chance.uniform(7, 13), 5, colour)


def boulder(canvas: Canvas) -> None:
    canvas.shadow(canvas.circle((0, 0), 40), 10)
    _rock(canvas, (-1, -1), 47, 8, tone(ROCK, 0))
    for _ in range(2):
        foot = polar((0, 0), 38, canvas.random.uniform(0, math.pi))
        _rock(canvas, foot, canvas.random.uniform(8, 13), 6, tone(ROCK, -0.08))


def stores(canvas: Canvas) -> None:
    """Crates and barrels, waist high."""
    chance = canvas.random
    places = [(-19, -19), (20, -18), (-18, 20), (19, 19)]
    crates = chance.sample(places, chance.randint(1, 3))
    for x, y in places:
        body = canvas.box((x, y), 35, 35) if (x, y) in crates else canvas.circle((x, y), 17)
        wood = tone(TIMBER, chance.uniform(-0.05, 0.14))
        canvas.shadow(body, 4)
        canvas.wash(inside(body + 1.5), tone(TIMBER, -0.75))
        canvas.wash(inside(body), tone(wood, 0.1) if (x, y) in crates else "#4A4D50")
        canvas.wash(inside(body - 4), tone(wood, -0.15))
        canvas.wash(inside(body - 4) * stripes(canvas.x - x, 9, 0.6), INK, 0.35)
        if (x, y) in crates:
            canvas.stroke((x - 13, y + 13), (x + 13, y - 13), 5, tone(wood, 0.1))
        canvas.wash(inside(body) * inside(-moved(body, 1.5)), LIGHT, 0.25)


def log(canvas: Canvas) -> None:
    """A fallen trunk."""
    angle = canvas.random.uniform(-0.35, 0.35)
    along = canvas.x * math.cos(angle) + canvas.y * math.sin(angle)
    across = canvas.y * math.cos(angle) - canvas.x * math.sin(angle)
    trunk = np.minimum(44 - abs(along), 15 - along / 22 - abs(across)) + wobble(canvas.shape)
    canvas.stroke((0, 0), polar((0, 0), 33, angle - 0.9), 8, tone(TIMBER, -0.4))
    canvas.solid(trunk, tone(TIMBER, -0.18), 5)
    grain = stripes(across + 1.5 * wobble(canvas.shape), 7, 0.6)
    canvas.wash(inside(trunk - 2) * grain, INK, 0.35)
    canvas.wash(inside(np.minimum(trunk - 1, -along - 36)), tone(TIMBER, 0.3))


def tent(canvas: Canvas) -> None:
    """A bell tent: its panels are lit by the way they slope."""
    cloth = canvas.random.choice(("#A39B80", "#969378", "#9E9078"))
    hem = [polar((0, 0), 45, (step + 0.5) * math.tau / 8) for step in range(8)]
    canvas.shadow(canvas.circle((0, 0), 42), 10)
    for x, y in hem:
        canvas.stroke((x, y), (x * 1.16, y * 1.16), 1.2, tone(cloth, -0.2))
        canvas.disc((x * 1.16, y * 1.16), 2, tone(TIMBER, -0.6))
    canvas.polygon([(x * 1.04, y * 1.04) for x, y in hem], tone(cloth, -0.75))
    for first, second in pairwise([*hem, hem[0]]):
        canvas.polygon([first, second, (0, 0)], tone(cloth, -sum(first + second) / 420 - 0.12))
    for corner in hem:
        canvas.stroke(corner, (0, 0), 1, tone(cloth, -0.4))
    canvas.polygon([(0, 16), (9, 41), (-9, 41)], tone(cloth, -0.75))
    canvas.disc((0, 0), 3.5, tone(TIMBER, -0.4))


def fire(canvas: Canvas) -> None:
    canvas.wash(inside(canvas.circle((0, 0), 44), 44), "#D9A05B", 0.4)
    canvas.wash(inside(canvas.circle((0, 0), 28)), "#2B2824")
    for step in range(11):
        _rock(canvas, polar((0, 0), 31, step * math.tau / 11), 9, 6, tone(ROCK, -0.1))
    for step in range(5):
        canvas.stroke((0, 0), polar((0, 0), 21, step * math.tau / 5), 6, tone(TIMBER, -0.25))
    for radius, colour in ((18, "#A8502F"), (12.5, "#CC853F"), (7, "#EBCB85")):
        canvas.wash(inside(_lobes(canvas, (0, -1), radius, 5)), colour)


def winch(canvas: Canvas) -> None:
    """A capstan, seen from above."""
    base = canvas.circle((0, 0), 30)
    canvas.shadow(base, 4)
    canvas.wash(inside(base + 1.5), tone(TIMBER, -0.75))
    canvas.wash(inside(base), "#9A8C68")
    canvas.wash(inside(base) * stripes(base, 4, 0.7), INK, 0.4)
    for width, light in ((9, -0.75), (6, 0.08)):
        for step in range(6):
            canvas.stroke(
                (0, 0), polar((0, 0), 41, 0.3 + step * math.tau / 6), width, tone(TIMBER, light)
            )
    for radius, colour in ((15, INK), (13.5, "#565A5F"), (9, TIMBER), (3, "#2B2F34")):
        canvas.disc((0, 0), radius, colour)


def _lobes(canvas: Canvas, centre: Point, radius: float, count: int) -> np.ndarray:
    """The depth of each pixel in a scalloped disc."""
    angle = np.arctan2(canvas.y - centre[1], canvas.x - centre[0]) + canvas.random.uniform(0, 6)
    scallop = abs(np.sin((angle + 0.12 * np.sin(3 * angle)) * count / 2))
    return canvas.circle(centre, radius * 0.86) + radius * 0.16 * scallop


def _rock(canvas: Canvas, centre: Point, radius: float, sides: int, colour: pygame.Color) -> None:
    chance = canvas.random
    start = chance.uniform(0, math.tau)
    angles = [
        start + (step + chance.uniform(-0.28, 0.28)) * math.tau / sides for step in range(sides)
    ]
    foot = [polar(centre, radius * chance.uniform(0.86, 1.04), angle) for angle in angles]
    peak = centre[0] - radius * 0.2, centre[1] - radius * 0.24
    top = [((x + peak[0]) / 2, (y + peak[1]) / 2) for x, y in foot]
    canvas.polygon([(x + 2, y + 2.4) for x, y in foot], tone(colour, -0.72))
    for first, second in pairwise([*foot, foot[0]]):
        canvas.stroke(first, second, 2.4, tone(colour, -0.72))
    for a, b in pairwise([*range(sides), 0]):
        x, y = (foot[a][0] + foot[b][0]) / 2 - centre[0], (foot[a][1] + foot[b][1]) / 2 - centre[1]
        light = -(x + y) / radius * 0.26 - 0.12
        canvas.polygon([foot[a], foot[b], top[b], top[a]], tone(colour, light))
    canvas.polygon(top, tone(colour, 0.05))
