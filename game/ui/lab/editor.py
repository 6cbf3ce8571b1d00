"""The mouse and keys while a position is being set up."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.lab import figures, hazards, outfitting, terrain
from game.lab.sandbox import Sandbox
from game.lab.strokes import Stroke, cells_between
from game.protocol.decision import FigureId
from game.protocol.view import FigureView, Pose
from game.ui.board import plans
from game.ui.board.camera import Camera
from game.ui.board.labels import labels_on
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import Point

Tool = Literal["select", "add", "paint"]

LEVEL = "level"  # Among the paints.

STROKE_KEYS: dict[Stroke, str] = {"free": "d", "line": "l", "box": "b", "fill": "f"}

_HANDLE_RADIUS = 12


class PositionEditor:
    """`attempt` runs an edit and says why if it is refused. `place` is how a pose is set."""

    def __init__(
        self,
        sandbox: Sandbox,
        attempt: Callable[[Action], object],
        place: Callable[[FigureId, Pose], object] | None = None,
    ) -> None:
        self.sandbox, self.attempt = sandbox, attempt
        self._place = place or partial(figures.set_pose, sandbox)
        self.tool: Tool = "select"
        self.side, self.kind, self.paint = 0, "", "wall"
        self.stroke: Stroke = "free"
        self.level = 1  # What the `LEVEL` brush paints.
        self.chosen: FigureId | None = None
        self.trial: Pose | None = None  # Where the selected figure is being dragged or turned.
        self._turning = False
        self._stroke: list[Cell] = []
        self._first = self._last = (0, 0)  # The corners of a line or a rectangle.

    @property
    def selected(self) -> FigureView:
        present = [each for each in self.sandbox.view.figures if each.state != "gone"]
        present = present or list(self.sandbox.view.figures)
        return next((each for each in present if each.id == self.chosen), present[0])

    @property
    def figure_type(self) -> str:
        """The type that was last picked, if these rules have it."""
        kinds = [choice.id for choice in outfitting.figure_types(self.sandbox)]
        return self.kind if self.kind in kinds else kinds[0]

    @property
    def busy(self) -> bool:
        return self.trial is not None or bool(self._stroke)

    def use(self, tool: Tool, side: int = 0) -> None:
        self.tool, self.side = tool, side

    def press(self, camera: Camera, at: Point, figure: FigureId | None) -> bool:
        """False if there was nothing there to take hold of."""
        cell, handle = camera.cell_at(at), self.handle(camera)
        if camera.seating and figure is None and self.tool == "add":
            cell = figures.spare_cell(self.sandbox)  # It only needs somewhere to be.
        if self.tool == "paint" and cell and not camera.seating:
            self._stroke, self._first, self._last = [cell], cell, cell
        elif handle and figure != self.selected.id and math.dist(at, handle) <= _HANDLE_RADIUS + 3:
            self.trial, self._turning = self.selected.pose, True
        elif figure is not None:
            self.chosen = figure
            self.trial, self._turning = self.selected.pose, False
        elif self.tool == "add" and cell:
            self.attempt(partial(self._add, cell))
        else:
            return False
        return True

    def drag(self, camera: Camera, start: Point, at: Point) -> None:
        cell = camera.cell_at(at)
        if self._stroke and self.stroke != "free":
            cell = cell or self._last
            self._stroke = cells_between(camera.layout.grid, self.stroke, self._first, cell)
            self._last = cell
        elif self._stroke:
            pieces = math.ceil(3 * math.dist(start, at) / camera.cell_width) + 1
            along = (
                camera.cell_at(shapes.between(start, at, n / pieces)) for n in range(pieces + 1)
            )
            self._stroke = list(dict.fromkeys((*self._stroke, *filter(None, along))))
        elif self.trial and self._turning:
            self.trial = replace(self.trial, facing=camera.facing_towards(self.trial.cell, at))
        elif (
            self.trial
            and cell
            and not figures.why_not_at(self.sandbox.state, self.selected.id, cell)
        ):
            self.trial = replace(self.trial, cell=cell)

    def release(self) -> None:
        stroke, trial, figure = self._stroke, self.trial, self.selected
        self.cancel()
        if stroke and self.paint == LEVEL:
            self.attempt(partial(terrain.set_level, self.sandbox, stroke, self.level))
        elif stroke and self.paint in hazards.BRUSHES:
            self.attempt(partial(hazards.brush, self.sandbox, stroke, self.paint))
        elif stroke:
            self.attempt(partial(terrain.paint, self.sandbox, stroke, self.paint))
        elif trial and trial != figure.pose:
            self.attempt(partial(self._place, figure.id, trial))

    def cancel(self) -> None:
        self._stroke, self.trial = [], None

    def turn(self, steps: int) -> None:
        pose, facings = self.selected.pose, self.sandbox.view.board.grid.facings
        self._set(replace(pose, facing=(pose.facing + steps) % facings))

    def take_stance(self, stance: Posture) -> None:
        self._set(replace(self.selected.pose, stance=stance))

    def remove(self) -> None:
        self.attempt(partial(figures.remove, self.sandbox, self.selected.id))

    def key(self, key: int) -> None:
        stance = POSTURES[(POSTURES.index(self.selected.pose.stance) + 1) % len(POSTURES)]
        actions: dict[int, Action] = {
            pygame.K_q: partial(self.turn, -1),
            pygame.K_e: partial(self.turn, 1),
            pygame.K_s: partial(self.take_stance, stance),
            pygame.K_TAB: self._select_next,
            pygame.K_DELETE: self.remove,
        }
        if self.tool == "paint":
            actions |= {
                ord(key): partial(setattr, self, "stroke", s) for s, key in STROKE_KEYS.items()
            }
        if key in actions and not self.busy:
            actions[key]()

    def draw(self, canvas: Canvas, camera: Camera, pointed: Cell | None) -> None:
        for cell in self._stroke:
            canvas.disc(camera.centre(cell), camera.token_radius * 0.7, theme.GOAL, theme.INK, 2)
        if pointed and self.tool != "select":
            colour = theme.side_colour(self.side) if self.tool == "add" else theme.GOAL
            plans.draw_cursor(canvas, camera, pointed, colour)
        if (handle := self.handle(camera)) and not (self.trial and not self._turning):
            with labels_on(canvas, camera).covering():
                canvas.disc(handle, _HANDLE_RADIUS, theme.BRIGHT, theme.INK, 2)
            canvas.icon("rotate_right", handle, 18, theme.INK)

    def handle(self, camera: Camera) -> Point | None:
        figure = self.selected
        if self.tool != "select" or not self.sandbox.view.facing or figure.state != "up":
            return None
        pose = self.trial or figure.pose
        distance = max(camera.token_radius * 1.9, camera.cell_width / 2) + _HANDLE_RADIUS
        return shapes.towards(camera.centre(pose.cell), camera.angle(pose), distance)

    def _set(self, pose: Pose) -> None:
        self.attempt(partial(self._place, self.selected.id, pose))

    def _add(self, cell: Cell) -> None:
        self.chosen = figures.add(self.sandbox, self.side, self.figure_type, cell)

    def _select_next(self) -> None:
        ids = [each.id for each in self.sandbox.view.figures if each.state != "gone"]
        self.chosen = next((each for each in ids if each > self.selected.id), next(iter(ids), None))
