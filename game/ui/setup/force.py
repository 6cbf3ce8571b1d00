"""The force builder: the figures, a form for the chosen one, and what follows from it."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.content.text_file import is_file
from game.errors import BadInput
from game.muster import rosters
from game.muster.bounds import out_of_bounds
from game.muster.forces import Company
from game.muster.forms import Values, spoken
from game.muster.points import STANDARD_PRICE, price, worth
from game.muster.trial import portrait
from game.ui.hud.cards import Rulebook, write_card
from game.ui.hud.sheet import write_condition, write_portrait, write_sheet
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.setup import force_summary
from game.ui.setup.browser import Browser
from game.ui.setup.editor import FormEditor
from game.ui.setup.form import Form, ListRow
from game.ui.setup.frame import KEYS_ADVICE, MARGIN, FooterButton, SetupScreen

_LIST_WIDTH = 320
_SHEET_WIDTH = 330
_WIDEST_FORM = 560
_HINT_HEIGHT = 42
_CARD_WIDTH = 480
_FROM_DISK = Path()


class ForceScreen(SetupScreen):
    """Each change goes to `keep` at once, and can be undone."""

    def __init__(
        self,
        window: Window,
        back: Action,
        company: Company,
        side: int,
        budget: int | None,
        keep: Callable[[Company], object],
    ) -> None:
        super().__init__(window, back)
        self.company, self.chosen = company, 0
        self._side, self._budget, self._keep = side, budget, keep
        self._earlier: list[tuple[Company, int]] = []
        self._typing: TypedText | None = None  # All that is typed in one go is undone together.
        self._form = Form(self)
        self._browser = Browser(self.modal, "Open a roster", (".toml",), self._load)
        self._list_scroll, self._form_scroll, self._sheet_scroll = Scroll(), Scroll(), Scroll()

    def footer_buttons(self) -> Sequence[FooterButton]:
        anyone, number = bool(self.company.figures), self.chosen
        lead = "The first figure is the leader, when the objective is to bring one down"
        return [
            FooterButton("Add", "plus", "a", self._offer_types),
            FooterButton("Copy", "content_copy", "c", self._copy, enabled=anyone),
            FooterButton("Remove", "delete", "delete", self._remove, enabled=anyone),
            FooterButton("Lead", "crown", "l", self._promote, lead, number > 0),
            FooterButton(
                "Random", "dice_multiple", "r", self._draw_lots, "A new force, up to the budget"
            ),
            FooterButton("Undo", "undo", "z", self._undo, enabled=bool(self._earlier)),
            FooterButton("Open", "folder_open", "o", self._offer_rosters, "Load a roster"),
            FooterButton("Save", "content_save", "s", self._save, "Keep this force as a roster"),
            FooterButton("Done", "", "return", self._finish),
        ]

    def handle(self, event: pygame.Event) -> None:
        turns = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
        if event.type == pygame.KEYDOWN and event.key in turns and not self.modal.showing:
            self._choose((self.chosen + turns[event.key]) % max(1, len(self.company.figures)))
        else:
            super().handle(event)

    def take_file(self, path: Path) -> bool:
        self.modal.close()
        self.attempt(self._load, path)
        return True

    def draw_body(self, canvas: Canvas) -> None:
        company, colour = self.company, theme.side_colour(self._side)
        note = f"A force for {company.book.kind.name}. Page Up and Down go through its figures."
        room = self.draw_header(canvas, company.name, note, colour)
        left = FRect(0, room.y, _LIST_WIDTH + 2 * MARGIN, room.h)
        right = FRect(room.w - _SHEET_WIDTH - 2 * MARGIN, room.y, _SHEET_WIDTH + 2 * MARGIN, room.h)
        middle = FRect(0, room.y, min(_WIDEST_FORM, right.x - left.w - 2 * MARGIN), room.h)
        middle.centerx = (left.right + right.x) / 2
        self._form.begin()
        self._typing = self.window.focus and self._typing
        canvas.fill(left, theme.PANEL)
        canvas.fill(right, theme.PANEL)
        self._draw_list(canvas, left.inflate(-2 * MARGIN, -16))
        if company.figures:
            self._draw_form(canvas, middle.inflate(0, -8))
            self._draw_sheet(canvas, right.inflate(-2 * MARGIN, -24))
        else:
            advice = "Nobody yet. Add a figure, or open a roster."
            canvas.text(advice, middle.center, theme.BODY, theme.MUTED, 0.5)
        self.draw_footer(canvas, with_back=False)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        company, top, page = self.company, Page(canvas, rect.w), Page(canvas, rect.w)
        self._form.text(top, "Force name", "", company.name, self._rename_force)
        top.gap()
        force_summary.write_points(top, company, self._budget)
        top.draw(rect)
        for number in range(len(company.figures)):
            page.add(force_summary.LINE, partial(self._draw_line, canvas, number))
        page.draw(rect.move(0, top.height).clip(rect), self._list_scroll)

    def _draw_line(self, canvas: Canvas, number: int, rect: FRect) -> None:
        book, figure = self.company.book, self.company.figures[number]
        view = replace(portrait(book, figure.traits)[0], name=figure.name, side=self._side)
        cost, choose = str(price(book, figure.traits)), partial(self._choose, number)
        if self._budget and out_of_bounds(book, figure.traits):
            cost = "Barred"
        force_summary.draw_line(canvas, view, cost, choose, number == self.chosen, rect)

    def _draw_form(self, canvas: Canvas, rect: FRect) -> None:
        page, book = Page(canvas, rect.w), self.company.book
        figure = self.company.figures[self.chosen]
        editor = FormEditor(
            self._form,
            figure.traits,
            lambda traits: self._change(self.company.retrained(self.chosen, traits)),
            lambda field: book.trait_names(field, figure.traits),
        )
        page.heading("Figure")
        self._form.text(page, "Name", "", figure.name, self._rename)
        for field in book.trait_fields:
            editor.write(page, field)
        page.draw(FRect(rect.topleft, (rect.w, rect.h - _HINT_HEIGHT)), self._form_scroll)
        canvas.fill(FRect(rect.x, rect.bottom - _HINT_HEIGHT, rect.w, 1), theme.RULE)
        hint = Page(canvas, rect.w)
        hint.text(
            self._form.hint or KEYS_ADVICE, colour=theme.GOAL if self._form.hint else theme.FAINT
        )
        hint.draw(FRect(rect.x, rect.bottom - _HINT_HEIGHT + 6, rect.w, _HINT_HEIGHT))

    def _draw_sheet(self, canvas: Canvas, rect: FRect) -> None:
        page, book = Page(canvas, rect.w), self.company.book
        figure = self.company.figures[self.chosen]
        (view, sheet), parts = portrait(book, figure.traits), worth(book, figure.traits)
        view = replace(view, name=figure.name, side=self._side)
        rules = Rulebook(
            book.kind.cards(),
            lambda card: self.modal.open(lambda leaf: write_card(leaf, card), _CARD_WIDTH),
        )
        write_portrait(page, view, f"{price(book, figure.traits):,} points")
        for fault in out_of_bounds(book, figure.traits) if self._budget else ():
            page.text(fault, colour=theme.HARM_TEXT)
        write_condition(page, replace(view, look=replace(view.look, badges=())), rules)
        write_sheet(page, view, replace(sheet, parts=()), rules)
        write_sheet(page, view, replace(sheet, sections=()), rules)
        page.heading(f"Against a usual {STANDARD_PRICE}-point figure")
        page.row("Attack", f"×{parts.attack:.2f}")
        page.row("Staying power", f"×{parts.staying:.2f}")
        if book.kind.has_positions:
            page.row("Pace", f"×{parts.pace:.2f}")
        page.draw(rect, self._sheet_scroll)

    def _change(self, company: Company, chosen: int | None = None) -> None:
        typing = self.window.focus
        if company != self.company and not (typing and typing is self._typing):
            self._earlier.append((self.company, self.chosen))
            self._typing = typing
        self._become(company, chosen)

    def _become(self, company: Company, chosen: int | None) -> None:
        self.company = company
        self._keep(company)
        if chosen is not None:
            self._choose(max(0, min(chosen, len(company.figures) - 1)))

    def _choose(self, number: int) -> None:
        self.chosen = number
        self._form.forget()
        self._list_scroll.offset = force_summary.in_view(self._list_scroll.offset, number)

    def _undo(self) -> None:
        self._become(*self._earlier.pop())

    def _rename_force(self, name: str) -> None:
        if not name.strip():
            raise BadInput("A force needs a name.")
        self._change(replace(self.company, name=name.strip()))

    def _rename(self, name: str) -> None:
        self._change(self.company.renamed(self.chosen, name))

    def _add(self, traits: Values) -> None:
        self._change(self.company.joined_by(traits, self._side), len(self.company.figures))

    def _copy(self) -> None:
        self._add(self.company.figures[self.chosen].traits)

    def _remove(self) -> None:
        self._change(self.company.without(self.chosen), self.chosen)

    def _promote(self) -> None:
        self._change(self.company.led_by(self.chosen), 0)

    def _draw_lots(self) -> None:
        budget = self._budget or max(self.company.points, STANDARD_PRICE)
        self._change(self.company.drawn(budget, self._side, secrets.randbits(32)), 0)

    def _offer_types(self) -> None:
        book, choices = self.company.book, []
        for name, traits in book.types.items():
            look = portrait(book, traits)[0].look
            note = f"{look.weapon} · {price(book, traits)} points"
            choices.append(ListRow(traits, look.role or spoken(name), note))
        self._form.choose("Add a figure, to change as you like", choices, self._add)

    def _offer_rosters(self) -> None:
        found = rosters.rosters_for(self.company.ruleset)
        choices = [ListRow(path, name, path.name) for path, name in found.items()]
        choices.append(ListRow(_FROM_DISK, "Another file…"))
        self._form.choose(
            "Open a roster" if found else "No roster has been saved for these rules yet",
            choices,
            lambda path: self._browser.open() if path is _FROM_DISK else self._load(path),
        )

    def _load(self, path: Path) -> None:
        self._change(rosters.load_roster(path, self.company.ruleset, self._side), 0)

    def _save(self) -> None:
        self._form.check()
        path = rosters.roster_path(self.company)
        if is_file(path):
            choices = [ListRow(None, "Keep the old one"), ListRow(path, "Replace it")]
            title = f"There is a roster in {path.name} already"
            self._form.choose(title, choices, lambda taken: self._write(taken) if taken else None)
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        rosters.save_roster(self.company, path)
        self.window.say(f"Saved as {path}")

    def _finish(self) -> None:
        self._form.check()
        self.back()
