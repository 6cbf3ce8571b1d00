"""The handful of cells that are worth thinking about."""

import math
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

import numpy as np
from msgspec import Struct

from game.ai.ground import Floats, brows, footholds, vantages
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.readiness import corners_against, view_of
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.arcs import degrees_off
from game.board.board import OPEN_DOOR
from game.board.field import sight_mask, steps_from
from game.board.grades import too_high_to_strike
from game.board.grid import Cell
from game.board.levels import crests, level_array
from game.board.rays import Ints
from game.protocol.view import FigureView

# How many cells a figure would walk for the best of cover, and to be out of one more enemy's sight.
_COVER, _UNSEEN = 9, 3
_APART = 4  # And to be clear of its friends.
_IN_THE_DOORWAY = 3  # And to leave a door clear for them.
_HIGHER, _HIGH_ENOUGH = 3, 4  # And for each level above its target, up to so many.


class Place(Struct, frozen=True):
    cell: Cell
    reason: str
    errand: float = 0.0  # The weight of going there for its own sake.


def places(position_value: PositionValue, objectives: ObjectiveValue) -> list[Place]:
    situation = position_value.situation
    efforts = np.where(footholds(situation.board), situation.ways.efforts, np.inf)
    taken = (
        situation.occupied | situation.hazards | {heading(friend) for friend in situation.friends}
    )
    efforts[[situation.grid.index(cell) for cell in taken]] = np.inf
    efforts[[situation.grid.index(cell) for cell in situation.crowded]] += _APART
    around = _firing_places if situation.shoots(situation.actor) else _striking_places
    lists = [around(situation, foe, efforts) for foe in _targets(position_value)]
    if situation.board.levels:
        lists += [_high_ground(situation, foe, efforts) for foe in _targets(position_value)[:1]]
    lists.append(_refuges(position_value, efforts))
    mixed = (place for place in chain.from_iterable(zip_longest(*lists)) if place)
    found = {}
    for place in islice(mixed, situation.weights.places):
        found[place.cell] = place
    return list(
        (found | {place.cell: place for place in _posts(situation, objectives, efforts)}).values()
    )


def _targets(position_value: PositionValue) -> list[FigureView]:
    situation = position_value.situation

    def appeal(foe: FigureView) -> float:
        blow, away = situation.face_to_face(situation.actor, foe), situation.distance(foe)
        toll = situation.toll(foe, blow.harm or 0.1, blow.down) * situation.certainty(foe)
        return toll * position_value.later(away / situation.pace)

    return sorted(situation.foes, key=appeal, reverse=True)[: situation.weights.targets]


def _striking_places(situation: Situation, foe: FigureView, efforts: Floats) -> Iterator[Place]:
    """The nearest cell in reach, then those behind the foe or away from his friends."""
    board, grid, at = situation.board, situation.grid, foe.pose
    others = [f.pose.cell for f in situation.foes if f is not foe and f.state == "up"]
    cells = {
        cell: effort
        for cell in grid.within(at.cell, situation.reach(situation.actor))
        if cell != at.cell
        and not too_high_to_strike(board, cell, at.cell)
        and math.isfinite(effort := float(efforts[grid.index(cell)]))
    }

    def behind(cell: Cell) -> bool:
        return situation.view.facing and degrees_off(grid, at.cell, at.facing, cell) > 90

    def awkwardness(cell: Cell) -> float:
        off = degrees_off(grid, at.cell, at.facing, cell) if behind(cell) else 0
        off += 120 * (board.level(cell) - board.level(at.cell))
        return cells[cell] - off / 60 + 2 * sum(grid.steps(cell, each) <= 1 for each in others)

    nearest = sorted(cells, key=cells.__getitem__)[:1]
    for cell in dict.fromkeys((*nearest, *sorted(cells, key=awkwardness))):
        yield Place(cell, f"{'Flanks' if behind(cell) else 'Closes on'} {foe.name}")


