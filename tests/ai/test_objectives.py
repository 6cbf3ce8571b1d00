from itertools import pairwise

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health, Wound
from tests.ai.asking import (
    BLADE,
    PLACED,
    ROOMS,
    SHOT,
    a,
    advice,
    change,
    first_attack,
    idle,
    orders,
)
from tests.ai.asking import play_against_idlers as play
from tests.support.play import play_out
from tests.support.sketch import sketch

# The enemy is walled in, so that the objective is the only way to win.
CORNER = """
    . . . . . . . . # # #
    A . . . . . . . # a #
    . . . . . . . . # # #
"""
GOAL = Zone("goal", "objective", ((6, 0), (7, 0)))


@pytest.mark.parametrize("rules", PLACED)
@pytest.mark.parametrize(("kind", "count"), [("hold", 3), ("exit", 1), ("task", 3)])
def test_it_wins_by_the_objective(rules, kind, count):
    battle = sketch(
        rules, CORNER, zones=[GOAL], objectives=[WrittenObjective(kind, 1, "goal", count)]
    )
    result = play(battle)
    assert (result.winner, result.timed_out) == (0, False)
    assert battle.get("a", Health).state == "up"


@pytest.mark.parametrize("rules", PLACED)
def test_it_disputes_ground_that_the_enemy_must_hold(rules):
    battle = sketch(
        rules, CORNER, fog=False, zones=[GOAL], objectives=[WrittenObjective("hold", 2, "goal", 9)]
    )
    list(orders(battle, 6))
    assert battle.state.cell(battle.id("A")) in GOAL.cells


@pytest.mark.parametrize("rules", SHOT)
@pytest.mark.parametrize("leader", "ab")
def test_it_goes_for_the_leader(rules, leader):
    gun, text = a(SHOT[rules]), ". . . . . . . . a\nA . . . . . . . .\n. . . . . . . . b"
    aims = [WrittenObjective("leader", 1, figure=leader)]
    battle = sketch(
        rules, text, fog=False, A=gun | {"facing": "east"}, a=gun, b=gun, objectives=aims
    )
    assert first_attack(battle).figure == battle.id(leader)


@pytest.mark.parametrize(("guarded", "target"), [("B", "a"), ("C", "b")])
def test_it_goes_for_whoever_is_about_to_reach_its_own_leader(guarded, target):
    gap, blade = ". " * 9, a("swordsman")
    text = f"B a {gap}A {gap}b C"
    aims = [WrittenObjective("leader", 2, figure=guarded)]
    figures = {"A": a("archer")} | dict.fromkeys("BCab", blade)
    battle = sketch(
        "moments", text, fog=False, objectives=aims, options={"facing": False}, **figures
    )
    assert advice(battle).command.figure == battle.id(target)


@pytest.mark.parametrize("rules", PLACED)
def test_it_finds_the_last_enemy_in_the_furthest_room(rules):
    battle = sketch(rules, ROOMS, fog=True)
    assert not battle.sees("A", "a")
    assert first_attack(battle, most=80).figure == battle.id("a")


@pytest.mark.parametrize("rules", PLACED)
def test_a_side_that_wins_on_time_does_not_go_looking(rules):
    battle = sketch(rules, ROOMS, fog=True, on_time=1)
    assert "move" not in {intent for intent, _ in orders(battle, 6)}


@pytest.mark.parametrize("rules", ["action-points", "challenges"])
def test_it_gets_away_only_from_a_fight_that_is_lost(rules):
    def intents(friends):
        text = f"{friends} . . . . . . . . . a b c d\n" + ". " * (13 + len(friends.split()))
        battle = sketch(rules, text, **{letter: a(SHOT[rules]) for letter in friends.split()})
        if friends == "A":
            wounds = (Wound("lethal", 5),) if rules == "challenges" else ()
            change(battle, "A", Health, damage=5 if wounds else 15, wounds=wounds)
        return {intent for intent, _ in orders(battle, 4)}

    assert "escape" in intents("A")
    assert "escape" not in intents("A B C")


def test_runners_run_when_getting_out_wins():
    battle = game.start("the_chase", seed=1)
    play_out(battle, ("veteran", "veteran"))
    assert any("outrun" in event.text or "gets away" in event.text for event in battle.seat(0).log)


def test_a_squad_with_no_enemy_sets_about_the_bomb():
    battle = game.start("the_bomb", seed=1)
    command = game.player("veteran").choose(battle.seat(0))
    assert battle.decision.option(command.option).intent == "work"


