"""The board beside a scenario's form: it shows the zones and the cast, and fills in cells."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.lab.scenario_draft import ScenarioDraft
from game.lab.scenario_fields import field_at
from game.lab.scenario_references import figures_in
from game.lab.strokes import cells_between
from game.ui.battle.viewport import BOARD, Viewport
from game.ui.board import plans
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView, Region
from game.ui.board.playback import Playback
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.window import Window
from game.ui.lab import framing
from game.ui.lab.scenario_form import ScenarioForm


class ScenarioBoard:
    def __init__(self, window: Window, draft: ScenarioDraft, form: ScenarioForm) -> None:
        self._window, self._draft, self._form = window, draft, form
        self.viewport = Viewport(window, draft.sandbox.art.layout)
        self._ground = GroundView(draft.sandbox.art)
        self._stroke: list[Cell] = []
        self._corner: Cell | None = None
        self._panning = False

    @property
    def advice(self) -> str:
        kind = field_at(self._form.brush).kind if self._form.brush else None
        if kind in ("cells", "paint"):
            return "Drag a rectangle to add cells. Start on a marked cell to take them away."
        if kind == "tables":
            return "Click an empty cell to add a figure to this side, or a figure to open it."
        return "Click a cell to put it there." if kind else "Click a figure to open it."

    def handle(self, event: pygame.Event) -> None:
        """Raises `Refused`."""
        camera, cell = self.viewport.camera, self.viewport.pointed_cell
        over = self._window.hovered_tag == BOARD
        if event.type == pygame.MOUSEWHEEL and over:
            self.viewport.zoom(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button != pygame.BUTTON_LEFT:
            self._panning = over
        elif event.type == pygame.MOUSEBUTTONDOWN and cell:
            self._press(cell)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP) and self._corner and cell:
            self._stroke = cells_between(camera.layout.grid, "fill", self._corner, cell)
        elif event.type == pygame.MOUSEMOTION and self._panning:
            by = pygame.Vector2(event.rel) / self._window.canvas.scale
            camera.pan((by.x, by.y))
        if event.type == pygame.MOUSEBUTTONUP:
            if self._corner and self._form.brush:
                cells = list(dict.fromkeys((self._corner, *self._stroke)))
                self._draft.mark(self._form.brush, cells)
            self._corner, self._stroke, self._panning = None, [], False

    def draw(self, canvas: Canvas, port: FRect) -> None:
        camera, view, pointed = (
            self.viewport.camera,
            self._draft.sandbox.view,
            self.viewport.pointed_cell,
        )
        if port != camera.port:
            camera.port = port
            framing.show_whole(camera)
        canvas.spot(port, tag=BOARD)
        self._ground.show_terrain = self._window.settings.show_walls
        opened = self._draft.at(self._form.path[:4]) if self._form.path[:1] == ("sides",) else None
        cell = opened.get("at") if isinstance(opened, dict) else None
        chosen = self.viewport.figure_in(view, cell)
        with canvas.clipped(port):
            self._ground.draw(canvas, camera, view.board, None, list(self._regions()))
            self._name_zones(canvas)
            self._draw_absent(canvas)
            named = {self.viewport.figure_in(view, pointed)}
            draw_figures(canvas, camera, view, Playback(view, 0), chosen, named)
            for each in self._stroke:
                canvas.disc(camera.centre(each), camera.token_radius * 0.5, theme.GOAL, theme.INK)
            if pointed and self._form.brush:
                plans.draw_cursor(canvas, camera, pointed, theme.GOAL)

    def _press(self, cell: Cell) -> None:
        form, draft = self._form, self._draft
        kind = field_at(form.brush).kind if form.brush else None
        there = [at for at, each in figures_in(draft.values) if each.get("at") == cell]
        if kind in ("cells", "paint"):
            self._corner, self._stroke = cell, [cell]
        elif there and (kind is None or form.path[0] == "sides"):
            form.open(there[0])
        elif form.brush and kind == "tables":
            draft.add(form.brush, at=cell)
        elif form.brush:
            draft.put(form.brush, cell)

    def _regions(self) -> Iterator[Region]:
        draft, brush = self._draft, self._form.brush
        for zone in draft.values.get("zones", ()):
            colour = theme.side_colour(zone["side"] - 1 if zone.get("side") else None)
            if zone["cells"]:
                yield Region(frozenset(zone["cells"]), colour, 0.12, 2, dashed=True)
        if brush and field_at(brush).kind != "tables" and (value := draft.at(brush)):
            cells = [value] if field_at(brush).kind == "cell" else value
            yield Region(frozenset(cells), theme.BRIGHT, 0.3, 2.4)

    def _name_zones(self, canvas: Canvas) -> None:
        camera = self.viewport.camera
        for zone in self._draft.values.get("zones", ()):
            if zone.get("name") and zone["cells"]:
                xs, ys = zip(*map(camera.centre, zone["cells"]), strict=True)
                at = (min(xs) + max(xs)) / 2, min(ys) - camera.cell_width / 2
                name = canvas.shorten(zone["name"], theme.LABEL, 160)
                widgets.chip(
                    canvas, name, (at[0], max(at[1], camera.port.y + 12)), theme.GOAL, theme.INK
                )

    def _draw_absent(self, canvas: Canvas) -> None:
        """Those who are still to arrive, or whom the lab has yet to take."""
        camera, view = self.viewport.camera, self._draft.sandbox.view
        for path, figure in figures_in(self._draft.values):
            if (cell := figure.get("at")) and not view.figure_at(cell):
                side = int(path[1]) if path[0] == "sides" else max(0, figure.get("side", 1) - 1)
                at, colour = camera.centre(cell), theme.side_colour(side)
                canvas.disc(at, camera.token_radius, theme.fade(theme.INK, 0.6), colour, 2)
                icon = "account" if path[0] == "sides" else "clock_outline"
                canvas.icon(icon, at, camera.token_radius * 1.3, colour)
