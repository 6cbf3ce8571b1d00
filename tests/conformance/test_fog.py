"""Two battles that differ only in what a side cannot see look the same from its seat."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.ai import PLAYERS
from game.ai.commands import is_legal, random_command
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine import running
from game.engine.dice import Dice
from game.engine.steps import DiceStep
from game.protocol.decision import Command
from game.protocol.events import Attacked, Moved, Roll
from game.rulesets import ruleset
from tests.support.sketch import sketch
from tests.support.wire import Wire

# Nobody can get from one room to the other, so the second side is never seen.
ROOMS = """
    . . . . # # {0} . . .
    . A . = # # . . . .
    . . B . # # . . {1} .
    , . . . # # . {2} . .
"""


# Out of reach, but without it the rooms would be a stalemate.
GOAL = {
    "zones": [Zone("wall", "objective", ((4, 0),))],
    "objectives": [WrittenObjective("hold", zone="wall")],
}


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


def bytes_sent(wire):
    wire.seat()
    return wire.sent


def let_the_hidden_side_wait(battle):
    while battle.decision and battle.decision.side == 1:
        seat = battle.seat(1)
        waits = (Command(o.id) for o in battle.decision.enabled if o.intent == "wait")
        battle.submit(next(command for command in waits if is_legal(seat, command)))


def compare(here, there, play_hidden_side, orders):
    """The first side gives the same orders in both, and must know the same before each."""
    player, compared, wires = game.player("random", 1), 0, (Wire(here, 0), Wire(there, 0))
    while compared < orders:
        play_hidden_side(here)
        play_hidden_side(there)
        if here.decision is None or there.decision is None:
            break
        assert [figure.name for figure in here.seat(0).view.figures] == ["A", "B"]
        assert everything_known(here) == everything_known(there)
        assert bytes_sent(wires[0]) == bytes_sent(wires[1])
        command = player.choose(here.seat(0))
        here.submit(command)
        there.submit(command)
        compared += 1
    assert compared > 1


def test_nothing_gives_a_hidden_enemy_away(rules, grid):
    if not ruleset(rules).has_positions:
        with pytest.raises(game.BadInput, match="no fog"):
            sketch(rules, ROOMS.format("a", "b", "."), grid=grid, fog=True)
        return
    here, there = (
        sketch(rules, ROOMS.format(*places), grid=grid, fog=True, time_limit=12, **GOAL)
        for places in ("ab.", ".ab")
    )
    compare(here, there, let_the_hidden_side_wait, 6)


# As above, with a wall thick enough that no shot or blast in one room comes near the other.
FAR_ROOMS = """
    . . . . # # # # {0} . . . .
    . A . = # # # # . . + . .
    . . B . # # # # . . # {1} .
    , . . . # # # # . {2} # . ,
"""


@pytest.fixture
def own_dice(monkeypatch):
    """Gives the first side dice of its own. The other's rolls would shift them, to no purpose."""
    take_step = running.take_step

    def with_own_dice(state):
        step = state.stack[-1]
        if not (isinstance(step, DiceStep) and 0 in map(state.side_of, step.figures()[:1])):
            return take_step(state)
        shared, state.dice = state.dice, Dice(len(state.history.logs[0]))
        decision = take_step(state)
        state.dice = shared
        return decision

    monkeypatch.setattr(running, "take_step", with_own_dice)


def let_the_hidden_side_roam(battle, dice):
    """It moves and attacks by preference, and never takes the second side out of the battle."""
    while battle.decision and battle.decision.side == 1:
        seat = battle.seat(1)
        lively = [o for o in battle.decision.enabled if o.intent in ("move", "attack")]
        options = [o for o in battle.decision.enabled if not o.free and o.intent != "escape"]
        tries = (random_command(seat, dice.choice(lively * 3 + options), dice) for _ in range(200))
        battle.submit(next(each for each in tries if each and is_legal(seat, each)))


@pytest.mark.usefixtures("own_dice")
def test_nothing_gives_away_a_hidden_enemy_who_moves_and_attacks(rules, grid):
    if not ruleset(rules).has_positions:
        pytest.skip("There is no fog without positions.")
    limit = max(12, ruleset(rules).time_limit // 4)
    here, there = (
        sketch(rules, FAR_ROOMS.format(*places), grid=grid, fog=True, time_limit=limit, **GOAL)
        for places in ("ab.", ".ab")
    )
    compare(here, there, partial(let_the_hidden_side_roam, dice=Random(1)), 8)
    hidden = here.state.figures(1)
    assert any(move.figure in hidden for move in here.events(Moved) + there.events(Moved))


# The first side looks east, and the shot comes from one of two places behind it.
FROM_BEHIND = "{0} . . . . {1}" + " ." * 30 + " A . ."


def test_a_shot_from_behind_gives_away_only_its_direction(rules, grid):
    if not ruleset(rules).has_positions:
        pytest.skip("There is no fog without positions.")
    near, far = (
        sketch(rules, FROM_BEHIND.format(*places), grid=grid, fog=True, A={"facing": "east"})
        for places in (".a", "a.")
    )
    if near.sees("A", "a"):
        pytest.skip("Figures see all round.")
    for battle in (near, far):
        while not battle.events(Attacked):
            seat = battle.asked
            attack = next(o.id for o in seat.decision.options if o.intent == "attack")
            if seat.side == 0:
                battle.submit(next(Command(o.id) for o in seat.decision.enabled if is_wait(o)))
            else:
                command = battle.command(attack, "A")
                battle.load_dice(*worst_roll(seat.forecast(command).odds))
                battle.submit(command)
        assert not battle.events(Roll)[0].success
    heard = [event for event in near.seat(0).log if isinstance(event, Attacked)]
    assert [(event.attacker, event.origin, event.bearing) for event in heard] == [(None, None, 180)]
    for battle in (near, far):
        let_the_hidden_side_wait(battle)
    assert everything_known(near) == everything_known(far)
    assert bytes_sent(Wire(near, 0)) == bytes_sent(Wire(far, 0))


def is_wait(option):
    return option.intent == "wait"


def worst_roll(odds):
    return (99,) if odds.needs.endswith("or under") else ()
