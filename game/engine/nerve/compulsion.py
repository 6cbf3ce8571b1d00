"""The orders that a figure gives itself while it is pinned down or running."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.legality import complete
from game.engine.nerve.components import Strain
from game.engine.nerve.numbers import NUMBERS
from game.engine.nerve.reading import is_cowed, state_of
from game.engine.scene import Scene
from game.engine.steps import Question
from game.protocol.decision import CellInput, Command, Decision, FigureId, Option


def compelled(known: Scene, question: Question, decision: Decision) -> Command | None:
    """None if the figure's side may choose. It still defends itself as it is told."""
    figure = decision.actor
    if decision.kind != "order" or figure is None or not is_cowed(known, figure):
        return None
    for wish in _wishes(known, question, decision, figure):
        command = complete(decision, wish, known.grid)
        if question.forecast(known, command).refusal is None:
            return command
    return None


def _wishes(
    known: Scene, question: Question, decision: Decision, figure: FigureId
) -> Iterator[Command]:
    if state_of(known, figure) == "running":
        # Where there are two ways of moving, the faster comes later.
        for option in filter(goes_somewhere, reversed(decision.enabled)):
            going = complete(decision, Command(option.id, cell=known.cell(figure)), known.grid)
            reach = set(question.reach(known, going))
            if cell := refuge(known, figure, reach, _dangers(known, figure), NUMBERS.reach.flight):
                yield replace(going, cell=cell)
    yield from (Command(option.id) for option in decision.enabled if option.intent == "wait")


def goes_somewhere(option: Option) -> bool:
    anywhere = (isinstance(each, CellInput) and each.choices is None for each in option.inputs)
    return option.intent == "move" and any(anywhere)


def _dangers(known: Scene, figure: FigureId) -> list[Cell]:
    enemies = filter(known.is_up, known.hostile_figures(known.side_of(figure)))
    return [*map(known.cell, enemies)] or [known.get(figure, Strain).threat or known.cell(figure)]


def refuge(
    known: Scene, figure: FigureId, reach: set[Cell], dangers: list[Cell], within: int
) -> Cell | None:
    """Nearby, and as far as can be from every danger."""
    grid, here = known.grid, known.cell(figure)

    def safety(cell: Cell) -> int:
        return min(grid.range(cell, danger) for danger in dangers)

    # The far side of an enemy may be further from him, but the way there is not.
    away = (
        cell
        for cell in grid.within(here, within)
        if cell in reach and safety(cell) > safety(here) and safety(cell) >= grid.range(here, cell)
    )
    return max(away, key=lambda cell: (safety(cell), -grid.range(here, cell), cell), default=None)
