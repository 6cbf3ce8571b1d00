"""Counters: shape and colour give the side, the point the facing, the outline the stance."""

import io
import math
from contextlib import suppress
from itertools import pairwise

import pygame

from game.protocol.view import FigureView
from game.ui.kit import fonts, shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.side_shapes import side_outline
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, INK, Colour, Point, fade, mix
from game.ui.people.portraits import fate_icon
from game.ui.people.sprites import stepped

Outline = list[Point]

_ORIGIN = (0.0, 0.0)
_SPAN = 3.6  # The picture's width in radii: room for the point, legs and a tail.
_OUTLINE = 0.1
_FACE_SHARE = 0.75  # The rim keeps the side's colour.
_PAINTED_RADII = (14, 40, 80, 160)
_SIZE = {"standing": 1.0, "kneeling": 0.84, "prone": 0.68}
_THICKNESS = {"standing": 0.2, "kneeling": 0.11, "prone": 0.04}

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
        icon = fate_icon(figure) or figure.look.icon
    up = figure.state == "up"
    turn = None if angle is None or not up else stepped(angle)
    stance = figure.pose.stance if turn is not None else "standing" if up else "prone"
    pixels = max(4, canvas.px(radius))
    if figure.picture and up and figure.last_seen is None:
        icon = ""
    picture = _counter(
        figure.side, figure.look.body, stance, icon, up, turn, pixels, figure.picture
    )
    canvas.image(picture, centre, opacity)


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
    disc = side_outline(side, size)
    paint(
        side_outline(side, size + 0.12), fade(INK, 0.35), (thickness * 0.7, thickness + 0.1), False
    )
    if angle is not None:
        for limb in {"beast": _BEAST, "slug": _SLUG}.get(body, _LEGS[stance]):
            paint(_turned(limb, angle), mix(colour, INK, 0.18))
    paint(disc, mix(colour, INK, 0.5), (0, thickness * 0.7))
    if angle is not None:
        rim = math.hypot(*disc[round(angle / 360 * len(disc)) % len(disc)])
        paint(_turned([(rim - 0.3, -0.66), (rim + 0.56, 0), (rim - 0.3, 0.66)], angle), BRIGHT)
    paint(disc, mix(colour, BRIGHT, 0.45))
    paint(side_outline(side, size - 0.05), colour, (0.035, 0.035), False)
    if portrait:
        inner = [(x * unit, y * unit) for x, y in side_outline(side, size * _FACE_SHARE)]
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
