"""The cells about a viewer in order of angle, so that what one cell shadows is a single slice."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.board.grid import GridKind, dot
from game.board.rays import CORNERS, Floats, Ints
from game.board.skyline import Skyline

_FULL_TURN = 4


class Fan(NamedTuple):
    """Every lattice vector within a radius but zero. `length` is as `dot` counts it."""

    u: Ints
    v: Ints
    length: Ints
    steps: Ints
    # For each cell, four places in this order, which may run on into a second lap: where the
    # lines that touch its first corner begin and end, and likewise for its last corner.
    shadow: Ints
    skyline: Skyline

    def along(self, kind: GridKind, near: Ints, far: Ints) -> Any:
        """`dot` for pairs of places in the fan."""
        vectors: Any = (self.u[near], self.v[near]), (self.u[far], self.v[far])
        return dot(kind, *vectors)


@lru_cache(maxsize=4)
def fan(kind: GridKind, radius: int) -> Fan:
    span, skew = np.arange(-radius, radius + 1), int(kind == "hex")
    u, v = (axis.ravel() for axis in np.meshgrid(span, span))
    steps = np.maximum(np.maximum(abs(u), abs(v)), skew * abs(u + v))
    inside = np.flatnonzero((steps > 0) & (steps <= radius))
    order = inside[np.argsort(_angle(u[inside], v[inside]), kind="stable")]
    u, v, steps = u[order], v[order], steps[order]

    scale, half = CORNERS[kind]
    corners = [(x * sign, y * sign) for x, y in half for sign in (1, -1)]
    around = np.array([_angle(scale * u + x, scale * v + y) for x, y in corners])
    wraps = np.ptp(around, axis=0) > _FULL_TURN / 2
    around += _FULL_TURN * (wraps & (around < _FULL_TURN / 2))
    angles = _angle(u, v)
    laps = np.concatenate([angles, angles + _FULL_TURN])
    first, last = around.min(axis=0), around.max(axis=0)
    shadow = [
        np.searchsorted(laps, first, "left"),
        np.searchsorted(laps, first, "right"),
        np.searchsorted(laps, last, "left"),
        np.searchsorted(laps, last, "right"),
    ]
    length = 2 * (u * u + v * v + skew * u * v)
    skyline = Skyline(laps.reshape(2, -1), first, last, length)
    return Fan(u, v, length, steps, np.array(shadow), skyline)


def _angle(u: Ints, v: Ints) -> Floats:
    """Grows with the true angle, from 0 to 4. One division, so parallel vectors tie exactly."""
    share = u / (abs(u) + abs(v))
    return np.where(v >= 0, 1 - share, 3 + share)
