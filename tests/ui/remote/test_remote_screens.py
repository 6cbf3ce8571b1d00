"""Hosting and joining through the real screens, with two windows in one process."""

import time

import pygame
import pytest

import game
from game.lab.refereeing.battle import RefereedBattle
from game.remote.seating import Chair
from game.ui.battle.screen import BattleScreen
from game.ui.referee.screen import RefereeScreen
from game.ui.remote.host_screen import HostScreen
from game.ui.remote.join_screen import JoinScreen
from game.ui.remote.lobby import LobbyScreen
from game.ui.remote.people import waiting_for
from game.ui.replay.report import ReportScreen
from game.ui.setup.entrances import open_scenario
from tests.support.remote import GIVE_UP
from tests.ui.input_driver import HOTSEAT, Hands
from tests.ui.proofreader import Proofreader

DUEL = """
title = "Duel"
ruleset = "impulses"
sketch = '''
. . . . . . .
. A . . . a .
. . . . . . .
'''
sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "a" }] }]
"""


class Evening:
    def __init__(self, scenario):
        self.host, self.guest = Hands(), Hands()
        for hands in (self.host, self.guest):
            hands.window.change(speed="instant")
        open_scenario(self.host.window, self.host.app, str(scenario), HOTSEAT, lambda: None)
        self.host.window.draw()
        self.host.tap("Host")
        self.host.window.screen._change(port=0)

    @property
    def table(self):
        return self.host.app.remote._table

    def until(self, holds):
        deadline = time.monotonic() + GIVE_UP
        while not holds():
            assert time.monotonic() < deadline, "It never happened"
            for hands in (self.host, self.guest):
                if hands.window.companion:
                    hands.window.frame([], 0.05)
            time.sleep(0.001)

    def shows(self, hands, kind):
        self.until(lambda: isinstance(hands.window.screen, kind))
        hands.window.draw()

    def join(self, side=1, is_watching=False):
        self.guest.app.show_two_players()
        self.guest.window.draw()
        self.guest.tap("Join a friend")
        typed = f" {self.table.invitation(Chair(side, is_watching))} "
        self.guest.send(pygame.Event(pygame.TEXTINPUT, text=typed))
        self.guest.press(pygame.K_RETURN)

    def begin(self):
        self.host.tap("Open the table")
        self.join()
        self.shows(self.guest, LobbyScreen)
        self.until(lambda: self.guest.app.remote.visit.roll_call)
        self.guest.press(pygame.K_RETURN)
        self.host.press(pygame.K_RETURN)
        self.shows(self.guest, BattleScreen)


@pytest.fixture
def evening(tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    made = Evening(tmp_path / "duel.toml")
    yield made
    for hands in (made.guest, made.host):
        hands.window.quit()


def order(evening, hands):
    evening.until(lambda: hands.session.decision)
    hands.window.draw()
    hands.give(game.player("charger", 1).choose(hands.session.seat))


def test_a_friend_is_invited_talked_to_and_fought_and_gets_the_report(evening):
    host, guest = evening.host, evening.guest
    assert host.window.companion is None
    evening.begin()
    order(evening, guest)
    visit = guest.app.remote.visit
    evening.until(lambda: not guest.session.resolving and waiting_for(visit.roll_call))
    assert waiting_for(visit.roll_call) == "Waiting for Blue"
    guest.press(pygame.K_RIGHTBRACKET)
    guest.send(pygame.Event(pygame.TEXTINPUT, text="Your go"))
    guest.press(pygame.K_RETURN)
    guest.tap("Point at a cell")
    guest.click(guest.over((3, 1)))
    heard = host.app.remote.visit.talk
    evening.until(lambda: len(heard) == 2)
    assert [(e.talk.said.text, e.talk.said.cell) for e in heard] == [
        ("Your go", None),
        ("", (3, 1)),
    ]
    order(evening, host)
    for hands in (guest, host):
        hands.session.hand_over_side()
    evening.until(lambda: visit.whole_battle and guest.screen.menu.is_open)
    guest.window.draw()
    guest.tap("Report")
    assert isinstance(guest.window.screen, ReportScreen)


def test_the_host_leaves_and_continue_offers_the_same_table_again(evening):
    host, guest = evening.host, evening.guest
    evening.begin()
    order(evening, host)
    invitation = evening.table.invitation(Chair(1))
    leaving = host.app.show_title
    guest.window.frame([], 0)
    leaving()
    evening.shows(guest, JoinScreen)
    assert "same invitation works" in guest.window.screen.problem
    host.window.draw()
    host.tap("Continue")
    assert isinstance(host.window.screen, HostScreen) and host.window.companion is None
    host.tap("Open the table")
    assert evening.table.invitation(Chair(1)) == invitation
    guest.tap("Join")
    evening.shows(guest, BattleScreen)
    evening.until(lambda: guest.session.decision)


def test_a_host_with_no_side_is_the_referee(evening):
    host, guest = evening.host, evening.guest
    host.window.screen._seat(0, "veteran")
    host.tap("Open the table")
    evening.join()
    evening.shows(guest, LobbyScreen)
    evening.until(lambda: guest.app.remote.visit.roll_call)
    guest.press(pygame.K_RETURN)
    evening.shows(guest, BattleScreen)
    assert isinstance(host.window.screen, RefereeScreen)
    battle = evening.table.shared.battle
    assert isinstance(battle, RefereedBattle)
    evening.until(lambda: guest.session.decision)
    asked = battle.now
    order(evening, guest)
    evening.until(lambda: battle.now is not asked and not guest.session.resolving)
    assert not guest.session.can_undo


def test_a_watcher_is_told_whose_side_it_sees_and_who_is_awaited(evening):
    evening.host.tap("Open the table")
    evening.shows(evening.host, LobbyScreen)
    evening.host.tap("Begin now")
    evening.join(0, is_watching=True)
    evening.shows(evening.guest, BattleScreen)
    evening.until(lambda: evening.guest.app.remote.visit.roll_call)
    said = [each.text for each in Proofreader.read(evening.guest.window).words]
    assert "You are watching Blue · Waiting for Blue and Orange (not connected)" in said
