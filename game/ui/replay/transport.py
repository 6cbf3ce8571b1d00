"""The strip along the bottom of a replay: its buttons, and the whole battle as a bar to drag."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.protocol.events import Changed
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keys
from game.ui.kit.theme import BRIGHT, INK, LABEL, MUTED
from game.ui.replay.playhead import SPEEDS, Playhead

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


def draw_transport(canvas: Canvas, rect: FRect, playhead: Playhead, keys: Keys) -> None:
    canvas.fill(rect, INK)
    canvas.spot(rect)
    left = _draw_buttons(canvas, rect, playhead, keys)
    right = _draw_speed(canvas, rect, playhead, keys)
    bar = Scrubber(left + 20, max(1.0, right - left - 44), playhead.last)
    hovered = canvas.spot(FRect(bar.left - _SLACK, rect.y, bar.width + 2 * _SLACK, rect.h), tag=bar)
    x, y = bar.x_of(playhead.place), rect.centery
    canvas.box(FRect(bar.left, y - 3, bar.width, 6), theme.RULE, 3)
    canvas.box(FRect(bar.left, y - 3, x - bar.left, 6), MUTED, 3)
    _draw_blows(canvas, bar, y, playhead)
    canvas.disc((x, y), 10 if hovered else 8, BRIGHT, INK, 2)
    if hovered and canvas.pointer:
        _draw_tip(canvas, bar, canvas.pointer[0], rect, playhead)


def _draw_buttons(canvas: Canvas, rect: FRect, playhead: Playhead, keys: Keys) -> float:
    begun, more = playhead.place > 0, playhead.place < playhead.last
    play = "pause" if playhead.playing else "play"
    buttons = (
        ("skip_backward", "To the start", "up", partial(playhead.scrub, 0), begun),
        ("step_backward", "Step back", "left", partial(playhead.step, -1), begun),
        (play, play.capitalize(), "carry on", playhead.toggle, playhead.last > 0),
        ("step_forward", "Step forward", "right", partial(playhead.step, 1), more),
        ("skip_forward", "To the end", "down", partial(playhead.scrub, playhead.last), more),
    )
    x = rect.x + 12
    for icon, name, shortcut, click, enabled in buttons:
        chief, tip = icon == play, f"{name}\n{keys.cap(shortcut)}"
        place = FRect(x, rect.centery - 17, _BUTTON * (1.5 if chief else 1), 34)
        widgets.button(
            canvas, place, "", click, icon=icon, tip=tip, chosen=chief, enabled=enabled, tag=name
        )
        x = place.right + 4
    return x


def _draw_speed(canvas: Canvas, rect: FRect, playhead: Playhead, keys: Keys) -> float:
    x, y = rect.right - 12 - 2 * 30 - 48, rect.centery
    canvas.text(f"×{playhead.speed:g}", (x + 54, y), theme.STRONG, BRIGHT, 0.5)
    for left, icon, name, shortcut, way, limit in (
        (x, "minus", "Slower", "less", -1, SPEEDS[0]),
        (x + 78, "plus", "Faster", "more", 1, SPEEDS[-1]),
    ):
        widgets.button(
            canvas,
            FRect(left, y - 15, 30, 30),
            "",
            partial(playhead.change_speed, way),
            icon=icon,
            tip=f"{name}\n{keys.cap(shortcut)}",
            enabled=playhead.speed != limit,
            tag=name,
        )
    return x


def _draw_blows(canvas: Canvas, bar: Scrubber, y: float, playhead: Playhead) -> None:
    """The wounds and falls of the first side and its allies stand above the bar, the rest below."""
    for place, event in playhead.track.blows:
        side = playhead.reel.side_of(event.figure)
        x, colour = bar.x_of(place + 0.5), theme.side_colour(side)
        way = -1 if playhead.seat.view.allied(side, 0) else 1
        if isinstance(event, Changed):
            canvas.icon("close_thick", (x, y + way * 20), 15, colour)
        else:
            canvas.fill(FRect(x - 1, y + way * 9 - 3.5, 2, 7), colour)


def _draw_tip(canvas: Canvas, bar: Scrubber, x: float, rect: FRect, playhead: Playhead) -> None:
    track = playhead.track
    falls = (
        (event.text, theme.SMALL, theme.HARM_TEXT)
        for place, event in track.blows
        if isinstance(event, Changed) and abs(bar.x_of(place + 0.5) - x) < 8
    )
    lines = [(track.clock_at(bar.place_at(x)), LABEL, BRIGHT), *falls]
    above = FRect(0, 0, canvas.rect.w, rect.y - 2)
    widgets.callout(canvas, lines, FRect(x - 20, rect.y - 2, 0, 0), above)
