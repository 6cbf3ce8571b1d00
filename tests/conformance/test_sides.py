"""Battles of more than two sides, with allies and neutrals, in every ruleset."""

import pytest

import game
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Pace
from game.protocol.decision import FigureInput
from game.protocol.events import Attacked
from game.review.reel import Reel
from game.review.report import report_on, verdict
from game.rulesets import ruleset
from tests.support.play import decisions, play_out
from tests.support.sketch import sketch

FIELD = """
    A . . . . B
    . . . . . .
    . . = . . .
    . . . . . .
    C . . . . D
"""
CASTS = {
    "three alone": {"sides": "ABC"},
    "four alone": {"sides": "ABCD"},
    "two allies against one": {"sides": "ABC", "alliances": ((0, 2),)},
    "two against two": {"sides": "ABCD", "alliances": ((0, 3), (1, 2))},
    "a bystander": {"sides": "ABC", "neutral": (0,)},
    "allies and a bystander": {"sides": "ABCD", "alliances": ((1, 3),), "neutral": (2,)},
}


@pytest.fixture(params=CASTS)
def cast(request):
    return CASTS[request.param]


def veterans(battle):
    return ["veteran"] * len(battle.state.setup.sides)


def test_it_is_fought_to_an_end_among_enemies_only_and_gives_a_report(rules, cast):
    battle = sketch(rules, FIELD, **cast)
    battle.record()
    state, setup = battle.state, battle.state.setup
    for decision, _ in decisions(battle, veterans(battle)):
        attacks = (each for each in decision.options if each.intent == "attack")
        wanted = (each for option in attacks for each in option.inputs)
        targets = {f for each in wanted if isinstance(each, FigureInput) for f in each.choices}
        assert all(state.hostile(decision.side, state.side_of(each)) for each in targets)
    attacks = [each for each in battle.events(Attacked) if each.attacker and each.target]
    assert attacks
    assert all(state.are_enemies(each.attacker, each.target) for each in attacks)

    result, report = battle.result, report_on(battle)
    left = {state.side_of(each) for each in state.figures() if state.in_play(each)}
    assert result.timed_out or not setup.relations.any_hostile(left)
    assert result.winner not in setup.relations.neutral
    assert [len(report.of_side(side)) for side in setup.side_numbers] == [1] * len(setup.sides)
    reel = Reel(battle)
    for side in setup.side_numbers:
        track = reel.track(side)
        assert track.seat(track.stops[-1]).view.result == result


@pytest.mark.parametrize("typed_dice", [False, True])
def test_it_survives_a_save(rules, cast, tmp_path, typed_dice):
    straight, reloaded = (
        sketch(rules, FIELD, time_limit=4, pace=Pace(typed_dice=typed_dice), **cast)
        for _ in range(2)
    )
    players = reloaded.players = ("charger", "random", "charger", "random")[: len(cast["sides"])]
    for number, (decision, command) in enumerate(decisions(straight, players)):
        if number in (0, 3, 7):
            reloaded.save(tmp_path / "pause.json")
            reloaded = game.load(tmp_path / "pause.json")
        assert reloaded.decision == decision
        reloaded.submit(command)
    assert reloaded.digest() == straight.digest()
    assert reloaded.state.setup.relations == straight.state.setup.relations
    assert reloaded.players == players


def with_dead(rules, name, letters):
    dead = {letter: {"condition": {"health": {"state": "dead"}}} for letter in letters}
    return sketch(rules, FIELD, **CASTS[name], **dead)


@pytest.mark.parametrize(
    ("name", "first", "then", "winners"),
    [
        ("three alone", "A", "C", "Orange"),
        ("four alone", "AB", "C", "Aqua"),
        ("two allies against one", "A", "B", "Blue and Violet"),
        ("two against two", "AB", "D", "Orange and Violet"),
        ("a bystander", "A", "B", "Violet"),
        ("allies and a bystander", "B", "D", "Blue"),
    ],
)
def test_it_ends_when_no_two_that_are_left_are_enemies(rules, name, first, then, winners):
    assert with_dead(rules, name, first).result is None
    ended = with_dead(rules, name, first + then)
    assert verdict(ended.result, ended.seat(0).view) == f"Victory for {winners}"


def test_a_neutral_left_alone_on_the_field_has_not_won(rules):
    assert with_dead(rules, "a bystander", "BC").result.winner is None


# B can see C. Nobody else can see anybody, or reach them.
ROOMS = """
    A . # # B . . C # # {0} . .
    . . # # . . . . # # . . {1}
"""
# Out of reach, but without it the rooms could be a stalemate.
GOAL = {
    "zones": [Zone("wall", "objective", ((2, 0),))],
    "objectives": [WrittenObjective("hold", zone="wall")],
}


@pytest.fixture
def rooms(rules):
    if not ruleset(rules).has_positions:
        pytest.skip("There is no fog without positions.")

    def make(places="D.", **relations):
        given = {"sides": "ABCD", "fog": True, "time_limit": 6, "B": {"facing": "east"}}
        return sketch(rules, ROOMS.format(*places), **given, **GOAL, **relations)

    return make


def names_known(battle, side):
    return "".join(figure.name for figure in battle.seat(side).view.figures)


def test_each_side_sees_for_itself_unless_allied(rooms):
    alone, allied, neutral = rooms(), rooms(alliances=((0, 1),)), rooms(neutral=(2, 3))
    assert [names_known(alone, side) for side in (0, 1, 3)] == ["A", "BC", "D"]
    assert [names_known(allied, side) for side in (0, 1, 3)] == ["ABC", "ABC", "D"]
    assert [names_known(neutral, side) for side in (0, 1, 3)] == ["A", "BC", "D"]
    assert allied.seat(0).visible == allied.seat(1).visible > alone.seat(0).visible


def test_a_fight_between_two_others_tells_a_third_side_nothing(rooms):
    battle, players = rooms(), ["charger"] * 4
    for _ in decisions(battle, players):
        seat = battle.seat(0)
        assert names_known(battle, 0) == "A"
        assert [lane.figure for lane in seat.timeline.lanes] == [battle.id("A")]
        assert not seat.timeline.links
        assert not any(isinstance(event, Attacked) for event in seat.log)
        assert set(battle.state.known(0).contents()) <= {0, battle.id("A")}
    assert battle.events(Attacked)


def test_a_neutral_under_fog_does_not_go_looking_for_a_fight(rooms):
    battle = play_out(rooms(neutral=(3,)), ["veteran"] * 4)
    assert battle.state.cell(battle.id("D")) == battle.marks["D"]
