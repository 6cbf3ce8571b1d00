"""What the side believes and intends, as the figure in hand needs to know it."""

import math
from functools import cached_property
from random import Random

from game.ai import memory, waiting
from game.ai.advice import Advice
from game.ai.objectives import ObjectiveValue
from game.ai.plan.approach import Approaches
from game.ai.plan.intention import Intention, intention, is_coming
from game.ai.plan.marching import face
from game.ai.plan.suspects import Suspect, suspects
from game.ai.position_value import PositionValue
from game.ai.scouting import SearchHistory
from game.board.grid import Cell
from game.protocol.decision import FigureId
from game.protocol.view import FigureView

HALE = 0.35  # With less health than this, a figure is not sent forward.
MEETING = 1.6  # Times a blade's rush: the distance at which two sides are as good as met.


class SidePlan:
    def __init__(
        self,
        position_value: PositionValue,
        objectives: ObjectiveValue,
        history: SearchHistory,
        seed: int,
    ) -> None:
        self.position_value, self.situation = position_value, position_value.situation
        self.objectives, self._history, self._seed = objectives, history, seed

    @cached_property
    def suspects(self) -> list[Suspect]:
        return suspects(self.situation, self._history, self._dice("hand").choice((-1, 1)))

    @cached_property
    def intention(self) -> Intention:
        if self.objectives.posts and not self.situation.can_wait:
            return "attack"
        return intention(self.situation, self.suspects, self._dice("wait"))

    @cached_property
    def approaches(self) -> Approaches:
        """Each loss has the side think again about which wing to favour."""
        losses = sum(each.state != "up" for each in self.situation.view.friends)
        return Approaches(self.situation, self.suspects, self._dice(f"wing {losses}"))

    def _dice(self, question: str) -> Random:
        return Random(f"{self._seed}:{self.situation.view.side}:{question}")

    @cached_property
    def enemy_is_coming(self) -> bool:
        return is_coming(self.situation)

    @cached_property
    def fighting(self) -> set[FigureId | None]:
        situation = self.situation
        return memory.fighting(situation.seat.log, situation.now - math.ceil(situation.tempo))

    @property
    def has_begun(self) -> bool:
        """Whether a friend is trading blows or shots."""
        return any(friend.id in self.fighting for friend in self.situation.comrades)

    def exposure(self, cell: Cell) -> float:
        return self.approaches.exposure.item(self.situation.grid.index(cell))

    @property
    def is_hidden(self) -> bool:
        return not self.exposure(self.situation.actor.pose.cell)

    def gap(self, cell: Cell) -> int:
        """To the nearest of the enemy."""
        return min(self.situation.grid.steps(cell, each.cell) for each in self.suspects)

    def stand(self, source: Cell, reason: str, cells: float | None = None) -> Advice | None:
        """On guard against somebody who comes from there, for the time of a walk of so far."""
        situation = self.situation
        ticks = None if cells is None else max(1.0, cells / situation.pace)
        command = waiting.wait(self.position_value, source, ticks)
        if command and not command.cell and command.facing is None and situation.view.facing:
            command = face(situation, source) or command
        return Advice(command, reason) if command else None


def is_fit(figure: FigureView) -> bool:
    """Whether it can be counted on to play its part."""
    state = figure.look.nerve.state if figure.look.nerve else None
    return figure.look.health >= HALE and state not in ("pinned", "running")
