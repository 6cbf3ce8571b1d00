"""The page of the referee's rulings: on the last few rolls, and on one figure."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import get_args

from pygame import FRect

from game.errors import HalfsecondError
from game.lab.refereeing import figure_rulings, rolls
from game.lab.refereeing.battle import RefereedBattle
from game.protocol.decision import Choice, FigureId
from game.protocol.events import Roll
from game.ui.kit import theme
from game.ui.kit.canvas import Action
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.page import Page
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.forms import Button, draw_buttons, write_buttons
from game.wording import plural

_WIDTH = 680
_ROLLS = 4  # On show at first.
_BUTTON = 112


class RulingsPage:
    def __init__(self, screen: LabBaseScreen, battle: RefereedBattle) -> None:
        self._screen, self._battle, self._popover = screen, battle, screen.popover
        self._figure: FigureId = 0
        self._listed = _ROLLS
        self._name, self._value = TypedText(""), TypedText("")
        self._problem = ""

    def open(self) -> None:
        """About the figure that is being inspected, or else asked, or else is selected."""
        screen, asked = self._screen, self._battle.decision
        acting = asked.actor if asked and screen.playing else None
        inspected = screen.viewport.inspected if screen.playing else None
        self._listed = _ROLLS
        self._turn_to(inspected or acting or screen.editor.selected.id)

    def _turn_to(self, figure: FigureId) -> None:
        self._figure, self._problem = figure, ""
        self._popover.open(self._write, _WIDTH)

    def _rule(self, ruling: Callable[..., None], *arguments: object, closes: bool = False) -> bool:
        """A refusal is written on the page, beside what has been typed."""
        try:
            ruling(self._battle, *arguments)
        except HalfsecondError as error:
            self._problem = str(error)
            return False
        self._problem = ""
        self._screen.attempt(lambda: None)
        if closes:
            self._popover.close()
        return True

    def _action(self, ruling: Callable[..., None], *arguments: object) -> Action:
        return partial(self._rule, ruling, self._figure, *arguments)

    def _write(self, page: Page) -> None:
        battle = self._battle
        page.text("Rulings", theme.TITLE, theme.BRIGHT)
        self._write_rolls(page)
        page.heading("A figure")
        name = battle.state.name(self._figure)
        write_buttons(page, [Button(name, self._pick_figure, "menu_down", "Choose another")])
        if why := figure_rulings.why_always_seen(battle, self._figure):
            page.text(why, theme.SMALL, theme.MUTED)
        else:
            now = figure_rulings.sight_of(battle, self._figure)
            sights = [
                Button(
                    each.capitalize(),
                    self._action(figure_rulings.set_sight, each),
                    chosen=each == now,
                )
                for each in get_args(figure_rulings.Sight)
            ]
            unseen = figure_rulings.is_unseen(battle, self._figure)
            _write_row(page, f"The players {'cannot' if unseen else 'can'} see {name}", sights)
        for number, words in figure_rulings.wounds(battle, self._figure).items():
            remove = Button("Remove", self._action(figure_rulings.remove_wound, number))
            _write_row(page, f"Wound: {words}", [remove])
        for number, words in enumerate(figure_rulings.modifiers(battle, self._figure)):
            _write_row(
                page, words, [Button("End", self._action(figure_rulings.remove_modifier, number))]
            )
        page.heading(f"A new modifier for {name}")
        page.add(32, partial(self._draw_new_modifier, page))
        page.gap(4)
        self._write_hint(page, "In points on the dice. More is better for the figure.")

    def _write_hint(self, page: Page, hint: str) -> None:
        page.text(
            self._problem or hint, theme.SMALL, theme.HARM_TEXT if self._problem else theme.MUTED
        )

    def _write_rolls(self, page: Page) -> None:
        made = list(islice(rolls.rolls_made(self._battle), self._listed + 1))
        page.heading("Rolls, the latest first")
        if not made:
            page.text("None has been made yet.", theme.SMALL, theme.MUTED)
        for roll in made[: self._listed]:
            back = partial(self._rule, rolls.take_back, roll, closes=True)
            buttons = [
                Button("Take back", back, tip=_cost(roll)),
                Button("Retype", partial(self._ask_dice, roll), tip=_cost(roll)),
            ]
            _write_row(page, self._in_words(roll), buttons)
        if len(made) > self._listed:
            earlier = partial(setattr, self, "_listed", 2 * self._listed)
            _write_row(page, "", [Button("Earlier", earlier)])

    def _in_words(self, roll: rolls.MadeRoll) -> str:
        event = roll.event
        who = f"{self._battle.state.name(event.figure)} · " if event.figure else ""
        if isinstance(event, Roll):
            return f"{who}{event.title} · {roll.faces}: {'success' if event.success else 'failure'}"
        return f"{who}{event.title} · {roll.faces}: {event.outcome}"

    def _ask_dice(self, roll: rolls.MadeRoll) -> None:
        def change(*_: object) -> None:
            if not self._rule(rolls.retype, roll, entry.text, closes=True):
                self._screen.window.type_in(entry)

        def write(page: Page) -> None:
            page.text("Retype a roll", theme.TITLE, theme.BRIGHT)
            page.text(self._in_words(roll))
            if isinstance(roll.event, Roll):
                page.text(f"To pass: {roll.event.needs}")
            page.gap(8)
            page.add(36, partial(text_field, page.canvas, entry=entry, placeholder="Dice"))
            page.gap(4)
            self._write_hint(page, _cost(roll))
            page.gap(8)
            cancel = Button("Cancel", partial(self._turn_to, self._figure))
            write_buttons(page, [cancel, Button("Change it", change, chosen=True)], height=36)

        entry, self._problem = TypedText(roll.faces, entered=change), ""
        self._popover.open(write, 480)
        self._screen.window.type_in(entry)

    def _pick_figure(self) -> None:
        present = (each for each in self._battle.view.figures if each.state != "gone")
        choices = [Choice(str(each.id), each.name) for each in present]
        self._popover.pick(
            "Whom", choices, lambda each: self._turn_to(int(each)), str(self._figure)
        )

    def _draw_new_modifier(self, page: Page, rect: FRect) -> None:
        buttons = FRect(rect.right - 2 * _BUTTON + 4, rect.y, 2 * _BUTTON - 4, rect.h)
        value = FRect(buttons.x - 88, rect.y, 80, rect.h)
        name = FRect(rect.x, rect.y, value.x - rect.x - 8, rect.h)
        text_field(page.canvas, name, entry=self._name, placeholder="Its name")
        text_field(page.canvas, value, entry=self._value, placeholder="+ or −")
        kinds = ("Next roll", False), ("Lasting", True)
        draw_buttons(page.canvas, [Button(n, partial(self._add, k)) for n, k in kinds], 2, buttons)

    def _add(self, lasting: bool) -> None:
        written = self._name.text, self._value.text
        if self._rule(figure_rulings.add_modifier, self._figure, *written, lasting):
            self._name, self._value = TypedText(""), TypedText("")


def _cost(roll: rolls.MadeRoll) -> str:
    orders = f", with {plural(roll.orders_since, 'order')}" * bool(roll.orders_since)
    return f"All that has happened since is undone{orders}."


def _write_row(page: Page, text: str, buttons: Sequence[Button]) -> None:
    def paint(rect: FRect) -> None:
        width = len(buttons) * _BUTTON - 4
        page.canvas.text(text, rect.midleft, theme.BODY, width=rect.w - width - 8)
        draw_buttons(
            page.canvas, buttons, len(buttons), FRect(rect.right - width, rect.y, width, rect.h)
        )

    page.add(28, paint)
    page.gap(4)
