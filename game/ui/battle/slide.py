"""Dragging the board moves the picture that is already on screen, and draws only what is new."""

from pygame import Rect

from game.ui.battle.field import Battlefield
from game.ui.board.ground import around, origin_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.tracing import Tracing

_LONGEST = 0.25  # Of the board's height. A longer jump leaves too little that is worth keeping.


class Slide:
    def __init__(self) -> None:
        self._shows: object = None
        self._marks: Tracing | None = None
        self._traced_at = self._origin = (0, 0)
        self._laid: tuple[list[Rect], int] = [], 0  # Where it came in a frame's `touched`.

    def draw(self, field: Battlefield, shows: object) -> None:
        """`shows` stands for all that the field reads but its place. None if that is unknown."""
        canvas, camera = field.canvas, field.viewport.camera
        port, origin = canvas.pixels(camera.port), origin_of(canvas, camera)
        shift = origin[0] - self._origin[0], origin[1] - self._origin[1]
        shows = shows and (shows, port, camera.zoom, field.ground.edition)
        intact = self._laid[0] is canvas.touched_before and max(map(abs, shift)) < port.h * _LONGEST
        if shows is None:
            field.draw()
        elif self._marks and shows == self._shows and intact:
            self._mend(field, self._marks, _scroll(canvas, port, shift, self._covered(port)))
        else:
            if shows != self._shows or self._marks is None:
                self._marks, self._traced_at = field.traced(), origin
            with canvas.clipped(camera.port):
                field.draw_ground()
                self._replay(canvas, self._marks, origin)
        self._shows, self._origin = None if canvas.unfinished else shows, origin
        self._laid = canvas.touched, len(canvas.touched)

    def _covered(self, port: Rect) -> list[Rect]:
        """Where the last frame went on to draw over the board."""
        touched, place = self._laid
        covered: list[Rect] = []
        for area in (each.clip(port) for each in touched[place:]):
            if area and not any(other.contains(area) for other in covered):
                covered.append(area)
        return covered

    def _mend(self, field: Battlefield, marks: Tracing, areas: list[Rect]) -> None:
        canvas, camera = field.canvas, field.viewport.camera
        origin = origin_of(canvas, camera)
        field.claim()
        with canvas.clipped(camera.port):
            field.ground.follow(canvas, camera)
            for area in areas:
                canvas.surface.set_clip(area)
                field.ground.mend(canvas.surface, origin)
                self._replay(canvas, marks, origin)

    def _replay(self, canvas: Canvas, marks: Tracing, origin: tuple[int, int]) -> None:
        marks.replay(canvas, (origin[0] - self._traced_at[0], origin[1] - self._traced_at[1]))


def _scroll(canvas: Canvas, port: Rect, shift: tuple[int, int], covered: list[Rect]) -> list[Rect]:
    """Returns the parts of the port that are then wrong."""
    canvas.surface.subsurface(port).scroll(*shift)
    bare = around(port.clip(port.move(shift)), port)
    return [*bare, *filter(None, (area.move(shift).clip(port) for area in covered))]
