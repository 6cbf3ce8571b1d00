"""The veteran helps a friend where it plainly pays."""

import pytest

from game.board.board import Zone
from game.board.sight import sight
from game.content.scenario import WrittenObjective
from game.engine.components import Weapon
from game.rulesets.impulses.components import Kit
from tests.ai.asking import a, advice, change, orders
from tests.support.sketch import sketch

CORNER = """
    . . . # . . . . . . . . . . . . . . . . . . . .
    . . . # . . . . . . . . . . . . . . . . . . . .
    . . . # . . . . . . . . . . . . . . . . . . . .
    . . A B . . . . . . . . . . . . . . . . . . . a
"""


def fallen(kind, wakes, damage=0):
    return a(kind, condition={"health": {"state": "down", "wakes": wakes, "damage": damage}})


def test_it_drags_a_friend_out_of_sight_before_it_gives_aid():
    """Untended, he would lie there beyond the 240 impulses of the battle."""
    battle = sketch("impulses", CORNER, fog=False, B=fallen("rifleman", 300, 40))
    given = [command.option for _, command in orders(battle, 2)]
    assert given == ["drag", "aid"]
    enemy, cells = battle.marks["a"], [battle.state.cell(battle.id(each)) for each in "AB"]
    assert not any(sight(battle.state.board, enemy, cell).clear for cell in cells)


def test_it_leaves_one_whom_aid_would_not_bring_back():
    battle = sketch("impulses", CORNER, fog=False, B=fallen("rifleman", 5000, 200))
    assert advice(battle).command.option != "drag"


def test_it_takes_a_fallen_friend_with_it_to_a_way_out():
    out = {"zones": [Zone("out", "objective", ((5, 0),))]}
    goal, lying = WrittenObjective("exit", 1, "out", 2), fallen("swordsman", 900)
    battle = sketch("moments", "B A . . . . # a", fog=True, objectives=[goal], B=lying, **out)
    assert advice(battle).command == battle.command("drag", cell=(5, 0))


@pytest.mark.parametrize(("rules", "kind"), [("impulses", "rifleman"), ("moments", "archer")])
def test_it_hands_ammunition_to_a_friend_who_has_none(rules, kind):
    men = dict.fromkeys("ABa", a(kind))
    battle = sketch(rules, "A . # . . . a\nB . # . . . .\n. . . . . . .", fog=True, **men)
    assert advice(battle).command.option != "hand_over"
    change(battle, "B", Weapon, rounds=0)
    if rules == "impulses":
        change(battle, "B", Kit, rounds={})
    assert advice(battle).command.option == "hand_over"


def test_it_does_not_drag_a_friend_who_is_out_of_sight_already():
    rows = [". . . #", ". . . #", ". . B #", ". . . A"]
    text = "\n".join(row + " ." * 20 for row in rows)[:-1] + "a"
    battle = sketch("impulses", text, fog=False, B=fallen("rifleman", 300, 40))
    assert not sight(battle.state.board, battle.marks["a"], battle.marks["B"]).clear
    assert advice(battle).command.option != "drag"
