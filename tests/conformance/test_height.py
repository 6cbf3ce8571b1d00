"""What levels mean under every ruleset that plays them."""

import pytest

from game import api
from game.engine.components import Health
from game.engine.height_rules import HeightRules
from game.engine.options import SharedOptions
from game.protocol.decision import DROPS
from game.protocol.events import Draw, Harmed
from game.protocol.view import Pose
from game.rulesets import ruleset
from tests.support.sketch import sketch


@pytest.fixture(autouse=True)
def plays_height(rules):
    if not issubclass(ruleset(rules).options_shape, SharedOptions):
        pytest.skip("Its ground is always flat")


ROOF = "A 1 . . . # a\n. . . . . # #\n. . . ! . # #"
ROOF_LEVELS = "3 0 0 0 0 0 0\n3 0 0 0 0 0 0\n3 3 3 0 0 0 0"


def on_the_roof(rules, levels=ROOF_LEVELS, **given):
    battle = sketch(rules, ROOF, levels=levels, fog=False, **given)
    until(battle, lambda: battle.actor == "A")
    return battle


def until(battle, done):
    """Everybody carries on, or waits."""
    for _ in range(200):
        if done():
            return
        decision = battle.decision
        idle = [o.id for o in decision.enabled if o.intent == "wait"]
        battle.submit(decision.default or battle.command(idle[0]))
    raise AssertionError("It never happened.")


def reasons(forecast):
    return {charge.reason for stride in forecast.route for charge in stride.leg.charges}


def test_a_route_goes_round_by_the_ladder_and_never_over_the_edge(rules):
    battle = on_the_roof(rules)
    told = battle.forecast("move", cell="1")
    assert (3, 2) in [stride.leg.cell for stride in told.route]
    assert ("ladder" in reasons(told)) == bool(ruleset(rules).height.climbing.ladder)
    assert not told.drop


def test_with_no_ladder_the_refusal_says_how_to_get_down(rules):
    battle = on_the_roof(rules, ROOF_LEVELS.replace("3 3 3", "3 0 0"))
    assert "Jump down" in battle.forecast("move", cell="1").refusal
    assert battle.marks["1"] in battle.asked.reach(battle.command("move", drops="jump"))


@pytest.mark.parametrize("worst", [True, False])
def test_a_jump_is_previewed_and_hurts_no_more_than_was_said(rules, worst):
    battle, fall = on_the_roof(rules), ruleset(rules).height.fall
    most = (fall.sides - fall.soft) * fall.times
    told = battle.forecast("move", cell="1", drops="jump")
    assert [stride.leg.cell for stride in told.route] == [battle.marks["1"]]
    assert f"{1 - fall.soft / fall.sides:.0%} to be hurt, by up to {most} " in told.drop
    battle.order("move", cell="1", drops="jump", dice=[fall.sides if worst else 1] * 8)
    until(battle, lambda: any("jumps down 3 m" in line for line in battle.lines()))
    (roll,) = (each for each in battle.events(Draw) if each.title == "Fall of 3 m")
    assert roll.rule in ruleset(rules).cards()
    assert battle.get("A", Health).damage == most * worst
    assert bool(battle.events(Harmed)) == worst


def test_away_from_an_edge_there_is_no_such_choice(rules):
    battle = on_the_roof(rules, ROOF_LEVELS.replace("3", "2"))
    assert DROPS not in [
        getattr(each, "name", "") for each in battle.decision.option("move").inputs
    ]


@pytest.mark.parametrize("options", [{"height": False}, {"by_the_book": True}])
def test_with_the_rule_off_the_ground_is_flat(rules, options):
    battle = on_the_roof(rules, options=options)
    assert not battle.asked.view.board.levels
    assert len(battle.forecast("move", cell="1").route) == 1


def test_going_up_costs_more_than_coming_down(rules):
    if ruleset(rules).height == HeightRules():
        pytest.skip("It gives height no figures")

    def cost(levels):
        battle = sketch(rules, "A . 1 # a", levels=levels, fog=False)
        until(battle, lambda: battle.actor == "A")
        return sum(stride.leg.cost for stride in battle.forecast("move", cell="1").route)

    assert cost("0 0 0 0 0") <= cost("2 1 0 0 0") < cost("0 1 2 0 0") < cost("0 0 2 0 0")


def prospects(rules, text, levels):
    """The chance to hit for each kind of figure in the standard force."""
    found = []
    for traits in ruleset(rules).stock_armoury()["standard_force"]:
        battle = sketch(rules, text, levels=levels, fog=False, A={"type": traits})
        at, on = Pose(battle.marks["A"], 0), Pose(battle.marks["a"], 4)
        found.append(battle.seat(0).prospect(battle.id("A"), battle.id("a"), at, on).chance)
    return found


def test_it_is_easier_to_hit_from_above(rules):
    if ruleset(rules).height == HeightRules():
        pytest.skip("It gives height no figures")
    gap = 30 if rules == "impulses" else 0
    text = f"A {'. ' * gap} a"
    above, level = (prospects(rules, text, f"{n} {'0 ' * gap} 0") for n in (2, 0))
    assert all(a >= b for a, b in zip(above, level, strict=True))
    assert above != level


def test_nobody_attacks_through_a_hill(rules):
    assert not any(prospects(rules, "A . . a", "0 3 3 0"))


def test_a_crest_keeps_a_secret(rules):
    battle = sketch(rules, "A . . . a\n. . . . .", levels="0 1 3 1 0\n0 1 3 1 0", fog=True)
    assert not battle.sees("A", "a")
    assert not battle.sees("a", "A")


def test_the_computer_finds_the_ladder(rules):
    battle = sketch(
        rules,
        "A . . . . . .\n. . . . . . a\n. . ! . . . .",
        levels="0 0 0 4 4 4 4\n" * 3,
        fog=False,
        time_limit=400,
    )
    player = api.player("veteran", 1)
    while battle.decision and not battle.events(Harmed):
        battle.submit(player.choose(battle.asked))
    assert battle.events(Harmed)
    assert not any("jumps" in line for line in battle.lines())
