"""Where a shot, a shell or a burst goes if its roll succeeds, and who is in the way."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.board.arcs import degrees_between
from game.board.board import Board
from game.board.field import arc_mask, cells_at, steps_from
from game.board.grid import Cell
from game.board.lattice import lattice
from game.board.memo import memoised
from game.board.rays import Floats, Ints, Mask
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.impulses import cover, wounds
from game.rulesets.impulses.accuracy import Shot, pattern_size
from game.rulesets.impulses.anatomy import Physique
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.cover import Passage
from game.rulesets.impulses.numbers import FIRE, VIEW, nearest
from game.rulesets.impulses.soldier import Soldier
from game.tactics.height import level_with_line

# The most that half a cell can look, in radians for a cell one step away, with some to spare.
_OVER_HALF_A_CELL = 0.65


class HitRisk(Struct, frozen=True, gc=False):
    """From 1 up, `rounds` and `pellets` (for each round) are counts. Below 1 they are chances."""

    victim: FigureId
    rounds: float
    pellets: float
    bullet: Bullet
    flight: float  # Seconds.

    @property
    def chance(self) -> float:
        """Of being hit at all."""
        return _after(1.0, self.rounds, self.pellets)


class Toll(NamedTuple):
    chance: float  # Of being hit at all.
    harm: float
    down: float


def _after(each: float, rounds: float, pellets: float) -> float:
    """The chance of something that every single hit brings about with the chance `each`."""
    for hits in pellets, rounds:
        each = hits * each if hits < 1 else 1 - math.pow(1 - each, hits)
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
    return min(max(narrowest, shot.sweep), field_width(shot.hexes))


def field_width(hexes: int) -> float:
    """Of the field of fire, at that range."""
    return hexes * math.radians(VIEW.fire)


def spreads(shot: Shot) -> bool:
    """Whether it is a burst or a pattern of shot, and not a single bullet."""
    return shot.burst or shot.gun.pellets > 0


def _swept_by(shot: Shot) -> Mask:
    """The cells that one which `spreads` passes through."""
    return _swept(shot.board, shot.shooter.pose, shot.cell, arc_width(shot), shot.gun.pen)


@lru_cache(maxsize=32)
def _swept(board: Board, at: Pose, cell: Cell, width: float, pen: float) -> Mask:
    grid, hexes = board.grid, max(1, board.grid.range(at.eye, cell))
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
    ahead = arc_mask(grid, at.eye, at.facing, VIEW.fire) & cover.within_reach(board, at, pen)
    cells = np.flatnonzero(ahead)
    steps = steps_from(grid, at.eye)[cells]
    cells = cells[(steps > 0) & (abs(steps - max(1, grid.range(at.eye, cell))) <= FIRE.depth)]
    (u, v), (u0, v0) = lattice(grid), grid.to_lattice(at.eye)
    across = complex(0.5, math.sqrt(3) / 2) if grid.kind == "hex" else 1j
    places, (du, dv) = (u[cells] - u0) + (v[cells] - v0) * across, grid.vector(at.eye, cell)
    return cells, np.abs(places), np.abs(np.angle(places / (du + dv * across or 1)))


def area_of(shot: Shot) -> tuple[Cell, ...]:
    if not spreads(shot):
        return ()
    return tuple(cells_at(shot.board.grid, np.flatnonzero(_swept_by(shot))))


def risks(shot: Shot, soldiers: Iterable[Soldier]) -> list[HitRisk]:
    """The target first, and then the others from the nearest."""
    if spreads(shot):
        grid, me = shot.board.grid, shot.shooter
        caught = list(_in_the_arc(shot, [each for each in soldiers if each.id != me.id]))
        caught.sort(key=lambda each: (not _aimed_at(shot, each), grid.range(me.cell, each.cell)))
    else:
        caught = [soldier for soldier in soldiers if _aimed_at(shot, soldier)]
    return [risk for soldier in caught if (risk := risk_to(shot, soldier))]


def _in_the_arc(shot: Shot, soldiers: Iterable[Soldier]) -> Iterator[Soldier]:
    """Most stand so far aside that the arc's cells need not be worked out."""
    grid, here, half = shot.board.grid, shot.shooter.pose.eye, arc_width(shot) / shot.hexes / 2
    aim = grid.vector(here, shot.cell)
    for soldier in soldiers:
        cell = cover.aim_point(shot.board, shot.shooter.pose, soldier)
        aside = math.radians(degrees_between(grid.kind, aim, grid.vector(here, cell))) - half
        near = aside * grid.steps(here, cell) < _OVER_HALF_A_CELL
        near = near and level_with_line(shot.board, here, shot.cell, cell)
        if cell == shot.cell or (near and _swept_by(shot)[grid.index(cell)]):
            yield soldier