def test_it_says_what_it_is_making_for():
    battle = sketch(
        "moments", CORNER, zones=[GOAL], objectives=[WrittenObjective("exit", 1, "goal", 1)]
    )
    assert advice(battle).reason == "Makes for the way out"


@pytest.mark.parametrize(("row", "runs"), [("a . . .", False), (". . . a", True)])
def test_it_runs_to_bar_the_way_out_only_once_an_enemy_is_nearer_to_it(row, runs):
    way_out = {"zones": [Zone("goal", "objective", ((11, 0),))], "on_time": 1}
    aims = [WrittenObjective("exit", 2, "goal", 1)]
    text = f". A{' .' * 10}\n{'# ' * 12}\n{row}{' .' * 8}"
    battle = sketch("impulses", text, fog=False, objectives=aims, **way_out)
    assert (advice(battle).reason == "Bars the enemy's objective") == runs


def test_it_does_not_get_down_on_its_way_to_an_objective_with_no_shot_to_take():
    hill = {"zones": [Zone("goal", "objective", ((9, 0),))], "options": {"facing": True}}
    aims, gun = [WrittenObjective("hold", 1, "goal", 9)], a("gunhand")
    text = "A" + " ." * 20 + " a"
    battle = sketch("beats", text, fog=False, objectives=aims, A=gun, a=a("marksman"), **hill)
    assert "stance" not in [intent for intent, _ in orders(battle, 3)]


@pytest.mark.parametrize("rules", ["moments", "impulses", "action-points"])
@pytest.mark.parametrize(("ground", "works"), [("A . . a . .", False), ("A . # a # .", True)])
def test_it_leaves_a_long_task_to_deal_with_a_shooter_at_its_elbow(rules, ground, works):
    goal = Zone("goal", "objective", ((0, 0),))
    gun = SHOT[rules]
    battle = sketch(
        rules,
        ground,
        zones=[goal],
        objectives=[WrittenObjective("task", 1, "goal", 20)],
        A=a(gun, facing="east"),
        a=a(gun, facing="west"),
    )
    assert ("work" in [intent for intent, _ in orders(battle, 3)]) == works


def test_it_does_not_kneel_only_to_get_up_and_go_on_to_an_objective():
    battle, player, given = game.start("rooftops", seed=3), game.player("elite", 3), []
    while battle.state.tick < 6:
        seat = battle.seat(battle.decision.side)
        command = player.choose(seat)
        given.append((seat.decision.actor, seat.decision.option(command.option).intent))
        battle.submit(command)
    assert [each for each, then in pairwise(given) if each == then and each[1] == "stance"] == []


@pytest.mark.parametrize("rules", ["moments", "beats"])
def test_it_fights_those_who_stand_on_its_objective_and_does_not_run_in_among_them(rules):
    """While they are there, standing on it gains nothing."""
    hill = Zone("hill", "objective", ((4, 1), (5, 0), (5, 1), (5, 2)))
    aims, blade = [WrittenObjective("hold", 1, "hill", 9)], a(BLADE[rules])
    text = ". . . . . . .\n. . . A a . .\n. . . . . . ."
    battle = sketch(rules, text, fog=False, zones=[hill], objectives=aims, A=blade, a=blade)
    assert "objective" not in advice(battle).reason
    first_attack(battle, 3)
    assert battle.state.cell(battle.id("A")) not in hill.cells


def test_it_lies_in_ambush_while_an_unseen_enemy_cannot_yet_have_got_past():
    zones = [Zone("goal", "objective", ((29, 0),)), Zone("start", "deployment", ((0, 2),), 1)]
    aims = [WrittenObjective("exit", 2, "goal", 1)]
    text = f"{'. ' * 20}A{' .' * 9}\n{'# ' * 29}.\na{' .' * 29}"
    battle = sketch("impulses", text, fog=True, objectives=aims, zones=zones, on_time=1)
    assert advice(battle).reason != "Bars the enemy's objective"
    while battle.tick < 40:
        battle.submit(idle(battle))
    assert advice(battle).reason == "Bars the enemy's objective"


@pytest.mark.parametrize("level", ["veteran", "elite"])
def test_a_blade_who_has_lain_flat_on_the_objective_gets_up_before_the_charge_arrives(level):
    hill, aims = Zone("hill", "objective", ((0, 0),)), [WrittenObjective("hold", 2, "hill", 9)]
    men = {"A": a("swordsman", stance="prone"), "a": a("swordsman"), "b": a("archer")}
    text = "A . . . . a . . . .\n. . . . . . . . . b"
    battle = sketch("moments", text, fog=False, zones=[hill], objectives=aims, **men)
    assert advice(battle, level=level).reason == "Gets up before it comes to blows"
