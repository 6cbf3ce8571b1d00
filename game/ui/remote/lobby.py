"""Before a hosted battle: the briefing, who has come, and one's own force and places."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.muster.deployment import Deployment
from game.muster.forces import Company
from game.remote import wire
from game.remote.table import Table
from game.remote.visit import Visit
from game.ui.board.regions import landmarks
from game.ui.hud.goals import write_ways
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.remote.chat import Chat
from game.ui.remote.people import waiting_for, write_people
from game.ui.setup.deploy import DeployScreen
from game.ui.setup.force import ForceScreen
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.ui.setup.preview import preview_of

_TEXT_WIDTH = 470
_CHAT_HEIGHT = 150


class LobbyScreen(SetupScreen):
    def __init__(
        self,
        window: Window,
        visit: Visit,
        table: Table | None,
        chat: Chat,
        begin: Action,
        back: Action,
    ) -> None:
        super().__init__(window, back)
        assert visit.lobby and visit.art
        self._visit, self._table, self._chat, self._begin = visit, table, chat, begin
        self._preview, self._scroll = preview_of(visit.art), Scroll()
        self._draft: Company | None = None  # One that the host has not accepted.
        self._take(visit.lobby)

    @property
    def _is_ready(self) -> bool | None:
        """None for whoever has no side to make ready."""
        roll_call = self._visit.roll_call
        if roll_call is None or roll_call.is_watching:
            return None
        own = (each for each in roll_call.players if each.side == roll_call.side)
        return next((not each.is_awaited for each in own), None)

    def update(self, seconds: float) -> bool:
        lobby = self._visit.lobby
        if changed := lobby is not None and lobby is not self._lobby:
            assert lobby
            with self._visit.distrusting():
                self._take(lobby)
        return changed

    def footer_buttons(self) -> Sequence[FooterButton]:
        lobby, ready, buttons = self._lobby, self._is_ready, []
        if lobby.company:
            tip = "Nobody else sees it"
            buttons.append(FooterButton("Build force", "pencil", "b", self._build, tip, not ready))
        if lobby.may_deploy:
            tip = "Place your figures, unseen"
            buttons.append(FooterButton("Deploy", "map_marker", "d", self._deploy, tip, not ready))
        if self._table:
            tip = "Without waiting. A guest can still join later"
            buttons.append(FooterButton("Begin now", "play", "n", self._begin, tip))
        if ready is not None:
            label, icon = ("Not ready", "undo") if ready else ("Ready", "check")
            buttons.append(FooterButton(label, icon, "return", self._toggle_ready))
        return buttons or [FooterButton("Watching", "eye", "return", lambda: None, enabled=False)]

    def draw_body(self, canvas: Canvas) -> None:
        lobby, view = self._lobby, self._view
        room = self.draw_header(canvas, lobby.setup.title, " · ".join(lobby.conditions))
        panel = FRect(0, room.y, _TEXT_WIDTH + 2 * MARGIN, room.h)
        stage = FRect(panel.right + 16, room.y, max(1, room.w - panel.w - 16 - MARGIN), room.h)
        self._preview.draw_start(canvas, stage, view, True, landmarks(view))
        canvas.fill(panel, theme.PANEL)
        inner, page = panel.inflate(-2 * MARGIN, -16), Page(canvas, _TEXT_WIDTH)
        self._write(page)
        page.draw(FRect(inner.topleft, (inner.w, max(1, inner.h - _CHAT_HEIGHT))), self._scroll)
        self._draw_chat(
            canvas, FRect(inner.x, inner.bottom - _CHAT_HEIGHT + 8, inner.w, _CHAT_HEIGHT - 8)
        )
        self.draw_footer(canvas)

    def _take(self, lobby: wire.Lobby) -> None:
        self._lobby = lobby
        self._view = replace(Deployment(lobby.setup, lobby.side).seat().view, goals=lobby.goals)
        if self._draft == lobby.company:
            self._draft = None

    def _write(self, page: Page) -> None:
        page.heading("The table")
        if roll_call := self._visit.roll_call:
            write_people(page, self.window, roll_call, self._table, has_begun=False)
            page.gap()
            cut = "The link is cut. Trying again…" * (not self._visit.is_linked)
            waiting = waiting_for(roll_call) if self._is_ready is not False else ""
            page.text(cut or waiting, theme.STRONG, theme.GOAL)
        page.heading("Briefing")
        page.text(self._lobby.setup.full_briefing, theme.BODY)
        page.heading("How to win")
        write_ways(page, self._view, theme.STRONG)

    def _draw_chat(self, canvas: Canvas, rect: FRect) -> None:
        page, room = Page(canvas, rect.w), FRect(rect.x, rect.y + 6, rect.w, rect.h - 46)
        canvas.fill(FRect(rect.topleft, (rect.w, 1)), theme.RULE)
        self._chat.write_lines(page, self._chat.lines[-8:])
        page.draw(room, Scroll(page.height))
        self._chat.draw_field(canvas, FRect(rect.x, rect.bottom - 34, rect.w, 34))

    def _toggle_ready(self) -> None:
        if self._draft and not self._is_ready:
            self.window.say("The host has not taken your force. Put it right under Build force.")
        else:
            self._visit.post(wire.SetReady(not self._is_ready))

    def _build(self) -> None:
        lobby = self._lobby
        assert lobby.company

        def back() -> None:
            self.window.show(self)
            if self._draft == lobby.company:
                self._draft = None
            elif self._draft:
                self._visit.post(wire.OfferForce(self._draft))

        keep, company = partial(setattr, self, "_draft"), self._draft or lobby.company
        self.window.show(ForceScreen(self.window, back, company, lobby.side, lobby.budget, keep))

    def _deploy(self) -> None:
        deployment = Deployment(self._lobby.setup, self._lobby.side)

        def done() -> None:
            self.window.show(self)
            self._visit.post(wire.OfferPoses(deployment.poses))

        art = self._preview.art
        self.window.show(DeployScreen(self.window, done, deployment, art, done, "Done"))
