"""Chips on the board, placed so that none covers a figure, a number, a mark or another chip."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import starmap
from typing import Protocol

from pygame import FRect

from game.ui.board.camera import Camera
from game.ui.kit import shapes, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, INK, LABEL, Colour, Point

Line = tuple[Point, Point]

RING = 1.4  # The radius of the brackets round a target, in counters' radii.
HEIGHT, SLIM = 20, 16
_ASIDE = 1.55  # Badges stick out this far.
_GAPS = (0, 4, 8, 14, 22, 32, 44, 60, 80)
# Each way from a counter, and how much further off a chip would rather go than take it.
_WAYS = {(0, 1): 0, (0, -1): 9, (-1, 0): 10, (1, 0): 10} | {
    (x, y): 12 for y in (0.75, -0.75) for x in (-0.75, 0.75)
}
_SMALL_MARK = 32


class Rank(IntEnum):
    """The order in which labels choose their places."""

    CHANCE, ACTOR, NAME, NOTE, ARC = range(5)


@dataclass(frozen=True)
class Label:
    """It goes beside the counter that it is `about`, or else on one of its `places`."""

    text: str
    rank: Rank
    about: Point | None = None
    places: tuple[FRect, ...] = ()
    ink: Colour = BRIGHT
    fill: Colour = INK


class CellNumbers(Protocol):
    """What is written in the cells."""

    def make_way(self, rect: FRect, is_free: Callable[[FRect], bool]) -> bool:
        """Move those in `rect` aside, or move none and say no."""

    def draw(self, canvas: Canvas, lines: Sequence[Line], is_free: Callable[[FRect], bool]) -> None:
        """Those that have moved, and those in the open that these lines have crossed."""


class Labels:
    """Whatever draws on the board says what room it takes, and the labels go in what is left."""

    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self.height = HEIGHT
        self.numbers: CellNumbers | None = None
        self.placed: list[tuple[Label, FRect]] = []
        self.covers: list[FRect] = []
        self._boxes: list[FRect] = []
        self._discs: list[FRect] = []
        self._counters: list[Point] = []
        self._lines: list[Line] = []
        self._waiting: list[Label] = []
        self._held = False
        self._due = 0  # How much had been drawn when labels were last held back.

    def take_box(self, rect: FRect) -> None:
        self._boxes.append(rect)

    def cover(self, rect: FRect) -> None:
        """Room for something solid that has to be just there, even if a number is."""
        self.covers.append(rect)
        self.take_box(rect)

    def take_disc(self, centre: Point, radius: float) -> None:
        self._discs.append(FRect(centre, (0, 0)).inflate(2 * radius, 2 * radius))

    def take_ring(self, centre: Point) -> None:
        """Room for a counter, and for the brackets that may yet go round it."""
        self.take_disc(centre, self._ring)
        self._counters.append(centre)

    def take_small_marks(self) -> None:
        """Such as beads and the numbers of reach's outlines: all that the frame has so far."""
        for rect in self._drawn(0):
            if max(rect.size) <= _SMALL_MARK:
                self.cover(rect)

    def cover_latest(self) -> None:
        """Such as a callout: all that would lie over the labels, had they not been held."""
        for rect in self._drawn(self._due):
            self.cover(rect)

    @contextmanager
    def covering(self) -> Iterator[None]:
        """All that is drawn within is solid."""
        self._due = len(self._canvas.touched)
        yield
        self.cover_latest()

    def is_free(self, rect: FRect) -> bool:
        if rect.collidelist(self._boxes) >= 0:
            return False
        discs = map(self._discs.__getitem__, rect.collidelistall(self._discs))
        return all(_distance(rect, disc.center) >= disc.w / 2 - 0.01 for disc in discs)

    def add(self, label: Label) -> None:
        """A counter has each of its labels once, whoever asks for it."""
        same = (each.about for each in self._waiting if each.text == label.text and each.about)
        if not (label.about and any(math.dist(label.about, at) < self._ring for at in same)):
            self._waiting.append(label)

    def draw(self) -> None:
        """Those that are waiting. One with no room anywhere near is left out."""
        if self._held:
            self._due = len(self._canvas.touched)
            return
        waiting, self._waiting, fresh = self._waiting, [], []
        for label in sorted(waiting, key=lambda label: label.rank):
            if rect := next(filter(self._clear, self._places(label)), None):
                fresh.append((label, rect))
                self.take_box(rect)
        for line in filter(None, starmap(self._leader, fresh)):
            self._draw_leader(line)
        if self.numbers:
            self.numbers.draw(self._canvas, self._lines, self.is_free)
        for each in fresh:
            self._draw_chip(*each)
        self.placed += fresh

    def draw_over(self, start: Point, end: Point) -> None:
        """A line that has just been drawn passes behind labels and numbers."""
        self._lines.append((start, end))
        for label, rect in self.placed:
            if rect.inflate(6, 6).clipline(start, end):
                self._draw_chip(label, rect)

    @contextmanager
    def held(self) -> Iterator[None]:
        """No label is placed until all that is drawn within has taken its room."""
        self._held = True
        yield
        self._held = False
        self.draw()

    @property
    def _ring(self) -> float:
        return self._camera.token_radius * RING + 1.5

    def _drawn(self, since: int) -> list[FRect]:
        """Lines are left out, for each counts as touching the whole board."""
        scale, whole = self._canvas.scale, self._canvas.surface.get_clip()
        areas = (each for each in self._canvas.touched[since:] if each != whole)
        return [FRect([side / scale for side in area]) for area in areas]

    def _clear(self, rect: FRect) -> bool:
        return self.is_free(rect) and (
            not self.numbers or self.numbers.make_way(rect, self.is_free)
        )

    def _places(self, label: Label) -> Iterable[FRect]:
        """A chip keeps within the board for as long as its counter does."""
        if label.about is None:
            yield from label.places
            return
        (x, y), port = label.about, self._camera.port
        chip = FRect(0, 0, widgets.chip_width(self._canvas, label.text), self.height)
        aside = max(self._ring, self._camera.token_radius * _ASIDE) + chip.w / 2
        away, inside = self._ring + chip.h / 2, port.collidepoint(label.about)
        for (across, down), gap in _offsets(upwards=label.rank == Rank.CHANCE):
            place = chip.move_to(center=(x + across * (aside + gap), y + down * (away + gap)))
            yield place.clamp(port.inflate(-4, -4)) if inside else place

    def _draw_chip(self, label: Label, rect: FRect) -> None:
        self._canvas.box(rect, label.fill, rect.h / 2)
        self._canvas.text(label.text, rect.center, LABEL, label.ink, 0.5)

    def _leader(self, label: Label, rect: FRect) -> Line | None:
        """A line to its counter, if it is far off or might be taken for another's."""
        if (about := label.about) is None:
            return None
        gap = _distance(rect, about)
        rivals = (_distance(rect, each) for each in self._counters if math.dist(each, about) > 1)
        if gap < self._ring + 9 and all(other > gap * 1.4 for other in rivals):
            return None
        start = _nearest(rect.inflate(-rect.h, -rect.h / 2), about)
        return start, shapes.towards(about, shapes.heading(about, start), self._camera.token_radius)

    def _draw_leader(self, line: Line) -> None:
        first, last = (FRect(end, (0, 0)).inflate(8, 8) for end in line)
        # Unclipped, a line counts as drawn over the whole board, which must then be copied.
        with self._canvas.clipped(first.union(last)):
            self._canvas.line(line, INK, 4)
            self._canvas.line(line, BRIGHT, 1.5)
        self.draw_over(*line)


@lru_cache(maxsize=1)
def labels_on(canvas: Canvas, camera: Camera) -> Labels:
    """A canvas lasts for one frame, so all who draw that frame's board get the same."""
    return Labels(canvas, camera)


@cache
def _offsets(upwards: bool) -> list[tuple[Point, float]]:
    """Each way and gap, the best first."""
    ranked = sorted(((way, gap) for way in _WAYS for gap in _GAPS), key=_reluctance)
    return [((x, -y if upwards else y), gap) for (x, y), gap in ranked]


def _reluctance(offset: tuple[Point, float]) -> float:
    return _WAYS[offset[0]] + offset[1]


def _nearest(rect: FRect, to: Point) -> Point:
    return min(rect.right, max(rect.left, to[0])), min(rect.bottom, max(rect.top, to[1]))


def _distance(rect: FRect, to: Point) -> float:
    return math.dist(_nearest(rect, to), to)
