"""The lab's page for a whole scenario: its story, sides, zones, objectives, events and rules."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.lab import scenario_export
from game.lab.scenario_draft import ScenarioDraft
from game.lab.scenario_fields import KeyPath, Latecomer, Starter, Values, field_at
from game.lab.scenario_summaries import summary_of
from game.muster.ruleset_info import info
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import SHORTCUT, name_of
from game.ui.kit.page import Page, Scroll
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.forms import Button, write_buttons
from game.ui.lab.scenario_board import ScenarioBoard
from game.ui.lab.scenario_form import ScenarioForm
from game.ui.setup.editor import FormEditor
from game.ui.setup.form import Form
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen

_FORM_WIDTH = 420
_TABS = 34
_FINDINGS = 62
_PAUSE = 0.4  # Seconds after the last letter, before what was typed is checked.
_STORY = ("title", "briefing", "time_limit", "on_time", "fog")
_PAGES: dict[KeyPath, tuple[str, str]] = {
    (): ("Story", ""),
    ("sides",): ("Sides", "Sides are enemies unless they are allies or neutral."),
    ("zones",): ("Zones", "Named ground, for objectives and events."),
    ("objectives",): (
        "Objectives",
        "Ways to win besides beating the enemy. Any one will do, unless they share a group.",
    ),
    ("events",): ("Events", "Each fires once. If several are ready, the first goes first."),
    ("rules",): ("Rules", ""),
}


class ScenarioScreen(SetupScreen):
    """`saved` are the files written from this lab, by title. Saving again replaces them."""

    def __init__(self, lab: LabBaseScreen, done: Action, saved: dict[str, Path]) -> None:
        window, sandbox = lab.window, lab.sandbox
        super().__init__(window, self._go_back)
        self._lab, self._done, self._saved = lab, done, saved
        self.draft = ScenarioDraft(sandbox)
        self._rows = Form(self)
        self.form = ScenarioForm(self._rows, self.draft)
        self.board = ScenarioBoard(window, self.draft, self.form)
        self.viewport = self.board.viewport
        self._book = info(sandbox.state.rules.id, self.draft.values.get("armoury"))
        self._scrolls: dict[KeyPath, Scroll] = {}
        self._typed: tuple[Values | None, float] = None, 0.0  # And how long ago.

    def footer_buttons(self) -> Sequence[FooterButton]:
        draft = self.draft
        return [
            FooterButton("Undo", "undo", "ctrl+z", draft.undo, enabled=draft.can_undo),
            FooterButton("Redo", "redo", "ctrl+y", draft.redo, enabled=draft.can_redo),
            FooterButton("Save", "content_save", "ctrl+s", self._save, "Among your scenarios"),
            FooterButton(
                "Pack for a friend", "package_variant_closed", "ctrl+p", self._pack, _PACK
            ),
            FooterButton("To the lab", "flask", "f2", self._finish, "To paint, arm and try it"),
        ]

    def update(self, seconds: float) -> bool:
        draft, moved = self.draft, self.viewport.update(seconds, panning=False)
        if draft.is_checked:
            return moved
        values, waited = self._typed
        self._typed = draft.values, waited + seconds if values is draft.values else 0
        if self.window.focus is None or self._typed[1] >= _PAUSE:
            draft.check()
        return True

    def leave(self) -> None:
        self.draft.check()
        self._lab.leave()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.mod & SHORTCUT and not self.modal.showing:
            for button in self.footer_buttons():
                if button.key == f"ctrl+{name_of(event.key)}":
                    self.attempt(button.click)
        elif event.type == pygame.KEYDOWN or self.modal.showing:
            super().handle(event)
        else:
            self.attempt(self.board.handle, event)

    def draw_body(self, canvas: Canvas) -> None:
        self._recover()
        note = f"{self.draft.values.get('title', '')} · {self.draft.sandbox.ruleset_name}"
        room = self.draw_header(canvas, "Scenario", note)
        left = FRect(MARGIN, room.y, _FORM_WIDTH, room.h)
        right = FRect(left.right + MARGIN, room.y, room.w - left.right - 2 * MARGIN, room.h)
        self.board.draw(
            canvas, FRect(right.x, right.y, max(1, right.w), max(1, right.h - _FINDINGS))
        )
        self._draw_tabs(canvas, FRect(left.topleft, (left.w, _TABS)))
        self._rows.begin()
        scroll = self._scrolls.setdefault(self.form.path, Scroll())
        body = FRect(left.x, left.y + _TABS + 8, left.w, left.h - _TABS - 8)
        self._page(canvas).draw(body, scroll)
        self._draw_findings(
            canvas, FRect(right.x, right.bottom - _FINDINGS + 6, right.w, _FINDINGS)
        )
        self.draw_footer(canvas)

    def _recover(self) -> None:
        """What was open may have been undone."""
        form = self.form
        while form.path not in _PAGES and self.draft.at(form.path) is None:
            form.open(self._above(form.path))
        if form.brush and self.draft.at(form.brush[:-1]) is None:
            form.brush = None

    @staticmethod
    def _above(path: KeyPath) -> KeyPath:
        """The page that leads to this one."""
        above = path[:-2] if isinstance(path[-1], int) else path[:-1]
        return above[:-1] if above[-1:] == ("when",) else above or path[:1]

    def _draw_tabs(self, canvas: Canvas, rect: FRect) -> None:
        widths = [canvas.measure(label, theme.LABEL) + 20 for label, _ in _PAGES.values()]
        x = rect.x
        for (path, (label, _)), width in zip(_PAGES.items(), widths, strict=True):
            place = FRect(x, rect.y, width * rect.w / sum(widths), rect.h)
            chosen = self.form.path[:1] == path
            widgets.tab(canvas, place, label, partial(self.form.open, path), chosen, "")
            x = place.right

    def _page(self, canvas: Canvas) -> Page:
        page, path = Page(canvas, _FORM_WIDTH), self.form.path
        if not path:
            self.form.write_table(page, path, _STORY)
        elif path == ("rules",):
            self._write_rules(page)
        elif path in _PAGES:
            page.text(_PAGES[path][1], theme.SMALL, theme.MUTED)
            page.gap()
            self.form.write_list(page, path)
        else:
            page.add(36, partial(self._draw_way_back, canvas))
            self.form.write_table(page, path)
            if field_at(path).shape in (Starter, Latecomer):
                self._write_traits(page, path)
        return page

    def _draw_way_back(self, canvas: Canvas, rect: FRect) -> None:
        path, names = self.form.path, list[str]()
        while path not in _PAGES:
            names.insert(0, summary_of(self.draft, path).title)
            path = self._above(path)
        square = FRect(rect.x, rect.y, 30, 30)
        widgets.button(
            canvas, square, "", self._go_back, icon="arrow_left", tip="Back\nEsc", tag="Up"
        )
        at, trail = (square.right + 10, square.centery), " / ".join(names)
        canvas.text(trail, at, theme.HEADING, theme.BRIGHT, width=rect.w - 40)

    def _write_traits(self, page: Page, path: KeyPath) -> None:
        traits, change = self.draft.traits(path), partial(self.draft.set_traits, path)
        names = partial(self._book.trait_names, traits=traits)
        editor = FormEditor(self._rows, traits, change, names)
        page.heading("Traits")
        for field in self._book.trait_fields:
            editor.write(page, field)

    def _write_rules(self, page: Page) -> None:
        options, board = self.draft.values.get("options", {}), self.draft.sandbox.view.board
        names = partial(self._book.option_names, options=options, board=board)
        _, added = self._book.options_by_origin
        editor = FormEditor(
            self._rows, options, self.draft.set_options, names, "Cells, such as 3,5  4,5", added
        )
        page.heading(f"Options of {self._book.kind.name}")
        for field in self._book.option_fields:
            editor.write(page, field)
        page.heading("House rules")
        page.text(
            "Any figure of the rules can be changed, under its card.", theme.SMALL, theme.MUTED
        )
        page.gap()
        write_buttons(page, [Button("Open the cards", self._open_cards, "book_open_variant")])

    def _open_cards(self) -> None:
        self._finish()
        if self.window.screen is self._lab:
            self._lab.open_rules()

    def _draw_findings(self, canvas: Canvas, rect: FRect) -> None:
        draft, page = self.draft, Page(canvas, rect.w - 110)
        faulty = draft.faulty
        faulty = faulty[:-1] if faulty[-1:] == ("when",) else faulty
        if faulty not in ((), self.form.path):
            place = FRect(rect.right - 100, rect.y + 4, 100, 30)
            widgets.button(canvas, place, "Show me", partial(self.form.open, faulty))
        page.text(draft.problem, theme.SMALL, theme.HARM_TEXT)
        page.text(_AFRESH * draft.sandbox.bench.begun, theme.SMALL, theme.GOAL)
        page.text(" ".join(draft.warnings), theme.SMALL, theme.GOAL)
        page.text(self._rows.hint or self.board.advice, theme.SMALL, theme.MUTED)
        page.draw(
            rect.inflate(0, -6).move(0, -3), self._scrolls.setdefault(("findings",), Scroll())
        )

    def _go_back(self) -> None:
        if self.form.path in _PAGES:
            self._finish()
        else:
            self.form.open(self._above(self.form.path))

    def _finish(self) -> None:
        def write(page: Page) -> None:
            page.text("The scenario is unfinished", theme.TITLE, theme.BRIGHT)
            page.text(self.draft.problem, theme.BODY, theme.HARM_TEXT)
            page.gap()
            page.text("The lab has it as it was when it last passed the check.")
            page.gap(8)
            buttons = [
                Button("Drop the rest", self._done),
                Button("Go on editing", self.modal.close, chosen=True),
            ]
            write_buttons(page, buttons, height=36)

        self.draft.check()
        if self.draft.problem:
            self.modal.open(write, 480)
        else:
            self._done()

    def _save(self) -> Path:
        title = self.draft.values.get("title", "")
        path = self._saved[title] = self.draft.save(self._saved.get(title))
        self.window.say(f"Saved as {path}")
        return path

    def _pack(self) -> None:
        self.window.say(f"Packed as {scenario_export.pack_saved(self._save())}")


_AFRESH = "A fight is under way. An edit here starts its clock afresh, with everyone as they are."
_PACK = "Saves it, and puts it in one file with its map, art and rules"
