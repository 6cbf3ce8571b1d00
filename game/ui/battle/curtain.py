"""What hides a secret hotseat battle while the players change chairs."""

import pygame
from pygame import FRect

from game.ui.battle import sittings
from game.ui.battle.sittings import SittingsOffer
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page
from game.ui.kit.window import Screen

# Far longer than a double click. Each press starts it again, so hammering cannot get through.
DEAF_SECONDS = 0.8


class Curtain(Screen):
    """It is told whose turn it is and nothing else, so it can show nothing else."""

    def __init__(
        self,
        side: int,
        name: str,
        lift: Action,
        offer: SittingsOffer | None = None,
        back: Action | None = None,
    ) -> None:
        self._offer, self._back = offer, back
        self._side, self._name, self._lift = side, name, lift
        self._deaf = DEAF_SECONDS

    def update(self, seconds: float) -> bool:
        deaf, self._deaf = self._deaf > 0, self._deaf - seconds
        return deaf

    def handle(self, event: pygame.Event) -> None:
        if self._back and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._back()
        elif self._deaf > 0 and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._deaf = DEAF_SECONDS
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._lift()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_p and self._offer:
            self._offer.choose_next()

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.rect.centerx, canvas.rect.centery - 50
        colour = theme.side_colour(self._side)
        canvas.surface.fill(theme.INK)
        canvas.icon("eye_off", (x, y - 130), 72, colour)
        canvas.text(self._name, (x, y - 48), theme.DISPLAY, colour, 0.5, canvas.rect.w - 40)
        advice = "Change seats. Whoever is not on this side should look away."
        canvas.text(advice, (x, y + 8), theme.BODY, theme.MUTED, 0.5)
        rect, ready = FRect(x - 130, y + 48, 260, 46), self._deaf <= 0
        widgets.button(canvas, rect, "I am ready", self._lift, key="Enter", enabled=ready)
        if self._back:
            widgets.button(canvas, rect.move(0, 54), "Back", self._back, key="Esc")
        if self._offer:
            page = Page(canvas, sittings.WIDTH)
            page.heading(f"House rule: {self._offer.card.title.lower()} (P)")
            page.text(self._offer.card.text, theme.SMALL, theme.MUTED)
            self._offer.write_choices(page)
            page.draw(FRect(x - page.width / 2, rect.bottom + 44, page.width, page.height))
