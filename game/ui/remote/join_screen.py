"""Pasting an invitation, and waiting for the host to answer."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import FRect

from game.errors import BadInput
from game.remote.invitation import LONGEST, Invitation, parse_invitation
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.frame import FooterButton, SetupScreen

_WIDTH = 760


class JoinScreen(SetupScreen):
    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        back: Action,
        invitation: Invitation | None = None,
        problem: str = "",
        is_calling: bool = False,
    ) -> None:
        super().__init__(window, back)
        self._navigator, self.problem = navigator, problem
        self._called = invitation if is_calling else None
        self._entry = TypedText(str(invitation or ""), entered=self._join, longest=LONGEST)

    def open(self) -> None:
        self.window.show(self)
        if not self._entry.text:
            self.window.type_in(self._entry)

    def footer_buttons(self) -> Sequence[FooterButton]:
        return [
            FooterButton("Paste", "content_paste", "v", self._paste),
            FooterButton("Call again" if self._called else "Join", "login", "return", self._join),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_header(canvas, "Join a battle", "Hosted on a friend's machine")
        page = Page(canvas, min(_WIDTH, room.w - 48))
        page.text("Paste the invitation that the host sent you.", theme.HEADING, theme.BRIGHT)
        page.gap(10)
        page.add(40, lambda rect: text_field(canvas, rect, self._entry, "halfsecond://"))
        page.gap(10)
        if self._called:
            page.text(f"Calling {self._called.place}…", theme.STRONG, theme.GOAL)
        page.text(self.problem, theme.STRONG, theme.HARM_TEXT)
        page.gap(6)
        about = "You need no files. If the link drops, the same invitation brings you back."
        page.text(about, theme.BODY, theme.MUTED)
        page.draw(
            FRect(room.centerx - page.width / 2, room.y + room.h / 4, page.width, page.height)
        )
        self.draw_footer(canvas)

    def _paste(self) -> None:
        with suppress(pygame.error):  # Not every display has a clipboard.
            self._entry.select_all()
            self._entry.insert(pygame.scrap.get_text())

    def _join(self, _: str = "") -> None:
        try:
            self._navigator.join(parse_invitation(self._entry.text))
        except BadInput as error:
            self.problem = str(error)
