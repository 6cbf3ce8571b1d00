"""Pickers for the inputs that are not on the board: one-of, number and arc."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.decision import ArcInput, Choice, DieInput, NumberInput, OneOfInput
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import LABEL, MUTED, SMALL, STRONG

HEIGHT = 28
_HEADING = 19
_GAP, _JOINT = 10, 2  # Between two settings, and between the choices of one.


@dataclass(frozen=True)
class ChoiceTag:
    """The tag of a choice, so that it can be previewed before it is made."""

    name: str
    value: int | str


@dataclass(frozen=True)
class StripItem:
    """Something of a known width in a strip. One with no heading joins on to the one before."""

    width: float
    paint: Callable[[FRect], object]
    heading: str = ""


def one_of_picker(
    canvas: Canvas, wanted: OneOfInput, value: str, choose: Callable[[str], object], first_key: int
) -> list[StripItem]:
    def piece(choice: Choice, number: int) -> StripItem:
        key, enabled = str(number % 10) if number <= 10 else "", choice.disabled is None

        def paint(rect: FRect) -> None:
            click, tag = (
                partial(choose, choice.id) if enabled else None,
                ChoiceTag(wanted.name, choice.id),
            )
            hovered = canvas.spot(rect, click, choice.disabled or choice.hint, tag)
            ink = widgets.face(canvas, rect, hovered, choice.id == value, enabled)
            quiet = theme.mix(ink, theme.FAINT, 0.6)
            canvas.text(key, (rect.x + 5, rect.centery), SMALL, quiet)
            if key and choice.label[:1].isdigit():  # Or key 4 and "3 in a row" read as 43.
                canvas.fill(FRect(rect.x + 15, rect.y + 6, 1, rect.h - 12), quiet)
            canvas.text(choice.label, (rect.right - 7, rect.centery), LABEL, ink, 1)

        width = canvas.measure(choice.label, LABEL) + (26 if key else 14)
        return StripItem(width, paint, wanted.label if number == first_key else "")

    return [piece(choice, number) for number, choice in enumerate(wanted.choices, first_key)]


def numbered(lists: Iterable[OneOfInput], digit: int) -> tuple[OneOfInput, Choice] | None:
    """The choice in a strip that a digit stands for. As the keys lie, 0 is the tenth."""
    choices = [(wanted, choice) for wanted in lists for choice in wanted.choices]
    place = digit or 10
    return choices[place - 1] if place <= len(choices) else None


def number_picker(
    canvas: Canvas, wanted: NumberInput, value: int, choose: Callable[[int], object], focused: bool
) -> list[StripItem]:
    tip = f"{wanted.label}: {wanted.low} to {wanted.high}\nRoll the wheel here to change it"

    def paint(rect: FRect) -> None:
        canvas.spot(rect, partial(choose, value), tip, scroll=lambda by: choose(value + by))
        canvas.box(rect, theme.INK, edge=theme.BRIGHT if focused else theme.RULE)
        canvas.text(str(value), rect.center, STRONG, theme.BRIGHT, 0.5)
        _draw_steppers(canvas, rect, wanted, (value - 1, value + 1), choose)

    return [_number_piece(canvas, wanted, 34, paint)]


def die_picker(
    canvas: Canvas,
    die: DieInput,
    typed: str,
    choose: Callable[[int], object],
    focus: Action,
    focused: bool,
    wrong: bool,
) -> StripItem:
    """It starts empty, and shows in red a number that the die does not have."""
    tip = f"{die.label}: {die.low} to {die.high}\nType the number, then press Enter"
    face = int(typed) if typed else die.low - 1

    def paint(rect: FRect) -> None:
        canvas.spot(rect, focus, tip, scroll=lambda by: choose(face + by))
        ink = theme.HARM_TEXT if wrong else theme.BRIGHT
        canvas.box(rect, theme.INK, edge=ink if focused or wrong else theme.RULE)
        width = canvas.text(typed, rect.center, STRONG, ink, 0.5) if typed else 0
        if focused:
            canvas.fill(FRect(rect.centerx + width / 2 + 1, rect.y + 6, 1, rect.h - 12), ink)
        _draw_steppers(canvas, rect, die, (face - 1, face + 1), choose)

    return _number_piece(canvas, die, 52, paint)


def _draw_steppers(
    canvas: Canvas,
    rect: FRect,
    wanted: NumberInput,
    values: tuple[int, int],
    choose: Callable[[int], object],
) -> None:
    icons = "minus", "plus"
    if isinstance(wanted, ArcInput):
        icons = "arrow_collapse_horizontal", "arrow_expand_horizontal"
    for icon, x, to in zip(icons, (rect.x, rect.right - HEIGHT), values, strict=True):
        button, fits = FRect(x, rect.y, HEIGHT, HEIGHT), wanted.low <= to <= wanted.high
        widgets.button(canvas, button, "", partial(choose, to), icon=icon, enabled=fits)


def _number_piece(
    canvas: Canvas, wanted: NumberInput, room: float, paint: Callable[[FRect], None]
) -> StripItem:
    label = f"{wanted.label} ({wanted.low}–{wanted.high})"
    return StripItem(max(2 * HEIGHT + room, canvas.measure(label, SMALL)), paint, label)


def draw_strip(canvas: Canvas, pieces: list[StripItem], bounds: FRect) -> float:
    """Along the bottom of `bounds`, each setting under its heading. Returns the strip's top."""
    rows = _rows(pieces, bounds.w - 32)
    step = _HEADING + HEIGHT + 3
    strip = FRect(0, 0, max(map(_width, rows)) + 16, len(rows) * step + 8)
    strip.midbottom = bounds.centerx, bounds.bottom - 8
    canvas.box(strip, theme.fade(theme.PANEL, 0.95), 9, theme.RULE)
    canvas.spot(strip)
    canvas.floating.append(strip)
    for number, row in enumerate(rows):
        y = strip.y + 4 + number * step
        for place, piece in enumerate(row):
            x = strip.x + 8 + _width(row[: place + 1]) - piece.width
            canvas.text(piece.heading, (x + 1, y + 9), SMALL, MUTED, width=strip.right - x)
            piece.paint(FRect(x, y + _HEADING, piece.width, HEIGHT))
    return strip.top


def _width(row: list[StripItem]) -> float:
    gaps = sum(_GAP if piece.heading else _JOINT for piece in row[1:])
    return gaps + sum(piece.width for piece in row)


def _rows(pieces: list[StripItem], room: float) -> list[list[StripItem]]:
    """A setting is split between rows only if it is too long for one of its own."""
    groups: list[list[StripItem]] = []
    for piece in pieces:
        if piece.heading or not groups or _width([*groups[-1], piece]) > room:
            groups.append([])
        groups[-1].append(piece)
    rows = groups[:1]
    for group in groups[1:]:
        if _width(rows[-1] + group) > room:
            rows.append([])
        rows[-1] += group
    return rows
