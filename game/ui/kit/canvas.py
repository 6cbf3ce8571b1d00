"""One frame's drawing, in layout units, and the places on it that answer the mouse.

Screens are drawn afresh from their state. A widget is a function that draws itself and leaves a
`Spot`; the window sends the next click to the topmost one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import FRect, Rect

from game.ui.kit import fonts, shapes, strokes
from game.ui.kit.display import SMALLEST
from game.ui.kit.editing import TypedText
from game.ui.kit.theme import BODY, TEXT, Colour, Point, Style, fade

Action = Callable[[], object]

# Smaller windows keep their text at full size and lose room. Larger ones are this layout, enlarged.
_ROOMY = (1536, 864)


@dataclass(frozen=True, slots=True)
class Spot:
    rect: FRect
    click: Action | None = None
    tip: str = ""
    tag: object = None  # What it stands for, so that a screen can preview what is hovered.
    scroll: Callable[[int], object] | None = None
    entry: TypedText | None = None
    mouse_only: bool = False
    column: bool = False  # A tall panel full of things to read, whose tips stand beside it.


def scale_for(size: tuple[int, int], wanted: float = 1, density: float = 1) -> float:
    """The player's `wanted` share and the monitor's `density` hold while text and layout fit."""
    roomy, tight = (min(size[0] / width, size[1] / height) for width, height in (_ROOMY, SMALLEST))
    return max(1.0, min(tight, max(density, roomy) * wanted))


@lru_cache(maxsize=1 << 11)
def _terms_in(text: str, terms: tuple[str, ...]) -> tuple[re.Match[str], ...]:
    return tuple(re.finditer(rf"\b(?:{'|'.join(map(re.escape, terms))})\b", text))


class Canvas:
    def __init__(
        self,
        surface: pygame.Surface,
        pointer: Point | None = None,
        enlarged: float = 1,
        density: float = 1,
    ) -> None:
        self.surface = surface
        self.scale = scale_for(surface.get_size(), enlarged, density)
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.pointer = pointer
        self.focus: TypedText | None = None
        self.caret: FRect | None = None  # In that field, with whatever is being composed.
        self.live = False  # In a window, where a slow picture can be finished in later frames.
        self.unfinished = False
        self.counters = False  # The player would rather have them than people.
        self.blood = False  # Whether any may be drawn.
        self.glossary: Mapping[str, str] = {}  # Terms that any text explains when pointed at.
        self.spots: list[Spot] = []
        self.floating: list[FRect] = []  # The panels that lie over a board.
        self.touched: list[Rect] = []  # What this frame has drawn on, in order.
        self.touched_before: list[Rect] | None = None  # The last frame's, if it is still there.
        self._clip = self.rect
        self._topmost: tuple[object, Spot | None] = None, None

    def spot(
        self,
        rect: FRect,
        click: Action | None = None,
        tip: str = "",
        tag: object = None,
        scroll: Callable[[int], object] | None = None,
    ) -> bool:
        """Claim a rectangle for the mouse, and say whether the pointer is in it."""
        return self.claim(Spot(rect, click, tip, tag, scroll))

    def claim(self, spot: Spot) -> bool:
        if not self._clip.contains(spot.rect):
            spot = replace(spot, rect=spot.rect.clip(self._clip))
        self.spots.append(spot)
        return self.pointer is not None and spot.rect.collidepoint(self.pointer)

    def spot_at(self, point: Point | None) -> Spot | None:
        """The topmost. It is asked for a dozen times in a frame, so the answer is kept."""
        if (asked := (point, len(self.spots))) != self._topmost[0]:
            under = (
                spot for spot in reversed(self.spots) if point and spot.rect.collidepoint(point)
            )
            self._topmost = asked, next(under, None)
        return self._topmost[1]

    def spots_at(self, point: Point | None) -> list[Spot]:
        """Topmost first."""
        return [spot for spot in reversed(self.spots) if point and spot.rect.collidepoint(point)]

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, rect.clip(self._clip)
        self.surface.set_clip(self.pixels(self._clip))
        self.touched.append(self.surface.get_clip())
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(self.pixels(outer))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        left, top = self.px(rect.x), self.px(rect.y)
        return Rect(left, top, self.px(rect.right) - left, self.px(rect.bottom) - top)

    def fill(self, rect: FRect, colour: Colour) -> None:
        area = self.pixels(rect).clip(self.surface.get_clip())
        self.touched.append(area)
        if len(colour) == 3:
            self.surface.fill(colour, area)
        elif area:
            self.surface.blit(shapes.filled(area.size, colour), area)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 6,
        edge: Colour | None = None,
        weight: float = 1,
    ) -> None:
        area = self.pixels(rect)
        if area.w > 0 and area.h > 0:
            corner = min(self.px(radius), area.w // 2, area.h // 2)
            image = shapes.rounded(area.w, area.h, corner, fill, edge, weight * self.scale)
            self.blit(image, area.topleft)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        weight: float = 1,
    ) -> None:
        size = max(2, self.px(2 * radius))
        self.image(shapes.rounded(size, size, size // 2, fill, edge, weight * self.scale), centre)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        # A picture that is itself see-through would lose its edges to a kept stroke.
        draw = shapes.stroke if self.surface.get_masks()[3] else strokes.draw
        draw(self.surface, colour, self._traced(points), width * self.scale)

    def curve(self, points: Sequence[Point], colour: Colour) -> None:
        """A hairline, which is far quicker than `line`. In a large window it is drawn over."""
        traced = self._traced(points)
        for across, down in ((0, 0), (1, 0), (0, 1)) if self.scale >= 2 else ((0, 0),):
            moved = [(x + across, y + down) for x, y in traced]
            pygame.draw.aalines(self.surface, colour, False, moved)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        shapes.polygon(self.surface, colour, self._traced(points))

    def image(self, image: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * max(0.0, opacity)))
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        self.blit(image, (round(x), round(y)))

    def blit(self, image: pygame.Surface, corner: tuple[int, int]) -> None:
        """Unlike the rest, this is in pixels."""
        self.touched.append(self.surface.blit(image, corner))

    def icon(self, name: str, centre: Point, size: float, colour: Colour = TEXT) -> None:
        self.image(fonts.glyph(name, self.px(size), colour), centre)

    def measure(self, text: str, style: Style = BODY) -> float:
        return fonts.width_of(text, style.weight, self.px(style.size)) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = BODY,
        colour: Colour = TEXT,
        align: float = 0,
        width: float | None = None,
    ) -> float:
        """One line, centred on `at` from top to bottom. Returns its width.

        `align` is 0 to start there, 0.5 to centre and 1 to end there.
        """
        if not text:
            return 0
        if width is not None:
            text = self.shorten(text, style, width)
        image = fonts.lettering(text, style.weight, self.px(style.size), colour)
        drawn = image.width / self.scale
        self.image(image, (at[0] + drawn * (0.5 - align), at[1]))
        if self.glossary:
            self._mark_terms(text, (at[0] - drawn * align, at[1]), style, colour)
        return drawn

    def _mark_terms(self, text: str, left: Point, style: Style, colour: Colour) -> None:
        """Each is underlined, and still does whatever a click on that place would do."""
        for found in _terms_in(text, tuple(self.glossary)):
            x, width = (
                left[0] + self.measure(text[: found.start()], style),
                self.measure(found[0], style),
            )
            rect = FRect(x, left[1] - style.size / 2 - 1, width, style.size + 2)
            self.fill(FRect(x, round(rect.bottom) - 1, width, 1), fade(colour, 0.45))
            under = next(iter(self.spots_at(rect.center)), Spot(rect))
            meaning = self.glossary[found[0]]
            # A button keeps its own tip, which may say why it is barred.
            own = under.tip if under.tag is not None else ""
            tip = f"{own}\n{found[0]}: {meaning}" if own else f"{found[0]}\n{meaning}"
            self.claim(Spot(rect, under.click, tip, under.tag, under.scroll, mouse_only=True))

    def shorten(self, text: str, style: Style, width: float) -> str:
        return fonts.shortened(text, style.weight, self.px(style.size), self.px(width))

    def fullest(self, wordings: Iterable[str], style: Style, width: float) -> str:
        """The first that fits, or else the last."""
        text = ""
        for text in wordings:
            if self.measure(text, style) <= width:
                break
        return text

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return fonts.wrapped(text, style.weight, self.px(style.size), self.px(width))

    def _traced(self, points: Sequence[Point]) -> list[Point]:
        """In pixels. Rather than measure the shape, all that it could reach counts as touched."""
        self.touched.append(self.surface.get_clip())
        return [(x * self.scale, y * self.scale) for x, y in points]
