"""In a crowd a person's order takes several frames, and comes to just what it would in one."""

from itertools import count

import pygame
import pytest

from game import api
from game.protocol.decision import Command
from game.ui.battle import session as sessions
from tests.ui.input_driver import HOTSEAT, SOLO, Hands

HOLD = Command("hold")


@pytest.fixture
def crowded(monkeypatch):
    """Makes hands at a battle that counts as a crowd, where a frame has time for a step or two."""
    ticks = count()
    monkeypatch.setattr(sessions.time, "perf_counter", lambda: next(ticks) * 0.003)

    def make(players=SOLO, crowd=0):
        monkeypatch.setattr(sessions, "_CROWD", crowd)
        hands = Hands.at(api.start("street_fight", seed=1), players)
        if hands.screen.curtain:
            hands.screen.lift_curtain()
            hands.settle()
        return hands

    return make


def hold(hands):
    hands.screen.controls.suggested = HOLD
    hands.press(pygame.K_SPACE)


def run_until(hands, condition):
    for _ in range(200):
        if condition():
            return
        hands.window.frame([], 0.05)
    raise AssertionError("It never came about")


def test_the_window_stays_live_and_nothing_blinks(crowded):
    hands = crowded()
    hands.screen.controls.suggested = HOLD
    hands.window.draw()
    camera, before = hands.screen.viewport.camera, pygame.surfarray.array3d(hands.window.surface)
    hold(hands)
    assert (hands.session.resolving, hands.session.decision) == (True, None)
    assert abs(pygame.surfarray.array3d(hands.window.surface).astype(int) - before).max() < 24
    zoom = camera.zoom
    hands.send(
        hands.mouse(pygame.MOUSEMOTION, camera.port.center), pygame.Event(pygame.MOUSEWHEEL, y=1)
    )
    assert camera.zoom > zoom
    hands.point((1000, 20))
    assert hands.session.resolving


def test_keys_and_clicks_made_meanwhile_are_taken_in_turn(crowded):
    spread, at_once = crowded(), crowded(crowd=100)
    for hands in (spread, at_once):
        beside = hands.session.seat.view.board.grid.neighbour
        cell = beside(hands.screen.controls.draft.actor.pose.cell, 0)
        hands.window.change(warn_of_back=False)
        at = hands.over(cell)
        hold(hands)
        hands.press(pygame.K_z, pygame.KMOD_CTRL)
        hands.click(at)
    assert spread.session.answered == []
    run_until(spread, lambda: spread.session.changes == 3 and not spread.session.resolving)
    assert spread.session.answered == at_once.session.answered == [0]
    assert spread.session.battle.recording.frames[-1].answer.command.cell == cell
    assert spread.session.battle.digest() == at_once.session.battle.digest()


def test_the_autosave_and_a_quick_save_asked_for_meanwhile_have_the_order(crowded):
    hands = crowded()
    hold(hands)
    hands.press(pygame.K_F5)
    assert not hands.kept("quick")
    run_until(hands, hands.kept)
    assert hands.session.answered == [0]
    for stem in ("quick", "auto"):
        assert hands.kept(stem).digest() == hands.session.battle.digest()


def test_closing_the_window_meanwhile_saves_the_order(crowded):
    hands, twin = crowded(), api.start("street_fight", seed=1)
    twin.submit(HOLD)
    hold(hands)
    hands.send(pygame.Event(pygame.QUIT))
    assert hands.kept().digest() == twin.digest()


def test_the_other_side_is_never_seated_without_the_curtain(crowded):
    hands = crowded(HOTSEAT)
    session, first = hands.session, hands.session.seat.side
    for _ in session.seat.view.figures:
        if session.seat.side == first:
            hold(hands)
            hands.settle()
    assert session.seat.side != first
    assert hands.screen.curtain
    assert set(session.answered) == {first}


def test_an_order_that_the_rules_break_down_on_is_put_back(crowded, monkeypatch):
    hands = crowded()
    battle = hands.session.battle
    before, submitting = battle.digest(), battle.submitting

    def breaking(*order):
        yield from submitting(*order)
        raise ZeroDivisionError

    monkeypatch.setattr(battle, "submitting", breaking)
    with pytest.raises(ZeroDivisionError):
        hold(hands)
        run_until(hands, lambda: False)
    assert (battle.digest(), hands.session.failed) == (before, HOLD)
    assert hands.session.decision and not hands.screen.is_busy
