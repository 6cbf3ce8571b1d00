"""A lesson: its words above the board, and the same hands as in the sandbox."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.lab import reference
from game.lab.attack_branches import Branch
from game.lab.lessons.course import Course
from game.lab.overlays import KINDS
from game.protocol.decision import Command, FigureId
from game.protocol.view import Pose
from game.storage.achievements import note_lesson
from game.ui.battle import sidebar
from game.ui.battle.draft import Preview
from game.ui.hud import header
from game.ui.hud.header import Tool
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.lab import diagrams
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.forms import Button, CalculatorInputs, draw_buttons
from game.ui.lab.stage import Stage

_BUTTONS = 250
_WORDS = theme.Style(18)


class LessonScreen(LabBaseScreen):
    """`take` shows a course, `onward` are the ways on from the last step, and `leave` is Esc."""

    CARD = 104  # The height of the words' card.

    def __init__(
        self,
        window: Window,
        course: Course,
        take: Callable[[Course], object],
        onward: list[Button],
        leave: Action,
    ) -> None:
        super().__init__(window, course.sandbox)
        self.course, self._take, self._onward, self._leave = course, take, onward, leave
        self._workings, self._scroll = CalculatorInputs(), Scroll()
        self._runs: tuple[Branch, ...] = ()
        self._pointed: Cell | None = None  # What the step before asked to have pointed at.
        self._begun, self.guided = -1, True
        self._begin_step()

    def give(self, command: Command) -> None:
        self.course.give(command)

    def place(self, figure: FigureId, pose: Pose) -> None:
        self.course.place(figure, pose)

    def press_ground(self, cell: Cell) -> None:
        self.attempt(partial(self.course.point, cell))

    def preview(self) -> Preview | None:
        """A move that is not asked for would carry the overlay off to wherever the mouse rests."""
        preview, order = super().preview(), self.course.step.order
        stray = preview and preview.option.intent == "move" and not (order and order.cell)
        return None if stray else preview

    def pointed_cell(self) -> Cell | None:
        return super().pointed_cell() or self._pointed

    def update(self, seconds: float) -> bool:
        if self.session.handed_over:  # The computer would not keep to the lesson.
            self.session.take_back_command()
        begins = self._begun != self.course.number
        if begins:
            self.window.notice = ""  # A correction to the last step would cover this one's words.
            self._begin_step()
        return super().update(seconds) or begins

    def key(self, event: pygame.Event) -> bool:
        keys: dict[int, Action] = {
            pygame.K_ESCAPE: self.toggle_presenting if self.presenting else self._leave,
            pygame.K_F8: self.toggle_presenting,
            pygame.K_BACKSPACE: self._back,
            pygame.K_F3: partial(self._turn_clock, "back"),
            pygame.K_F4: partial(self._turn_clock, "forward"),
        }
        if not self.course.has_task:
            onward = self._onward[0].click if self.course.is_last else self._perform
            keys |= dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), onward)
        if event.key == pygame.K_DELETE:
            return True
        if action := keys.get(event.key):
            action()
        return action is not None

    def draw_frame(self, canvas: Canvas) -> None:
        whole, course = canvas.rect, self.course
        card = FRect(0, header.HEIGHT, whole.w, max(self.CARD, self.words(canvas).height + 12))
        side = FRect(whole.w - sidebar.WIDTH, card.bottom, sidebar.WIDTH, whole.h - card.bottom)
        stage = Stage(self, canvas, course.goal)
        dock = stage.draw(FRect(0, side.y, side.x, side.h), tall=bool(self._runs))
        if self._runs:
            canvas.fill(dock, theme.PANEL)
            canvas.spot(dock)
            diagrams.draw_runs(canvas, dock.inflate(-28, -20), self._runs)
        if course.step.panel == "calculators":
            self._draw_calculators(canvas, side)
        else:
            stage.draw_orders(side)
        self._draw_card(canvas, card)
        unit = self.session.seat.timeline.unit
        tools = [
            Tool(
                "skip_previous",
                f"Back one {unit}\nF3",
                partial(self._turn_clock, "back"),
                course.step.clock == "back",
            ),
            Tool(
                "skip_next",
                f"Forward one {unit}\nF4",
                partial(self._turn_clock, "forward"),
                course.step.clock == "forward",
            ),
            Tool("television", "Presentation\nF8", self.toggle_presenting, on=self.presenting),
            Tool("book_open_variant", "Rules", self.open_rules),
            Tool("close", "Leave the lesson\nEsc", self._leave),
        ]
        top, view = FRect(0, 0, whole.w, header.HEIGHT), replace(self.session.seat.view, goals=())
        header.draw_header(
            canvas, top, course.lesson.title, self.session.playback.clock, view, tools
        )

    def words(self, canvas: Canvas) -> Page:
        page = Page(canvas, canvas.rect.w - _BUTTONS - 48)
        page.text(self.course.step.say, _WORDS, theme.BRIGHT)
        page.gap(2)
        page.text(self.course.step.task, theme.Style(18, "Bold"), theme.GOAL)
        return page

    def _begin_step(self) -> None:
        course, step = self.course, self.course.step
        self._begun, self.kind = course.number, KINDS.get(step.overlay)
        self.playing, self.editable = not (step.place or step.point), bool(step.place)
        self.editor.chosen = course.subject
        self.query = replace(self.query, holds_facing=step.hold_facing)
        self.viewport.sheet_open = step.panel == "sheet"
        self._runs, self._pointed = course.runs(), course.pointed
        if course.is_last:
            note_lesson(course.lesson.name)

    def subject_figure(self) -> FigureId:
        return self.editor.selected.id if self.course.step.place else self.course.subject

    def _perform(self) -> None:
        step = self.course.step
        self.session.playback.skip()
        self.attempt(self.course.perform, animated=bool(step.order) or step.clock == "forward")

    def _turn_clock(self, way: str) -> None:
        self.session.playback.skip()
        self.attempt(partial(self.course.turn_clock, way), animated=way == "forward")

    def _back(self) -> None:
        if self.course.number:
            self._take(self.course.earlier())

    def _draw_calculators(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(rect, theme.PANEL)
        canvas.spot(rect)
        page = Page(canvas, rect.w - 28)
        for calculator in reference.calculators(self.course.lesson.script.scenario.ruleset):
            self._workings.write(page, calculator, self.rules)
        page.draw(rect.inflate(-28, -12), self._scroll)

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        course = self.course
        canvas.fill(rect, theme.RAISED)
        canvas.spot(rect)
        canvas.fill(
            FRect(0, rect.bottom - 3, rect.w * (course.number + 1) / len(course.steps), 3),
            theme.GOAL,
        )
        page = self.words(canvas)
        page.draw(FRect(16, max(rect.y, rect.centery - page.height / 2 - 2), page.width, rect.h))
        x = rect.right - _BUTTONS - 14
        back = Button("Back", self._back, "arrow_left", "Backspace", enabled=course.number > 0)
        if course.is_last:
            chief, *others = self._onward
            rows = [Button(chief.label, chief.click, chosen=True, key="Enter")], [back, *others]
        else:
            on = Button("Show me", self._perform, "gesture_tap")
            rows = (
                [
                    on
                    if course.has_task
                    else Button("Next", self._perform, chosen=True, key="Enter")
                ],
                [back],
            )
            where = f"Step {course.number + 1} of {len(course.steps)}"
            canvas.text(where, (x + _BUTTONS * 0.75, rect.y + 72), theme.LABEL, theme.MUTED, 0.5)
        draw_buttons(canvas, rows[0], 1, FRect(x, rect.y + 12, _BUTTONS, 38))
        draw_buttons(canvas, rows[1], 2, FRect(x, rect.y + 56, _BUTTONS, 32))
