"""One figure's picture of the fight: who is where, what each can do, and how much time there is."""

import math
from collections.abc import Hashable, Mapping
from functools import cached_property

from msgspec.structs import replace

from game.ai import memory
from game.ai.commands import decision_of
from game.ai.ground import EffortMap, pace_of, ways_from
from game.ai.weights import Weights
from game.board.adjacency import next_to
from game.board.arcs import aspect
from game.board.blast_lines import blast_area
from game.board.grades import is_sheer
from game.board.grid import Cell
from game.board.memo import memoised
from game.protocol.decision import Command, FigureId, FigureInput
from game.protocol.forecast import Forecast, Prospect, Reach
from game.protocol.readiness import sight_between
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose

# Time is counted in attacks, but never in less than it takes to walk this many cells.
_FEWEST_CELLS = 3
# A marker is forgotten in the time that it takes to walk this many.
_COLD_TRAIL = 20
_NEAREST_FRIENDS = 5
_RUSH = 5
# Someone who is down for this many exchanges of blows is half as worth finishing.
SOON_UP = 3
_LONGER_LOOK = 2  # Ticks, where the rules' usual range lies within one.
_NO_ATTACK = Prospect()
WIDEST_BLAST = 4  # Cells that are kept clear about the place where a friend is throwing.


