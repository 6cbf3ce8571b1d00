import pytest

from game.board.arcs import aspect
from game.engine.components import Weapon
from game.protocol.events import Attacked
from tests.ai.asking import BLADE, SHOT, a, advice, change, first_attack, orders, wound
from tests.support.sketch import sketch

FIRST = {"initiative": "ambush", "first": 1}


@pytest.mark.parametrize("rules", BLADE)
@pytest.mark.parametrize("hurt", "ab")
def test_it_finishes_the_wounded(rules, hurt):
    blade = a(BLADE[rules])
    battle = sketch(rules, ". a\nA .\n. b", A=blade | {"facing": "east"}, a=blade, b=blade)
    wound(battle, hurt, 0.4)
    assert first_attack(battle).figure == battle.id(hurt)


@pytest.mark.parametrize("rules", BLADE)
@pytest.mark.parametrize(
    ("text", "busy"),
    [
        (". . B\n. a .\nA . .\n. b .\n. . .", "a"),
        (". . .\n. a .\nA . .\n. b .\n. . B", "b"),
    ],
)
def test_it_joins_the_fight_that_a_friend_is_in(rules, text, busy):
    blade = a(BLADE[rules])
    foe = blade | {"facing": "west"}
    battle = sketch(rules, text, A=blade | {"facing": "east"}, B=blade, a=foe, b=foe)
    while (command := advice(battle).command).figure is None:
        battle.submit(command)
    assert command.figure == battle.id(busy)


def test_it_goes_round_behind_an_enemy_who_is_busy_with_a_friend():
    battle = sketch(
        "moments",
        """
        . . . . .
        . . A . .
        . B a . .
        . . . . .
        """,
        A=a("reaver", facing="south"),
        B=a("shieldbearer", facing="east"),
        a=a("shieldbearer", facing="west"),
        options=FIRST,
    )
    told = advice(battle)
    foe = battle.state.pose(battle.id("a"))
    assert battle.state.grid.steps(told.command.cell, foe.cell) == 1
    assert aspect(battle.state.grid, foe.cell, foe.facing, told.command.cell) != "front"
    assert told.reason == "Flanks a"


def test_it_strikes_at_once_rather_than_walk_round_with_a_ready_blade():
    blade = a("swordsman")
    battle = sketch("moments", ". . .\nA a .\n. . .", A=blade, a=blade, options=FIRST)
    assert battle.asked.forecast(advice(battle).command).done_at == battle.tick
    assert advice(battle).command.figure == battle.id("a")


def test_it_lets_a_blade_come_to_it_when_moving_up_would_give_away_the_first_turn():
    """Six squares a turn: from ten away, whoever advances first is struck first."""
    blade = a("fighter")
    battle = sketch("action-points", "A . . . . . . . . . a", A=blade, a=blade)
    for intent, _ in orders(battle, 5):
        if intent in ("wait", "guard"):
            break
    assert battle.state.grid.steps(battle.state.cell(battle.id("A")), battle.marks["a"]) > 7


@pytest.mark.parametrize("rules", BLADE)
def test_two_who_would_both_rather_wait_still_come_to_blows(rules):
    blade = a(BLADE[rules])
    battle = sketch(rules, "A . . . . . . . . . . . a", A=blade, a=blade)
    assert first_attack(battle, most=60).figure == battle.id("a")
    assert battle.tick < battle.state.setup.time_limit / 2


def test_an_archer_with_no_arrows_left_draws_a_blade_and_uses_it():
    battle = sketch("moments", "A . . . a", A=a(SHOT["moments"]), a=a("swordsman"))
    change(battle, "A", Weapon, rounds=0)
    intents = [intent for intent, _ in orders(battle, 40)]
    assert intents[0] == "equip"
    assert any(event.style == "swing" for event in battle.events(Attacked))


def test_it_defends_in_the_way_that_risks_least():
    blade = a("swordsman")
    battle = sketch(
        "moments", "a A", A=blade, a=blade, options={"initiative": "ambush", "first": 2}
    )
    battle.set_standing(battle.id("A"), "defence", "always")
    battle.order("full", "A", dice=[20])
    risks = {option.id: battle.forecast(option.id).harm for option in battle.decision.enabled}
    assert battle.decision.kind == "reaction"
    assert next(orders(battle, 1))[1].option == min(risks, key=risks.get) != "take"
