"""Every lesson, by ruleset, with those that have been finished marked."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.lab.lessons.script import Lesson, lessons
from game.muster.manifests import manifest_of
from game.storage.achievements import read_achievements
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.modal import PAGE_TURNS
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, GOAL, INK, MUTED, SMALL
from game.ui.kit.window import Screen, Window

_COLUMNS, _TILE, _GAP, _MARGIN = 4, 88, 8, 24
_TUTORIAL = "Tutorial", "Start here: moving, facing, sight and defence, and then your first battle."


class LearnScreen(Screen):
    """Enter takes the first lesson that has not been finished."""

    def __init__(
        self, window: Window, take: Callable[[Lesson], object], rules: Action, back: Action
    ) -> None:
        self._window, self._take, self._rules, self._back = window, take, rules, back
        self._scroll = Scroll()
        self._done: set[str] = set()

    def open(self) -> None:
        self._done = {each.name for each in lessons()} & {*read_achievements().lessons}
        self._window.show(self)

    @property
    def _next(self) -> Lesson | None:
        return next((each for each in lessons() if each.name not in self._done), None)

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        window = self._window
        if event.key == pygame.K_ESCAPE:
            window.stop_roving() if window.keyboard_pointer else self._back()
        elif event.key in ARROWS:
            window.move_pointer(ARROWS[event.key])
        elif event.key == pygame.K_TAB:
            window.move_pointer((0, -1 if window.shift else 1))
        elif event.key in PAGE_TURNS:
            self._scroll.roll(PAGE_TURNS[event.key])
        elif window.keys.shortcut(event.key) == "confirm" and self._next:
            self._take(self._next)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        canvas.surface.fill(INK)
        back = FRect(_MARGIN - 4, 16, 92, 34)
        widgets.button(canvas, back, "Back", self._back, icon="arrow_left")
        x = back.right + 16
        x += canvas.text("Learn", (x, back.centery - 1), theme.TITLE, BRIGHT) + 16
        count = f"{len(self._done)} of {len(lessons())} done. Each takes about two minutes."
        canvas.text(count, (x, back.centery + 4), BODY, MUTED)
        rules = FRect(whole.w - _MARGIN - 150, back.y, 150, back.h)
        widgets.button(canvas, rules, "All the rules", self._rules, icon="book_open_variant")
        body = FRect(_MARGIN, 60, whole.w - 2 * _MARGIN, whole.h - 72)
        page = Page(canvas, body.w)
        for (name, blurb), members in groupby(lessons(), _course_of):
            group = [*members]
            page.add(46, partial(self._draw_heading, canvas, name, blurb, group))
            for start in range(0, len(group), _COLUMNS):
                row = group[start : start + _COLUMNS]
                page.add(_TILE + _GAP, partial(self._draw_row, canvas, row))
        page.draw(body, self._scroll)

    def _draw_heading(
        self, canvas: Canvas, name: str, blurb: str, group: Sequence[Lesson], rect: FRect
    ) -> None:
        y, done = rect.bottom - 20, sum(each.name in self._done for each in group)
        used = canvas.text(name, (rect.x, y), theme.HEADING, GOAL, width=rect.w / 3) + 14
        canvas.text(blurb, (rect.x + used, y + 1), BODY, MUTED, width=rect.w - used - 80)
        canvas.text(f"{done} of {len(group)}", (rect.right, y + 1), theme.LABEL, MUTED, 1)

    def _draw_row(self, canvas: Canvas, row: Sequence[Lesson], rect: FRect) -> None:
        width = (rect.w + _GAP) / _COLUMNS
        for place, lesson in enumerate(row):
            self._draw_tile(
                canvas, FRect(rect.x + place * width, rect.y, width - _GAP, _TILE), lesson
            )

    def _draw_tile(self, canvas: Canvas, rect: FRect, lesson: Lesson) -> None:
        done, due = lesson.name in self._done, lesson is self._next
        hovered = canvas.spot(rect, partial(self._take, lesson), "Done" * done, lesson.title)
        ink = widgets.face(canvas, rect, hovered, due, True)
        mark = "check_circle" if done else "play_circle" if due else "circle_outline"
        colour = GOAL if done else INK if due else theme.FAINT
        canvas.icon(mark, (rect.x + 24, rect.y + 22), 24, colour)
        x, room = rect.x + 44, rect.w - 54
        canvas.text(lesson.title, (x, rect.y + 21), theme.Style(18, "Bold"), ink, width=room)
        for row, line in enumerate(canvas.wrap(lesson.script.about, SMALL, room)[:3]):
            canvas.text(line, (x, rect.y + 41 + row * 16), SMALL, theme.RULE if due else MUTED)


def _course_of(lesson: Lesson) -> tuple[str, str]:
    manifest = manifest_of(lesson.ruleset)
    return _TUTORIAL if lesson.script.tutorial else (manifest.name, manifest.blurb)
