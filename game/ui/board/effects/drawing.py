"""Chooses the art for each event that is on show, by its style and the weapon in hand."""

from dataclasses import replace

from pygame import Vector2

from game.board.grid import Cell
from game.protocol import events as ev
from game.ui.board import pins
from game.ui.board.camera import Camera
from game.ui.board.cues import fizzles
from game.ui.board.effects import blasts, impacts, weapons
from game.ui.board.effects.effect import ROUND_SECONDS, ROUNDS, EventEffect, ease, lucks, stray
from game.ui.board.effects.elements import ELEMENTS
from game.ui.board.effects.flight import FlightPath
from game.ui.board.effects.motion import onward_of, thrusts, weapon_of
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import WHITE_HOT
from game.ui.board.playback import Playback
from game.ui.board.tokens import Token, muzzle
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, INK

_UNSEEN_CELLS = 2.5  # How far off a shot from an unseen enemy is drawn as starting.
_LONE_BURST = 1.35  # On one cell, it has to show from behind a figure and its plate.
_GATHERING_SECONDS = 0.2
_FLASHES = {"pistol": 0.7, "shotgun": 1.25, "machine_gun": 1.2}


def draw_effects(canvas: Canvas, camera: Camera, playback: Playback) -> None:
    paint = Painter(canvas, camera)
    for effect in playback.effects:
        match effect.event:
            case ev.Attacked() as attack:
                _draw_attack(paint, effect, attack)
            case ev.Thrown(element=element) if element:
                ELEMENTS[element].missile(paint, replace(flight_of(paint, effect), power=1.4))
            case ev.Blasted() as blast:
                blasts.draw_blast(paint, effect, blast)
            case ev.GroundChanged() as change:
                blasts.draw_collapse(paint, effect, change)
            case ev.Defended() as defence:
                impacts.draw_defence(paint, effect, defence, onward_of(camera, effect))
            case ev.Harmed() as harm:
                impacts.draw_harm(paint, effect, harm, onward_of(camera, effect))
            case ev.Changed() as change:
                impacts.draw_fall(paint, effect, change)


def flight_of(paint: Painter, effect: EventEffect, misses: bool = False) -> FlightPath:
    end, heading = paint.at(effect.cell), onward_of(paint.camera, effect)
    if effect.origin is None:
        start = paint.off(end, heading, -_UNSEEN_CELLS)
    else:
        start = _muzzle(paint, effect, effect.origin, heading)
    if misses:
        end += stray(Vector2(1, 0).rotate(heading), effect.seed) * paint.cell
    if (end - start).rotate(-heading).x < 0.1 * paint.cell:  # The weapon reaches past its target.
        start = paint.off(end, heading, -0.1)
    cells = start.distance_to(end) / paint.cell
    return FlightPath(start, end, effect.flight, effect.age, effect.seed, cells)


def _muzzle(paint: Painter, effect: EventEffect, origin: Cell, heading: float) -> Vector2:
    figure, camera = effect.figure, paint.camera
    if figure is None:
        return paint.off(paint.at(origin), heading, 0.5)
    token = Token(figure, pins.token_centre(camera, figure.pose), camera.token_radius, heading)
    if not token.is_person(paint.canvas):
        return paint.off(Vector2(token.centre), heading, 0.55)
    return Vector2(muzzle(figure, token.centre, token.radius, heading))


def _draw_attack(paint: Painter, effect: EventEffect, attack: ev.Attacked) -> None:
    flight = flight_of(paint, effect, misses=not attack.hit and attack.style != "word")
    gun = weapon_of(effect.figure)
    if attack.element or attack.style == "blast":
        _draw_spell(paint, effect, attack, flight)
    elif attack.style in ("shot", "burst"):
        _draw_gunfire(paint, attack, replace(flight, power=_FLASHES.get(gun, 1)), gun == "shotgun")
    elif attack.style == "arrow":
        weapons.draw_arrow(paint, flight)
        if not attack.hit:
            weapons.draw_ground_strike(paint, flight.end, flight.age, flight.seed, flight.heading)
    elif attack.style == "throw":
        weapons.draw_thrown(paint, flight)
    elif attack.style == "word":
        weapons.draw_words(paint, flight)
    else:
        _draw_blow(paint, effect)
    if attack.origin is None and effect.age < 0.3:
        at = flight.start.x, flight.start.y
        paint.canvas.disc(at, 14, HARM, INK, 2)
        paint.canvas.icon("help", at, 20, BRIGHT)


