"""The ways into the lab's screens and its lessons."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from game import api
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import GridFit
from game.content.tiled import assumptions
from game.errors import HalfsecondError
from game.lab import opening
from game.lab.kept_work import KeptWork, last_kept, taken_up
from game.lab.lessons.course import Course
from game.lab.lessons.script import Lesson, first_lesson, lesson_problems, lessons
from game.lab.refereeing.battle import RefereedBattle
from game.lab.refereeing.opening import referee_battle, referee_position
from game.lab.sandbox import Sandbox
from game.protocol.cards import Card
from game.storage.achievements import note_offer
from game.storage.saves import HUMAN
from game.ui.front.learn import LearnScreen
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window
from game.ui.lab.forms import Button
from game.ui.lab.lesson import LessonScreen
from game.ui.lab.line_up import LineUpScreen
from game.ui.lab.rules import RulesScreen
from game.ui.lab.screen import LabScreen
from game.ui.navigation import Navigator, SavedWork
from game.ui.referee.players_window import PlayersWindow
from game.ui.referee.screen import RefereeScreen

_FIRST_FIGHT = ("crossroads", (HUMAN, "recruit"))


class Entrance:
    """It holds the last sandbox, so that coming back finds it as it was, overlay and all."""

    def __init__(self, window: Window, navigator: Navigator) -> None:
        self._window, self._navigator = window, navigator
        self._lab: LabScreen | None = None
        self._learn: LearnScreen | None = None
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
        back = back or self._navigator.show_title
        self._learn = LearnScreen(self._window, self._begin, self.rules, back)
        self._learn.open()
        if problems := lesson_problems():
            self._window.say(problems[0])

    def take(self, course: Course) -> None:
        lesson, leave = course.lesson, self._learn.open if self._learn else self.lessons
        following = next(iter(lessons()[lessons().index(lesson) + 1 :]), None)
        onward = Button("All the lessons", leave)
        if lesson.script.tutorial and not (following and following.script.tutorial):
            onward = Button("Fight a battle", self._first_fight)
        elif following and following.ruleset == lesson.ruleset:
            onward = Button("Next lesson", partial(self._begin, following))
        explore = Button("Explore", partial(self.open, course.sandbox), "flask", "Go on in the lab")
        self._window.show(LessonScreen(self._window, course, self.take, [onward, explore], leave))

    def teach(self, ruleset_id: str) -> None:
        """Its first lesson, and then back to the battle that is on show."""
        back = partial(self._window.show, self._window.screen)

        def take(course: Course) -> None:
            onward = [Button("Back to the battle", back)]
            self._window.show(LessonScreen(self._window, course, take, onward, back))

        if lesson := first_lesson(ruleset_id):
            take(Course(lesson))

    def _begin(self, lesson: Lesson) -> None:
        self.take(Course(lesson))

    def _first_fight(self) -> None:
        battle = api.start(_FIRST_FIGHT[0])
        with suppress(HalfsecondError):
            note_offer(battle.state.setup.ruleset)  # The tutorial has been its lesson.
        self._navigator.play(battle, _FIRST_FIGHT[1])
