"""Single choices that a person would laugh at, each in the smallest position that invites it."""

import pytest

import game
from game.ai.commands import with_value
from game.engine.components import Weapon
from game.protocol.decision import Command
from game.protocol.events import Attacked
from tests.ai.asking import a, advice, change, first_attack, orders
from tests.support.nerve import idle, idle_until, nervy
from tests.support.sketch import sketch


def down(kind, wakes=None, damage=0):
    health = {"state": "down", "damage": damage} | ({"wakes": wakes} if wakes else {})
    return a(kind, condition={"health": health})


def given(battle, most):
    return [command.option for _, command in orders(battle, most)]


@pytest.mark.parametrize("kind", ["rifleman", "scout"])
@pytest.mark.parametrize("gap", [1, 7])
def test_no_better_shot_could_be_fired_in_the_same_impulse(kind, gap):
    battle = sketch("impulses", "A" + " ." * gap + " a", fog=False, A=a(kind), a=a("rifleman"))
    command = first_attack(battle)
    chosen = battle.asked.forecast(command)
    for hold in ("hip", "shoulder", "braced"):
        for aim in range(1, 5):
            other = with_value(with_value(command, "aim", aim), "hold", hold)
            told = battle.asked.forecast(other, brief=True)
            assert told.refusal or told.done_at > chosen.done_at or told.harm <= chosen.harm


def test_it_leaves_a_knocked_out_enemy_while_another_stands():
    text = "A . a . . . #  .\n. . . . . . # b\n. . . . . . . ."
    battle = sketch("impulses", text, fog=False, a=down("rifleman", 100))
    assert advice(battle).command.figure != battle.id("a")


@pytest.mark.parametrize(("wakes", "rest"), [(4, "# b"), (100, "")])
def test_it_fires_at_one_who_is_about_to_get_up_or_who_is_the_last(wakes, rest):
    battle = sketch("impulses", f"A . a . . . {rest}", fog=False, a=down("rifleman", wakes))
    assert advice(battle).command.figure == battle.id("a")


def test_it_gives_no_first_aid_with_an_enemy_round_the_corner():
    battle = sketch("impulses", "B A # a\n. . # .\n. . . .", fog=False, B=down("rifleman", 300, 20))
    assert advice(battle).command.option != "aid"


def test_it_breaks_off_first_aid_when_an_unseen_enemy_fires():
    men = {"A": a("rifleman", facing="west"), "a": a("irregular", skill=0, facing="west")}
    battle = sketch("impulses", "B A" + " ." * 50 + " a", B=down("rifleman", 300, 20), **men)
    assert given(battle, 1) == ["aid"]
    battle.order("fire", "A", aim=1, shots="1")
    assert advice(battle).command.option not in ("aid", "continue")


def test_it_gives_no_first_aid_while_the_friend_beside_it_is_being_shot_at():
    text = "B A #" + " ." * 20 + "\n. . #" + " ." * 20 + "\n. . ." + " ." * 20
    men = {"B": down("rifleman", 300, 20), "a": a("irregular", skill=0, facing="west")}
    battle = sketch("impulses", text + "\n. . C" + " ." * 19 + " a", fog=False, **men)
    assert advice(battle).command.option == "aid"
    idle_until(battle, "a").order("fire", "C", aim=1, shots="1")
    while not battle.events(Attacked):
        idle(battle)
    assert advice(battle).command.option != "aid"


def test_one_man_tends_a_fallen_friend_and_not_two():
    battle = sketch("impulses", "A B C . . . . . # a", fog=True, B=down("rifleman", 300, 20))
    assert given(battle, 2).count("aid") == 1


@pytest.mark.parametrize(
    ("rules", "helper", "patient", "cure"),
    [
        ("impulses", "rifleman", down("rifleman", 300, 40), "aid"),
        ("action-points", "druid", down("bandit", damage=20), "cast:mend"),
    ],
)
def test_it_goes_to_a_fallen_friend_in_a_lull(rules, helper, patient, cure):
    text = "B . . . . . . A . . . # a\n. . . . . . . . . . . # ."
    battle = sketch(rules, text, fog=True, A=a(helper), B=patient)
    assert cure in given(battle, 6)


def test_it_walks_to_a_loaded_rifle_past_an_empty_one():
    empty = {"weapon": {"id": "m16a2", "rounds": 0}}
    dead = {"health": {"state": "dead"}}
    men = {"A": empty, "a": empty, "B": empty | dead}
    men = {letter: {"magazines": 0, "condition": each} for letter, each in men.items()}
    battle = sketch("impulses", "B . A . . C . . . . a", fog=False, C={"condition": dead}, **men)
    assert advice(battle).reason == "Goes for C's weapon"
    assert first_attack(battle, 6).figure == battle.id("a")


def test_a_wounded_gunhand_shoots_rather_than_argues():
    hurt = {"health": {"damage": 4, "wounds": [{"location": "lethal", "amount": 4}]}}
    battle = sketch("challenges", "A . a", A=a("gunhand", condition=hurt), a=a("knife_fighter"))
    assert advice(battle).command.option == "ranged"


@pytest.mark.parametrize("mage", ["fire_mage", "shaman"])
def test_a_mage_keeps_out_of_a_brawl(mage):
    battle = sketch("moments", "A . . . . . a\n. . . . . . .", A=a(mage), a=a("bear"))
    assert not {"full", "half", "charge"} & set(given(battle, 14))


def firing_line():
    """Three can hardly hit a, who can hardly miss D."""
    rows = [f"{letter}{' .' * 25} {end}" for letter, end in zip("ABC", "a..", strict=True)]
    poor = a("irregular", skill=0, stance="prone")
    men = dict.fromkeys("ABC", poor) | {"a": a("marksman", stance="prone")}
    return nervy("impulses", "\n".join((*rows, ". " * 23 + "D . . .")), fog=False, **men)


def test_one_man_suppresses_an_enemy_and_the_rest_keep_their_rounds():
    assert given(firing_line(), 3).count("suppress") == 1


def test_it_does_not_suppress_with_the_second_half_of_a_magazine():
    battle = firing_line()
    change(battle, "A", Weapon, rounds=15)
    assert game.player("veteran").choose(idle_until(battle, "A").asked).option != "suppress"


def test_a_gunner_does_not_put_away_his_gun_for_a_slightly_better_shot_with_a_pistol():
    rows = ["A" + " ." * 13 + " a", *[". " * 15] * 9]
    battle = sketch("impulses", "\n".join(rows), fog=False, A=a("gunner"), a=a("rifleman"))
    idle_until(battle, "a").order("move", cell=(14, 9))
    while battle.tick < 3:
        idle(battle)
    seat = idle_until(battle, "A").asked
    assert seat.forecast(Command("draw")).gain > 0
    assert "draw" not in [plan.command.option for plan in game.player("veteran").plans(seat)]
