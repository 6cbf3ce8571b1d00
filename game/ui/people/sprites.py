"""Figures as kept pictures, with an outline and a shadow."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import count

import pygame

from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import INK, Point
from game.ui.people.appearance import Appearance, palette_of
from game.ui.people.beast import draw_beast
from game.ui.people.gestures import Carriage
from game.ui.people.painting import paint
from game.ui.people.pen import Pen
from game.ui.people.person import draw_person
from game.ui.people.weapons import weapon_arts

TURN_STEP = 15  # Turning is animated through this many degrees at a time, to spare the cache.
_PALLOR = {"down": 0.18, "dead": 0.48}
_SHADOWS = {"standing": 0.2, "kneeling": 0.12, "prone": 0.06}
# How many pictures a live frame paints: of figures that have an older one, and of those with none.
_REPAINTS, _FIRST_PAINTS = 1, 10
_REMEMBERED = 128


@lru_cache(maxsize=1)
def _paintings(canvas: Canvas) -> Iterator[int]:
    """Counts them for one frame, which is as long as a canvas lasts."""
    return count()


# The picture that each figure last had, with its radius and angle.
_latest: OrderedDict[Hashable, tuple[pygame.Surface, int, int]] = OrderedDict()


def stepped(angle: float) -> int:
    return round(angle / TURN_STEP) * TURN_STEP % 360


def draw_body(
    canvas: Canvas,
    who: Appearance,
    carriage: Carriage,
    centre: Point,
    radius: float,
    angle: float,
    opacity: float = 1,
) -> None:
    """When a live frame has painted its share, the figure's last picture stands in."""
    pixels, turn = max(4, canvas.px(radius)), stepped(angle)
    wanted = who, carriage._replace(gesture=carriage.gesture.framed()), turn, pixels
    alike = who, carriage.stance, carriage.manner  # A stand-in must tell nothing that is untrue.
    due = canvas.live and not SURFACES.has(_sprite, *wanted)
    share = _REPAINTS if alike in _latest else _FIRST_PAINTS
    if due and next(_paintings(canvas)) >= share:
        canvas.unfinished = True
        if alike not in _latest:
            return
        picture, old_pixels, old_turn = _latest[alike]
        if (old_pixels, old_turn) != (pixels, turn):
            picture = pygame.transform.rotozoom(picture, old_turn - turn, pixels / old_pixels)
    else:
        picture = _sprite(*wanted)
        _latest[alike] = picture, pixels, turn
        _latest.move_to_end(alike)
        if len(_latest) > _REMEMBERED:
            _latest.popitem(last=False)
    canvas.image(picture, centre, opacity)


@SURFACES.keeps
def _sprite(who: Appearance, carriage: Carriage, angle: int, radius: int) -> pygame.Surface:
    pallor = round(_PALLOR.get(carriage.manner, 0) * carriage.fallen, 2)
    pen = Pen(palette_of(who, pallor))
    (draw_beast if who.beast else draw_person)(pen.placed(0, angle), who, carriage)
    return _finished(pen, radius, _SHADOWS["prone" if carriage.fallen > 0.5 else carriage.stance])


@SURFACES.keeps
def dropped_weapon(weapon: str, angle: int, radius: int) -> pygame.Surface:
    art, pen = weapon_arts()[weapon], Pen(palette_of(None, 0.12))
    pen.placed(0, angle, 0.85).placed(-art.tip / 280).draw(art.above)
    return _finished(pen, radius, 0.04)


def _finished(pen: Pen, radius: int, height: float) -> pygame.Surface:
    """An outline parts it from any ground, and its shadow says how tall it is."""
    line, drop = max(1, round(radius * 0.035)), round(radius * height)
    figure = paint(pen.marks, radius, margin=line + drop)
    shape = figure.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    picture = shapes.sheet(figure.size, INK)
    shape.set_alpha(80)
    picture.blit(shape, (drop, drop + line))
    shape.set_alpha(190)
    picture.fblits([(shape, at) for at in ((line, 0), (-line, 0), (0, line), (0, -line))])
    picture.blit(figure)
    return picture
