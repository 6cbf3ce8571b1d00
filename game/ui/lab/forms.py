"""Rows of buttons, steppers, and the page that opens over a lab screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.protocol.calculators import Calculator
from game.protocol.decision import Choice, NumberInput
from game.ui.hud.cards import Rulebook
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.modal import Modal, Writer
from game.ui.kit.page import Page

_GAP = 4
_LEAP = 10  # A stepper with a long way to go has buttons for this much too.
_LONG_WAY = 60


@dataclass(frozen=True)
class Button:
    label: str
    click: Action
    icon: str = ""
    tip: str = ""
    chosen: bool = False
    enabled: bool = True
    key: str = ""
    span: int = 1  # Columns.


def draw_buttons(canvas: Canvas, buttons: Sequence[Button], columns: int, rect: FRect) -> None:
    width, x = (rect.w + _GAP) / columns, rect.x
    for each in buttons:
        widgets.button(
            canvas,
            FRect(x, rect.y, each.span * width - _GAP, rect.h),
            each.label,
            each.click,
            icon=each.icon,
            key=each.key,
            tip=each.tip,
            chosen=each.chosen,
            enabled=each.enabled,
        )
        x += each.span * width


def write_buttons(
    page: Page, buttons: Sequence[Button], columns: int = 0, height: int = 30
) -> None:
    columns = columns or len(buttons)
    for start in range(0, len(buttons), columns):
        row = buttons[start : start + columns]
        page.add(height, partial(draw_buttons, page.canvas, row, columns))
        page.gap(_GAP)


def write_stepper(
    page: Page, number: NumberInput, value: int, choose: Callable[[int], object]
) -> None:
    canvas, leaps = page.canvas, number.high - number.low > _LONG_WAY

    def button(by: int, icon: str) -> Button:
        to = min(number.high, max(number.low, value + by))
        return Button(
            "", partial(choose, to), icon, f"{by:+}".replace("-", "−"), enabled=to != value
        )

    def paint(rect: FRect) -> None:
        left = rect.right - 164
        canvas.text(number.label, rect.midleft, theme.SMALL, width=left - rect.x - 4)
        canvas.text(str(value), (left + 82, rect.centery), theme.STRONG, theme.BRIGHT, 0.5)
        places = [(28, -1, "minus"), (110, 1, "plus")]
        places += [(0, -_LEAP, "chevron_double_left"), (138, _LEAP, "chevron_double_right")] * leaps
        for x, by, icon in places:
            draw_buttons(canvas, [button(by, icon)], 1, FRect(left + x, rect.y + 1, 26, rect.h - 3))

    page.add(28, paint)


class CalculatorInputs:
    """The numbers that have been put into each calculator."""

    def __init__(self) -> None:
        self._values: dict[str, dict[str, int]] = {}

    def write(self, page: Page, calculator: Calculator, rules: Rulebook) -> None:
        values = self._values.setdefault(calculator.title, {})
        page.heading(calculator.title)
        for number in calculator.inputs:
            value = values.get(number.name, number.default)
            write_stepper(page, number, value, partial(values.__setitem__, number.name))
        page.gap(4)
        for row in calculator.rows(values):
            page.row(
                row.name, row.value, rules.link(row.rule or calculator.rule), theme.GOAL, theme.BODY
            )


class Popover(Modal):
    """The lab's pages mostly close as one of their buttons acts."""

    _enter: tuple[Writer, Action] | None = None

    def ask(self, write: Writer, width: int, enter: Action) -> None:
        """Open a page that Enter answers."""
        self._enter = write, enter
        self.open(write, width)

    def key(self, event: pygame.Event) -> None:
        entered = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if entered and self._enter and self._enter[0] is self.showing:
            self._enter[1]()
        else:
            super().key(event)

    def then(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def pick(
        self, title: str, choices: Sequence[Choice], choose: Callable[[str], object], *now: str
    ) -> None:
        def write(page: Page) -> None:
            page.text(title, theme.TITLE, theme.BRIGHT)
            page.gap()
            buttons = [
                Button(each.label, self.then(partial(choose, each.id)), chosen=each.id in now)
                for each in choices
            ]
            write_buttons(page, buttons, 3, 36)

        self.open(write, 600)
