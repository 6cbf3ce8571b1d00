import pytest

import game
from game.engine.components import Weapon
from game.protocol.events import Attacked, Roll
from tests.rulesets.action_points.table import (
    GUNMAN,
    ap,
    caught_out,
    cell,
    position,
    refusal,
    wounds,
)
from tests.support.readings import last_roll

DUEL = "A a . . 3 4 . . . . . ."
RANGE = "A . . a . . . . . . . . . . ."


def test_standing_gives_advantage_and_keeps_the_point():
    battle = position(DUEL)
    battle.order("attack", "a")
    battle.order("stand", dice=(1, 1))
    assert (len(last_roll(battle).dice), ap(battle, "a")) == (2, 1)


def test_a_moving_target_is_still_attacked_and_then_finishes_its_move():
    battle = position(DUEL)
    battle.order("attack", "a")
    battle.order("move", cell="3", dice=(9, 6))
    assert last_roll(battle).dice == (9,)
    assert (wounds(battle), cell(battle, "a"), ap(battle, "a")) == ([7], (4, 0), 0)


def test_a_target_that_is_felled_does_not_move():
    battle = position("A a . . 3 b", a={"hp": 2})
    battle.order("attack", "a")
    battle.order("move", cell="3", dice=(9, 6))
    assert cell(battle, "a") == (1, 0)


@pytest.mark.parametrize("move", [6, 5])
def test_a_point_buys_half_a_move_rounded_up(move):
    battle = position(DUEL, a={"move": move})
    battle.order("attack", "a")
    assert refusal(battle, "move", cell="3") is None
    assert "up to 15 ft" in refusal(battle, "move", cell="4")


def test_a_third_move_in_a_round_is_refused():
    battle = position(
        "A B . a . . . . . . . .", rolls=(12, 1, 6), A=GUNMAN, B=GUNMAN, a=GUNMAN | {"hp": 99}
    )
    battle.order("end")
    battle.order("end")
    battle.order("end")
    for column in (4, 5):
        battle.order("fire", "a")
        battle.order("move", cell=(column, 0), dice=(1,))
    battle.order("end")
    battle.order("end")
    battle.order("fire", "a")
    assert (battle.tick, ap(battle, "a")) == (2, 2)
    assert refusal(battle, "move", cell=(6, 0)) == "a has no move out of turn left this round."


def test_a_figure_with_no_point_is_not_asked():
    battle = caught_out("A . a .")
    battle.order("attack", "a", dice=(1, 1))
    assert (battle.actor, len(battle.events(Roll))) == ("A", 1)


def test_a_shot_in_answer_comes_after_the_attack_and_cannot_be_answered():
    battle = position(RANGE, A=GUNMAN, a=GUNMAN)
    battle.order("fire", "a")
    battle.order("fire", dice=(1, 1, 9, 1, 3))
    assert [event.attacker for event in battle.events(Attacked)] == [1, 2]
    assert (battle.get("a", Weapon).rounds, ap(battle, "a"), wounds(battle)) == (5, 0, [5])
    assert (battle.actor, battle.decision.kind) == ("A", "order")


def test_moving_away_from_an_enemy_who_comes_next_to_it_costs_him_no_point():
    battle = position("A . a . . 1")
    battle.order("attack", "a")
    assert battle.decision.why == "A comes next to a."
    battle.order("move", cell="1")
    assert (battle.decision.why, ap(battle, "A")) == ("a has moved out of reach.", 3)


@pytest.mark.parametrize(("facing", "shots"), [(0, 1), (4, 0)])
def test_a_watcher_shoots_once_at_a_move_in_its_line_without_advantage(facing, shots):
    battle = position("A . . 1 . . a", ask="matters", A=GUNMAN)
    battle.order("watch", facing=facing)
    battle.order("move", cell="1", dice=(1,))
    assert [roll.dice for roll in battle.events(Roll)] == [(1,)] * shots
    assert (ap(battle, "A"), cell(battle, "a")) == (2 - shots, (3, 0))


def test_a_hit_stops_a_move_to_ask():
    battle = position("A . . 1 . . a", ask="best", A=GUNMAN)
    battle.order("watch")
    battle.order("move", cell="1", dice=(9, 1))
    assert (cell(battle, "a"), battle.decision.why) == ((5, 0), "a is hit on the way.")


@pytest.mark.parametrize(("hp", "asked"), [(30, "A"), (4, "a")])
def test_by_default_a_figure_is_asked_only_when_it_matters(hp, asked):
    battle = position(DUEL, ask="matters", a={"hp": hp})
    battle.order("attack", "a", dice=(1,))
    assert battle.actor == asked


def test_the_preview_allows_for_the_likely_answer():
    forecast = position(DUEL).forecast("attack", "a")
    assert forecast.odds.chance == pytest.approx(7 / 12)
    assert "a holds AP: 83% if it stands instead." in forecast.notes


def test_a_save_in_the_middle_of_a_reaction(tmp_path):
    battle = position(RANGE, A=GUNMAN, a=GUNMAN)
    battle.order("fire", "a")
    battle.save(tmp_path / "pause.json")
    loaded = game.load(tmp_path / "pause.json")
    assert loaded.submit(game.Command("fire")) == battle.order("fire")


@pytest.mark.parametrize(("gap", "asked"), [(3, "A"), (4, "a")])
def test_a_figure_is_asked_when_half_a_move_would_leave_its_attacker_short(gap, asked):
    # Of a move of 6, what is not spent on the gap is left to follow a dash of 3.
    battle = position(f"A {'. ' * gap}a . . . .", ask="matters")
    battle.order("attack", "a", dice=(1,))
    assert battle.actor == asked


def test_a_move_out_of_reach_is_forecast_to_spare_all_three_attacks():
    battle = position("A . . . . . . a 1 . .", a={"hp": 100})
    battle.order("attack", "a")
    each, told = (
        battle.asked.prospect(*map(battle.id, "Aa")).harm,
        battle.forecast("move", cell="1"),
    )
    assert told.gain == pytest.approx(3 * each)
    assert told.notes == ("A has too little movement left to follow.",)
