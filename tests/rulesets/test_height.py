"""What each ruleset makes of height. The figures are those on its card."""

import pytest
from msgspec.structs import replace

from game.protocol.view import Pose
from game.rulesets.impulses import cover
from game.tactics.height import level_with_line
from tests.ai.asking import BLADE, SHOT, a
from tests.rulesets.action_points.table import caught_out, cell, wounds
from tests.support.sketch import sketch


def chance(rules, kind, text, levels):
    battle = sketch(rules, text, levels=levels, fog=False, A=a(kind))
    at, on = Pose(battle.marks["A"], 0), Pose(battle.marks["a"], 4)
    return battle.seat(0).prospect(battle.id("A"), battle.id("a"), at, on).chance


@pytest.mark.parametrize("rules", BLADE)
def test_no_blow_crosses_a_cliff_but_a_shot_does(rules):
    for levels in ("3 0", "0 3"):
        assert not chance(rules, BLADE[rules], "A a", levels)
        assert chance(rules, SHOT[rules], "A a", levels)


@pytest.mark.parametrize("rules", BLADE)
def test_a_ladder_can_be_fought_up(rules):
    battle = sketch(rules, "A a", levels="0 3", fog=False, A=a(BLADE[rules]))
    board = battle.state.board
    battle.state.set_terrain((0, 0), replace(board.terrain((0, 0)), kind="ladder"))
    at, on = Pose((0, 0), 0), Pose((1, 0), 4)
    up = battle.state.rules.combat.prospect(battle.state, battle.id("A"), battle.id("a"), at, on)
    assert 0 < up.chance < chance(rules, BLADE[rules], "A a", "0 0")


@pytest.mark.parametrize("rules", ["moments", "beats"])
def test_a_level_is_ten_in_a_hundred_in_melee(rules):
    down, level, up = (chance(rules, BLADE[rules], "A a", each) for each in ("1 0", "0 0", "0 1"))
    assert (down - level, level - up) == pytest.approx((0.1, 0.1))


def test_a_spear_does_not_reach_down_from_a_roof():
    assert chance("moments", "spearman", "A . a", "2 0 0")
    assert not chance("moments", "spearman", "A . a", "3 0 0")


def test_a_shot_between_roofs_passes_over_the_street():
    board = sketch("moments", "A . . . a", levels="3 0 3 2 3").state.board
    passes = [level_with_line(board, (0, 0), (4, 0), (column, 0)) for column in (1, 2, 3)]
    assert passes == [False, True, True]


def test_the_lip_of_a_trench_is_a_rest_and_cover_to_duck_behind():
    board = sketch("impulses", "A . . a", levels="-1 0 0 0").state.board
    assert [cover.has_rest(board, Pose((column, 0), 0)) for column in (0, 1)] == [True, False]
    assert [cover.beside_low_cover(board, (column, 0)) for column in (0, 1)] == [True, False]


def test_a_hill_stops_a_burst_that_a_door_would_not():
    battle = sketch("impulses", "A . + . a", levels="0 0 0 0 0")
    board = battle.state.board
    assert cover.out_of_reach(board, Pose((0, 0), 0), 10, (4, 0)) is None
    assert cover.out_of_reach(board.with_levels({(1, 0): 2}), Pose((0, 0), 0), 10, (4, 0))


def knocked(levels):
    """By a sword blow of 7, with Strength for three cells."""
    battle = caught_out("A a . . .", levels=levels, A={"strength": 3})
    battle.order("setup", attribute="strength")
    notes = battle.forecast("attack", "a").notes
    battle.order("attack", "a", dice=(9, 1, 6, 4, 5))
    return cell(battle, "a"), wounds(battle), [*notes, *battle.lines()]


def test_knockback_carries_a_figure_over_an_edge_and_no_further():
    end, damage, lines = knocked("4 4 4 0 0")
    assert (end, damage) == ((3, 0), [7, 4 + 5])
    assert "Knocks back 3 cells, over a drop of 4 m." in lines
    assert "a falls 4 m and takes 9 HP." in lines


def test_knockback_stops_at_a_bank():
    assert knocked("0 0 0 2 2")[:2] == ((2, 0), [7, 2 * 2])
