"""Counters: shape and colour give the side, the point the facing, the outline the stance."""

import io
import math
from contextlib import suppress
from functools import cache
from itertools import pairwise

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.protocol.view import FigureView, Look, NerveLook, Pose
from game.ui.kit import fonts, shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Colour, Point, fade, mix

Outline = list[Point]

# For each side: how square its body is, its size, and the number and depth of its lobes.
_BODIES = (
    (2, 1, 0, 0),
    (6, 0.92, 0, 0),
    (2, 0.98, 3, 0.13),
    (2, 1, 6, 0.05),
    (2, 1, 5, 0.08),
    (2, 0.98, 8, 0.08),
    (2, 0.96, 4, 0.14),
    (2, 1, 16, 0.06),
)
_ORIGIN = (0.0, 0.0)
_SPAN = 3.6  # The picture's width in radii: room for the point, legs and a tail.
_OUTLINE = 0.1
_FACE_SHARE = 0.75  # The rim keeps the side's colour.
_NERVE_PIPS = 5
_PAINTED_RADII = (14, 40, 80, 160)
_TURN_STEP = 15  # Turning is animated through this many degrees at a time, to spare the cache.
_SIZE = {"standing": 1.0, "kneeling": 0.84, "prone": 0.68}
_THICKNESS = {"standing": 0.2, "kneeling": 0.11, "prone": 0.04}
_STANCE_ICONS = {"kneeling": "chevron_down", "prone": "chevron_double_down"}
_STATE_ICONS = {"down": "sleep", "dead": "skull", "gone": "exit_run"}

# What sticks out from under the counter, pointing east, in radii.
_LEGS: dict[str, list[Outline]] = {
    "standing": [],
    "kneeling": [[(-0.3, 0.0), (-1.25, 0.0), (-1.25, 0.72), (-0.95, 0.72), (-0.3, 0.5)]],
    "prone": [
        [(0, 0.04 * s), (-0.8, 0.04 * s), (-1.5, 0.26 * s), (-1.4, 0.66 * s), (0, 0.5 * s)]
        for s in (1, -1)
    ],
}
_BEAST: list[Outline] = [
    *(shapes.arc((x, y), 0.26, 0, 330, 11) for x in (0.5, -0.55) for y in (0.85, -0.85)),
    [(-0.7, -0.18), (-1.2, -0.22), (-1.55, 0.25), (-1.15, 0.12), (-0.7, 0.2)],
]
_SLUG: list[Outline] = [[(-0.2, -0.85), (-1.1, -0.45), (-1.6, 0.2), (-1.0, 0.45), (-0.2, 0.85)]]


def draw_counter(
    canvas: Canvas,
    figure: FigureView,
    centre: Point,
    radius: float,
    angle: float | None,
    opacity: float = 1,
) -> None:
    """The counter alone. With no angle it has no point."""
    if figure.last_seen is not None:
        icon, opacity = "help", opacity * 0.55
    else:
        icon = _icon_of(figure)
    up = figure.state == "up"
    turn = None if angle is None or not up else round(angle / _TURN_STEP) * _TURN_STEP % 360
    stance = figure.pose.stance if turn is not None else "standing" if up else "prone"
    pixels = max(4, canvas.px(radius))
    if figure.picture and up and figure.last_seen is None:
        icon = ""
    picture = _counter(
        figure.side, figure.look.body, stance, icon, up, turn, pixels, figure.picture
    )
    canvas.image(picture, centre, opacity)


def _icon_of(figure: FigureView) -> str:
    """One that is down and yet is `doing` something is awake: it has given in."""
    yielded = figure.is_prisoner or (figure.state == "down" and figure.look.doing)
    return "flag" if yielded else _STATE_ICONS.get(figure.state, figure.look.icon)


