"""The numbers in an overlay's cells. They are baked into the ground, yet step aside for a label."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.board.rays import Floats
from game.lab.slices import Sliced
from game.ui.board.camera import Camera
from game.ui.board.labels import Line
from game.ui.kit import fonts, shapes
from game.ui.kit.canvas import Canvas

_CELLS_A_SLICE = 40
# Not quite the theme's, so that whatever is drawn across a number can be told from it.
_LIGHT, _DARK = (0xF6, 0xF3, 0xEA), (0x0E, 0x13, 0x19)
_WELL_INSIDE = 1.15  # A number that has moved could go this much further and still be in its cell.


class Numeral(NamedTuple):
    rect: FRect
    image: pygame.Surface
    under: pygame.Surface  # The ground that it was written on.


def write(canvas: Canvas, camera: Camera, texts: list[str], at: Floats) -> Sliced[list[Numeral]]:
    """`at` has their middles, in pixels."""
    longest, scale, written = max(map(len, texts), default=0), canvas.scale, []
    size = canvas.px(max(14, camera.cell_width * min(0.38, 1.6 / max(1, longest))))
    for number, (text, middle) in enumerate(zip(texts, at.tolist(), strict=True)):
        if text and (image := _image(text, size)).width < camera.cell_width * scale * 1.15:
            area = image.get_rect(center=middle)
            under = pygame.Surface(area.size, 0, canvas.surface)
            under.blit(canvas.surface, (0, 0), area)
            canvas.surface.blit(image, area)
            written.append(Numeral(FRect([side / scale for side in area]), image, under))
        if number % _CELLS_A_SLICE == 0:
            yield None
    return written


class Numerals:
    """Those on show in one frame, and where each has moved to."""

    def __init__(self, camera: Camera, written: Sequence[Numeral]) -> None:
        self._camera, self._written = camera, written
        self.rects = [each.rect for each in written]
        self._moved: set[int] = set()

    def make_way(self, rect: FRect, is_free: Callable[[FRect], bool]) -> bool:
        before = {number: self.rects[number] for number in rect.collidelistall(self.rects)}
        if all(self._move(number, rect, is_free) for number in before):
            self._moved.update(before)
            return True
        for number, place in before.items():
            self.rects[number] = place
        return False

    def give_way(self, boxes: Iterable[FRect], is_free: Callable[[FRect], bool]) -> None:
        """To what cannot go elsewhere. With no room, a number is left out rather than cut."""
        for box in boxes:
            for number in box.collidelistall(self.rects):
                self._moved.add(number)
                if not self._move(number, box, is_free):
                    self.rects[number] = FRect()

    def draw(self, canvas: Canvas, lines: Sequence[Line], is_free: Callable[[FRect], bool]) -> None:
        for number in self._moved:
            _rub_out(canvas, self._written[number])
        for number in self._moved.union(*map(self._crossed, lines)):
            rect = self.rects[number]
            if rect and (number in self._moved or is_free(FRect(rect.center, (1, 1)))):
                canvas.image(self._written[number].image, rect.center)

    def _crossed(self, line: Line) -> list[int]:
        first, last = (FRect(end, (0, 0)).inflate(4, 4) for end in line)
        near = first.union(last).collidelistall(self.rects)
        return [number for number in near if self.rects[number].inflate(4, 4).clipline(line)]

    def _move(self, number: int, off: FRect, is_free: Callable[[FRect], bool]) -> bool:
        """As little as will do, and within its own cell."""
        home, now, cell_at = self._written[number].rect, self.rects[number], self._camera.cell_at
        off = off.inflate(1, 1)
        places = (
            now.move_to(top=off.bottom),
            now.move_to(bottom=off.top),
            now.move_to(left=off.right),
            now.move_to(right=off.left),
        )
        for place in sorted(places, key=lambda place: math.dist(place.center, home.center)):
            if (
                is_free(place)
                and set(place.collidelistall(self.rects)) <= {number}
                and self._camera.port.contains(place) >= self._camera.port.contains(home)
                and cell_at(shapes.between(home.center, place.center, _WELL_INSIDE))
                == cell_at(home.center)
            ):
                self.rects[number] = place
                return True
        return False


def _rub_out(canvas: Canvas, numeral: Numeral) -> None:
    """Only where it still shows, so that a line which has been drawn across it stays whole."""
    area, written = canvas.pixels(numeral.rect), numeral.under.copy()
    written.blit(numeral.image)
    shown = written.copy()
    shown.blit(canvas.surface, (0, 0), area)
    same = pygame.mask.from_threshold(shown, 0, (1, 1, 1, 255), written)
    canvas.blit(same.to_surface(shown, numeral.under, unsetcolor=None), area.topleft)


@lru_cache(maxsize=1024)
def _image(text: str, size: int) -> pygame.Surface:
    """Edged with ink, to be read on any ground from across a room."""
    light, dark = (fonts.lettering(text, "Bold", size, colour) for colour in (_LIGHT, _DARK))
    rim = max(1.4, size / 11)
    image = pygame.Surface((light.width + 2 * rim + 2, light.height + 2 * rim + 2), pygame.SRCALPHA)
    for x, y in shapes.arc((rim + 1, rim + 1), rim, 0, 330, 11):
        image.blit(dark, (round(x), round(y)))
    image.blit(light, (round(rim + 1), round(rim + 1)))
    return image.subsurface(image.get_bounding_rect()).copy()
