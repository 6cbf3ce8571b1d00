"""The elite's looking ahead, in `beats`."""

import numpy as np
import pytest

import game
from game.ai.atlas import NO_WAY, UNSEEN, Atlas
from game.board.board import Zone
from game.content.scenario import Aim
from game.content.sketch import read_sketch
from game.engine.components import Health
from game.protocol.events import Attacked
from game.work import finish
from tests.ai.asking import a, advice, first_attack, orders
from tests.support.play import decisions
from tests.support.sketch import YARD, sketch

QUICK = {"agility": 40, "strength": 25, "endurance": 25, "melee": 20, "weapons": ["baton"]}
SLOW = {"agility": 11, "strength": 7, "endurance": 6, "melee": 49, "weapons": ["fire_axe"]}
OPEN = "\n".join([". " * 15] * 2 + [". " * 6 + "A a " + ". " * 7] + [". " * 15] * 2)


def test_an_atlas_goes_round_walls_and_does_not_see_through_them():
    board, marks = read_sketch("1 # 2 # 4\n. # . # .\n3 . . # .", "square")
    one, two, three, four = (board.grid.index(marks[each]) for each in "1234")
    atlas = Atlas(board)
    finish(atlas.chart(np.array([one])))
    assert atlas.effort[one, [three, two, four]].tolist() == [2, 1 + 1.5 + 1.5 + 1, NO_WAY]
    assert board.grid.cell_at(int(atlas.onward[one, two])) == (2, 1)
    assert atlas.gap[one, [three, two]].tolist() == [2, UNSEEN]
    assert atlas.exposure[one, [three, two]].tolist() == [1, 0]


def test_the_elite_strikes_and_is_away_before_a_slower_foe_can_answer():
    """The foe has two cells in beat 4, and the quick figure has three in every beat."""
    battle = sketch("beats", OPEN, A=QUICK, a=SLOW, dice=[99] * 40)
    for _ in decisions(battle, ("elite", "charger")):
        if battle.tick > 10:
            break
    attackers = [event.attacker for event in battle.events(Attacked)]
    assert set(attackers) == {battle.id("A")}
    assert len(attackers) >= 2


def test_the_elite_brings_a_pistol_to_point_blank_when_that_is_safe():
    harmless = a("bystander", capacity=200)
    battle = sketch("beats", "A . . . . a", A=a("gunhand"), a=harmless)
    command = first_attack(battle, level="elite")
    assert battle.asked.forecast(command).odds.chance >= 0.59  # 38 + 21 + 20, less 20 for the head.
    assert battle.table.grid.steps(*map(battle.table.cell, battle.table.figures())) <= 2


def test_the_elite_does_not_wait_on_a_foe_who_never_comes():
    battle = sketch("beats", "A " + ". " * 12 + "a", A=a("enforcer"), a=a("thug"))
    for _ in orders(battle, 200, "elite"):
        pass
    assert battle.get("a", Health).state != "up"


def test_an_objective_comes_before_looking_ahead():
    hill, hold = Zone("hill", "objective", ((0, 0),)), Aim("hold", 1, "hill", 3)
    text = ". . A " + ". " * 12 + "a"
    battle = sketch("beats", text, A=a("enforcer"), a=a("thug"), zones=[hill], objectives=(hold,))
    assert advice(battle, level="elite").command.cell == (0, 0)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_looking_ahead_depends_on_the_seat_alone_and_gives_its_reasons(grid):
    battle, reasons = sketch("beats", YARD, grid=grid), set()
    for number, (decision, command) in enumerate(decisions(battle, ("elite", "charger"))):
        if decision.side == 0 and number % 3 == 0:
            told = finish(game.player("elite", 1).think(battle.asked))
            assert told.command == command
            reasons.add(told.reason.split()[0])
    assert len(reasons) > 2
    assert not battle.result.timed_out
