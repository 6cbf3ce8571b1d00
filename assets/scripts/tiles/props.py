"""Farms, yards and furniture."""

import math

import numpy as np

from assets.scripts.tiles.areas import area
from assets.scripts.tiles.canvas import Canvas, inside, moved, polar
from assets.scripts.tiles.colours import INK, LIGHT, MASONRY, TIMBER, mix, tone
from assets.scripts.tiles.ground import GRASS
from assets.scripts.tiles.patterns import cobbles, lay, stripes, wobble
from assets.scripts.tiles.runs import run
from game.content.tiled.stock.tilesets import PITCH, Links

SOIL, STRAW, HEDGE = "#5A4E3F", "#958953", "#4C6640"
CLOTHS = ("#76585A", "#586B72", "#6F7052", "#655D73")
_FURROWS = 4  # To a cell.


def soil(canvas: Canvas, links: Links) -> None:
    """Ploughed from east to west."""
    depth = area(canvas, links, inset=3, rounding=16) + 1.2 * wobble(canvas.shape) + 2
    canvas.wash(inside(depth + 2, 9), mix(GRASS, SOIL, 0.5), 0.8)
    canvas.wash(inside(depth - 1), SOIL)
    apart, down = canvas.shape.row_height / _FURROWS, canvas.y + 0.7 * wobble(canvas.shape)
    canvas.wash(inside(depth - 5, 6) * stripes(down + apart / 2, apart, 2.6), INK, 0.2)
    canvas.wash(inside(depth - 5, 6) * stripes(down + apart / 2 - 5, apart, 1.4), LIGHT, 0.06)


