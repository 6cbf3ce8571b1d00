"""Keeps one overlay up to date, a slice of a frame at a time, and lays it on the ground."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field

import pygame

from game.content.tiled import MapArt
from game.lab.overlays import comparing
from game.lab.overlays.base import Kind, Overlay, Query
from game.lab.probe import Probe
from game.lab.sandbox import Sandbox
from game.lab.slices import LONG, Sliced, work_for
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.ui.board.camera import Camera
from game.ui.board.regions import landmarks
from game.ui.kit.canvas import Canvas
from game.ui.lab import overlay_paint
from game.ui.lab.overlay_ground import Baked, OverlayGround, placing

_PRESENTED = (1024, 576)


@dataclass(frozen=True)
class Subject:
    """What an overlay is to show. `poses` are being tried, as when a figure is dragged."""

    kind: Kind
    figure: FigureId
    query: Query = field(default_factory=Query)
    poses: Mapping[FigureId, Pose] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Finding:
    kind: Kind
    probe: Probe
    query: Query
    overlay: Overlay
    stances: tuple[comparing.StanceColumn, ...]
    charts: tuple[comparing.Chart, ...]


class Lens:
    """The last picture stays on show until the next is ready."""

    def __init__(self, art: MapArt) -> None:
        self.ground = OverlayGround(art)
        self.finding: Finding | None = None
        self._job: Sliced[None] | None = None
        self._asked: object = None
        self._found: object = None
        self._spare: pygame.Surface | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def numbered(self) -> bool:
        marks = self.finding.overlay.marks.values() if self.finding else ()
        return any(mark.text for mark in marks)

    def focus(
        self, sandbox: Sandbox, subject: Subject | None, camera: Camera, canvas: Canvas
    ) -> None:
        """Start afresh if anything that the picture depends on has changed."""
        if subject is None:
            self.finding = self.ground.baked = self._job = self._asked = self._found = None
            return
        question = sandbox.now, subject
        asked = (
            question,
            placing(camera),
            canvas.scale,
            canvas.surface.size,
            self.ground.show_terrain,
        )
        if asked != self._asked:
            self._asked, frozen = asked, copy(camera)
            self._job = self._work(sandbox, subject, question, frozen, canvas)

    def work(self, seconds: float) -> bool:
        """Whether there is something new to show."""
        shown = self.ground.baked, self.finding
        if self._job and work_for(self._job, seconds):
            self._job = None
        return shown != (self.ground.baked, self.finding)

    def _work(
        self, sandbox: Sandbox, subject: Subject, question: object, camera: Camera, like: Canvas
    ) -> Sliced[None]:
        finding = self.finding
        if finding is None or question != self._found:
            kind, held = subject.kind, subject.query.holds_facing and subject.kind.id == "reach"
            probe = Probe(sandbox, subject.figure, subject.poses, held)
            query, work = subject.query, kind.overlay(probe, subject.query)
            try:
                while True:
                    if isinstance(pause := next(work), Overlay):
                        yield from self._show(
                            Finding(kind, probe, query, pause, (), ()), None, camera, like
                        )
                    else:
                        yield pause
            except StopIteration as done:
                overlay = done.value
            stances = (yield from comparing.stances(probe, query)) if kind.id == "stances" else ()
            charts = (yield from comparing.charts(probe, query)) if kind.id == "curves" else ()
            finding = Finding(kind, probe, query, overlay, stances, charts)
        yield from self._show(finding, question, camera, like)

    def _show(
        self, finding: Finding, question: object, camera: Camera, like: Canvas
    ) -> Sliced[None]:
        """A draft answers no question."""
        yield LONG
        if self._spare is None or self._spare.size != like.surface.size:
            self._spare = pygame.Surface(like.surface.size, 0, like.surface)
        canvas, view = Canvas(self._spare), finding.probe.view
        magnify(canvas, like.scale / canvas.scale)
        self._spare.set_clip(canvas.pixels(camera.port))
        self.ground.draw_bare(canvas, camera, view.board, landmarks(view))
        yield None
        written = yield from overlay_paint.paint(canvas, camera, finding.overlay)
        yield LONG  # The frame that shows a new picture has to copy all of it.
        shown = self.ground.baked
        self.ground.baked = Baked(canvas.surface, camera, canvas.scale, written)
        self._spare = shown.surface if shown else None
        self.finding, self._found = finding, question


def magnify(canvas: Canvas, factor: float) -> None:
    """Before anything is drawn on it."""
    canvas.scale *= factor
    canvas.rect.size = canvas.rect.w / factor, canvas.rect.h / factor


def present(canvas: Canvas) -> None:
    """Enlarge a small layout to fill the window, to be read across a room."""
    magnify(canvas, min(canvas.rect.w / _PRESENTED[0], canvas.rect.h / _PRESENTED[1]))
