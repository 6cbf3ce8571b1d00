"""Counts progress on objectives, and ends the battle."""

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import BATTLE, Advance, Health, Outcome, Progress, Turns
from game.engine.setup import SIDES
from game.engine.stalemate import is_stalemate
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.events import Ended
from game.protocol.view import Result


class VictorySystem(System):
    def work(self, state: BattleState) -> bool:
        tick_is_over = not state.get(BATTLE, Turns).queue and not state.each(Advance)
        left = state.rules.has_positions and _let_out(state)
        if tick_is_over:
            _count_holds(state)
        result = _objective_met(state) or _defeat(state)
        if result is None and tick_is_over and state.tick >= state.setup.time_limit:
            result = replace(_verdict(state, "Time is up"), timed_out=True)
        elif result is None and tick_is_over and is_stalemate(state):
            result = _verdict(state, "Neither side can harm the other")
        result = state.rules.combat.outcome(state, result)
        if result is None:
            return left
        result = replace(result, story=tuple(state.rules.combat.story(state, result)))
        state.put(BATTLE, Outcome(result))
        state.tell(Ended(result, text=result.reason, rule="board.ending"))
        return True


def _let_out(state: BattleState) -> bool:
    """All at once, so that a dead heat is one."""
    anyone = False
    for number, objective, side in objectives.offered(state):
        if objective.kind != "exit":
            continue
        for figure in filter(state.is_up, state.figures(side)):
            if state.cell(figure) in objectives.cells_of(state, objective):
                text, anyone = f"{state.name(figure)} gets away.", True
                state.set_state(figure, "gone", text, "board.objectives")
                objectives.advance(state, number, side)
    return anyone


def _count_holds(state: BattleState) -> None:
    counted = state.get(BATTLE, Progress)
    if counted.tick == state.tick:
        return
    state.put(BATTLE, replace(counted, tick=state.tick))
    for number, objective, side in objectives.offered(state):
        if objective.kind == "hold":
            # Only an enemy who is seen disputes the ground, or the count would give him away.
            known = state.known(side).occupants()
            inside = (
                known[cell] for cell in objectives.cells_of(state, objective) if cell in known
            )
            if {state.side_of(figure) for figure in inside} == {side}:
                objectives.advance(state, number, side)


def _objective_met(state: BattleState) -> Result | None:
    met = {}
    for number, objective, side in objectives.offered(state):
        if objective.kind == "leader":
            leader = objectives.leader_of(state, objective, side)
            fled = leader is None or state.get(leader, Health).state == "gone"
            done = leader is not None and not fled and not state.in_play(leader)
        else:
            done = objectives.progress(state, number, side) >= objective.count
        if done:
            met[side] = objectives.describe(state, objective)
    if len(met) == len(SIDES):
        return Result(None, "Both sides gain their objective at once.", state.tick)
    for side, text in met.items():
        return Result(side, f"Objective gained by {state.setup.sides[side]}: {text}.", state.tick)
    return None


def _defeat(state: BattleState) -> Result | None:
    """A side that never had any figures, as in a race against the clock, cannot be beaten."""
    forces = [state.figures(side) for side in SIDES]
    beaten = [side for side in SIDES if forces[side] and not any(map(state.in_play, forces[side]))]
    if len(beaten) == len(SIDES):
        return Result(None, "Nobody is left standing.", state.tick)
    for side in beaten:
        return Result(
            1 - side, f"Nobody is left to fight for {state.setup.sides[side]}.", state.tick
        )
    return None


def _verdict(state: BattleState, why: str) -> Result:
    on_time, names = objectives.winner_on_time(state.setup), state.setup.sides
    winner, verdict = None, "it is a draw"
    if isinstance(on_time, int):
        winner, verdict = on_time, f"the day goes to {names[on_time]}"
    elif on_time == "strength":
        first, second = (round(100 * _strength(state, side)) for side in SIDES)
        if first != second:
            winner = int(second > first)
            shares = f"{max(first, second)}% of full strength against {min(first, second)}%"
            verdict = f"the day goes to {names[winner]}, with {shares}"
    return Result(winner, f"{why}, and {verdict}.", state.tick)


def _strength(state: BattleState, side: int) -> float:
    """Whoever has got away counts as they were on leaving."""
    force = state.figures(side)
    kept = (f for f in force if state.in_play(f) or state.get(f, Health).state == "gone")
    return sum(state.rules.combat.health(state, figure) for figure in kept) / max(1, len(force))
