"""The four ways of settling who starts."""

from collections.abc import Sequence

from game.engine.dice import D10, Die, Faces
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Initiative
from game.rulesets.moments.numbers import NUMBERS
from game.wording import listed

RULE = "moments.initiative"


def begin(state: BattleState) -> None:
    options = fighter.options(state)
    if len(_contenders(state)) < 2:
        return
    match options.initiative:
        case "ambush":
            _go_first(state, options.first - 1, "spring an ambush")
        case "sides":
            state.push(SideRoll())
        case "majority":
            state.push(LowRoll(_fighters(state)[0]))
        case "figures":
            state.push(*map(OwnRoll, state.figures()))


def join(state: BattleState, figure: FigureId) -> None:
    """A latecomer rolls if everyone did, and otherwise goes with its side."""
    side = state.side_of(figure)
    if fighter.options(state).initiative == "figures":
        state.push(OwnRoll(figure))
    elif friends := [each for each in state.allied_figures(side) if each < figure]:
        state.put(figure, state.get(friends[0], Initiative))
    elif side in state.setup.fielded or side in state.setup.relations.neutral:
        # Its side was in the opening roll, and another would tell the enemy that it has come.
        others = (state.get(each, Initiative).starts for each in state.hostile_figures(side))
        state.put(figure, Initiative(2 if 1 in others else 1))
    else:
        begin(state)


def _fighters(state: BattleState) -> list[FigureId]:
    """Neutrals do not roll, and start late."""
    belligerents = state.setup.belligerents
    return [figure for figure in state.figures() if state.side_of(figure) in belligerents]


def _contender(state: BattleState, figure: FigureId) -> int:
    """Allies roll as one, under the first of their numbers."""
    return state.setup.relations.alliance(state.side_of(figure))[0]


def _contenders(state: BattleState) -> list[int]:
    setup = state.setup
    sides = {*map(state.side_of, state.figures()), *setup.fielded} - {*setup.relations.neutral}
    return sorted({setup.relations.alliance(side)[0] for side in sides})


def _alone_lowest(scores: Sequence[int]) -> int | None:
    """Its place, or None for a tie."""
    return scores.index(min(scores)) if scores.count(min(scores)) == 1 else None


def _go_first(state: BattleState, side: int, because: str) -> None:
    for figure in state.figures():
        state.put(figure, Initiative(1 if state.allied(state.side_of(figure), side) else 2))
    text = f"{state.setup.alliance_name(side)} {because}, and act first."
    state.tell(Note(text=text, rule=RULE))


class SideRoll(LookupStep, frozen=True, tag="moments.side_roll"):
    decides = "which side acts first"
    reads = "The lower wins, and a tie is rolled again"

    def figures(self) -> tuple[FigureId, ...]:
        return ()

    def owners(self, state: BattleState) -> tuple[str, ...]:
        return tuple(map(state.setup.alliance_name, _contenders(state)))

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        owners = self.owners(state)
        return f"Initiative: {listed(owners)}", RULE, (D10,) * len(owners)

    def reading(self, state: BattleState, faces: Faces) -> str:
        lowest = _alone_lowest(faces)
        return "a tie" if lowest is None else self.owners(state)[lowest]

    def resolve(self, state: BattleState, faces: Faces) -> None:
        if (lowest := _alone_lowest(faces)) is None:
            state.push(self)
        else:
            best, *others = map(str, sorted(faces))
            _go_first(state, _contenders(state)[lowest], f"roll {best} against {listed(others)}")


class _FigureRoll(LookupStep, frozen=True):
    figure: FigureId

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        return f"Initiative: {state.name(self.figure)}", RULE, (D10,)


class LowRoll(_FigureRoll, frozen=True, tag="moments.low_roll"):
    """`lead` is how many more low rolls the first side has had than the second."""

    lead: int = 0
    further_leads: tuple[int, ...] = ()  # Over the third, the fourth and so on.

    decides = "whether {0} counts towards acting first"
    reads = f"It needs {NUMBERS.low_roll} or under"

    def reading(self, state: BattleState, faces: Faces) -> str:
        return "low" if faces[0] <= NUMBERS.low_roll else "high"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        sides, leads = _contenders(state), (0, self.lead, *self.further_leads)
        behind = [*leads, *[0] * len(sides)][: len(sides)]
        behind[sides.index(_contender(state, self.figure))] -= faces[0] <= NUMBERS.low_roll
        _, lead, *further = (each - behind[0] for each in behind)
        if later := [figure for figure in _fighters(state) if figure > self.figure]:
            state.push(LowRoll(later[0], lead, tuple(further)))
        elif (best := _alone_lowest(behind)) is not None:
            _go_first(state, sides[best], "have more low rolls")
        else:
            state.tell(Note(text="The low rolls are tied, so all roll again.", rule=RULE))
            state.push(LowRoll(_fighters(state)[0]))


class OwnRoll(_FigureRoll, frozen=True, tag="moments.own_roll"):
    decides = "the moment in which {0} starts"
    reads = "Lower is sooner"

    def reading(self, state: BattleState, faces: Faces) -> str:
        return f"moment {faces[0]}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        state.put(self.figure, Initiative(faces[0]))
        text = f"{state.name(self.figure)} starts in moment {faces[0]}."
        state.tell(Note(self.figure, text=text, rule=RULE), self.figure)
