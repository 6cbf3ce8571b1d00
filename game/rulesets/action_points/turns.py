"""A figure's turn, from the refill of its points to what it holds afterwards."""

from msgspec.structs import replace

from game.board.tariff import Leg
from game.engine.components import Advance, Footing, Move, Order, Turn
from game.engine.orders import AskOrder, action_for, needs_order
from game.engine.rules import Halt
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.rulesets.action_points import breach, figures, initiative
from game.rulesets.action_points.components import Dash, Noticed, Points, Watch
from game.rulesets.action_points.triggers import Notice

START, ACT, BREACH = "start", "act", "breach"


def begin(table: Table) -> None:
    breach.check(table)
    initiative.begin(table)


def of_round(table: Table) -> list[Turn]:
    turns = [Turn(figure, START) for figure in initiative.turn_order(table)]
    return [*turns, Turn(None, BREACH)] if breach.cells(table) else turns


def take(table: Table, turn: Turn) -> None:
    figure = turn.figure
    if figure is None:
        breach.blow(table)
        return
    if turn.phase == START:
        _start(table, figure)
    if not table.get(figure, Points).acting:
        return
    table.take_next(Turn(figure, ACT))
    if needs_order(table, figure):
        table.push(AskOrder(figure))
    else:
        command = table.get(figure, Order).command
        action_for(table, command).act(table, figure, command)


def _start(table: Table, figure: FigureId) -> None:
    ap, feet = figures.traits(table, figure).ap, figures.full_move(table, figure)
    table.drop(figure, Watch, Noticed)
    table.put(figure, Points(ap, feet, table.tick, acting=True))
    if table.find(figure, Order) and table.known_to(figure).enemies(figure):
        table.alert(figure, "A new turn begins, with the enemy in sight.")


def stepped(table: Table, figure: FigureId, leg: Leg) -> None:
    points = table.get(figure, Points)
    if points.acting:
        table.put(figure, replace(points, feet=table.get(figure, Advance).points))
        if leg.cost > leg.turning:
            table.push(Notice(figure))


def halted(table: Table, figure: FigureId, halt: Halt) -> None:
    points, name = table.get(figure, Points), table.name(figure)
    if not points.acting:
        table.drop(figure, Dash, Move, Footing)
    elif halt.why == "blocked":
        table.end_order(figure, f"{name} finds the way blocked.")
    elif halt.why == "spent":
        table.put(figure, replace(points, feet=0))
        if points.ap and table.known_to(figure).enemies(figure):
            table.alert(figure, f"{name} has no move left. Carrying on ends the turn.")


def sighted(table: Table, figure: FigureId, enemy: FigureId, why: str) -> None:
    table.drop(figure, Advance)
    table.alert(figure, why, enemy)
