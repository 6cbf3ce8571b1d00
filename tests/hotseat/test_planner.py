from itertools import pairwise

import pytest
from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare
from game.engine.sittings import sitting_ticks
from game.errors import Refused
from game.hotseat.planner import Planner
from game.protocol.events import Attacked
from tests.support.sketch import sketch

FIELD = """
A . . . . . . . . . . 1
. . . . b . . . . . . .
. . . . . . . . . c . .
"""


def sitting(text=FIELD, rules="moments", span=10):
    battle = sketch(rules, text, fog=True)
    battle.set_pace(ask_reactions=False)
    planner = Planner(battle)
    planner.agree(span)
    return battle, planner


def plan(battle, planner, *order, intentions=(), **values):
    """A is given this plan and the others hold. Play then runs to the next sitting."""
    while battle.decision and not battle.unattended:
        if battle.actor == "A":
            for name, value in dict(intentions).items():
                planner.intend(name, str(battle.id(value)) if name == "target" else value)
            battle.order(*order, **values)
        else:
            planner.intend("then", "hold")
            battle.order("wait", moments=10)
    while advice := planner.follow():
        battle.submit(advice.command)


def victims(battle):
    blows = (event for event in battle.events(Attacked) if event.attacker == battle.id("A"))
    return [battle.state.name(event.target) for event in blows]


def place(battle):
    return battle.state.cell(battle.id("A"))


def test_a_figure_that_holds_stays_where_it_is():
    battle, planner = sitting()
    plan(battle, planner, "wait", intentions={"then": "hold"})
    assert (battle.tick, place(battle), victims(battle)) == (11, (0, 0), [])


def test_a_hunter_goes_for_the_nearest_enemy():
    battle, planner = sitting()
    plan(battle, planner, "wait", intentions={"then": "hunt"})
    assert victims(battle)[0] == "b"


def test_a_hunter_that_presses_on_passes_the_nearest_enemy_for_its_target():
    battle, planner = sitting()
    plan(battle, planner, "wait", intentions={"target": "c", "contact": "press"})
    assert set(victims(battle)) == {"c"}


@pytest.mark.parametrize(("contact", "fights"), [("fight", True), ("press", False)])
def test_a_move_is_broken_off_only_by_a_figure_that_was_told_to_fight(contact, fights):
    battle, planner = sitting("A . . . . . . . 1\n. . . b . . . . .")
    plan(battle, planner, "move", cell="1", intentions={"then": "hold", "contact": contact})
    assert bool(victims(battle)) == fights
    assert fights or place(battle) == battle.marks["1"]


def test_an_attack_is_kept_up_until_the_next_sitting():
    battle, planner = sitting("A b")
    plan(battle, planner, "full", "b", intentions={"then": "hold"})
    assert len({e.tick for e in battle.events(Attacked) if e.attacker == battle.id("A")}) > 1


def test_only_a_figure_that_is_left_to_the_computer_has_no_plan_to_follow():
    battle, planner = sitting()
    plan(battle, planner, "wait", intentions={"then": "computer"})
    assert (battle.unattended, battle.actor, planner.follow()) == (True, "A", None)


def test_intentions_are_saved_and_are_hidden_from_the_other_side(tmp_path):
    battle, planner = sitting()
    other = 1 - battle.decision.side
    before = battle.state.known(other).contents()
    planner.intend("contact", "press")
    assert battle.state.known(other).contents() == before
    battle.save(tmp_path / "sitting.json")
    loaded = Planner(api.load(tmp_path / "sitting.json"))
    assert (loaded.span, loaded.intentions()[1].default) == (10, "press")


def test_what_is_not_on_offer_is_refused():
    _, planner = sitting()
    with pytest.raises(Refused, match="no sitting of 7 ticks"):
        planner.agree(7)
    with pytest.raises(Refused, match="then = dance"):
        planner.intend("then", "dance")


def test_agreeing_again_to_the_same_does_not_break_up_a_sitting():
    battle, planner = sitting()
    plan(battle, planner, "wait", intentions={"then": "hold"})
    asked = battle.decision
    planner.agree(10)
    assert (battle.tick, battle.decision) == (11, asked)


def test_changing_ones_mind_before_the_first_order_leaves_the_same_question():
    battle = sketch("moments", FIELD, fog=True)
    asked, planner = battle.decision, Planner(battle)
    planner.agree(5)
    assert battle.decision.side == asked.side
    planner.agree(None)
    assert (battle.decision, planner.intentions()) == (asked, ())


@pytest.mark.parametrize("span", [4, 5, 8, 10])
@pytest.mark.parametrize("time_limit", [1, 80, 120, 240, 5000])
def test_no_battle_has_more_than_nineteen_sittings_and_the_first_are_a_span_apart(span, time_limit):
    ticks = sitting_ticks(span, time_limit)
    gaps = [later - earlier for earlier, later in pairwise(ticks)]
    assert ticks[0] == 1
    assert len(ticks) <= 19
    assert set(gaps[:8]) <= {span}
    assert all(gap % span == 0 for gap in gaps)


@pytest.mark.parametrize(("name", "span"), [("crossroads", 5), ("farmhouse", 4)])
def test_four_a_side_takes_twenty_hand_overs_at_most_and_the_plans_cover_it_all(name, span):
    staged = prepare(name)
    battle = api.begin(Staged(replace(staged.setup, fog=True), staged.art), 1)
    battle.set_pace(ask_reactions=False)
    planner, player, seats = Planner(battle), api.player("charger"), [None]
    planner.agree(span)
    while decision := battle.decision:
        if battle.unattended:
            battle.submit(planner.follow().command)
        else:
            seats.append(decision.side)
            battle.submit(player.choose(battle.seat(decision.side)))
    assert 4 <= sum(a != b for a, b in pairwise(seats)) <= 20
