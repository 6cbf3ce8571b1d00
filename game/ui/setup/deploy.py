"""One side's deployment: place each figure in the zone, turn it, and set its stance."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import get_args

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.board.sight import Posture
from game.content.tiled import MapArt
from game.muster.auto_deploy import post
from game.muster.deployment import Deployment
from game.protocol.view import Pose
from game.ui.board import plans, regions
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.board.tokens import draw_token
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.setup import force_summary
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.ui.setup.preview import home_of

BOARD = "board"

_PANEL_WIDTH = 300
_ZOOM_NOTCH = 1.15
_STANCES: tuple[Posture, ...] = get_args(Posture)
_HELP = (
    ("Choose a figure", "Click it, or Tab"),
    ("Place it", "Click a cell, or the arrows"),
    ("Turn it", "Drag from the cell"),
    ("Pan, zoom", "Right-drag, the wheel"),
)


class DeployScreen(SetupScreen):
    """It is given a `Deployment` and no more, so under fog it has nothing to give away."""

    def __init__(
        self,
        window: Window,
        back: Action,
        deployment: Deployment,
        art: MapArt,
        done: Action,
        onward: str,
    ) -> None:
        super().__init__(window, back)
        self.deployment, self.chosen = deployment, 0
        self.camera, self._ground = Camera(art.layout), GroundView(art)
        self._done, self._onward, self._scroll = done, onward, Scroll()
        self._seat = deployment.seat()
        self._drag: Cell | None = None
        self._panning = self._whole_map = False

    @property
    def _pose(self) -> Pose:
        return self.deployment.poses[self.chosen]

    @property
    def _pointed(self) -> Cell | None:
        pointer = self.window.pointer
        return (
            self.camera.cell_at(pointer) if pointer and self.window.hovered_tag == BOARD else None
        )

    def footer_buttons(self) -> Sequence[FooterButton]:
        stance = _STANCES[(_STANCES.index(self._pose.stance) + 1) % len(_STANCES)]
        posing = [
            FooterButton("Left", "rotate_left", "q", partial(self._turn, -1), "Turn it"),
            FooterButton("Right", "rotate_right", "e", partial(self._turn, 1), "Turn it"),
            FooterButton(
                "Stance", "human", "s", lambda: self._set(replace(self._pose, stance=stance))
            ),
        ]
        return [
            *(posing if self._seat.view.facing else ()),
            FooterButton("Suggest", "auto_fix", "a", self._suggest, "Deploy as the computer would"),
            FooterButton(
                "Zone" if self._whole_map else "Whole map", "magnify", "m", self._swap_view
            ),
            FooterButton(self._onward, "sword_cross", "return", self._done),
        ]

    def handle(self, event: pygame.Event) -> None:
        pointer, scale = self.window.pointer, self.window.canvas.scale
        if event.type == pygame.KEYDOWN and event.key in ARROWS:
            self.attempt(self._nudge, ARROWS[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self._choose(self.chosen + (-1 if self.window.shift else 1))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.attempt(self._press)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._panning = event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._drag, self._panning = None, False
        elif event.type == pygame.MOUSEMOTION and self._panning:
            self.camera.pan((event.rel[0] / scale, event.rel[1] / scale))
        elif event.type == pygame.MOUSEMOTION and self._drag and pointer:
            self._face(pointer)
        elif event.type == pygame.MOUSEWHEEL and pointer and self.window.hovered_tag == BOARD:
            self.camera.zoom_by(_ZOOM_NOTCH**event.y, pointer)
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        return self.camera.glide(seconds)

    def draw_body(self, canvas: Canvas) -> None:
        view = self._seat.view
        note = "Deploy in your zone." + " Light cells are those that you would see." * view.fog
        room = self.draw_header(canvas, view.sides[view.side], note, theme.side_colour(view.side))
        panel = FRect(0, room.y, _PANEL_WIDTH + 2 * MARGIN, room.h)
        port = FRect(panel.right, room.y, max(1, room.w - panel.w), room.h)
        if port != self.camera.port:
            self.camera.port = port
            self._frame()
        with canvas.clipped(port):
            self._draw_board(canvas)
        canvas.fill(panel, theme.PANEL)
        self._draw_panel(canvas, panel.inflate(-2 * MARGIN, -16))
        self.draw_footer(canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        camera, view, deployment = self.camera, self._seat.view, self.deployment
        figure = view.figures[self.chosen]
        others = (side for side in range(len(view.sides)) if side != view.side)
        canvas.spot(camera.port, tag=BOARD)
        marks = [
            *(home_of(view.board.deployment(side), side) for side in others),
            home_of(deployment.cells, view.side),
            *regions.landmarks(view),
            *regions.arcs_of(figure, view, far=False),
        ]
        self._ground.show_terrain = self.window.settings.show_walls
        self._ground.draw(canvas, camera, view.board, self._seat.visible, marks)
        cell = None if self._drag else self._pointed
        under = next((each for each in view.figures if each.pose.cell == cell), None)
        if cell:
            allowed = not deployment.why_not(cell)
            plans.draw_cursor(canvas, camera, cell, theme.BRIGHT if allowed else theme.MUTED)
            if allowed and under is None:
                angle = camera.angle(figure.pose) if view.facing else None
                draw_token(
                    canvas, figure, camera.centre(cell), camera.token_radius, angle, opacity=0.5
                )
        named = [under.id] if under else []
        draw_figures(canvas, camera, view, Playback(view, 0), figure.id, named)

    def _draw_panel(self, canvas: Canvas, rect: FRect) -> None:
        view, page, keys = self._seat.view, Page(canvas, rect.w), Page(canvas, rect.w)
        for number, pose in enumerate(self.deployment.poses):
            note = f"{pose.stance}, {view.board.grid.compass(pose.facing)}" if view.facing else ""
            line = view.figures[number], note, partial(self._choose, number), number == self.chosen
            page.add(force_summary.LINE, partial(force_summary.draw_line, canvas, *line))
        keys.heading("Controls")
        for task, how in _HELP:
            if view.facing or task != "Turn it":
                keys.row(task, how)
        page.draw(FRect(rect.topleft, (rect.w, rect.h - keys.height - 6)), self._scroll)
        keys.draw(FRect(rect.x, rect.bottom - keys.height, rect.w, keys.height))

    def _frame(self) -> None:
        camera = self.camera
        camera.frame(self.deployment.cells)
        if self._whole_map:
            width, height = camera.layout.size
            camera.zoom, camera.focus = camera.whole_map_zoom, (width / 2, height / 2)

    def _swap_view(self) -> None:
        self._whole_map = not self._whole_map
        self._frame()

    def _choose(self, number: int) -> None:
        self.chosen = number % len(self.deployment.poses)
        self._scroll.offset = force_summary.in_view(self._scroll.offset, self.chosen)
        self.camera.reveal([self._pose.cell])

    def _set(self, pose: Pose) -> None:
        if pose != self._pose:
            self.deployment.set_pose(self.chosen, pose)
            self._seat = self.deployment.seat()

    def _press(self) -> None:
        if (cell := self._pointed) is None:
            return
        cells = [pose.cell for pose in self.deployment.poses]
        if cell in cells:
            self.chosen = cells.index(cell)
        else:
            self._set(replace(self._pose, cell=cell))
        self._drag = cell

    def _face(self, pointer: theme.Point) -> None:
        if self._drag and self._seat.view.facing and self.camera.cell_at(pointer) != self._drag:
            self._set(replace(self._pose, facing=self.camera.facing_towards(self._drag, pointer)))

    def _turn(self, clockwise: int) -> None:
        pose, facings = self._pose, self._seat.view.board.grid.facings
        turned = (replace(pose, facing=(pose.facing + by) % facings) for by in (-1, 1))
        now = self.camera.angle(pose)
        self._set(max(turned, key=lambda p: clockwise * shapes.swing(now, self.camera.angle(p))))

    def _nudge(self, way: tuple[int, int]) -> None:
        """To the nearest free cell that way, so that friends are stepped over and not displaced."""
        here, taken = self._pose.cell, {pose.cell for pose in self.deployment.poses}

        def offset(cell: Cell) -> tuple[int, int]:
            across, down = cell[0] - here[0], cell[1] - here[1]
            return across * way[0] + down * way[1], abs(across * way[1] + down * way[0])

        free = [c for c in sorted(self.deployment.cells - taken) if not self.deployment.why_not(c)]
        if ahead := [cell for cell in free if offset(cell)[0] > 0]:
            cell = min(ahead, key=lambda each: offset(each)[0] + 3 * offset(each)[1])
            self._set(replace(self._pose, cell=cell))
            self.camera.reveal([cell])

    def _suggest(self) -> None:
        post(self.deployment, secrets.randbits(32))
        self._seat = self.deployment.seat()
