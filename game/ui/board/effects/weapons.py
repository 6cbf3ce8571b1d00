"""Blades, arrows, bullets and words on their way."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.board.grid import Cell
from game.ui.board.effects.effect import ease, lucks
from game.ui.board.effects.flight import FlightPath
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import DUST, ORANGE, WHITE_HOT, YELLOW
from game.ui.board.fumes import SMOKE
from game.ui.board.stains import BRASS, SHAFT
from game.ui.kit.theme import BRIGHT, INK, Colour

STEEL: Colour = (206, 216, 226)

_MOST_STRIKES = 24  # A wide sweep covers hundreds of cells, and each strike takes long to draw.


def draw_slash(paint: Painter, centre: Vector2, flight: FlightPath, claws: bool = False) -> None:
    """The path of an edge, from the attacker's right to its left."""
    if not -0.08 < flight.age < 0.2:
        return
    reach = min(1.6, centre.distance_to(flight.end) / paint.cell)
    head = flight.heading + 62 - 120 * ease((flight.age + 0.08) / 0.2)
    tail = flight.heading + 66 - 120 * max(0.0, flight.age / 0.2) ** 1.3
    width = 0.26 * (1 - max(0.0, flight.age) / 0.22)
    if claws:
        tail, head = (tail + flight.heading) / 2, (head + flight.heading) / 2
        for claw in range(3):
            paint.crescent(centre, reach + 0.16 - claw * 0.15, tail, head, width * 0.3, BRIGHT)
    else:
        paint.crescent(centre, reach + 0.06, tail, head, width, STEEL)
        paint.crescent(centre, reach + 0.06, tail, head, width * 0.5, WHITE_HOT)


def draw_thrust(paint: Painter, centre: Vector2, flight: FlightPath) -> None:
    if -0.06 < flight.age < 0.16:
        left = 1 - max(0.0, flight.age) / 0.16
        head = centre.lerp(flight.end, 0.4 + 0.6 * ease((flight.age + 0.06) / 0.08))
        tail = centre.lerp(head, 1 - 0.7 * left)
        paint.streak(tail, head, 0.12 * left, WHITE_HOT)
        for hand in (-90, 90):
            ends = [
                paint.off(each, flight.heading + hand, 0.14)
                for each in (tail, tail.lerp(head, 0.65))
            ]
            paint.streak(ends[0], ends[1], 0.04 * left, STEEL)


def draw_arrow(paint: Painter, flight: FlightPath) -> None:
    """It rises on a long shot, and its shadow keeps to the ground."""

    def lifted(share: float) -> Vector2:
        share = min(1.0, max(0.0, share))
        return paint.off(
            flight.point(share), -90, min(0.7, flight.cells / 16) * 4 * share * (1 - share)
        )

    if not flight.in_air:
        return
    tip = lifted(flight.share)
    heading = (lifted(flight.share + 0.01) - lifted(flight.share - 0.01)).as_polar()[1]
    nock = paint.off(tip, heading, -0.7)
    paint.glow(flight.behind(0.3), 0.2, INK, 0.35)
    paint.streak(lifted(flight.share - 2.2 / flight.cells), nock, 0.035, BRIGHT)
    paint.line((nock, paint.off(tip, heading, -0.1)), 0.085, INK)
    paint.line((nock, tip), 0.04, SHAFT)
    for hand in (-1, 1):
        vane = (paint.off(nock, heading, 0.24), paint.off(nock, heading + 125 * hand, 0.11), nock)
        paint.shape(vane, BRIGHT)
    paint.shape((tip, *(paint.off(tip, heading + hand, 0.2) for hand in (158, -158))), STEEL)


def draw_thrown(paint: Painter, flight: FlightPath) -> None:
    """A blade that turns end over end."""
    if flight.in_air:
        at, turn = flight.head, flight.heading + flight.age * 2200
        paint.crescent(at, 0.27, turn - 150, turn, 0.07, BRIGHT)
        paint.line((paint.off(at, turn, -0.22), paint.off(at, turn, 0.14)), 0.11, INK)
        paint.streak(paint.off(at, turn, 0.3), paint.off(at, turn, -0.08), 0.11, STEEL)