def _draw_blow(paint: Painter, effect: EventEffect) -> None:
    end, heading = paint.at(effect.cell), onward_of(paint.camera, effect)
    start = paint.at(effect.origin) if effect.origin else paint.off(end, heading, -1)
    flight = FlightPath(start, end, effect.flight, effect.age, effect.seed, 1)
    beast = effect.figure is not None and effect.figure.look.body != "person"
    if effect.figure and not beast and thrusts(effect.figure):
        weapons.draw_thrust(paint, start, flight)
    else:
        weapons.draw_slash(paint, start, flight, claws=beast)


def _draw_gunfire(paint: Painter, attack: ev.Attacked, flight: FlightPath, pellets: bool) -> None:
    """A burst's middle round is the one that lands with it. An unseen gun shows no flash."""
    rounds = ROUNDS if attack.style == "burst" else 1
    weapons.draw_beaten_ground(paint, flight, attack.area)
    for number, luck in enumerate(lucks(flight.seed, rounds)):
        late = number - rounds // 2
        wide = late * (0.2 if attack.hit else 0.06) * (0.7 + 0.6 * luck[0])
        end = paint.off(
            paint.off(flight.end, flight.heading + 90, wide),
            flight.heading,
            0.6 * luck[1] * bool(late),
        )
        age, seed = flight.age - late * ROUND_SECONDS, flight.seed + number
        shot = replace(flight, end=end, age=age, seed=seed)
        for pellet in (-2, -1, 0, 1, 2) if pellets else (0,):
            spread = paint.off(end, flight.heading + 90, pellet * min(0.16, 0.04 * flight.cells))
            hits, width = attack.hit and not late, 0.04 if pellets else 0.075
            weapons.draw_tracer(paint, replace(shot, end=spread), hits, width)
        if attack.origin is not None:
            weapons.draw_muzzle_flash(paint, shot, age + flight.seconds)


def _draw_spell(
    paint: Painter, effect: EventEffect, attack: ev.Attacked, flight: FlightPath
) -> None:
    """Fire that is shot or swung is a spark beside the bolt of a `blast`."""
    element, size = (
        attack.element or "magic",
        0.7 if attack.element == "fire" and attack.style != "blast" else 1,
    )
    art, since = ELEMENTS[element], flight.age + flight.seconds
    if attack.origin is not None and 0 < (spent := 1 + since / _GATHERING_SECONDS) < 1:
        paint.glow(flight.start, 0.2 + 0.3 * spent, art.colour, spent)
        for place, heading, _ in paint.thrown(flight.start, flight.seed, 7, (1 - spent) / 2, 0.7):
            paint.streak(paint.off(place, heading, 0.2), place, 0.05, art.colour)
        paint.dot(flight.start, 0.1 * spent, WHITE_HOT)
    if fizzles(attack):
        for place, _, luck in paint.thrown(flight.start, flight.seed, 4, since / 0.7, 0.35):
            paint.puff(place, 0.08 + 0.14 * ease(since), art.colour, 0.7 - since, luck[2])
        return
    art.missile(paint, replace(flight, power=size**1.5))
    if attack.hit and effect.age >= 0:
        blasts.draw_spell_burst(
            paint, effect, element, attack.area, _LONE_BURST * size if len(attack.area) < 2 else 1
        )
    elif not attack.hit:
        weapons.draw_ground_strike(paint, flight.end, flight.age, flight.seed, flight.heading)
