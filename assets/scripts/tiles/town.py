"""Streets, squares and warehouses."""

import numpy as np

from assets.scripts.tiles.areas import area, cell_depth
from assets.scripts.tiles.canvas import Canvas, inside
from assets.scripts.tiles.colours import INK, MASONRY, TIMBER, mix, tone
from assets.scripts.tiles.patterns import courses, lay, stripes, wobble
from game.content.tiled.stock.tilesets import PITCH, Links

CONCRETE = "#5C6063"
SLATE = "#463F42"
PAINTS = ("#4F6366", "#6B5750", "#58634F")
AWNINGS = ("#85605A", "#5F7378", "#837B55", "#6C6278")


def concrete(canvas: Canvas) -> None:
    chance = canvas.random
    canvas.wash(inside(cell_depth(canvas) + 1.5), tone(CONCRETE, chance.uniform(-0.03, 0.01)))
    fade = inside(cell_depth(canvas) - 9, 18)
    for centre in canvas.scatter(2, 30, 26):
        stain = canvas.circle(centre, chance.uniform(10, 22)) + 7 * wobble(canvas.shape)
        canvas.wash(inside(stain, 12) * fade, INK, 0.06)
    for point in canvas.scatter(12, 44, 9):
        canvas.disc(point, chance.uniform(0.6, 1.2), tone(CONCRETE, chance.choice((-0.16, 0.09))))


def roof(canvas: Canvas, links: Links) -> None:
    """A building that cannot be entered: slates within a parapet."""
    depth = area(canvas, links, inset=2, rounding=3)
    canvas.solid(depth, tone(MASONRY, -0.15), 11)
    lay(canvas, courses(canvas.shape, 6, 24), inside(depth - 10), SLATE, 0.4)
    canvas.wash(inside(depth - 10) * inside(15 - depth, 8), INK, 0.45)


def dais(canvas: Canvas, links: Links) -> None:
    """A wooden platform with a step all round."""
    depth = area(canvas, links)
    canvas.solid(depth + 2, tone(TIMBER, -0.2))
    canvas.solid(depth - 8, tone(TIMBER, 0.08), 2)
    lay(canvas, courses(canvas.shape, 5, PITCH), inside(depth - 12), TIMBER, 0.4)


def column(canvas: Canvas) -> None:
    canvas.solid(canvas.box((0, 0), 66, 66), tone(MASONRY, -0.18))
    shaft = canvas.circle((0, 0), 27)
    canvas.solid(shaft, MASONRY, 13)
    flutes = inside(np.sin(16 * np.arctan2(canvas.y, canvas.x)), 0.5)
    canvas.wash(inside(shaft) * inside(7 - shaft) * flutes, INK, 0.25)
    canvas.solid(shaft - 10, tone(MASONRY, 0.15), 1)


def stall(canvas: Canvas) -> None:
    """A market table under half an awning."""
    chance = canvas.random
    canvas.solid(canvas.box((0, 6), 72, 52), TIMBER)
    for x in (-23, 0, 23):
        canvas.wash(inside(canvas.box((x, 19), 19, 17)), tone(TIMBER, -0.5))
        goods = chance.choice(("#9A7B4A", "#77844E", "#8F5F52"))
        for across, down in canvas.scatter(6, 6, 4):
            canvas.disc((x + across, 19 + down), 2.8, tone(goods, chance.uniform(-0.1, 0.15)))
    awning = canvas.box((0, -13), 80, 40)
    canvas.solid(awning, chance.choice(AWNINGS), 5)
    canvas.wash(inside(awning) * stripes(canvas.x, 20, 5), "#C4BEA8", 0.55)


def crate(canvas: Canvas) -> None:
    chance = canvas.random
    x, y = chance.uniform(-3, 2), chance.uniform(-3, 2)
    body, wood = canvas.box((x, y), 70, 70), tone(TIMBER, chance.uniform(-0.03, 0.14))
    canvas.solid(body, tone(wood, 0.08), 5)
    canvas.wash(inside(body - 8), tone(wood, -0.2))
    canvas.wash(inside(body - 8) * stripes(canvas.y - y, 11, 0.7), INK, 0.35)
    lean = chance.choice((-26, 26))
    canvas.stroke((x - 26, y - lean), (x + 26, y + lean), 8, tone(wood, 0.08))


def stack(canvas: Canvas) -> None:
    """A steel container, higher than a head."""
    body, paint = canvas.box((0, 0), 90, 90), canvas.random.choice(PAINTS)
    canvas.solid(body, paint, 12)
    canvas.wash(inside(body - 7) * stripes(canvas.x, 12, 2), INK, 0.3)
    canvas.wash(inside(body - 7) * inside(0.7 - abs(canvas.x % 12 - 9)), tone(paint, 0.3))


def skip(canvas: Canvas) -> None:
    """A rubbish bin with two lids."""
    paint = tone(canvas.random.choice(PAINTS), 0.1)
    canvas.solid(canvas.box((0, 0), 80, 58), paint, 5)
    for x in (-18.5, 18.5):
        canvas.solid(canvas.box((x, -1), 32, 46), mix(paint, INK, 0.3), 1)
        canvas.stroke((x - 7, 15), (x + 7, 15), 3, tone(paint, 0.25))


def device(canvas: Canvas) -> None:
    """A case with a timer, small enough to stand over."""
    canvas.solid(canvas.box((0, 0), 52, 38), "#33383D")
    for y in (3, 11):
        canvas.stroke((-18, y), (18, y), 6, "#8F5F52")
    canvas.solid(canvas.box((0, -7), 28, 13), "#1B222B", 1)
    for x in (-8, -3, 3, 8):
        canvas.stroke((x, -10), (x, -4), 2, "#D8C878")
