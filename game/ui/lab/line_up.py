"""Lining a grid up on a picture, to make a map of it."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.board.grid import GridKind
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import LARGEST_CELL, ROW_PITCH, SMALLEST_CELL, GridFit
from game.content.pictures.picture_map import read_picture
from game.content.places import at
from game.content.spelling import legible
from game.errors import BadInput
from game.ui.board.camera import Camera
from game.ui.board.ground import GroundView
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.editing import TypedText
from game.ui.kit.fields import text_field
from game.ui.kit.keys import ARROWS
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Screen, Window
from game.ui.lab.forms import Button, write_buttons

_SIDEBAR = 340
_PICTURE = "picture"  # The tag of its spot.
_HANDLE = 14
_BADGE = Vector2(20, -20)  # From a ring to its icon.
_LINES: theme.Colour = (255, 64, 200)  # Hardly any map has it.
_FINEST_DRAWN = 7  # Cells that are smaller on the screen would hide the picture.
_SHAPES: dict[str, tuple[GridKind, bool]] = {
    "Squares": ("square", False),
    "Hexes": ("hex", False),
    "Flat hexes": ("hex", True),
}
_HALVING = "For a map whose walls are drawn on its grid's lines\nEach line becomes a row of cells"
_FIELDS = ("Cell width, in pixels", "Cells across", "Offset across", "Offset down")


class LineUpScreen(Screen):
    """Two handles stand on the grid. One moves it, and the other stretches it from the first."""

    def __init__(
        self, window: Window, file: MapFile, done: Callable[[GridFit], object], back: Action
    ) -> None:
        """Raises `BadInput`."""
        self.window, self._done, self._back = window, done, back
        self._name, picture = legible(file.path.name), read_picture(file.path)
        self._size, self.fit = picture.size, file.fit or picture.likely_fit
        self._home = file.fit.offset if file.fit else (0, 0)  # Cell [0, 0] stays near here.
        with at(file.path):
            art = picture.art(GridFit(max(SMALLEST_CELL, min(picture.size) // 24)))
        self._ground, self._camera = GroundView(art), Camera(art.layout)
        self._scale = art.layout.size[0] / picture.size[0]
        self._entries = {name: TypedText(changed=partial(self._typed, name)) for name in _FIELDS}
        self._held = ""
        self._grip = Vector2()  # From the pointer to the handle that it moves.
        self._scroll = Scroll()
        self._place_handles()

    @property
    def handles(self) -> tuple[Vector2, Vector2]:
        """On the screen."""
        return self._on_screen(self._pin), self._on_screen(self._pin + self._span * self.fit.cell)

    def handle(self, event: pygame.Event) -> None:
        window, camera = self.window, self._camera
        pointer = window.pointer if window.hovered_tag == _PICTURE else None
        if event.type == pygame.KEYDOWN:
            self._key(event.key)
        elif event.type == pygame.MOUSEWHEEL and pointer:
            camera.zoom_by(1.15**event.y, pointer)
        elif (
            event.type == pygame.MOUSEBUTTONDOWN and pointer and event.button <= pygame.BUTTON_RIGHT
        ):
            far = (self.handles[1] + _BADGE / 2).distance_to(pointer) <= 2 * _HANDLE + 4
            self._held = "view" if event.button != pygame.BUTTON_LEFT else "far" if far else "pin"
            self._grip = self.handles[far] - pointer
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held = ""
        elif event.type == pygame.MOUSEMOTION and self._held == "view":
            camera.pan((event.rel[0] / window.canvas.scale, event.rel[1] / window.canvas.scale))
        elif event.type == pygame.MOUSEMOTION and self._held and window.pointer:
            x, y = self._grip + window.pointer
            point = Vector2(camera.to_map((x, y))) / self._scale
            if self._held == "pin":
                self._lay(point, self.fit.cell)
            else:
                self._lay(self._pin, (point - self._pin).dot(self._span) / self._span.length() ** 2)

    def draw(self, canvas: Canvas) -> None:
        whole, camera = canvas.rect, self._camera
        if (port := FRect(0, 0, max(1, whole.w - _SIDEBAR), whole.h)) != camera.port:
            camera.port = port
            camera.zoom = camera.whole_map_zoom * 0.96
        canvas.spot(port, tag=_PICTURE)
        with canvas.clipped(port):
            self._ground.draw(canvas, camera)
            with suppress(BadInput):
                self._draw_grid(canvas)
            for (x, y), icon in zip(self.handles, ("cursor_move", "arrow_expand"), strict=True):
                canvas.disc((x, y), _HANDLE, None, theme.INK, 5)
                canvas.disc((x, y), _HANDLE - 1, None, theme.BRIGHT, 3)
                canvas.disc((x + _BADGE.x, y + _BADGE.y), 12, theme.BRIGHT, theme.INK, 2)
                canvas.icon(icon, (x + _BADGE.x, y + _BADGE.y), 18, theme.INK)
        side = FRect(port.right, 0, _SIDEBAR, whole.h)
        canvas.fill(side, theme.PANEL)
        page = Page(canvas, side.w - 32)
        self._write(page)
        page.draw(side.inflate(-32, -24), self._scroll)

    def _on_screen(self, point: Vector2) -> Vector2:
        return Vector2(self._camera.to_screen((point.x * self._scale, point.y * self._scale)))

    def _upright(self, along: float, down: float) -> Vector2:
        """Flat-topped hexes are pointy ones with x and y exchanged."""
        return Vector2(down, along) if self.fit.flat_top else Vector2(along, down)

    @property
    def _pitch(self) -> Vector2:
        """In cells, how far the grid can move each way and look the same."""
        return self._upright(1, 2 * ROW_PITCH if self.fit.kind == "hex" else 1)

    @property
    def _mark(self) -> Vector2:
        """In cells, from the offset to where a handle can stand: a corner of a cell."""
        return self._upright(0.5 * (self.fit.kind == "hex"), 0)

    def _place_handles(self) -> None:
        fit, pitch = self.fit, self._pitch.elementwise()
        first = self._mark * fit.cell + fit.offset
        steps = (Vector2(self._size) / fit.cell).elementwise() / self._pitch
        near = round(steps / 5 - (first / fit.cell).elementwise() / self._pitch)
        self._pin = first + pitch * near * fit.cell
        self._span = pitch * Vector2([max(1, math.floor(each * 0.6)) for each in steps])
        self._show_numbers()

    def _lay(self, pin: Vector2, cell: float) -> None:
        cell = round(min(LARGEST_CELL, max(SMALLEST_CELL, cell)), 2)
        self._pin, offset = pin, pin - self._mark * cell
        if self.fit.kind == "hex":  # A row down and half a cell along, the hexes are the same too.
            rows = round(self._upright(*(offset - self._home)).y / (cell * ROW_PITCH))
            offset -= self._upright(0.5, ROW_PITCH) * cell * rows
        period = self._pitch * cell
        offset -= round((offset - self._home).elementwise() / period).elementwise() * period
        self.fit = replace(self.fit, cell=cell, offset=(round(offset.x, 1), round(offset.y, 1)))
        self._show_numbers()

    def _show_numbers(self) -> None:
        fit = self.fit
        numbers = fit.cell, round(self._size[0] / fit.cell / self._column, 2), *fit.offset
        for entry, number in zip(self._entries.values(), numbers, strict=True):
            if entry is not self.window.focus:
                entry.text = f"{number + 0:g}"

    @property
    def _column(self) -> float:
        return ROW_PITCH if self.fit.flat_top else 1

    def _typed(self, name: str, text: str) -> None:
        """What is not yet a number that will do changes nothing."""
        numbers = dict(zip(_FIELDS, (self.fit.cell, 0, *self.fit.offset), strict=True))
        with suppress(ValueError):
            numbers[name] = float(text.replace(",", ".").replace("−", "-"))
        cell, across, x, y = numbers.values()
        cell = round(self._size[0] / across / self._column, 2) if across else cell
        within = -cell <= x < self._size[0] and -cell <= y < self._size[1]
        if SMALLEST_CELL <= cell <= LARGEST_CELL and within:
            self.fit, self._home = replace(self.fit, cell=cell, offset=(x, y)), (x, y)
            self._place_handles()

    def _set_shape(self, kind: GridKind, flat_top: bool) -> None:
        self.fit = replace(self.fit, kind=kind, flat_top=flat_top)
        self._place_handles()

    def _halve(self) -> None:
        """The new cells' centres lie on the old lines."""
        self._lay(self._pin + Vector2(self.fit.cell / 4), self.fit.cell / 2)
        self._place_handles()

    def _key(self, key: int) -> None:
        shortcut, step = self.window.keys.shortcut(key), 10 if self.window.shift else 1
        if key == pygame.K_ESCAPE:
            self._back()
        elif shortcut == "confirm":
            self._finish()
        elif key in ARROWS:
            self._lay(self._pin + Vector2(ARROWS[key]) * step, self.fit.cell)
        elif way := {"less": -1, "more": 1}.get(shortcut):
            self._lay(self._pin, self.fit.cell + way * step / 10)

    def _finish(self) -> None:
        try:
            self.fit.layout(self._size)
            self._done(self.fit)
        except BadInput as error:
            self.window.say(str(error))

    def _draw_grid(self, canvas: Canvas) -> None:
        layout, camera = self.fit.layout(self._size), self._camera
        if self.fit.cell * self._scale * camera.zoom < _FINEST_DRAWN:
            return
        corner = Vector2(camera.to_screen((0, 0))) * canvas.scale
        zoom = (
            Vector2(camera.layout.size).elementwise()
            / Vector2(layout.size)
            * camera.zoom
            * canvas.scale
        )
        columns, rows = layout.grid.columns, layout.grid.rows
        if self.fit.kind == "square":
            lines = [
                [layout.top_left((n, 0)), layout.top_left((n, rows))] for n in range(columns + 1)
            ]
            lines += [
                [layout.top_left((0, n)), layout.top_left((columns, n))] for n in range(rows + 1)
            ]
        else:
            view = canvas.pixels(camera.port).inflate(zoom.elementwise() * Vector2(layout.box))
            lines = [
                [*layout.corners(cell), layout.corners(cell)[0]]
                for cell in layout.grid.cells()
                if view.collidepoint(corner + zoom.elementwise() * Vector2(layout.centre(cell)))
            ]
        for line in lines:
            points = [corner + zoom.elementwise() * Vector2(point) for point in line]
            pygame.draw.lines(canvas.surface, _LINES, False, points, max(1, int(canvas.scale)))

    def _write(self, page: Page) -> None:
        fit = self.fit
        page.text("Line up the grid", theme.TITLE, theme.BRIGHT)
        page.text(f"{self._name}, {self._size[0]} × {self._size[1]} pixels", colour=theme.MUTED)
        page.gap()
        page.text(
            "Drag the grid until the first ring is on a corner of a cell. "
            "Then drag the second ring until the lines fit.",
            theme.BODY,
        )
        page.gap(10)
        shapes = [
            Button(name, partial(self._set_shape, *shape), chosen=shape == (fit.kind, fit.flat_top))
            for name, shape in _SHAPES.items()
        ]
        write_buttons(page, shapes)
        for name in _FIELDS:
            page.gap(4)
            page.add(32, partial(self._draw_field, page.canvas, name))
        page.gap(10)
        halving = fit.kind == "square" and fit.cell >= 2 * SMALLEST_CELL
        write_buttons(
            page, [Button("Halve the cells", self._halve, "grid", _HALVING, enabled=halving)]
        )
        try:
            grid = fit.layout(self._size).grid
            page.text(f"{grid.columns} columns by {grid.rows} rows", theme.STRONG, theme.GOAL)
        except BadInput as error:
            page.text(str(error), colour=theme.HARM_TEXT)
        page.heading("Controls")
        page.row("Nudge the grid", "Arrows")
        page.row("Stretch it", "+ and −")
        page.row("Zoom, pan", "Wheel, right-drag")
        page.gap(12)
        enter = self.window.keys.cap("confirm")
        ends = [
            Button("Cancel", self._back, key="Esc"),
            Button("Done", self._finish, chosen=True, key=enter),
        ]
        write_buttons(page, ends, height=40)

    def _draw_field(self, canvas: Canvas, name: str, rect: FRect) -> None:
        canvas.text(name, rect.midleft, theme.BODY)
        field = FRect(rect.right - 110, rect.y, 110, rect.h)
        canvas.spot(field, tag=name)
        text_field(canvas, field, self._entries[name])
