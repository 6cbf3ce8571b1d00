"""Counts progress on objectives, and ends the battle."""

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import BATTLE, Advance, Health, Outcome, Progress, Turns
from game.engine.setup import SIDES
from game.engine.stalemate import is_stalemate
from game.engine.systems.base import System
from game.engine.table import Table
from game.protocol.events import Ended
from game.protocol.view import Result


class VictorySystem(System):
    def work(self, table: Table) -> bool:
        tick_is_over = not table.get(BATTLE, Turns).queue and not table.each(Advance)
        left = table.rules.has_positions and _let_out(table)
        if tick_is_over:
            _count_holds(table)
        result = _objective_met(table) or _defeat(table)
        if result is None and tick_is_over and table.tick >= table.setup.time_limit:
            result = replace(_verdict(table, "Time is up"), timed_out=True)
        elif result is None and tick_is_over and is_stalemate(table):
            result = _verdict(table, "Neither side can harm the other")
        result = table.rules.combat.outcome(table, result)
        if result is None:
            return left
        result = replace(result, story=tuple(table.rules.combat.story(table, result)))
        table.put(BATTLE, Outcome(result))
        table.tell(Ended(result, text=result.reason, rule="board.ending"))
        return True


def _let_out(table: Table) -> bool:
    """All at once, so that a dead heat is one."""
    anyone = False
    for number, objective, side in objectives.offered(table):
        if objective.kind != "exit":
            continue
        for figure in filter(table.is_up, table.figures(side)):
            if table.cell(figure) in objectives.cells_of(table, objective):
                text, anyone = f"{table.name(figure)} gets away.", True
                table.set_state(figure, "gone", text, "board.objectives")
                objectives.advance(table, number, side)
    return anyone


def _count_holds(table: Table) -> None:
    counted = table.get(BATTLE, Progress)
    if counted.tick == table.tick:
        return
    table.put(BATTLE, replace(counted, tick=table.tick))
    for number, objective, side in objectives.offered(table):
        if objective.kind == "hold":
            # Only an enemy who is seen disputes the ground, or the count would give him away.
            known = table.known(side).occupants()
            inside = (
                known[cell] for cell in objectives.cells_of(table, objective) if cell in known
            )
            if {table.side_of(figure) for figure in inside} == {side}:
                objectives.advance(table, number, side)


def _objective_met(table: Table) -> Result | None:
    met = {}
    for number, objective, side in objectives.offered(table):
        if objective.kind == "leader":
            leader = objectives.leader_of(table, objective, side)
            fled = leader is None or table.get(leader, Health).state == "gone"
            done = leader is not None and not fled and not table.in_play(leader)
        else:
            done = objectives.progress(table, number, side) >= objective.count
        if done:
            met[side] = objectives.describe(table, objective)
    if len(met) == len(SIDES):
        return Result(None, "Both sides gain their objective at once.", table.tick)
    for side, text in met.items():
        return Result(side, f"Objective gained by {table.setup.sides[side]}: {text}.", table.tick)
    return None


def _defeat(table: Table) -> Result | None:
    """A side that never had any figures, as in a race against the clock, cannot be beaten."""
    forces = [table.figures(side) for side in SIDES]
    beaten = [side for side in SIDES if forces[side] and not any(map(table.in_play, forces[side]))]
    if len(beaten) == len(SIDES):
        return Result(None, "Nobody is left standing.", table.tick)
    for side in beaten:
        return Result(
            1 - side, f"Nobody is left to fight for {table.setup.sides[side]}.", table.tick
        )
    return None


def _verdict(table: Table, why: str) -> Result:
    on_time, names = objectives.winner_on_time(table.setup), table.setup.sides
    winner, verdict = None, "it is a draw"
    if isinstance(on_time, int):
        winner, verdict = on_time, f"the day goes to {names[on_time]}"
    elif on_time == "strength":
        first, second = (round(100 * _strength(table, side)) for side in SIDES)
        if first != second:
            winner = int(second > first)
            shares = f"{max(first, second)}% of full strength against {min(first, second)}%"
            verdict = f"the day goes to {names[winner]}, with {shares}"
    return Result(winner, f"{why}, and {verdict}.", table.tick)


def _strength(table: Table, side: int) -> float:
    """Whoever has got away counts as they were on leaving."""
    force = table.figures(side)
    kept = (f for f in force if table.in_play(f) or table.get(f, Health).state == "gone")
    return sum(table.rules.combat.health(table, figure) for figure in kept) / max(1, len(force))
