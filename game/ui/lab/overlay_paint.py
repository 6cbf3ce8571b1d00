"""An overlay painted onto the ground: a tint, a pattern, a border and a number for each cell."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, repeat
from typing import Any

import numpy as np
import pygame
from pygame import FRect

from game.board.grid import Cell
from game.board.rays import Floats, Ints
from game.lab.overlays.base import Band, Overlay
from game.lab.slices import Sliced
from game.ui.board.camera import Camera
from game.ui.board.stamps import Region, Stamping
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, INK, Colour, Point
from game.ui.lab import numerals

# For ticks in turn. Neighbours differ in brightness as well as in hue.
TICK_COLOURS: tuple[Colour, ...] = (BRIGHT, (0xB0, 0x8C, 0xF0), theme.GOAL, (0xF0, 0x82, 0xB4))
_TONES = {"light": BRIGHT, "harm": theme.HARM, "shade": INK}
_SMALLEST_LETTERED = 27  # The width of a cell, in layout units.
_SMALLEST_EDGED = 16
_PIXELS_A_SLICE = 300_000


def colour_of(band: Band, number: int) -> Colour:
    return _TONES.get(band.tone) or TICK_COLOURS[number % len(TICK_COLOURS)]


def in_view(camera: Camera, cells: Iterable[Cell]) -> tuple[Ints, Floats]:
    """Which of the cells are on screen, by their place in the order given, and their middles."""
    columns_and_rows: Any = np.fromiter(chain.from_iterable(cells), np.int64).reshape(-1, 2).T
    xs, ys = map(np.asarray, camera.to_screen(camera.layout.centre(columns_and_rows)))
    port = camera.port.inflate(2.4 * camera.cell_width, 2.4 * camera.cell_width)
    inside = (port.left < xs) & (xs < port.right) & (port.top < ys) & (ys < port.bottom)
    return np.flatnonzero(inside), np.array([xs[inside], ys[inside]]).T


def paint(canvas: Canvas, camera: Camera, overlay: Overlay) -> Sliced[list[numerals.Numeral]]:
    scale, surface = canvas.scale, canvas.surface
    (x, y), corners = camera.centre((0, 0)), camera.corners((0, 0))
    outline = tuple((round((cx - x) * scale, 1), round((cy - y) * scale, 1)) for cx, cy in corners)
    shown, middles = in_view(camera, overlay.marks)
    cells, marks, middles = list(overlay.marks), list(overlay.marks.values()), middles * scale
    bands = np.array([mark.band for mark in marks])[shown]
    lettered = camera.cell_width >= _SMALLEST_LETTERED and any(mark.text for mark in marks)
    for number, band in enumerate(overlay.bands):
        yield None
        tile = _tile(band, colour_of(band, number), outline, scale, lettered).premul_alpha()
        places = (middles[bands == number] - np.array(tile.size) / 2).round().astype(int)
        places = places[np.lexsort(places.T)]  # Row by row, as the picture lies in memory.
        batch = max(1, _PIXELS_A_SLICE // (tile.width * tile.height))
        for start in range(0, len(places), batch):
            surface.fblits(
                zip(repeat(tile), zip(*places[start : start + batch].T.tolist(), strict=True)),
                pygame.BLEND_PREMULTIPLIED,
            )
            yield None
    if camera.cell_width >= _SMALLEST_EDGED:
        yield from _draw_borders(canvas, camera, overlay, [cells[n] for n in shown.tolist()])
    if not lettered:
        return []
    texts = [marks[number].text for number in shown.tolist()]
    return (yield from numerals.write(canvas, camera, texts, middles))


def draw_swatch(canvas: Canvas, rect: FRect, band: Band, number: int) -> None:
    """On a patch like the ground, since every band is translucent."""
    colour, (w, h) = colour_of(band, number), canvas.pixels(rect).size
    outline = ((-w / 2, -h / 2), (w / 2, -h / 2), (w / 2, h / 2), (-w / 2, h / 2))
    canvas.fill(rect, (0x56, 0x66, 0x4A))
    canvas.image(_tile(band, colour, outline, canvas.scale), rect.center)
    canvas.box(rect.inflate(2, 2), None, 2, theme.MUTED if band.tone == "shade" else colour, 1.5)


def _draw_borders(
    canvas: Canvas, camera: Camera, overlay: Overlay, cells: list[Cell]
) -> Sliced[None]:
    """The earlier of two bands draws last, and so has the border between them."""
    left, top = (canvas.px(along) for along in camera.to_screen((0, 0)))
    for number, band in reversed(list(enumerate(overlay.bands))):
        inside = frozenset(cell for cell in cells if overlay.marks[cell].band == number)
        if inside and band.tone != "shade":
            # Without colour, the red of harm is as grey as the ground.
            red = band.tone == "harm"
            region = Region(inside, theme.HARM_TEXT if red else colour_of(band, number), outline=2)
            lines = Stamping(camera.layout, region, camera.zoom * canvas.scale, canvas.scale, red)
            lines.stamp(canvas.surface, canvas.surface.get_rect(topleft=(-left, -top)))
        yield None


@lru_cache(maxsize=128)
def _tile(
    band: Band, colour: Colour, outline: tuple[Point, ...], scale: float, lettered: bool = False
) -> pygame.Surface:
    """Under numbers the pattern is faint, or it would fight them."""
    width, height = (round(2 * max(axis)) + 2 for axis in zip(*outline, strict=True))
    tile = pygame.Surface((width, height), pygame.SRCALPHA)
    tile.fill(theme.fade(colour, band.strength))
    boldness = band.strength + (0.08 if lettered else 0.3)
    ink = theme.fade(theme.mix(colour, BRIGHT, 0.5 * (band.tone == "harm")), boldness)
    gap, pen = max(7 * scale, width / 4), max(1, round(1.4 * scale))
    offsets = [gap * n for n in range(-int(height / gap) - 1, int(width / gap) + 2)]
    for offset in offsets:
        if band.pattern in ("stripes", "cross"):
            pygame.draw.line(tile, ink, (offset, height), (offset + height, 0), pen)
        if band.pattern == "cross":
            pygame.draw.line(tile, ink, (offset, 0), (offset + height, height), pen)
        if band.pattern == "dots":
            for row in range(int(height / gap) + 1):
                at = offset + row % 2 * gap / 2, (row + 0.5) * gap
                pygame.draw.circle(tile, ink, at, 1.2 * pen)
    stencil = shapes.sheet((width, height), (255, 255, 255))
    share = 1 - 1.3 / min(width, height)  # Tiles that overlapped would show a bright seam.
    corners = [(x * share + width / 2 - 0.5, y * share + height / 2 - 0.5) for x, y in outline]
    pygame.draw.polygon(stencil, "white", corners)
    tile.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return tile
