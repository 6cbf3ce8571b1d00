"""The orders that a civilian gives itself."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import search
from game.board.sight import Posture
from game.engine.asking import AskOrder
from game.engine.cast.numbers import NUMBERS
from game.engine.cast_components import Civilian, Following, Hostage
from game.engine.legality import complete
from game.engine.nerve.compulsion import goes_somewhere, refuge
from game.engine.orders import shortest_waits
from game.engine.scene import Scene
from game.engine.steps import Question
from game.protocol.decision import Command, Decision, FigureId, OneOfInput

_CELLS_TRIED = 12


def takes_orders(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Civilian).conduct == "orders" and not scene.find(figure, Hostage)


def own_order(known: Scene, question: Question, decision: Decision) -> Command | None:
    """None if the figure's side may choose."""
    if not isinstance(question, AskOrder) or takes_orders(known, question.figure):
        return None
    for wish in _wishes(known, question, decision):
        if (option := decision.option(wish.option)) and option.disabled is None:
            command = complete(decision, wish, known.grid)
            if question.forecast(known, command).refusal is None:
                return command
    return None


def _wishes(known: Scene, question: AskOrder, decision: Decision) -> Iterator[Command]:
    figure = question.figure
    conduct = None if known.find(figure, Hostage) else known.get(figure, Civilian).conduct
    if conduct == "cower":
        yield from _stances(known, question, decision, "prone")
    elif conduct and not known.rules.has_positions:
        if conduct == "flee" or known.find(figure, Following):
            yield from (Command(each.id) for each in decision.enabled if each.intent == "escape")
    elif conduct:
        yield from _moves(known, question, decision, conduct == "flee")
        yield from shortest_waits(known, figure)
    yield from (Command(option.id) for option in decision.enabled if option.intent == "wait")


def _stances(
    known: Scene, question: AskOrder, decision: Decision, stance: Posture
) -> Iterator[Command]:
    if known.pose(question.figure).stance != stance:
        for option in (each for each in decision.enabled if each.intent == "stance"):
            for wanted in (each for each in option.inputs if isinstance(each, OneOfInput)):
                if any(each.id == stance and not each.disabled for each in wanted.choices):
                    yield Command(option.id, values={wanted.name: stance})


def _moves(known: Scene, question: AskOrder, decision: Decision, flees: bool) -> Iterator[Command]:
    figure, here = question.figure, known.cell(question.figure)
    dangers = _armed_nearby(known, figure) if flees else []
    goal = None if flees else _called_to(known, figure)
    if not (dangers or goal):
        return
    yield from _stances(known, question, decision, "standing")
    # Where there are two ways of moving, the faster comes later.
    for option in filter(goes_somewhere, reversed(decision.enabled)):
        going = complete(decision, Command(option.id, cell=here), known.grid)
        reach = set(question.reach(known, going)) - known.occupants().keys()
        if goal:
            cell = _nearest(known, figure, reach, goal)
        else:
            cell = refuge(known, figure, reach, dangers, NUMBERS.flight)
        if cell:
            yield replace(going, cell=cell)


def _armed_nearby(known: Scene, figure: FigureId) -> list[Cell]:
    """Those whom it has lost sight of count where they were, or it would stop on turning away."""
    others = (f for f in known.figures() if known.is_up(f) and not known.are_friends(figure, f))
    cells = (known.cell(each) for each in others if not known.is_civilian(each))
    return [cell for cell in cells if known.grid.range(known.cell(figure), cell) <= NUMBERS.fright]


def _called_to(known: Scene, figure: FigureId) -> Cell | None:
    following = known.find(figure, Following)
    return following.cell if following else None


def _nearest(known: Scene, figure: FigureId, reach: set[Cell], goal: Cell) -> Cell | None:
    """On foot, and nearer than it is. It never stops in a doorway, where it would bar the way."""
    board, grid, here = known.board, known.grid, known.cell(figure)
    ways = search(board, known.rules.movement.tariff(known, figure, "standing"), goal, 0)
    doorless = (cell for cell in reach if known.setup.board.terrain(cell).movement != "door")
    near = sorted(doorless, key=lambda cell: (grid.steps(cell, goal), grid.steps(cell, here), cell))
    # With the goal out of reach, the best cell may lie in any direction.
    tried = near[:_CELLS_TRIED] if not reach.isdisjoint(grid.within(goal, 1)) else near
    best = min(tried, key=ways.cost, default=None)
    return best if best and ways.cost(best) < ways.cost(here) else None
