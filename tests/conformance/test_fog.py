"""Two battles that differ only in what a side cannot see look the same from its seat."""

from random import Random

import pytest
from msgspec.structs import replace

import game
from game.ai import PLAYERS
from game.ai.commands import is_legal, random_command
from game.protocol.decision import Command
from game.rulesets import ruleset
from tests.support.sketch import sketch

# Nobody can get from one room to the other, so the second side is never seen.
ROOMS = """
    . . . . # # {0} . . .
    . A . = # # . . . .
    . . B . # # . . {1} .
    , . . . # # . {2} . .
"""


def everything_known(battle):
    seat, dice = battle.seat(0), Random(1)
    known = [replace(seat.view, board=None), seat.view.board.ground, seat.timeline, seat.visible]
    known += [list(seat.log), seat.decision, battle.can_undo(0)]
    for figure in seat.view.figures:
        known += [seat.sheet(figure.id), seat.range_of(figure.id)]
    for option in seat.decision.options:
        known += [seat.reach(Command(option.id)), seat.forecast(Command(option.id, figure=3))]
        known += [seat.forecast(Command(option.id, cell=cell)) for cell in ((6, 0), (8, 2), (7, 3))]
        if not option.disabled and (command := random_command(seat, option, dice)):
            known.append(seat.forecast(command))
    return [*known, *(game.player(name, 1).choose(seat) for name in PLAYERS)]


def let_the_hidden_side_wait(battle):
    while battle.decision and battle.decision.side == 1:
        seat = battle.seat(1)
        waits = (Command(o.id) for o in battle.decision.enabled if o.intent == "wait")
        battle.submit(next(command for command in waits if is_legal(seat, command)))


def test_nothing_gives_a_hidden_enemy_away(rules, grid):
    if not ruleset(rules).has_positions:
        with pytest.raises(game.BadInput, match="no fog"):
            sketch(rules, ROOMS.format("a", "b", "."), grid=grid, fog=True)
        return
    here, there = (
        sketch(rules, ROOMS.format(*places), grid=grid, fog=True, time_limit=12)
        for places in ("ab.", ".ab")
    )
    player, compared = game.player("random", 1), 0
    for _ in range(6):
        let_the_hidden_side_wait(here)
        let_the_hidden_side_wait(there)
        if here.decision is None:
            break
        assert [figure.name for figure in here.seat(0).view.figures] == ["A", "B"]
        assert everything_known(here) == everything_known(there)
        command = player.choose(here.seat(0))
        here.submit(command)
        there.submit(command)
        compared += 1
    assert compared > 1
