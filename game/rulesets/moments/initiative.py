"""The four ways of settling who starts."""

from game.engine.dice import D10, Die, Faces
from game.engine.setup import SIDES
from game.engine.steps import TableThrow
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Initiative
from game.rulesets.moments.numbers import NUMBERS

RULE = "moments.initiative"


def begin(table: Table) -> None:
    options = fighter.options(table)
    if not all(map(table.figures, SIDES)):
        return
    match options.initiative:
        case "ambush":
            _go_first(table, options.first - 1, "spring an ambush")
        case "sides":
            table.push(SideRoll())
        case "majority":
            table.push(LowRoll(table.figures()[0]))
        case "figures":
            table.push(*map(OwnRoll, table.figures()))


def join(table: Table, figure: FigureId) -> None:
    """A latecomer rolls if everyone did, and otherwise goes with its side."""
    side = table.side_of(figure)
    if fighter.options(table).initiative == "figures":
        table.push(OwnRoll(figure))
    elif friends := [each for each in table.figures(side) if each != figure]:
        table.put(figure, table.get(friends[0], Initiative))
    else:
        begin(table)


def _go_first(table: Table, side: int, because: str) -> None:
    for figure in table.figures():
        table.put(figure, Initiative(1 if table.side_of(figure) == side else 2))
    text = f"{table.setup.sides[side]} {because}, and act first."
    table.tell(Note(text=text, rule=RULE))


class SideRoll(TableThrow, frozen=True, tag="moments.side_roll"):
    decides = "which side acts first"
    reads = "The lower wins, and a tie is rolled again"

    def figures(self) -> tuple[FigureId, ...]:
        return ()

    def owners(self, table: Table) -> tuple[str, ...]:
        return table.setup.sides

    def wanted(self, table: Table) -> tuple[str, str, tuple[Die, ...]] | None:
        return f"Initiative: {' and '.join(table.setup.sides)}", RULE, (D10, D10)

    def reading(self, table: Table, faces: Faces) -> str:
        return "a tie" if faces[0] == faces[1] else table.setup.sides[faces[1] < faces[0]]

    def resolve(self, table: Table, faces: Faces) -> None:
        if faces[0] == faces[1]:
            table.push(self)
        else:
            _go_first(table, int(faces[1] < faces[0]), f"roll {min(faces)} against {max(faces)}")


class _FigureRoll(TableThrow, frozen=True):
    figure: FigureId

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, table: Table) -> tuple[str, str, tuple[Die, ...]] | None:
        return f"Initiative: {table.name(self.figure)}", RULE, (D10,)


class LowRoll(_FigureRoll, frozen=True, tag="moments.low_roll"):
    """`lead` is how many more low rolls the first side has had than the second."""

    lead: int = 0

    decides = "whether {0} counts towards acting first"
    reads = f"It needs {NUMBERS.low_roll} or under"

    def reading(self, table: Table, faces: Faces) -> str:
        return "low" if faces[0] <= NUMBERS.low_roll else "high"

    def resolve(self, table: Table, faces: Faces) -> None:
        low = faces[0] <= NUMBERS.low_roll
        lead = self.lead + low * (-1 if table.side_of(self.figure) else 1)
        if later := [figure for figure in table.figures() if figure > self.figure]:
            table.push(LowRoll(later[0], lead))
        elif lead:
            _go_first(table, int(lead < 0), "have more low rolls")
        else:
            table.tell(Note(text="The low rolls are tied, so all roll again.", rule=RULE))
            table.push(LowRoll(table.figures()[0]))


class OwnRoll(_FigureRoll, frozen=True, tag="moments.own_roll"):
    decides = "the moment in which {0} starts"
    reads = "Lower is sooner"

    def reading(self, table: Table, faces: Faces) -> str:
        return f"moment {faces[0]}"

    def resolve(self, table: Table, faces: Faces) -> None:
        table.put(self.figure, Initiative(faces[0]))
        text = f"{table.name(self.figure)} starts in moment {faces[0]}."
        table.tell(Note(self.figure, text=text, rule=RULE), self.figure)