def draw_token(
    canvas: Canvas, figure: FigureView, centre: Point, radius: float, angle: float | None
) -> None:
    """The counter with its health and badges."""
    turn = None if angle is None else round(angle / _TURN_STEP) * _TURN_STEP % 360
    look = figure.look
    doing = look.doing if figure.state == "down" else ""
    plain = Look("", "", look.icon, look.health, 0, look.body, doing, badges=look.badges[:3])
    if nerve := look.nerve:
        level = nerve.level and min(_NERVE_PIPS - 1, math.ceil(nerve.level * _NERVE_PIPS))
        level = None if level is None or nerve.level == 1 else level / _NERVE_PIPS
        plain = replace(plain, nerve=NerveLook(nerve.state, level))
    pose = Pose((0, 0), 0, figure.pose.stance)
    seen = None if figure.last_seen is None else 0
    likeness = FigureView(
        0, "", figure.side, pose, figure.state, plain, last_seen=seen, picture=figure.picture
    )
    canvas.image(_token(likeness, canvas.px(radius), turn, canvas.scale), centre)


@SURFACES.keeps
def _token(figure: FigureView, pixels: int, angle: float | None, scale: float) -> pygame.Surface:
    """`figure` has only what shows, so that figures which look alike share one picture."""
    half = round(pixels * _SPAN / 2 + 6 * scale)
    canvas = Canvas(shapes.sheet((2 * half, 2 * half), INK))
    canvas.scale = scale
    _compose(canvas, figure, (half / scale, half / scale), pixels / scale, angle)
    return canvas.surface


def _compose(
    canvas: Canvas, figure: FigureView, centre: Point, radius: float, angle: float | None
) -> None:
    draw_counter(canvas, figure, centre, radius, angle)
    if figure.state in ("dead", "gone") or figure.last_seen is not None:
        return
    # The point matters most, so health and badges keep out of its way.
    downwards = angle is not None and figure.state == "up" and abs(shapes.swing(angle, 90)) < 50
    _draw_health(
        canvas, figure, (centre[0], centre[1] + radius * (-0.9 if downwards else 0.9)), radius
    )
    if (nerve := figure.look.nerve) and nerve.level is not None:
        away = (0.9 * radius + max(6.0, radius * 0.3)) * (-1 if downwards else 1)
        _draw_nerve(canvas, nerve.level, (centre[0], centre[1] + away), radius)
    badges = [(badge.icon, badge.harmful) for badge in figure.look.badges]
    if figure.state == "up" and figure.pose.stance in _STANCE_ICONS:
        badges.insert(0, (_STANCE_ICONS[figure.pose.stance], False))
    if figure.picture and figure.state == "up" and figure.look.icon:
        badges.append((figure.look.icon, False))  # The picture has taken the weapon's place.
    size = max(6.0, radius * 0.36)
    corners = (180, 0, 135, 45) if downwards else (-45, -135, 180, 0)
    places = [at for at in corners if angle is None or abs(shapes.swing(at, angle)) > 40]
    for (icon, harmful), place in zip(badges[:3], places, strict=False):
        at = shapes.towards(centre, place, radius * 1.15)
        canvas.disc(at, size, theme.HARM if harmful else INK, BRIGHT)
        canvas.icon(icon, at, size * 1.5, BRIGHT)


def _draw_health(canvas: Canvas, figure: FigureView, centre: Point, radius: float) -> None:
    height = max(6.0, radius * 0.3)
    frame = FRect(centre[0] - radius * 0.8, centre[1] - height / 2, radius * 1.6, height)
    canvas.box(frame, INK, height / 2)
    inner = frame.inflate(-3, -3)
    canvas.box(inner, mix(theme.HARM, INK, 0.35), height / 2)
    if figure.look.health > 0:
        inner.w = max(2.0, inner.w * figure.look.health)
        canvas.box(inner, BRIGHT, height / 2)


def _draw_nerve(canvas: Canvas, level: float, centre: Point, radius: float) -> None:
    """As beads, so that it is not taken for the bar of health."""
    size = max(2.6, radius * 0.15)
    for pip in range(_NERVE_PIPS):
        at = centre[0] + (pip - (_NERVE_PIPS - 1) / 2) * size * 2.1, centre[1]
        canvas.disc(at, size + 0.8, INK)
        canvas.disc(at, size - 0.4, theme.GOAL if pip < round(level * _NERVE_PIPS) else theme.RULE)


@cache
def _body(side: int, size: float) -> Outline:
    """A circle for the first side, a rounded square for the second, and so on."""
    power, scale, lobes, depth = _BODIES[side]
    outline = []
    for x, y in shapes.arc(_ORIGIN, 1, 0, 360, 64)[:-1]:
        far = (abs(x) ** power + abs(y) ** power) ** (1 / power)
        reach = size * scale * (1 + depth * math.cos(lobes * math.atan2(y, x)))
        outline.append((x * reach / far, y * reach / far))
    return outline


