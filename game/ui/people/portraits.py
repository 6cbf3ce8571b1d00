"""A face for every name, with its gear and its wounds, in a frame of its side's shape."""

import io
import math
from contextlib import suppress

import pygame

from game.protocol.view import FigureState, FigureView
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.side_shapes import side_outline
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, Point, mix
from game.ui.people.appearance import Appearance, appearance_in, palette_of
from game.ui.people.face import draw_bust
from game.ui.people.gestures import manner_of
from game.ui.people.painting import paint
from game.ui.people.pen import Pen
from game.ui.people.wardrobe import wardrobe

_PALLOR = {"down": 0.25, "dead": 0.7}
_FATES = {"down": "sleep", "dead": "skull", "gone": "exit_run"}
_SPAN = 1.16  # The picture's half width in radii, for the frames that have lobes.


def fate_icon(figure: FigureView) -> str:
    """What has become of it, if it is no longer up."""
    if figure.state == "up":
        return ""
    return "flag" if manner_of(figure) == "surrendered" else _FATES[figure.state]


def draw_face(canvas: Canvas, figure: FigureView, centre: Point, radius: float) -> None:
    """The portrait of a figure in a battle, as far as the side knows it."""
    icon = fate_icon(figure)
    state = figure.state if icon in ("sleep", "skull") else "up"
    who, look = appearance_in(figure), figure.look
    wounds = _wounds(look.health if look.bodily is None else look.bodily)
    pixels = max(4, canvas.px(radius))
    picture = _portrait(who, pixels, wounds, 0, state, canvas.blood, figure.picture)
    faint = figure.last_seen is not None or figure.state == "gone"
    canvas.image(picture, centre, 0.55 if faint else 1)
    if icon:
        size = max(6.0, radius * 0.36)
        corner = shapes.towards(centre, 45, radius * 1.2 - size)
        canvas.disc(corner, size, INK)
        canvas.icon(icon, corner, size * 1.6, theme.TEXT)


def draw_portrait(
    canvas: Canvas,
    who: Appearance,
    centre: Point,
    radius: float,
    health: float = 1,
    scars: int = 0,
    state: FigureState = "up",
) -> None:
    pixels = max(4, canvas.px(radius))
    canvas.image(_portrait(who, pixels, _wounds(health), scars, state, canvas.blood, b""), centre)


def _wounds(health: float) -> int:
    return math.ceil(min(1, max(0, 1 - health)) * len(wardrobe().faces.wounds))


@SURFACES.keeps
def _portrait(
    who: Appearance,
    radius: int,
    wounds: int,
    scars: int,
    state: FigureState,
    blood: bool,
    own: bytes,
) -> pygame.Surface:
    width = 2 * round(radius * _SPAN)
    rim = max(0.07, 1.6 / radius)
    colour = mix(theme.side_colour(who.side), theme.RAISED, 0.55 * (state != "up"))
    backdrop = mix(colour, INK, 0.3 if radius < 14 else 0.55)
    frame = Pen({"rim": colour, "backdrop": backdrop, "mask": (255, 255, 255), "ink": INK})
    window = Pen(frame.palette)
    for pen, colouring, reach in (
        (frame, "ink", 1 + rim / 2),
        (frame, "rim", 1),
        (frame, "backdrop", 1 - rim),
        (window, "mask", 1 - rim),
    ):
        pen.shape(colouring, [complex(*at) for at in side_outline(who.side, reach)], solid=False)
    bust = _own_picture(own, (width, width), state) if own else None
    if bust is None:
        palette = palette_of(who, _PALLOR.get(state, 0))
        palette = palette if blood else {**palette, "blood": palette["bruise"]}
        pen = Pen(palette, edge=max(0.022, 0.45 / radius))
        # The smaller it is, the more of it is face.
        close = 1.3 if radius < 14 else 1.14 if radius < 40 else 1.04
        draw_bust(pen.placed(0.07j * close, 0, close), who, wounds, scars, state)
        bust = paint(pen.marks, radius, side=width)
    mask = paint(window.marks, radius, side=width)
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    bust.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    picture = paint(frame.marks, radius, side=width)
    picture.blit(bust)
    return picture


def _own_picture(png: bytes, size: tuple[int, int], state: FigureState) -> pygame.Surface | None:
    with suppress(pygame.error, ValueError):  # A save may have been tampered with.
        picture = pygame.Surface(size, pygame.SRCALPHA)
        picture.fill(theme.TEXT)
        picture.blit(pygame.transform.smoothscale(pygame.image.load(io.BytesIO(png)), size))
        return picture if state == "up" else pygame.transform.grayscale(picture)
    return None
