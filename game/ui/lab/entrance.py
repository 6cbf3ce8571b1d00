"""The ways into the lab's screens, and the list of lessons."""

from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from game import api
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import GridFit
from game.content.tiled import assumptions
from game.errors import HalfsecondError
from game.lab import opening, reference
from game.lab.kept_work import KeptWork, last_kept, taken_up
from game.lab.lessons.course import Course
from game.lab.lessons.script import TUTORIAL_LENGTH, Lesson, lesson_problems, lessons
from game.lab.refereeing.battle import RefereedBattle
from game.lab.refereeing.opening import referee_battle, referee_position
from game.lab.sandbox import Sandbox
from game.protocol.cards import Card
from game.storage.saves import HUMAN
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Screen, Window
from game.ui.lab.forms import Button
from game.ui.lab.lesson import LessonScreen
from game.ui.lab.line_up import LineUpScreen
from game.ui.lab.rules import RulesScreen
from game.ui.lab.screen import LabScreen
from game.ui.navigation import Navigator, SavedWork
from game.ui.referee.players_window import PlayersWindow
from game.ui.referee.screen import RefereeScreen

_FIRST_FIGHT = ("crossroads", (HUMAN, "recruit"))
_COLUMNS = 3
_TILE = 82


class Entrance:
    """It holds the last sandbox, so that coming back finds it as it was, overlay and all."""

    def __init__(self, window: Window, navigator: Navigator) -> None:
        self._window, self._navigator = window, navigator
        self._lab: LabScreen | None = None
        self._television = PlayersWindow()

    def open(self, sandbox: Sandbox | None = None) -> None:
        """With none, the last one or else the practice ground, with an offer of earlier work."""
        if sandbox:
            self.resume(KeptWork(sandbox))
        elif self._lab:
            self._show(self._lab)
        else:
            self.open(opening.practice_ground())
            if self._lab and (slot := last_kept()):
                self._lab.menu.offer_to_continue(slot)

    def line_up(self, file: MapFile, rules: str | None = None) -> None:
        """Then the picture opens in the lab, by default under the rules that it has now."""
        rules = rules or (self._lab.sandbox.state.rules.id if self._lab else None)

        def done(fit: GridFit) -> None:
            self.open(opening.on_map(replace(file, fit=fit), rules))
            if self._lab and self._window.screen is self._lab:
                self._lab.begin_painting()

        back = partial(self._window.show, self._window.screen)
        self._window.show(LineUpScreen(self._window, file, done, back))

    def take_up(self, battle: api.Battle) -> None:
        """From one of the lab's own saves. Raises `BadInput`."""
        self.resume(taken_up(battle))

    def resume(self, work: KeptWork) -> None:
        more = [
            Button("Lessons", self._lessons_over_lab, "school"),
            Button("Practice ground", lambda: self.open(opening.practice_ground()), "flask"),
            Button("Earlier work", self._navigator.show_battles, "history", "It is in Battles"),
        ]
        if isinstance(work.sandbox, RefereedBattle):
            screen = RefereeScreen(self._window, self._navigator, work, more[-1:], self._television)
            screen.open_table()
            self._show(screen)
        else:
            run = partial(self._referee_position, work.sandbox)
            more.insert(0, Button("Referee it", run, "gavel"))
            self._show(LabScreen(self._window, self._navigator, work, more))
        if assumed := assumptions(work.sandbox.bench.readings):
            self._window.say(" ".join(assumed))

    def referee(self, battle: api.Battle) -> None:
        self.resume(KeptWork(referee_battle(battle)))

    def _referee_position(self, sandbox: Sandbox) -> None:
        self.resume(KeptWork(referee_position(sandbox)))

    def _show(self, lab: LabScreen) -> None:
        """The title's Lab never leads back to a refereed battle, whose secrets it would show."""

        def show() -> SavedWork:
            self._lab = self._lab if isinstance(lab, RefereeScreen) else lab
            self._window.show(lab)
            return lab.saver

        self._navigator.sit_down(show)

    def _lessons_over_lab(self) -> None:
        self.lessons(partial(self._window.show, self._window.screen))

    def from_battle(self, battle: api.Battle) -> None:
        try:
            opening.refuse_under_fog(battle)
            self.open(opening.from_battle(battle))
        except HalfsecondError as error:
            self._window.say(str(error))

    def rules(
        self, card: Card | None = None, book: str = "", house_rules: dict[str, Any] | None = None
    ) -> None:
        back = partial(self._window.show, self._window.screen)
        self._window.show(RulesScreen(self._window, back, book, card, house_rules))

    def lessons(self, back: Action | None = None) -> None:
        self._window.show(LessonList(self, back or self._navigator.show_title))
        if problems := lesson_problems():
            self._window.say(problems[0])

    def tutorial(self) -> None:
        self.take(Course(lessons()[0]))

    def take(self, course: Course) -> None:
        number = lessons().index(course.lesson) + 1
        onward = Button("All the lessons", self.lessons)
        if number == TUTORIAL_LENGTH:
            onward = Button("Fight a battle", self._first_fight)
        elif number < len(lessons()):
            onward = Button("Next lesson", lambda: self.take(Course(lessons()[number])))
        explore = Button("Explore", partial(self.open, course.sandbox), "flask", "Go on in the lab")
        self._window.show(
            LessonScreen(self._window, course, self.take, [onward, explore], self.lessons)
        )

    def _first_fight(self) -> None:
        self._navigator.play(api.start(_FIRST_FIGHT[0]), _FIRST_FIGHT[1])


class LessonList(Screen):
    def __init__(self, entrance: Entrance, back: Action) -> None:
        self._entrance, self._back, self._scroll = entrance, back, Scroll()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._back()

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.INK)
        widgets.button(canvas, FRect(14, 10, 110, 34), "Back", self._back, icon="arrow_left")
        canvas.text("Lessons", (142, 26), theme.TITLE, theme.BRIGHT)
        body = FRect(20, 60, canvas.rect.w - 40, canvas.rect.h - 72)
        page, every = Page(canvas, body.w), lessons()
        for start in range(0, len(every), _COLUMNS):
            page.add(_TILE + 8, partial(self._draw_row, canvas, start))
        page.draw(body, self._scroll)

    def _draw_row(self, canvas: Canvas, start: int, rect: FRect) -> None:
        width = (rect.w + 8) / _COLUMNS
        for place, lesson in enumerate(lessons()[start : start + _COLUMNS]):
            tile = FRect(rect.x + place * width, rect.y, width - 8, _TILE)
            self._draw_tile(canvas, tile, start + place + 1, lesson)

    def _draw_tile(self, canvas: Canvas, rect: FRect, number: int, lesson: Lesson) -> None:
        hovered = canvas.spot(rect, lambda: self._entrance.take(Course(lesson)), tag=lesson.title)
        widgets.face(canvas, rect, hovered, False, True)
        canvas.text(str(number), (rect.x + 28, rect.centery), theme.TITLE, theme.MUTED, 0.5)
        book = reference.ruleset_names()[lesson.script.scenario.ruleset]
        tag, y = "Tutorial" if number <= TUTORIAL_LENGTH else book, rect.y + 20
        used = canvas.text(tag, (rect.right - 12, y), theme.LABEL, theme.GOAL, 1)
        canvas.text(lesson.title, (rect.x + 56, y), theme.HEADING, width=rect.w - used - 76)
        for row, line in enumerate(canvas.wrap(lesson.script.about, theme.SMALL, rect.w - 68)[:2]):
            canvas.text(line, (rect.x + 56, y + 24 + row * 18), theme.SMALL, theme.MUTED)