def _turned(outline: Outline, degrees: float) -> Outline:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in outline]


@SURFACES.keeps
def _counter(
    side: int,
    body: str,
    stance: str,
    icon: str,
    up: bool,
    angle: float | None,
    radius: int,
    portrait: bytes,
) -> pygame.Surface:
    """Painting is slow, so it is done at a few sizes, and zooming only shrinks those."""
    painted = next((size for size in _PAINTED_RADII if size >= radius), radius)
    picture = _painted(side, body, stance, icon, up, angle, painted, portrait)
    width = round(radius * _SPAN / 2) * 2
    return pygame.transform.smoothscale(picture, (width, width))


@SURFACES.keeps
def _painted(
    side: int,
    body: str,
    stance: str,
    icon: str,
    up: bool,
    angle: float | None,
    radius: int,
    portrait: bytes,
) -> pygame.Surface:
    width = round(radius * _SPAN / 2) * 2
    oversample = 2
    large = shapes.sheet((width * oversample, width * oversample), INK)
    unit, middle = radius * oversample, large.width / 2

    def paint(outline: Outline, colour: Colour, shift: Point = _ORIGIN, edged: bool = True) -> None:
        points = [
            (middle + (x + shift[0]) * unit, middle + (y + shift[1]) * unit) for x, y in outline
        ]
        if edged:
            for start, end in pairwise([*points, points[0]]):
                pygame.draw.circle(large, INK, start, _OUTLINE * unit)
                if math.dist(start, end) > _OUTLINE * unit * 1.2:
                    shapes.stroke(large, INK, (start, end), _OUTLINE * unit * 2)
        pygame.draw.polygon(large, colour, points)

    colour = theme.side_colour(side) if up else mix(theme.side_colour(side), theme.RAISED, 0.62)
    size, thickness = _SIZE[stance] * 0.92, _THICKNESS[stance]
    disc = _body(side, size)
    paint(_body(side, size + 0.12), fade(INK, 0.35), (thickness * 0.7, thickness + 0.1), False)
    if angle is not None:
        for limb in {"beast": _BEAST, "slug": _SLUG}.get(body, _LEGS[stance]):
            paint(_turned(limb, angle), mix(colour, INK, 0.18))
    paint(disc, mix(colour, INK, 0.5), (0, thickness * 0.7))
    if angle is not None:
        rim = math.hypot(*disc[round(angle / 360 * len(disc)) % len(disc)])
        paint(_turned([(rim - 0.3, -0.66), (rim + 0.56, 0), (rim - 0.3, 0.66)], angle), BRIGHT)
    paint(disc, mix(colour, BRIGHT, 0.45))
    paint(_body(side, size - 0.05), colour, (0.035, 0.035), False)
    if portrait:
        inner = [(x * unit, y * unit) for x, y in _body(side, size * _FACE_SHARE)]
        face = _face(portrait, inner, dimmed=bool(icon))
        large.blit(face, face.get_rect(center=(middle, middle)))
    picture = pygame.transform.smoothscale(large, (width, width))
    if icon:
        ink = INK if up and not portrait else theme.TEXT
        mark = fonts.glyph(icon, round(radius * size * 1.42), ink)
        picture.blit(mark, mark.get_rect(center=(width // 2, width // 2)))
    return picture


def _face(portrait: bytes, outline: Outline, dimmed: bool) -> pygame.Surface:
    """Cut to the side's shape, with a line of ink to part it from the rim."""
    half = math.ceil(max(abs(along) for point in outline for along in point))
    points = [(x + half, y + half) for x, y in outline]
    face = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    mask, art = face.copy(), pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    with suppress(pygame.error):  # A save may have been tampered with.
        art = pygame.transform.smoothscale(pygame.image.load(io.BytesIO(portrait)), face.size)
    face.fill(theme.TEXT)
    face.blit(art)
    pygame.draw.polygon(mask, (96, 96, 96) if dimmed else (255, 255, 255), points)
    face.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.lines(face, INK, True, points, max(1, half // 16))
    return face
