"""Spells. Each element has a missile, and a burst for every cell that it reaches."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.protocol.events import Element
from game.ui.board.effects.effect import ease, lucks
from game.ui.board.effects.flight import FlightPath
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import DUST, FIRELIGHT, SOOT, WHITE_HOT, YELLOW, Mote
from game.ui.kit.theme import INK, Colour

_ICE = (52, 104, 160), (146, 206, 240), (236, 250, 255)
_CRYSTAL: Mote = (
    (_ICE[0], ((-1, 0), (-0.3, -0.36), (1, 0), (-0.3, 0.36))),
    (_ICE[1], ((-0.85, 0), (0.8, 0), (-0.3, 0.28))),
    (_ICE[2], ((-0.85, 0), (0.8, 0), (-0.3, -0.28))),
)
_WATER = (26, 78, 148), (62, 148, 222), (206, 236, 252)
_STONE: Colour = (146, 122, 96)
_WIND: Colour = (232, 242, 246)
_ARC: Colour = (126, 140, 255)
_FORCE: Colour = (206, 190, 255)
_VIOLET: Colour = (190, 110, 246)


class BurstSpot(NamedTuple):
    """One place in a burst."""

    at: Vector2
    age: float
    seed: int
    size: float
    alone: bool = True
    span: float = 1  # The cells to the burst's edge, for the one in its middle. Otherwise 0.


def _rings(
    paint: Painter, middle: BurstSpot, colours: Sequence[Colour], seconds: float, reach: float
) -> None:
    for ring, colour in enumerate(colours):
        if 0 < (spent := (middle.age - ring * 0.08) / seconds) < 1:
            furthest = reach * middle.size if middle.alone else middle.span
            paint.dot(
                middle.at,
                furthest * (1 - ring / 6) * (0.25 + 0.75 * ease(spent)),
                colour,
                0.11 * (1 - spent),
            )


def _fire_bolt(paint: Painter, flight: FlightPath) -> None:
    size = 0.25 * flight.power
    for at, spent, luck in flight.shed(2.5, 0.6):
        drifted = paint.off(at, -70 + 60 * luck[0], 0.35 * spent)
        paint.puff(drifted, size * (0.5 + spent), SOOT, 0.4 * math.sin(math.pi * spent), luck[1])
    for at, spent, luck in flight.shed(3, 0.4):
        paint.dot(paint.off(at, 360 * luck[2], 0.5 * ease(spent)), 0.035 * (1 - spent), YELLOW)
    if flight.in_air:
        blobs = []
        for n in range(11):
            at, sway = flight.behind(n * size * 0.6), math.sin(n * 1.9 + flight.age * 50) * n / 22
            left = 1 - n / 12
            blobs.append((paint.off(at, flight.heading + 90, sway * size), size * left, left))
        paint.flames(blobs)


def fire_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    """Billows that swell, cool from white to red, and leave smoke."""
    blobs, count = [], 9 if spots[0].alone else 3
    for at, age, seed, size, *_ in spots:
        for place, _, luck in paint.thrown(at, seed, count // 2, (age - 0.12) / 1.0, 0.5 * size):
            spent = age - 0.12
            risen, thick = paint.off(place, -55, 0.6 * spent), min(1.0, spent * 5) * (1 - spent)
            paint.puff(risen, size * (0.34 + 0.3 * spent), SOOT, 0.75 * thick, luck[2])
        for place, _, luck in paint.thrown(at, seed + 1, count, age / 0.6, 0.62 * size):
            if (spent := age / (0.36 + 0.24 * luck[2])) < 1:
                swell = ease(spent * 4) * (1 - 0.3 * spent**2)
                radius = size * (0.28 + 0.18 * luck[3]) * swell
                blobs.append((paint.off(place, -70, 0.25 * spent), radius, 1.1 * (1 - spent)))
    paint.flames(blobs, billowing=True)
    for at, age, seed, size, *_ in spots:
        paint.sparks(at, seed + 2, count + 1, age / 0.55, 1.15 * size)


def _crystal(paint: Painter, foot: Vector2, heading: float, length: float) -> None:
    paint.mote(_CRYSTAL, paint.off(foot, heading, length / 2), length / 2, heading)


def _ice_bolt(paint: Painter, flight: FlightPath) -> None:
    for at, spent, luck in flight.shed(3, 0.45):
        paint.glow(at, 0.16 + 0.2 * spent, _ICE[2], 0.4 * (1 - spent))
        fallen = paint.off(at, 360 * luck[0], 0.1 + 0.25 * spent)
        paint.star(fallen, 0.1 * (1 - spent), _ICE[2], turn=90 * luck[1])
    if flight.in_air:
        for aside, back, length in ((0.2, 1.15, 0.45), (-0.19, 1.3, 0.4), (0, 0.95, 0.95)):
            foot = paint.off(flight.behind(back), flight.heading + 90, aside)
            _crystal(paint, foot, flight.heading, length)


def _ice_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    """Crystals spring up, stand for a moment, and shatter."""
    count = 8 if spots[0].alone else 4
    for at, age, _, size, *_ in spots:
        paint.glow(at, 0.9 * size, _ICE[2], 0.6 * ease(age * 9) * (1 - age / 0.9))
    for at, age, seed, size, *_ in spots:
        grown = ease(age / 0.1) * (1 - ease((age - 0.36) / 0.14))
        for n, luck in enumerate(lucks(seed, count)):
            heading, length = 360 * (n + luck[0] * 0.7) / count, size * (0.36 + 0.34 * luck[1])
            foot = paint.off(at, heading, 0.025 * count * size)
            _crystal(paint, foot, heading, length * grown)
        spent = (age - 0.36) / 0.45
        for place, heading, _ in paint.thrown(at, seed, count, spent, 1.1 * size):
            paint.star(place, 0.13 * (1 - spent), _ICE[2], turn=heading + 200 * spent)


def _drops(paint: Painter, drops: Sequence[tuple[Vector2, float]]) -> None:
    for colour, share in zip(_WATER, (1, 0.8, 0.34), strict=True):
        for at, radius in drops:
            paint.dot(paint.off(at, -125, radius * (1 - share) * 0.6), radius * share, colour)


def _water_jet(paint: Painter, flight: FlightPath) -> None:
    _drops(
        paint,
        [
            (paint.off(at, 360 * luck[0], 0.15 + 0.35 * ease(spent)), 0.07 * (1 - spent))
            for at, spent, luck in flight.shed(4, 0.4)
        ],
    )
    stream, length = [], min(3.5, flight.cells * 0.8)
    for n in range(40):
        back = length * n / 40
        if 0 <= flight.share - back / flight.cells < 1:
            sway = 0.08 * math.sin(back * 4.5 + flight.age * 26)
            radius = 0.18 * (1 - n / 52) * (1 + 0.18 * math.sin(n * 0.9))
            stream.append((paint.off(flight.behind(back), flight.heading + 90, sway), radius))
    _drops(paint, stream)


def _water_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    """A splash, and rings that run out from it."""
    drops, count = [], 14 if spots[0].alone else 5
    for at, age, seed, size, *_ in spots:
        paint.glow(at, 0.85 * size, _WATER[1], 0.85 * ease(age * 9) * (1 - age / 0.9))
        for place, _, luck in paint.thrown(at, seed, count, age / 0.55, 1.0 * size):
            leap = math.sin(math.pi * age / 0.55)
            radius = size * (0.1 + 0.16 * luck[2]) * (1 - age / 0.55) ** 1.2
            drops.append((paint.off(place, -90, 0.25 * leap), radius))
    _rings(paint, spots[-1], (_WATER[2], _WATER[1]), 0.5, 0.8)
    _drops(paint, drops)


def _boulder(paint: Painter, flight: FlightPath) -> None:
    def lifted(at: Vector2) -> Vector2:
        share = at.distance_to(flight.start) / (flight.cells * paint.cell)
        return paint.off(at, -90, min(0.8, flight.cells / 7) * 4 * share * (1 - share))

    for at, spent, luck in flight.shed(3, 0.35):
        paint.puff(lifted(at), 0.1 + 0.14 * spent, DUST, 0.45 * (1 - spent), luck[0])
    if flight.in_air:
        paint.glow(flight.head, 0.36, INK, 0.55)
        for back, radius in ((0.75, 0.07), (0.48, 0.1), (0, 0.3)):
            paint.chip(lifted(flight.behind(back)), radius, _STONE, flight.age * 900 + back * 99, 7)


def _earth_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    count = 8 if spots[0].alone else 3
    for at, age, seed, size, *_ in spots:
        for place, _, luck in paint.thrown(at, seed, count, age, 0.75 * size):
            paint.puff(place, size * (0.2 + 0.24 * ease(age)), DUST, 0.8 * (1 - age) ** 2, luck[2])
    for at, age, seed, size, *_ in spots:
        spent = age / 0.7
        for place, heading, luck in paint.thrown(at, seed + 1, count, spent, 1.05 * size):
            leap = math.sin(math.pi * min(1.0, spent * 1.7))
            radius = size * (0.08 + 0.11 * luck[2]) * min(1.0, 4 * (1 - spent))
            paint.chip(
                paint.off(place, -90, 0.3 * leap), radius, _STONE, heading + 300 * ease(spent)
            )


def _gust(paint: Painter, flight: FlightPath) -> None:
    for at, spent, luck in flight.shed(2.5, 0.25):
        tail = paint.off(at, flight.heading + 90, 0.55 * (luck[0] - 0.5))
        paint.streak(paint.off(tail, flight.heading, -0.6), tail, 0.045 * (1 - spent), _WIND)
    if flight.in_air:
        paint.glow(flight.head, 0.5, _WIND, 0.35)
        for arm in range(3):
            turn = flight.age * 2000 + 120 * arm
            paint.crescent(flight.head, 0.38 - 0.08 * arm, turn, turn + 170, 0.09, _WIND)


def _air_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    for at, age, seed, size, *_ in spots:
        spent = age / 0.6
        for place, _, luck in paint.thrown(at, seed, 3, spent, 0.9 * size):
            whirled = at + (place - at).rotate(260 * spent)
            paint.puff(whirled, size * (0.14 + 0.16 * spent), _WIND, 0.4 * (1 - spent), luck[2])
    middle = spots[-1]
    if (spent := middle.age / 0.6) < 1:
        reach, turn = 0.8 * middle.size if middle.alone else middle.span, 620 * ease(spent * 0.7)
        for arm in range(6):
            radius, tail = (
                reach * (0.45 + 0.55 * ease(spent)) * (1 - arm / 8),
                turn * (1 + arm / 5) + 137 * arm,
            )
            paint.crescent(middle.at, radius, tail, tail + 130, 0.13 * (1 - spent), _WIND)


def _jagged(paint: Painter, start: Vector2, end: Vector2, seed: int, width: float) -> list[Vector2]:
    heading = (end - start).as_polar()[1]
    count = min(24, max(3, round(start.distance_to(end) / paint.cell * 2.4)))
    bends = [
        paint.off(start.lerp(end, (n + luck[0]) / count), heading + 90, (luck[1] - 0.5) * 0.5)
        for n, luck in enumerate(lucks(seed, count))
    ]
    paint.line((start, *bends, end), width, _ARC)
    paint.line((start, *bends, end), width * 0.42, WHITE_HOT)
    return bends


def _lightning(paint: Painter, flight: FlightPath) -> None:
    """It is there all at once, and writhes."""
    if -0.05 <= flight.age < 0.26:
        left, seed = 1 - max(0.0, flight.age) / 0.3, flight.seed + int(flight.age * 16 + 1)
        bends = _jagged(paint, flight.start, flight.end, seed, 0.13 * left)
        for bend, luck in zip(bends[1::3], lucks(seed + 1, 8), strict=False):
            fork = paint.off(
                bend, flight.heading + (45 if luck[0] < 0.5 else -45), 0.5 + luck[1] / 2
            )
            _jagged(paint, bend, fork, seed + 2, 0.055 * left)


def _lightning_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    for at, age, seed, size, *_ in spots:
        paint.glow(at, 0.8 * size, _ARC, 0.8 * (1 - age / 0.4))
        flicker = seed + int(age * 16)
        for place, _, _ in paint.thrown(
            at, flicker, 4 if spots[0].alone else 1, 0.5 + age / 0.8, size
        ):
            _jagged(paint, at.lerp(place, 0.3), place, flicker, 0.06 * (1 - age))
        paint.sparks(at, seed, 8, age / 0.5, 1.1 * size, colour=_FORCE)


def _shock_wave(paint: Painter, flight: FlightPath) -> None:
    for wave in range(4):
        if 0 <= (share := flight.share - wave * 0.36 / flight.cells) < 1:
            radius = (0.45 + 0.4 * share) * (1 - wave / 7)
            centre, heading = (
                paint.off(flight.point(share), flight.heading, -radius),
                flight.heading,
            )
            for hand in (-1, 1):
                ends = heading - 62 * hand, heading + 50 * hand
                paint.crescent(centre, radius, *ends, 0.12 - wave / 45, _FORCE if wave else _WIND)


def _force_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    for at, age, seed, size, *_ in spots:
        for place, _, luck in paint.thrown(at, seed, 8, age / 0.8, 1.4 * size):
            paint.puff(place, 0.16 + 0.2 * age, DUST, 0.55 * (1 - age / 0.8), luck[2])
    _rings(paint, spots[-1], (_WIND, _FORCE, _FORCE), 0.36, 1.15)


def _magic_bolt(paint: Painter, flight: FlightPath) -> None:
    for at, spent, luck in flight.shed(6, 0.35):
        place = paint.off(at, 360 * luck[0], 0.28 * ease(spent))
        paint.star(place, 0.13 * (1 - spent), _VIOLET if luck[1] < 0.6 else _FORCE)
    if flight.in_air:
        paint.glow(flight.head, 0.55, _VIOLET, 0.8)
        paint.star(flight.head, 0.3, WHITE_HOT, turn=flight.age * 700, waist=0.32)


def _magic_burst(paint: Painter, spots: Sequence[BurstSpot]) -> None:
    for at, age, seed, size, *_ in spots:
        if (spent := age / 0.6) < 1:
            paint.glow(at, 0.85 * size, _VIOLET, 0.8 * (1 - spent))
        for place, _, luck in paint.thrown(at, seed, 9 if spots[0].alone else 4, spent, size):
            wound = at + (place - at).rotate(90 * spent)
            paint.star(wound, 0.2 * (1 - spent), _VIOLET if luck[2] < 0.5 else WHITE_HOT)
    _rings(paint, spots[-1], (_FORCE,), 0.6, 0.7)


class ElementArt(NamedTuple):
    colour: Colour  # Of the power that gathers in the caster's hand.
    shines: bool
    missile: Callable[[Painter, FlightPath], None]
    burst: Callable[[Painter, Sequence[BurstSpot]], None]


ELEMENTS: dict[Element, ElementArt] = {
    "fire": ElementArt(FIRELIGHT, True, _fire_bolt, fire_burst),
    "ice": ElementArt(_ICE[1], False, _ice_bolt, _ice_burst),
    "water": ElementArt(_WATER[1], False, _water_jet, _water_burst),
    "earth": ElementArt(DUST, False, _boulder, _earth_burst),
    "air": ElementArt(_WIND, False, _gust, _air_burst),
    "lightning": ElementArt(_ARC, True, _lightning, _lightning_burst),
    "force": ElementArt(_FORCE, False, _shock_wave, _force_burst),
    "magic": ElementArt(_VIOLET, True, _magic_bolt, _magic_burst),
}
