"""Where a shot, a shell or a burst goes if its roll succeeds, and who is in the way."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board
from game.board.field import arc_mask, cells_at, lattice, steps_from
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.rays import Floats, Ints, Mask
from game.board.sight import sight
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.impulses import cover, wounds
from game.rulesets.impulses.accuracy import Shot, pattern_size
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.numbers import FIRE, VIEW, nearest
from game.rulesets.impulses.soldier import Soldier


class Risk(Struct, frozen=True, gc=False):
    """From 1 up, `rounds` and `pellets` (for each round) are counts. Below 1 they are chances."""

    victim: FigureId
    rounds: float
    pellets: float
    bullet: Bullet
    flight: float  # Seconds.

    @property
    def chance(self) -> float:
        """Of being hit at all."""
        return self.after(1.0)

    def after(self, each: float) -> float:
        """The chance of something that every single hit brings about with the chance `each`."""
        for hits in self.pellets, self.rounds:
            each = (
                hits * each
                if hits < 1
                else 1 - (1 - each if hits == 1 else math.pow(1 - each, hits))
            )
        return each


@memoised
def as_rolled(expected: float) -> float:
    """A whole number of hits, or a chance that a 00-99 roll can give."""
    return nearest(expected) if expected >= 1 else nearest(100 * expected) / 100


def rounds_fired(shot: Shot) -> int:
    """A weapon that is empty now will have been reloaded."""
    return min(shot.gun.rate, shot.shooter.rounds or shot.gun.holds) if shot.burst else 1


def arc_width(shot: Shot) -> float:
    """In hexes, at the target's range."""
    if not shot.burst:
        return 2 * FIRE.pattern * shot.hexes
    narrowest = shot.gun.arc * shot.hexes * FIRE.arc[shot.shooter.pose.stance]
    narrowest *= FIRE.moving_arc if shot.on_the_move else 1
    return min(max(narrowest, shot.sweep), shot.hexes * math.radians(VIEW.fire))


def swept(shot: Shot) -> Mask | None:
    """The cells that a burst or a pattern of shot passes through. None for a single bullet."""
    if not shot.burst and not shot.gun.pellets:
        return None
    return _swept(shot.board, shot.shooter.pose, shot.cell, arc_width(shot), shot.gun.pen)


@lru_cache(maxsize=32)
def _swept(board: Board, at: Pose, cell: Cell, width: float, pen: float) -> Mask:
    grid, hexes = board.grid, max(1, board.grid.range(at.cell, cell))
    cells, distances, off = _bearings(board, at, cell, pen)
    # A cell is in the arc if the arc comes within half a cell of its middle.
    beyond_edge = (off - width / hexes / 2).clip(0, math.pi / 2)
    mask = np.zeros(len(board.ground), dtype=bool)
    mask[cells] = distances * np.sin(beyond_edge) < 0.5 - 1e-9
    mask[grid.index(cell)] = True
    return mask


@lru_cache(maxsize=16)
def _bearings(board: Board, at: Pose, cell: Cell, pen: float) -> tuple[Ints, Floats, Floats]:
    """The cells that the widest sweep could reach, with how far off they are and at what angle."""
    grid = board.grid
    ahead = arc_mask(grid, at.cell, at.facing, VIEW.fire) & cover.within_reach(board, at, pen)
    cells = np.flatnonzero(ahead)
    steps = steps_from(grid, at.cell)[cells]
    cells = cells[(steps > 0) & (abs(steps - max(1, grid.range(at.cell, cell))) <= FIRE.depth)]
    (u, v), (u0, v0) = lattice(grid), grid.to_lattice(at.cell)
    across = complex(0.5, math.sqrt(3) / 2) if grid.kind == "hex" else 1j
    places, (du, dv) = (u[cells] - u0) + (v[cells] - v0) * across, grid.vector(at.cell, cell)
    return cells, np.abs(places), np.abs(np.angle(places / (du + dv * across or 1)))


def area_of(shot: Shot, mask: Mask | None) -> tuple[Cell, ...]:
    return () if mask is None else tuple(cells_at(shot.board.grid, np.flatnonzero(mask)))


def risks(shot: Shot, mask: Mask | None, soldiers: Iterable[Soldier]) -> list[Risk]:
    """The target first, and then the others from the nearest."""
    if mask is None:
        caught = [soldier for soldier in soldiers if _aimed_at(shot, soldier)]
    else:
        grid, me = shot.board.grid, shot.shooter
        caught = [s for s in soldiers if mask[grid.index(s.pose.cell)] and s.id != me.id]
        caught.sort(key=lambda each: (not _aimed_at(shot, each), grid.range(me.cell, each.cell)))
    return [risk for soldier in caught if (risk := risk_to(shot, soldier))]


def risk_to(shot: Shot, victim: Soldier) -> Risk | None:
    """None if cover stops whatever comes."""
    board, gun, at, there = shot.board, shot.gun, shot.shooter.pose, victim.pose
    hexes, aimed_at = board.grid.range(at.cell, there.cell) or 1, _aimed_at(shot, victim)
    way = board, at.cell, there.cell, at.stance, victim.posture
    showing = shot.part if aimed_at and shot.called else cover.showing(sight(*way), victim)
    aspect = cover.aspect(board.grid, there, at.cell)
    bullet = _bullet(gun, hexes, cover.protection(*way), aspect, showing)
    if bullet is None:
        return None
    rounds = pellets = 1.0
    if gun.pellets:
        density = min(1, 2 ** (-pattern_size(gun, hexes) / FIRE.pellet_halving))
        pellets = FIRE.pellet_share * gun.pellets * density
    if shot.burst:
        fired = rounds_fired(shot)
        rounds = min(fired, FIRE.density * fired / arc_width(shot))
    elif not aimed_at:
        pellets = min(1, pellets) * min(1, 2 * FIRE.pattern * hexes)
    return Risk(victim.id, as_rolled(rounds), as_rolled(pellets), bullet, hexes / gun.speed)


@memoised
def _bullet(gun: Gun, hexes: int, stopped: float, aspect: str, showing: str) -> Bullet | None:
    pen = round(gun.pen_at(hexes) - stopped, 1)
    return Bullet(gun.name, pen, gun.class_at(hexes), aspect, showing) if pen > 0 else None


def grouped(risk: Risk) -> Risk:
    """With all of a shell's pellets in one place."""
    if risk.pellets <= 1:
        return risk
    return replace(risk, pellets=1, bullet=replace(risk.bullet, count=int(risk.pellets)))


def toll(risk: Risk | None, victim: Soldier) -> tuple[float, float]:
    """The expected harm and the chance of a knockout, taking several hits as independent."""
    if risk is None:
        return 0.0, 0.0
    (harm, down), vigour = wounds.outlook(risk.bullet, victim), victim.vigour
    return vigour * risk.after(harm / (vigour or 1)), risk.after(down)


def _aimed_at(shot: Shot, soldier: Soldier) -> bool:
    return soldier.id == shot.target.id if shot.target else soldier.cell == shot.cell
