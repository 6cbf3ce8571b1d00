"""What is written on a token: its health, its nerve and its badges."""

import math

import pygame
from pygame import FRect

from game.protocol.view import FigureView
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Point, mix
from game.ui.people.portraits import fate_icon

_Badges = tuple[tuple[str, bool], ...]  # Each one's icon, and whether it is harmful.

_NERVE_PIPS = 5
_MOST_BADGES = 3
_STANCE_ICONS = {"kneeling": "kneeling", "prone": "lying_prone"}


def draw_marks(
    canvas: Canvas,
    figure: FigureView,
    centre: Point,
    radius: float,
    angle: int | None,
    person: bool,
) -> None:
    if figure.last_seen is not None or figure.state == "dead":
        return
    up, look = figure.state == "up", figure.look
    badges = [(badge.icon, badge.harmful) for badge in look.badges if figure.state != "gone"]
    if up and figure.pose.stance in _STANCE_ICONS:
        badges.insert(0, (_STANCE_ICONS[figure.pose.stance], False))
    if person and not up:
        badges.insert(0, (fate_icon(figure), False))
    if figure.picture and up and look.icon:
        badges.append((look.icon, False))  # The picture has taken the weapon's place.
    level = look.nerve.level if look.nerve else None
    pips = _NERVE_PIPS if level is None else math.ceil(level * _NERVE_PIPS)
    plain = look.health >= 1 or (not up and look.health <= 0)  # The body says as much.
    health = None if figure.state == "gone" or (person and plain) else look.health
    if badges or health is not None or pips < _NERVE_PIPS:
        shown = tuple(badges[:_MOST_BADGES]), health, pips, angle if up else None, person
        canvas.image(_marks(*shown, canvas.px(radius), canvas.scale), centre)


@SURFACES.keeps
def _marks(
    badges: _Badges,
    health: float | None,
    pips: int,
    angle: int | None,
    person: bool,
    pixels: int,
    scale: float,
) -> pygame.Surface:
    half = round(pixels * 1.8 + 6 * scale)
    canvas = Canvas(shapes.sheet((2 * half, 2 * half), INK))
    canvas.scale = scale
    middle, radius = half / scale, pixels / scale
    # The point matters most, so health and badges keep out of its way.
    downwards = angle is not None and abs(shapes.swing(angle, 90)) < 50
    way, out = -1 if downwards else 1, radius * (1.02 if person else 0.9)
    height = max(6.0, radius * (0.24 if person else 0.3))
    if health is not None:
        frame = FRect(0, 0, radius * 1.6, height).move_to(center=(middle, middle + way * out))
        _draw_health(canvas, health, frame)
        out += height * 0.9
    if pips < _NERVE_PIPS:
        _draw_nerve(canvas, pips, (middle, middle + way * out), radius)
    size = max(6.0, radius * (0.34 if person else 0.36))
    for (icon, harmful), place in zip(badges, _places(angle, downwards), strict=False):
        at = shapes.towards((middle, middle), place, radius * (1.1 if person else 1.15))
        if icon in _STANCE_ICONS.values():
            # Light and square, or at this size it would be taken for any other little man.
            plate = FRect(at, (0, 0)).inflate(size * 2.3, size * 2.3)
            canvas.box(plate, BRIGHT, size * 0.45, INK)
            canvas.icon(icon, at, size * 1.9, INK)
            continue
        canvas.disc(at, size, theme.HARM if harmful else INK, BRIGHT)
        canvas.icon(icon, at, size * 1.5, BRIGHT)
    return canvas.surface


def _places(angle: int | None, downwards: bool) -> list[int]:
    """Behind its shoulders, where they hide neither its weapon, its legs nor whoever it fights."""
    places = [135, 45, 90, 180, 0] if downwards else [-45, -135, -90, 180, 0]
    if angle is None:
        return places
    return sorted(places, key=lambda place: abs(abs(shapes.swing(place, angle)) - 125))


def _draw_health(canvas: Canvas, health: float, frame: FRect) -> None:
    canvas.box(frame, INK, frame.h / 2)
    inner = frame.inflate(-3, -3)
    canvas.box(inner, mix(theme.HARM, INK, 0.35), frame.h / 2)
    if health > 0:
        inner.w = max(2.0, inner.w * health)
        canvas.box(inner, BRIGHT, frame.h / 2)


def _draw_nerve(canvas: Canvas, pips: int, centre: Point, radius: float) -> None:
    """As beads, so that it is not taken for the bar of health."""
    size = max(2.4, radius * 0.11)
    for pip in range(_NERVE_PIPS):
        at = centre[0] + (pip - (_NERVE_PIPS - 1) / 2) * size * 2.1, centre[1]
        canvas.disc(at, size + 0.8, INK)
        canvas.disc(at, size - 0.4, theme.GOAL if pip < pips else theme.RULE)
