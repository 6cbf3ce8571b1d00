"""The whole of a large map in a corner of the board."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect, Rect

from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import ASH
from game.content.tiled import Layout
from game.protocol.view import FigureView, Goal
from game.ui.board.camera import Camera
from game.ui.board.fumes import FLAME, SMOKE
from game.ui.board.scenery import Fog, Scenery
from game.ui.board.stamps import cell_stamp, centres
from game.ui.board.wreckage import CRACKS, SCORCH, SOOT, wreckage_on
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

MINIMAP = "minimap"  # The tag of its spot.

_LARGEST = (160, 120)
_MOSTLY = 0.55  # With this much of the map on show there is no call for one,
_LITTLE = 0.2  # nor with this much, if every figure is in view.


class Minimap:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self.held = False  # By the mouse, so it must stay where it is.
        self._shows: tuple[object, object] = None, None
        self._ground = self._picture = pygame.Surface((1, 1))
        self._rect = FRect()

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        board: Board,
        figures: tuple[FigureView, ...],
        visible: frozenset[Cell] | None,
        goals: Sequence[Goal] = (),
        actor: FigureView | None = None,
    ) -> None:
        if camera.seating:
            return
        layout, port = camera.layout, camera.port
        whole = FRect((0, 0), layout.size)
        seen = FRect(camera.to_map(port.topleft), (port.w / camera.zoom, port.h / camera.zoom))
        seen = seen.clip(whole)
        share = seen.w * seen.h / (whole.w * whole.h)
        all_here = visible is None and all(
            seen.collidepoint(layout.centre(f.pose.cell)) for f in figures
        )
        if not self.held and share > (_LITTLE if all_here else _MOSTLY):
            return
        shrink = min(_LARGEST[0] / whole.w, _LARGEST[1] / whole.h)
        rect = FRect(port.x + 10, port.y + 10, whole.w * shrink, whole.h * shrink)
        if self.held:
            rect = self._rect
        elif actor and rect.inflate(160, 160).collidepoint(camera.centre(actor.pose.cell)):
            rect.right = port.right - 10
        self._rect, area, magnification = rect, canvas.pixels(rect), shrink * canvas.scale
        if not area:
            return
        # The latest are kept even if equal, since only the very same objects compare quickly.
        before, self._shows = self._shows, ((area.size, visible), (figures, board))
        if before[0] != self._shows[0]:
            self._paint_ground(layout, visible, area.size, magnification)
        if before != self._shows:
            self._paint_marks(layout, board, figures, goals, magnification, canvas.scale)
        canvas.spot(rect, tag=MINIMAP)
        canvas.fill(rect.inflate(10, 10), theme.INK)
        canvas.fill(rect.inflate(2, 2), theme.MUTED)
        canvas.surface.blit(self._picture, area)
        frame = FRect(
            rect.x + seen.x * shrink, rect.y + seen.y * shrink, seen.w * shrink, seen.h * shrink
        )
        pygame.draw.rect(canvas.surface, theme.BRIGHT, canvas.pixels(frame), canvas.px(1))

    def steer(self, camera: Camera, pointer: theme.Point) -> None:
        """Bring the place under the pointer to the middle of the board."""
        growth = camera.layout.size[0] / self._rect.w
        x, y = camera.to_screen(
            ((pointer[0] - self._rect.x) * growth, (pointer[1] - self._rect.y) * growth)
        )
        camera.pan((camera.port.centerx - x, camera.port.centery - y))

    def _paint_ground(
        self,
        layout: Layout,
        visible: frozenset[Cell] | None,
        size: tuple[int, int],
        magnification: float,
    ) -> None:
        inside = Rect((0, 0), size)
        ground = self._ground = self._scenery.picture(inside, magnification)
        if visible is not None:
            Fog(layout, visible).shade(ground, inside, magnification, rough=False)
        if not self._scenery.glaring:  # So small a picture needs more light than the board does.
            ground.blit(ground.copy(), special_flags=pygame.BLEND_RGB_ADD)
        ground.fill((190, 190, 190), special_flags=pygame.BLEND_RGB_MULT)

    def _paint_marks(
        self,
        layout: Layout,
        board: Board,
        figures: tuple[FigureView, ...],
        goals: Sequence[Goal],
        magnification: float,
        scale: float,
    ) -> None:
        self._picture = self._ground.copy()
        for cell, colour in _changes(board):
            stamp = cell_stamp(layout, magnification, colour, 1.1)
            x, y = layout.centre(cell)
            self._picture.blit(stamp, stamp.get_rect(center=(x * magnification, y * magnification)))
        for goal in goals:
            for x, y in centres(layout, frozenset(goal.cells)) * magnification:
                self._picture.fill(theme.GOAL, FRect(x, y, 0, 0).inflate(2 * scale, 2 * scale))
        for figure in sorted(figures, key=lambda figure: figure.state == "up"):
            x, y = layout.centre(figure.pose.cell)
            self._dot(figure, (x * magnification, y * magnification), scale)

    def _dot(self, figure: FigureView, at: theme.Point, scale: float) -> None:
        if figure.state == "gone":
            return
        sure = figure.state == "up" and figure.last_seen is None
        colour = theme.mix(theme.side_colour(figure.side), theme.INK, 0 if sure else 0.5)
        for size, paint in ((8, theme.INK), (6, colour)):
            dot = FRect(at, (0, 0)).inflate(size * scale, size * scale)
            corner = 0 if figure.side else round(size * scale)
            pygame.draw.rect(self._picture, paint, dot, border_radius=corner)


def _changes(board: Board) -> Iterator[tuple[Cell, theme.Colour]]:
    """What the battle has done to the ground, the lowest first."""
    for cell, (kind, *_) in wreckage_on(board).items():
        if kind != CRACKS:
            yield cell, theme.fade(SOOT, 0.7) if kind in (ASH, SCORCH) else theme.TIMBER
    yield from ((cell, theme.fade(SMOKE, 1.6 * hides)) for cell, hides in board.smoke.items())
    yield from ((cell, FLAME) for cell in board.burning)
