import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective
from tests.rulesets.challenges.table import LOSE, TIE, WIN, combat, condition, plain, state, turn
from tests.support.readings import last_roll


def label(battle):
    return battle.decision.option("escape").label


@pytest.mark.parametrize(("dice", "end"), [(WIN, "gone"), (TIE, "up")])
def test_one_pursuer_must_be_beaten_and_wins_a_tie(dice, end):
    battle = combat(A=plain(9.1), b=plain(5.1))
    assert battle.forecast("escape").odds.chance == 15 / 36
    battle.order("escape", dice=dice)
    assert state(battle, "A") == end


def pack():
    """A has outrun b, but not c."""
    battle = combat(A=plain(9.1), b=plain(5.1), c=plain(4.1))
    assert battle.forecast("escape").odds.chance == (1 + 4 + 9 + 16 + 25) / 216
    battle.order("escape", dice=(4, 3, 4))
    return battle


def test_those_beaten_fall_behind_and_the_rest_are_raced_again():
    battle = pack()
    assert battle.forecast("brawl", "A").refusal == "b has fallen behind A."
    battle.order("wait")
    battle.order("brawl", "A", dice=LOSE)
    battle.order("escape", dice=WIN)
    assert (state(battle, "A"), last_roll(battle).dice) == ("gone", WIN)


def test_they_catch_up_when_the_runner_is_hit():
    battle = pack()
    battle.order("wait")
    battle.order("brawl", "A", dice=WIN)
    assert label(battle) == "Break out"
    battle.order("wait")
    assert battle.forecast("brawl", "A").refusal is None


def test_they_catch_up_when_the_runner_stops_of_its_own_accord():
    battle = pack()
    for _ in "bcA":
        battle.order("wait")
    assert battle.forecast("brawl", "A").refusal is None


def hemmed_in(option, *target):
    runner = plain(5.1, offense=3, dexterity=1, athletics=1)
    battle = combat(A=runner, b=plain(9.1, ranged_weapon="handgun"))
    battle.order(option, *target, dice=LOSE)
    return battle


@pytest.mark.parametrize("order", [("block",), ("brawl", "A"), ("ranged", "A")])
def test_breaking_out_takes_offense_on_one_turn_and_dexterity_on_the_next(order):
    battle = hemmed_in(*order)
    battle.order("escape", dice=WIN)
    assert (state(battle, "A"), last_roll(battle).modifiers[0].name) == ("up", "Offense")
    battle.order("wait", dice=WIN)
    assert (state(battle, "A"), last_roll(battle).modifiers[0].name) == ("gone", "Dexterity")
    assert turn(battle) == 2


def test_a_figure_that_began_the_close_fight_must_break_out_too():
    battle = combat(A=plain(9.1), b=plain(5.1))
    battle.order("brawl", "b", dice=LOSE)
    battle.recall(battle.id("A"))
    battle.order("wait")
    assert label(battle) == "Break out"
    battle.order("escape", dice=LOSE)
    battle.order("wait")
    assert label(battle) == "Break out"


def test_a_blow_in_between_starts_the_escape_over():
    battle = hemmed_in("block")
    battle.order("escape", dice=WIN)
    battle.order("brawl", "A", dice=(6, 1))
    assert "A is hit, and must start the escape over." in battle.lines()
    assert label(battle) == "Break out"


def test_losing_the_race_starts_the_escape_over():
    battle = hemmed_in("block")
    battle.order("escape", dice=WIN)
    battle.order("wait", dice=TIE)
    battle.order("wait")
    assert label(battle) == "Break out"


def test_a_friend_can_pin_the_only_pursuer():
    battle = combat(A=plain(9.1), B=plain(7.1), c=plain(5.1))
    battle.order("brawl", "c", dice=LOSE)
    assert (label(battle), battle.forecast("escape").odds) == ("Leave", None)


def test_magic_leaves_on_the_mental_initiative_after_the_paradox():
    battle = combat(A=plain(3.1, mental=7.1, rotes=["sidestep"]), b=plain(9.1))
    battle.order("block")
    told = [(event.tick, event.text) for event in battle.order("rote.sidestep") if event.text]
    assert told[:3] == [
        (16 - 7, "A takes 4 Paradox, making 4."),
        (16 - 7, "The backlash does A 1 bashing."),
        (16 - 7, "A vanishes."),
    ]


def test_a_backlash_can_fell_the_mage_before_it_leaves():
    battle = combat(A=plain(3.1, mental=7.1, rotes=["sidestep"]), b=plain(9.1, brawl=10))
    battle.order("brawl", "A", dice=(6, 1))
    assert condition(battle, "A").health_left == 1
    battle.order("rote.sidestep")
    assert state(battle, "A") == "down"


@pytest.mark.parametrize(("dice", "winner"), [(WIN, 0), (TIE, None)])
def test_only_a_won_challenge_counts_for_the_way_out(dice, winner):
    battle = combat(
        A=plain(9.1),
        b=plain(5.1),
        zones=[Zone("gate", "objective", ((3, 0), (3, 1)))],
        objectives=[WrittenObjective("exit", 1, "gate")],
    )
    assert battle.forecast("escape").gain == 15 / 36
    battle.order("escape", dice=dice)
    assert (battle.result and battle.result.winner) == winner


def test_a_figure_that_starts_running_is_not_pinned_by_a_miss():
    battle = combat(A=plain(5.1, running=True), b=plain(9.1))
    battle.order("brawl", "A", dice=LOSE)
    assert label(battle) == "Run"


def test_a_caster_gives_no_chase_and_its_rote_comes_too_late():
    battle = combat(A=plain(5.1), B=plain(4.1), c=plain(2.1, mental=9.1, rotes=["hex"]))
    battle.order("rote.hex", "A")
    battle.order("escape")
    battle.order("wait")
    assert "c's Hex comes too late for A." in battle.lines()


def test_a_figure_at_maximum_range_neither_chases_nor_is_chased():
    battle = combat(A=plain(9.1), b=plain(5.1, ranged_weapon="rifle", at_maximum_range=True))
    battle.order("wait")
    assert label(battle) == "Leave"
    battle.order("wait")
    assert label(battle) == "Leave"


def test_a_lost_race_pins_a_runner_only_if_it_had_forced_a_way_past_the_winner():
    chased = combat(A=plain(9.1), b=plain(5.1))
    chased.order("escape", dice=LOSE)
    chased.order("wait")
    assert label(chased) == "Run"
    caught = hemmed_in("block")
    caught.order("escape", dice=WIN)
    caught.order("wait", dice=LOSE)
    caught.order("wait")
    assert label(caught) == "Break out"
