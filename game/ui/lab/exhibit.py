"""An overlay on show: its marks above the figures, its legend, and the diagram under the board."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.lab.overlays import movement, seeing
from game.lab.overlays.base import Kind, Query, target_of
from game.lab.probe import Probe
from game.protocol.decision import FigureId
from game.protocol.forecast import Forecast
from game.ui.board import plans
from game.ui.board.camera import Camera
from game.ui.board.labels import Label, Rank, labels_on
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.lab import annotations, diagrams
from game.ui.lab.lens import Finding

DIAGRAM_HEIGHT = 168
_DIAGRAMS = ("sight", "stances", "curves")
_AIMED = ("hit", "spread", "stances", "curves")


def has_diagram(kind: Kind | None) -> bool:
    return kind is not None and kind.id in _DIAGRAMS


@dataclass
class Exhibit:
    """`cell` is pointed at. `move` is an order being considered, whose path is shown instead."""

    canvas: Canvas
    camera: Camera
    finding: Finding
    cell: Cell | None
    move: Forecast | None = None
    priced: FigureId | None = None  # Whose odds an order being considered shows already.

    @property
    def query(self) -> Query:
        return replace(self.finding.query, cell=self.cell)

    @property
    def line(self) -> seeing.SideView | None:
        probe = self.finding.probe
        return seeing.line_of(probe, self.query) if probe.has_positions else None

    def draw_marks(self) -> None:
        canvas, camera, kind, probe = (
            self.canvas,
            self.camera,
            self.finding.kind,
            self.finding.probe,
        )
        if not self.finding.overlay.bands:
            return
        if kind.id == "reach":
            self._draw_path()
        elif kind.id == "sight" and (line := self.line):
            annotations.draw_line(canvas, camera, line)
        elif kind.id == "blast" and (centre := self.finding.query.cell):
            plans.draw_aim(canvas, camera, centre, centre, theme.BRIGHT)
        elif kind.id in _AIMED and (target := target_of(probe, self.query)):
            cell, reach = target.pose.cell, 3 * camera.token_radius + 8
            # Unclipped, a line counts as drawn over the whole board, which must then be copied.
            with canvas.clipped(FRect(camera.centre(cell), (0, 0)).inflate(reach, reach)):
                plans.draw_aim(canvas, camera, cell, cell, theme.BRIGHT)
        for figure in probe.view.figures if kind.id in ("hit", "threat", "spread", "blast") else ():
            mark = self.finding.overlay.marks.get(figure.pose.cell)
            if mark and mark.value and figure.state == "up" and figure.id != self.priced:
                fill = theme.BRIGHT if kind.id == "hit" else theme.HARM
                plans.draw_chance(canvas, camera, figure.pose.cell, mark.value, fill)

    def draw_diagram(self, rect: FRect) -> None:
        canvas, finding, room = self.canvas, self.finding, rect.inflate(-28, -16)
        probe = finding.probe
        if finding.stances:
            distance = probe.sandbox.terms.movement
            diagrams.draw_stances(canvas, room, finding.stances, probe.me.pose.stance, distance)
        elif finding.charts:
            diagrams.draw_charts(canvas, room, finding.charts)
        elif finding.kind.id == "sight" and (line := self.line):
            diagrams.draw_side_view(canvas, room, line)
        else:
            page = Page(canvas, room.w)
            page.text(_NOTHING.get(finding.kind.id, ""), theme.BODY, theme.MUTED)
            page.draw(room)

    def _draw_path(self) -> None:
        canvas, camera, probe, cell = self.canvas, self.camera, self.finding.probe, self.query.cell
        forecast = self.move or (cell and cell != probe.me.pose.cell and _journey(probe, cell))
        if not forecast:
            return
        path = movement.path_of(probe, forecast)
        if path.steps:
            colours = annotations.tick_colours(path, self.finding.overlay)
            annotations.draw_path(canvas, camera, probe.view, probe.me, path, colours)
            distance = probe.sandbox.terms.movement
            annotations.draw_steps(canvas, camera, probe.view, path, colours, distance)
        elif cell and forecast.refusal and not self.move:
            labels, centre = labels_on(canvas, camera), camera.centre(cell)
            labels.take_ring(centre)
            labels.add(Label(forecast.refusal, Rank.NOTE, centre, ink=theme.HARM_TEXT))


_NOTHING = {
    "sight": "Point at a cell to see the line from the side.",
    "stances": "These rules have no stances.",
    "curves": "These odds change with neither time nor range, or there is nobody to attack. "
    "Give the figure a bow or a gun, and a clear line ahead.",
}


@lru_cache(maxsize=16)
def _journey(probe: Probe, cell: Cell) -> Forecast:
    return probe.journey(cell)
