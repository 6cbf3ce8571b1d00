"""Fields of fire and of view, and single lines of sight."""

import numpy as np
from msgspec import Struct

from game.board.field import arc_mask, cells_at, passable_mask, ranges_from, sight_mask, steps_from
from game.board.grid import Cell, Grid
from game.board.rays import Mask
from game.board.sight import Obstacle, Posture, Sight, line_between, obstacles, sight
from game.board.terrain import CREST
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import Sliced
from game.protocol.forecast import percent

FIRE, VIEW, HIDDEN = range(3)


class SideView(Struct, frozen=True):
    """A line of sight from the side. Heights are in metres, from level 0."""

    ends: tuple[Cell, Cell]
    stances: tuple[Posture, Posture]
    heights: tuple[float, float]
    steps: int
    sight: Sight
    obstacles: tuple[Obstacle, ...]
    verdict: str
    levels: tuple[int, int] = (0, 0)


def fields(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, board = probe.me, probe.view.board
    grid, (cell, facing) = board.grid, (me.pose.eye, me.pose.facing)
    yield None
    clear = sight_mask(board, cell, probe.posture(me.id))
    yield None
    width = probe.field_of_view
    ahead = arc_mask(grid, cell, facing, width)
    attacks = [arc for arc in me.look.arcs if arc.kind == "attack"]
    covered = np.zeros_like(clear)
    for arc in attacks:
        near = (steps_from if arc.radius == 1 else ranges_from)(grid, cell) <= arc.radius
        covered |= arc_mask(grid, cell, facing, arc.width) & near
    ground = passable_mask(board)
    ground[grid.index(cell)] = False
    marks: dict[Cell, Mark] = {}
    for band, mask in ((HIDDEN, ahead & ~clear), (VIEW, ahead & clear), (FIRE, covered & clear)):
        marks |= _marked(grid, mask & ground, band)
    fire = ", ".join(f"{arc.name}, {arc.width:g}°" for arc in attacks[:1]) or "No attack"
    bands = (
        Band(fire, "harm", 0.27, "stripes"),
        Band(f"Field of view, {width:g}°", "light", 0.2),
        Band("Hidden from view", "shade", 0.5, "cross"),
    )
    rule = attacks[0].rule if attacks else "board.sight"
    note = "For a target that is standing."
    return Overlay(f"What {me.name} covers", note, rule, bands, marks)


def sightline(probe: Probe, query: Query) -> Sliced[Overlay]:
    """Where a line from the origin would be blocked, whichever way the viewer faces."""
    board, origin = probe.view.board, query.origin or probe.me.pose.eye
    eye, seen = _posture_in(probe, origin, query.stances[0]), query.stances[1]
    yield None
    hidden = ~sight_mask(board, origin, eye, seen)
    yield None
    marks = _marked(board.grid, hidden & passable_mask(board), 0)
    viewer = probe.me.name if query.origin is None else f"someone {eye}"
    bands = (Band(f"Hides someone {seen}", "shade", 0.5, "cross"),)
    hint = "Point at a cell. Click an empty cell to look from there."
    return Overlay(f"Sight lines of {viewer}", "", "board.sight", bands, marks, hint)


def line_of(probe: Probe, query: Query) -> SideView | None:
    board, start, end = probe.view.board, query.origin or probe.me.pose.eye, query.cell
    if end is None or end == start:
        return None
    eye, top = (_posture_in(probe, *each) for each in zip((start, end), query.stances, strict=True))
    asked = board, start, end, eye, top
    line, seen = line_between(*asked), sight(*asked)
    standing = tuple(
        each for each in obstacles(*asked) if each.terrain.height or each.terrain is CREST
    )
    heights, verdict = (line.eye, line.top), _verdict(probe, seen)
    levels = board.level(start), board.level(end)
    return SideView((start, end), (eye, top), heights, line.steps, seen, standing, verdict, levels)


def _marked(grid: Grid, mask: Mask, band: int) -> dict[Cell, Mark]:
    return dict.fromkeys(cells_at(grid, np.flatnonzero(mask)), Mark(band))


def _verdict(probe: Probe, seen: Sight) -> str:
    board = probe.view.board
    if not seen.clear:
        return f"Blocked by the {seen.obstacle_name(board)}"
    parts = ["Clear"]
    if seen.cover_cell:
        parts.append(f"{percent(seen.cover)} behind the {seen.obstacle_name(board)}")
    if seen.concealment:
        parts.append(f"{percent(seen.concealment)} concealed")
    return ", ".join(parts)


def _posture_in(probe: Probe, cell: Cell, otherwise: Posture) -> Posture:
    there = probe.me if cell == probe.me.pose.lean else probe.view.figure_at(cell)
    return probe.posture(there.id) if there else otherwise