class Standpoint:
    """Times are in ticks from now."""

    def __init__(self, seat: Seat, actor: FigureView, weights: Weights) -> None:
        self.seat, self.actor = seat, actor
        self.view, self.decision = seat.view, decision_of(seat)
        self.board, self.grid, self.now = self.view.board, self.view.board.grid, self.view.tick
        self.traits = self.view.traits
        self.figures = {figure.id: figure for figure in self.view.figures}
        self._prospects: dict[Hashable, Prospect] = {}
        self._forecasts: dict[Hashable, Forecast] = {}
        self._waits: dict[FigureId, float] = {}
        nearest = sorted(self.view.figures, key=self.distance)
        own = [f for f in nearest if self.is_friend(f) and f.state == "up" and f is not actor]
        own = [f for f in own if not f.civilian]
        self.friends = own[:_NEAREST_FRIENDS]
        # Those of them who follow the same plan. An ally has his own.
        self.comrades = [friend for friend in self.friends if friend.side == actor.side]
        self.charging = False
        self.enemies = [f for f in nearest if self.is_enemy(f) and f.state in ("up", "down")]
        # Whether places bear on this decision. They do not in a reaction that is made on the spot.
        self.placed = self.traits.positions and (
            self.decision.kind == "order" or any(o.intent == "move" for o in self.decision.options)
        )
        self._reaches = {figure.id: self._reach_of(figure) for figure in nearest}
        self.weights = self._suited(weights)
        if actor.look.nerve and actor.look.nerve.state == "shaken":
            caution = self.weights.caution * self.weights.wariness
            self.weights = self.weights.with_figures({"caution": caution})
        # A friend who is moving on can be followed, unless he must wait for a turn of his own.
        self.occupied = frozenset(
            f.pose.cell
            for f in nearest
            if f.state == "up" and f.last_seen is None
            if f is actor or self.traits.whole_turns or heading(f) == f.pose.cell
        )

    def _suited(self, weights: Weights) -> Weights:
        if not self.placed:
            return weights.with_figures(weights.no_positions)
        if self.traits.whole_turns:
            return weights.with_figures(weights.whole_turns)
        melee = not all(self.shoots(f) or f.civilian for f in self.view.figures)
        if not self.view.facing:
            return weights.with_figures(weights.melee if melee else {})
        return weights.with_figures(weights.facing | (weights.facing_and_melee if melee else {}))

    def charge(self) -> None:
        """Before anything is weighed, for a blade that the side's plan has sent in."""
        self.charging = True
        caution, ambush, dash = self.weights.caution, self.weights.ambush, self.weights.dash
        self.weights = replace(self.weights, caution=caution * dash, ambush=ambush * dash)

    def is_friend(self, figure: FigureView) -> bool:
        return self.view.allied(figure.side, self.actor.side)

    def is_enemy(self, figure: FigureView) -> bool:
        return self.view.hostile(figure.side, self.actor.side) and not figure.civilian

    def forecast(self, command: Command) -> Forecast:
        aimed = command.figure, command.cell, command.facing, command.via
        key = command.option, aimed, *command.values.items()
        if (told := self._forecasts.get(key)) is None:
            told = self._forecasts[key] = self.seat.forecast(command, brief=True)
        return told

    def distance(self, figure: FigureView) -> int:
        return self.grid.range(self.actor.pose.cell, figure.pose.cell)

    @cached_property
    def foes(self) -> list[FigureView]:
        """The nearest enemies that matter: in sight, lately seen, or down and able to get up."""
        offered = {
            figure
            for option in self.decision.options
            for wanted in option.inputs
            if option.intent == "attack" and isinstance(wanted, FigureInput)
            for figure in (*wanted.choices, *(figure for figure, _ in wanted.barred))
        }
        found: list[FigureView] = []
        for enemy in self.enemies:
            if len(found) == self.weights.foes * (1 if self.placed else 2):
                break
            if enemy.last_seen is None:
                returns = enemy.id in offered and enemy.look.ready_at <= self.view.time_limit
                matters = enemy.state == "up" or (returns and self.must_finish(enemy))
                found += [enemy] * matters
            elif enemy.state == "up" and self.certainty(enemy):
                found += [] if memory.has_left(enemy, self.view, self.seat.log) else [enemy]
        return found

    def must_finish(self, fallen: FigureView) -> bool:
        """Only one who is about to get up, or who is all that keeps the battle from ending."""
        if self.ready(fallen) * self.pace <= SOON_UP * _FEWEST_CELLS:
            return True
        standing = any(enemy.state == "up" for enemy in self.enemies)
        return not standing and (self.patience < 1 or not self.view.fog)

    def certainty(self, foe: FigureView) -> float:
        """How sure it is that a figure is where it is shown."""
        if foe.last_seen is None:
            return 1.0
        return max(0.0, 0.8 * (1 - (self.now - foe.last_seen) * self.pace / _COLD_TRAIL))

    @cached_property
    def near(self) -> Mapping[Cell, Reach]:
        """Where the actor could soon be."""
        near = self.seat.range_of(self.actor.id)
        spans = len({reach.tick for reach in near.values()}) > 1
        return near if spans else self.seat.range_of(self.actor.id, _LONGER_LOOK)

    @cached_property
    def ways(self) -> EffortMap:
        return ways_from(self.board.clear_air, self.actor.pose.cell, self.occupied | self.hazards)

    def is_stopped_by_a_friend(self, told: Forecast) -> bool:
        """Whether a route leads through somebody who has not been told to move on."""
        here = self.actor.pose.cell
        return any(s.leg.cell in self.occupied and s.leg.cell != here for s in told.route)

    @cached_property
    def pace(self) -> float:
        """Cells a tick, on foot. Everybody is taken to go as fast as the actor."""
        pose, traits = self.actor.pose, self.traits
        shares = {"kneeling": traits.kneeling_pace, "prone": traits.prone_pace}
        return pace_of(self.grid, pose, self.near, shares.get(pose.stance, 1))

    def arrival(self, cell: Cell) -> float:
        found, rising = self.near.get(cell), self.actor.pose.stance != "standing"
        if found and not rising:
            return found.tick - self.now
        walking = max(0.0, self.ways.effort(cell) / self.pace - 1) + rising
        return min(walking, found.tick - self.now) if found else max(1.0, walking)

    def ready(self, figure: FigureView) -> float:
        """In turns, an enemy who is done for this tick still acts before the actor does again."""
        if figure.id not in self._waits:
            sooner = self.is_enemy(figure) and self.traits.whole_turns
            self._waits[figure.id] = max(0, figure.look.ready_at - self.now - sooner)
        return self._waits[figure.id]

    def reach(self, figure: FigureView) -> int:
        return self._reaches[figure.id]

    def shoots(self, figure: FigureView) -> bool:
        return self._reaches[figure.id] > self.traits.melee_reach

    def _reach_of(self, figure: FigureView) -> int:
        radii = [arc.radius for arc in figure.look.arcs if arc.kind == "attack"]
        reach = max(1, figure.look.casts, *radii)
        return reach if self.placed else self.grid.columns + self.grid.rows

    def facing(self, pose: Pose, cell: Cell) -> Pose:
        return Pose(pose.cell, self.grid.facing_towards(pose.cell, cell), pose.stance, pose.lean)

    def prospect(self, attacker: FigureView, target: FigureView, at: Pose, on: Pose) -> Prospect:
        """For an attacker who faces the target. Shots that are much alike are asked for once."""
        grid, here, there = self.grid, at.cell, on.cell
        shot: Hashable = None
        if self.placed and grid.steps(here, there) > 1:
            line = sight_between(self.board, at, on)
            if not line.clear:
                return _NO_ATTACK
            settled = attacker is self.actor and here == attacker.pose.cell
            shot = _roughly(grid.range(here, there), line.cover, line.concealment), settled
        side = aspect(grid, there, on.facing, here)
        if rise := self.placed and self.board.level(here) - self.board.level(there):
            shot = shot, rise, grid.steps(here, there) == 1 and is_sheer(self.board, here, there)
        key = attacker.id, target.id, at.stance, on.stance, side, shot
        if (found := self._prospects.get(key)) is None:
            found = self._prospects[key] = self.seat.prospect(attacker.id, target.id, at, on)
        return found

    def face_to_face(self, attacker: FigureView, target: FigureView) -> Prospect:
        """An attack from the next cell, as a measure of what the attacker can do."""
        pair = attacker.id, target.id
        if (found := self._prospects.get(pair)) is None:
            found = self._prospects[pair] = self.prospect(attacker, target, *self._duelling_poses)
        return found

    def on_meeting(self, attacker: FigureView, target: FigureView, stand: Cell) -> Prospect:
        """`face_to_face`, once the foe among the two has come up to the actor in this cell."""
        board, grid = self.board, self.grid
        if board.levels:
            foe = target if attacker is self.actor else attacker
            beside = grid.neighbour(stand, grid.facing_towards(stand, foe.pose.cell))
            meets = board.passable(beside) and next_to(board, stand, beside)
            if meets and board.level(beside) != board.level(stand):
                own, other = (
                    self.facing(Pose(stand, 0), beside),
                    self.facing(Pose(beside, 0), stand),
                )
                poses = (other, own) if foe is attacker else (own, other)
                return self.prospect(attacker, target, *poses)
        return self.face_to_face(attacker, target)

    @cached_property
    def _duelling_poses(self) -> tuple[Pose, Pose]:
        here = self.actor.pose.cell
        board = self.board
        around = filter(board.passable, self.grid.neighbours(here))
        there = min(around, key=lambda c: abs(board.level(c) - board.level(here)), default=here)
        return self.facing(Pose(here, 0), there), self.facing(Pose(there, 0), here)

    @cached_property
    def room(self) -> float:
        """How far off the nearest foe is who fights hand to hand."""
        blades = (foe for foe in self.foes if foe.state == "up" and not self.shoots(foe))
        return min(map(self.distance, blades), default=math.inf)

    @cached_property
    def crowded(self) -> frozenset[Cell]:
        """Where a burst at a friend would catch the actor too, if the enemy is armed alike."""
        spacing = self.weights.spacing
        if not (spacing and self.actor.look.sweeps):
            return frozenset()
        return frozenset(c for f in self.friends for c in self.grid.within(heading(f), spacing))

    @cached_property
    def hazards(self) -> frozenset[Cell]:
        """Fire and the like, and blasts to come, unless the actor is in one already."""
        areas = [area.cells for area in self.view.areas if area.harmful]
        blasts = [each.area for each in self.view.explosives if each.harmful]
        blasts += (
            blast_area(self.board.clear_air, friend.throwing_at, WIDEST_BLAST)
            for friend in self.friends
            if friend.throwing_at
        )
        areas += (cells for cells in blasts if self.actor.pose.cell not in cells)
        return frozenset(cell for cells in areas for cell in cells)

    @cached_property
    def period(self) -> float:
        """The actor's time from one attack to the next."""
        return self.face_to_face(self.actor, self.foes[0]).period if self.foes else 1.0

    @cached_property
    def tempo(self) -> float:
        """The ticks that an exchange of blows takes."""
        return max(self.period, _FEWEST_CELLS / self.pace, 1.0)

    @cached_property
    def can_wait(self) -> bool:
        """Whether the side wins by the clock's running out."""
        view = self.view
        return any(g.kind == "time" and g.side is not None and view.is_ours(g) for g in view.goals)

    @cached_property
    def must_attack(self) -> bool:
        """Whether the enemy wins by it."""
        clocks = (g for g in self.view.goals if g.kind == "time" and g.side is not None)
        return any(not self.view.is_ours(goal) for goal in clocks)

    @property
    def time_left(self) -> float:
        """As a share of the limit."""
        return 1 - self.now / self.view.time_limit

    @cached_property
    def home(self) -> Cell:
        """Where the first of the side's figures began."""
        first = min((f for f in self.view.figures if f.side == self.view.side), key=lambda f: f.id)
        return memory.first_cell(self.seat.log, first)

    @cached_property
    def enemy_starts(self) -> list[tuple[Cell, ...]]:
        """The deployment zone of each hostile side."""
        view = self.view
        hostile = (side for side in range(len(view.sides)) if view.hostile(view.side, side))
        return [tuple(view.board.deployment(side)) for side in hostile]

    @cached_property
    def rush(self) -> int:
        """The cells from which a blade can fall on a figure before much can be done about it."""
        return max(_RUSH, math.ceil(self.pace) + 1)

    def quiet_for(self, most: float) -> int:
        """The ticks since anybody was hurt, counted only so far."""
        return self.now - memory.last_blood(self.seat.log, self.now - math.ceil(most))

    @cached_property
    def is_lost(self) -> bool:
        """Whether the side is so outmatched that it would rather save its lives."""
        own, theirs = (
            sum(
                figure.look.health + 0.5
                for figure in figures
                if figure.state == "up" and not figure.civilian
            )
            for figures in (self.view.friends, self.view.enemies)
        )
        return own < self.weights.despair * theirs and not self.can_wait

    @cached_property
    def patience(self) -> float:
        """From 1 down to 0 as time passes with nobody hurt, so that a stand-off always ends."""
        if self.can_wait:
            return 1.0
        limit = self.view.time_limit
        span = max(2.0, self.weights.patience * limit)
        quiet = min(self.quiet_for(2 * span), self.now - self._met_at)
        return max(0.0, min(1.0, 2 - quiet / span, 4 * (0.9 - self.now / limit)))

    @property
    def _met_at(self) -> float:
        """A march to meet the enemy is no stand-off, nor is the time before he is found."""
        if self.view.fog:
            return memory.last_newcomer(self.seat.log)
        starts = (memory.first_cell(self.seat.log, enemy) for enemy in self.enemies[:1])
        way = sum(self.grid.steps(self.home, start) for start in starts)
        return min(way / self.pace / 2, self.view.time_limit / 4)


@memoised
def _roughly(cells: int, cover: float, concealment: float) -> tuple[int, float, float]:
    return round(4 * math.log2(cells)), round(cover, 1), round(concealment, 1)


def heading(figure: FigureView) -> Cell:
    return figure.route[-1] if figure.route else figure.pose.cell
