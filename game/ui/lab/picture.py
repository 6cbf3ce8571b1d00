"""The lab's view as a picture. It needs no window."""

import math
from copy import copy

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.lab.sandbox import Sandbox
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_figures
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.hud import header, timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from game.ui.lab import annotations
from game.ui.lab.exhibit import DIAGRAM_HEIGHT, Exhibit, has_diagram
from game.ui.lab.lens import Lens, Subject, magnify

_HANDOUT = (960, 760)  # The most room that a whole map is given, in layout units.
_HANDOUT_SCALE = 1.5


class Easel:
    """The board, legend and timeline with none of the tools. With no camera, the whole map."""

    def __init__(self, sandbox: Sandbox, camera: Camera | None, scale: float) -> None:
        self.camera = copy(camera) if camera else _whole_map(sandbox)
        self.camera.port = FRect((0, header.HEIGHT), self.camera.port.size)
        self._lens, self._scale = Lens(sandbox.art), scale

    def draw(self, sandbox: Sandbox, subject: Subject | None, playback: Playback) -> pygame.Surface:
        camera, seat, lens = self.camera, sandbox.seat(0), self._lens
        view, port = replace(seat.view, goals=()), camera.port
        legend = FRect(port.bottomleft, (port.w, annotations.LEGEND_HEIGHT if subject else 0))
        diagram = subject is not None and has_diagram(subject.kind)
        height = DIAGRAM_HEIGHT if diagram else timeline.height_for(len(seat.timeline.lanes), 864)
        dock = FRect(legend.bottomleft, (port.w, height))
        canvas = Canvas(pygame.Surface([round(side * self._scale) for side in dock.bottomright]))
        magnify(canvas, self._scale / canvas.scale)
        lens.focus(sandbox, subject, camera, canvas)
        lens.work(math.inf)
        finding = lens.finding
        exhibit = (
            Exhibit(canvas, camera, finding, subject.query.cell) if finding and subject else None
        )
        with lens.ground.labelled(canvas, camera):
            lens.ground.draw(canvas, camera, view.board, None, landmarks(seat.view))
            named = [figure.id for figure in view.figures]
            actor = subject.figure if subject else None
            draw_figures(canvas, camera, view, playback, actor, named, numbered=lens.numbered)
            if exhibit:
                exhibit.draw_marks()
        top = FRect(0, 0, port.w, header.HEIGHT)
        header.draw_header(canvas, top, sandbox.title, playback.clock, view)
        canvas.fill(dock, theme.PANEL)
        if finding:
            annotations.draw_legend(canvas, legend, finding.overlay, None)
        if exhibit and diagram:
            exhibit.draw_diagram(dock)
        else:
            timeline.TimelinePanel(
                canvas, dock, seat.timeline, view, playback.tick, Scroll()
            ).draw()
        return canvas.surface


def render_view(
    sandbox: Sandbox,
    subject: Subject | None,
    camera: Camera | None = None,
    scale: float = _HANDOUT_SCALE,
) -> pygame.Surface:
    return Easel(sandbox, camera, scale).draw(sandbox, subject, Playback(sandbox.view, 0))


def _whole_map(sandbox: Sandbox) -> Camera:
    camera = Camera(sandbox.art.layout)
    camera.port = FRect((0, 0), _HANDOUT)
    camera.zoom = camera.whole_map_zoom
    camera.port.h = math.ceil(camera.layout.size[1] * camera.zoom)
    return camera