def draw_muzzle_flash(paint: Painter, flight: FlightPath, since: float) -> None:
    """With its smoke, and the case that is thrown out. `since` is from the shot, in seconds."""
    muzzle, heading, size = flight.start, flight.heading, flight.power
    if 0 <= (spent := since / 0.8) < 1:
        drifted = paint.off(paint.off(muzzle, heading, 0.15 + 0.3 * ease(spent)), -55, 0.3 * spent)
        paint.puff(drifted, size * (0.1 + 0.2 * ease(spent)), SMOKE, 0.4 * (1 - spent))
    breech = paint.off(muzzle, heading, -0.4)
    for place, turn, _ in paint.thrown(
        breech, flight.seed, 1, since / 0.3, 0.7, (heading + 105, 40)
    ):
        paint.line((place, paint.off(place, turn + since * 1500, 0.07)), 0.04, BRASS)
    if 0 <= (spent := since / 0.07) < 1:
        [luck] = lucks(flight.seed, 1)
        size *= (1 - 0.45 * spent) * (0.85 + 0.3 * luck[2])
        for colour, share in ((ORANGE, 1.0), (YELLOW, 0.8), (WHITE_HOT, 0.52)):
            for turn, length, width in ((0, 0.8, 0.3), (62, 0.32, 0.14), (-62, 0.32, 0.14)):
                tip = paint.off(muzzle, heading + turn, length * size * share)
                paint.streak(tip, muzzle, width * size * share, colour)


def draw_tracer(paint: Painter, flight: FlightPath, hits: bool, width: float = 0.075) -> None:
    """One that does not hit kicks up the ground."""
    length = min(3.0, flight.cells * 0.7)
    if flight.share >= 0 and (tail := flight.behind(length)) != flight.head:
        paint.streak(tail, flight.head, width, YELLOW)
        paint.streak(tail.lerp(flight.head, 0.4), flight.head, width * 0.45, WHITE_HOT)
    if not hits:
        draw_ground_strike(paint, flight.end, flight.age, flight.seed, flight.heading)


def draw_ground_strike(paint: Painter, at: Vector2, age: float, seed: int, heading: float) -> None:
    for place, _, luck in paint.thrown(at, seed, 2, age / 0.55, 0.3, (heading, 140)):
        paint.puff(place, 0.08 + 0.13 * ease(age / 0.4), DUST, 0.8 * (1 - age / 0.55), luck[2])
    paint.sparks(at, seed, 3, age / 0.2, 0.5, (heading, 110), DUST)


def draw_beaten_ground(paint: Painter, flight: FlightPath, area: Sequence[Cell]) -> None:
    """Enough of the cells in view to show the area's shape, and the same ones as the view moves."""
    shown = [cell for cell in area if paint.camera.port.collidepoint(paint.at(cell))]
    one_in = 1 + len(shown) // _MOST_STRIKES
    for cell in (each for each in shown if hash(each) % one_in == 0):
        [luck] = lucks(seed := flight.seed + hash(cell) % 97, 1)
        at = paint.off(paint.at(cell), 360 * luck[0], 0.35 * luck[1])
        draw_ground_strike(paint, at, flight.age + 0.1 - 0.25 * luck[2], seed, flight.heading)


def draw_words(paint: Painter, flight: FlightPath) -> None:
    if not flight.in_air:
        return
    at = paint.off(flight.head, -90, 0.25 * math.sin(math.pi * flight.share))
    size = 0.26 * ease(0.2 + flight.share * 3)
    for colour, grown in ((INK, 0.035), (BRIGHT, 0)):
        point = paint.off(at, flight.heading + 165, size * 1.9 + 2 * grown)
        paint.shape(
            (point, *(paint.off(at, flight.heading + h, size + grown) for h in (115, 215))), colour
        )
        paint.dot(at, size + grown, colour)
    for dot in (-1, 0, 1):
        paint.dot(paint.off(at, 0, dot * size * 0.48), size * 0.15, INK)