def _firing_places(situation: Situation, foe: FigureView, efforts: Floats) -> Iterator[Place]:
    board, at = situation.board, foe.pose
    cells, away, shelter = vantages(board, at.eye, at.stance, situation.reach(situation.actor))
    costs = efforts[cells]
    covered = costs - _COVER * situation.shoots(foe) * shelter
    for other in situation.foes:
        if other is not foe and other.state == "up" and situation.shoots(other):
            covered += _UNSEEN * sight_mask(board, other.pose.cell, other.pose.stance)[cells]
    wanted = max(2, situation.distance(foe) // 2)
    yield from _cheapest(situation, covered, f"Takes up a position against {foe.name}", cells)
    if corners := [board.grid.index(cell) for cell in corners_against(situation, foe)]:
        yield from _cheapest(
            situation, efforts[corners], f"Goes to a corner against {foe.name}", np.array(corners)
        )
    if situation.view.readiness:
        unseen = np.where(view_of(situation, foe)[cells], np.inf, covered)
        yield from _cheapest(situation, unseen, f"Flanks {foe.name}", cells)
    closer = covered + 1.5 * abs(away - wanted)
    verb = "Closes" if situation.distance(foe) > wanted else "Opens"
    yield from _cheapest(situation, closer, f"{verb} the range on {foe.name}", cells)
    yield from _cheapest(situation, costs, f"Moves for a clear shot at {foe.name}", cells)


def _high_ground(situation: Situation, foe: FigureView, efforts: Floats) -> Iterator[Place]:
    """To shoot down from, or else the brow of a slope that the foe must come up."""
    board, at = situation.board, foe.pose
    above = level_array(board) - board.level(at.cell)
    if situation.shoots(situation.actor):
        cells = vantages(board, at.cell, at.stance, situation.reach(situation.actor))[0]
    elif situation.shoots(foe):
        return
    else:
        cells = np.flatnonzero(crests(board) & (efforts < steps_from(board.grid, at.cell)))
    cells = cells[above[cells] > 0]
    costs = efforts[cells] - _HIGHER * above[cells].clip(max=_HIGH_ENOUGH)
    if not situation.shoots(situation.actor):
        costs += 2 * _HIGHER * ~brows(board, at.cell, cells)
    yield from _cheapest(situation, costs, f"Takes the high ground above {foe.name}", cells)


def _refuges(position_value: PositionValue, efforts: Floats) -> Iterator[Place]:
    situation = position_value.situation
    board, threats = situation.board, position_value.threats(situation.actor.pose)
    pressing = [threat.foe for threat in threats if threat.onset <= situation.tempo]
    if blades := [foe for foe in pressing if not situation.shoots(foe)]:
        room = np.min([steps_from(board.grid, foe.pose.cell) for foe in blades], axis=0)
        costs, soon = (
            np.full(len(efforts), np.inf),
            situation.now + (not situation.traits.whole_turns),
        )
        cells = [board.grid.index(c) for c, reach in situation.near.items() if reach.tick <= soon]
        costs[cells] = efforts[cells] - 2 * room[cells]
        yield from _cheapest(situation, costs, f"Gives ground to {blades[0].name}")
    if guns := [foe for foe in pressing if situation.shoots(foe) and not situation.charging]:
        seen = np.sum([sight_mask(board, foe.pose.cell, foe.pose.stance) for foe in guns], axis=0)
        costs = np.where(seen < len(guns), efforts + _UNSEEN * seen, np.inf)
        yield from _cheapest(situation, costs, f"Gets out of {guns[0].name}'s sight")


def _posts(situation: Situation, objectives: ObjectiveValue, efforts: Floats) -> Iterator[Place]:
    grid = situation.grid
    for post in reversed(objectives.posts):  # Of two in one cell, the last gives the reason.
        if situation.actor.pose.cell not in post.cells:
            costs = np.full(len(efforts), np.inf)
            inside = [grid.index(cell) for cell in post.cells]
            costs[inside] = efforts[inside]
            if post.kind == "hold" and situation.comrades:  # Or the first in would bar the rest.
                costs[inside] += [_IN_THE_DOORWAY * _is_by_a_door(situation, c) for c in post.cells]
            yield from _cheapest(situation, costs, post.reason)


def _is_by_a_door(situation: Situation, cell: Cell) -> bool:
    kinds = (situation.board.terrain(each) for each in situation.grid.neighbours(cell))
    return any(each.movement == "door" or each.kind == OPEN_DOOR for each in kinds)


def way_out(situation: Situation) -> Iterator[Place]:
    """A cell on the edge of the board that is near, and far from the enemy."""
    grid, efforts = situation.grid, situation.ways.efforts
    rows, columns = np.divmod(np.arange(len(efforts)), grid.columns)
    edge = np.isin(rows, (0, grid.rows - 1)) | np.isin(columns, (0, grid.columns - 1))
    room = np.min([steps_from(grid, enemy.pose.cell) for enemy in situation.enemies], axis=0)
    costs = np.where(edge & (room > 1) & (efforts > 0), efforts - room / 2, np.inf)
    return _cheapest(situation, costs, "Runs from a fight that is lost")


def _cheapest(
    situation: Situation, costs: Floats, reason: str, cells: Ints | None = None
) -> Iterator[Place]:
    """The costs are those of the `cells`, or else of the whole board."""
    if costs.size and math.isfinite(costs[best := int(costs.argmin())]):
        yield Place(situation.grid.cell_at(best if cells is None else cells[best]), reason)
