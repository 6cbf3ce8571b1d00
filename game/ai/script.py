"""An affray and its fighters' habits, flattened so that each step of a playout is a look-up."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.ai.advice import Work
from game.ai.habits import Habits
from game.ai.judgement import Playouts
from game.ai.matchups import Matchups, aimed
from game.protocol.affray import OUT, Fighter, Ploy, Stages
from game.protocol.decision import FigureId

NONE = -1
# A liking has an appeal in its high bits and a ploy's number in the low, so one `max` finds both.
_PLOY_BITS, _APPEAL_BITS = 10, 40
_PLOY = 2**_PLOY_BITS - 1


class Part:
    """One fighter's tables. Ploys go by their number, and fighters by their row."""

    def __init__(
        self, fighter: Fighter, cast: Sequence[Fighter], foes: slice, habits: Habits
    ) -> None:
        self.fighter, self.foes, ploys = fighter, foes, fighter.ploys
        self._enemies = cast[foes]
        rows: dict[FigureId | None, int] = {each.figure: row for row, each in enumerate(cast)}
        self.targets = np.array([rows[ploy.command.figure] for ploy in ploys])
        self.falls = np.array([ploy.falls for ploy in ploys])
        self.repeats = np.array([ploy.repeats for ploy in ploys])
        self.prices = np.array([ploy.price for ploy in ploys])
        self.pays = bool((self.prices != np.arange(len(fighter.healths))).any())
        # With the target's stage as the first index, tables of any length have the same strides.
        self._forms, _, self._throws = ploys[0].results.shape
        self._results, self._result_starts = _joined([p.results.swapaxes(0, 1) for p in ploys])
        likings = [self._liking(foe, habits) for foe in self._enemies]
        self._likings, self._liking_starts = _joined(likings)
        self.usual: set[int] = set(self._likings[self._likings > _PLOY] & _PLOY)

    def _liking(self, foe: Fighter, habits: Habits) -> Stages:
        """By the foe's stage, whether he has begun a slow ploy, and the fighter's own form."""
        appeals = habits.appeals(self.fighter, foe)
        numbers = np.array([self.number(ploy) for ploy in aimed(self.fighter, foe)])
        appeal = appeals.max(axis=0).T[:, None] * [[1], [habits.urgency]]
        fine = np.ceil(appeal / (1 + appeal) * 2**_APPEAL_BITS).astype(np.intp)
        liking: Stages = fine << _PLOY_BITS | numbers[appeals.argmax(axis=0)].T[:, None]
        return liking

    def number(self, ploy: Ploy | None) -> int:
        return self.fighter.ploys.index(ploy) if ploy else NONE

    def choice(self, form: Stages, theirs: Stages, preparing: NDArray[np.bool_]) -> Stages:
        """The ploy that he likes best, given each enemy's stage and whether he is preparing."""
        places = (2 * theirs + preparing) * self._forms
        places += self._liking_starts[:, None]
        places += form
        ploy: Stages = self._likings.take(places).max(axis=0) & _PLOY
        return ploy

    def result(self, ploy: Stages, form: Stages, theirs: Stages, throw: Stages) -> Stages:
        case = (theirs * self._forms + form) * self._throws + throw
        stage: Stages = self._results.take(self._result_starts.take(ploy) + case)
        return stage

    def standing_order(self, mark: FigureId | None) -> int:
        """What he would go on doing to an enemy whom he last attacked."""
        theirs = np.array([[each.stage if each.figure == mark else OUT] for each in self._enemies])
        ploy = int(self.choice(np.array([self.fighter.form]), theirs, np.array([False]))[0])
        return ploy if theirs.any() and self.repeats[ploy] else NONE


class Script(Struct, frozen=True):
    """The actor is in row 0, its friends come next, and then the foes."""

    parts: list[Part]
    own: slice
    foes: slice
    orders: list[int]  # The ploy that each will go on with.
    throws: Stages


def scripted(
    matchups: Matchups, figures: Playouts, marks: Mapping[FigureId, FigureId]
) -> Work[Script]:
    yield from matchups.reckon()
    cast, habits, parts = [*matchups.own, *matchups.foes], Habits(matchups, figures), []
    own, foes = slice(0, len(matchups.own)), slice(len(matchups.own), len(cast))
    for fighter in cast:
        parts.append(Part(fighter, cast, foes if fighter in matchups.own else own, habits))
        yield
    orders = [part.standing_order(marks.get(part.fighter.figure)) for part in parts]
    return Script(parts, own, foes, orders, matchups.throws)


def _joined(tables: Sequence[Stages]) -> tuple[Stages, Stages]:
    """All the tables in one row, and where each starts."""
    starts = np.cumsum([0, *(table.size for table in tables[:-1])])
    return np.concatenate([table.ravel() for table in tables]), starts
