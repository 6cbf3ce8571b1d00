"""Resolution as a stack of frozen steps, so that a battle can be saved at any pause.

A step's tag names it in saves and must never change. A step rechecks its premises when its
time comes, since those above it may have changed them.
"""

from collections.abc import Mapping
from typing import ClassVar

from game.board.grid import Cell
from game.engine.checks import Check
from game.engine.dice import Die, Faces
from game.engine.rulings import Adjustments, C, adjusted
from game.engine.scene import Scene
from game.engine.state import BattleState, Step
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.events import Draw, Roll
from game.protocol.forecast import Forecast, Reach


class AutomaticStep(Step, frozen=True):
    """A step that needs neither an answer nor dice."""

    def run(self, state: BattleState) -> None:
        raise NotImplementedError


class Question(Step, frozen=True):
    """A step that waits for a player. Everything but `answer` sees only what that side knows."""

    def side(self, scene: Scene) -> int:
        raise NotImplementedError

    def as_known(self, scene: Scene) -> "Question":
        """The same question, less whatever it holds that the side does not know."""
        return self

    def ask(self, scene: Scene) -> Decision | None:
        """None if there is no longer anything to ask."""
        raise NotImplementedError

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        """For a command that fits its option. This also judges whether it is legal."""
        raise NotImplementedError

    def reach(self, scene: Scene, command: Command) -> Mapping[Cell, Reach]:
        return {}

    def answer(self, state: BattleState, command: Command) -> None:
        raise NotImplementedError


class DiceStep(Step, frozen=True):
    """A step that waits for dice, which are rolled or typed in."""

    # For whoever types the dice in. It follows "It decides", and {0} is the first of `figures`.
    decides: ClassVar[str]
    private: ClassVar[bool] = False  # Under fog, only the roller's side sees its terms and dice.

    def figures(self) -> tuple[FigureId, ...]:
        """The roller first. Only a side that sees them all sees the dice."""
        raise NotImplementedError

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        """The roll's title, rule and dice, or None if it is no longer needed."""
        raise NotImplementedError

    def needs(self, state: BattleState) -> str:
        """What the dice must show, or how they are read, as a sentence with no full stop."""
        raise NotImplementedError

    def owners(self, state: BattleState) -> tuple[str, ...]:
        """Whose each die is, if they are not all the roller's."""
        return ()

    def fall(self, state: BattleState, faces: Faces, entered: bool) -> None:
        raise NotImplementedError


class CheckStep(DiceStep, frozen=True):
    """A pass-or-fail roll."""

    def check(self, state: BattleState) -> Check | None:
        raise NotImplementedError

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        raise NotImplementedError

    def as_made(self, state: BattleState, check: C) -> C:
        """With a game master's modifiers, for a `resolve` that reads its check's totals."""
        return adjusted(state, check, next(iter(self.figures()), None))

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        check = self.check(state)
        return None if check is None else (check.title, check.rule, check.trial.dice)

    def needs(self, state: BattleState) -> str:
        check = self.check(state)
        assert check is not None
        return f"To pass: {self.as_made(state, check).trial.needs}"

    def fall(self, state: BattleState, faces: Faces, entered: bool) -> None:
        check = self.check(state)
        assert check is not None
        check = self.as_made(state, check)
        success, figures = check.trial.passes(faces), self.figures()
        roll = Roll(
            check.title,
            check.modifiers,
            check.trial.needs,
            check.chance,
            faces,
            success,
            figures[0] if figures else None,
            entered,
            rule=check.rule,
        )
        if self.private and state.setup.fog:
            state.tell_sides(roll, state.setup.relations.alliance(state.side_of(figures[0])))
        else:
            state.tell(roll, *figures)
        self.resolve(state, faces, success)
        for figure in (*figures[:1], check.opponent):
            if figure is not None and (found := state.find(figure, Adjustments)):
                state.put(figure, Adjustments(tuple(each for each in found.held if each.lasting)))


class LookupStep(DiceStep, frozen=True):
    """A roll that is read off a table or counted up."""

    reads: ClassVar[str]  # Its `needs`, with names filled in as in `decides`.

    def needs(self, state: BattleState) -> str:
        return self.reads.format(*map(state.name, self.figures()))

    def reading(self, state: BattleState, faces: Faces) -> str:
        """What the faces mean, for the log."""
        raise NotImplementedError

    def resolve(self, state: BattleState, faces: Faces) -> None:
        raise NotImplementedError

    def fall(self, state: BattleState, faces: Faces, entered: bool) -> None:
        wanted, figures = self.wanted(state), self.figures()
        assert wanted is not None
        title, rule, _ = wanted
        roller = figures[0] if figures else None
        draw = Draw(title, faces, self.reading(state, faces), roller, entered, rule=rule)
        state.tell(draw, *figures)
        self.resolve(state, faces)
