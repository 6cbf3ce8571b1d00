"""The ground with an overlay baked into it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame import FRect, Rect

from game.board.board import Board
from game.board.grid import Cell
from game.content.tiled import MapArt
from game.ui.board.camera import Camera
from game.ui.board.ground import GroundView, Region
from game.ui.board.labels import labels_on
from game.ui.kit.canvas import Canvas
from game.ui.lab.numerals import Numeral, Numerals

_MOST_MENDS = 200  # With more places to mend than this, one copy of the whole is quicker.


@dataclass(frozen=True, eq=False)
class Baked:
    surface: pygame.Surface
    camera: Camera
    scale: float
    numerals: Sequence[Numeral]


class OverlayGround(GroundView):
    """While there is an overlay, its picture takes the place of the ground's usual marks."""

    def __init__(self, art: MapArt) -> None:
        super().__init__(art)
        self.art = art
        self.baked: Baked | None = None
        # The picture that a frame last showed whole, and where it came in that frame's `touched`.
        self._laid: tuple[Baked, list[Rect], int] | None = None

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
        elif (baked.camera.zoom, baked.scale) != (camera.zoom, canvas.scale):
            super().draw(canvas, camera, board)
        elif placing(baked.camera) == placing(camera):
            self._mend(canvas, baked)
        else:
            super().draw(canvas, camera, board)
            area = canvas.pixels(baked.camera.port)
            canvas.surface.blit(baked.surface, area.move(_shift(canvas, baked, camera)), area)

    @contextmanager
    def labelled(self, canvas: Canvas, camera: Camera) -> Iterator[None]:
        """The labels of all that is drawn within go on last, and the numbers make way for them."""
        labels, numerals = labels_on(canvas, camera), Numerals(camera, self._shown(canvas, camera))
        labels.numbers = numerals
        with confined(canvas, camera.port), labels.held():
            yield
            numerals.give_way(labels.covers, labels.is_free)

    def _shown(self, canvas: Canvas, camera: Camera) -> Sequence[Numeral]:
        baked = self.baked
        if baked is None or (baked.camera.zoom, baked.scale) != (camera.zoom, canvas.scale):
            return ()
        if placing(baked.camera) == placing(camera):
            return baked.numerals
        shift = [along / canvas.scale for along in _shift(canvas, baked, camera)]
        there = (each for each in baked.numerals if baked.camera.port.contains(each.rect))
        return [each._replace(rect=each.rect.move(shift)) for each in there]

    def draw_bare(
        self, canvas: Canvas, camera: Camera, board: Board, regions: list[Region]
    ) -> None:
        super().draw(canvas, camera, board, None, regions)

    def _mend(self, canvas: Canvas, baked: Baked) -> None:
        """If the last frame showed this picture, only what has been drawn over it is copied."""
        port = canvas.pixels(baked.camera.port)
        spoilt = [port]
        if self._laid and self._laid[0] is baked and self._laid[1] is canvas.touched_before:
            since = [*self._laid[1][self._laid[2] :], *canvas.touched]
            over = [port.clip(each) for each in port.collideobjectsall(since)]
            spoilt = spoilt if port in over or len(over) > _MOST_MENDS else over
        canvas.surface.blits([(baked.surface, each, each) for each in spoilt], False)
        canvas.touched.append(port)
        self._laid = baked, canvas.touched, len(canvas.touched)


@contextmanager
def confined(canvas: Canvas, rect: FRect) -> Iterator[None]:
    """As `Canvas.clipped`, but only what is drawn through the canvas counts as touched."""
    before = len(canvas.touched)
    with canvas.clipped(rect):
        del canvas.touched[before:]
        yield


def _shift(canvas: Canvas, baked: Baked, camera: Camera) -> list[int]:
    """How far the board has been panned since, in pixels."""
    then, now = (each.to_screen((0, 0)) for each in (baked.camera, camera))
    return [canvas.px(new) - canvas.px(old) for old, new in zip(then, now, strict=True)]


def placing(camera: Camera) -> tuple[object, ...]:
    return camera.focus, camera.zoom, tuple(camera.port)
