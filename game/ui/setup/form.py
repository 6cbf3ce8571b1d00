"""The rows of a form: a label on the left, and a switch, a list or a field on the right."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.errors import BadInput
from game.muster.forms import Span
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import ListItem, scrolling_list, text_field
from game.ui.kit.page import Page, Scroll
from game.ui.setup.frame import SetupScreen

Setter = Callable[[Any], object]

ROW = 36
_SQUARE = 30
_LABEL_SHARE = 0.4
_LIST_WIDTHS = (520, 900)
_ABOUT_A_ROW = 84  # Its margins, its icon and the gap before its note.


class ListRow(NamedTuple):
    value: Any
    label: str
    note: str = ""
    tip: str = ""
    refusal: str = ""


class RowButton(NamedTuple):
    """A small button at the end of a row."""

    icon: str
    tip: str
    click: Action


class Form:
    """What is typed takes effect at once. If it will not do, it stays, with the reason under it."""

    def __init__(self, frame: SetupScreen) -> None:
        self._frame = frame
        self.hint = ""  # About the row that the pointer is on.
        self._entries: dict[Hashable, TypedText] = {}
        self._problems: dict[Hashable, str] = {}
        self._written: dict[Hashable, str] = {}
        self._wanted = ""

    def begin(self) -> None:
        """Before each frame's rows."""
        self._written, self.hint = {}, ""

    def forget(self) -> None:
        """When the values have been changed by other means than typing."""
        self._problems.clear()

    def focus(self, label: str) -> None:
        """Start the typing in that row, once it is drawn."""
        self._wanted = label

    def check(self) -> None:
        for key, label in self._written.items():
            if key in self._problems:
                raise BadInput(f"{label}: {self._problems[key]}")

    def line(
        self,
        page: Page,
        label: str,
        tip: str,
        control: Callable[[FRect], object],
        tools: Sequence[RowButton] = (),
        indent: float = 0,
    ) -> None:
        canvas = page.canvas

        def paint(rect: FRect) -> None:
            name = FRect(rect.x + indent, rect.y, rect.w * _LABEL_SHARE - indent, rect.h)
            canvas.spot(name, tip=tip and f"{label}\n{tip}")
            if tip and canvas.pointer and rect.collidepoint(canvas.pointer):
                self.hint = f"{label}: {tip}"
            colour = theme.TEXT if indent else theme.MUTED
            canvas.text(label, name.midleft, theme.BODY, colour, width=name.w - 6)
            room = FRect(name.right, rect.y + 3, rect.right - name.right, _SQUARE)
            room.w -= len(tools) * (_SQUARE + 4)
            control(room)
            for number, tool in enumerate(tools):
                self.square(canvas, room.right + 4 + number * (_SQUARE + 4), room.y, tool, label)

        page.add(ROW, paint)

    def note(
        self, page: Page, label: str, text: str, tools: Sequence[RowButton] = (), indent: float = 0
    ) -> None:
        """A row with nothing to choose."""

        def paint(rect: FRect) -> None:
            first, *rest = page.canvas.wrap(text, theme.SMALL, rect.w)
            for line, down in ((first, -8 * bool(rest)), (" ".join(rest), 8)):
                at = rect.x, rect.centery + down
                page.canvas.text(line, at, theme.SMALL, theme.MUTED, width=rect.w)

        self.line(page, label, text, paint, tools, indent)

    def button(self, canvas: Canvas, label: str, icon: str, tag: str, click: Action) -> Setter:
        act = partial(self._frame.attempt, click)
        return partial(widgets.button, canvas, label=label, click=act, icon=icon, tag=tag)

    def flag(
        self, page: Page, label: str, tip: str, on: bool, change: Setter, refusal: str = ""
    ) -> None:
        control = partial(
            widgets.button,
            page.canvas,
            label="On" if on else "Off",
            click=partial(self._frame.attempt, change, not on),
            icon="checkbox_marked" if on else "checkbox_blank_outline",
            tip=refusal,
            enabled=not refusal,
            tag=label,
        )
        self.line(page, label, tip, control)

    def pick(
        self,
        page: Page,
        label: str,
        tip: str,
        value: Any,
        choices: Sequence[ListRow],
        change: Setter,
        tools: Sequence[RowButton] = (),
    ) -> None:
        """The arrows step through the choices, and the button between them lists them all."""
        canvas, allowed = page.canvas, [each.value for each in choices if not each.refusal]
        shown = next((each.label for each in choices if each.value == value), str(value or ""))
        shown = shown or "Choose…"

        def step(by: int) -> None:
            at = allowed.index(value) + by if value in allowed else 0
            if allowed:
                change(allowed[at % len(allowed)])

        def control(rect: FRect) -> None:
            listed = partial(self.choose, label, choices, change, value)
            middle = self._stepper(canvas, rect, label, ("chevron_left", "chevron_right"), step)
            self.button(canvas, shown, "", label, listed)(middle)

        self.line(page, label, tip, control, tools)

    def choose(
        self, title: str, choices: Sequence[ListRow], change: Setter, value: Any = None
    ) -> None:
        frame, window = self._frame, self._frame.window
        place = window.pointer if window.keyboard_pointer else None

        def take(choice: ListRow) -> None:
            if choice.refusal:
                window.say(choice.refusal)
            else:
                frame.modal.close()
                if place:  # The keys carry on from the row that opened the list.
                    window.pointer, window.keyboard_pointer = place, True
                frame.attempt(change, choice.value)

        def write(page: Page) -> None:
            page.text(title, theme.HEADING, theme.BRIGHT)
            page.gap()
            page.text("" if choices else "There is nothing to choose from.", theme.BODY)
            for each in choices:
                icon, tip = "cancel" if each.refusal else "", each.refusal or each.tip
                row = ListItem(
                    each.label, partial(take, each), each.note, each.value == value, icon, tip
                )
                page.add(34, partial(scrolling_list, page.canvas, rows=[row], scroll=Scroll()))

        measure, (least, most) = window.canvas.measure, _LIST_WIDTHS
        needs = (measure(c.label, theme.STRONG) + measure(c.note, theme.SMALL) for c in choices)
        frame.modal.open(write, round(min(most, max(least, max(needs, default=0) + _ABOUT_A_ROW))))

    def text(
        self,
        page: Page,
        label: str,
        tip: str,
        value: str,
        change: Setter,
        blank: str = "",
        longest: int = 40,
        tools: Sequence[RowButton] = (),
    ) -> None:
        entry = self._entry(label, label, value, change)
        entry.longest = longest
        self.line(
            page, label, tip, lambda rect: _field(page.canvas, rect, entry, blank, label), tools
        )
        self._complain(page, label)

    def number(
        self,
        page: Page,
        label: str,
        tip: str,
        value: float | None,
        span: Span,
        change: Setter,
        *,
        blank: str = "",
        start: float = 0,
        stride: int = 1,
        remove: Action | None = None,
        group: str = "",
    ) -> None:
        """With a `blank` it can be left empty, and then the buttons step from `start`."""
        canvas, key = page.canvas, (group, label)

        def typed(text: str) -> None:
            change(None if blank and not text.strip() else span.read(text))

        def step(by: int) -> None:
            by *= stride * (10 if self._frame.window.shift else 1)
            change(span.stepped(start if value is None else value, by))
            self._problems.pop(key, None)

        def control(rect: FRect) -> None:
            middle = self._stepper(canvas, rect, label, ("minus", "plus"), step)
            _field(canvas, middle, entry, blank, label)

        entry = self._entry(key, label, "" if value is None else str(value), typed)
        tools = [RowButton("close", "Remove", remove)] if remove else []
        tip = f"{tip}{tip and '. '}Type {span}, or hold Shift to step by ten."
        self.line(page, label, tip, control, tools, indent=12 if group else 0)
        self._complain(page, key)

    def _entry(self, key: Hashable, label: str, text: str, change: Setter) -> TypedText:
        def changed(typed: str) -> None:
            try:
                change(typed)
            except BadInput as error:
                self._problems[key] = str(error)
            else:
                self._problems.pop(key, None)

        entry = self._entries.setdefault(key, TypedText(text))
        if self._frame.window.focus is not entry and key not in self._problems:
            entry.text = text
        if self._wanted == label:
            self._wanted = ""
            self._frame.window.type_in(entry)
        entry.changed, self._written[key] = changed, label
        return entry

    def _complain(self, page: Page, key: Hashable) -> None:
        page.text(self._problems.get(key, ""), theme.SMALL, theme.HARM_TEXT)

    def _stepper(
        self, canvas: Canvas, rect: FRect, label: str, icons: tuple[str, str], step: Setter
    ) -> FRect:
        """Returns the room between its two buttons."""
        for x, icon, by in zip((rect.x, rect.right - _SQUARE), icons, (-1, 1), strict=True):
            self.square(canvas, x, rect.y, RowButton(icon, "", partial(step, by)), label)
        return rect.inflate(-2 * (_SQUARE + 4), 0)

    def square(self, canvas: Canvas, x: float, y: float, tool: RowButton, label: str) -> None:
        rect, click = FRect(x, y, _SQUARE, _SQUARE), partial(self._frame.attempt, tool.click)
        tag = label, tool.icon
        widgets.button(canvas, rect, "", click, icon=tool.icon, tip=tool.tip, tag=tag)


def _field(canvas: Canvas, rect: FRect, entry: TypedText, blank: str, label: str) -> None:
    canvas.spot(rect, tag=label)
    text_field(canvas, rect, entry, blank)
