"""Queued orders, drawn on the ground step by step."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.board.grid import Cell
from game.protocol.decision import FigureId
from game.protocol.queues import QueuePreview
from game.protocol.view import View
from game.ui.board.camera import Camera
from game.ui.board.labels import labels_on
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, GOAL, HARM_TEXT, INK, LABEL, Colour, Point

_MARK = 18  # The width of a step's mark.
_IN_A_ROW = 2
_ARROWHEAD = (0, 27), (-22, 15), (22, 15)  # Each corner's angle off the facing, and its distance.

_Step = tuple[FigureId, QueuePreview | str]


class StopMark(NamedTuple):
    figure: FigureId
    what: QueuePreview | str  # An order, or a go-code.
    rect: FRect


def draw_ways(
    canvas: Canvas,
    camera: Camera,
    view: View,
    queues: Mapping[FigureId, Sequence[QueuePreview]],
    selected: Collection[FigureId],
) -> None:
    """A line for each move, and dashes to whatever an order is aimed at."""
    for figure in sorted(queues, key=lambda each: each in selected):
        colour = theme.side_colour(view.side)
        colour = theme.mix(colour, BRIGHT, 0.55) if figure in selected else colour
        for preview in queues[figure]:
            _draw_way(canvas, camera, view, preview, colour)


def place_stops(
    canvas: Canvas, camera: Camera, view: View, queues: Mapping[FigureId, Sequence[QueuePreview]]
) -> list[StopMark]:
    """A mark for each thing that is done at a stop. Over a counter they move to its corner."""
    placed = []
    for cell, marks in _stops(queues).items():
        aside = camera.token_radius * 1.15 if view.figure_at(cell) else 0
        x, y = shapes.towards(camera.centre(cell), -45, aside)
        across, rows = min(len(marks), _IN_A_ROW), -(-len(marks) // _IN_A_ROW)
        for number, (figure, what) in enumerate(marks):
            row, column = divmod(number, _IN_A_ROW)
            at = x + (column - (across - 1) / 2) * _MARK, y + (row - (rows - 1) / 2) * _MARK
            placed.append(StopMark(figure, what, FRect(at, (0, 0)).inflate(_MARK, _MARK)))
            labels_on(canvas, camera).take_box(placed[-1].rect)
    return placed


def draw_stops(
    canvas: Canvas, view: View, marks: Sequence[StopMark], selected: Collection[FigureId]
) -> None:
    for figure, what, rect in marks:
        if isinstance(what, str):
            canvas.box(rect, GOAL, 4, INK)
            canvas.text(what, rect.center, LABEL, INK, 0.5)
        else:
            refused = what.forecast.refusal
            colour = BRIGHT if figure in selected else theme.side_colour(view.side)
            canvas.disc(rect.center, _MARK / 2, HARM_TEXT if refused else colour, INK, 1.5)
            canvas.icon("alert" if refused else what.icon or "help", rect.center, 13, INK)


def draw_selected(
    canvas: Canvas, camera: Camera, view: View, selected: Collection[FigureId]
) -> None:
    for figure in filter(None, map(view.figure, selected)):
        centre, radius = camera.centre(figure.pose.cell), camera.token_radius * 1.28
        canvas.disc(centre, radius + 1.5, theme.fade(INK, 0.75))
        canvas.disc(centre, radius, None, BRIGHT, 3.5)


def _draw_way(
    canvas: Canvas, camera: Camera, view: View, preview: QueuePreview, colour: Colour
) -> None:
    told, start = preview.forecast, preview.start
    if start is None or told.refusal:
        return
    cells = dict.fromkeys([start.cell, *(stride.leg.cell for stride in told.route)])
    points = [camera.centre(cell) for cell in cells]
    if points[1:]:
        canvas.line(points, INK, 6)
        canvas.line(points, colour, 3)
    if target := view.figure(told.target):
        _draw_dashes(canvas, points[-1], camera.centre(target.pose.cell), colour)
    elif (aimed := preview.order.command.cell) and not told.route:
        _draw_dashes(canvas, points[-1], camera.centre(aimed), colour)
    if view.facing and (end := told.pose) and end != start:
        centre, angle = camera.centre(end.cell), camera.angle(end)
        arrow = [shapes.towards(centre, angle + by, far) for by, far in _ARROWHEAD]
        canvas.line([*arrow, arrow[0]], INK, 3)
        canvas.polygon(arrow, colour)


def _draw_dashes(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    points = [shapes.between(start, end, step / 15) for step in range(1, 15)]
    for dash in [*pairwise(points)][::2]:
        canvas.line(dash, INK, 4)
        canvas.line(dash, colour, 2)


def _stops(queues: Mapping[FigureId, Sequence[QueuePreview]]) -> dict[Cell, list[_Step]]:
    """A go-code is where the figure will wait for it, and an order where it leaves the figure."""
    stops: dict[Cell, list[_Step]] = {}
    for figure, previews in queues.items():
        for preview in previews:
            if start := preview.start:
                if code := preview.order.code:
                    stops.setdefault(start.cell, []).append((figure, code))
                stops.setdefault((preview.forecast.pose or start).cell, []).append(
                    (figure, preview)
                )
    # Where more is done, a walk there goes without saying.
    return {
        cell: [s for s in steps if isinstance(s[1], str) or not s[1].forecast.route] or steps[-1:]
        for cell, steps in stops.items()
    }
