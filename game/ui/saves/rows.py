"""How a save is shown in a list: its picture, its words and its row."""

import io
import time
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect

from game.storage.slots import Slot
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, MUTED, SMALL, STRONG
from game.wording import listed

HEIGHT = 82
_PICTURE = (128, 72)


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
