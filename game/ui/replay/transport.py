"""The strip along the bottom of a replay: its buttons, and the whole battle as a bar to drag."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.events import Changed
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keys
from game.ui.kit.theme import BRIGHT, INK, LABEL, MUTED
from game.ui.replay.projector import SPEEDS, Projector

HEIGHT = 58
_BUTTON = 38
_SLACK = 12  # How far beyond its ends the bar can be caught.


@dataclass(frozen=True)
class Scrubber:
    """The tag of the bar's spot."""

    left: float
    width: float
    last: int

    def place_at(self, x: float) -> int:
        return round(self.last * min(1.0, max(0.0, (x - self.left) / self.width)))

    def x_of(self, place: float) -> float:
        return self.left + self.width * place / max(1, self.last)


def draw_transport(canvas: Canvas, rect: FRect, projector: Projector, keys: Keys) -> None:
    canvas.fill(rect, INK)
    canvas.spot(rect)
    left = _draw_buttons(canvas, rect, projector, keys)
    right = _draw_speed(canvas, rect, projector, keys)
    bar = Scrubber(left + 20, max(1.0, right - left - 44), projector.last)
    hovered = canvas.spot(FRect(bar.left - _SLACK, rect.y, bar.width + 2 * _SLACK, rect.h), tag=bar)
    x, y = bar.x_of(projector.place), rect.centery
    canvas.box(FRect(bar.left, y - 3, bar.width, 6), theme.RULE, 3)
    canvas.box(FRect(bar.left, y - 3, x - bar.left, 6), MUTED, 3)
    _draw_blows(canvas, bar, y, projector)
    canvas.disc((x, y), 10 if hovered else 8, BRIGHT, INK, 2)
    if hovered and canvas.pointer:
        _draw_tip(canvas, bar, canvas.pointer[0], rect, projector)


def _draw_buttons(canvas: Canvas, rect: FRect, projector: Projector, keys: Keys) -> float:
    begun, more = projector.place > 0, projector.place < projector.last
    play = "pause" if projector.playing else "play"
    buttons = (
        ("skip_backward", "To the start", "up", partial(projector.scrub, 0), begun),
        ("step_backward", "Step back", "left", partial(projector.step, -1), begun),
        (play, play.capitalize(), "carry on", projector.toggle, projector.last > 0),
        ("step_forward", "Step forward", "right", partial(projector.step, 1), more),
        ("skip_forward", "To the end", "down", partial(projector.scrub, projector.last), more),
    )
    x = rect.x + 12
    for icon, name, deed, click, enabled in buttons:
        chief, tip = icon == play, f"{name}\n{keys.cap(deed)}"
        place = FRect(x, rect.centery - 17, _BUTTON * (1.5 if chief else 1), 34)
        widgets.button(
            canvas, place, "", click, icon=icon, tip=tip, chosen=chief, enabled=enabled, tag=name
        )
        x = place.right + 4
    return x


def _draw_speed(canvas: Canvas, rect: FRect, projector: Projector, keys: Keys) -> float:
    x, y = rect.right - 12 - 2 * 30 - 48, rect.centery
    canvas.text(f"×{projector.speed:g}", (x + 54, y), theme.STRONG, BRIGHT, 0.5)
    for left, icon, name, deed, way, limit in (
        (x, "minus", "Slower", "less", -1, SPEEDS[0]),
        (x + 78, "plus", "Faster", "more", 1, SPEEDS[-1]),
    ):
        widgets.button(
            canvas,
            FRect(left, y - 15, 30, 30),
            "",
            partial(projector.change_speed, way),
            icon=icon,
            tip=f"{name}\n{keys.cap(deed)}",
            enabled=projector.speed != limit,
            tag=name,
        )
    return x


def _draw_blows(canvas: Canvas, bar: Scrubber, y: float, projector: Projector) -> None:
    """The wounds and falls of the first side and its allies stand above the bar, the rest below."""
    for place, event in projector.track.blows:
        side = projector.reel.side_of(event.figure)
        x, colour = bar.x_of(place + 0.5), theme.side_colour(side)
        way = -1 if projector.seat.view.allied(side, 0) else 1
        if isinstance(event, Changed):
            canvas.icon("close_thick", (x, y + way * 20), 15, colour)
        else:
            canvas.fill(FRect(x - 1, y + way * 9 - 3.5, 2, 7), colour)


def _draw_tip(canvas: Canvas, bar: Scrubber, x: float, rect: FRect, projector: Projector) -> None:
    track = projector.track
    falls = (
        (event.text, theme.SMALL, theme.HARM_TEXT)
        for place, event in track.blows
        if isinstance(event, Changed) and abs(bar.x_of(place + 0.5) - x) < 8
    )
    lines = [(track.clock_at(bar.place_at(x)), LABEL, BRIGHT), *falls]
    above = FRect(0, 0, canvas.rect.w, rect.y - 2)
    widgets.callout(canvas, lines, FRect(x - 20, rect.y - 2, 0, 0), above)
