"""What a watcher holds its aim on, and where a leaning figure's head is."""

import math

from game.board.grid import Cell
from game.protocol.readiness import sector_half_width
from game.protocol.view import FigureView, Pose, View
from game.ui.board.camera import Camera
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import INK, Colour, Point

_LEAN = 0.42  # Of the way to the next cell.


def token_centre(camera: Camera, pose: Pose) -> Point:
    centre = camera.centre(pose.cell)
    return shapes.between(centre, camera.centre(pose.lean), _LEAN) if pose.lean else centre


def draw_foothold(canvas: Canvas, camera: Camera, pose: Pose, colour: Colour) -> None:
    """Under a leaning token: its feet stay in its own cell, and its body slants out from them."""
    head, radius = token_centre(camera, pose), camera.token_radius
    back = shapes.heading(head, camera.centre(pose.cell))
    feet = shapes.towards(head, back, radius * 1.75)
    body = [
        *shapes.arc(feet, radius * 0.34, back - 90, back + 90, 7),
        *(shapes.towards(head, back + hand, radius * 0.75) for hand in (90, -90)),
    ]
    canvas.polygon(body, colour)
    canvas.line([*body, body[0]], INK, 2)


def draw_pin(canvas: Canvas, camera: Camera, pose: Pose, pin: Cell, colour: Colour) -> None:
    """The sector as far as the pin, and sights on the pin itself."""
    eye, mark, size = camera.centre(pose.eye), camera.centre(pin), camera.cell_width
    half = sector_half_width(camera.layout.grid, pose.eye, pin)
    angle, reach = shapes.heading(eye, mark), math.dist(eye, mark)
    rim = shapes.arc(eye, reach, angle - half, angle + half, 7)
    outline = [token_centre(camera, pose), *rim, token_centre(camera, pose)]
    canvas.line(outline, INK, 4)
    canvas.line(outline, colour, 2)
    # Hollow, or it would be taken for a counter.
    for paint, weight in ((INK, 4), (colour, 2)):
        canvas.disc(mark, size * 0.16 + weight / 2, None, paint, weight)
        for way in range(0, 360, 90):
            canvas.line([shapes.towards(mark, way, size * n) for n in (0.08, 0.28)], paint, weight)


def colour_of(view: View, watcher: FigureView) -> Colour:
    if view.hostile(watcher.side, view.side):
        return theme.HARM_TEXT
    return theme.mix(theme.side_colour(watcher.side), theme.BRIGHT, 0.4)
