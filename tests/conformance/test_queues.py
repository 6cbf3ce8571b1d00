"""Queues and go-codes, in every ruleset with positions."""

import random

import msgspec
import pytest

from game import api
from game.engine.queues import holders
from game.engine.seat_messages import SeatWriter
from game.errors import Refused
from game.lab.stepping import idle_answer
from game.protocol.events import Moved
from game.protocol.queues import GiveCode, QueuedOrder, SetQueues
from game.rulesets import ruleset
from tests.support.sketch import YARD, sketch

# Nobody can see `c`, whose room is shut.
TWO_ROOMS = """
    A . . 1 . . 2 # .
    . . . . . . . + c
    B 3 . . . . 4 # .
"""
CORNER = """
    A . . . . . . 1
    # # # # # # # .
    . . . . . . # 2
    . . . . . . # .
    . . . . . . # .
    . . . . . . . c
"""
FAR = ". " * 19


@pytest.fixture
def rooms(rules, grid):
    if not ruleset(rules).has_positions:
        pytest.skip("Nobody goes anywhere.")

    def make(text=TWO_ROOMS, **given):
        battle = sketch(rules, text, grid=grid, fog=True, **given)
        play_until(battle, lambda: battle.decision.side == 0)
        return battle

    return make


def play_until(battle, done):
    """The second side waits. Gives the first side's questions, which get the idle answer too."""
    asked = []
    while not done():
        asked += [battle.decision] * (battle.decision.side == 0)
        battle.submit(idle_answer(battle.decision))
    return asked


def move(battle, cell, code=None):
    return QueuedOrder(battle.command("move", cell=cell), code)


def queue(battle, at_once=True, **orders):
    battle.direct(SetQueues({battle.id(name): each for name, each in orders.items()}, at_once))


def cell(battle, name):
    return battle.state.cell(battle.id(name))


def arrivals(battle, name):
    moves = (each for each in battle.events(Moved) if each.figure == battle.id(name))
    return {each.pose.cell: each.tick for each in reversed([*moves])}


def stack(battle):
    queue(
        battle,
        A=(move(battle, "1"), move(battle, "2", "A")),
        B=(move(battle, "3"), move(battle, "4", "A")),
    )
    battle.submit(battle.decision.default)
    return play_until(battle, lambda: battle.decision.side == 0)


def test_a_queue_is_carried_out_in_order_unasked_and_as_it_was_foreseen(rooms):
    battle = rooms()
    first = battle.actor
    queue(battle, **{first: tuple(move(battle, mark) for mark in "142")})
    foreseen = [each.forecast.route[-1] for each in battle.seat(0).queues[battle.id(first)]]
    battle.submit(battle.decision.default)
    asked = play_until(battle, lambda: cell(battle, first) == battle.marks["2"])
    assert battle.id(first) not in [each.actor for each in asked]
    came = arrivals(battle, first)
    assert [(battle.marks[mark], came[battle.marks[mark]]) for mark in "142"] == [
        (stride.leg.cell, stride.tick) for stride in foreseen
    ]


def test_the_question_stays_open_while_a_queue_is_written_and_each_change_can_be_undone(rooms):
    battle = rooms()
    first, before = battle.actor, (battle.tick, battle.actor)
    queue(battle, **{first: (move(battle, "1"),)})
    queue(battle, False, **{first: (move(battle, "1"), move(battle, "2"))})
    assert (battle.tick, battle.actor) == before
    battle.undo(0)
    assert battle.state.queued(battle.id(first)) == (move(battle, "1"),)


def test_figures_wait_for_their_go_code_and_the_clock_stops_when_all_are_ready(rooms):
    battle = rooms()
    stack(battle)
    assert battle.decision.why == "A and B are ready for go-code A."
    assert (cell(battle, "A"), cell(battle, "B")) == (battle.marks["1"], battle.marks["3"])
    since = battle.tick
    battle.submit(battle.decision.default)
    play_until(battle, lambda: battle.decision.side == 0)
    assert battle.tick > since
    assert "ready for go-code A" in battle.decision.why
    assert (cell(battle, "A"), cell(battle, "B")) == (battle.marks["1"], battle.marks["3"])


def test_a_go_code_sets_them_off_together(rooms):
    battle = rooms()
    stack(battle)
    given = battle.tick
    battle.direct(GiveCode("A"))
    assert "Go-code A is given to A and B." in battle.lines()
    ends = battle.marks["2"], battle.marks["4"]
    play_until(battle, lambda: (cell(battle, "A"), cell(battle, "B")) == ends)
    setting_off = [min(t for t in arrivals(battle, name).values() if t >= given) for name in "AB"]
    assert max(setting_off) - min(setting_off) <= 1


def test_a_go_code_that_is_given_early_holds_nobody_up(rooms):
    battle = rooms()
    first = battle.actor
    queue(battle, **{first: (move(battle, "1"), move(battle, "2", "B"))})
    battle.direct(GiveCode("B"))
    asked = play_until(battle, lambda: cell(battle, first) == battle.marks["2"])
    assert not [each for each in asked if "go-code" in each.why]


