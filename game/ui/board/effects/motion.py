"""How a figure moves at one instant of a playback, and how a blow shakes the board."""

import math

from game.protocol import events as ev
from game.ui.board.camera import Camera
from game.ui.board.effects.effect import EventEffect
from game.ui.board.playback import Playback
from game.ui.kit import shapes
from game.ui.kit.theme import Point

_JOLT_SECONDS = 0.3
_BLAST_JOLT = 0.8  # As a share of health: a blast knocks harder than any wound.


def onward_of(camera: Camera, effect: EventEffect) -> float:
    """The heading of the blow. One from nobody knows where is taken as coming from in front."""
    if effect.origin and effect.origin != effect.cell:
        return shapes.heading(camera.centre(effect.origin), camera.centre(effect.cell))
    if effect.bearing is not None:
        return effect.bearing + 180
    return camera.angle(effect.figure.pose) + 180 if effect.figure else 90


def jolt(playback: Playback) -> Point:
    """How far the whole board is knocked aside, in layout units. A worse wound knocks harder."""
    knocks = [
        (_BLAST_JOLT if isinstance(each.event, ev.Blasted) else min(0.7, each.harm), each.age)
        for each in playback.effects
        if 0 <= each.age < _JOLT_SECONDS
        and (each.harm > 0 or (isinstance(each.event, ev.Blasted) and each.event.style == "blast"))
    ]
    if not knocks:
        return 0, 0
    force, age = max(knocks)
    size = (2.5 + 9 * force) * (1 - age / _JOLT_SECONDS) ** 2
    return size * math.cos(age * 85), size * math.sin(age * 67 + 1)
