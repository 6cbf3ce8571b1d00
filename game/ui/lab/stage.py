"""Draws the lab's board, with the legend and the timeline or a diagram under it."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.lab.overlays import KINDS
from game.ui.battle import prompts, sidebar
from game.ui.battle.announcements import draw_announcements
from game.ui.battle.field import Battlefield
from game.ui.battle.viewport import BOARD
from game.ui.board.circle import UNDER_PANELS, draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.labels import Label, Rank, labels_on
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.hud import timeline
from game.ui.hud.queue_lanes import with_queues
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.lab import annotations, framing
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.exhibit import DIAGRAM_HEIGHT, Exhibit, has_diagram

_MARKING_CELLS = ("blast", "reach", "sight", "hit", "threat", "aspect")


class Stage:
    def __init__(self, screen: LabBaseScreen, canvas: Canvas, goal: Cell | None = None) -> None:
        self._screen, self._canvas, self._session = screen, canvas, screen.session
        self._controls, self._camera = screen.controls, screen.viewport.camera
        self._preview, self._goal = screen.preview(), goal

    def draw(self, room: FRect, tall: bool = False, lanes: bool = True) -> FRect:
        """Returns the dock under the board, which is `tall` if a diagram is to go over it."""
        screen, canvas, diagram = self._screen, self._canvas, has_diagram(self._screen.kind)
        height = timeline.height_for(len(self._session.seat.timeline.lanes), room.bottom) * lanes
        height = min(DIAGRAM_HEIGHT, room.h * 0.32) if diagram or tall else height
        dock = FRect(room.x, room.bottom - height, room.w, height)
        height = annotations.LEGEND_HEIGHT if screen.kind else 0
        legend = FRect(room.x, dock.top - height, room.w, height)
        port = FRect(room.topleft, (max(1, room.w), max(1, legend.top - room.top)))
        painting = screen.editor.tool == "paint"
        framing.fit(screen.viewport, screen.sandbox.view, screen.subject_figure(), port, painting)
        exhibit = self._exhibit()
        self._draw_board(exhibit)
        finding = screen.lens.finding
        screen.draw_panel(canvas, "legend", legend, partial(self._draw_legend, legend), finding)
        if diagram:
            paint = partial(self._draw_diagram, dock, exhibit)
            screen.draw_panel(canvas, "dock", dock, paint, finding, exhibit and exhibit.cell)
        elif lanes:
            screen.draw_panel(canvas, "dock", dock, partial(self._draw_timeline, dock))
        return dock

    def draw_orders(self, rect: FRect) -> None:
        screen, asking = self._screen, (self._controls, self._preview)
        sidebar.Sidebar(self._canvas, self._session, screen.viewport, screen.rules, *asking).draw(
            rect
        )

    def _draw_legend(self, rect: FRect) -> None:
        screen = self._screen
        if screen.lens.finding and screen.kind:
            overlay = screen.lens.finding.overlay
            overlay = replace(overlay, hint="") if screen.playing or screen.guided else overlay
            annotations.draw_legend(self._canvas, rect, overlay, screen.rules)
        else:
            self._canvas.fill(rect, theme.INK)

    def _draw_diagram(self, rect: FRect, exhibit: Exhibit | None) -> None:
        self._canvas.fill(rect, theme.PANEL)
        if exhibit:
            exhibit.draw_diagram(rect)

    def _exhibit(self) -> Exhibit | None:
        screen, preview = self._screen, self._preview
        if screen.lens.finding is None or screen.kind is None or self._session.playback.cue:
            return None
        move = preview.forecast if preview and preview.option.intent in ("move", "turn") else None
        priced = preview.command.figure if preview and preview.forecast.odds else None
        return Exhibit(
            self._canvas, self._camera, screen.lens.finding, screen.pointed_cell(), move, priced
        )

    def _draw_board(self, exhibit: Exhibit | None) -> None:
        screen, canvas, camera = self._screen, self._canvas, self._camera
        playback = self._session.playback
        with screen.lens.ground.labelled(canvas, camera):
            if screen.playing:
                self._draw_field()
            else:
                self._draw_position()
            if self._goal:
                annotations.draw_goal(canvas, camera, self._goal)
            if exhibit:
                exhibit.draw_marks()
            if screen.editable and not screen.playing and not playback.cue and self._wants_handle():
                screen.editor.draw(canvas, camera, screen.viewport.pointed_cell)
            if not playback.cue:
                self._name_those_spoken_of()
            with labels_on(canvas, camera).covering():
                self._draw_floating()

    def _draw_floating(self) -> None:
        screen, canvas, camera, playback = (
            self._screen,
            self._canvas,
            self._camera,
            self._session.playback,
        )
        if screen.window.settings.minimap:
            screen.minimap.draw(
                canvas,
                camera,
                self._session.seat.view.board,
                tuple(playback.figures.values()),
                None,
            )
        if self._controls:
            news = self._session.news
            queueing = bool(screen.selection.figures)
            prompts.draw_prompts(canvas, camera, self._controls, queueing, news=news)
        elif (result := self._session.seat.view.result) and not playback.cue:
            prompts.draw_banner(canvas, camera.port, result.reason)
        said, dismiss = self._session.announcements, self._session.dismiss_announcements
        draw_announcements(canvas, camera.port, said, dismiss)

    def _name_those_spoken_of(self) -> None:
        """A legend speaks of the overlay's figure, and a lesson of anyone."""
        screen, labels = self._screen, labels_on(self._canvas, self._camera)
        subject = screen.subject_figure() if screen.kind else None
        dragged = screen.editor.selected.id if screen.editor.trial else None
        for figure in self._session.playback.figures.values():
            spoken_of = screen.guided or figure.id == subject
            if (
                spoken_of
                and not self._camera.seating
                and figure.state != "gone"
                and figure.id != dragged
            ):
                labels.add(Label(figure.name, Rank.NAME, self._camera.centre(figure.pose.cell)))
            if figure.state != "gone" and (note := screen.figure_note(figure.id)):
                at = self._camera.centre(figure.pose.cell)
                labels.add(Label(note, Rank.NOTE, at, ink=theme.GOAL))

    def _draw_field(self) -> None:
        screen, session, controls = self._screen, self._session, self._controls
        shown = session.seat, session.playback, controls.draft if controls else None, self._preview
        field = Battlefield(self._canvas, screen.lens.ground, screen.viewport, *shown)
        # An overlay has the ground to itself, and a path's steps say all that a callout would.
        field.rings, field.move_callout = screen.kind is None, screen.kind is not KINDS["reach"]
        field.numbered, field.selected = screen.lens.numbered, screen.selection.figures
        field.draw()
        labels_on(self._canvas, self._camera).cover_latest()

    def _wants_handle(self) -> bool:
        """It crowds what is written in the cell ahead, so there it waits to be reached for."""
        screen, editor, pointed = (
            self._screen,
            self._screen.editor,
            self._screen.viewport.pointed_cell,
        )
        in_the_way = screen.presenting or (screen.kind and screen.kind.id in _MARKING_CELLS)
        near = pointed and self._camera.layout.grid.steps(pointed, editor.selected.pose.cell) <= 1
        asked_for = screen.guided and not self._goal
        return not in_the_way or asked_for or bool(near) or editor.busy or editor.tool != "select"

    def _draw_position(self) -> None:
        screen, canvas, camera = self._screen, self._canvas, self._camera
        view, playback = self._session.seat.view, self._session.playback
        selected, trial = screen.editor.selected, screen.editor.trial
        if trial:
            others = (each for each in view.figures if each.id != selected.id)
            playback = Playback(replace(view, figures=(*others, replace(selected, pose=trial))), 0)
        canvas.spot(camera.port, tag=BOARD)
        screen.lens.ground.marks = self._session.playback.marks
        if not draw_circle(canvas, camera, view, playback, UNDER_PANELS):
            screen.lens.ground.draw(canvas, camera, view.board, None, landmarks(view))
        named = {screen.viewport.pointed_figure(view), screen.viewport.inspected}
        numbered = screen.lens.numbered
        draw_figures(canvas, camera, view, playback, selected.id, named, numbered=numbered)

    def _draw_timeline(self, rect: FRect) -> None:
        session, playback, decision = self._session, self._session.playback, self._session.decision
        timeline.TimelinePanel(
            self._canvas,
            rect,
            with_queues(session.playback_view.timeline, session.seat.queues if decision else {}),
            replace(session.seat.view, figures=tuple(playback.figures.values())),
            playback.tick,
            self._screen.viewport.lane_scroll,
            actor=decision.actor if decision else None,
            ghost=self._preview.forecast if self._preview else None,
        ).draw()
