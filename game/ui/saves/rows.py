"""How a save is shown in a list: its picture, its words and its row."""

import io
import time
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect

from game.content.tiled import Layout
from game.protocol.view import FigureView, View
from game.storage.slots import Slot
from game.ui.board.camera import Camera
from game.ui.board.circle import draw_circle
from game.ui.board.counters import draw_counter
from game.ui.board.figures import draw_figures
from game.ui.board.playback import Playback
from game.ui.board.scenery import Scenery
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, MUTED, SMALL, STRONG
from game.wording import listed

HEIGHT = 82
_PICTURE = (128, 72)
PICTURE = (512, 288)


def when(slot: Slot) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(max(0, slot.written)))


def progress(slot: Slot) -> str:
    """How far its battle has come, or how it ended."""
    summary = slot.label.summary
    if summary is None:
        return "It will not open" if slot.problem else ""
    if summary.result is None:
        return summary.clock
    if summary.result.winner is None:
        return "Draw"
    alliance = summary.relations.alliance(summary.result.winner)
    winners = listed(name for side, (name, _) in summary.sides.items() if side in alliance)
    return f"Victory for {winners}" if winners else "Defeat"


def draw_row(canvas: Canvas, rect: FRect, slot: Slot, lines: Sequence[str]) -> None:
    """The picture, and three lines of which the first is the name."""
    frame = FRect((rect.x + 3, rect.y + 3), _PICTURE)
    draw_picture(canvas, frame, slot)
    styles = (STRONG, BRIGHT), (SMALL, theme.TEXT), (SMALL, MUTED)
    for number, (text, (style, colour)) in enumerate(zip(lines, styles, strict=True)):
        at = frame.right + 12, rect.y + 18 + 21 * number
        canvas.text(text, at, style, colour, width=rect.right - at[0] - 6)


def draw_picture(canvas: Canvas, frame: FRect, slot: Slot) -> None:
    if picture := _picture(slot.label.picture, canvas.pixels(frame).size):
        canvas.image(picture, frame.center)
    else:
        canvas.box(frame, theme.PANEL, edge=theme.RULE)
        canvas.icon("alert" if slot.problem else "map", frame.center, frame.h / 3, theme.FAINT)


@lru_cache(maxsize=32)
def _picture(content: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(io.BytesIO(content)), size)
    except (pygame.error, ValueError):
        return None


def circle_thumbnail(layout: Layout, view: View) -> bytes:
    """For rules with no positions."""
    canvas, camera, jpeg = Canvas(pygame.Surface(PICTURE)), Camera(layout), io.BytesIO()
    camera.port = canvas.rect
    draw_circle(canvas, camera, view)
    draw_figures(canvas, camera, view, Playback(view, 0))
    pygame.image.save(canvas.surface, jpeg, "jpg")
    return jpeg.getvalue()


def thumbnail(scenery: Scenery, layout: Layout, figures: Sequence[FigureView]) -> bytes:
    """A JPEG of the ground about these figures."""
    shrink = max(want / has for want, has in zip(PICTURE, layout.size, strict=True))
    places = [pygame.Vector2(layout.centre(each.pose.cell)) * shrink for each in figures]
    whole = Rect((0, 0), [int(side * shrink) for side in layout.size])
    middle = sum(places, pygame.Vector2()) / len(places) if places else whole.center
    area = Rect((0, 0), PICTURE).move_to(center=middle).clamp(whole)
    canvas, jpeg = Canvas(scenery.picture(area, shrink)), io.BytesIO()
    for figure, place in zip(figures, places, strict=True):
        if figure.state != "gone":
            draw_counter(canvas, figure, (place.x - area.x, place.y - area.y), 10, None)
    pygame.image.save(canvas.surface, jpeg, "jpg")
    return jpeg.getvalue()
