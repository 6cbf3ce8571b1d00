"""Laying smoke across ground that guns command, and crossing under it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from game.ai import waiting
from game.ai.advice import Candidate
from game.ai.attacks import GOOD_SHOT
from game.ai.commands import options_for
from game.ai.moves import Moves
from game.ai.objectives import ObjectiveValue
from game.ai.places import Place
from game.ai.position_value import PositionValue
from game.board.blast_lines import blast_area
from game.board.board import Board, Fumes, with_fumes
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.decision import Command, FigureId, OneOfInput
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView

# In figures of ordinary worth: the loss on a way that is worth smoke, and the most of it that may
# be left for the smoke to count as a screen.
_WORTH_SMOKE, _LEFT = 0.1, 0.55
_THICK = 0.5  # What a cell of a new cloud is expected to hide.
_AHEAD, _NEAR = 20, 4  # Cells of the way: those that are weighed, and how near the danger begins.
_GUNS = 3
_FAR_OFF = 0.5  # What a shot across open ground does, against one from the next cell.
_ALONG = (0.15, 0.35, 0.6, 0.85)  # Shares of the line from the open ground to a gun.
_URGENCY = 3.0
_FAIR_ODDS = 0.6  # With an attack as likely as this, nobody waits for smoke or walks on under it.
_POINT_BLANK = 5  # Cells. No screen fits between a gun and ground so near it.


class SmokeScreen:
    def __init__(
        self, position_value: PositionValue, objectives: ObjectiveValue, moves: Moves
    ) -> None:
        self._position_value, self._situation = position_value, position_value.situation
        self._objectives, self._moves = objectives, moves

    def plan(self, attacks: Sequence[Candidate]) -> Candidate | None:
        situation, board = self._situation, self._situation.board
        throws = options_for(situation.decision, "throw")
        if not (situation.weights.drilled and situation.placed) or situation.can_wait:
            return None
        if not (board.smoke or throws or situation.view.explosives) or not self._guns:
            return None
        blows = [situation.forecast(each.command) for each in attacks]
        if any(told.harm >= GOOD_SHOT and not told.route for told in blows) or not self._way:
            return None
        if not (board.smoke or self._is_coming or self._is_at_the_edge):
            return None
        bare = self._loss(board.clear_air)
        if bare < _WORTH_SMOKE:
            return None
        now = self._loss(board) if board.smoke else bare
        if now >= _WORTH_SMOKE and not self._is_coming and (more := self._throw(now)):
            return more
        if any(map(self._is_worth_staying_for, blows)):
            return None
        if now <= _LEFT * bare:
            return self._cross()
        return self._await() if self._is_coming else None

    def _is_worth_staying_for(self, told: Forecast) -> bool:
        target = self._situation.view.figure(told.target)
        seen = target is not None and target.last_seen is None and not told.odds_of
        return seen and told.odds is not None and told.odds.chance >= _FAIR_ODDS

    @cached_property
    def _is_at_the_edge(self) -> bool:
        """Whether the open ground begins within a few steps."""
        near = max(_NEAR, math.ceil(self._situation.pace))
        return any(self._exposed(self._situation.board, near))

    @cached_property
    def _guns(self) -> list[FigureView]:
        """One who has passed out of sight is taken to be still watching."""
        situation = self._situation
        up = (each for each in situation.enemies if each.state == "up")
        return [each for each in up if situation.shoots(each)][:_GUNS]

    @cached_property
    def _way(self) -> list[Cell]:
        """To an objective or, for a blade or a bomber who must attack, to the nearest gun."""
        situation, here = self._situation, self._situation.actor.pose.cell
        goals = [cell for post in self._objectives.posts for cell in sorted(post.cells)]
        bomber = situation.must_attack and options_for(situation.decision, "throw")
        # A blade with another to meet does not run off after a gun.
        blade = not situation.shoots(situation.actor)
        if not goals and (bomber or (blade and situation.room > situation.distance(self._guns[0]))):
            goals = list(situation.grid.neighbours(self._guns[0].pose.cell))
        free = (cell for cell in goals if cell == here or cell not in situation.occupied)
        goal = min(free, key=situation.ways.effort, default=here)
        return situation.ways.path(goal) if math.isfinite(situation.ways.effort(goal)) else []

    @cached_property
    def _is_coming(self) -> bool:
        """Whether smoke is in the air already, between here and a gun."""
        situation, here = self._situation, self._situation.actor.pose.cell
        reach = max(map(situation.distance, self._guns))
        smoke = (each for each in situation.view.explosives if not each.harmful)
        return any(situation.grid.range(here, each.cell) <= reach for each in smoke)

    def _exposed(self, board: Board, ahead: int = _AHEAD) -> Iterator[tuple[FigureView, Cell]]:
        for cell in self._way[:ahead]:
            for gun in self._guns:
                near = board.grid.range(gun.pose.cell, cell) <= self._situation.reach(gun)
                if near and sight(board, gun.pose.cell, cell, gun.pose.stance).clear:
                    yield gun, cell

    def _loss(self, board: Board) -> float:
        """What going that way would cost, with this smoke on the board."""
        rates = (self._rates[gun.id] for gun, _ in self._exposed(board))
        return math.fsum(rates) / self._situation.pace

    @cached_property
    def _rates(self) -> dict[FigureId, float]:
        return {gun.id: self._rate(gun) for gun in self._guns}

    def _rate(self, gun: FigureView) -> float:
        """The harm that a gun does in a tick, roughly, and whatever smoke there is."""
        situation = self._situation
        blow = situation.face_to_face(gun, situation.actor)
        return _FAR_OFF * situation.toll(situation.actor, blow.harm, blow.down) / blow.period

    def _cross(self) -> Candidate | None:
        place = Place(self._way[-1], "Crosses under the smoke", _URGENCY)
        return next(iter(self._moves.plans([place], -1e9)), None)

    def _await(self) -> Candidate | None:
        situation = self._situation
        for option in options_for(situation.decision, "continue"):
            if (blast := situation.forecast(Command(option.id)).blast) and blast.smoke:
                return Candidate(Command(option.id), 0, "Goes on with the smoke")
        if self._position_value.threats(situation.actor.pose):
            return None
        command = waiting.wait(self._position_value)
        return Candidate(command, 0, "Waits for the smoke") if command else None

    def _throw(self, now: float) -> Candidate | None:
        situation = self._situation
        if not (options_for(situation.decision, "throw") and self._is_at_the_edge):
            return None
        exposed = list(self._exposed(situation.board))
        gun, first = exposed[0]
        if situation.grid.range(gun.pose.cell, first) <= _POINT_BLANK:
            return None
        for option in options_for(situation.decision, "continue"):
            if (blast := situation.forecast(Command(option.id)).blast) and blast.smoke:
                return Candidate(Command(option.id), 0, "Goes on with the smoke")
        throws = list(self._smoke_throws(self._marks(gun, [cell for _, cell in exposed])))
        radius = self._radius(throws[0]) if throws else 0
        found = [(self._loss(self._smoked(each, radius)), each) for each in throws]
        left, command = min(found, key=lambda each: each[0], default=(now, None))
        if command is None or left > (1 + _LEFT) / 2 * now:
            return None
        return Candidate(command, 0, f"Lays smoke, to cross out of {gun.name}'s sight")

    def _marks(self, gun: FigureView, open_ground: Sequence[Cell]) -> list[Cell]:
        """On the lines from the open ground to the gun."""
        board, marks = self._situation.board, list[Cell]()
        for cell in (open_ground[len(open_ground) // 2], open_ground[len(open_ground) // 5]):
            line = (cell, *sight(board, cell, gun.pose.cell).cells)
            marks += (line[int(share * len(line))] for share in _ALONG)
        apart: list[Cell] = []
        for mark in marks:  # Clouds a cell apart hide much the same.
            apart += [mark] * all(board.grid.steps(mark, other) > 1 for other in apart)
        return apart

    def _smoke_throws(self, marks: Sequence[Cell]) -> Iterator[Command]:
        situation = self._situation
        for option in options_for(situation.decision, "throw"):
            what = next(each for each in option.inputs if isinstance(each, OneOfInput))
            for choice in (each for each in what.choices if not each.disabled):
                for cell in marks:
                    command = Command(option.id, cell=cell, values={what.name: choice.id})
                    if blast := situation.forecast(command).blast:
                        if not blast.smoke:
                            break
                        yield command

    def _radius(self, throw: Command) -> int:
        """Only a full forecast has the area, and that is too slow to have for every mark."""
        assert throw.cell is not None
        area = self._situation.seat.forecast(throw).area
        return max((self._situation.grid.range(throw.cell, cell) for cell in area), default=0)

    def _smoked(self, throw: Command, radius: int) -> Board:
        assert throw.cell is not None
        board = self._situation.board
        cloud = dict.fromkeys(blast_area(board.clear_air, throw.cell, radius), _THICK)
        return with_fumes(board.clear_air, Fumes(tuple(sorted({**board.smoke, **cloud}.items()))))
