"""A computer's order that takes long is spread over frames, and nothing stale is offered."""

from itertools import count

import pytest

from game import api
from game.review.stills import arrears
from game.ui.battle import arrears as stills_owed
from game.ui.battle import table as tables


@pytest.fixture
def behind(monkeypatch):
    """A table whose stand-in has just given an order, with the frame's time used up."""
    ticks = count()
    monkeypatch.setattr(tables.time, "perf_counter", lambda: next(ticks) * 0.003)
    battle = api.start("street_fight", seed=1)
    table = tables.Table(battle, ("human", "veteran"))
    table.handed_sides.add(0)
    while not table.changes:
        assert table.step()
    assert table.seat is not battle.seat(0)
    return table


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
