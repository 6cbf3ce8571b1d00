"""A whole map at a glance, with its zones."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell
from game.content.deployment import middle
from game.content.tiled import MapArt, Reading
from game.protocol.view import View
from game.ui.board.camera import Camera
from game.ui.board.circle import draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView, Region
from game.ui.board.playback import Playback
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour


class MapPreview:
    def __init__(self, art: MapArt) -> None:
        self.art, self.camera, self.ground = art, Camera(art.layout), GroundView(art)

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        board: Board,
        homes: Sequence[str],
        marks: Iterable[Region] = (),
        starts: Sequence[tuple[int, Cell]] = (),
    ) -> None:
        """`homes` are the names to write on the sides' zones, which take in their `starts`."""
        camera = self.camera
        camera.seating = None
        camera.port = FRect(rect.topleft, (max(1, rect.w), max(1, rect.h)))
        camera.zoom = camera.whole_map_zoom
        zones = [
            home_of([*board.deployment(side), *(cell for n, cell in starts if n == side)], side)
            for side in range(len(homes))
        ]
        with canvas.clipped(rect):
            self.ground.draw(canvas, camera, board, regions=[*zones, *marks])
        for name, zone in zip(homes, zones, strict=True):
            self.label(canvas, board, sorted(zone.cells), name, zone.colour)

    def draw_start(
        self, canvas: Canvas, rect: FRect, view: View, zoned: bool, marks: Iterable[Region]
    ) -> None:
        """The figures that a side knows of, and the others' names on their zones."""
        if self.draw_circle(canvas, rect, view):
            return
        board, present = view.board, {figure.side for figure in view.figures}
        homes = ["" if side in present else name for side, name in enumerate(view.sides)]
        starts = [(f.side, f.pose.cell) for f in view.figures if board.deployment(f.side)]
        self.draw(canvas, rect, board, homes if zoned else [], marks, starts)
        with canvas.clipped(rect):
            draw_figures(canvas, self.camera, view, Playback(view, 0))

    def draw_circle(self, canvas: Canvas, rect: FRect, view: View) -> bool:
        """In place of `draw`, with its figures. False where the rules have positions."""
        self.camera.port = rect
        with canvas.clipped(rect):
            if seated := draw_circle(canvas, self.camera, view):
                draw_figures(canvas, self.camera, view, Playback(view, 0))
        return seated

    def label(
        self, canvas: Canvas, board: Board, cells: Sequence[Cell], text: str, colour: Colour
    ) -> None:
        if cells and text:
            rect = FRect(0, 0, widgets.chip_width(canvas, text), 20)
            rect.center = self.camera.centre(middle(board, cells))
            at = rect.clamp(self.camera.port).center
            widgets.chip(canvas, text, at, colour, theme.fade(theme.INK, 0.85))


def preview_of(art: MapArt) -> MapPreview:
    """The last is kept, since painting a map takes a moment and its briefing shows it again."""
    if not _last or _last[0].art != art:
        _last[:] = [MapPreview(art)]
    return _last[0]


_last: list[MapPreview] = []


def assumed_walls(board: Board, readings: Sequence[Reading]) -> list[Region]:
    """Another game's marks may not match its picture, so the walls made of them are shown."""
    return [_walls(board)] if any(each.mark for each in readings) else []


@lru_cache(maxsize=1)
def _walls(board: Board) -> Region:
    cells = frozenset(cell for cell in board.grid.cells() if board.terrain(cell).kind == "wall")
    return Region(cells, theme.INK, 0.5, 1.5)


def home_of(cells: Iterable[Cell], side: int) -> Region:
    return Region(frozenset(cells), theme.side_colour(side), 0.22, 2)
