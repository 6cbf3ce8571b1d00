"""The window with its host in a real worker process, which may be slow or may die."""

import os
import signal
import subprocess
import sys

import pygame
import pytest

from game import api
from game.host.connection import HostLost
from game.host.worker import Worker
from game.protocol.decision import Command
from game.storage.folders import battles_folder
from game.ui.replay.screen import ReplayScreen
from game.ui.title import TitleScreen
from tests.ui.input_driver import HOTSEAT, SOLO, Hands

HOLD = Command("hold")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def at_table(worker, scenario="street_fight", players=SOLO):
    hands = Hands(hosting=worker.take)
    hands.app.play(api.start(scenario, seed=1), players)
    hands.settle()
    return hands


def hold(hands):
    hands.screen.controls.suggested = HOLD
    hands.press(pygame.K_SPACE)


def kill(hands, worker):
    """As the window's own loop meets it."""
    worker.process.kill()
    worker.process.join()
    with pytest.raises(HostLost) as lost:
        hands.send()
    hands.crash_guard.survive(lost.value)


def test_a_battle_is_played_saved_loaded_and_replayed_as_by_a_direct_call(worker):
    far, near = at_table(worker, "crossroads"), Hands.at(api.start("crossroads", seed=1))
    for hands in (far, near):
        for number in range(6):
            if number == 3:
                hands.press(pygame.K_F5)
            hands.press(pygame.K_F6)
            hands.settle()
            hands.press(pygame.K_SPACE)
            hands.settle()
    assert far.kept().digest() == near.battle.digest()
    assert far.session.seat.log == near.session.seat.log != []
    for hands in (far, near):
        hands.press(pygame.K_F9)
        hands.settle()
    assert far.session.seat.log == near.session.seat.log
    far.press(pygame.K_ESCAPE)
    far.tap("Replay so far")
    assert isinstance(far.window.screen, ReplayScreen)


@pytest.mark.skipif(sys.platform == "win32", reason="It holds the worker up with a signal.")
def test_the_window_stays_live_while_the_host_is_slow_and_loses_no_press(worker):
    hands, twin = at_table(worker), api.start("street_fight", seed=1)
    hands.screen.controls.suggested = HOLD
    hands.window.draw()
    camera, before = hands.screen.viewport.camera, pygame.surfarray.array3d(hands.window.surface)
    os.kill(worker.process.pid, signal.SIGSTOP)
    hold(hands)
    assert (hands.session.resolving, hands.session.decision) == (True, None)
    assert abs(pygame.surfarray.array3d(hands.window.surface).astype(int) - before).max() < 24
    zoom = camera.zoom
    hands.point(camera.port.center)
    hands.send(pygame.Event(pygame.MOUSEWHEEL, y=1))
    assert camera.zoom > zoom
    os.kill(worker.process.pid, signal.SIGCONT)
    hands.press(pygame.K_z, pygame.KMOD_CTRL)
    hands.settle()
    assert (hands.session.answered, hands.kept().digest()) == ([], twin.digest())
    hold(hands)
    hands.send(pygame.Event(pygame.QUIT))
    twin.submit(HOLD)
    assert hands.kept().digest() == twin.digest()


def test_if_the_worker_dies_the_window_says_so_and_goes_on_from_the_last_order(worker):
    hands, twin = at_table(worker), api.start("street_fight", seed=1)
    for _ in range(2):  # Before there is any autosave, and after.
        kill(hands, worker)
        assert "goes on from the last order" in hands.window.notice
        hands.settle()
        assert hands.session.decision == twin.decision
        hold(hands)
        hands.settle()
        twin.submit(HOLD)
    assert hands.kept().digest() == twin.digest()
    assert len([*battles_folder().glob("*/auto.save")]) == 1


def test_a_battle_that_keeps_stopping_its_host_is_left_for_the_title(worker, monkeypatch):
    monkeypatch.setattr("game.ui.crash_guard._MOST_RESTARTS", 1)
    hands = at_table(worker, players=HOTSEAT)
    kill(hands, worker)
    assert hands.screen.curtain
    kill(hands, worker)
    assert isinstance(hands.window.screen, TitleScreen)
    assert "could not go on" in hands.window.notice


def test_no_worker_outlives_a_window_that_is_killed():
    """The worker shares the window's output, which therefore ends only when both have gone."""
    script = "import game.host.worker as w; held = w.Worker(); print(flush=True); input()"
    window = subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    window.stdout.readline()
    window.kill()
    assert window.communicate(timeout=60)[0] == b""
