"""What befalls a figure: a parry, a wound, mending and a fall."""

import math

from pygame import Vector2

from game.protocol.events import Changed, Defended, Harmed
from game.ui.board.cues import is_clash, is_dodge
from game.ui.board.effects.effect import FALL_SECONDS, EventEffect, ease, lucks
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import DUST, WHITE_HOT
from game.ui.board.effects.weapons import STEEL
from game.ui.board.stains import BLOOD
from game.ui.kit import theme
from game.ui.kit.theme import BRIGHT, GOAL, HARM, INK, mix


def draw_defence(paint: Painter, effect: EventEffect, event: Defended, onward: float) -> None:
    """`onward` is the heading of the blow."""
    at, age = paint.at(effect.cell), effect.age
    if is_dodge(event):
        for place, _, luck in paint.thrown(at, effect.seed, 3, age / 0.45, 0.55, (onward - 90, 80)):
            paint.puff(place, 0.1 + 0.2 * age, DUST, 0.6 * (1 - age / 0.45), luck[2])
    elif is_clash(event):
        _clash(paint, paint.off(at, onward, -0.45), effect, onward, 1)
    elif age < 0.4:
        for hand in (-1, 1):
            ends = onward + 180 - 75 * hand, onward + 180 + 60 * hand
            paint.crescent(at, 0.5 + 0.12 * ease(age / 0.4), *ends, 0.14 * (1 - age / 0.4), STEEL)


def _clash(paint: Painter, at: Vector2, effect: EventEffect, onward: float, size: float) -> None:
    age = effect.age
    for hand in (-100, 100):
        paint.sparks(at, effect.seed + hand, 6, age / 0.35, 0.95 * size, (onward + hand, 100))
    paint.star(at, 0.46 * size * (1 - age / 0.2), WHITE_HOT, turn=onward + 45, waist=0.2)


def draw_harm(paint: Painter, effect: EventEffect, event: Harmed, onward: float) -> None:
    at, age, grave = paint.at(effect.cell), effect.age, min(0.7, effect.harm)
    if effect.harm < 0:
        _mending(paint, at, effect)
    elif not event.amount and event.location:  # Armour has stopped it.
        _clash(paint, paint.off(at, onward, -0.25), effect, onward, 0.65)
    elif event.amount and not effect.engulfed:
        spent, bloody = age / 0.4, effect.bleeds and paint.canvas.blood
        fan = (onward, 70) if bloody else (onward, 200)
        spray = paint.thrown(at, effect.seed, round(7 + 14 * grave), spent, 0.8 + grave, fan)
        for head, heading, luck in spray:
            tail = paint.off(head, heading, -0.35 * (1 - spent))
            colour = mix(BLOOD, HARM, 0.2 + 0.5 * luck[3]) if bloody else BRIGHT
            paint.streak(tail, head, (0.05 + 0.08 * luck[2] * bloody) * (1 - spent**2), colour)
        if age < 0.14:
            struck, size = paint.off(at, onward, -0.22), (0.27 + 0.3 * grave) * (1 - age / 0.2)
            paint.star(struck, size, HARM, 8, onward + 10, 0.42)
            paint.star(struck, size * 0.76, WHITE_HOT, 8, onward + 10, 0.42)


def _mending(paint: Painter, at: Vector2, effect: EventEffect) -> None:
    if (spent := effect.age / 0.9) < 1:
        paint.glow(at, 0.8, GOAL, 0.6 * math.sin(math.pi * spent))
        paint.dot(at, 0.75 - 0.3 * ease(spent), GOAL, 0.06 * (1 - spent))
    for number, luck in enumerate(lucks(effect.seed, 7)):
        if 0 < (spent := (effect.age - 0.4 * luck[0]) / 0.65) < 1:
            place = at + Vector2(number / 7 - 0.43, 0.35 - 0.3 * luck[1] - 0.7 * spent) * paint.cell
            for turn in (0, 90):
                arm = 0.09 * math.sin(math.pi * spent)
                paint.line([paint.off(place, turn, by) for by in (-arm, arm)], arm * 0.7, WHITE_HOT)


def draw_fall(paint: Painter, effect: EventEffect, event: Changed) -> None:
    """Dust as it meets the ground. At a death, the ring of its side breaks and is gone."""
    at, spent = paint.at(effect.cell), (effect.age - FALL_SECONDS * 0.8) / 0.7
    for place, heading, luck in paint.thrown(at, effect.seed, 8, spent, 0.4):
        place = paint.off(place, heading, 0.35)
        paint.puff(place, 0.1 + 0.14 * ease(spent), DUST, 0.35 * (1 - spent), luck[2])
    if event.state == "dead" and effect.figure and (spent := effect.age / 0.9) < 1:
        colour = theme.side_colour(effect.figure.side)
        for piece, luck in enumerate(lucks(effect.seed, 7)):
            heading, width = piece * 360 / 7, 0.13 * (1 - spent**2)
            centre = paint.off(at, heading, (0.25 + 0.3 * luck[0]) * ease(spent))
            ends = heading - 27 + 30 * spent, heading + 27 + 10 * spent
            paint.crescent(centre, 0.47, ends[0] - 4, ends[1] + 4, width * 1.5, INK)
            paint.crescent(centre, 0.45, *ends, width, colour)
