"""Whatever fills an area: a spell's burst, and an explosive going off.

Each runs out over the cells that it reaches, so that walls are seen to stop it.
"""

import math
from collections.abc import Sequence

from game.board.grid import Cell
from game.protocol.events import Blasted, Element, GroundChanged
from game.ui.board.effects.effect import EventEffect, ease, lucks
from game.ui.board.effects.elements import ELEMENTS, BurstSpot, fire_burst
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import DUST, SOOT, WHITE_HOT, YELLOW
from game.ui.board.fumes import SMOKE

_MOST_SPOTS = 22  # Each takes long to draw, so a wide area has fewer and larger ones.
_WAVE_SECONDS = 0.14  # From the middle to the edge.
_WAVE_PIECES = 36


def _spots(
    paint: Painter, effect: EventEffect, area: Sequence[Cell], size: float = 1
) -> list[BurstSpot]:
    """Those that have begun, the furthest first."""
    if effect.age < 0:
        return []
    centre = paint.at(effect.cell)
    places = sorted(map(paint.at, area or (effect.cell,)), key=centre.distance_to)
    edge, one_in = (
        max(paint.cell, places[-1].distance_to(centre)),
        math.ceil(len(places) / _MOST_SPOTS),
    )
    chosen, size, spots = places[::one_in], size * one_in**0.35, []
    for number, (place, luck) in enumerate(
        zip(chosen, lucks(effect.seed, len(chosen)), strict=True)
    ):
        wait = _WAVE_SECONDS * place.distance_to(centre) / edge * (0.5 + 0.5 * luck[0])
        if (age := effect.age - wait) >= 0:
            at = paint.off(place, 360 * luck[1], 0.2 * luck[2] * bool(number))
            span = 0 if number else edge / paint.cell + 0.5
            spots.append(BurstSpot(at, age, effect.seed + 3 * number, size, len(places) == 1, span))
    return spots[::-1]


def draw_spell_burst(
    paint: Painter, effect: EventEffect, element: Element, area: Sequence[Cell], size: float = 1
) -> None:
    if spots := _spots(paint, effect, area, size):
        ELEMENTS[element].burst(paint, spots)


def draw_blast(paint: Painter, effect: EventEffect, event: Blasted) -> None:
    if event.style == "smoke":
        _billow(paint, _spots(paint, effect, event.area))
    elif event.style == "flash":
        _flash(paint, effect, event)
    elif event.element or event.style != "blast":
        element = event.element or ("fire" if event.style == "fire" else "magic")
        draw_spell_burst(paint, effect, element, event.area)
    else:
        _explosion(paint, effect, event)


def _billow(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    """It thins as the smoke that lies on the ground takes over."""
    for at, age, seed, size, *_ in spots:
        for place, _, luck in paint.thrown(at, seed, 1, age / 1.05, 0.4):
            thick = min(1.0, 2.2 * (1 - age / 1.05))
            paint.puff(place, size * (0.25 + 0.5 * ease(age / 0.6)), SMOKE, 0.8 * thick, luck[2])


def _flash(paint: Painter, effect: EventEffect, event: Blasted) -> None:
    centre, age = paint.at(effect.cell), effect.age
    for place, _, luck in paint.thrown(centre, effect.seed, 4, age / 1.2, 0.6):
        paint.puff(place, 0.25 + 0.3 * age, SMOKE, 0.6 * (1 - age / 1.2), luck[2])
    paint.glow(centre, min(3.0, event.radius + 0.5), WHITE_HOT, 1.1 - age / 0.4)
    _wave(paint, effect, event)
    paint.sparks(centre, effect.seed, 16, age / 0.6, 1.8, colour=WHITE_HOT)
    paint.star(centre, 1.7 * (1 - age / 0.25), WHITE_HOT, 8, 10, 0.16)


def _explosion(paint: Painter, effect: EventEffect, event: Blasted) -> None:
    centre, age, reached = paint.at(effect.cell), effect.age, frozenset(event.area)
    for at, late, seed, size, *_ in _spots(paint, effect, event.area)[::-2]:
        for place, _, luck in paint.thrown(at, seed, 1, late / 0.85, 0.5):
            paint.puff(
                place, size * (0.45 + 0.35 * ease(late)), DUST, 0.3 * (1 - late) ** 2, luck[2]
            )
    _wave(paint, effect, event)
    spent = age / 0.45
    for head, heading, luck in paint.thrown(centre, effect.seed, 26, spent, event.radius + 0.5):
        if paint.camera.cell_at((head.x, head.y)) in reached:
            tail = paint.off(head, heading, -0.9 * (1 - spent) * min(1.0, spent * 8))
            paint.streak(tail, head, 0.06 * (1 - spent), YELLOW if luck[2] < 0.5 else WHITE_HOT)
    spent, size = age / 0.8, min(1.9, 1.2 + event.radius / 6)
    for place, heading, luck in paint.thrown(centre, effect.seed + 1, 10, spent, size * 1.2):
        paint.chip(
            place, (0.05 + 0.07 * luck[2]) * min(1.0, 4 - 4 * spent), SOOT, heading + 400 * spent
        )
    fire_burst(paint, [BurstSpot(centre, age, effect.seed, size)])
    paint.star(centre, size * 1.1 * (1 - age / 0.13), WHITE_HOT, 10, effect.seed % 36, 0.45)


def _wave(paint: Painter, effect: EventEffect, event: Blasted) -> None:
    if (spent := effect.age / 0.32) >= 1:
        return
    centre, reached = paint.at(effect.cell), frozenset(event.area)
    radius, step = (event.radius + 0.4) * ease(0.1 + spent * 0.9), 360 / _WAVE_PIECES
    for piece in range(_WAVE_PIECES):
        ends = [paint.off(centre, step * (piece + n), radius) for n in (0, 1)]
        if paint.camera.cell_at((ends[0].x, ends[0].y)) in reached:
            paint.line(ends, 0.1 * (1 - spent), WHITE_HOT)


def draw_collapse(paint: Painter, effect: EventEffect, event: GroundChanged) -> None:
    """Something breaks."""
    spent = effect.age / 0.9
    for at, _, seed, size, *_ in _spots(paint, effect, event.cells):
        for place, heading, luck in paint.thrown(at, seed, 5, spent, 0.8 * size):
            paint.puff(place, 0.2 + 0.25 * ease(spent), DUST, 0.7 * (1 - spent), luck[2])
            paint.chip(place, 0.09 * min(1.0, 2 - 3 * spent), DUST, heading + 400 * spent)
