"""Attacks in flight, and the sparks that they leave."""

import math
from collections.abc import Iterable, Sequence

from game.board.grid import Cell
from game.protocol.events import Attacked
from game.ui.board.camera import Camera
from game.ui.board.playback import IMPACT, Popup
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, INK, Point, fade

FLINCH_SECONDS = 0.35
_JOLT_SECONDS = 0.3
_HELD_SECONDS = 0.018
_MOST_STRIKES = 48  # A wide sweep covers hundreds of cells, and each strike takes long to draw.
_UNSEEN_CELLS = 2.5  # How far off a shot from an unseen enemy is drawn as starting.


def lunge(attack: Attacked, progress: float) -> float:
    """How far towards its target the attacker leans, in cells: back, in, and home again."""
    depth = 0.4 if attack.style == "swing" else 0.08
    wound_up = IMPACT * 0.65
    if progress < wound_up:
        return -0.12 * progress / wound_up
    if progress < IMPACT:
        return -0.12 + (depth + 0.12) * (progress - wound_up) / (IMPACT - wound_up)
    return depth * (1 - progress) / (1 - IMPACT)


def flinch(popup: Popup) -> float:
    """A figure's sideways shudder, in cells."""
    if not popup.harm or not 0 <= popup.age < FLINCH_SECONDS:
        return 0
    strength = 0.06 + 0.2 * min(0.6, popup.harm)
    return strength * (1 - popup.age / FLINCH_SECONDS) * math.sin(popup.age * 60)


def jolt(popups: Iterable[Popup]) -> Point:
    """How far the whole board is knocked aside, in layout units. A worse wound knocks harder."""
    fresh = [each for each in popups if each.harm and 0 <= each.age < _JOLT_SECONDS]
    if not fresh:
        return 0, 0
    worst = max(fresh, key=lambda popup: popup.harm)
    size = (2.5 + 9 * min(0.7, worst.harm)) * (1 - worst.age / _JOLT_SECONDS) ** 2
    return size * math.cos(worst.age * 85), size * math.sin(worst.age * 67 + 1)


def tempo(popups: Iterable[Popup]) -> float:
    """Time all but stops for an instant as a blow lands, which is what gives it weight."""
    return 0.2 if any(each.harm and 0 <= each.age < _HELD_SECONDS for each in popups) else 1


def draw_attack(canvas: Canvas, camera: Camera, attack: Attacked, progress: float) -> None:
    size = camera.cell_width
    if attack.cell is None:
        if attack.origin is not None:
            _draw_burst(canvas, camera.centre(attack.origin), size * 0.7, progress, BRIGHT)
        return
    end = camera.centre(attack.cell)
    if attack.origin is not None:
        start = camera.centre(attack.origin)
    elif attack.bearing is not None:
        start = shapes.towards(end, attack.bearing, size * _UNSEEN_CELLS)
        canvas.disc(start, 14, HARM, INK, 2)
        canvas.icon("help", start, 20, BRIGHT)
    else:
        start = end[0], end[1] - size
    angle = shapes.heading(start, end)
    flight = (progress - IMPACT * 0.4) / (IMPACT * 0.6)
    if not attack.hit and attack.style != "swing":
        end = shapes.towards(end, angle + 50, size * 0.6)
    if attack.style == "swing":
        _draw_slash(canvas, start, angle, math.dist(start, end), flight)
    elif attack.style in ("shot", "burst") and 0.4 < flight < 1.5:
        for spread in (-4, 0, 4) if attack.style == "burst" else (0,):
            tip = shapes.towards(start, shapes.heading(start, end) + spread, math.dist(start, end))
            tail = shapes.between(start, tip, max(0.0, (flight - 0.8) / 0.7))
            canvas.line([tail, tip], theme.GOAL, 2)
        _draw_burst(canvas, shapes.towards(start, angle, size / 2), size / 3, flight / 1.5, BRIGHT)
    elif attack.style not in ("shot", "burst") and 0 < flight < 1:
        _draw_missile(canvas, attack, shapes.between(start, end, flight), angle, size)
    if progress >= IMPACT:
        spent = (progress - IMPACT) / (1 - IMPACT)
        if attack.style in ("shot", "burst"):
            for cell in _struck(camera, attack.area):
                _draw_burst(canvas, _scattered(camera, cell), size * 0.16, spent, theme.GOAL, 1.5)
        else:
            for cell in attack.area:
                glow = fade(HARM, round(0.6 * (1 - spent), 1))
                canvas.disc(camera.centre(cell), size * 0.45, glow)


def _struck(camera: Camera, area: Sequence[Cell]) -> list[Cell]:
    """Enough of the cells in view to show the area's shape, and the same ones as the view moves."""
    shown = [cell for cell in area if camera.port.collidepoint(camera.centre(cell))]
    one_in = 1 + len(shown) // _MOST_STRIKES
    return [cell for cell in shown if hash(cell) % one_in == 0]


def _scattered(camera: Camera, cell: Cell) -> Point:
    """Off the middle, so that a line of strikes does not look ruled."""
    return shapes.towards(camera.centre(cell), cell[0] * 137 + cell[1] * 71, camera.cell_width / 4)


def _draw_slash(canvas: Canvas, start: Point, angle: float, reach: float, flight: float) -> None:
    if 0.3 < flight < 1.6:
        lead = angle - 40 + 75 * min(1.0, (flight - 0.3) / 0.9)
        trail = angle - 40 + 75 * max(0.0, (flight - 0.9) / 0.7)
        edge = shapes.arc(start, reach * 1.12, trail, lead, 8)
        belly = shapes.towards(start, trail + (lead - trail) * 0.75, reach * 0.95)
        canvas.polygon([*edge, belly], BRIGHT)


def _draw_missile(canvas: Canvas, attack: Attacked, at: Point, angle: float, size: float) -> None:
    if attack.style == "word":
        canvas.icon("message", at, size * 0.5, BRIGHT)
    elif attack.style == "blast":
        canvas.disc(at, size * 0.3, fade(HARM, 0.6))
        canvas.disc(at, size * 0.15, BRIGHT)
    else:
        spin = math.hypot(*at) * 3 if attack.style == "throw" else 0
        shaft = [shapes.towards(at, angle + spin, -size * 0.5), at]
        canvas.line(shaft, INK, 5)
        canvas.line(shaft, BRIGHT, 2.5)
        canvas.polygon(shapes.arc(at, size * 0.1, angle + spin, angle + spin + 240, 2), BRIGHT)


def _draw_burst(
    canvas: Canvas, at: Point, size: float, spent: float, colour: theme.Colour, weight: float = 3
) -> None:
    for ray in range(9):
        angle, length = ray * 40 + 13 * (ray % 3), size * (1 - 0.3 * (ray % 2))
        inner, outer = length * (0.35 + 0.65 * spent), length * (0.6 + 0.4 * spent**0.5)
        spark = [shapes.towards(at, angle, inner), shapes.towards(at, angle, outer)]
        canvas.line(spark, colour if ray % 2 else BRIGHT, weight)


def draw_impact(canvas: Canvas, camera: Camera, popup: Popup) -> None:
    centre, spent = camera.centre(popup.cell), popup.age / FLINCH_SECONDS
    if popup.harm and spent < 1:
        canvas.disc(centre, camera.token_radius, fade(BRIGHT, round(max(0.0, 1 - 2 * spent), 1)))
        _draw_burst(canvas, centre, camera.cell_width * (0.8 + popup.harm), spent, HARM)
