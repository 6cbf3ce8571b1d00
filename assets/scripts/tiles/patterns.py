"""Textures that repeat from cell to cell, so that they run on across any join."""

import math
import random
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from assets.scripts.tiles.canvas import Canvas, inside, moved
from assets.scripts.tiles.colours import tone
from assets.scripts.tiles.shapes import Shape
from game.content.tiled.stock.tilesets import PITCH


class Stones(NamedTuple):
    depth: np.ndarray  # How far each pixel is from a joint.
    shade: np.ndarray  # From 0 to 1, the same over each stone.


def _lattice(shape: Shape) -> np.ndarray:
    """The steps to the next cell in the row and to the next row."""
    return np.array([(PITCH, 0), (PITCH / 2 if shape.kind == "hex" else 0, shape.row_height)])


@cache
def wobble(shape: Shape) -> np.ndarray:
    """Smooth noise, roughly from -1 to 1."""
    chance = random.Random("wobble")
    u, v = np.moveaxis(np.dstack(shape.coordinates()) @ np.linalg.inv(_lattice(shape)), 2, 0)
    waves = ((2, 1), (1, 3), (3, -1), (-2, 3), (4, 3), (5, -1), (2, 6), (7, 4))
    return sum(
        np.sin(math.tau * (a * u + b * v + chance.random())) / math.hypot(a, b) for a, b in waves
    ).astype(np.float32)


@cache
def cobbles(shape: Shape, across: int) -> Stones:
    """Uneven stones, `across` to a cell."""
    chance = random.Random(across)
    spots = [
        (u + v % 2 * 0.5 * (shape.kind == "square") + chance.uniform(-0.28, 0.28), v + jitter)
        for u in range(across)
        for v in range(across)
        for jitter in [chance.uniform(-0.22, 0.22)]
    ]
    cells = [(u, v) for u in range(-2, 3) for v in range(-2, 3)]
    points = np.concatenate([np.array(spots) / across + cell for cell in cells]) @ _lattice(shape)
    distance, nearest = KDTree(points).query(np.dstack(shape.coordinates()), k=2)
    shades = np.array([chance.random() for _ in spots])
    return Stones((distance[..., 1] - distance[..., 0]) / 2, shades[nearest[..., 0] % len(spots)])


@cache
def courses(shape: Shape, rows: int, length: float) -> Stones:
    """Bricks or boards in `rows` courses to a cell, each set off from the one before."""
    x, y = shape.coordinates()
    height = shape.row_height / rows
    row, course = np.divmod(np.floor(y / height).astype(int), rows)
    along = x - row * _lattice(shape)[1, 0] + course * length * 0.4 + 11
    joints = np.minimum(_from_multiple(along, length), _from_multiple(y, height))
    piece = np.floor(along % PITCH / length)
    return Stones(joints, (course * 0.618 + piece * 0.37) % 1)


def _from_multiple(values: np.ndarray, step: float) -> np.ndarray:
    return abs((values + step / 2) % step - step / 2)


def stripes(distance: np.ndarray, apart: float, half_width: float) -> np.ndarray:
    """The coverage of lines that lie across a distance."""
    return inside(half_width - abs(distance % apart - apart / 2))


def lay(canvas: Canvas, stones: Stones, within: np.ndarray, colour: str, contrast: float) -> None:
    """Fill an area with stones of a colour, each lit along its top left."""
    canvas.wash(within, colour)
    canvas.wash(within * stones.shade, tone(colour, 0.5), contrast * 0.3)
    canvas.wash(within * inside(0.8 - moved(stones.depth, 1.2)), tone(colour, 0.4), contrast * 0.4)
    canvas.wash(within * inside(0.8 - stones.depth), tone(colour, -0.6), contrast)
