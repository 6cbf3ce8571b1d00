"""Refuses a script with an event that can never fire."""

from collections.abc import Collection, Sequence

from game.board.board import Board
from game.content.places import Fault
from game.content.script import opened_up
from game.content.warnings import connected
from game.engine.breakage import battered_down
from game.engine.script.outlook import ScriptOutlook, ways
from game.engine.setup import Recruit, ScriptTest, ScriptTrigger
from game.engine.state import BattleState


def check_events(state: BattleState) -> None:
    """Of a battle that has yet to begin. Raises `Fault`."""
    setup = state.setup
    if not setup.script:
        return
    dead = ScriptOutlook(state).why_never
    if dead:
        # One that only waits for a dead event is not the one to mend.
        first = min(dead, key=lambda n: (_waits_for(setup.script[n].when, dead), n))
        raise Fault(f"The event can never fire. {dead[first]}", ("events", first, "when"))
    board = opened_up(battered_down(state), setup.script)
    turncoats = {name for event in setup.script for name, _ in event.change_side}
    figures = [*setup.recruits, *setup.reinforcements]
    for number, event in enumerate(setup.script):
        needs = ways(event.when)
        wanted = {test for way in needs for test, passing in way if passing and test.zone}
        cut_off = {test for test in wanted if not _can_enter(board, test, figures, turncoats)}
        if all(any(passing and test in cut_off for test, passing in way) for way in needs):
            zone = min(test.zone for test in cut_off)
            problem = f"The event can never fire. Nobody whom it waits for can reach {zone!r}"
            raise Fault(f"{problem}. Open a way, or move the zone.", ("events", number, "when"))


def _waits_for(when: ScriptTrigger, events: Collection[int]) -> bool:
    return any(test.kind == "after" and test.event in events for test in when.every_test())


def _can_enter(
    board: Board, test: ScriptTest, figures: Sequence[Recruit], turncoats: Collection[str]
) -> bool:
    named = (each for each in figures if test.figure in ("", each.name))
    starts = [f.pose.cell for f in named if test.side in (None, f.side) or f.name in turncoats]
    zone = board.zone(test.zone)
    return zone is not None and connected(board, starts, zone.cells)
