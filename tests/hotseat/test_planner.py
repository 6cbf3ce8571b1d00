import gzip
from itertools import pairwise
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare
from game.engine.components import Queue
from game.engine.sittings import sitting_ticks
from game.errors import Refused
from game.hotseat.planner import Planner
from game.lab.stepping import idle_answer
from game.protocol.events import Attacked
from game.protocol.queues import QueuedOrder, SetQueues
from tests.support.sketch import sketch

RELEASED_SITTING = Path(__file__).parents[1] / "storage/released/sittings/v1_moments.json.gz"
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


def plan(battle, planner, *order, standing=(), queue=(), **values):
    """A is given this plan and the others hold. Play then runs to the next sitting."""
    while battle.decision and not battle.unattended:
        if battle.actor == "A":
            for name, value in dict(standing).items():
                battle.set_standing(battle.id("A"), name, value)
            if queue:
                battle.direct(SetQueues({battle.id("A"): queue}, at_once=True))
            battle.order(*order, **values)
        else:
            battle.set_standing(battle.decision.actor, "then", "hold")
            battle.order("wait", moments=10)
    while advice := planner.follow():
        battle.submit(advice.command)


def standing_of(battle, figure):
    look = battle.seat(battle.state.side_of(figure)).view.figure(figure).look
    return {each.id: each.value for each in look.standing}


def victims(battle):
    blows = (event for event in battle.events(Attacked) if event.attacker == battle.id("A"))
    return [battle.state.name(event.target) for event in blows]


def place(battle):
    return battle.state.cell(battle.id("A"))


def test_a_figure_that_holds_stays_where_it_is():
    battle, planner = sitting()
    plan(battle, planner, "wait", standing={"then": "hold"})
    assert (battle.tick, place(battle), victims(battle)) == (11, (0, 0), [])


def test_a_hunter_goes_for_the_nearest_enemy():
    battle, planner = sitting()
    plan(battle, planner, "wait", standing={"then": "hunt"})
    assert victims(battle)[0] == "b"


def test_a_hunter_that_presses_on_passes_the_nearest_enemy_for_its_target():
    battle, planner = sitting()
    plan(battle, planner, "charge", "c", standing={"contact": "press"})
    assert set(victims(battle)) == {"c"}


@pytest.mark.parametrize(("contact", "fights"), [("fight", True), ("press", False)])
def test_a_move_is_broken_off_only_by_a_figure_that_was_told_to_fight(contact, fights):
    battle, planner = sitting("A . . . . . . . 1\n. . . b . . . . .")
    plan(battle, planner, "move", cell="1", standing={"then": "hold", "contact": contact})
    assert bool(victims(battle)) == fights
    assert fights or place(battle) == battle.marks["1"]


def test_a_queue_is_followed_between_sittings_and_a_fight_only_puts_off_its_move():
    battle, planner = sitting(
        "A . . . . . . . 1\n. . . b . . . . 2\n. . . . . . . . .\n. . . . . . . + c"
    )
    orders = tuple(QueuedOrder(battle.command("move", cell=mark)) for mark in "12")
    plan(battle, planner, "continue", queue=orders, standing={"then": "hold"})
    assert victims(battle)
    state, figure = battle.state, battle.id("A")
    to_come = [each.command.cell for each in state.queued(figure)]
    assert to_come == [battle.marks["1"], battle.marks["2"]]


def test_a_side_whose_figures_all_have_queues_is_asked_once_at_a_sitting():
    battle, _ = sitting("A . 1 . . . . + c\nB . 2 . . . . # .\nC . 3 . . . . # .")
    while battle.decision.side != 0:
        battle.order("wait")
    moves = {
        name: (QueuedOrder(battle.command("move", cell=mark), "A"),)
        for name, mark in ("A1", "B2", "C3")
    }
    battle.direct(SetQueues({battle.id(name): each for name, each in moves.items()}))
    planner, asked = Planner(battle), []
    while battle.tick < 12:
        asked += [battle.tick] * (battle.decision.side == 0 and not battle.unattended)
        advice = planner.follow()
        battle.submit(advice.command if advice else idle_answer(battle.decision))
    assert (asked.count(1), asked.count(11)) == (1, 1)
    assert place(battle) == (0, 0)


def test_a_sitting_of_the_first_release_keeps_its_plans(tmp_path):
    (tmp_path / "save.json").write_bytes(gzip.decompress(RELEASED_SITTING.read_bytes()))
    battle = api.load(tmp_path / "save.json")
    state = battle.state
    standing = standing_of(battle, 1)
    assert (standing["then"], standing["contact"]) == ("hold", "press")
    assert state.get(1, Queue).target == 2
    assert [each.command.cell for each in state.queued(3)] == [(8, 0)]
    assert battle.decision.prompt.startswith("Plan for")
    for number in range(len(battle.recording.frames)):
        assert battle.recording.state_at(number, state).figures() == [1, 2, 3]


def test_an_attack_is_kept_up_until_the_next_sitting():
    battle, planner = sitting("A b")
    plan(battle, planner, "full", "b", standing={"then": "hold"})
    assert len({e.tick for e in battle.events(Attacked) if e.attacker == battle.id("A")}) > 1


def test_only_a_figure_that_is_left_to_the_computer_has_no_plan_to_follow():
    battle, planner = sitting()
    plan(battle, planner, "wait", standing={"then": "computer"})
    assert (battle.unattended, battle.actor, planner.follow()) == (True, "A", None)


def test_standing_are_saved_and_are_hidden_from_the_other_side(tmp_path):
    battle, _ = sitting()
    other = 1 - battle.decision.side
    before = battle.state.known(other).contents()
    figure = battle.decision.actor
    battle.set_standing(figure, "contact", "press")
    assert battle.state.known(other).contents() == before
    battle.save(tmp_path / "sitting.json")
    loaded = api.load(tmp_path / "sitting.json")
    assert (Planner(loaded).span, standing_of(loaded, figure)["contact"]) == (10, "press")


def test_what_is_not_on_offer_is_refused():
    battle, planner = sitting()
    with pytest.raises(Refused, match="no sitting of 7 ticks"):
        planner.agree(7)
    with pytest.raises(Refused, match="then = dance"):
        battle.set_standing(battle.id("A"), "then", "dance")


def test_agreeing_again_to_the_same_does_not_break_up_a_sitting():
    battle, planner = sitting()
    plan(battle, planner, "wait", standing={"then": "hold"})
    asked = battle.decision
    planner.agree(10)
    assert (battle.tick, battle.decision) == (11, asked)


def test_changing_ones_mind_before_the_first_order_leaves_the_same_question():
    battle = sketch("moments", FIELD, fog=True)
    asked, planner = battle.decision, Planner(battle)
    planner.agree(5)
    assert battle.decision.side == asked.side
    planner.agree(None)
    assert battle.decision == asked
    assert "then" not in standing_of(battle, asked.actor)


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
