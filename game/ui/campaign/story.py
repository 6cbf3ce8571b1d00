"""A campaign's annals, its roll of honour, its enemies and, at the last, its ending."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game import api
from game.campaign.campaign import Campaign
from game.campaign.views import AnnalView, Deal, PersonView
from game.ui.battle.dialogs import Item, write_columns, write_items
from game.ui.campaign.parts import (
    OUTCOME_COLOURS,
    beside_face,
    draw_deal,
    write_beside_face,
    write_enemy,
)
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.replay.entrances import watch_saved
from game.ui.setup.form import Form, ListRow
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen

_WIDTH, _GUTTER, _WATCH = 1232, 48, 72


class StoryScreen(SetupScreen):
    def __init__(
        self, window: Window, navigator: Navigator, campaign: Campaign, back: Action
    ) -> None:
        super().__init__(window, back)
        self._navigator, self._campaign, self._scroll = navigator, campaign, Scroll()
        self.story, self._form = campaign.story(), Form(self)
        company = campaign.camp.company.those() if campaign.ending else ()
        self._survivors = [campaign.person(each.id) for each in company]

    def footer_buttons(self) -> Sequence[FooterButton]:
        campaign, buttons = self._campaign, []
        if not campaign.single_save:
            tip = "To the start of an earlier step. The jobs and the dice will be the same"
            buttons.append(FooterButton("Go back", "history", "g", self._offer_steps, tip))
        if not campaign.ending:
            buttons.append(FooterButton("Retire", "flag_checkered", "r", self._ask_to_retire))
        return [*buttons, FooterButton("Done", "", "return", self.back)]

    def draw_body(self, canvas: Canvas) -> None:
        camp, ending = self._campaign.camp, self._campaign.ending
        room = self.draw_header(canvas, camp.written.title, camp.company.name)
        page = Page(canvas, min(_WIDTH, room.w - 2 * MARGIN))
        if ending:
            page.text(
                ending.heading, theme.NUMERAL, theme.GOAL if ending.kind == "won" else theme.TEXT
            )
            page.text(ending.story, theme.BODY)
            page.gap(8)
            shown = tuple(f"{each.name}: " for each in (*self._survivors, *self.story.honours))
            tally = (line for line in ending.lines if not line.startswith(shown))
            page.text(" ".join(tally), theme.STRONG, theme.MUTED)
        annals, people = (Page(canvas, (page.width - _GUTTER) / 2) for _ in range(2))
        self._write_annals(annals)
        _write_people(people, "Still with the company", self._survivors)
        _write_people(people, "Roll of honour", self.story.honours)
        if not self.story.honours:
            people.heading("Roll of honour")
            people.text("Nobody has died.", theme.BODY, theme.MUTED)
        _write_people(people, "Gone", self.story.departed)
        if self.story.nemeses:
            people.heading("Enemies with names")
            people.gap(4)
        for enemy in self.story.nemeses:
            write_enemy(people, enemy, enemy.text)
        write_columns(page, [annals, people], _GUTTER)
        place = FRect(room.centerx - page.width / 2, room.y + 4, page.width, room.h - 8)
        page.draw(place, self._scroll)
        self.draw_footer(canvas)

    def _write_annals(self, page: Page) -> None:
        page.heading("Annals")
        for number, annal in enumerate(self.story.annals):
            page.add(30, partial(self._draw_annal, page.canvas, number, annal))
            page.text(annal.text)
            page.gap(4)
        if not self.story.annals:
            page.text("There is nothing to tell yet.", theme.BODY, theme.MUTED)

    def _draw_annal(self, canvas: Canvas, number: int, annal: AnnalView, rect: FRect) -> None:
        colour = OUTCOME_COLOURS[annal.outcome]
        canvas.text(annal.heading, rect.midleft, theme.STRONG, colour, width=rect.w - _WATCH - 8)
        if annal.replay:
            watch = partial(self.attempt, self._watch, annal.replay)
            place = FRect(rect.right - _WATCH, rect.y + 2, _WATCH, 26)
            draw_deal(canvas, Deal("Replay"), watch, ("Watch", number), place)

    def _watch(self, path: Path) -> None:
        watch_saved(self.window, self._navigator, api.load(path), partial(self.window.show, self))

    def _offer_steps(self) -> None:
        def go_back(number: int) -> None:
            self._campaign.go_back(number)
            self._navigator.show_campaign(self._campaign)

        def ask(step: tuple[int, str]) -> None:
            lost = f"{step[1]}. All that has happened since will be lost."
            self._ask("Go back?", lost, "Go back", partial(go_back, step[0]))

        steps = [ListRow(step, step[1]) for step in enumerate(self._campaign.earlier())]
        self._form.choose("Go back to", steps[::-1], ask)

    def _ask_to_retire(self) -> None:
        def retire() -> None:
            self._campaign.retire()
            self._navigator.show_campaign(self._campaign)

        self._ask("Retire?", "The campaign ends here, with its story.", "Retire for good", retire)

    def _ask(self, title: str, text: str, answer: str, action: Action) -> None:
        def write(page: Page) -> None:
            page.text(title, theme.TITLE, theme.BRIGHT)
            page.text(text, theme.BODY)
            stay = Item("No", self.modal.close, "Esc", chief=True)
            write_items(page, [stay, Item(answer, partial(self.attempt, action))], 2)

        self.modal.open(write, 480)


def _write_people(page: Page, heading: str, people: Sequence[PersonView]) -> None:
    if people:
        page.heading(heading)
        page.gap(4)
    for person in people:
        words = beside_face(page)
        words.text(f"{person.name}, {person.role.lower()}".strip(", "), theme.STRONG, theme.BRIGHT)
        words.text(f"{person.tally}. {person.epitaph}".strip(), colour=theme.MUTED)
        words.text(" ".join(person.deeds[-2:]), colour=theme.GOAL)
        words.text(person.parting or person.about)
        write_beside_face(page, person, words)
