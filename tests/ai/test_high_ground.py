import pytest

from tests.ai.asking import BLADE, SHOT, a, advice, orders
from tests.support.sketch import sketch

FIELD = """
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . A . . . . . . . . . . . . . . . . . . . a
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
"""
KNOLL = {"1": [(3, 2), (4, 2), (5, 2), (3, 3)], "2": [(4, 3), (5, 3)]}


def levels_attacked_from(battle, most):
    for intent, command in orders(battle, most):
        if intent == "attack":
            pose = battle.asked.forecast(command).pose or battle.state.pose(battle.id("A"))
            yield battle.state.board.level(pose.cell)


def test_a_swordsman_waits_for_the_enemy_at_the_top_of_a_slope():
    blade = a("swordsman")
    battle = sketch("moments", FIELD, levels=KNOLL, fog=False, on_time=1, A=blade, a=blade)
    assert advice(battle).reason.startswith("Takes the high ground")


@pytest.mark.parametrize("rules", ["moments", "action-points", "beats"])
def test_a_blow_is_struck_from_the_higher_of_two_cells(rules):
    blade, text = a(BLADE[rules]), ". . . . .\nA . . a .\n. . . . ."
    levels = "0 0 0 0 0\n1 0 0 0 0\n1 1 1 0 0"
    battle = sketch(rules, text, levels=levels, fog=False, A=blade, a=blade)
    assert 1 in levels_attacked_from(battle, 6)


@pytest.mark.parametrize("rules", ["moments", "impulses", "action-points", "beats"])
def test_a_marksman_takes_the_stairs_to_see_over_a_wall(rules):
    text = ". / A . # . . . . . . . a"
    battle = sketch(rules, text, levels="3 2" + " 0" * 11, fog=False, A=a(SHOT[rules]))
    assert next(levels_attacked_from(battle, 12)) >= 2


def test_a_figure_stranded_on_a_roof_jumps():
    """Once it is plain that the enemy is not coming."""
    blade = a("swordsman")
    battle = sketch("moments", "A . . a", levels="3 0 0 0", time_limit=40, A=blade, a=blade)
    assert any(command.values.get("drops") == "jump" for _, command in orders(battle, 40))
