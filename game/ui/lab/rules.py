"""The reference: every rule card, the calculators and the curves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

import pygame
from pygame import FRect

from game.lab import outfitting, reference
from game.lab.overlays.base import Query
from game.lab.overlays.comparing import Chart, charts
from game.lab.probe import Probe
from game.lab.sandbox import Sandbox
from game.lab.slices import finish
from game.protocol.cards import Card
from game.protocol.decision import Choice
from game.ui.hud.cards import Rulebook, write_card
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import ListItem, scrolling_list, text_field
from game.ui.kit.keys import letter_of
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Screen, Window
from game.ui.lab import diagrams
from game.ui.lab.forms import Button, CalculatorInputs, draw_buttons
from game.ui.lab.house_rules import HouseRulesForm

_TABS = (("Cards", "cards_outline"), ("Calculators", "calculator"), ("Curves", "chart_line"))
_LIST_WIDTH = 420
_ROW = 32
_TOP = 96


class RulesScreen(Screen):
    """`book` is a ruleset's id, or empty for them all.

    `house_rules` are those in force under it. Given a `sandbox`, they can be changed there.
    """

    def __init__(
        self,
        window: Window,
        back: Action,
        book: str = "",
        card: Card | None = None,
        house_rules: Mapping[str, Any] | None = None,
        sandbox: Sandbox | None = None,
    ) -> None:
        self._window, self._back = window, back
        self.house = HouseRulesForm(sandbox, partial(self._read_rules, book)) if sandbox else None
        self._books = {reference.BOARD: "Board", **reference.ruleset_names()}
        self.tab, self.book, self.card = "Cards", book, card
        self.search = TypedText()
        self._figure_type: str | None = None
        self._workings, self._list, self._page = CalculatorInputs(), Scroll(), Scroll()
        self._read_rules(book, house_rules)
        if self.card:
            self._open(self.card)

    def _read_rules(self, book: str, house_rules: Mapping[str, Any] | None) -> None:
        self._rules = reference.books(book, house_rules)
        self._cards = {each.id: each for each in reference.all_cards(book, house_rules)}
        self.card = self.card and self._cards[self.card.id]

    @property
    def found(self) -> list[Card]:
        """A ruleset's cards, then the board's. If none of those will do, the other rulesets'."""
        own = (self.book, reference.BOARD) if self.book else ()
        return self._found_in(own) or self._found_in(self._books)

    def _found_in(self, books: Iterable[str]) -> list[Card]:
        cards = (
            card
            for book in dict.fromkeys(books)
            for card in self._cards.values()
            if reference.book_of(card) == book
        )
        return reference.search(cards, self.search.text)

    def handle(self, event: pygame.Event) -> None:
        if (letter := letter_of(event)) and self.tab == "Cards":
            self._window.type_in(self.search)
            self.search.insert(letter)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._back()
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            found, step = self.found, 1 if event.key == pygame.K_DOWN else -1
            place = found.index(self.card) if self.card in found else 0
            if found:
                self._open(found[(place + step) % len(found)])

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        canvas.surface.fill(theme.PANEL)
        canvas.fill(FRect(0, 0, whole.w, _TOP), theme.INK)
        widgets.button(
            canvas, FRect(14, 10, 110, 34), "Back", self._back, icon="arrow_left", key=""
        )
        canvas.text("Rules", (142, 26), theme.TITLE, theme.BRIGHT)
        tabs = [
            Button(name, partial(setattr, self, "tab", name), icon, chosen=name == self.tab)
            for name, icon in _TABS
        ]
        draw_buttons(canvas, tabs, len(tabs), FRect(whole.w - 464, 10, 450, 34))
        books = [
            Button(name, partial(self._choose_book, book), chosen=book == self.book)
            for book, name in {"": "All", **self._books}.items()
        ]
        draw_buttons(canvas, books, len(books), FRect(14, 54, whole.w - 28, 32))
        body = FRect(20, _TOP + 14, whole.w - 40, whole.h - _TOP - 28)
        {
            "Cards": self._draw_cards,
            "Calculators": self._draw_calculators,
            "Curves": self._draw_curves,
        }[self.tab](canvas, body)

    def _choose_book(self, book: str) -> None:
        self.book, self._figure_type, self._list = book, None, Scroll()

    def _open(self, card: Card) -> None:
        if card not in self.found:
            self.book, self.search = reference.book_of(card), TypedText()
        self.tab, self.card, self._page = "Cards", card, Scroll()
        self._list.offset = max(0, self.found.index(card) - 6) * _ROW

    def _draw_cards(self, canvas: Canvas, rect: FRect) -> None:
        found = self.found
        card = self.card if self.card in found else next(iter(found), None)
        field = FRect(rect.topleft, (_LIST_WIDTH, 34))
        text_field(canvas, field, self.search, f"Type to search {len(found)} cards")
        rows = [
            ListItem(
                each.title,
                partial(setattr, self, "card", each),
                self._note(each),
                each is card,
                tag=each.id,
            )
            for each in found
        ]
        scrolling_list(
            canvas, FRect(rect.x, rect.y + 42, _LIST_WIDTH, rect.h - 42), rows, self._list, _ROW
        )
        x = rect.x + _LIST_WIDTH + 44
        page = Page(canvas, min(680, rect.right - x - 10))
        if card:
            page.text(self._books[reference.book_of(card)].upper(), theme.LABEL, theme.MUTED)
            write_card(page, card)
            if self.house:
                self.house.write(page, card)
        else:
            page.text("No card has all of those words.", theme.HEADING, theme.MUTED)
        page.draw(FRect(x, rect.y, page.width, rect.h), self._page)

    def _note(self, card: Card) -> str:
        book = reference.book_of(card)
        return card.label if book == self.book else f"{self._books[book]} · {card.label}"

    def _rulesets(self) -> list[reference.Book]:
        return [self._rules[self.book]] if self.book in self._rules else [*self._rules.values()]

    def _draw_calculators(self, canvas: Canvas, rect: FRect) -> None:
        found = [each for book in self._rulesets() for each in book.editing.calculators]
        if not found:
            canvas.text(
                "These rules have no calculators.", rect.center, theme.HEADING, theme.MUTED, 0.5
            )
            return
        columns = max(1, int(rect.w // 400))
        pages = [Page(canvas, rect.w / columns - 32) for _ in range(columns)]
        for calculator in found:
            shortest = min(pages, key=lambda page: page.height)
            self._workings.write(shortest, calculator, Rulebook(self._cards, self._open))
            shortest.gap(10)
        whole = Page(canvas, rect.w)

        def paint(area: FRect) -> None:
            for number, page in enumerate(pages):
                page.draw(FRect(area.x + number * (page.width + 32), area.y, page.width, area.h))

        whole.add(max(page.height for page in pages), paint)
        whole.draw(rect, self._page)

    def _draw_curves(self, canvas: Canvas, rect: FRect) -> None:
        book = max(self._rulesets(), key=lambda each: len(_curves(each, None)))
        kinds = [each.id for each in _figure_types(book)]
        curved = (kind for kind in kinds if _curves(book, kind))
        shown = self._figure_type if self._figure_type in kinds else next(curved, kinds[0])
        rows = [
            ListItem(
                each.label,
                partial(setattr, self, "_figure_type", each.id),
                chosen=each.id == shown,
            )
            for each in _figure_types(book)
        ]
        scrolling_list(canvas, FRect(rect.topleft, (220, rect.h)), rows, self._list, _ROW)
        room, found = (
            FRect(rect.x + 256, rect.y, rect.w - 256, rect.h),
            _curves(book, shown),
        )
        if not found:
            words = "No curve: these odds change with neither time nor range. Try another figure."
            canvas.text(words, room.center, theme.BODY, theme.MUTED, 0.5)
            return
        upper = FRect(room.topleft, (room.w, room.h / 2 - 10))
        diagrams.draw_charts(canvas, upper, found[:-1] or found)
        if len(found) > 1:
            diagrams.draw_charts(canvas, upper.move(0, room.h / 2 + 10), found[-1:])


@lru_cache(maxsize=64)
def _figure_types(book: reference.Book) -> list[Choice]:
    return outfitting.figure_types(reference.firing_range(book))


@lru_cache(maxsize=64)
def _curves(book: reference.Book, figure_type: str | None) -> tuple[Chart, ...]:
    sandbox = reference.firing_range(book, figure_type)
    return finish(charts(Probe(sandbox, sandbox.view.figures[0].id), Query()))
