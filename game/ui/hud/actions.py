"""The action bar: every option with its key, its cost and, if it is barred, the reason."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.protocol.decision import Option
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import LABEL, MUTED, SMALL

_GAP = 4
_TALLEST, _TWO_LINES, _SHORTEST = 52, 36, 22


def draw_actions(
    canvas: Canvas,
    rect: FRect,
    options: Sequence[Option],
    current: Option | None,
    activate: Callable[[Option], object],
) -> None:
    """Each button's spot is tagged with its option."""
    columns = max(3, math.ceil(len(options) / max(1, int((rect.h + _GAP) / (_SHORTEST + _GAP)))))
    if len(options) <= 2 * int((rect.h + _GAP) / (_TWO_LINES + _GAP)):
        columns = 2
    rows = max(1, math.ceil(len(options) / columns))
    width = (rect.w + _GAP) / columns - _GAP
    height = min(_TALLEST, (rect.h + _GAP) / rows - _GAP)
    for number, option in enumerate(options):
        row, column = divmod(number, columns)
        place = FRect(rect.x + column * (width + _GAP), rect.y + row * (height + _GAP), width, height)
        hovered = canvas.spot(place, partial(activate, option), _tip(option), option)
        _draw_button(canvas, place, option, hovered, option == current)


def _tip(option: Option) -> str:
    title = f"{option.label} · {option.cost}" if option.cost else option.label
    lines = (title, option.disabled or option.hint, option.rule and "Right-click for the rule")
    return "\n".join(line for line in lines if line)


def _draw_button(canvas: Canvas, rect: FRect, option: Option, hovered: bool, chosen: bool) -> None:
    ink = widgets.face(canvas, rect, hovered, chosen, option.disabled is None)
    quiet = MUTED if ink == theme.TEXT else ink
    detail = option.disabled or option.cost
    tall = rect.h >= _TWO_LINES
    size = 24 if tall and rect.w > 180 else 18
    canvas.icon(option.icon, (rect.x + 7 + size / 2, rect.centery), size, ink)
    x, y = rect.x + size + 13, rect.centery - (8 if tall and detail else 0)
    if option.key:
        widgets.keycap(canvas, option.key.upper(), (rect.right - 24, y), quiet)
    canvas.text(option.label, (x, y), LABEL, ink, width=rect.right - 26 - x)
    if tall and detail:
        canvas.text(detail, (x, y + 16), SMALL, quiet, width=rect.right - 4 - x)
