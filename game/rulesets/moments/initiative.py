"""The four ways of settling who starts."""

from game.engine.dice import D10, Die, Faces
from game.engine.setup import SIDES
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Initiative
from game.rulesets.moments.numbers import NUMBERS

RULE = "moments.initiative"


def begin(state: BattleState) -> None:
    options = fighter.options(state)
    if not all(map(state.figures, SIDES)):
        return
    match options.initiative:
        case "ambush":
            _go_first(state, options.first - 1, "spring an ambush")
        case "sides":
            state.push(SideRoll())
        case "majority":
            state.push(LowRoll(state.figures()[0]))
        case "figures":
            state.push(*map(OwnRoll, state.figures()))


def join(state: BattleState, figure: FigureId) -> None:
    """A latecomer rolls if everyone did, and otherwise goes with its side."""
    side = state.side_of(figure)
    if fighter.options(state).initiative == "figures":
        state.push(OwnRoll(figure))
    elif friends := [each for each in state.figures(side) if each != figure]:
        state.put(figure, state.get(friends[0], Initiative))
    else:
        begin(state)


def _go_first(state: BattleState, side: int, because: str) -> None:
    for figure in state.figures():
        state.put(figure, Initiative(1 if state.side_of(figure) == side else 2))
    text = f"{state.setup.sides[side]} {because}, and act first."
    state.tell(Note(text=text, rule=RULE))


class SideRoll(LookupStep, frozen=True, tag="moments.side_roll"):
    decides = "which side acts first"
    reads = "The lower wins, and a tie is rolled again"

    def figures(self) -> tuple[FigureId, ...]:
        return ()

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return state.setup.sides

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        return f"Initiative: {' and '.join(state.setup.sides)}", RULE, (D10, D10)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return "a tie" if faces[0] == faces[1] else state.setup.sides[faces[1] < faces[0]]

    def resolve(self, state: BattleState, faces: Faces) -> None:
        if faces[0] == faces[1]:
            state.push(self)
        else:
            _go_first(state, int(faces[1] < faces[0]), f"roll {min(faces)} against {max(faces)}")


class _FigureRoll(LookupStep, frozen=True):
    figure: FigureId

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        return f"Initiative: {state.name(self.figure)}", RULE, (D10,)


class LowRoll(_FigureRoll, frozen=True, tag="moments.low_roll"):
    """`lead` is how many more low rolls the first side has had than the second."""

    lead: int = 0

    decides = "whether {0} counts towards acting first"
    reads = f"It needs {NUMBERS.low_roll} or under"

    def reading(self, state: BattleState, faces: Faces) -> str:
        return "low" if faces[0] <= NUMBERS.low_roll else "high"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        low = faces[0] <= NUMBERS.low_roll
        lead = self.lead + low * (-1 if state.side_of(self.figure) else 1)
        if later := [figure for figure in state.figures() if figure > self.figure]:
            state.push(LowRoll(later[0], lead))
        elif lead:
            _go_first(state, int(lead < 0), "have more low rolls")
        else:
            state.tell(Note(text="The low rolls are tied, so all roll again.", rule=RULE))
            state.push(LowRoll(state.figures()[0]))


class OwnRoll(_FigureRoll, frozen=True, tag="moments.own_roll"):
    decides = "the moment in which {0} starts"
    reads = "Lower is sooner"

    def reading(self, state: BattleState, faces: Faces) -> str:
        return f"moment {faces[0]}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        state.put(self.figure, Initiative(faces[0]))
        text = f"{state.name(self.figure)} starts in moment {faces[0]}."
        state.tell(Note(self.figure, text=text, rule=RULE), self.figure)
