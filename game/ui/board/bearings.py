"""Directions on the board: the edges of a figure's long arcs, and where unseen shots came from."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.events import AnyEvent, Attacked
from game.protocol.view import FigureView, Pose, View
from game.ui.board.camera import Camera
from game.ui.board.labels import HEIGHT, Label, Rank, labels_on
from game.ui.board.regions import CLOSE
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, HARM_TEXT, INK, Point

PROMPT_ROOM = 68  # Banners and strips lie along the top and the bottom of the board.
_REMEMBERED_TICKS = 4
_STRIDE = 16


def draw_fans(
    canvas: Canvas, camera: Camera, view: View, figure: FigureView, pose: Pose, named: bool
) -> None:
    """Each long arc as two rays and the curve between them. A view no wider than it is left out."""
    centre, angle, size = camera.centre(pose.eye), camera.angle(pose), camera.cell_width
    fans = [arc for arc in figure.look.arcs if arc.radius > CLOSE and arc.width < 360]
    enemy = view.hostile(figure.side, view.side)
    firing = {arc.width for arc in fans if arc.kind == "attack"}
    side = HARM_TEXT if enemy else theme.mix(theme.side_colour(figure.side), BRIGHT, 0.3)
    for arc in (arc for arc in fans if arc.kind == "attack" or arc.width not in firing):
        colour, weight, cells = (side, 2.0, 4.6) if arc.kind == "attack" else (theme.TEXT, 1.0, 2.6)
        first, last, reach = angle - arc.width / 2, angle + arc.width / 2, cells * size
        for edge in (first, last):
            ray = [shapes.towards(centre, edge, size * 0.6), shapes.towards(centre, edge, reach)]
            canvas.line(ray, INK, weight + 1.9)
            canvas.line(ray, colour, weight)
            labels_on(canvas, camera).draw_over(*ray)
        canvas.curve(
            shapes.arc(centre, reach * 0.85, first, last, round(arc.width / 8) + 1), colour
        )
        if named and camera.port.collidepoint(centre):
            text = f"{arc.name} {arc.width:g}°"
            places = _places(camera, widgets.chip_width(canvas, text), centre, (last, first), reach)
            labels_on(canvas, camera).add(Label(text, Rank.ARC, places=places, ink=colour))


def _places(
    camera: Camera, width: float, centre: Point, edges: tuple[float, float], reach: float
) -> tuple[FRect, ...]:
    """On either ray as near its end as can be, clear of the prompts. Failing that, near an end."""
    room = camera.port.inflate(-8, -2 * PROMPT_ROOM)
    end = round(reach) + 12
    along = [
        FRect(shapes.towards(centre, edge, distance), (0, 0)).inflate(width, HEIGHT)
        for distance in (*range(end, end // 3, -_STRIDE), end + _STRIDE, end + 2 * _STRIDE)
        for edge in edges
    ]
    return *filter(room.contains, along), *(place.clamp(room) for place in along[:2])


def unseen_shots(log: Sequence[AnyEvent], shown: int, tick: int) -> list[Attacked]:
    """The latest from each direction, for as long as it is worth remembering."""
    found: dict[object, Attacked] = {}
    for index in reversed(range(min(shown, len(log)))):
        event = log[index]
        if event.tick < tick - _REMEMBERED_TICKS:
            break
        if isinstance(event, Attacked) and event.origin is None and event.bearing is not None:
            found.setdefault((event.cell, event.bearing), event)
    return [*found.values()]


def draw_bearings(canvas: Canvas, camera: Camera, shots: Sequence[Attacked]) -> None:
    size = max(36.0, camera.cell_width)
    for shot in shots:
        if shot.cell is None or shot.bearing is None:
            continue
        centre = camera.centre(shot.cell)
        tip, neck, tail = (shapes.towards(centre, shot.bearing, size * n) for n in (0.6, 1, 2.5))
        canvas.line([neck, tail], INK, 6)
        canvas.line([neck, tail], HARM_TEXT, 3)
        barbs = (shapes.towards(neck, shot.bearing + hand, size * 0.18) for hand in (90, -90))
        canvas.polygon([tip, *barbs], HARM_TEXT)
        canvas.disc(tail, 14, HARM, INK, 2)
        canvas.icon("help", tail, 20, BRIGHT)
