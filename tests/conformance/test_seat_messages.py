"""A seat that is rebuilt from its messages answers as the battle's own does."""

from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

import game
from game.ai.commands import random_command
from game.protocol.decision import Command
from game.rulesets import ruleset
from tests.support.play import decisions
from tests.support.sketch import sketch
from tests.support.wire import Wire


def shown(seat):
    view, board = seat.view, seat.view.board
    told = [replace(view, board=None), board.palette, board.ground, seat.timeline, seat.visible]
    return [*told, list(seat.log), seat.decision, [seat.sheet(each.id) for each in view.figures]]


def previews(seat):
    dice, figures = Random(1), [each.id for each in seat.view.figures]
    told = [seat.range_of(figures[0]), seat.prospect(figures[0], figures[-1])]
    everywhere = np.ones(len(seat.view.board.ground), bool)
    told += islice(seat.chances(figures[0], figures[-1], everywhere), 3)
    for option in seat.decision.enabled:
        command = random_command(seat, option, dice) or Command(option.id)
        told += [seat.reach(command), seat.forecast(command)]
    return told


def test_a_rebuilt_seat_answers_as_the_battles_own(skirmish):
    battle = skirmish(fog=skirmish().state.rules.has_positions)
    wires = [Wire(battle, side) for side in battle.state.setup.side_numbers]
    played = decisions(battle, ("charger", "random"))
    for number, (decision, command) in enumerate(islice(played, 24)):
        seats = [wire.seat() for wire in wires]
        own, rebuilt = battle.seat(decision.side), seats[decision.side]
        assert [shown(seat) for seat in seats] == [shown(battle.seat(s.side)) for s in seats]
        if number % 4 == 0 or decision.kind != "order":
            assert previews(rebuilt) == previews(own)
            assert rebuilt.imagine(1).submit(command) == own.imagine(1).submit(command)


def test_an_undo_is_sent_and_leaves_earlier_seats_as_they_were(rules):
    # Where a formality can be asked about, it may be the only answer that rolls no die.
    asking = {"always_declare"} & set(ruleset(rules).options_shape.__struct_fields__)
    battle = sketch(rules, "A . . . . . . a\nB . . . . . . b", options=dict.fromkeys(asking, True))
    wires = [Wire(battle, side) for side in battle.state.setup.side_numbers]
    player, undone = game.player("random", 1), 0
    while battle.decision and undone < 4:
        side = battle.decision.side
        before, command = shown(wires[side].seat()), player.choose(battle.seat(side))
        battle.submit(command)
        if battle.can_undo(side):
            after, log = wires[side].seat(), list(battle.seat(side).log)
            battle.undo(side)
            assert shown(wires[side].seat()) == before
            assert list(after.log) == log
            battle.submit(command)
            undone += 1
    assert undone


def test_the_board_is_sent_once_and_then_only_what_changes(rules):
    battle = sketch(rules, "A . . . . . . a\nB . . . . . . b")
    wire = Wire(battle, battle.decision.side)
    first = wire.seat()
    assert wire.seat() is first
    battle.submit(game.player("charger").choose(first))
    assert wire.seat().view.board is first.view.board
    assert [b'"identity"' in each for each in wire.sent] == [False, True, False]


def test_the_setup_names_no_figure_and_no_type_of_figure(rules):
    stock = sketch(rules, "A . a").state.setup.armoury
    kind = {"assassin": stock["figures"][stock["standard_force"][0]]}
    fog = ruleset(rules).has_positions
    plain = sketch(rules, "A # . .\n. + . a", fog=fog)
    other = sketch(
        rules,
        "A # a b\n. + . .",
        fog=fog,
        seed=2,
        open_doors=[(1, 1)],
        armoury={"figures": kind},
        a={"type": "assassin"},
    )
    assert Wire(plain, 0).sent == Wire(other, 0).sent
    assert other.seat(0).imagine(1).state.setup.recruits == ()
