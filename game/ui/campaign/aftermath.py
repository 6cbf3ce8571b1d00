"""What a battle cost and what it brought, person by person."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.campaign.campaign import Campaign
from game.campaign.state import CompanyNews
from game.ui.battle.dialogs import write_columns
from game.ui.campaign.parts import OUTCOME_COLOURS, beside_face, write_beside_face
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen

_WIDTH, _GUTTER, _FACE = 1100, 48, 32


class AftermathScreen(SetupScreen):
    def __init__(
        self, window: Window, navigator: Navigator, campaign: Campaign, onward: Action
    ) -> None:
        super().__init__(window, navigator.show_title)
        assert campaign.aftermath
        self._campaign, self._onward, self._scroll = campaign, onward, Scroll()
        self.news = campaign.aftermath
        fought = (each for company in self.news.companies for each in company.people)
        self._people = {each.id: campaign.person(each.id) for each in fought}

    def footer_buttons(self) -> Sequence[FooterButton]:
        label = "The end" if self._campaign.ending else "To camp"
        return [FooterButton(label, "arrow_right", "return", self._read_on)]

    def draw_body(self, canvas: Canvas) -> None:
        news, room = self.news, self.draw_header(canvas, self.news.title)
        page = Page(canvas, min(_WIDTH, room.w - 2 * MARGIN))
        colour = (
            OUTCOME_COLOURS[news.companies[0].outcome] if len(news.companies) == 1 else theme.GOAL
        )
        page.text(news.heading, theme.NUMERAL, colour)
        page.text(news.story, theme.BODY)
        page.gap(10)
        columns = [Page(canvas, (page.width - _GUTTER) / 2) for _ in range(2)]
        for column, company in zip(columns, news.companies, strict=False):
            self._write_people(column, company)
            _write_lines(
                column if news.companies[1:] else columns[1], "The reckoning", company.lines
            )
        _write_lines(columns[1], "The enemy", news.enemies)
        write_columns(page, columns, _GUTTER)
        place = FRect(room.centerx - page.width / 2, room.y + 4, page.width, room.h - 8)
        page.draw(place, self._scroll)
        self.draw_footer(canvas)

    def _write_people(self, page: Page, company: CompanyNews) -> None:
        page.heading(company.name)
        page.gap(4)
        for each in company.people:
            person, words = self._people[each.id], beside_face(page, _FACE)
            hurt = person.wounds or person.epitaph or person.ransom
            words.add(26, partial(_draw_fate, page.canvas, each.name, each.fate, bool(hurt)))
            for line in each.lines:
                words.text(line)
            write_beside_face(page, person, words, _FACE)

    def _read_on(self) -> None:
        self._campaign.read_on()
        self._onward()


def _draw_fate(canvas: Canvas, name: str, fate: str, is_bad: bool, rect: FRect) -> None:
    used = canvas.text(name, rect.midleft, theme.HEADING, theme.BRIGHT, width=rect.w / 2) + 10
    colour = theme.HARM_TEXT if is_bad else theme.MUTED
    canvas.text(fate, (rect.x + used, rect.centery + 1), theme.STRONG, colour, width=rect.w - used)


def _write_lines(page: Page, heading: str, lines: Sequence[str]) -> None:
    if lines:
        page.heading(heading)
    for line in lines:
        page.gap(4)
        page.text(line, theme.BODY)
