"""Relations between sides: what a setup may say, and who wins."""

import pytest
from msgspec.structs import replace

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Health
from game.protocol.decision import Command
from game.protocol.relations import Relations
from game.rulesets.beats.fighter import acting_order
from game.rulesets.moments.components import Initiative
from game.simulation import Match, Tally, bouts
from tests.support.sketch import sketch

LINE = "A . . B . . C . . D"


def wait_out(battle):
    while battle.decision:
        battle.submit(next(Command(o.id) for o in battle.decision.enabled if o.intent == "wait"))
    return battle.result


def test_sides_are_enemies_unless_they_say_otherwise():
    relations = Relations(alliances=((0, 2),), neutral=(3,))
    pairs = [(a, b) for a in range(4) for b in range(4)]
    assert {p for p in pairs if relations.hostile(*p)} == {(0, 1), (1, 0), (1, 2), (2, 1)}
    assert {(a, b) for a, b in pairs if relations.allied(a, b) and a != b} == {(0, 2), (2, 0)}


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"alliances": ((0, 5),)}, "no side 5"),
        ({"alliances": ((0, 1), (1, 2))}, "one alliance"),
        ({"alliances": ((0, 1),), "neutral": (1,)}, "one alliance"),
        ({"alliances": ((0, 1),), "neutral": (2,)}, "two sides that are enemies"),
        ({"neutral": (1,), "on_time": 2}, "neutral side cannot win"),
    ],
)
def test_relations_that_make_no_sense_are_refused(given, problem):
    setup = sketch("moments", LINE, sides="ABC").state.setup
    relations = Relations(given.get("alliances", ()), given.get("neutral", ()))
    on_time = given["on_time"] - 1 if "on_time" in given else "strength"
    with pytest.raises(game.BadInput, match=problem):
        replace(setup, relations=relations, on_time=on_time)


def test_on_time_allies_are_weighed_together_and_neutrals_not_at_all():
    given = {"sides": "ABCD", "alliances": ((1, 2),), "neutral": (3,), "time_limit": 2}
    battle = sketch("moments", LINE, **given)
    battle.state.put(battle.id("B"), Health(state="dead"))
    result = wait_out(battle)
    assert result.winner == 0
    assert "100% of full strength against 50%" in result.reason


@pytest.mark.parametrize(
    ("relations", "winner"), [({}, None), ({"alliances": ((0, 1),)}, 0), ({"neutral": (1,)}, 0)]
)
def test_only_an_enemy_disputes_ground(relations, winner):
    hill = {"zones": [Zone("hill", "objective", ((0, 0), (3, 0)))], "time_limit": 3}
    aims = [WrittenObjective("hold", zone="hill", count=2)]
    battle = sketch("moments", LINE, sides="ABC", objectives=aims, **hill, **relations)
    assert wait_out(battle).winner == winner


def starts(battle):
    return [battle.get(letter, Initiative) == Initiative(1) for letter in "ABCD"]


def test_allies_share_a_roll_for_initiative_and_a_tie_for_lowest_is_rolled_again():
    battle = sketch("moments", LINE, sides="ABCD", alliances=((1, 3),), dice=(2, 9, 2, 5, 3, 5))
    assert starts(battle) == [False, True, False, True]
    assert "Orange and Aqua roll 3 against 5 and 5, and act first." in battle.lines()


def test_the_most_low_rolls_go_first_among_any_number_of_sides():
    given = {"sides": ("A", "B", "CD"), "options": {"initiative": "majority"}}
    assert starts(sketch("moments", LINE, dice=(1, 9, 2, 3), **given)) == [False, False, True, True]


def test_the_sides_take_turns_to_lead():
    same = {letter: {"agility": 3} for letter in "ABC"}
    battle = sketch("beats", LINE, sides="ABC", **same)
    orders = ["".join(map(battle.state.name, acting_order(battle.state, n))) for n in (1, 2, 3, 4)]
    assert orders == ["ABC", "BCA", "CAB", "ABC"]


def test_a_match_rotates_its_players_and_counts_a_win_for_each_ally():
    setup = sketch("moments", "A B C", sides="ABC", alliances=((0, 2),)).state.setup
    match = Match(setup, ("charger",) * 3, battles=3, swap=True)
    assert [[*match.seating(n).values()] for n in range(3)] == [[0, 1, 2], [1, 2, 0], [2, 0, 1]]
    tally = Tally(match)
    for bout in bouts(match, 1):
        tally.add(bout)
    report = tally.report()
    blue, orange, violet = report.side_wins
    assert blue == violet > 0
    assert blue + orange + report.draws == 3
