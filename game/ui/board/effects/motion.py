"""How a figure moves at one instant of a playback, and how a blow shakes the board."""

import math

from msgspec.structs import replace

from game.protocol import events as ev
from game.protocol.view import FigureView, Pose
from game.ui.board import pins
from game.ui.board.camera import Camera
from game.ui.board.cues import is_clash, is_dodge
from game.ui.board.effects.effect import FALL_SECONDS, ROUND_SECONDS, ROUNDS, EventEffect, ease
from game.ui.board.playback import Playback
from game.ui.board.tokens import Token, attack_gesture, draw_dropped
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Point
from game.ui.people.gestures import Gesture, manner_of
from game.ui.people.weapons import weapon_art

_FLINCH_SECONDS, _DEFENCE_SECONDS, _RECOVERY_SECONDS = 0.35, 0.45, 0.3
_JOLT_SECONDS = 0.3
_BLAST_JOLT = 0.8  # As a share of health: a blast knocks harder than any wound.


def onward_of(camera: Camera, effect: EventEffect) -> float:
    """The heading of the blow. One from nobody knows where is taken as coming from in front."""
    if effect.origin and effect.origin != effect.cell:
        return shapes.heading(camera.centre(effect.origin), camera.centre(effect.cell))
    if effect.bearing is not None:
        return effect.bearing + 180
    return camera.angle(effect.figure.pose) + 180 if effect.figure else 90


def weapon_of(figure: FigureView | None) -> str:
    """Its kind, whatever an armoury calls it: "pistol", "shotgun"."""
    return weapon_art(figure.look.weapon, figure.look.icon).id if figure else ""


def thrusts(figure: FigureView) -> bool:
    """Whether its blow at close quarters goes straight in."""
    return attack_gesture(figure) == "thrust" or weapon_of(figure) in ("fists", "none")


def token_of(camera: Camera, playback: Playback, figure: FigureView) -> Token:
    """Where it is, which way it is turned and what its body is doing."""
    pose, cue = figure.pose, playback.cue
    token = Token(figure, pins.token_centre(camera, pose), camera.token_radius, camera.angle(pose))
    if cue and figure.id in cue.walks:
        return _walking(camera, token, [pose, *cue.walks[figure.id]], playback.progress)
    for effect in playback.effects:  # The latest has the last word on the gesture.
        if effect.figure and effect.figure.id == figure.id:
            token = _moved_by(camera, token, effect)
    return token


def _walking(camera: Camera, token: Token, poses: list[Pose], progress: float) -> Token:
    share, step = math.modf(min(progress, 0.999) * (len(poses) - 1))
    here, there = poses[int(step)], poses[int(step) + 1]
    centre = shapes.between(
        pins.token_centre(camera, here), pins.token_centre(camera, there), share
    )
    angle = camera.angle(here)
    angle += shapes.swing(angle, camera.angle(there)) * ease(share)
    if here.cell == there.cell and here.facing == there.facing:
        return token._replace(centre=centre)
    foot = sum(here.cell) % 2  # So that a walk of one cell to a cue still changes feet.
    return token._replace(centre=centre, angle=angle, gesture=Gesture("stride", (foot + share) / 2))


def _moved_by(camera: Camera, token: Token, effect: EventEffect) -> Token:
    onward, age = onward_of(camera, effect), effect.age

    def shifted(heading: float, cells: float) -> Token:
        return token._replace(
            centre=shapes.towards(token.centre, heading, cells * camera.cell_width)
        )

    match effect.event:
        case ev.Attacked() | ev.Thrown() as event if (
            age < _RECOVERY_SECONDS and token.figure.state == "up"
        ):
            gesture = _attacking(token.figure, effect, event)
            turned = ease((age + effect.flight + 0.22) / 0.14) * min(
                1.0, 2 - 2 * age / _RECOVERY_SECONDS
            )
            angle = token.angle + shapes.swing(token.angle, onward) * turned
            lunge = (
                0.2 * max(0.0, 1 - abs(age - 0.04) / 0.14) * (gesture.kind in ("swing", "thrust"))
            )
            return shifted(onward, lunge)._replace(angle=angle, gesture=gesture)
        case ev.Defended() as event if (spent := age / _DEFENCE_SECONDS) < 1:
            if is_dodge(event):
                return shifted(onward + 60, 0.34 * ease(spent * 5) * (1 - spent**2))
            gesture = Gesture("parry", 0.35 + 0.65 * spent) if is_clash(event) else token.gesture
            return shifted(onward, 0.08 * (1 - spent))._replace(gesture=gesture)
        case ev.Harmed() if effect.harm > 0 and (spent := age / _FLINCH_SECONDS) < 1:
            knock = (0.08 + 0.25 * min(0.6, effect.harm)) * ease(spent * 6) * (1 - spent)
            flinch = (
                Gesture("flinch", 0.3 + 0.7 * spent)
                if token.figure.state == "up"
                else token.gesture
            )
            return shifted(onward, knock)._replace(gesture=flinch)
        case ev.Changed() if (
            (before := effect.figure) and before.state == "up" and age < FALL_SECONDS
        ):
            figure = replace(
                token.figure, pose=replace(token.figure.pose, stance=before.pose.stance)
            )
            return token._replace(
                figure=figure, gesture=Gesture("fall", (age / FALL_SECONDS) ** 1.6)
            )
    return token


def _attacking(figure: FigureView, effect: EventEffect, event: ev.Attacked | ev.Thrown) -> Gesture:
    since = effect.age + effect.flight  # It was let fly.
    style = event.style if isinstance(event, ev.Attacked) else "shot" if event.launched else "throw"
    if event.element or style in ("blast", "word"):
        return Gesture("cast", 0.5 + since / (0.4 if since < 0 else 1))
    if style == "throw":
        return Gesture("throw", 0.5 + since / 0.5)
    if style == "arrow":
        return Gesture("draw", 0.8 + since / (0.21 if since < 0 else 1.5))
    if style == "swing":
        return Gesture("thrust" if thrusts(figure) else "swing", 0.5 + effect.age / 0.55)
    if style == "burst" and abs(since) < ROUNDS // 2 * ROUND_SECONDS:
        since %= ROUND_SECONDS
    elif style == "burst" and since > 0:
        since -= ROUNDS // 2 * ROUND_SECONDS
    return Gesture("recoil", 0.6 if since < 0 else min(0.8, since / 0.25))


def draw_fallen_weapon(canvas: Canvas, token: Token) -> None:
    """It spins from the hand of one who falls, and lies beside the body."""
    figure, (kind, phase) = token.figure, token.gesture
    fallen = (phase - 0.4) / 0.6 if kind == "fall" else 1
    if manner_of(figure) in ("down", "dead") and fallen >= 0 and token.is_person(canvas):
        luck = figure.id * 53 % 70
        at = shapes.towards(
            token.centre, token.angle + 35 + luck / 2, token.radius * (0.8 + 0.55 * ease(fallen))
        )
        turn = token.angle + (95 + luck) * ease(fallen)
        draw_dropped(canvas, figure.look.weapon, figure.look.icon, at, token.radius, turn)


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
