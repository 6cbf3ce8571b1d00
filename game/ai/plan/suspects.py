"""Where the enemy is, or is thought to be, and which way he is likely to be watching."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from game.ai import memory
from game.ai.ground import EffortMap, Floats, wing
from game.ai.scouting import SearchHistory
from game.ai.situation import Situation
from game.board.board import Board
from game.board.field import passable_mask, steps_from
from game.board.grid import Cell
from game.board.sight import Posture, sight
from game.protocol.view import FigureView

_MOST = 4
_STILL_THERE, _MOVED_ON, _HUNCH = 0.8, 0.5, 0.4
_STRAYS = 4  # Cells from his marker that a lost enemy is looked for.
_HUNCHES, _APART = 3, 3  # Guesses at one stretch of ground, and the cells between them.
_ECHO = 20  # A shot from nowhere is heeded for the time that it takes to walk this many cells.
_NEAR_HIS_ZONE = 10  # Cells from the middle of ground that is seen to be empty.
_QUICKER = 1.25  # Than the side's own best march, which had its halts.
_A_HAIR = 1 / 16  # Of a step.
_RIFLE_RANGE = 40
_WEAK = 0.1  # The bite of a weapon that needs several hits, or long between them.


class Suspect(NamedTuple):
    cell: Cell
    chance: float
    facing: int
    stance: Posture
    name: str
    reach: int
    bite: float  # How deadly his fire is, from 0 for a blade to 1.
    pin: Cell | None = None
    seen: bool = False
    is_a_hunch: bool = False  # Nothing but the map points to him.


def suspects(situation: Situation, history: SearchHistory, hand: int) -> list[Suspect]:
    """The enemies who are nearest the side, or else guesses. `hand` settles even ones."""
    grid, own = situation.grid, [situation.actor, *situation.friends]
    known = [enemy for enemy in situation.enemies if enemy.state == "up"]
    known.sort(key=lambda e: (sum(grid.steps(e.pose.cell, f.pose.cell) for f in own), e.id))
    found = [_as_shown(situation, enemy) for enemy in known if enemy.last_seen is None]
    if not situation.view.fog or len(found) >= _MOST:
        return found[:_MOST]
    guesser = _Guesser(situation, history, hand)
    for enemy in known:
        if enemy.last_seen is not None and len(found) < _MOST:
            found += guesser.near_marker(enemy)
    return found or [*guesser.from_a_shot()] or [*guesser.from_the_map()]


def _as_shown(situation: Situation, enemy: FigureView) -> Suspect:
    at, bite = enemy.pose, _bite(situation, enemy)
    reach = situation.reach(enemy)
    return Suspect(at.eye, 1.0, at.facing, at.stance, enemy.name, reach, bite, enemy.pin, True)


def _bite(situation: Situation, gun: FigureView) -> float:
    """In coarse steps, so that the whole side comes to the same figure."""
    if not situation.shoots(gun):
        return 0.0
    blow = situation.face_to_face(gun, situation.actor)
    return 1.0 if blow.harm + blow.down > 0.7 * max(1, blow.period / 2) else _WEAK


class _Guesser:
    def __init__(self, situation: Situation, history: SearchHistory, hand: int) -> None:
        self._situation, self._hand = situation, hand
        self._watched = history.ticks(situation)

    def near_marker(self, enemy: FigureView) -> Iterator[Suspect]:
        """On it or, once that has been found empty, in the nearest place that hides him."""
        shown = _as_shown(self._situation, enemy)._replace(seen=False, stance="prone")
        cell = self._hideout(self._distances(enemy.pose.cell), enemy.last_seen or 0, _STRAYS)
        if cell == enemy.pose.cell:
            yield shown._replace(chance=_STILL_THERE)
        elif cell:
            yield self._watching(shown._replace(cell=cell, chance=_MOVED_ON))

    def from_a_shot(self) -> Iterator[Suspect]:
        situation = self._situation
        lately = situation.now - math.ceil(_ECHO / situation.pace)
        heard = memory.heard(situation.view, situation.seat.log, lately)
        if heard and (cell := self._hideout(self._distances(heard), lately, _STRAYS)):
            yield self._stranger(cell, _MOVED_ON, "the unseen shooter")

    def from_the_map(self) -> Iterator[Suspect]:
        """On ground that he has only to keep or has had time to reach, or else where he began."""
        situation, view = self._situation, self._situation.view
        kept = (g.cells for g in view.goals if g.kind in ("hold", "task") and view.is_ours(g))
        starts = situation.enemy_starts
        taken = (zone for zone in kept if situation.must_attack or self._is_reached(zone, starts))
        zones = [*taken, *starts]
        chance = _STILL_THERE if situation.must_attack else _HUNCH
        for zone in filter(None, zones):
            inside = list(map(situation.grid.index, zone))
            around = self._distances(zone[len(zone) // 2])
            distances, within = np.full(len(around), np.inf), len(zone)
            distances[inside] = around[inside]
            if zone in starts and not self._hideout(distances, 0, within):
                distances, within = around, _NEAR_HIS_ZONE
            for _ in range(_HUNCHES):
                if cell := self._hideout(distances, 0, within):
                    distances[steps_from(situation.grid, cell) < _APART] = np.inf
                    yield self._stranger(cell, chance, "the enemy")._replace(is_a_hunch=True)

    def _is_reached(self, zone: Sequence[Cell], starts: Sequence[Sequence[Cell]]) -> bool:
        """Whether he could be there by now, with nobody of this side there before him."""
        situation, steps = self._situation, self._situation.grid.steps
        if not zone or any(each.pose.cell in zone for each in situation.friends):
            return False
        way = min((steps(start[0], zone[0]) for start in starts if start), default=math.inf)
        # By the side's best speed, so that its slow figures think as the rest do.
        view, log = situation.view, situation.seat.log
        best = max(memory.speed(view, log, friend) for friend in view.friends)
        return way <= situation.now * max(situation.pace, _QUICKER * best)

    def _distances(self, cell: Cell) -> Floats:
        situation = self._situation
        return np.where(passable_mask(situation.board), steps_from(situation.grid, cell), np.inf)

    def _hideout(self, distances: Floats, since: int, within: int) -> Cell | None:
        """The nearest cell that nobody has looked into since."""
        distances = np.where(self._watched <= since, distances, np.inf)
        best = int(distances.argmin())
        return self._situation.grid.cell_at(best) if distances[best] <= within else None

    def _stranger(self, cell: Cell, chance: float, name: str) -> Suspect:
        """He is taken to be armed as this side is."""
        own = [each for each in self._situation.view.friends if not each.civilian]
        bite = 1.0 if all(map(self._situation.shoots, own)) else _WEAK
        return self._watching(Suspect(cell, chance, 0, "prone", name, _RIFLE_RANGE, bite))

    def _watching(self, suspect: Suspect) -> Suspect:
        """He will have pinned the obvious way: the shortest from where this side began."""
        situation, at = self._situation, suspect.cell
        pin = _obvious_pin(situation.board.clear_air, situation.home, at, self._hand)
        if pin is None:
            return suspect
        return suspect._replace(facing=situation.grid.facing_towards(at, pin), pin=pin)


@lru_cache(maxsize=32)
def _obvious_pin(board: Board, start: Cell, watcher: Cell, hand: int) -> Cell | None:
    """Where the shortest way to a watcher comes into his sight."""
    ways = EffortMap(board, start, frozenset(), _A_HAIR * wing(board.grid, start, watcher, hand))
    if watcher == start or not math.isfinite(ways.effort(watcher)):
        return None
    way = [start, *ways.path(watcher)][-2::-1]
    return [way[0], *takewhile(lambda cell: sight(board, watcher, cell).clear, way)][-1]
