"""Queues, go-codes and groups, given with the mouse and the keys."""

from contextlib import contextmanager
from types import SimpleNamespace

import pygame
import pytest

from game import api
from game.ai.advice import Advice
from game.engine.components import Order
from game.lab.stepping import idle_answer
from game.protocol.events import DoorMoved
from game.ui.hud import log_lines
from game.ui.hud.queue_lanes import with_queues
from tests.support.sketch import sketch
from tests.ui.input_driver import HOTSEAT, Hands

YARD = """
    A . . . . . . . . # . . .
    B . . . . . . 1 . + . 2 .
    C . . . . . . . . # # # +
    . . . . . . . . . # . . d
"""
GO, GO_CODE, QUEUE = pygame.K_F12, pygame.K_QUOTE, pygame.K_SEMICOLON


@pytest.fixture(autouse=True)
def idle_enemy(monkeypatch):
    idler = SimpleNamespace(advise=lambda seat: Advice(idle_answer(seat.decision), ""))
    monkeypatch.setattr(api, "player", lambda *_, **__: idler)


@pytest.fixture
def hands():
    return Hands.at(sketch("impulses", YARD, fog=True))


@contextmanager
def holding(hands, key):
    hands.send(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    yield
    hands.send(pygame.Event(pygame.KEYUP, key=key))


def click(hands, *cells):
    for cell in cells:
        hands.click(hands.over(cell))
        hands.settle()


def press(hands, *keys):
    for key in keys:
        hands.press(key)
        hands.settle()


def queued(hands, figure):
    return [(each.command.option, each.code) for each in hands.battle.state.queued(figure)]


def ends(hands, *figures):
    return [hands.battle.state.queued(figure)[-1].command.cell for figure in figures]


def test_move_kneel_face_then_watch_is_one_queue_and_is_carried_out_unasked(hands):
    with holding(hands, pygame.K_LCTRL):
        click(hands, (4, 0))
    press(hands, pygame.K_k, pygame.K_2, pygame.K_t)
    click(hands, (4, 3))
    press(hands, pygame.K_g, pygame.K_RETURN)
    assert [option for option, _ in queued(hands, 1)] == ["move", "stance", "turn", "watch"]
    seat = hands.session.seat
    lane = with_queues(seat.timeline, seat.queues).lanes[0]
    assert [bar.kind for bar in lane.bars if bar.kind in ("move", "guard")][-1] == "guard"
    press(hands, pygame.K_SPACE)
    while hands.session.decision.actor != 1:
        press(hands, pygame.K_w, pygame.K_RETURN)
    pose = hands.battle.state.pose(1)
    assert (pose.cell, pose.stance, pose.facing) == ((4, 0), "kneeling", 2)
    assert hands.session.decision.why == "A's watch is over."


def test_a_queue_is_edited_in_its_panel(hands):
    press(hands, QUEUE)
    click(hands, (2, 0), (4, 0), (6, 0))
    hands.tap(("code", 1, 1), ("order", 1, 2))
    click(hands, (6, 3))
    hands.tap(("remove", 1, 1))
    orders = hands.battle.state.queued(1)
    assert [(each.command.cell, each.code) for each in orders] == [((2, 0), None), ((6, 3), "A")]
    press(hands, pygame.K_BACKSPACE)
    assert len(queued(hands, 1)) == 3


def test_a_click_on_a_busy_figure_changes_its_order_within_the_same_impulse(hands):
    click(hands, (8, 0))
    assert hands.session.decision.actor == 2
    click(hands, (0, 0), (1, 0))
    press(hands, pygame.K_SPACE)
    assert hands.session.decision.actor == 2
    press(hands, pygame.K_w, pygame.K_RETURN)
    state = hands.battle.state
    assert (state.tick, state.get(1, Order).command.cell) == (1, (1, 0))


def test_a_file_ends_one_behind_another_and_a_line_abreast(hands):
    with holding(hands, pygame.K_LSHIFT):
        press(hands, pygame.K_BACKQUOTE)
    click(hands, (7, 1))
    assert sorted(ends(hands, 1, 2, 3)) == [(5, 1), (6, 1), (7, 1)]
    hands.tap("Instead", "Line")
    click(hands, (7, 1))
    assert ends(hands, 1, 2, 3) == [(7, 0), (7, 1), (7, 2)]


def test_two_who_are_sent_to_a_shut_door_stand_either_side_of_it(hands):
    with holding(hands, pygame.K_LSHIFT):
        click(hands, (0, 1))
    click(hands, (9, 1))
    assert sorted(ends(hands, 1, 2)) == [(8, 0), (8, 2)]


def test_the_go_key_says_so_when_nothing_waits_for_it(hands):
    press(hands, GO)
    assert hands.window.notice == "No order is waiting for a go-code."


def test_a_figure_that_is_handed_to_the_computer_does_not_wait_for_a_go_code(hands):
    press(hands, GO_CODE)
    click(hands, (4, 0))
    assert queued(hands, 1) == [("move", "A")]
    press(hands, pygame.K_F7)
    assert queued(hands, 1) == []


def test_four_are_stacked_on_two_doors_of_the_farmhouse_and_go_in_together_in_eleven_inputs():
    hands = Hands.at(api.start("farmhouse", seed=1))
    state = hands.battle.state
    doors = sorted(state.setup.board.doors, key=lambda cell: cell[::-1])[:2]
    for pair, door in zip(([2], [3, 4]), doors, strict=True):
        click(hands, *map(state.cell, pair[:-1]))
        with holding(hands, pygame.K_LSHIFT):
            click(hands, state.cell(pair[-1]))
        click(hands, door)
        press(hands, GO_CODE)
        click(hands, (door[0], door[1] + 2))
    press(hands, pygame.K_SPACE)
    assert hands.session.decision.why == "Adams, Baker, Cruz and Dunn are ready for go-code A."
    assert [min(state.grid.steps(state.cell(f), d) for d in doors) for f in range(1, 5)] == [1] * 4
    press(hands, GO)
    opened = [each for each in hands.session.seat.log if isinstance(each, DoorMoved)]
    assert {each.cell for each in opened} == set(doors)
    assert abs(opened[0].tick - opened[1].tick) <= 1


def test_behind_the_curtain_nothing_of_the_other_sides_queue_is_drawn():
    def second_players_view(goal):
        hands = Hands.at(sketch("impulses", YARD, fog=True), HOTSEAT)
        press(hands, pygame.K_RETURN)
        with holding(hands, pygame.K_LSHIFT):
            press(hands, pygame.K_BACKQUOTE)
        click(hands, goal)
        press(hands, pygame.K_SPACE, pygame.K_RETURN)
        assert hands.session.seat.side == 1
        hands.point((1, 1))
        hands.settle()  # A line's edge differs by a shade once it has been kept.
        return hands.pixels()

    assert second_players_view((7, 1)) == second_players_view((4, 3))


def test_nobody_is_stacked_astride_a_window():
    house = """
        . . . . # . .
        . . . . # . .
        A . . . + . d
        B . . . # . .
        C . . . | . .
    """
    hands = Hands.at(sketch("impulses", house, fog=True))
    with holding(hands, pygame.K_LSHIFT):
        click(hands, (0, 3), (0, 4))
    click(hands, (4, 2))
    goals = [each[0].order.command.cell for each in hands.session.seat.queues.values()]
    assert [x for x, _ in goals] == [3, 3, 3]


def test_a_queued_order_names_its_time_as_seen_from_now(hands):
    press(hands, QUEUE)
    click(hands, (8, 0), (1, 0), (2, 0))
    seat = hands.session.seat
    for preview in seat.queues[1]:
        assert f"{seat.when(preview.forecast.done_at)}," in preview.forecast.summary
    assert " of phase " in preview.forecast.summary


def test_a_file_is_logged_as_one_line_for_each_walk(hands):
    with holding(hands, pygame.K_LSHIFT):
        click(hands, (0, 1), (0, 2))
    click(hands, (12, 0))
    press(hands, pygame.K_SPACE)
    seat = hands.session.seat
    lines = list(log_lines.entries(seat.log, len(seat.log), seat.view))
    assert any(" waits for " in part.text for line in lines for part in line.parts)
    assert not [line.text for line in lines if " waits for " in line.text]
    assert sum(line.text.startswith("C moves") for line in lines) == 1


def test_a_file_that_is_sent_just_inside_a_door_all_goes_in(hands):
    with holding(hands, pygame.K_LSHIFT):
        click(hands, (0, 1), (0, 2))
    click(hands, (10, 1))
    goals = [each[0].order.command.cell for each in hands.session.seat.queues.values()]
    assert [x > 9 for x, _ in goals] == [True] * 3


def test_a_queued_throw_says_what_is_thrown():
    hands = Hands.at(sketch("impulses", YARD, fog=True, A={"explosives": {"smoke": 2}}))
    press(hands, QUEUE, pygame.K_j)
    click(hands, (7, 0))
    assert hands.session.seat.queues[1][0].label.startswith("Throw: smoke grenade, aim")


def test_a_marksman_who_has_no_bursts_takes_his_squads_order_to_watch():
    hands = Hands.at(sketch("impulses", YARD, fog=True, B={"type": "marksman"}))
    with holding(hands, pygame.K_LSHIFT):
        click(hands, (0, 1))
    press(hands, GO_CODE, pygame.K_g)
    click(hands, (9, 1))
    assert queued(hands, 1) == queued(hands, 2) == [("watch", "A")]
