"""A computer's order that takes long is spread over frames, and nothing stale is offered."""

from itertools import count

import pytest

from game import api
from game.review.stills import arrears
from game.ui.battle import arrears as stills_owed
from game.ui.battle import session as sessions
from game.ui.battle import trailing
from tests.ui.input_driver import Hands


@pytest.fixture
def behind(monkeypatch):
    """A table whose stand-in has just given an order, with the frame's time used up."""
    ticks = count()
    monkeypatch.setattr(sessions.time, "perf_counter", lambda: next(ticks) * 0.003)
    battle = api.start("street_fight", seed=1)
    session = sessions.Session(battle, ("human", "veteran"))
    session.handed_sides.add(0)
    while not session.changes:
        assert session.step()
    assert session.seat is not battle.seat(0)
    return session


def test_the_next_frame_shows_the_order_and_gives_no_other(behind):
    assert behind.step()
    assert behind.seat is behind.battle.seat(0)
    assert behind.changes == 1


def test_whoever_takes_command_meanwhile_is_not_asked_the_old_question(behind):
    answered = behind.seat.decision
    behind.take_back_command()
    assert behind.decision is None
    behind.step()
    assert behind.decision == behind.battle.decision != answered


@pytest.fixture
def slow(monkeypatch):
    """Hands at a battle that the computer plays, where a frame has time for a single step."""
    hands, ticks = Hands.at(api.start("street_fight", seed=1)), count()
    monkeypatch.setattr(sessions.time, "perf_counter", lambda: next(ticks) * 0.003)
    hands.session.handed_sides.add(0)
    return hands


def run_until(hands, condition):
    assert any(hands.screen.update(0.25) and condition() for _ in range(5000))


def test_whoever_asks_for_the_battle_finds_the_order_carried_out(slow):
    session, twin = slow.session, api.start("street_fight", seed=1)
    run_until(slow, lambda: session.under_way and session.changes == 3)
    slow.window.draw()
    battle = session.battle
    for frame in battle.recording.frames:
        if frame.answer:
            twin.submit(frame.answer.command)
    assert (session.under_way, session.changes, battle.digest()) == (False, 4, twin.digest())


def test_a_quick_save_in_the_middle_of_an_order_has_all_of_it(slow):
    run_until(slow, lambda: slow.session.under_way)
    saver = slow.screen.menu.saver
    assert saver.save()
    assert len(slow.kept("quick").recording.frames) == slow.session.changes == 1
    assert slow.kept("quick").digest() == slow.session.battle.digest()


def test_the_computer_waits_for_an_autosave_that_takes_several_frames(slow):
    saver = slow.screen.menu.saver
    run_until(slow, lambda: saver.is_busy)
    assert not slow.kept()
    run_until(slow, slow.kept)
    assert slow.kept().digest() == slow.session.battle.digest()


def test_a_crowds_panels_and_fog_catch_up_with_what_is_shown(slow, monkeypatch):
    monkeypatch.setattr(trailing, "_CROWD", 0)
    session, first = slow.session, slow.session.playback.tick
    slow.window.draw()
    run_until(slow, lambda: session.playback.tick > first + 1 and not session.playback.cue)
    monkeypatch.setattr(session, "step", lambda: False)
    for _ in range(40):
        slow.window.frame([], 0.25)
    slow.window.draw()
    kept = slow.pixels()
    monkeypatch.setattr(trailing, "_CROWD", 100)
    slow.window.presses += 1
    slow.window.draw()
    assert slow.pixels() == kept


def test_the_computer_waits_for_stills_that_have_fallen_behind(monkeypatch):
    battle, bot = api.start("crossroads", seed=1), api.player("charger", seed=1)
    battle.record()
    for _ in range(5):
        battle.submit(bot.choose(battle.seat(battle.decision.side)))
    assert not stills_owed.holds_up(battle)
    monkeypatch.setattr(stills_owed, "_MOST_FRAMES", 2)
    while stills_owed.holds_up(battle):
        pass
    assert arrears(battle) <= 2
