"""A fight with no places, as tables from which it can be played out thousands of times.

A figure is always at one of its stages, which stands for all its wounds and the like. Stage 0 is
out of the fight. Times are whole numbers from the start of this round, which ends at `ROUND`.
The tables are shared, and must not be changed.
"""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.protocol.decision import Command, FigureId

Stages = NDArray[np.intp]
OUT = 0
ROUND = 1_000_000


class Ploy(Struct, frozen=True, eq=False):
    """One thing that a fighter can do to one figure."""

    command: Command
    falls: int  # When it would take effect, if it were ordered in this round.
    price: Stages  # For each of the doer's stages, that at which beginning it leaves him.
    results: Stages  # The target's new stage, by the doer's form, the old stage and the throw.
    repeats: bool = False  # It goes on until the doer is hurt or a friend of his is out.


class Fighter(Struct, frozen=True, eq=False):
    """Each has one ploy a round, and may begin another as soon as one from the last has fallen."""

    figure: FigureId
    stage: int
    healths: NDArray[np.float64]  # `Look.health` at each stage.
    forms: Stages  # At each stage. Stages of one form make the same attacks, and 0 is the best.
    chooses: int  # When in each round.
    has_acted: bool  # In this round.
    ploys: tuple[Ploy, ...]
    begun: Ploy | None = None  # One that has yet to fall.

    @property
    def form(self) -> int:
        return int(self.forms[self.stage])


class Affray(Struct, frozen=True, eq=False):
    fighters: tuple[Fighter, ...]
    throws: Stages  # Equally likely. Each is an index along the last axis of `Ploy.results`.