def crop(canvas: Canvas) -> None:
    """Standing corn, in rows that run on into the next cell."""
    chance, apart = canvas.random, canvas.shape.row_height / _FURROWS
    for row in range(_FURROWS):
        y = (row + 0.5 - _FURROWS / 2) * apart + 4
        canvas.wash(inside(canvas.box((1, y + 1), PITCH - 2, 11), 5), INK, 0.22)
        for x in range(4 - PITCH // 2, PITCH // 2, 8):
            colour = tone(STRAW, chance.uniform(-0.16, 0.04))
            for lean in (-1, 1, 0):
                tip = x + lean * 4 + chance.uniform(-1.5, 1.5), y - chance.uniform(10, 15)
                canvas.stroke((x, y), tip, 2.2, tone(colour, -0.22))
                canvas.stroke(tip, (tip[0] - lean * 0.8, tip[1] + 4), 3.4, colour)


def greens(canvas: Canvas) -> None:
    """Cabbages, in every other furrow."""
    chance, apart = canvas.random, canvas.shape.row_height / 2
    for y in (-apart / 2, apart / 2):
        for x in (-32, 0, 32):
            colour, size = tone("#66814F", chance.uniform(-0.15, 0.05)), chance.uniform(9, 12)
            canvas.solid(canvas.circle((x, y), size) + 1.5 * wobble(canvas.shape), colour, 2)
            canvas.disc((x - 1, y - 1), size * 0.45, tone(colour, 0.2))


def hedge(canvas: Canvas, links: Links) -> None:
    leaves = cobbles(canvas.shape, 5)
    depth = run(canvas, links, 24) + np.minimum(leaves.depth, 5) - 3 + 2 * wobble(canvas.shape)
    canvas.shadow(depth, 7)
    canvas.wash(inside(depth + 1.5), tone(HEDGE, -0.62))
    lay(canvas, leaves, inside(depth), HEDGE, 0.6)
    canvas.wash(inside(depth - 8, 8), "#A9BC6E", 0.1)
    canvas.wash(inside(depth) * inside(-moved(depth, -5), 4), INK, 0.3)


def haystack(canvas: Canvas) -> None:
    heap = canvas.circle((0, 0), 39) + 1.5 * wobble(canvas.shape)
    canvas.solid(heap, tone(STRAW, -0.06), 10)
    for _ in range(130):
        angle, far = canvas.random.uniform(0, math.tau), canvas.random.uniform(3, 28)
        lit = -0.14 * (math.cos(angle) + math.sin(angle)) + canvas.random.uniform(-0.14, 0.06)
        ends = polar((-2, -2), far, angle), polar((-1, -1), far + 11, angle)
        canvas.stroke(*ends, 1.6, tone(STRAW, lit))
    canvas.disc((-2, -2), 3.5, tone(TIMBER, -0.4))


def cart(canvas: Canvas) -> None:
    way = canvas.random.choice((-1, 1))
    for y in (-13, 13):
        canvas.solid(canvas.box((way * 32, y), 34, 4), TIMBER, 2)
        canvas.solid(canvas.box((-way * 10, y * 2.3), 38, 7), "#45423E", 3)
    bed = canvas.box((-way * 10, 0), 64, 48)
    canvas.solid(bed, tone(TIMBER, 0.12), 6)
    canvas.wash(inside(bed - 5), tone(TIMBER, -0.25))
    canvas.wash(inside(bed - 5) * stripes(canvas.y, 9, 0.6), INK, 0.35)
    for x, y in canvas.scatter(3, 15, 15):
        canvas.solid(canvas.circle((x - way * 10, y * 0.6), 10), "#958C72", 2)


def well(canvas: Canvas) -> None:
    kerb = canvas.circle((0, 0), 35)
    canvas.solid(kerb, tone(MASONRY, -0.1), 5)
    joints = inside(np.cos(12 * np.arctan2(canvas.y, canvas.x)) - 0.96, 0.04)
    canvas.wash(inside(kerb) * joints, INK, 0.4)
    canvas.disc((0, 0), 23, INK)
    canvas.disc((2, 2), 18, "#2C4452")
    canvas.solid(canvas.box((0, 0), 78, 7), TIMBER, 4)
    canvas.solid(canvas.box((0, 0), 16, 11), "#9A8C68", 1)


def grave(canvas: Canvas) -> None:
    mound = canvas.box((0, 11), 34, 52)
    canvas.solid(mound, canvas.random.choice((tone(MASONRY, -0.32), tone(GRASS, 0.06))), 2)
    canvas.solid(canvas.box((0, -22), 44, 14), tone(MASONRY, canvas.random.uniform(-0.15, 0)), 8)


def altar(canvas: Canvas) -> None:
    canvas.solid(canvas.box((0, 0), 66, 82), tone(MASONRY, -0.22), 3)
    canvas.solid(canvas.box((0, 0), 46, 66), tone(MASONRY, 0.08), 5)
    canvas.wash(inside(0.8 - abs(canvas.box((0, 0), 32, 52))), INK, 0.3)


def table(canvas: Canvas) -> None:
    for x in (-20, 20):
        for y in (-32, 32):
            if canvas.random.random() < 0.75:
                canvas.solid(canvas.circle((x, y), 9), tone(TIMBER, -0.1), 3)
    top = canvas.box((0, 0), 82, 46)
    canvas.solid(top, tone(TIMBER, 0.2), 5)
    canvas.wash(inside(top - 2) * stripes(canvas.y + 6, 12, 0.6), INK, 0.3)
    for x, y in canvas.scatter(canvas.random.randint(1, 3), 14, 11):
        canvas.solid(canvas.circle((x * 2, y * 0.8), 5.5), "#B5B09C", 1)


def bench(canvas: Canvas) -> None:
    canvas.solid(canvas.box((0, 2), 90, 28), tone(TIMBER, 0.12), 4)
    canvas.solid(canvas.box((0, -14), 92, 8), tone(TIMBER, -0.05), 4)


def bed(canvas: Canvas) -> None:
    cloth = canvas.random.choice(CLOTHS)
    canvas.solid(canvas.box((0, 0), 54, 80), tone(TIMBER, -0.1), 4)
    canvas.wash(inside(canvas.box((0, 1), 46, 70)), "#A39F8C")
    canvas.solid(canvas.box((0, -24), 32, 13), "#BDB8A4", 1)
    canvas.solid(canvas.box((0, 12), 48, 48), cloth, 1)
    canvas.wash(inside(canvas.box((0, -7), 48, 9)), tone(cloth, 0.25))


def shelves(canvas: Canvas) -> None:
    """They stand against a wall to the north."""
    case = canvas.box((0, -22), 88, 38)
    canvas.solid(case, tone(TIMBER, -0.1), 5)
    canvas.wash(inside(case - 4), tone(TIMBER, -0.6))
    for x in range(-35, 36, 7):
        depth, cloth = canvas.random.uniform(16, 26), canvas.random.choice(CLOTHS)
        canvas.wash(inside(canvas.box((x, -36 + depth / 2), 5.5, depth)), tone(cloth, 0.12))


def hearth(canvas: Canvas) -> None:
    canvas.solid(canvas.box((0, 0), 66, 66), tone(MASONRY, -0.25), 4)
    canvas.wash(inside(canvas.box((0, 0), 46, 46)), "#2B2824")
    canvas.wash(inside(canvas.circle((0, 0), 17), 12), "#B5622F", 0.85)
    canvas.solid(canvas.circle((0, 0), 11), "#3E4246", 1)


def chimney(canvas: Canvas) -> None:
    canvas.solid(canvas.box((0, 0), 62, 44), "#7A6258", 9)
    for x in (-14, 14):
        canvas.solid(canvas.circle((x, 0), 10), "#96755F", 2)
        canvas.disc((x, 0), 6, INK)


def chest(canvas: Canvas) -> None:
    lid = canvas.box((0, 0), 66, 44)
    canvas.solid(lid, tone(TIMBER, canvas.random.uniform(-0.2, 0.1)), 5)
    canvas.wash(inside(lid - 1) * stripes(canvas.y, 11, 0.6), INK, 0.3)
    canvas.wash(inside(lid) * inside(3 - abs(abs(canvas.x) - 20)), "#3E4246")
    canvas.solid(canvas.box((0, 19), 9, 8), "#9A8C68", 1)
