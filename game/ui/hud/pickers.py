"""Pickers for the inputs that are not on the board: one-of, number and arc."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.decision import ArcInput, Choice, NumberInput, OneOfInput
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import LABEL, MUTED, STRONG

HEIGHT = 30


@dataclass(frozen=True)
class Trying:
    """The tag of a choice, so that it can be previewed before it is made."""

    name: str
    value: int | str


@dataclass(frozen=True)
class Piece:
    """Something of a known width in a strip."""

    width: float
    paint: Callable[[FRect], object]


def caption(canvas: Canvas, text: str, colour: theme.Colour = MUTED) -> Piece:
    def paint(rect: FRect) -> None:
        canvas.text(text, rect.center, LABEL, colour, 0.5)

    return Piece(canvas.measure(text, LABEL) + 12, paint)


def one_of_picker(
    canvas: Canvas, wanted: OneOfInput, value: str, choose: Callable[[str], object], first_key: int
) -> list[Piece]:
    def piece(choice: Choice, number: int) -> Piece:
        key = str(number) if number <= 9 else ""
        paint = partial(
            widgets.button,
            canvas,
            label=choice.label,
            click=partial(choose, choice.id),
            key=key,
            tip=choice.disabled or choice.hint,
            chosen=choice.id == value,
            enabled=choice.disabled is None,
            tag=Trying(wanted.name, choice.id),
        )
        return Piece(widgets.button_width(canvas, choice.label, key=key), paint)

    choices = [piece(choice, number) for number, choice in enumerate(wanted.choices, first_key)]
    return [caption(canvas, wanted.label), *choices]


def number_picker(
    canvas: Canvas, wanted: NumberInput, value: int, choose: Callable[[int], object], focused: bool
) -> list[Piece]:
    less, more = ("minus", "plus")
    if isinstance(wanted, ArcInput):
        less, more = "arrow_collapse_horizontal", "arrow_expand_horizontal"
    tip = f"{wanted.label}: {wanted.low} to {wanted.high}\nPress − or +, or roll the wheel here"

    def paint(rect: FRect) -> None:
        canvas.spot(rect, partial(choose, value), tip, scroll=lambda by: choose(value + by))
        canvas.box(rect, theme.INK, edge=theme.BRIGHT if focused else theme.RULE)
        canvas.text(str(value), rect.center, STRONG, theme.BRIGHT, 0.5)
        for icon, x, to in ((less, rect.x, value - 1), (more, rect.right - HEIGHT, value + 1)):
            widgets.button(
                canvas,
                FRect(x, rect.y, HEIGHT, HEIGHT),
                "",
                partial(choose, to),
                icon=icon,
                enabled=wanted.low <= to <= wanted.high,
            )

    label = f"{wanted.label} ({wanted.low}–{wanted.high})"
    return [caption(canvas, label), Piece(2 * HEIGHT + 42, paint)]


def draw_strip(canvas: Canvas, pieces: list[Piece], bounds: FRect) -> float:
    """Pieces in centred rows along the bottom of `bounds`. Returns the strip's top."""
    rows: list[list[Piece]] = [[]]
    for piece in pieces:
        if rows[-1] and sum(each.width + 4 for each in (*rows[-1], piece)) > bounds.w - 32:
            rows.append([])
        rows[-1].append(piece)
    width = max(sum(piece.width + 4 for piece in row) for row in rows) + 8
    strip = FRect(0, 0, width, len(rows) * (HEIGHT + 4) + 8)
    strip.midbottom = bounds.centerx, bounds.bottom - 8
    canvas.box(strip, theme.fade(theme.PANEL, 0.95), 9, theme.RULE)
    canvas.spot(strip)
    for number, row in enumerate(rows):
        x = strip.x + 6
        for piece in row:
            piece.paint(FRect(x, strip.y + 6 + number * (HEIGHT + 4), piece.width, HEIGHT))
            x += piece.width + 4
    return strip.top
