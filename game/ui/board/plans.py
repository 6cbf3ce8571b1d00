"""Orders drawn on the board before they are given: routes, lines of attack and who is at risk."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.board.grid import Cell
from game.protocol.forecast import Forecast, percent
from game.protocol.view import FigureView, View
from game.ui.board.camera import Camera
from game.ui.board.labels import RING, Label, Rank, labels_on
from game.ui.board.playback import Playback
from game.ui.board.regions import threatened
from game.ui.board.tokens import draw_token
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, INK, Colour

_SHORTEST_LEG = 18  # Pixels. From afar, a line through every cell is slow and looks no better.


def draw_cursor(canvas: Canvas, camera: Camera, cell: Cell, colour: Colour = BRIGHT) -> None:
    centre = camera.centre(cell)
    corners = [shapes.between(centre, corner, 0.92) for corner in camera.corners(cell)]
    canvas.line([*corners, corners[0]], colour, 2)
    labels_on(canvas, camera).take_disc(centre, camera.cell_width * 0.46)


def draw_headings(canvas: Canvas, camera: Camera, view: View) -> None:
    """Where the side's figures are already on their way to."""
    for figure in view.figures:
        colour = theme.side_colour(figure.side)
        for cell in figure.route:
            canvas.disc(camera.centre(cell), 4, colour, INK)
        if figure.route:
            canvas.disc(camera.centre(figure.route[-1]), camera.token_radius / 2, None, colour, 2)


def draw_route(
    canvas: Canvas,
    camera: Camera,
    view: View,
    actor: FigureView,
    forecast: Forecast,
    via: Sequence[Cell] = (),
) -> None:
    """The path and a ghost of the figure. A bead ends each tick, red in an enemy's reach."""
    cells = [actor.pose.cell, *(stride.leg.cell for stride in forecast.route)]
    every = math.ceil(_SHORTEST_LEG / camera.cell_width)
    points = [camera.centre(cell) for cell in (*cells[:-1:every], cells[-1])]
    canvas.line(points, INK, 7)
    canvas.line(points, BRIGHT, 3.5)
    labels = labels_on(canvas, camera)
    for ends in pairwise(points):
        labels.draw_over(*ends)
    if forecast.blocker is not None:
        labels.take_ring(camera.centre(forecast.blocker))
    danger = threatened(view, forecast.crosses, cells)
    for cell in {stride.tick: stride.leg.cell for stride in forecast.route}.values():
        canvas.disc(camera.centre(cell), 6, HARM if cell in danger else BRIGHT, INK, 1.5)
    for number, cell in enumerate(via, 1):
        labels.take_box(widgets.chip(canvas, str(number), camera.centre(cell), INK, BRIGHT))
    if (pose := forecast.pose) and pose.cell != actor.pose.cell:
        draw_ghost(canvas, camera, view, replace(actor, pose=pose))


def draw_ghost(canvas: Canvas, camera: Camera, view: View, figure: FigureView) -> None:
    """A figure where it will be."""
    centre, angle = camera.centre(figure.pose.cell), camera.angle(figure.pose)
    draw_token(
        canvas, figure, centre, camera.token_radius, angle if view.facing else None, opacity=0.7
    )
    labels_on(canvas, camera).take_ring(centre)


def draw_aim(canvas: Canvas, camera: Camera, origin: Cell, target: Cell, colour: Colour) -> None:
    """A line of attack, ending in brackets round its target."""
    start, end = camera.centre(origin), camera.centre(target)
    angle, radius = shapes.heading(start, end), camera.token_radius * RING
    labels = labels_on(canvas, camera)
    labels.take_ring(end)
    if camera.layout.grid.steps(origin, target) > (0 if camera.seating else 1):
        line = [shapes.towards(start, angle, radius), shapes.towards(end, angle, -radius)]
        canvas.line(line, INK, 5)
        canvas.line(line, colour, 2.5)
        labels.draw_over(*line)
    for corner in (45, 135, 225, 315):
        canvas.line(shapes.arc(end, radius, corner - 26, corner + 26, 4), colour, 3)


def draw_blocker(canvas: Canvas, camera: Camera, cell: Cell) -> None:
    draw_cursor(canvas, camera, cell, theme.HARM_TEXT)
    canvas.icon("close_thick", camera.centre(cell), camera.token_radius * 1.4, HARM)


def draw_chance(
    canvas: Canvas,
    camera: Camera,
    cell: Cell,
    chance: float,
    fill: Colour,
    playback: Playback | None = None,
) -> None:
    """Beside a cell. Given the playback, it waits for a rising word to go."""
    popups = playback.popups if playback else []
    if not any(camera.layout.grid.steps(cell, popup.cell) <= 1 for popup in popups):
        ink, labels = INK if fill == BRIGHT else BRIGHT, labels_on(canvas, camera)
        labels.add(Label(percent(chance), Rank.CHANCE, camera.centre(cell), ink=ink, fill=fill))
        labels.draw()
