"""What takes the map's place under rules with no positions: a floor, and who faces whom on it."""

import math
from collections.abc import Iterable
from itertools import pairwise

import pygame
from pygame import FRect

from game.protocol.view import FigureView, View
from game.ui.board.camera import Camera
from game.ui.board.playback import Playback
from game.ui.board.seating import Ring, RingSeat, place_of
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BRIGHT, GOAL, INK, LABEL, MUTED, SMALL, STRONG, Colour, Point, mix

UNDER_PANELS = (62, 74)  # What a banner covers at the top, and the pickers at the bottom.
_FLOOR, _RIM, _GLOW = (0x4A, 0x48, 0x47), (0x63, 0x5F, 0x59), (0x2A, 0x30, 0x38)
_COURSES = (0.3, 0.58, 0.86)  # The rings of paving, as shares of the whole.
_DASH = (0.3, 0.78)  # The share of a blow by which the striker has come, and from which it goes.
_STATES = {"down": "Down", "dead": "Dead", "gone": "Got away"}


def draw_circle(
    canvas: Canvas,
    camera: Camera,
    view: View,
    playback: Playback | None = None,
    covered: tuple[float, float] = (28, 28),
) -> bool:
    """Seats the figures, and draws all that lies under them. False where there is a map instead."""
    if view.traits.positions:
        camera.seating = None
        return False
    port = camera.port
    room = FRect(port.x, port.y + covered[0], port.w, max(40, port.h - sum(covered)))
    figures = [*playback.figures.values()] if playback else view.figures
    camera.seating = seating = Ring(room, figures)
    _draw_floor(canvas, port, seating)
    _draw_order(canvas, seating)
    _draw_task(canvas, seating, view)
    for seat in seating.seats:
        _draw_dealings(canvas, seating, seat, view)
    for seat in seating.seats:
        _draw_plate(canvas, seating, seat)
    if playback:
        _act_out(seating, playback)
    return True


def _act_out(seating: Ring, playback: Playback) -> None:
    """Whoever attacks turns to its target, and crosses the ring if it is to come to blows."""
    if (cue := playback.cue) is None:
        return
    for figure, poses in cue.walks.items():
        for pose in poses:
            seating.alias(pose.cell, figure)
    if not (attack := cue.attack):
        return
    striker, target = seating.seat_of(attack.attacker), seating.seat_of(attack.target)
    if striker is None or target is None or striker is target:
        return
    striker.angle = shapes.heading(striker.at, target.at)
    if attack.style == "swing":
        share = min(1.0, playback.progress / _DASH[0], (1 - playback.progress) / (1 - _DASH[1]))
        close = shapes.towards(target.at, striker.angle, -seating.pitch * 0.9)
        striker.at = shapes.between(striker.at, close, share * share * (3 - 2 * share))
        target.angle += shapes.swing(target.angle, striker.angle + 180) * share


def _draw_floor(canvas: Canvas, port: FRect, seating: Ring) -> None:
    area, rim = canvas.pixels(port), seating.pitch * 0.56
    middle = canvas.px(seating.middle[0]) - area.x, canvas.px(seating.middle[1]) - area.y
    radii = canvas.px(seating.radii[0] + rim), canvas.px(seating.radii[1] + rim)
    if area.w > 0 and area.h > 0:
        canvas.blit(_floor(area.size, middle, radii), area.topleft)


@SURFACES.keeps
def _floor(size: tuple[int, int], middle: Point, radii: Point) -> pygame.Surface:
    """A round of paving in a pool of light, which falls from the top left."""
    glow = pygame.Surface((48, 32))
    for x in range(48):
        for y in range(32):
            far = min(1.0, math.hypot((x - 23.5) / 27, (y - 15.5) / 21))
            glow.set_at((x, y), mix(_GLOW, INK, far * far))
    floor = pygame.transform.smoothscale(glow, size)
    unit = max(1.0, radii[1] / 160)

    def ring(share: float, start: float = 0, end: float = 360, drop: float = 0) -> list[Point]:
        round_ = shapes.arc((0, 0), share, start, end, max(2, round((end - start) / 4)))
        return [(middle[0] + x * radii[0], middle[1] + y * radii[1] + drop) for x, y in round_]

    shapes.polygon(floor, mix(INK, _GLOW, 0.2), ring(1.012, drop=7 * unit))
    shapes.polygon(floor, mix(_RIM, INK, 0.45), ring(1, drop=4 * unit))
    shapes.polygon(floor, _RIM, ring(1))
    shapes.polygon(floor, mix(_FLOOR, INK, 0.2), ring(0.975))
    for course, (inner, outer) in enumerate(pairwise((*_COURSES, 0.975))):
        stones = 10 + 8 * course
        for stone in range(stones):
            start, gap = 360 * (stone + course / 2) / stones, 0.25 / outer
            end = start + 360 / stones
            lit = -math.sin(math.radians(start + 45)) * 0.035 + (stone * 7 + course) % 5 * 0.008
            colour = mix(_FLOOR, BRIGHT, lit) if lit > 0 else mix(_FLOOR, INK, -3 * lit)
            edges = (ring(share, start + gap, end - gap) for share in (outer - 0.008, inner))
            shapes.polygon(floor, colour, [*next(edges), *reversed(next(edges))])
    shapes.polygon(floor, mix(_FLOOR, BRIGHT, 0.03), ring(_COURSES[0] - 0.008))
    return floor


