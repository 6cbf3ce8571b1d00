"""One lane of the timeline: its bars, blows and pips, and an order ghosted over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, Lane
from game.protocol.view import FigureView
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, FAINT, INK, SMALL, TEXT, mix

# How much of the side's colour each kind of bar has, and how much of the lane's height.
_LOOKS = {
    "move": (0.8, 0.22),
    "recovery": (0.42, 0.84),
    "prepare": (0.9, 0.84),
    "busy": (0.25, 0.84),
    "guard": (0.15, 0.84),
    "wait": (0.3, 0.12),
    "down": (0.0, 0.5),
    "cowed": (0.0, 0.84),
}
_LINES = ("move", "wait")
_PIPS_ROOM = 24
_LONGEST_NAME = 3  # Words. A longer label is a sentence, and begins with what it is about.


@dataclass(frozen=True)
class Pointing:
    """The tag of a spot that stands for a figure."""

    figure: FigureId


def marks_of(lane: Lane) -> list[tuple[float, float]]:
    """The start and the end of all that words must not cover."""
    bars = [(bar.start, bar.end) for bar in lane.bars if bar.kind not in (*_LINES, "closed")]
    return bars + [(tick + 0.25, tick + 0.75) for tick, _ in lane.pips]


def share_of_lane(bar: Bar, bars: Sequence[Bar]) -> tuple[float, float]:
    """Its top and its height. A lane is split between tracks only where they overlap."""
    solid = (each for each in bars if each.kind not in (*_LINES, "attack", "closed"))
    tracks = {each.track for each in solid if each.start < bar.end and bar.start < each.end}
    if bar.kind in _LINES:
        return (0.68, 0.5) if tracks else (0, 1)
    if bar.kind == "attack" or bar.track not in tracks:
        return 0, 1
    return sorted(tracks).index(bar.track) / len(tracks), 1 / len(tracks)


@dataclass
class LanePainter:
    canvas: Canvas
    figure: FigureView
    row: FRect
    field: FRect
    x: Callable[[float], float]  # Where a tick begins.
    now: float

    def __post_init__(self) -> None:
        self._step, self._colour = self.x(1) - self.x(0), theme.side_colour(self.figure.side)
        self.words: list[FRect] = []
        self._taken: list[FRect] = []
        self._holding = False
        self._pip = mix(self._colour, BRIGHT, 0.45)

    def draw(self, lane: Lane, ghosts: Sequence[Bar]) -> None:
        self._holding = lane.hollow
        blows = [bar for bar in (*lane.bars, *ghosts) if bar.kind == "attack"]
        for bar in _in_painting_order(lane.bars):
            slot = self._draw_bar(bar, lane.bars, blows, ghost=False)
            tip = f"{self.figure.name}: {bar.label or bar.kind}"
            self.canvas.spot(slot, tip=tip, tag=Pointing(self.figure.id))
        for tick, count in lane.pips:
            if not any(bar.start == tick for bar in blows):
                self._draw_pips(tick, count, lane.hollow)

    def draw_ghost(self, lane: Lane, ghosts: Sequence[Bar]) -> None:
        blows = [bar for bar in ghosts if bar.kind == "attack"]
        for bar in _in_painting_order(ghosts):
            # An arrow runs under the lane's own bars too, or it would strike out their words.
            self._draw_bar(
                bar, (*lane.bars, *ghosts) if bar.kind in _LINES else ghosts, blows, True
            )

    def _draw_pips(self, tick: float, count: int, hollow: bool) -> None:
        """In the middle of their tick or, if words or a blow are there, after them."""
        gap = min(8.0, (self._step - 4) / max(1, count))
        place = FRect(self.x(tick + 0.5), self.row.centery, 0, 0).inflate(count * gap + 2, 4)
        while (covered := place.collidelist(self._taken)) >= 0:
            place.x = self._taken[covered].right + 1
        if place.right <= self.x(tick + 1):
            fill, edge = (INK, self._colour) if hollow else (self._pip, INK)
            for pip in range(count):
                at = place.centerx + (pip - (count - 1) / 2) * gap, place.centery
                self.canvas.disc(at, min(4.0, gap * 0.58), fill, edge, 1.3)

    def _slot(self, bar: Bar, bars: Sequence[Bar]) -> FRect:
        (top, share), row = share_of_lane(bar, bars), self.row
        width = max(4.0, (bar.end - bar.start) * self._step - 2)
        if bar.kind == "attack":
            width = min(width, self._step) if bar.end > bar.start else row.h
        return FRect(self.x(bar.start) + 1, row.y + top * row.h, width, share * row.h)

    def _draw_bar(self, bar: Bar, bars: Sequence[Bar], blows: Sequence[Bar], ghost: bool) -> FRect:
        canvas, slot = self.canvas, self._slot(bar, bars)
        if bar.kind == "attack":
            size, colour = min(9.0, max(4.5, slot.h * 0.46)), BRIGHT if ghost else self._colour
            for reach, paint in ((size + 1.5, INK), (size, mix(colour, BRIGHT, 0.25))):
                canvas.polygon(shapes.arc(slot.center, reach, 0, 270, 3), paint)
            self._taken.append(FRect(slot.center, (0, 0)).inflate(2 * size, slot.h))
        elif bar.kind == "closed":
            canvas.fill(slot.inflate(2, 0), INK)
            canvas.line([(slot.centerx - 3, slot.centery), (slot.centerx + 3, slot.centery)], FAINT)
        else:
            self._draw_span(bar, slot, [self._slot(blow, ()).centerx for blow in blows], ghost)
        return slot

    def _draw_span(self, bar: Bar, slot: FRect, blows: Sequence[float], ghost: bool) -> None:
        canvas, (strength, share) = self.canvas, _LOOKS[bar.kind]
        shape = slot.inflate(0, max(2.0, slot.h * share) - slot.h).clip(self.field.inflate(16, 0))
        fill = BRIGHT if ghost else mix(theme.RAISED, self._colour, strength)
        if bar.kind in ("down", "cowed"):
            fill = mix(theme.RAISED, theme.HARM, 0.3)
        if bar.kind in _LINES:
            canvas.box(shape, fill, 2)
            if bar.kind == "move":
                size = min(5.0, slot.h * 0.4)
                canvas.polygon(shapes.arc((slot.right - size, slot.centery), size, 0, 240, 2), fill)
            return
        if ghost:
            # With no words of its own, it lets those under it show.
            canvas.box(shape, mix(theme.RAISED, BRIGHT, 0.16) if bar.label else None, 4, BRIGHT)
        else:
            canvas.box(shape, fill, 4, self._colour if bar.kind == "guard" else None)
        # Held pips say the same as their bar's words, which give way if both do not fit.
        crowded = self._holding and bar.kind == "guard" and not self._fits(bar.label, shape)
        if shape.h >= 13 and not crowded:
            self._letter(bar.label, shape, blows, INK if strength > 0.7 and not ghost else TEXT)

    def _fits(self, label: str, shape: FRect) -> bool:
        return shape.clip(self.field).w >= self.canvas.measure(label, SMALL) + _PIPS_ROOM

    def _letter(self, label: str, shape: FRect, blows: Sequence[float], ink: theme.Colour) -> None:
        """After any blow in the way, and clear of the dimmed past if there is room."""
        wanted, right = self.canvas.measure(label, SMALL), min(shape.right, self.field.right)
        left = max(shape.x, self.field.x)
        if right - self.x(self.now) >= wanted + 2:
            left = max(left, self.x(self.now))
        left += min(5.0, max(1.0, (right - left - wanted) / 2))
        for blow in sorted(blows):
            if left - 12 < blow < min(right, left + wanted + 10):
                left = blow + 13
        if label := self.canvas.fullest((label, _gist(label), ""), SMALL, right - left + 1):
            used = self.canvas.text(label, (left, shape.centery - 0.5), SMALL, ink)
            self._taken.append(FRect(left - 2, shape.y, used + 4, shape.h))
            self.words.append(FRect(left - 2, shape.centery - 7, used + 4, 14))


def _gist(label: str) -> str:
    """One whole word: "sword" for "two-handed sword"."""
    words = label.replace("-", " ").split() or [""]
    return words[-1 if len(words) <= _LONGEST_NAME else 0]


def _in_painting_order(bars: Sequence[Bar]) -> list[Bar]:
    return sorted(
        bars, key=lambda bar: (bar.kind == "attack", bar.kind in _LINES, bar.kind != "closed")
    )
