"""The question before leaving a battle that could not be saved."""

import pygame

from game.ui.battle.dialogs import Item, write_items
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page
from game.ui.kit.window import Screen, Window


class UnsavedScreen(Screen):
    """It lies over the screen that was on show, and closing it returns there."""

    def __init__(self, window: Window, problem: str, retry: Action, abandon: Action) -> None:
        self._window, self._problem, self._retry, self._abandon = window, problem, retry, abandon
        under = window.screen
        self.under: Screen = under.under if isinstance(under, UnsavedScreen) else under
        self._modal = Modal(window)
        self._modal.open(self._write, 560)

    def update(self, seconds: float) -> bool:
        if staying := self._modal.showing is None:
            self._window.show(self.under)
        return staying

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._modal.key(event)

    def draw(self, canvas: Canvas) -> None:
        self._modal.draw(canvas, self.under.draw)

    def _write(self, page: Page) -> None:
        page.text("This battle is not saved", theme.TITLE, theme.BRIGHT)
        page.gap()
        page.text(self._problem, theme.BODY, theme.HARM_TEXT)
        page.gap()
        page.text("If you leave now, all that was played since it was last saved is lost.")
        page.gap()
        items = (
            Item("Stay", self._modal.close, "Esc", chief=True),
            Item("Try again", self._retry),
            Item("Leave unsaved", self._abandon),
        )
        write_items(page, items, columns=3)
