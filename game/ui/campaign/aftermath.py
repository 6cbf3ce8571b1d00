"""What a battle cost and what it brought, person by person."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.campaign.campaign import Campaign
from game.campaign.state import CompanyNews, PersonNews
from game.campaign.views import PersonView
from game.ui.battle.dialogs import write_columns
from game.ui.campaign.parts import OUTCOME_COLOURS, draw_person, write_enemy
from game.ui.campaign.route import draw_route
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen

_WIDTH, _GUTTER = 1232, 48
_LEAST_CARD, _WIDEST_CARD, _GAP, _PADDING, _FACE = 200, 300, 10, 14, 46


class AftermathScreen(SetupScreen):
    def __init__(
        self, window: Window, navigator: Navigator, campaign: Campaign, onward: Action
    ) -> None:
        super().__init__(window, navigator.show_title)
        assert campaign.aftermath
        self._campaign, self._onward, self._scroll = campaign, onward, Scroll()
        self.news, self._route = campaign.aftermath, campaign.route()
        self._nemeses = {each.name: each for each in campaign.story().nemeses}
        fought = (each for company in self.news.companies for each in company.people)
        self._people = {each.id: campaign.person(each.id) for each in fought}

    def footer_buttons(self) -> Sequence[FooterButton]:
        label = "The end" if self._campaign.ending else "To camp"
        return [FooterButton(label, "arrow_right", "return", self._read_on)]

    def draw_body(self, canvas: Canvas) -> None:
        news, room = self.news, self.draw_header(canvas, self.news.title)
        draw_route(canvas, self._route, FRect(room.w * 0.6, 0, room.w * 0.4 - MARGIN, room.y))
        page = Page(canvas, min(_WIDTH, room.w - 2 * MARGIN))
        colour = theme.GOAL if news.companies[1:] else OUTCOME_COLOURS[news.companies[0].outcome]
        page.text(news.heading, theme.NUMERAL, colour)
        page.text(news.story, theme.BODY)
        page.gap(14)
        for company in news.companies:
            if news.companies[1:]:
                page.heading(company.name)
            self._write_cards(page, company)
            columns = [Page(canvas, (page.width - _GUTTER) / 2) for _ in range(2)]
            if news.companies[1:]:
                page.text(" ".join(company.lines), theme.BODY)
            else:
                _write_lines(columns[0], "The reckoning", company.lines)
                self._write_enemies(columns[1])
                write_columns(page, columns, _GUTTER)
        place = FRect(room.centerx - page.width / 2, room.y + 4, page.width, room.h - 8)
        page.draw(place, self._scroll)
        self.draw_footer(canvas)

    def _write_cards(self, page: Page, company: CompanyNews) -> None:
        most = max(1, int((page.width + _GAP) // (_LEAST_CARD + _GAP)))
        rows = math.ceil(len(company.people) / most)
        across = math.ceil(len(company.people) / rows) if rows else 1
        width = min(_WIDEST_CARD, (page.width + _GAP) / across - _GAP)
        for first in range(0, len(company.people), across):
            row = [(self._people[each.id], each) for each in company.people[first:][:across]]
            cards = [(who, _card(page.canvas, who, news, width)) for who, news in row]
            height = max(card.height for _, card in cards) + 2 * _PADDING
            page.add(height, partial(_draw_cards, cards))
            page.gap(_GAP)

    def _write_enemies(self, page: Page) -> None:
        if self.news.named or self.news.enemies:
            page.heading("The enemy")
            page.gap(4)
        for name, line in self.news.named:
            write_enemy(page, self._nemeses[name], line)
        for line in self.news.enemies:
            page.text(line, theme.BODY)

    def _read_on(self) -> None:
        self._campaign.read_on()
        self._onward()


def _card(canvas: Canvas, person: PersonView, news: PersonNews, width: float) -> Page:
    def draw_head(rect: FRect) -> None:
        draw_person(canvas, person, (rect.x + _FACE, rect.y + _FACE), _FACE)
        words = Page(canvas, rect.w - 2 * _FACE - 10)
        is_bad = person.wounds or person.epitaph or person.ransom
        words.text(news.name, theme.HEADING, theme.BRIGHT)
        words.text(news.fate, theme.STRONG, theme.HARM_TEXT if is_bad else theme.MUTED)
        top = rect.y + max(0, _FACE - words.height / 2)
        words.draw(FRect(rect.right - words.width, top, words.width, rect.bottom - top))

    page = Page(canvas, width - 2 * _PADDING)
    page.add(2 * _FACE + 6, draw_head)
    for lines, colour in ((news.lines, theme.TEXT), (news.gains, theme.GOAL)):
        for line in lines:
            page.gap(4)
            page.text(line, colour=colour)
    if person.epitaph:
        page.gap(8)
        page.text(person.parting or f"{person.about} {person.tally}.".strip(), theme.BODY)
    return page


def _draw_cards(cards: Sequence[tuple[PersonView, Page]], rect: FRect) -> None:
    for number, (person, page) in enumerate(cards):
        width = page.width + 2 * _PADDING
        place = FRect(rect.x + number * (width + _GAP), rect.y, width, rect.h)
        fill, edge = (theme.INK, theme.HARM) if person.epitaph else (theme.PANEL, theme.RULE)
        page.canvas.box(place, fill, 10, edge)
        page.draw(place.inflate(-2 * _PADDING, -2 * _PADDING))


def _write_lines(page: Page, heading: str, lines: Sequence[str]) -> None:
    if lines:
        page.heading(heading)
    for line in lines:
        page.gap(2)
        page.text(line, theme.BODY)
