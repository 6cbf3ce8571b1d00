import itertools

import pytest

from game.engine.components import Health
from tests.rulesets.action_points.table import ARCHER, ap, caught_out, cell, modifiers, wounds
from tests.support.readings import last_roll

DUEL = "A a . . . . b"
READY = ARCHER | {"nocked": True}


@pytest.mark.parametrize(("face", "damage"), [(5, []), (6, [3]), (8, [3]), (9, [7])])
def test_evasion_is_met_and_deflection_exceeded(face, damage):
    battle = caught_out(DUEL)
    battle.order("attack", "a", dice=(face, 1, 6))
    assert (wounds(battle), ap(battle, "A")) == (damage, 2)


def test_to_hit_adds_ability_and_sub_ability_and_keeps_the_better_die():
    battle = caught_out(DUEL, A={"ability": 1, "skills": {"melee": 3, "bow": 9}})
    assert modifiers(battle, "attack", "a") == {"Combat ability": 1, "Melee sub-ability": 3}
    battle.order("attack", "a", dice=(1, 4, 1))
    assert last_roll(battle).success
    assert last_roll(battle).chance == pytest.approx(1 - (3 / 12) ** 2)


def test_resistance_comes_off_its_own_type_only():
    for resists, damage in (({"slashing": 2}, 5), ({"fire": 2}, 7), ({"slashing": 9}, 0)):
        battle = caught_out(DUEL, a={"resists": resists})
        battle.order("attack", "a", dice=(9, 1, 6))
        assert wounds(battle) == [damage]


def test_an_attack_includes_the_steps_to_reach_its_target():
    battle = caught_out("A . . . . . . a . b")
    assert "Out of reach" in battle.forecast("attack", "b").refusal
    battle.order("attack", "a", dice=(9, 1, 6))
    assert (cell(battle, "A"), wounds(battle)) == ((6, 0), [7])


def test_an_archer_strikes_unarmed_but_only_from_where_it_stands():
    battle = caught_out("b . A a", A=ARCHER)
    assert "Out of range" in battle.forecast("attack", "b").refusal
    battle.order("attack", "a", dice=(9, 1, 4))
    assert battle.lines()[-1] == "a takes 4 bludgeoning damage."


@pytest.mark.parametrize(
    ("use", "damage", "column"), [("to_hit", 7, 1), ("damage", 6, 1), ("knockback", 3, 3)]
)
def test_the_player_spends_the_meta_d12(use, damage, column):
    battle = caught_out(DUEL, a={"deflection": 15})
    battle.order("attack", "a", dice=(12, 12, 5, 6))
    assert battle.decision.prompt == "Spend the Meta-d12 of 5 on:"
    battle.order(use)
    assert (wounds(battle), cell(battle, "a")[0]) == ([damage], column)


def test_a_meta_d12_does_not_explode_and_rescues_a_miss_unasked():
    battle = caught_out(DUEL, a={"evasion": 26})
    battle.order("attack", "a", dice=(12, 1, 12, 6))
    assert (wounds(battle), battle.decision.kind) == ([7], "order")


def test_forecast_harm_is_the_mean_over_every_throw():
    """A 1d4 fist against Evasion 8, Deflection 10 and 4 HP, worked out apart from the code."""
    losses = []
    for first, second, meta, die in itertools.product(*[range(1, 13)] * 3, range(1, 5)):
        face = max(first, second)
        dealt = die + meta if face == 12 else die if face >= 9 else die // 2 * (face >= 6)
        losses.append(min(4, dealt))
    forecast = caught_out(DUEL, A={"weapons": []}, a={"hp": 4}).forecast("attack", "a")
    assert forecast.harm == pytest.approx(sum(losses) / len(losses) / 4)
    assert forecast.down == pytest.approx(losses.count(4) / len(losses))


@pytest.mark.parametrize(("row", "column", "hurt"), [(DUEL, 4, [7]), ("A a . # b", 2, [7, 4])])
def test_strength_sets_up_knockback(row, column, hurt):
    battle = caught_out(row, A={"strength": 3})
    battle.order("setup", attribute="strength")
    battle.order("attack", "a", dice=(9, 1, 6))
    assert (cell(battle, "a")[0], wounds(battle)) == (column, hurt)


def test_a_setup_lasts_for_one_attack():
    battle = caught_out(DUEL, A={"mind": 2})
    battle.order("setup", attribute="mind")
    assert battle.decision.option("setup").disabled
    battle.order("attack", "a", dice=(9, 1, 6))
    battle.order("attack", "a", dice=(9, 1, 6))
    assert wounds(battle) == [11, 7]


def test_reflex_sets_up_to_hit():
    battle = caught_out(DUEL, A={"reflex": 3})
    battle.order("setup", attribute="reflex")
    assert modifiers(battle, "attack", "a")["Setup: Reflex"] == 5


@pytest.mark.parametrize(
    ("body", "left", "state"),
    [
        (10, 1, "up"),
        (10, 0, "down"),
        (8, -7, "down"),
        (18, -7, "down"),
        (8, -8, "down"),
        (8, -9, "dead"),
        (18, -18, "down"),
        (8, -19, "dead"),
        (18, -19, "dead"),
    ],
)
def test_incapacitation_and_death(body, left, state):
    heavy = {"weapons": {"sword": {"damage": 29}}}
    battle = caught_out(DUEL, armoury=heavy, a={"hp": 30 + left, "body": body})
    battle.order("attack", "a", dice=(9, 1, 1))
    assert battle.get("a", Health).state == state


@pytest.mark.parametrize(
    ("row", "name", "value"),
    [
        ("A" + " ." * 12 + " a", "Long range", -2),
        ("A . . . . = a", "Cover", -3),
        ("A . ^ . a", "Concealment", -1),
        ("b A . . a", "Enemy alongside", -2),
    ],
)
def test_what_spoils_a_shot(row, name, value):
    assert modifiers(caught_out(row, A=READY), "fire", "a") == {"Combat ability": 2, name: value}


def test_facing_is_an_option_and_a_blow_from_behind_is_not_deflected():
    turned_away = {"facing": "east"}
    assert modifiers(caught_out(DUEL, a=turned_away), "attack", "a") == {"Combat ability": 2}
    battle = caught_out(DUEL, {"facing": True}, a=turned_away)
    battle.order("attack", "a", dice=(4, 1, 6))
    assert wounds(battle) == [7]


def test_a_prone_target_is_hard_to_shoot_and_easy_to_strike():
    battle = caught_out("A . . a", {"facing": True}, A=READY, a={"stance": "prone"})
    assert modifiers(battle, "fire", "a")["Target prone"] == -4
    battle = caught_out("A . . a", {"facing": True}, a={"stance": "prone"})
    assert modifiers(battle, "attack", "a")["Target prone"] == 4
