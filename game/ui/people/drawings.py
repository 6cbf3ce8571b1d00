"""Reads the drawings in `assets/figures/`. docs/figures.md gives their notation."""

import cmath
from functools import cache
from typing import NamedTuple

Path = tuple[complex, ...]

CIRCLE = tuple(cmath.rect(1, cmath.tau * step / 20) for step in range(20))
_UNIT = 100


class PenStroke(NamedTuple):
    colour: str
    points: Path
    solid: bool  # It has an edge, and a lit and a shaded side.
    width: float = 0  # Of a line. Without one, the points go round a shape.


def smoothed(points: Path) -> Path:
    """Its corners are cut off twice over, which leaves a curve."""
    for _ in range(2):
        sides = zip(points, points[1:] + points[:1], strict=True)
        points = tuple(a + (b - a) * share for a, b in sides for share in (0.25, 0.75))
    return points


@cache
def strokes_of(drawing: str, front: bool) -> tuple[PenStroke, ...]:
    """A drawing from the `front` is mirrored left to right, and one from above top to bottom."""
    lines = (line.split() for line in drawing.splitlines())
    return tuple(stroke for words in lines if words for stroke in _read(words, front))


def _read(words: list[str], front: bool) -> list[PenStroke]:
    def mirrored(points: Path) -> Path:
        return tuple(-at.conjugate() if front else at.conjugate() for at in points)

    kind, colour, *rest = words
    repeat = rest.pop() if rest[-1] in ("both", "whole") else ""
    width = float(rest.pop(0)) / _UNIT if kind in ("rod", "line") else 0
    points = tuple(complex(*map(float, word.split(","))) / _UNIT for word in rest)
    if repeat == "whole":
        others = tuple(at for at in reversed(mirrored(points)) if at not in points)
        points = others + points if width else points + others
    if kind in ("ball", "dot"):
        centre, size = points
        across, down = size.real, size.imag or size.real
        points = tuple(centre + complex(at.real * across, at.imag * down) for at in CIRCLE)
    elif kind in ("blob", "patch"):
        points = smoothed(points)
    stroke = PenStroke(colour, points, kind in ("plate", "blob", "ball", "rod"), width)
    return [stroke, stroke._replace(points=mirrored(points))] if repeat == "both" else [stroke]
