"""What hides a secret hotseat battle while the players change chairs."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.protocol.cards import Card
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page
from game.ui.kit.window import Screen

# Far longer than a double click. Each press starts it again, so hammering cannot get through.
DEAF_SECONDS = 0.8


@dataclass
class Offer:
    """A house rule that both players can agree on before the first order."""

    card: Card
    settle: Callable[[bool], object]
    taken: bool = False

    def toggle(self) -> None:
        self.taken = not self.taken
        self.settle(self.taken)


class Curtain(Screen):
    """It is told whose turn it is and nothing else, so it can show nothing else."""

    def __init__(self, side: int, name: str, lift: Action, offer: Offer | None = None) -> None:
        self._offer = offer
        self._side, self._name, self._lift = side, name, lift
        self._deaf = DEAF_SECONDS

    def update(self, seconds: float) -> bool:
        deaf, self._deaf = self._deaf > 0, self._deaf - seconds
        return deaf

    def handle(self, event: pygame.Event) -> None:
        if self._deaf > 0 and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._deaf = DEAF_SECONDS
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._lift()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_p and self._offer:
            self._offer.toggle()

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.centerx, canvas.rect.centery - 50
        colour = theme.side_colour(self._side)
        canvas.surface.fill(theme.INK)
        canvas.icon("eye_off", (x, y - 130), 72, colour)
        canvas.text(self._name, (x, y - 48), theme.DISPLAY, colour, 0.5, canvas.rect.w - 40)
        advice = "Change seats. The other player should look away."
        canvas.text(advice, (x, y + 8), theme.BODY, theme.MUTED, 0.5)
        rect, ready = FRect(x - 130, y + 48, 260, 46), self._deaf <= 0
        widgets.button(canvas, rect, "I am ready", self._lift, key="Enter", enabled=ready)
        if self._offer:
            _draw_offer(canvas, self._offer, FRect(x - 290, rect.bottom + 44, 580, 200))


def _draw_offer(canvas: Canvas, offer: Offer, rect: FRect) -> None:
    icon = "checkbox_marked" if offer.taken else "checkbox_blank_outline"
    label, place = f"House rule: {offer.card.title.lower()}", FRect(rect.topleft, (rect.w, 38))
    widgets.button(canvas, place, label, offer.toggle, icon=icon, key="P", chosen=offer.taken)
    page = Page(canvas, rect.w)
    page.text(offer.card.text, theme.SMALL, theme.MUTED)
    page.gap()
    for name, value in offer.card.figures:
        page.row(name, value)
    page.draw(rect.move(0, 48))
