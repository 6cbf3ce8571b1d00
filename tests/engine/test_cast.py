"""Civilians, prisoners and things, and objectives that are combined."""

import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective as Aim
from game.engine.cast import things
from tests.support.nerve import idle, idle_until
from tests.support.play import decisions
from tests.support.sketch import sketch

UNARMED, HELD = {"weapon": "none"}, {"held": True}
VAN = [Zone("van", "objective", ((0, 0),))]


def fall(battle, letter, state="dead"):
    battle.state.set_state(battle.id(letter), state, "", "")
    battle.resume()
    idle(battle) if battle.decision else None


def wait(battle, ticks):
    while battle.result is None and battle.tick <= ticks:
        idle(battle)
    return battle


def goal(battle, kind, side=0):
    return next(each for each in battle.seat(side).view.goals if each.kind == kind)


def test_civilians_keep_no_side_in_the_fight():
    battle = sketch("moments", "A B . . a", B=UNARMED)
    fall(battle, "A")
    assert battle.result.winner == 1
    allied = sketch("moments", "A B . . a", B=UNARMED, sides="AaB", alliances=((0, 2),))
    fall(allied, "A")
    assert allied.result.winner == 1


def test_one_who_cowers_lies_flat_and_one_who_flees_runs_off_the_board():
    field = """
        . . . . . . . . . .
        . . . . . . . . . .
        A . a . M N . . . .
        . . . . . . . . . .
        . . . . . . . . . .
    """
    given = {"M": {"conduct": "cower"}, "N": {"conduct": "flee"}, "neutral": (2,)}
    battle = wait(sketch("moments", field, sides=("A", "a", "MN"), **given), 12)
    assert battle.state.pose(battle.id("M")).stance == "prone"
    assert "N gets clear." in battle.lines()


def test_a_follower_goes_with_the_nearest_friend_when_her_rescuer_falls():
    battle = idle_until(sketch("moments", "B . . . . . A C . . . . . a", C=HELD), "A")
    battle.order("secure")
    wait(battle, 6)
    assert battle.seat(0).view.figure(battle.id("C")).follows == battle.id("A")
    fall(battle, "A")
    assert wait(battle, 24).state.cell(battle.id("C")) == (1, 0)


@pytest.mark.parametrize(
    ("field", "yields"),
    [
        (". . . . .\nA a . . B\nb . . . .", False),  # One captor.
        (". . . . . .\nA a B . . b", True),  # Two, and his friend is four cells off.
        (". . . . . .\nA a B . b .", False),  # Three cells off.
    ],
)
def test_one_who_is_unhurt_yields_only_alone_and_outnumbered(field, yields):
    battle = idle_until(sketch("moments", field, objectives=[Aim("capture", 1, figure="a")]), "A")
    assert (battle.decision.option("secure").disabled is None) == yields
    assert goal(battle, "capture").yields == yields


def test_one_whose_nerve_gives_out_is_the_prisoner_of_the_nearest_enemy():
    given = {"objectives": [Aim("capture", figure="a")], "options": {"nerve": True}}
    battle = sketch("moments", "A . . . . . a Z", sides="AaZ", **given)
    idle_until(battle, "a").concede(1, give_up=True)
    assert battle.result.reason == "Objective gained by Violet: Take a prisoner."


def test_the_fallen_drop_a_thing_where_another_can_take_it():
    aims = [Aim("carry", 1, "van", figure="a", thing="ledger")]
    battle = sketch("moments", ". A a . . . b", zones=VAN, objectives=aims)
    assert goal(battle, "carry").note == "a has it"
    assert battle.seat(0).view.figure(battle.id("a")).look.badges[0].text == "Carrying the ledger"
    fall(battle, "a")
    assert [area.cells for area in battle.seat(0).view.areas] == [((2, 0),)]
    idle_until(battle, "A").order("secure")
    wait(battle, battle.tick + 6)
    assert things.thing_called(battle.state, "ledger").carrier == battle.id("A")


