"""Rule cards, and the links that open them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.cards import Card, Label
from game.protocol.forecast import Modifier
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action
from game.ui.kit.page import Page

_LABELS: dict[Label, tuple[str, str, str]] = {
    "source": ("Source", "book_open_variant", "The tabletop text states this."),
    "interpreted": ("Interpreted", "glasses", "Our reading of the tabletop text."),
    "house": ("House rule", "home", "Ours: the tabletop text is silent."),
}


@dataclass(frozen=True)
class Rulebook:
    cards: Mapping[str, Card]
    show: Callable[[Card], object]

    def link(self, rule: str) -> Action | None:
        return partial(self.show, self.cards[rule]) if rule in self.cards else None


def write_card(page: Page, card: Card) -> None:
    name, icon, meaning = _LABELS[card.label]
    if card.house:
        meaning = "This table has changed its figures."

    def paint(rect: FRect) -> None:
        fill = theme.TEXT if card.label == "source" else theme.GOAL
        chip = widgets.chip(page.canvas, name, rect.midleft, theme.INK, fill, 0, icon)
        page.canvas.text(meaning, (chip.right + 8, rect.centery), theme.SMALL, theme.MUTED)

    page.text(card.title, theme.TITLE)
    page.add(30, paint)
    page.gap(8)
    for each in card.house:
        value = f"{each.table}  (book: {each.book})".replace("-", "−")
        page.row(each.name, value, colour=theme.GOAL, style=theme.BODY)
    if card.house:
        page.heading("As the book has it")
    page.text(card.text, theme.BODY)
    if card.figures:
        page.heading("Details")
    for figure, value in card.figures:
        page.row(figure, value, style=theme.BODY)


def write_modifiers(page: Page, modifiers: Iterable[Modifier], rules: Rulebook) -> None:
    for modifier in modifiers:
        value = f"{modifier.value:+}".replace("-", "−")
        colour = theme.HARM_TEXT if modifier.value < 0 else theme.TEXT
        page.row(modifier.name, value, rules.link(modifier.rule), colour)
