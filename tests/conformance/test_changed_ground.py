"""Saves, fog and undo, with smoke and fire on the ground and a wall broken out of sight."""

import math

import pytest

import game
from game.ai.commands import is_legal, options_for, variants
from game.engine import breakage, fire, smoke
from game.engine.components import BATTLE, Ground
from game.protocol.decision import Command
from game.protocol.events import GroundChanged
from game.rulesets import ruleset
from tests.support.play import decisions
from tests.support.sketch import sketch
from tests.support.wire import Wire

ROOMS = """
    A . . . # # . . . . .
    . . . . # # . , # . a
    . . . . # # . , # . .
"""
ROUND_A_CORNER = """
    A . # . . . . # . .
    . . # . . . . # . .
    . . . . . 1 . # . a
"""


@pytest.fixture
def begin(rules, grid):
    kind = ruleset(rules)
    if not (kind.has_positions and "breakage" in kind.options_shape.__struct_fields__):
        pytest.skip("These rules have no ground to change.")
    given = {"grid": grid, "fog": True, "time_limit": 200, "options": {"breakage": True}}
    return lambda text, **more: sketch(rules, text, **given | more)


def wreck(battle):
    breakage.strike(battle.state, (8, 1), 100)
    fire.ignite(battle.state, [(7, 1)])
    smoke.release(battle.state, (9, 0))
    battle.resume()


def wait(battle):
    """For as short a time as the rules allow."""
    seat, decision = battle.asked, battle.decision
    waits = (each for o in options_for(decision, "wait") for each in variants(o, Command(o.id)))
    legal = (each for each in waits if is_legal(seat, each))
    battle.submit(
        min(legal, key=lambda c: seat.forecast(c).done_at or math.inf, default=decision.default)
    )


def test_a_side_is_sent_nothing_of_ground_that_changes_out_of_its_sight(begin):
    quiet, wrecked = battles = begin(ROOMS), begin(ROOMS)
    wreck(wrecked)
    wires = [Wire(battle, 0) for battle in battles]
    for _ in range(3):
        for battle, wire in zip(battles, wires, strict=True):
            while battle.decision.side:
                wait(battle)
            wire.seat()
            wait(battle)
    assert wires[0].sent == wires[1].sent
    assert quiet.can_undo(0) == wrecked.can_undo(0)
    assert wrecked.seat(1).view.board.smoke


def test_a_broken_wall_is_learned_of_on_coming_into_sight(begin):
    battle = begin(ROUND_A_CORNER)
    breakage.strike(battle.state, (7, 0), 100)
    battle.resume()
    assert not any(isinstance(event, GroundChanged) for event in battle.seat(0).log)
    assert battle.seat(0).view.board.terrain((7, 0)).kind == "wall"
    while battle.state.cell(battle.id("A")) != battle.marks["1"]:
        if battle.actor == "A" and battle.decision.option("move") and not battle.decision.default:
            battle.order("move", cell="1")
        elif battle.decision.default:
            battle.submit(battle.decision.default)
        else:
            wait(battle)
    assert battle.seat(0).view.board.terrain((7, 0)).kind == "broken_wall"


def test_a_save_among_smoke_and_flames_goes_on_the_same(begin, tmp_path):
    battle = begin(ROOMS)
    wreck(battle)
    battle.save(tmp_path / "save.json")
    loaded, wire = game.load(tmp_path / "save.json"), Wire(battle, 1)
    for _, (_, command) in zip(range(12), decisions(battle, ("random", "random")), strict=False):
        assert loaded.digest() == battle.digest()
        assert wire.seat().view.board.fumes == battle.seat(1).view.board.fumes
        loaded.submit(command)


def test_undo_puts_the_ground_back(begin):
    battle = begin(ROOMS, fog=False)
    wreck(battle)
    while battle.decision.default:
        battle.submit(battle.decision.default)
    before, side, start = battle.digest(), battle.decision.side, battle.tick
    ground, answers = battle.state.get(BATTLE, Ground), 0
    while battle.state.get(BATTLE, Ground) == ground:
        answers += battle.decision.side == side
        wait(battle)
    assert battle.tick > start
    for _ in range(answers):
        battle.undo(side)
    assert battle.digest() == before
