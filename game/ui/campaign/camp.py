"""Between battles: who goes, and on which job."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.board.board import Board
from game.campaign.campaign import Campaign
from game.campaign.views import PersonView
from game.content.tiled import art_for
from game.errors import HalfsecondError
from game.ui.battle.curtain import DEAF_SECONDS, Curtain
from game.ui.battle.dialogs import Item, write_items
from game.ui.campaign import camp_pages, job_card, person_page
from game.ui.campaign.parts import beside_face, write_beside_face
from game.ui.campaign.roster import write_roster
from game.ui.campaign.route import draw_route
from game.ui.campaign.story import StoryScreen
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import name_of
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.ui.setup.preview import MapPreview, preview_of

_ROSTER_WIDTH = 400
_WIDEST_CARD, _WIDEST_STORY, _LEAST_MAP = 560, 900, 90
_SPEAKER = 32
_REST_SECONDS = 0.15


class CampScreen(SetupScreen):
    def __init__(self, window: Window, navigator: Navigator, campaign: Campaign) -> None:
        super().__init__(window, navigator.show_title)
        self._navigator, self.campaign, self.view = navigator, campaign, campaign.view()
        self._scroll, self._job_scrolls = Scroll(), dict[int, Scroll]()
        self._ground: tuple[Board, MapPreview] | None = None
        self._mapped: object = None
        self._rested = self._age = 0.0

    def footer_buttons(self) -> Sequence[FooterButton]:
        view, campaign, pages = self.view, self.campaign, camp_pages
        stores = f"Stores ({sum(each.count for each in view.stores)})" if view.stores else "Stores"
        resting = partial(pages.write_rest, close=self.modal.close)
        march = view.march
        return [
            FooterButton(
                "Story",
                "book_open_variant",
                "t",
                self._show_story,
                "The annals and the roll of honour",
            ),
            FooterButton(stores, "package_variant", "s", partial(self._open, pages.write_stores)),
            FooterButton("Recruit", "account_plus", "h", partial(self._open, pages.write_recruits)),
            FooterButton("Rest", "sleep", "r", partial(self._open, resting)),
            FooterButton("Best squad", "auto_fix", "a", partial(self._act, campaign.suggest_squad)),
            FooterButton(
                march.label, "sword_cross", "return", self._march, march.refusal or march.about
            ),
        ]

    def update(self, seconds: float) -> bool:
        """A map takes a moment to make, so it waits until the choice is on show and at rest."""
        self._age += seconds
        if self._mapped == self._job:
            return False
        self._rested += seconds
        if self._rested >= _REST_SECONDS:
            self._mapped, self._ground, self._rested = self._job, None, 0.0
            with suppress(HalfsecondError):  # Marching will say what is wrong.
                staged = self.campaign.ground()
                self._ground = (
                    staged.setup.board,
                    preview_of(staged.art or art_for(staged.setup.board)),
                )
        return True

    @property
    def _job(self) -> object:
        return self.view.day, [job.title for job in self.view.jobs if job.chosen]

    def handle(self, event: pygame.Event) -> None:
        name = name_of(event.key) if event.type == pygame.KEYDOWN and not self.modal.showing else ""
        if name.isdecimal() and 0 < int(name) <= len(self.view.jobs):
            self._act(self.campaign.choose, int(name) - 1)
        elif name == "m":
            self._show_ground()
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas) -> None:
        view = self.view
        room = self.draw_header(
            canvas, view.company, f"{view.title} · {view.progress} · {view.mode}"
        )
        draw_route(canvas, view.route, FRect(room.w * 0.62, 0, room.w * 0.38 - MARGIN, room.y))
        canvas.fill(FRect(0, room.y, _ROSTER_WIDTH, room.h), theme.PANEL)
        roster = Page(canvas, _ROSTER_WIDTH - 2 * MARGIN + 8)
        write_roster(roster, self.campaign, view, self._act, self._show_person)
        roster.draw(FRect(MARGIN - 4, room.y + 6, roster.width, room.h - 10), self._scroll)
        left = _ROSTER_WIDTH + MARGIN
        self._draw_jobs(
            canvas, FRect(left, room.y + 6, max(1, room.w - left - MARGIN), room.h - 10)
        )
        self.draw_footer(canvas)

    def _draw_jobs(self, canvas: Canvas, room: FRect) -> None:
        view, story = self.view, Page(canvas, min(room.w, _WIDEST_STORY))
        story.text(view.chapter, theme.HEADING, theme.GOAL)
        story.text(view.story, theme.BODY)
        story.gap(4)
        story.text(" ".join(view.notices), theme.LABEL, theme.GOAL)
        top = room.y + min(story.height, room.h * 0.45)
        story.draw(
            FRect(room.topleft, (story.width, top - room.y)),
            self._job_scrolls.setdefault(-1, Scroll()),
        )
        width = min(_WIDEST_CARD, (room.w + 12) / max(1, len(view.jobs)) - 12)
        pages = [job_card.job_page(canvas, job, width) for job in view.jobs]
        height = min(max(map(job_card.card_height, pages), default=0), room.bottom - top - 22)
        for job, page in zip(view.jobs, pages, strict=True):
            rect = FRect(room.x + job.number * (width + 12), top + 22, width, height)
            choose = partial(self._act, self.campaign.choose, job.number)
            job_card.draw_job(
                canvas, job, page, rect, choose, self._job_scrolls.setdefault(job.number, Scroll())
            )
        top += 22 + height + 12
        words, left = self._fireside(canvas, room.w / 2), room.bottom - top
        words.draw(
            FRect(room.x, top, words.width, left), self._job_scrolls.setdefault(-2, Scroll())
        )
        self._draw_ground(canvas, FRect(room.centerx + 12, top, room.w / 2 - 12, left))

    def _fireside(self, canvas: Canvas, width: float) -> Page:
        page = Page(canvas, width)
        page.text(self.view.stakes, colour=theme.MUTED)
        page.gap(12)
        if self.view.speech:
            (person, line), words = self.view.speech, beside_face(page, _SPEAKER)
            words.text(person.name, theme.LABEL, theme.MUTED)
            words.text(f"“{line}”", theme.BODY, theme.BRIGHT)
            write_beside_face(page, person, words, _SPEAKER)
        return page

    def _draw_ground(self, canvas: Canvas, rect: FRect) -> None:
        """In whatever room the jobs leave. Where the enemy stands is not shown."""
        if self._ground and self._mapped == self._job and rect.h >= _LEAST_MAP:
            board, preview = self._ground
            preview.draw(canvas, rect, board, [""] * 2)
            canvas.spot(rect, self._show_ground, "The ground\nM for a closer look", "Ground")

    def _show_ground(self) -> None:
        def write(page: Page) -> None:
            height = self.window.canvas.rect.h - 90
            page.add(height, lambda rect: preview.draw(page.canvas, rect, board, [""] * 2))

        if self._ground:
            board, preview = self._ground
            self.modal.open(write, round(self.window.canvas.rect.w - 120))

    def _act(self, action: Callable[..., object], *given: object) -> None:
        """Even one that is refused may have found the campaign changed by another window."""
        self.attempt(action, *given)
        if self.campaign.phase == "camp":
            self.view = self.campaign.view()
        else:
            self._navigator.show_campaign(self.campaign)

    def _open(self, write: Callable[..., None]) -> None:
        self.modal.open(
            lambda page: write(page, self.campaign, self.view, self._act), camp_pages.WIDTH
        )

    def _show_person(self, person: PersonView) -> None:
        page = person_page.PersonPage(self.campaign, person.id, self._act, self._ask_to_dismiss)
        self.modal.open(page, round(min(person_page.WIDTH, self.window.canvas.rect.w - 90)))

    def _ask_to_dismiss(self, person: PersonView) -> None:
        def dismiss() -> None:
            self.modal.close()
            self._act(self.campaign.dismiss, person.id)

        def write(page: Page) -> None:
            page.text(f"Dismiss {person.name}?", theme.TITLE, theme.BRIGHT)
            page.text(person.dismiss.about if person.dismiss else "", theme.BODY)
            keep = Item("Keep", self.modal.back, "Esc", chief=True)
            write_items(page, [keep, Item("Dismiss for good", dismiss)], 2)

        self.modal.open(write, 460)

    def _show_story(self) -> None:
        back = partial(self.window.show, self)
        self.window.show(StoryScreen(self.window, self._navigator, self.campaign, back))

    def _march(self) -> None:
        if self._age < DEAF_SECONDS:  # The button that led here was in the same place.
            return
        onward = partial(self._navigator.show_campaign, self.campaign)
        if self.campaign.march():
            onward()
        else:
            turn, name = self.campaign.camp.state.turn, self.campaign.camp.company.name
            self.window.show(Curtain(turn, name, onward))
