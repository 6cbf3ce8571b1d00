"""Advances the clock, runs down recovery, wakes the fallen and hands out turns."""

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.engine.components import BATTLE, Clock, Health, Order, Pace, Recovery, Turns
from game.engine.sittings import call_sitting
from game.engine.systems.base import System
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Ticked


class InitiativeSystem(System):
    def work(self, table: Table) -> bool:
        queue = table.get(BATTLE, Turns).queue
        if not queue:
            _start_tick(table)
            return True
        table.put(BATTLE, Turns(queue[1:]))
        if queue[0].figure is None or table.is_up(queue[0].figure):
            table.rules.clock.take_turn(table, queue[0])
        return True


def _start_tick(table: Table) -> None:
    tick = table.tick + 1
    table.put(BATTLE, Clock(tick))
    table.tell(Ticked(table.rules.clock.heading(tick)))
    for figure, recovery in table.each(Recovery):
        if recovery.timers:
            table.put(figure, recovery.after(table.rules.clock.recovery_rate))
    for figure, health in table.each(Health):
        if health.state == "down" and health.wakes is not None and health.wakes <= tick:
            _wake(table, figure)
    if table.get(BATTLE, Pace).single_step:
        for figure, _ in table.each(Order):
            table.alert(figure, f"Single step: a new {table.rules.unit} begins.")
    table.put(BATTLE, Turns(tuple(table.rules.clock.turns(table))))
    call_sitting(table)


def _wake(table: Table, figure: FigureId) -> None:
    """A figure that someone is standing over rolls clear, or lies still until it can."""
    pose, taken, name = table.pose(figure), table.occupants(), table.name(figure)
    if pose.cell in taken:
        prices = dict(table.rules.movement.tariff(table, figure, pose.stance).terrain)
        ways = [
            (prices[ground], cell)
            for cell in cells_next_to(table.board, pose.cell)
            if (ground := table.board.terrain(cell).movement) in prices.keys() - {"door"}
            and cell not in taken
        ]
        if not ways:
            return
        text = f"{name} rolls out from underfoot."
        table.place(figure, replace(pose, cell=min(ways)[1]), text, "board.ending")
    text = f"{name} comes round."
    table.set_state(figure, "up", text, "board.ending")
    table.end_order(figure, text)
