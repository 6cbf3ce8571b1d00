"""The action bar: every option with its key, its cost and, if it is barred, the reason."""

import math
import re
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.protocol.decision import Option
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import LABEL, MUTED, SMALL

_GAP = 4
CROWDED = 14  # With more options there is a third column, or the odds card would have no room.
_TWO_LINES, _ONE_LINE = 40, 23
_WITH_ICON = 130  # A narrower button needs the room for its words.
_CLAUSE_END = re.compile(r"[:,.] | with ")


def height_for(options: int, room: float) -> float:
    """Buttons have a second line, for the cost or the reason, if there is room for it."""
    rows = math.ceil(options / _columns(options))
    fitted = min(30.0, max(_ONE_LINE, room / rows - _GAP))
    roomy = options <= CROWDED and rows * (_TWO_LINES + _GAP) <= room
    height = _TWO_LINES if roomy else fitted
    return rows * (height + _GAP) - _GAP


def _columns(options: int) -> int:
    return 3 if options > CROWDED else 2


def usual_cap(option: Option) -> str:
    return option.key.upper() or ("Space" if option.intent == "continue" else "")


def draw_actions(
    canvas: Canvas,
    rect: FRect,
    options: Sequence[Option | None],
    current: Option | None,
    activate: Callable[[Option], object] | None,
    cap: Callable[[Option], str] = usual_cap,
) -> None:
    """Each button's spot is tagged with its option. With no `activate` they are only shown."""
    columns = _columns(len(options))
    across = (rect.w + _GAP) / columns
    down = (rect.h + _GAP) / math.ceil(len(options) / columns)
    for number, option in enumerate(options):
        if option is None:
            continue
        row, column = divmod(number, columns)
        place = FRect(rect.x + column * across, rect.y + row * down, across - _GAP, down - _GAP)
        click = activate and partial(activate, option)
        hovered = click is not None and canvas.spot(place, click, _tip(option), option)
        _draw_button(canvas, place, option, cap(option), hovered, option == current)


def _tip(option: Option) -> str:
    if not (option.inputs or option.disabled):
        return ""  # The odds card says it all, and a tip would cover the card.
    title = f"{option.label} · {option.cost}" if option.cost else option.label
    lines = (title, option.disabled or option.hint, option.rule and "Right-click for the rule")
    return "\n".join(line for line in lines if line)


def _draw_button(
    canvas: Canvas, rect: FRect, option: Option, key: str, hovered: bool, chosen: bool
) -> None:
    ink = widgets.face(canvas, rect, hovered, chosen, option.disabled is None)
    quiet = MUTED if ink == theme.TEXT else ink
    detail = option.disabled or option.cost
    tall = rect.h > _TWO_LINES - 1
    size = 20 if tall else 18
    x, y = rect.x + size + 13, rect.centery - (9 if tall and detail else 0)
    if rect.w < _WITH_ICON and option.intent == "continue":
        key = ""  # Its long cap is on the banner too.
    end = rect.right - 4 - (widgets.keycap_width(canvas, key) if key else 0)
    if rect.w < _WITH_ICON:
        x = rect.x + 6
    else:
        at = x - 6 - size / 2, y if option.disabled else rect.centery
        canvas.icon(option.icon, at, size, ink)
    if key:
        widgets.keycap(canvas, key, (end, y + (1 if tall and detail else 0)), quiet)
    label = canvas.fullest((option.label, option.label.split()[0]), LABEL, end - 2 - x)
    used = canvas.text(label, (x, y), LABEL, ink, width=end - 2 - x)
    if tall and option.disabled:
        canvas.text(brief_reason(canvas, detail, rect.w - 11), (rect.x + 7, y + 18), SMALL, quiet)
    elif tall and detail:
        canvas.text(detail, (x, y + 18), SMALL, quiet, width=rect.right - 4 - x)
    elif rect.w >= _WITH_ICON and not option.disabled:
        cost = canvas.fullest((detail, ""), SMALL, end - 10 - x - used)
        canvas.text(cost, (end - 4, y), SMALL, quiet, 1)


def brief_reason(canvas: Canvas, reason: str, width: float) -> str:
    """The whole reason or its first clause, but never half a phrase. The tip has all of it."""
    wordings = reason.removesuffix("."), _CLAUSE_END.split(reason)[0]
    return canvas.fullest((*wordings, "Point here to see why"), SMALL, width)
