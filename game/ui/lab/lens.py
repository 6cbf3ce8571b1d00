"""Keeps one overlay up to date, a slice of a frame at a time, and lays it on the ground."""

import time
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field

import pygame

from game.board.board import Board
from game.board.grid import Cell
from game.content.tiled import MapArt
from game.lab.overlays import comparing
from game.lab.overlays.base import Kind, Overlay, Query, Sliced
from game.lab.probe import Probe
from game.lab.sandbox import Sandbox
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.ui.board.camera import Camera
from game.ui.board.ground import Ground, Region
from game.ui.board.regions import landmarks
from game.ui.kit.canvas import Canvas
from game.ui.lab import wash


@dataclass(frozen=True)
class Subject:
    """What an overlay is to show. `poses` are being tried, as when a figure is dragged."""

    kind: Kind
    figure: FigureId
    query: Query = field(default_factory=Query)
    poses: Mapping[FigureId, Pose] = field(default_factory=dict)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    probe: Probe
    query: Query
    overlay: Overlay
    stances: tuple[comparing.StanceColumn, ...]
    charts: tuple[comparing.Chart, ...]


@dataclass(frozen=True)
class Baked:
    surface: pygame.Surface
    camera: Camera
    scale: float


class WashedGround(Ground):
    """While there is an overlay, its picture takes the place of the ground's usual marks."""

    def __init__(self, art: MapArt) -> None:
        super().__init__(art)
        self.art = art
        self.baked: Baked | None = None

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board | None = None,
        visible: frozenset[Cell] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        baked = self.baked
        if baked is None:
            super().draw(canvas, camera, board, visible, regions)
            return
        fits = (baked.camera.zoom, baked.scale) == (camera.zoom, canvas.scale)
        if not fits or _placing(baked.camera) != _placing(camera):
            super().draw(canvas, camera, board)
        if fits:
            then, now = (each.to_screen((0, 0)) for each in (baked.camera, camera))
            area = canvas.pixels(baked.camera.port)
            shift = [canvas.px(new) - canvas.px(old) for old, new in zip(then, now, strict=True)]
            canvas.surface.blit(baked.surface, area.move(shift), area)

    def draw_bare(
        self, canvas: Canvas, camera: Camera, board: Board, regions: list[Region]
    ) -> None:
        super().draw(canvas, camera, board, None, regions)


class Lens:
    """The last finished picture stays on show until the next is ready."""

    def __init__(self, art: MapArt) -> None:
        self.ground = WashedGround(art)
        self.finding: Finding | None = None
        self._job: Sliced[None] | None = None
        self._asked: object = None
        self._found: object = None
        self._spare: pygame.Surface | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def focus(
        self, sandbox: Sandbox, subject: Subject | None, camera: Camera, canvas: Canvas
    ) -> None:
        """Start afresh if anything that the picture depends on has changed."""
        if subject is None:
            self.finding = self.ground.baked = self._job = self._asked = self._found = None
            return
        question = sandbox.now, subject
        asked = question, _placing(camera), canvas.scale, canvas.surface.size
        if asked != self._asked:
            self._asked, frozen = asked, copy(camera)
            self._job = self._work(sandbox, subject, question, frozen, canvas)

    def work(self, seconds: float) -> bool:
        """Whether there was anything to do."""
        job, until = self._job, time.perf_counter() + seconds
        if job is None:
            return False
        for _ in job:
            if time.perf_counter() > until:
                return True
        self._job = None
        return True

    def _work(
        self, sandbox: Sandbox, subject: Subject, question: object, camera: Camera, like: Canvas
    ) -> Sliced[None]:
        finding = self.finding
        if finding is None or question != self._found:
            kind, probe = subject.kind, Probe(sandbox, subject.figure, subject.poses)
            query = subject.query
            overlay = yield from kind.overlay(probe, query)
            stances = comparing.stances(probe, query) if kind.id == "stances" else ()
            charts = (yield from comparing.charts(probe, query)) if kind.id == "curves" else ()
            finding = Finding(kind, probe, query, overlay, stances, charts)
        yield
        if self._spare is None or self._spare.size != like.surface.size:
            self._spare = pygame.Surface(like.surface.size, 0, like.surface)
        canvas, view = Canvas(self._spare), finding.probe.view
        magnify(canvas, like.scale / canvas.scale)
        self._spare.set_clip(canvas.pixels(camera.port))
        self.ground.draw_bare(canvas, camera, view.board, landmarks(view))
        yield
        yield from wash.paint(canvas, camera, finding.overlay)
        shown = self.ground.baked
        self.ground.baked = Baked(canvas.surface, camera, canvas.scale)
        self._spare = shown.surface if shown else None
        self.finding, self._found = finding, question


def magnify(canvas: Canvas, factor: float) -> None:
    """Before anything is drawn on it."""
    canvas.scale *= factor
    canvas.rect.size = canvas.rect.w / factor, canvas.rect.h / factor


def _placing(camera: Camera) -> tuple[object, ...]:
    return camera.focus, camera.zoom, tuple(camera.port)
