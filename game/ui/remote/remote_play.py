"""Keeps a table or a visit going under every screen, and moves on from lobby to battle."""

import time
from functools import partial

import pygame

from game import api
from game.errors import Refused
from game.host.messages import FetchBattle
from game.protocol.view import Result
from game.remote.client import SocketLink
from game.remote.invitation import Invitation
from game.remote.table import Table
from game.remote.visit import OwnLink, RemoteConnection, Visit
from game.ui.battle.screen import BattleScreen
from game.ui.battle.session import Session
from game.ui.battle.viewport import Viewport
from game.ui.kit.canvas import Canvas
from game.ui.kit.screen import Companion
from game.ui.kit.window import Window, wake
from game.ui.navigation import Navigator
from game.ui.referee.screen import RefereeScreen
from game.ui.remote.chat import Chat
from game.ui.remote.join_screen import JoinScreen
from game.ui.remote.lobby import LobbyScreen
from game.ui.remote.table_overlay import TableOverlay

_TABLE_SECONDS = 0.004  # Of each frame.


class RemotePlay(Companion):
    def __init__(self, window: Window, navigator: Navigator, at: Table | Invitation) -> None:
        self._window, self._navigator = window, navigator
        self._table = at if isinstance(at, Table) else None
        self._invitation = at if isinstance(at, Invitation) else None
        self.visit = Visit(OwnLink(at) if isinstance(at, Table) else SocketLink(at, wake))
        self._chat = Chat(window, self.visit)
        self._overlay = TableOverlay(window, self.visit, self._table, self._chat)
        self._lobby: LobbyScreen | None = None
        self._screen: BattleScreen | RefereeScreen | None = None
        self._connection: RemoteConnection | None = None
        self._has_ended = False
        if self._table:
            self._table.wake_with(wake)
        else:
            JoinScreen(
                window, navigator, navigator.show_title, self._invitation, is_calling=True
            ).open()

    @property
    def result(self) -> Result | None:
        return self._screen.session.seat.view.result if self._screen else None

    def whole_battle(self) -> api.Battle:
        if (
            self._table
            and self._connection
            and (packed := self._connection.ask(FetchBattle()).battle)
        ):
            return packed.unpack()
        if self.visit.whole_battle is None:
            raise Refused("The replay has not come from the host.")
        return self.visit.whole_battle

    def update(self, seconds: float) -> bool:
        visit = self.visit
        changed = self._pump() | visit.poll() | self._overlay.update()
        with visit.distrusting():
            if visit.connection is not self._connection:
                self._show_battle()
            elif visit.lobby and not (self._lobby and self._connection is None):
                self._show_lobby()
        if visit.notices:
            self._window.say(visit.notices.pop())
        if visit.farewell and not self._has_ended:
            self._end()
        return changed

    def draw(self, canvas: Canvas) -> None:
        if viewport := self._viewport:
            assert self._screen
            session = self._screen.session
            busy = (
                session.decision or session.resolving or session.playback.cue or session.handed_over
            )
            self._overlay.draw(canvas, viewport, session.seat.view.sides, bool(busy))

    def takes(self, event: pygame.Event) -> bool:
        viewport = self._viewport
        return viewport is not None and self._overlay.takes(event, viewport)

    def close(self) -> str:
        """As `SavedWork`."""
        return self._screen.menu.saver.close() if isinstance(self._screen, BattleScreen) else ""

    def leave(self) -> None:
        self._keep_referees_seating()
        self.visit.close()

    @property
    def _viewport(self) -> Viewport | None:
        """While the battle's board is what the window shows."""
        screen = self._screen
        if screen is None or self._window.screen is not screen:
            return None
        covered = (
            screen.menu.is_open if isinstance(screen, BattleScreen) else screen.popover.showing
        )
        return None if covered else screen.viewport

    def _pump(self) -> bool:
        if (table := self._table) is None:
            return False
        if table.is_gathered:
            self._begin()
        asked = table.shared and table.shared.battle.decision
        until = time.perf_counter() + _TABLE_SECONDS
        while (busy := table.pump()) and time.perf_counter() < until:
            pass
        if isinstance(self._screen, RefereeScreen):
            self._keep_referees_seating()
            if asked is not self._screen.battle.decision:
                self._screen.session.refresh()
        if busy:
            wake()
        return False

    def _keep_referees_seating(self) -> None:
        if self._table and isinstance(self._screen, RefereeScreen):
            self._table.keep_seating(self._screen.saver.folder)

    def _begin(self) -> None:
        table, window = self._table, self._window
        assert table
        battle, resumed = table.battle(), table.gathering is None
        if table.seating.own_side is not None:
            table.begin(battle)
        else:
            window.companion = None  # Or taking the referee's seat would close the table.
            try:
                (self._navigator.take_up if battle.lab else self._navigator.referee)(battle)
            finally:
                window.companion = self
            assert isinstance(window.screen, RefereeScreen)
            self._screen = window.screen
            self._screen.popover.close()
            for side, player in enumerate(table.seating.in_battle):
                self._screen.battle.set_player(side, player)
            self._screen.attempt(partial(table.begin, self._screen.battle))
        if resumed:
            self._overlay.open_table()

    def _show_lobby(self) -> None:
        back = self._navigator.show_title
        self._connection = self._screen = self.visit.connection = None
        self._lobby = LobbyScreen(
            self._window, self.visit, self._table, self._chat, self._begin, back
        )
        self._window.show(self._lobby)

    def _show_battle(self) -> None:
        self._connection, before = self.visit.connection, self._screen
        assert self._connection
        self._screen = BattleScreen(self._window, self._navigator, Session(self._connection))
        if before and before.viewport.camera.layout == self._screen.viewport.camera.layout:
            self._screen.viewport.camera = before.viewport.camera
        self._window.show(self._screen)

    def _end(self) -> None:
        """A battle that is over can still be looked at."""
        self._has_ended, reason = True, self.visit.farewell
        if self.visit.whole_battle:
            return
        self._navigator.show_title()
        JoinScreen(
            self._window, self._navigator, self._navigator.show_title, self._invitation, reason
        ).open()
