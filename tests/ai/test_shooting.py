import pytest

from game.board.sight import sight
from game.engine.components import Weapon
from tests.ai.asking import SHOT, a, advice, change, first_attack, idle, orders
from tests.support.sketch import sketch

RIFLE = a("rifleman")


def row(*parts):
    return " ".join(part if isinstance(part, str) else " ".join("." * part) for part in parts)


def duel(distance, **given):
    return sketch(
        "impulses", row("A", distance - 1, "a"), fog=False, **{"A": RIFLE, "a": RIFLE} | given
    )


def disarm(battle, letter):
    change(battle, letter, Weapon, id="", rounds=0)


def ticks_to_fire(battle):
    command = first_attack(battle)
    return battle.asked.forecast(command).done_at - battle.tick


def test_it_aims_at_a_far_and_harmless_enemy_and_snaps_at_a_near_one():
    far, near = duel(50, A=a("marksman")), duel(2, A=a("marksman"))
    disarm(far, "a")
    assert ticks_to_fire(near) <= 1
    assert ticks_to_fire(far) >= 3


def test_it_gets_down_for_a_long_firefight():
    battle = duel(55)
    first_attack(battle)
    assert battle.state.pose(battle.id("A")).stance != "standing"


@pytest.mark.parametrize("rules", ["moments", "action-points", "beats"])
def test_it_shoots_from_behind_a_low_wall(rules):
    gun, text = a(SHOT[rules]), "\n".join((row(11), row(1, "=", 8, "a"), row("A", 10)))
    battle = sketch(rules, text, A=gun, a=gun)
    first_attack(battle)
    own, foe = (battle.state.pose(battle.id(each)) for each in "Aa")
    line = sight(battle.state.board, foe.cell, own.cell, foe.stance, own.stance)
    assert line.clear
    assert line.cover > 0.3


@pytest.mark.parametrize("rules", ["impulses", "action-points", "beats"])
def test_it_reloads_an_empty_gun_and_fires_it(rules):
    gun = a(SHOT[rules])
    battle = sketch(rules, row("A", 11, "a"), fog=False, A=gun, a=gun)
    change(battle, "A", Weapon, rounds=0)
    assert first_attack(battle).figure == battle.id("a")
    list(orders(battle, 1))
    assert any("reloads" in line or "loads" in line for line in battle.lines())


def test_it_does_not_spray_an_enemy_who_stands_behind_a_friend():
    battle = sketch("impulses", row("A", 9, "B", 4, "a"), fog=False, A=RIFLE, B=RIFLE, a=RIFLE)
    assert dict(battle.forecast("burst", "a", aim=2).at_risk)[battle.id("B")] > 0.3
    told = battle.asked.forecast(advice(battle).command)
    assert dict(told.at_risk).get(battle.id("B"), 0) < 0.1


def test_an_archer_nocks_before_each_shot():
    battle = sketch("action-points", row("A", 14, "a"), A=a("ranger"), a=a("fighter"))
    change(battle, "A", Weapon, rounds=0)
    used = [command.option for intent, command in orders(battle, 8) if intent != "move"]
    assert [each for each in used if each in ("nock", "fire")][:3] == ["nock", "fire", "nock"]


def test_a_wizard_taps_mana_for_a_stronger_spell():
    battle = sketch("action-points", row("A", 24, "a"), A=a("wizard"), a=a("fighter"))
    used = [command.option for _, command in orders(battle, 25)]
    assert used.index("tap") < used.index("cast:lightning_bolt")


def test_a_mage_blasts_a_crowd_unless_a_friend_is_in_it():
    def blast(middle):
        text = f". . . . . a .\nA . . . . {middle} b\n. . . . . c ."
        others = {letter: a("reaver") for letter in f"abc{middle}" if letter != "."}
        battle = sketch("moments", text, A=a("fire_mage"), **others)
        command = advice(battle).command
        told = battle.asked.forecast(command)
        assert told.harm
        return {battle.state.name(figure) for figure, _ in told.at_risk}

    assert blast("d")
    assert "B" not in blast("B")


@pytest.mark.parametrize("caster", "ab")
def test_it_shoots_whoever_is_casting(caster):
    mage, first = a("fire_mage"), {"initiative": "ambush", "first": 2}
    text = ". . . . . . a\nA . . . . . .\n. . . . . . b"
    battle = sketch("moments", text, A=a("archer", facing="east"), a=mage, b=mage, options=first)
    while battle.actor != "A":
        casts = battle.actor == caster
        battle.submit(battle.command("cast", "A") if casts else idle(battle))
    told = advice(battle)
    assert told.command.figure == battle.id(caster)
    assert told.reason.endswith("who is preparing an attack")


def test_a_spellsword_casts_while_the_blade_recovers():
    battle = sketch("moments", "A a", A=a("spellsword"), a=a("bear"))
    used = {command.option for intent, command in orders(battle, 6) if intent == "attack"}
    assert used & {"cast", "shape"}
    assert used & {"full", "half"}
