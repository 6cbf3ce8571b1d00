import pytest

from game import BadInput, Refused
from game.content.scenario import WrittenObjective
from game.protocol.events import Draw
from tests.rulesets.challenges.table import (
    LOSE,
    combat,
    count,
    offered,
    opened,
    pass_until,
    plain,
    state,
    turn,
    undeclared,
)


def test_the_second_number_breaks_a_tie_without_dice():
    battle = combat(A=plain(9.2), b=plain(9.4))
    assert (battle.actor, count(battle)) == ("b", 9)
    battle.order("wait")
    assert (battle.actor, count(battle), battle.events(Draw)) == ("A", 9, [])


@pytest.mark.parametrize(("dice", "first"), [((5, 2), "A"), ((2, 5), "b"), ((3, 3, 1, 2), "b")])
def test_equal_initiatives_roll_until_one_is_higher(dice, first):
    assert combat(A=plain(9.4), b=plain(9.4), dice=dice).actor == first


def test_the_count_runs_from_15_to_1_and_gives_one_action_a_turn():
    battle, calls = combat(A=plain(15.1, 8.0, 4.0), b=plain(1.5)), []
    for _ in range(4):
        calls.append((battle.actor, turn(battle), count(battle)))
        battle.order("wait")
    assert calls == [("A", 1, 15), ("b", 1, 1), ("A", 2, 15), ("b", 2, 1)]


@pytest.mark.parametrize(("option", "on"), [("brawl", 12), ("mental", 8), ("social", 3)])
def test_a_figure_acts_on_the_initiative_of_the_kind_it_chose(option, on):
    battle = combat(A=plain(12.1, 8.1, 3.1), b=plain(2.5))
    assert battle.forecast(option, "b").done_at == 16 - on
    events = battle.order(option, "b", dice=LOSE)
    assert [event.tick for event in events if hasattr(event, "chance")] == [16 - on]


def test_an_attack_goes_on_from_turn_to_turn_unasked():
    battle = combat(A=plain(9.1), b=plain(5.1))
    battle.order("brawl", "b", dice=LOSE)
    battle.order("wait", dice=LOSE)
    assert (battle.actor, turn(battle)) == ("b", 2)
    assert battle.lines().count("A swings at b but is blocked, 6 against 11.") == 2


def test_a_figure_that_loses_its_target_chooses_among_the_counts_to_come():
    battle = combat(A=plain(12.1, 8.1, 3.1), b=plain(10.1), c=plain(2.5))
    battle.order("mental", "b")
    battle.order("escape", dice=(6, 1))
    assert (battle.actor, count(battle), battle.decision.why) == ("A", 8, "b gets away.")
    assert offered(battle) == ["mental", "social", "wait"]
    with pytest.raises(Refused, match=r"passed Physical 12\.1"):
        battle.order("brawl", "c")


def test_only_a_figure_that_could_gain_by_staying_out_is_asked_whether_it_joins():
    plain_fight = opened(A=plain(9.1), b=plain(8.1), c=plain(7.1))
    assert (turn(plain_fight), plain_fight.actor) == (1, "A")
    assert plain_fight.forecast("brawl", "c").refusal is None
    hunted = [WrittenObjective("leader", figure="c")]
    hunt = opened(A=plain(9.1), b=plain(8.1), c=plain(10.1), objectives=hunted)
    assert (hunt.actor, offered(hunt)) == ("c", ["join", "stay_out"])


def bystander():
    battle = undeclared(A=plain(9.1), b=plain(8.1), c=plain(7.1, social=11.1))
    battle.order("name", "b")
    battle.order("join")
    battle.order("stay_out")
    return battle


def test_a_figure_that_stayed_out_is_refused_when_it_asks_to_join():
    battle = bystander()
    assert (battle.actor, offered(battle)) == ("c", ["escape", "wait"])
    with pytest.raises(Refused, match="stayed out at the Declaration, and nobody joins later"):
        battle.order("join")
    battle.order("wait")
    assert battle.forecast("brawl", "c").refusal == "c stayed out of this combat."


def test_a_figure_that_is_not_involved_leaves_on_its_physical_initiative():
    battle = bystander()
    battle.order("escape")
    pass_until(battle, "b")
    assert state(battle, "c") == "up"
    events = battle.order("wait")
    assert [(e.tick, e.text) for e in events if "away" in e.text] == [(16 - 7, "c gets away.")]


def test_a_named_target_is_in_even_if_it_meant_to_stay_out():
    battle = undeclared(A=plain(9.1), b=plain(8.1))
    battle.order("stay_out")
    battle.order("name_all")
    assert battle.actor == "A"
    assert "brawl" in offered(battle)


def test_a_scenario_can_limit_the_names():
    battle = undeclared(A=plain(9.1), b=plain(8.1), c=plain(7.1), options={"names": 1})
    assert offered(battle) == ["name", "join", "stay_out"]
    battle.order("name", "b")
    assert battle.actor == "c"


@pytest.mark.parametrize(("first", "winner"), [("join", 0), ("stay_out", None)])
def test_a_side_that_stays_out_cannot_win(first, winner):
    battle = undeclared(A=plain(9.1), b=plain(8.1))
    battle.order(first)
    battle.order("stay_out")
    assert battle.result.winner == winner


def test_the_timeline_is_three_phases_over_a_ruler():
    timeline = combat(A=plain(12.4, 8.1, 3.2), b=plain(2.5)).seat(0).timeline
    groups = list(dict.fromkeys(column.group.split(":")[0] for column in timeline.columns))
    labels = {column.tick: column.label for column in timeline.columns if column.label}
    assert groups == ["Declaration", "Challenges", "Resolution"]
    assert list(labels.values()) == [str(number) for number in range(15, 0, -1)]
    marks = {bar.label: labels.get(bar.start) for bar in timeline.lanes[0].bars}
    assert marks == {"In": None, "P 12.4": "12", "M 8.1": "8", "S 3.2": "3"}


@pytest.mark.parametrize(
    ("traits", "given", "message"),
    [
        ({"melee_weapon": "rifle"}, {}, "no melee weapon called 'rifle'"),
        ({"rotes": ["lightening"]}, {}, "Did you mean 'lightning'"),
        ({"at_maximum_range": True}, {}, "needs a `ranged_weapon`"),
        ({"initiative": {"physical": 16.0}}, {}, "physical"),
        ({}, {"options": {"scene": "debat"}}, "Did you mean 'debate'"),
        ({}, {"options": {"approaches": ["kick"]}}, "no approach called 'kick'"),
    ],
)
def test_bad_input_names_its_cause(traits, given, message):
    with pytest.raises(BadInput, match=message):
        undeclared(A=traits, b={}, **given)