def risk_to(shot: Shot, victim: Soldier) -> HitRisk | None:
    """None if cover stops whatever comes."""
    at, aimed_at = shot.shooter.pose, _aimed_at(shot, victim)
    way = cover.passage(shot.board, at, victim)
    showing = shot.part if aimed_at and shot.called else cover.showing(way.seen, victim)
    aspect = cover.aspect(shot.board.grid, victim.pose, at.cell)
    fired = rounds_fired(shot)
    rounds = as_rolled(min(fired, FIRE.density * fired / arc_width(shot))) if shot.burst else 1
    stray = not (shot.burst or aimed_at)
    return risk_along(way, shot.gun, victim.id, aspect, showing, rounds, stray)


def risk_along(
    way: Passage,
    gun: Gun,
    victim: FigureId,
    aspect: str,
    showing: str,
    rounds: float = 1,
    stray: bool = False,
) -> HitRisk | None:
    """A `stray` shell was meant for somebody else."""
    hexes = way.hexes
    bullet = _bullet(gun, hexes, way.protection, aspect, showing)
    if bullet is None:
        return None
    pellets = _pellets(gun, hexes, stray) if gun.pellets or stray else 1
    return HitRisk(victim, rounds, pellets, bullet, hexes / gun.speed)


def _pellets(gun: Gun, hexes: int, stray: bool) -> float:
    pellets = 1.0
    if gun.pellets:
        density = min(1, 2 ** (-pattern_size(gun, hexes) / FIRE.pellet_halving))
        pellets = FIRE.pellet_share * gun.pellets * density
    return as_rolled(min(1, pellets) * min(1, 2 * FIRE.pattern * hexes) if stray else pellets)


@memoised
def _bullet(gun: Gun, hexes: int, stopped: float, aspect: str, showing: str) -> Bullet | None:
    pen = round(gun.pen_at(hexes) - stopped, 1)
    return Bullet(gun.name, pen, gun.class_at(hexes), aspect, showing) if pen > 0 else None


def grouped(risk: HitRisk) -> HitRisk:
    """With all of a shell's pellets in one place."""
    if risk.pellets <= 1:
        return risk
    return replace(risk, pellets=1, bullet=replace(risk.bullet, count=int(risk.pellets)))


def toll(risk: HitRisk | None, victim: Soldier) -> Toll:
    """Taking several hits as independent."""
    if risk is None:
        return Toll(0.0, 0.0, 0.0)
    state = victim.body, victim.health.damage, victim.injuries.hero, victim.vigour
    return _toll(risk.bullet, risk.rounds, risk.pellets, *state)


@memoised
def _toll(
    bullet: Bullet,
    rounds: float,
    pellets: float,
    body: Physique,
    damage: int,
    hero: bool,
    vigour: float,
) -> Toll:
    harm, down = wounds.outlook(bullet, body, damage, hero)
    hit, share, down = (_after(each, rounds, pellets) for each in (1.0, harm / (vigour or 1), down))
    return Toll(hit, vigour * share, down)


def _aimed_at(shot: Shot, soldier: Soldier) -> bool:
    return soldier.id == shot.target.id if shot.target else soldier.cell == shot.cell
