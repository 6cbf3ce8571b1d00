"""What lies over the board of a shared battle: whom it waits for, the talk, and the table."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.remote.table import Table
from game.remote.visit import Visit
from game.ui.battle import prompts
from game.ui.battle.dialogs import Item, write_items
from game.ui.battle.viewport import Viewport
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.remote.chat import Chat
from game.ui.remote.people import banner_for, write_people

_WIDTH, _BUTTON = 330, 32
_SHOWN_LINES, _RECALLED_LINES = 4, 10
_PRESSES = pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL


class TableOverlay:
    def __init__(self, window: Window, visit: Visit, table: Table | None, chat: Chat) -> None:
        self._window, self._visit, self._table, self._chat = window, visit, table, chat
        self._modal = Modal(window)
        self._is_pointing = self._wants_keys = False
        self._lines = 0

    def open_table(self) -> None:
        self._modal.open(self._write_table, 600)

    def update(self) -> bool:
        """The typing starts a frame after its key, whose letter would otherwise be typed."""
        if wanted := self._wants_keys:
            self._wants_keys = False
            self._chat.start_typing()
        before, self._lines = self._lines, len(self._chat.fresh_lines) + len(self._chat.marks)
        return wanted or before != self._lines or bool(self._chat.marks)

    def takes(self, event: pygame.Event, viewport: Viewport) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        shortcut = self._window.keys.shortcut(key) if key else ""
        if self._modal.showing:
            if key:
                self._modal.key(event)
            return event.type in _PRESSES
        if shortcut == "chat":
            self._wants_keys = True
        elif shortcut == "point" or (self._is_pointing and event.type == pygame.MOUSEBUTTONDOWN):
            self._is_pointing = False
            if cell := viewport.pointed_cell:
                self._chat.point_at(cell)
        elif self._is_pointing and key == pygame.K_ESCAPE:
            self._is_pointing = False
        else:
            return False
        return True

    def draw(
        self, canvas: Canvas, viewport: Viewport, sides: Sequence[str], has_banner: bool
    ) -> None:
        port, visit = viewport.camera.port, self._visit
        with canvas.clipped(port):
            self._chat.draw_marks(canvas, viewport.camera)
        waiting = banner_for(visit.roll_call, sides) if visit.roll_call else ""
        if not (visit.is_linked or visit.farewell):
            prompts.draw_banner(
                canvas, port, "The link to the host is cut. Trying again…", icon="alert"
            )
        elif self._is_pointing:
            prompts.draw_banner(canvas, port, "Click the cell to point at", icon="map_marker")
        elif waiting and not has_banner:
            prompts.draw_banner(canvas, port, waiting, icon="timer_sand")
        if not visit.farewell:
            self._draw_tools(canvas, port.right - _BUTTON - 8, port.y + 8)
        self._draw_talk(canvas, port.right - _WIDTH - 8, port.y + 3 * _BUTTON + 24)
        self._modal.draw(canvas)

    def _draw_tools(self, canvas: Canvas, x: float, y: float) -> None:
        cap, roll_call = self._window.keys.cap, self._visit.roll_call
        away = bool(roll_call and not all(p.is_here or p.has_stand_in for p in roll_call.players))
        tools = (
            (
                "The table",
                "Who is here",
                "account_alert" if away else "account_group",
                self.open_table,
                away,
            ),
            ("Chat", cap("chat"), "chat", self._chat.start_typing, self._chat.is_typing),
            (
                "Point at a cell",
                cap("point"),
                "map_marker",
                self._toggle_pointing,
                self._is_pointing,
            ),
        )
        for number, (label, more, icon, click, on) in enumerate(tools):
            rect = FRect(x, y + number * (_BUTTON + 4), _BUTTON, _BUTTON)
            widgets.button(
                canvas, rect, "", click, icon=icon, tip=f"{label}\n{more}", chosen=on, tag=label
            )

    def _draw_talk(self, canvas: Canvas, x: float, y: float) -> None:
        chat, page = self._chat, Page(canvas, _WIDTH - 20)
        lines = (
            chat.lines[-_RECALLED_LINES:] if chat.is_typing else chat.fresh_lines[-_SHOWN_LINES:]
        )
        if chat.is_typing:
            chat.draw_field(canvas, FRect(x, y, _WIDTH, 34))
            y += 38
        chat.write_lines(page, lines)
        if lines:
            box = FRect(x, y, _WIDTH, page.height + 12)
            canvas.box(box, theme.fade(theme.INK, 0.85), 6)
            page.draw(box.inflate(-20, -12))

    def _toggle_pointing(self) -> None:
        self._is_pointing = not self._is_pointing

    def _write_table(self, page: Page) -> None:
        page.text("The table", theme.TITLE, theme.BRIGHT)
        page.gap()
        if roll_call := self._visit.roll_call:
            write_people(page, self._window, roll_call, self._table, has_begun=True)
        page.gap(10)
        advice = "If the link drops, the same invitation brings you back."
        if self._table:
            advice = "The battle is saved at every order. Leave, and Continue hosts it again."
        page.text(advice, colour=theme.MUTED)
        write_items(page, [Item("Done", self._modal.close, "Esc", chief=True)])
