"""A friend who is moving on is no wall, under every ruleset with positions."""

from collections import Counter

import pytest

import game
from game.protocol.decision import Command
from game.protocol.events import Draw, Moved, Note
from game.rulesets import INSTALLED, ruleset
from tests.support.sketch import sketch

pytestmark = pytest.mark.parametrize(
    "rules", [name for name, each in INSTALLED.items() if each.manifest.traits.positions]
)

# The enemy is walled up, so that nothing but a friend is ever news.
CORRIDOR = """
    # # # # # # # # # # # # # # . 1 # #
    B A . . . . 3 . . . . . . . . . # z
    # # # # # # # # # # # # # # 2 . # #
"""
DOOR = """
    . . . # . . . . . # #
    . C . # . . . . 1 # #
    D . A + . . . . 2 # z
    . B . # . . . . 3 # #
    . . . # . . . . 4 # #
"""


def lay_out(rules, text, **more):
    """The time limit is long, as a battle with nobody in reach is called off after a tenth."""
    battle = sketch(rules, text, fog=True, time_limit=9999, **more)
    battle.asked_again, battle.promised = [], {}
    return battle


def idle(battle):
    decision = battle.decision
    waits = [option.id for option in decision.enabled if option.intent == "wait"]
    return Command(waits[0]) if waits else decision.default


def commands(battle, **goals):
    """Sends each figure to its mark at its first chance, until all are there or asked again."""
    left = {letter: battle.marks[mark] for letter, mark in goals.items()}
    while left := {each: cell for each, cell in left.items() if not is_at(battle, each, cell)}:
        letter, command = battle.actor, idle(battle)
        if letter in battle.promised and letter in left:
            battle.asked_again.append(battle.decision.why)
            del left[letter]
        elif letter in left:
            move = Command("move", cell=left[letter])
            told = battle.asked.forecast(move)
            if told.refusal is None:
                battle.promised[letter], command = told, move
            else:
                assert ruleset(battle.state.rules.id).manifest.traits.whole_turns, told.refusal
        yield command
        battle.submit(command)


def march(battle, **goals):
    for _ in commands(battle, **goals):
        pass
    return battle


def is_at(battle, letter, cell):
    return battle.state.cell(battle.id(letter)) == cell


def arrival(battle, letter):
    figure = battle.id(letter)
    there = (e for e in battle.events(Moved) if e.pose.cell == battle.state.cell(figure))
    return next(e.tick for e in there if e.figure == figure)


def crawler(rules):
    """A leader who is slower than the follower: he starts on the ground."""
    return {"A": {**ruleset(rules)(*_stock(rules)).standard_force(1)[0], "stance": "prone"}}


def _stock(rules):
    return ruleset(rules).stock_armoury(), {}


def behind_a_crawler(rules, **more):
    options = {"facing": True} if "facing" in ruleset(rules).options_shape.__struct_fields__ else {}
    return lay_out(rules, CORRIDOR, options=options, **crawler(rules), **more)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_follower_goes_down_a_corridor_unasked(rules, grid, seed):
    battle = march(lay_out(rules, CORRIDOR, grid=grid, seed=seed), A="1", B="2")
    assert battle.asked_again == []


@pytest.mark.parametrize("seed", [1, 2])
def test_four_file_through_one_door_unasked_and_without_dice(rules, grid, seed):
    battle = lay_out(rules, DOOR, grid=grid, seed=seed)
    rolled = len(battle.events(Draw))
    march(battle, A="1", B="2", C="3", D="4")
    assert battle.asked_again == []
    assert len(battle.events(Draw)) == rolled
    last, told = battle.promised.popitem()
    assert told.done_at == arrival(battle, last)


def test_a_follower_waits_for_a_slow_friend_and_the_preview_counts_it(rules):
    battle = behind_a_crawler(rules)
    while battle.actor != "A":
        battle.submit(idle(battle))
    march(battle, A="1", B="2")
    told = battle.promised["B"]
    assert battle.asked_again == []
    assert "Waits for A on the way." in told.notes
    assert told.done_at == told.route[-1].tick == arrival(battle, "B")
    assert battle.lines().count("B waits for A.") == 1


def test_the_enemy_is_not_told_who_waits_for_whom(rules):
    battle = march(behind_a_crawler(rules), A="1", B="2")
    waits = [
        [e for e in battle.seat(side).log if isinstance(e, Note) and e.rule == "board.following"]
        for side in (0, 1)
    ]
    assert waits[0]
    assert not waits[1]


def test_a_file_that_is_saved_at_every_pause_goes_the_same_way(rules, tmp_path):
    straight = behind_a_crawler(rules)
    straight.save(tmp_path / "pause.json")
    for number, command in enumerate(commands(straight, A="1", B="2")):
        if number <= 8:
            reloaded = game.load(tmp_path / "pause.json")
        reloaded.submit(command)
        if number < 8:
            reloaded.save(tmp_path / "pause.json")
    assert reloaded.digest() == straight.digest()


def test_a_route_may_end_where_a_friend_now_stands(rules):
    battle = lay_out(rules, CORRIDOR)
    battle.marks["0"] = battle.marks["A"]
    assert march(battle, A="1", B="0").asked_again == []


def test_a_friend_who_stops_in_the_way_is_the_reason_for_asking(rules):
    battle = lay_out(rules, "B A . . . . . . . . . . . . . 3 . 2 # z")
    while battle.actor != "A":
        battle.submit(idle(battle))
    march(battle, A="3", B="2")
    assert "A will stop in the way." in battle.promised["B"].notes
    assert battle.asked_again == ["B's way is blocked: A is not moving on."]


def test_friends_who_meet_in_a_corridor_are_told_so(rules):
    battle = lay_out(rules, "1 A . . . . . . . . . . . . . . . . . . . . B 2 # z")
    battle.marks["3"] = (19, 0)
    march(battle, A="3", B="1")
    assert "meet head-on, with no room to pass" in battle.asked_again[0]
    assert len(battle.asked_again) == 2


def test_friends_who_meet_in_the_open_pass_each_other(rules, grid):
    field = """
        . . . . . . . . . . . . . . . . . . # #
        1 A . . . . . . . . . . . . . . B 2 # z
        . . . . . . . . . . . . . . . . . . # #
    """
    assert march(lay_out(rules, field, grid=grid), A="2", B="1").asked_again == []


def test_friends_who_keep_being_sent_at_each_other_do_not_stop_the_clock(rules):
    text = "A B C D . . . a b c d\n# # . # # # # # . # #"
    battle = sketch(rules, text, seed=2, fog=False, time_limit=12)
    asked, player = Counter(), game.player("charger")
    while decision := battle.decision:
        asked[battle.tick, decision.actor] += 1
        assert max(asked.values()) < 25, decision.why
        battle.submit(player.choose(battle.asked))