def test_another_figures_order_is_changed_at_its_next_chance(rooms):
    battle = rooms(f"A {FAR} . 1 # .\n3 B {FAR} . + c")
    sent = battle.actor
    battle.order("move", cell="1")
    play_until(battle, lambda: battle.decision.side == 0 and battle.actor != sent)
    queue(battle, **{sent: (move(battle, "3"),)})
    play_until(battle, lambda: cell(battle, sent) == battle.marks["3"])
    assert battle.marks["1"] not in arrivals(battle, sent)


def test_news_stops_a_queue_and_an_order_given_then_replaces_it(rooms):
    battle = rooms(CORNER)
    queue(battle, A=(move(battle, "1"), move(battle, "2"), move(battle, (0, 0))))
    battle.submit(battle.decision.default)
    play_until(battle, lambda: battle.decision.side == 0)
    assert battle.decision.about == battle.id("c")
    assert battle.state.queued(battle.id("A"))
    wait = next(each for each in battle.decision.enabled if each.intent == "wait")
    battle.order(wait.id)
    assert not battle.state.queued(battle.id("A"))


def test_an_order_that_has_become_impossible_is_dropped_with_its_reason(rooms):
    battle = rooms()
    first = battle.actor
    queue(battle, **{first: (move(battle, (7, 0)), move(battle, "1"))})
    previews = battle.seat(0).queues[battle.id(first)]
    assert [bool(each.forecast.refusal) for each in previews] == [True, False]
    battle.submit(battle.decision.default)
    assert battle.decision.why == f"{first} gives up a queued order. {first} cannot enter the wall."
    assert battle.state.queued(battle.id(first)) == (move(battle, "1"),)


def test_a_save_at_a_go_code_plays_on_the_same(rooms, tmp_path):
    battle = rooms()
    stack(battle)
    battle.save(tmp_path / "stacked.json")
    loaded = api.load(tmp_path / "stacked.json")
    assert loaded.seat(0).queues == battle.seat(0).queues
    for each in (battle, loaded):
        each.direct(GiveCode("A"))
    assert loaded.digest() == battle.digest()


def test_the_enemy_is_sent_nothing_of_a_queue_or_its_go_code(rooms):
    battle = rooms("A . . 1 . . 2 . c\nB 3 . . . . 4 . .")
    writer = SeatWriter(1)
    writer.write(battle)
    queue(battle, A=(move(battle, "1"), move(battle, "2", "A")), B=(move(battle, "3", "A"),))
    assert writer.write(battle) is None
    assert battle.seat(1).queues == {}
    battle.direct(GiveCode("A"))
    assert b"code" not in msgspec.json.encode(writer.write(battle)).lower()


def test_a_queue_is_foreseen_the_same_wherever_an_unseen_enemy_is(rooms):
    def foreseen(hidden):
        battle = rooms(f"A . . # . . .\n. . . + {hidden}\n. . . # . . .")
        queue(battle, A=(move(battle, (5, 1)), move(battle, (6, 2))))
        return [[s.leg for s in each.forecast.route] for each in battle.seat(0).queues[1]]

    assert foreseen(". c .") == foreseen(". . c") != [[], []]


@pytest.mark.parametrize(
    ("directive", "message"),
    [
        (lambda battle: SetQueues({battle.id("c"): ()}), "cannot take this side's orders"),
        (lambda battle: SetQueues({1: (move(battle, "1"),) * 13}), "12 orders at most"),
        (lambda battle: SetQueues({1: (QueuedOrder(battle.command("fly")),)}), "no order 'fly'"),
        (lambda battle: SetQueues({1: (move(battle, "1", "Z"),)}), "not a queue or a go-code"),
        (lambda battle: GiveCode("A"), "Nobody is waiting for go-code A"),
    ],
)
def test_a_bad_directive_is_refused_and_changes_nothing(directive, message):
    battle = sketch("impulses", TWO_ROOMS)
    before = battle.digest()
    with pytest.raises(Refused, match=message):
        battle.direct(directive(battle))
    assert battle.digest() == before


def play_with_random_queues(battle, seed, pauses):
    """The first side queues whatever a random player would order, and sometimes gives go-codes."""
    dice, player = random.Random(seed), api.player("random", seed=seed)
    for _ in range(pauses):
        if (decision := battle.decision) is None:
            return
        seat = battle.seat(decision.side)
        own = [f.id for f in seat.view.figures if (f.side, f.state) == (0, "up")]
        if decision.side == 0 and decision.kind == "order" and dice.random() < 0.6:
            figure, kept = dice.choice(own), dice.choice([None, None, -1])
            before = battle.digest()
            ahead = seat.looking_ahead([figure], kept).get(figure)
            assert battle.digest() == before
            orders = () if kept else battle.state.queued(figure)[:5]
            if ahead:
                new = QueuedOrder(player.choose(ahead), dice.choice([None, None, None, "A"]))
                battle.direct(SetQueues({figure: (*orders, new)}, kept == -1))
        elif decision.side == 0 and holders(battle.state, 0, "A") and dice.random() < 0.5:
            battle.direct(GiveCode("A"))
        else:
            for figure, previews in seat.queues.items():
                assert [each.order for each in previews] == [*battle.state.queued(figure)]
            carry_on = decision.side == 0 and decision.default
            battle.submit(carry_on or player.choose(seat))


def test_any_orders_can_be_queued_and_foreseen_without_touching_the_battle(rooms):
    play_with_random_queues(rooms(YARD), seed=1, pauses=14)