def test_under_fog_a_thing_is_where_it_was_last_known_until_the_place_is_seen():
    aims = [Aim("carry", 1, "van", thing="ledger", at=(3, 0))]
    given = {"zones": VAN, "objectives": aims, "fog": True, "A": {"facing": "east"}}
    battle = sketch("moments", ". A + . # a", **given)
    things.pick_up(battle.state, battle.id("a"), "ledger")
    assert goal(wait(battle, 2), "carry").lies_at == (3, 0)
    idle_until(battle, "A").order("door", cell=(2, 0))
    assert goal(wait(battle, 9), "carry").note == "whereabouts unknown"


def test_a_group_wins_only_together_and_not_once_its_charge_is_dead():
    def battle_with(*more):
        aims = [Aim("leader", 1, figure=each, group="Both") for each in "ab"]
        return sketch("moments", "A B . . . a b c", B=UNARMED, objectives=[*aims, *more])

    battle = battle_with()
    fall(battle, "a")
    assert battle.result is None
    fall(battle, "b")
    assert battle.result.reason == "Objective gained by Blue: Bring down a; Bring down b."
    spoilt = battle_with(Aim("protect", 1, figure="B", group="both"))
    for letter in "Bab":
        fall(spoilt, letter)
    assert spoilt.result is None


def test_a_side_that_loses_by_an_objective_leaves_the_others_to_fight_on():
    aims = [Aim("leader", 1, figure="A", lose=True)]
    battle = sketch("moments", "A B . . a . . Z", sides=("AB", "a", "Z"), objectives=aims)
    fall(battle, "A")
    assert battle.result is None
    assert {"Defeat for Blue if A is brought down.", "B withdraws."} <= set(battle.lines())
    fall(battle, "a")
    assert battle.result.winner == 2


def test_one_who_wins_by_getting_away_is_not_beaten_for_having_gone():
    """These rules put the end off until the impulse is over."""
    aims = [Aim("exit", 1, "van", figure="a", lose=True)]
    battle = sketch("impulses", ". a . # A", zones=VAN, objectives=aims)
    for _ in decisions(battle, ["veteran"] * 2):
        pass
    assert battle.result.winner == 1


@pytest.mark.parametrize("player", ["random", "charger", "recruit", "veteran"])
def test_no_computer_player_takes_a_shot_that_a_civilian_is_likely_to_stop(player):
    given = {"fog": False, "N": {"held": True}, "neutral": (2,), "time_limit": 6}
    field = "# # # # # # # # #\nA . . N a . . . .\n# # # # # # # # #"
    battle = sketch("impulses", field, sides="AaN", **given)
    risks = dict(idle_until(battle, "A").forecast("burst", "a").at_risk)
    assert risks[battle.id("N")] > 0.05
    for decision, command in decisions(battle, [player, "charger", "veteran"]):
        told = battle.seat(decision.side).forecast(command)
        assert dict(told.at_risk).get(battle.id("N"), 0) <= 0.05


@pytest.mark.parametrize(
    "aim",
    [Aim("carry", 1, "van", thing="key", at=(6, 2)), Aim("free", 1, figure="N")],
    ids=lambda aim: aim.kind,
)
def test_the_computer_guards_what_its_enemy_is_coming_for(aim):
    field = """
        . A # . . . . . . . . . . . . . a
        # # # . . . . . . . . . . . . . .
        # # # . . . . N . . . . . . . . .
    """
    given = {"sides": "AaN", "neutral": (2,), "N": HELD, "fog": True, "on_time": 2}
    battle = sketch(
        "beats", field, zones=VAN, objectives=[aim], time_limit=40, a={"facing": "west"}, **given
    )
    for _ in decisions(battle, ["veteran"] * 3):
        pass
    assert battle.state.grid.steps(battle.state.cell(battle.id("a")), (6, 2)) <= 3
    assert not any("frees" in line or "picks up" in line for line in battle.lines())
