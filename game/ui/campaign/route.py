"""The way so far and the way to come, as a row of stops."""

from collections.abc import Sequence

from pygame import FRect

from game.campaign.views import RouteStop
from game.ui.campaign.parts import OUTCOME_COLOURS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

_STRIDE, _LEAST_STRIDE = 44, 28
_ICONS = {"won": "check_bold", "drawn": "equal", "withdrew": "run", "lost": "close_thick"}


def draw_route(canvas: Canvas, stops: Sequence[RouteStop], rect: FRect, align: float = 1) -> None:
    """If it is too long, the part about the present is shown."""
    room = int(rect.w // _LEAST_STRIDE)
    past = sum(each.outcome is not None for each in stops)
    first = max(0, min(past - room // 2, len(stops) - room))
    if len(stops := stops[first : first + room]) < 2:
        return
    stride, y = min(_STRIDE, rect.w / len(stops)), rect.centery
    left = rect.x + (rect.w - stride * len(stops)) * align + stride / 2
    canvas.fill(FRect(left, y - 1, stride * (len(stops) - 1), 2), theme.RULE)
    for number, stop in enumerate(stops):
        x = left + number * stride
        icon = _ICONS[stop.outcome] if stop.outcome else "flag_variant" * stop.is_set_battle
        colour = OUTCOME_COLOURS[stop.outcome] if stop.outcome else theme.FAINT
        if stop.is_next:
            canvas.disc((x, y), 13, theme.BRIGHT)
            canvas.icon(icon or "sword_cross", (x, y), 17, theme.INK)
        else:
            canvas.disc((x, y), 12 if icon else 6, theme.PANEL, colour, 1.5)
            if icon:
                canvas.icon(icon, (x, y), 15, colour)
        canvas.spot(FRect(x - stride / 2, y - 14, stride, 28), tip=stop.about)
