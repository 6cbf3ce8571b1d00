"""The light that shots, spells and blasts throw on the ground. It lies under the figures, which
would otherwise lose their colours."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.protocol import events as ev
from game.protocol.view import View
from game.ui.board.camera import Camera
from game.ui.board.cues import fizzles
from game.ui.board.effects.drawing import flight_of
from game.ui.board.effects.effect import ROUND_SECONDS, ROUNDS, EventEffect
from game.ui.board.effects.elements import ELEMENTS
from game.ui.board.effects.painter import Painter
from game.ui.board.effects.textures import FIRELIGHT, WHITE_HOT, beam
from game.ui.board.playback import Playback
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour, mix

_WIDEST = 900  # Pixels. A wider light takes too much of a frame.
_SHADES = 8  # A picture is kept for each strength.


class _Flash(NamedTuple):
    at: Vector2
    radius: float
    colour: Colour
    strength: float


def draw_flashes(canvas: Canvas, camera: Camera, view: View, playback: Playback) -> None:
    """Each brightens what is there in proportion, and the more so in the dark."""
    paint, dark = Painter(canvas, camera), view.light != "day"
    for flash in (each for effect in playback.effects for each in _flashes(paint, effect)):
        strength = round(_SHADES * min(1.0, flash.strength) * (1 if dark else 0.45)) / _SHADES
        side = min(_WIDEST, paint.side(flash.radius * (1.5 if dark else 1)))
        whole = pygame.Rect(0, 0, side, side).move_to(center=flash.at * canvas.scale)
        if strength > 0 and (area := whole.clip(canvas.surface.get_clip())):
            lit, shine = (
                canvas.surface.subsurface(area).copy(),
                beam(mix((0, 0, 0), flash.colour, strength), side),
            )
            lit.blit(shine, whole.move(-area.x, -area.y), special_flags=pygame.BLEND_RGB_MULT)
            for _ in range(2 if dark else 1):
                canvas.surface.blit(lit, area, special_flags=pygame.BLEND_RGB_ADD)
            canvas.touched.append(area)


def _flashes(paint: Painter, effect: EventEffect) -> Iterator[_Flash]:
    at, age = paint.at(effect.cell), effect.age
    match effect.event:
        case ev.Blasted(style="flash") as blast:
            yield _Flash(at, 2 + blast.radius, WHITE_HOT, 2 - age / 0.25)
        case ev.Blasted() as blast if blast.style != "smoke":
            art = ELEMENTS[blast.element or "fire"]
            yield _Flash(at, 2.5 + blast.radius / 2, art.colour, art.shines * (1.4 - age / 0.4))
        case ev.Attacked() | ev.Thrown() as spell if spell.element:
            art, flight = ELEMENTS[spell.element], flight_of(paint, effect)
            attack = spell if isinstance(spell, ev.Attacked) else None
            if art.shines and flight.in_air and not (attack and fizzles(attack)):
                yield _Flash(
                    flight.start if spell.element == "lightning" else flight.head,
                    1.8,
                    art.colour,
                    0.9,
                )
            elif art.shines and age >= 0 and attack and attack.hit:
                yield _Flash(at, 2 + math.sqrt(len(attack.area)) / 2, art.colour, 1.2 - age / 0.45)
        case ev.Attacked(style="shot" | "burst") as attack if attack.origin:
            # One steady light for a whole burst, since a strobe can do harm.
            lead = ROUNDS // 2 * ROUND_SECONDS * (attack.style == "burst")
            if (since := age + effect.flight) >= -lead:
                yield _Flash(
                    flight_of(paint, effect).start, 1.8, FIRELIGHT, 1 - (since - lead) / 0.16
                )
