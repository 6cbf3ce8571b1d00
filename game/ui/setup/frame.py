"""What the set-up screens share: a heading, a row of buttons, pop-up pages and the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.errors import HalfsecondError
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS, cap_of, name_of
from game.ui.kit.modal import Modal
from game.ui.kit.theme import Colour
from game.ui.kit.window import Screen, Window

MARGIN = 24
KEYS_ADVICE = "The arrow keys go from button to button. Enter presses one, and Esc lets go."
_HEADER = 56
_FOOTER = 60
_GAP = 8
_EMPHASIS = 48
_SHORT_CAPS = {"escape": "Esc", "delete": "Del"}


class FooterButton(NamedTuple):
    """A button along the bottom, with the name of its key."""

    label: str
    icon: str
    key: str
    click: Action
    tip: str = ""
    enabled: bool = True


class SetupScreen(Screen):
    def __init__(self, window: Window, back: Action) -> None:
        self.window, self.back = window, back
        self.modal = Modal(window)

    def footer_buttons(self) -> Sequence[FooterButton]:
        """The last is the way forward."""
        raise NotImplementedError

    def draw_body(self, canvas: Canvas) -> None:
        """All but the pop-up pages."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.modal.draw(canvas, self.draw_body)

    def attempt(self, action: Callable[..., object], *given: object) -> None:
        """Whatever is refused becomes a message."""
        try:
            action(*given)
        except HalfsecondError as error:
            self.window.say(str(error))

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if self.modal.showing:
            self.modal.key(event)
        elif event.key == pygame.K_ESCAPE and self.window.keyboard_pointer:
            self.window.stop_roving()
        elif event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key in ARROWS:
            self.window.move_pointer(ARROWS[event.key])
        elif event.key == pygame.K_TAB:
            self.window.move_pointer((0, -1 if self.window.shift else 1))
        elif button := {d.key: d for d in self.footer_buttons() if d.enabled}.get(
            name_of(event.key)
        ):
            self.attempt(button.click)

    def draw_header(
        self, canvas: Canvas, title: str, note: str = "", colour: Colour = theme.BRIGHT
    ) -> FRect:
        """Returns the room between it and the footer."""
        whole, y = canvas.rect, _HEADER / 2
        canvas.surface.fill(theme.INK)
        x = MARGIN + canvas.text(title, (MARGIN, y), theme.TITLE, colour, width=whole.w / 2) + 18
        if not self.window.notice:  # It lies where the note is written, and would cut it in two.
            room = max(1, whole.w - x - MARGIN)
            canvas.text(note, (x, y + 5), theme.BODY, theme.MUTED, width=room)
        return FRect(0, _HEADER, whole.w, max(1, whole.h - _HEADER - _FOOTER))

    def draw_footer(self, canvas: Canvas, with_back: bool = True) -> None:
        """In a narrow window the lesser buttons keep only their icons and keys."""
        *lesser, forward = self.footer_buttons()
        first = [FooterButton("Back", "arrow_left", "escape", self.back)] * with_back
        top, right = canvas.rect.h - _FOOTER + 10, canvas.rect.w - MARGIN
        needed = (
            sum(_width(canvas, button) + _GAP for button in (*first, *lesser, forward)) + _EMPHASIS
        )
        if needed > right - MARGIN:
            lesser = [d._replace(label="", tip=f"{d.label}\n{d.tip}") for d in lesser]
        for button in first:
            self._draw_button(canvas, FRect(MARGIN, top, _width(canvas, button), 40), button, False)
        for button in (forward, *reversed(lesser)):
            width = _width(canvas, button) + _EMPHASIS * (button is forward)
            self._draw_button(
                canvas, FRect(right - width, top, width, 40), button, button is forward
            )
            right -= width + _GAP

    def _draw_button(self, canvas: Canvas, rect: FRect, button: FooterButton, chief: bool) -> None:
        widgets.button(
            canvas,
            rect,
            button.label,
            partial(self.attempt, button.click),
            icon=button.icon,
            key=_cap(button),
            tip=button.tip,
            chosen=chief,
            enabled=button.enabled,
        )


def _cap(button: FooterButton) -> str:
    return _SHORT_CAPS.get(button.key) or cap_of(button.key)


def _width(canvas: Canvas, button: FooterButton) -> float:
    return widgets.button_width(canvas, button.label, button.icon, _cap(button)) + 8
