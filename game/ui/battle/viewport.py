"""Where one player is looking. In a secret game each has their own, or it would tell tales."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect

from game.board.grid import Cell
from game.content.tiled import Layout
from game.protocol.decision import FigureId
from game.protocol.view import FigureView, View
from game.ui.battle.panel_placement import clearing_shift
from game.ui.board.camera import Camera
from game.ui.board.effects.motion import jolt
from game.ui.board.playback import Playback
from game.ui.hud.action_places import ActionPlaces
from game.ui.hud.log import LogPanel
from game.ui.hud.timeline import Pointing
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from game.ui.kit.window import Window

BOARD = "board"  # The tag of the board's spot.

_PAN_SPEED, _CLEARING_SPEED = 900, 420
_ZOOM_NOTCH = 1.15
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Viewport:
    def __init__(self, window: Window, layout: Layout) -> None:
        self.camera = Camera(layout)
        self.inspected: FigureId | None = None
        self.cursor: Cell | None = None  # Where the keys point, until the mouse moves.
        self.sheet_open = False
        self.log, self.action_places = LogPanel(), ActionPlaces()
        self.sheet_scroll, self.lane_scroll, self.odds_scroll = Scroll(), Scroll(), Scroll()
        self.queue_scroll = Scroll()
        self.dragged = False
        self.covers: list[FRect] = []  # What floated over the board in the last frame.
        self._steered = False
        self._unchecked = False  # The camera has moved by itself since `keep_clear`.
        self._wanted: Sequence[FigureId | None] = ()
        self._owed = 0.0  # How far the board has still to move down, to bring one out.
        self._pointed: tuple[object, Cell | None] = None, None
        self._window = window

    @property
    def sliding(self) -> bool:
        """The mouse or the keys are moving the board, and so the mouse points at nothing on it."""
        return (self.dragged or self._steered) and not self.camera.seating

    @property
    def shows_walls(self) -> bool:
        return self._window.settings.show_walls

    @property
    def pointed_cell(self) -> Cell | None:
        window = self._window
        if window.pointer is None:
            return self.cursor
        if self.sliding or window.hovered_tag != BOARD:
            return None
        place = window.pointer, self.camera.to_map(window.pointer)
        if place != self._pointed[0]:
            self._pointed = place, self.camera.cell_at(window.pointer)
        return self._pointed[1]

    def pointed_figure(self, view: View) -> FigureId | None:
        """On the board or on the timeline."""
        if isinstance(tag := self._window.hovered_tag, Pointing):
            return tag.figure
        return self.figure_in(view, self.pointed_cell)

    @staticmethod
    def figure_in(view: View, cell: Cell | None) -> FigureId | None:
        figure = view.figure_at(cell)
        return figure.id if figure else None

    def inspect(self, figure: FigureId | None) -> None:
        self.inspected, self.sheet_open = figure, figure is not None
        self.sheet_scroll.offset = 0

    def release(self) -> None:
        """Stop inspecting. A sheet that was opened for its own sake stays open."""
        if self.inspected is not None:
            self.inspect(None)

    def show(self, view: View, *figures: FigureId | None) -> None:
        cells = (figure.pose.cell for figure in map(view.figure, figures) if figure)
        self.camera.reveal(cells, fit=True)
        self._unchecked, self._owed, self._wanted = True, 0, figures

    def find(self, view: View, figure: FigureId | None) -> None:
        """`show`, but only if it is out of view: the board must not slide from under a click."""
        found, camera = view.figure(figure), self.camera
        if found and not camera.port.collidepoint(camera.centre(found.pose.cell)):
            self.show(view, figure)

    def keep_clear(self, canvas: Canvas, figures: Sequence[FigureView]) -> None:
        """Once the camera has come to rest, and never against the player's own panning."""
        self.covers = canvas.floating
        if self._unchecked and not self.camera.glide(0):
            self._unchecked = False
            self._owed = clearing_shift(self.camera, figures, self._wanted, canvas.floating)

    def frame(self, view: View, subject: FigureId | None = None) -> None:
        """Everyone who is up and, while only one side is known, the ground that is fought for.

        Where that would leave out the `subject`, or everybody, it is that figure or the first.
        """
        up = [figure for figure in view.figures if figure.state == "up"]
        alone = not view.relations.any_hostile(figure.side for figure in up)
        goals = [cell for goal in view.goals for cell in goal.cells] if alone else []
        cells = [figure.pose.cell for figure in up]
        self._unchecked, self._owed = True, 0
        self.camera.frame(
            cells + goals if goals and self.camera.can_frame(cells + goals) else cells
        )
        named, camera = view.figure(subject), self.camera
        wanted = [named.pose.cell] if named else cells
        if not any(camera.port.collidepoint(camera.centre(cell)) for cell in wanted):
            camera.frame(wanted[:1])

    def open_on(self, view: View) -> None:
        """As `frame`, but if that leaves somebody out anyway, our own side from closer."""
        self.frame(view)
        camera, up = self.camera, [figure for figure in view.figures if figure.state == "up"]
        ours = [figure.pose.cell for figure in up if figure.side == view.side]
        whole = all(camera.port.collidepoint(camera.centre(figure.pose.cell)) for figure in up)
        if ours and not whole and camera.can_frame(ours):
            camera.frame(ours)

    @contextmanager
    def shaken(self, playback: Playback) -> Iterator[None]:
        """Whatever is drawn within is knocked aside by the latest hit."""
        camera, still = self.camera, self.camera.focus
        x, y = jolt(playback) if self._window.settings.shake else (0, 0)
        camera.focus = still[0] + x / camera.zoom, still[1] + y / camera.zoom
        try:
            yield
        finally:
            camera.focus = still

    def zoom(self, notches: float) -> None:
        pointer, port = self._window.pointer, self.camera.port
        about = pointer if pointer and port.collidepoint(pointer) else port.center
        self.camera.zoom_by(_ZOOM_NOTCH**notches, about)

    def move_cursor(self, shortcut: str, start: Cell) -> None:
        """To the neighbour that lies most that way. Where two do, it zigzags to keep its line."""
        layout, (x, y) = self.camera.layout, _WAYS[shortcut]
        here = self.pointed_cell or start

        def fit(cell: Cell) -> tuple[int, bool]:
            heading = shapes.heading(layout.centre(here), layout.centre(cell))
            off = round(abs(shapes.swing(heading, shapes.heading((0, 0), (x, y)))))
            return off, cell[0 if y else 1] != here[0 if y else 1]

        around = (layout.grid.neighbour(here, facing) for facing in range(layout.grid.facings))
        there = min(around, key=fit)
        if self.camera.seating:
            there = self.camera.seating.beside(here, x + y)
        self.cursor, self._window.pointer = there if there in layout.grid else here, None
        self._window.stop_roving()
        self.camera.reveal([self.cursor])

    def update(self, seconds: float, panning: bool = True) -> bool:
        """With `panning`, the cursor's keys move the camera for as long as they are held."""
        window = self._window
        if window.pointer:
            self.cursor = None
        shortcuts = map(window.keys.shortcut, window.held if panning else ())
        held = [_WAYS[shortcut] for shortcut in shortcuts if shortcut in _WAYS]
        self._steered = bool(held) and window.shift
        for x, y in held:
            self.camera.pan((-x * _PAN_SPEED * seconds, -y * _PAN_SPEED * seconds))
        if held or self.dragged:
            self._unchecked, self._owed = False, 0
        return self.camera.glide(seconds) or self._shift(seconds) or bool(held)

    def _shift(self, seconds: float) -> bool:
        if not self._owed:
            return False
        step = math.copysign(min(abs(self._owed), _CLEARING_SPEED * seconds), self._owed)
        self._owed -= step
        self.camera.pan((0, step))
        return True
