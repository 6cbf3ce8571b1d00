import pytest

from game.engine.components import Health, Weapon
from game.protocol.events import Attacked
from game.rulesets.action_points.components import Mana, Pack
from tests.rulesets.action_points.table import (
    ARCHER,
    CASTER,
    GUNMAN,
    ap,
    caught_out,
    position,
    refusal,
    wounds,
)

RANGE = "A . . . a"
MISS = (1, 1)


def miss(battle, option="fire"):
    battle.order(option, "a", dice=MISS)
    if battle.decision.kind == "reaction":
        battle.order("stand")


def next_turn(battle):
    battle.order("end")
    battle.order("end")


def emptied(**traits):
    battle = position(RANGE, A=GUNMAN | traits, a=GUNMAN)
    for _ in range(2):
        for _ in range(3):
            miss(battle)
        next_turn(battle)
    return battle


@pytest.mark.parametrize("in_turn", [True, False])
def test_nock_fire_nock_leaves_a_shot_ready(in_turn):
    battle = position(RANGE, A=ARCHER)
    assert refusal(battle, "fire", "a") == "Nock an arrow first."
    battle.order("nock")
    miss(battle)
    battle.order("nock")
    battle.order("end")
    if in_turn:
        battle.order("end")
        miss(battle)
    else:
        battle.order("move", cell=(1, 0))
        battle.order("fire", dice=(1,))
    assert [event.weapon for event in battle.events(Attacked)] == ["longbow"] * 2


def test_an_empty_revolver_is_unloaded_and_reloaded_with_two_shots_to_spare():
    battle = emptied()
    assert refusal(battle, "fire", "a") == "The revolver is empty."
    assert refusal(battle, "reload") == "Unload the spent cases first."
    battle.order("unload")
    battle.order("reload")
    assert (battle.get("A", Weapon).rounds, battle.get("A", Pack).speed_loaders) == (6, 0)
    battle.order("end")
    for _ in range(2):
        battle.order("fire", "A")
        battle.order("fire", dice=MISS * 2)
    assert (battle.get("A", Weapon).rounds, ap(battle, "A")) == (4, 0)


def test_by_hand_two_rounds_go_in_at_a_time():
    battle = emptied(speed_loaders=0)
    for option in ("unload", "reload", "reload"):
        battle.order(option)
    assert battle.get("A", Weapon).rounds == 4


def test_a_full_gun_needs_nothing():
    battle = position(RANGE, A=GUNMAN)
    assert refusal(battle, "unload") == "It has no spent cases."
    assert refusal(battle, "reload") == "The revolver is full."


def test_a_stowed_gun_keeps_its_rounds_and_cases():
    battle = position(RANGE, A={"weapons": ["revolver", "club"]})
    miss(battle)
    battle.order("weapon")
    battle.order("weapon")
    assert battle.get("A", Weapon) == Weapon("revolver", 5)
    assert refusal(battle, "reload") == "Unload the spent cases first."


def test_tap_cast_tap_leaves_a_spell_for_later():
    battle = position(RANGE, A=CASTER)
    assert refusal(battle, "cast:spark", "a") is None
    assert "Tap mana first" in refusal(battle, "cast:lightning_bolt", "a")
    battle.order("tap")
    miss(battle, "cast:lightning_bolt")
    battle.order("tap")
    next_turn(battle)
    assert refusal(battle, "cast:lightning_bolt", "a") is None
    assert "it needs 2" in refusal(battle, "cast:thunderclap", "a")


def test_taps_stack_for_a_stronger_spell():
    battle = caught_out("A . . a . .", A=CASTER)
    battle.order("tap")
    battle.order("tap")
    battle.order("cast:thunderclap", "a", dice=(9, 1, 2, 3, 4))
    assert (wounds(battle), battle.get("A", Mana).taps) == ([10], 0)


def test_mana_fades_at_the_end_of_the_next_turn():
    battle = position(RANGE, A=CASTER)
    battle.order("tap")
    next_turn(battle)
    battle.order("end")
    assert battle.get("A", Mana).taps == 0
    assert battle.lines()[-1] == "A lets 1 tap of mana fade."


def test_mending_brings_a_friend_round():
    battle = position("A . B a", rolls=(6, 1, 12), options={"surprised": 1}, A=CASTER, B={"hp": 5})
    battle.order("attack", "B", dice=(9, 1, 6))
    battle.order("end")
    battle.order("tap")
    battle.order("cast:mend", "B", dice=(1, 1))
    assert (battle.get("B", Health).state, battle.get("B", Health).damage) == ("up", 2)


@pytest.mark.parametrize(("traits", "option"), [(ARCHER, "nock"), (CASTER, "tap"), ({}, "setup")])
def test_preparing_shows_a_gain(traits, option):
    assert 0 < position(RANGE, A=traits).forecast(option).gain < 1