def _draw_order(canvas: Canvas, seating: Ring) -> None:
    """Chevrons lead round the ring from the quickest to the slowest."""
    for before, after in pairwise(seating.seats if seating.seats[2:] else ()):
        if before.plate:
            bearing = (before.bearing + after.bearing) / 2
            at = seating.on_ring(bearing)
            _chevron(canvas, at, shapes.heading(at, seating.on_ring(bearing + 1)), 9, _RIM)


def _draw_task(canvas: Canvas, seating: Ring, view: View) -> None:
    """Work lies in the middle, where everyone can reach it."""
    task = next((goal for goal in view.goals if goal.kind == "task" and goal.progress), None)
    if task is None or (done := task.progress) is None:
        return
    (x, y), radius = seating.middle, seating.pitch * 0.62
    canvas.disc((x, y), radius, INK, theme.RULE, 5)
    if done.value > 0:
        end = 360 * min(1.0, done.value / done.maximum) - 90
        canvas.line(shapes.arc((x, y), radius - 2.5, -90, end, 40), GOAL, 5)
    canvas.text(f"{done.value:g}/{done.maximum:g}", (x, y), theme.HEADING, BRIGHT, 0.5)
    widgets.outlined(
        canvas, canvas.shorten(task.text, STRONG, 220), (x, y + radius + 14), STRONG, GOAL
    )


def _draw_dealings(canvas: Canvas, seating: Ring, seat: RingSeat, view: View) -> None:
    """A solid arrow to whom it faces, and a dotted one from each pursuer."""
    place, gap = place_of(seat.figure), seating.pitch * 0.56
    if seat.figure.state != "up":
        return
    for chaser in filter(None, map(seating.seat_of, place.chased_by)):
        angle, colour = shapes.heading(chaser.at, seat.at), _colour_of(chaser.figure, 0.2)
        end = math.dist(chaser.at, seat.at) - gap
        for along in range(round(gap), round(end - 8), 12):
            canvas.disc(shapes.towards(chaser.at, angle, along), 1.6, colour)
        _chevron(canvas, shapes.towards(chaser.at, angle, end), angle, 6, colour, 2.5)
    other = seating.seat_of(place.faces)
    if other and other.figure.state == "up" and math.dist(seat.at, other.at) > 2.2 * gap:
        angle = shapes.heading(seat.at, other.at)
        friendly = view.allied(seat.figure.side, other.figure.side)
        # A little to the right, so that two who face each other have an arrow each.
        start, tip = (
            shapes.towards(shapes.towards(at, angle, along), angle + 90, 6)
            for at, along in ((seat.at, gap), (other.at, -gap))
        )
        colour = GOAL if friendly else _colour_of(seat.figure, 0.1)
        neck = shapes.towards(tip, angle, -14)
        canvas.line([start, neck], colour, 3)
        canvas.polygon([tip, *_either_side(neck, angle, 7)], colour)


def _draw_plate(canvas: Canvas, seating: Ring, seat: RingSeat) -> None:
    figure, place, plate = seat.figure, place_of(seat.figure), seat.plate
    if figure.state == "gone" and not figure.is_prisoner:
        canvas.disc(seat.at, seating.pitch * 0.36, INK, _colour_of(figure, 0.3), 2)
        canvas.icon("exit_run", seat.at, seating.pitch * 0.42, _colour_of(figure, 0))
    if plate is None:
        return
    beaten = (
        "Gave in" if figure.is_prisoner or (figure.state == "down" and figure.look.doing) else ""
    )
    note = beaten or _STATES.get(figure.state, place.note)
    up, left = figure.state == "up", plate.centerx < seat.at[0]
    name, note = canvas.shorten(figure.name, STRONG, 100), canvas.shorten(note, SMALL, 136)
    count = f"{place.initiative:g}" if place.initiative and up else ""
    first = canvas.measure(name, STRONG) + (canvas.measure(count, LABEL) + 8) * bool(count)
    shown = FRect(0, 0, max(first, canvas.measure(note, SMALL)) + 16, 42 if note else 26)
    shown.center = plate.right - shown.w / 2 if left else plate.x + shown.w / 2, plate.centery
    seat.plate = shown
    canvas.box(shown, theme.fade(INK, 0.82), 7)
    x, y = shown.x + 8, shown.y + 13
    x += canvas.text(name, (x, y), STRONG, mix(_colour_of(figure, 0), BRIGHT, 0.4) if up else MUTED)
    canvas.text(count, (x + 8, y + 1), LABEL, MUTED)
    leaving = place.stands == "running" or figure.state == "gone"
    canvas.text(
        note, (shown.x + 8, y + 17), SMALL, GOAL if leaving else theme.TEXT if up else MUTED
    )


def _colour_of(figure: FigureView, dulled: float) -> Colour:
    return mix(theme.side_colour(figure.side), _FLOOR, dulled)


def _either_side(at: Point, angle: float, apart: float) -> Iterable[Point]:
    return (shapes.towards(at, angle + hand, apart) for hand in (90, -90))


def _chevron(
    canvas: Canvas, tip: Point, angle: float, size: float, colour: Colour, weight: float = 3
) -> None:
    right, left = _either_side(shapes.towards(tip, angle, -size), angle, size)
    canvas.line([right, tip, left], colour, weight)
