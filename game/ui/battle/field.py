"""The board as the player sees it: the ground, the figures and the order being considered."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell
from game.protocol.decision import CellInput, FigureId, FigureInput, Option
from game.protocol.forecast import Forecast, Reach
from game.protocol.seat import Seat
from game.protocol.view import FigureView
from game.ui.battle.draft import Draft, Preview, input_of, roll_call
from game.ui.battle.panel_placement import counters
from game.ui.battle.viewport import BOARD, Viewport
from game.ui.board import bearings, explosives, pins, plans, queues, regions
from game.ui.board.circle import UNDER_PANELS, draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView, Region
from game.ui.board.labels import labels_on
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, HARM_TEXT, LABEL, MUTED, SMALL, Colour, Style
from game.ui.kit.tracing import Tracing

_NO_FORECAST = Forecast()
_HINT_ROOM = 30
_BADGED = 1.3  # A counter with its ring, its point and its badges.


@dataclass
class Battlefield:
    canvas: Canvas
    ground: GroundView
    viewport: Viewport
    seat: Seat
    playback: Playback
    draft: Draft | None
    preview: Preview | None
    playback_view: PlaybackView | None = None
    rings: bool = True  # Whether reach is outlined.
    move_callout: bool = True  # Whether a move's figures go beside the mouse.
    numbered: bool = False  # Whether the cells have numbers in them.
    selected: Collection[FigureId] = ()  # Those whose queues are being written.

    def draw(self) -> None:
        with self.canvas.clipped(self.viewport.camera.port):
            self.draw_ground()
            self._draw_marks()

    def claim(self) -> None:
        self.canvas.spot(self.viewport.camera.port, tag=BOARD)

    def draw_ground(self) -> None:
        view, draft, then = self.seat.view, self.draft, self.playback_view
        self.claim()
        if draw_circle(self.canvas, self.viewport.camera, view, self.playback, UNDER_PANELS):
            return
        marked = [*regions.landmarks(view), *(self._regions(draft, self._named()) if draft else ())]
        marked += explosives.danger(self.playback.explosives)
        board, visible = (then.board, then.visible) if then else (view.board, self.seat.visible)
        self.ground.show_terrain, self.ground.marks = self.viewport.shows_walls, self.playback.marks
        self.ground.draw(self.canvas, self.viewport.camera, board, visible, marked)

    def traced(self) -> Tracing:
        """All that is drawn over the ground, out to the map's edges."""
        tracing, camera = Tracing(self.canvas), self.viewport.camera
        port = camera.port
        camera.port = port.inflate([2 * round(side * camera.zoom) for side in camera.layout.size])
        try:
            replace(self, canvas=tracing)._draw_marks()
        finally:
            camera.port = port
        return tracing

    @property
    def _target(self) -> FigureId | None:
        return self.preview.command.figure if self.preview else None

    def _named(self) -> set[FigureId | None]:
        return {self.viewport.pointed_figure(self.seat.view), self.viewport.inspected, self._target}

    def _draw_marks(self) -> None:
        canvas, camera, view, draft = self.canvas, self.viewport.camera, self.seat.view, self.draft
        named = self._named()
        if draft:
            self._draw_fans(draft, named)
            self._draw_plan(draft)
            named.add(draft.decision.about)
        if self._forecast.odds:
            cell = self.preview.command.cell if self.preview else None
            under = self.viewport.figure_in(view, cell) if cell else None
            named -= {self._target, under}  # Its odds go there instead.
        actor = draft.decision.actor if draft else None
        shots = bearings.unseen_shots(self.seat.log, self.playback.shown, self.playback.tick)
        bearings.draw_bearings(canvas, camera, shots)
        trial = self._forecast.pose
        stops = queues.place_stops(canvas, camera, view, self.seat.queues) if draft else []
        draw_figures(canvas, camera, view, self.playback, actor, named, trial, self.numbered)
        if draft:
            queues.draw_stops(canvas, view, stops, self.selected)
            self._draw_targets(draft)
            self._draw_callout(draft)

    @property
    def _forecast(self) -> Forecast:
        return self.preview.forecast if self.preview else _NO_FORECAST

    def _ringed(self, draft: Draft) -> tuple[Mapping[Cell, Reach], FigureView] | None:
        """The reach to outline, and whose it is: the inspected figure's, or else the actor's."""
        if not self.rings or (draft.selected and draft.selected.intent == "throw"):
            return None
        other, actor = self.seat.view.figure(self.viewport.inspected), draft.actor
        if (
            other
            and other.id != draft.decision.actor
            and other.state == "up"
            and not draft.selected
        ):
            return draft.range_of(other.id), other
        if self.preview and self.preview.command.figure is not None and not draft.picked:
            return None
        ordered = draft.decision.kind == "order"
        going = draft.selected or (draft.first("move", CellInput) if ordered else None)
        wanted = input_of(going, CellInput)
        if actor and going and wanted and wanted.choices is None and not wanted.optional:
            return draft.reach(going), actor
        return None

    def _regions(self, draft: Draft, named: set[FigureId | None]) -> list[Region]:
        view, forecast, actor = self.seat.view, self._forecast, self._mover(draft)
        inspected = view.figure(self.viewport.inspected)
        marked: list[Region] = []
        if draft.selected and draft.selected.intent == "throw":
            marked.append(Region(frozenset(draft.reach(draft.selected)), BRIGHT, 0.12))
        elif ringed := self._ringed(draft):
            marked += draft.rings(*ringed)[0]
        elif (wanted := input_of(draft.selected, CellInput)) and wanted.choices:
            marked.append(Region(frozenset(wanted.choices), BRIGHT, 0.1, 2))
        facing = self.preview is not None and self.preview.command.facing is not None
        turning = facing or (
            self.preview is not None and self.preview.option.intent in ("guard", "lean")
        )
        pointed = self.viewport.pointed_figure(view) if self.preview is None else None
        for figure in view.figures:
            if actor and figure.id == actor.id:
                far = turning or figure.id in named
                marked += regions.arcs_of(actor, view, far, forecast.pose)
            elif figure.id in named or figure.id in forecast.crosses:
                marked += regions.arcs_of(figure, view, figure is inspected or figure.id == pointed)
        if forecast.blast:
            return [*marked, explosives.planned_area(forecast)]
        return [*marked, Region(frozenset(forecast.area), HARM, 0.35, 2)]

    def _draw_fans(self, draft: Draft, named: set[FigureId | None]) -> None:
        """The actor's where its order would leave it, and those of whoever is pointed at."""
        camera, view, forecast = self.viewport.camera, self.seat.view, self._forecast
        quiet = forecast.route or forecast.odds
        actor = self._mover(draft)
        for figure in view.figures:
            acting = actor is not None and figure.id == actor.id
            known = figure.state == "up" and figure.last_seen is None
            if known and view.facing and not forecast.blast and (acting or figure.id in named):
                pose = (forecast.pose or actor.pose) if actor and acting else figure.pose
                bearings.draw_fans(self.canvas, camera, view, figure, pose, named=not quiet)

    def _draw_plan(self, draft: Draft) -> None:
        canvas, camera, view = self.canvas, self.viewport.camera, self.seat.view
        plans.draw_headings(canvas, camera, view)
        if ringed := self._ringed(draft):
            labels = {column.tick: column.label for column in self.seat.timeline.columns}
            for tick, top in draft.rings(*ringed)[1].items():
                widgets.outlined(canvas, labels.get(tick, ""), camera.centre(top), LABEL, BRIGHT)
        aiming = self.preview is not None and self.preview.command.figure is not None
        if (cell := self.viewport.pointed_cell) and (draft.picked or not aiming):
            plans.draw_cursor(canvas, camera, cell, MUTED if self._forecast.refusal else BRIGHT)
        queues.draw_selected(canvas, camera, view, self.selected)
        queues.draw_ways(canvas, camera, view, self.seat.queues, self.selected)
        if actor := self._mover(draft):
            real = view.figure(actor.id)
            if real and real.pose.cell != actor.pose.cell:
                plans.draw_ghost(canvas, camera, view, actor)
            if pin := self._forecast.pin:
                pins.draw_pin(canvas, camera, self._forecast.pose or actor.pose, pin, BRIGHT)
            plans.draw_route(canvas, camera, view, actor, self._forecast, draft.via)
        for follower in draft.followers(self.preview.command) if self.preview else ():
            plans.draw_ghost(canvas, camera, view, follower)

    def _mover(self, draft: Draft) -> FigureView | None:
        """As it will stand when the order in hand is begun."""
        return draft.mover(self.preview.command) if self.preview else draft.actor

    def _draw_targets(self, draft: Draft) -> None:
        canvas, camera, view = self.canvas, self.viewport.camera, self.seat.view
        actor, forecast = self._mover(draft), self._forecast
        threat = view.figure(draft.decision.about)
        if actor is None:
            return
        draw_chance = partial(plans.draw_chance, canvas, camera, playback=self.playback)
        if threat and draft.decision.kind == "reaction":
            plans.draw_aim(canvas, camera, threat.pose.cell, actor.pose.cell, HARM_TEXT)
        command = self.preview.command if self.preview else None
        target = view.figure(command.figure) if command else None
        if draft.selected:
            self._mark_choices(draft.selected, target)
        firing = self.preview and self.preview.option.intent in ("attack", "suppress")
        if command and (target or firing):
            origin = (forecast.pose or actor.pose).eye
            if cell := target.pose.cell if target else command.cell:
                plans.draw_aim(canvas, camera, origin, cell, MUTED if forecast.refusal else BRIGHT)
                if forecast.odds:
                    draw_chance(cell, forecast.odds.chance, BRIGHT)
        if forecast.blast:
            if cell := command.cell if command and command.cell else actor.throwing_at:
                explosives.draw_plan(canvas, camera, actor.pose.cell, cell, forecast)
            explosives.draw_perils(canvas, camera, view, forecast)
            return
        pinned = dict(forecast.pins)
        for figure_id, chance in (dict(forecast.at_risk) | pinned).items():
            if figure := view.figure(figure_id):
                draw_chance(figure.pose.cell, chance, BRIGHT if figure_id in pinned else HARM)
        if forecast.blocker is not None:
            plans.draw_blocker(canvas, camera, forecast.blocker)

    def _mark_choices(self, option: Option, target: FigureView | None) -> None:
        camera, wanted = self.viewport.camera, input_of(option, FigureInput)
        for figure in map(self.seat.view.figure, wanted.choices if wanted else ()):
            if figure and figure is not target:
                plans.draw_aim(self.canvas, camera, figure.pose.cell, figure.pose.cell, theme.GOAL)

    def _draw_callout(self, draft: Draft) -> None:
        """A move's figures go beside the mouse. An attack's are on the odds card."""
        camera, view, cell = self.viewport.camera, self.seat.view, self.viewport.pointed_cell
        forecast, command = self._forecast, self.preview.command if self.preview else None
        if cell is None or (forecast.route and not self.move_callout):
            return
        lines: list[tuple[str, Style, Colour]] = []
        figure = view.figure(self.viewport.pointed_figure(view))
        if figure and figure.last_seen is not None:
            seen = f"{figure.name}, last seen in {self.seat.when(figure.last_seen)}"
            lines.append((seen, LABEL, theme.TEXT))
        if forecast.refusal:
            lines.append((forecast.refusal, SMALL, HARM_TEXT))
        elif command and command.cell and forecast.route and not forecast.odds:
            cell = command.cell
            lines += self._describe_move(forecast)
            behind = draft.behind(command)
            lines.append((behind and f"Back turned to {behind}", LABEL, HARM_TEXT))
        lines.append((_level_of(view.board, cell, draft.actor), SMALL, MUTED))
        near = FRect(camera.centre(cell), (0, 0)).inflate(camera.cell_width, camera.cell_width)
        room = camera.port.copy()
        room.h -= bearings.PROMPT_ROOM if draft.selected else _HINT_ROOM
        steps = [FRect(camera.centre(step.leg.cell), (1, 1)) for step in forecast.route[::2]]
        solid = [rect.scale_by(_BADGED) for rect in counters(camera, view.figures)]
        solid += (rect for _, rect in labels_on(self.canvas, camera).placed)
        widgets.callout(self.canvas, lines, near, room, solid + self.viewport.covers, steps)

    def _describe_move(self, forecast: Forecast) -> list[tuple[str, Style, Colour]]:
        view, last = self.seat.view, forecast.route[-1]
        ending = view.board.terrain(last.leg.cell).name.capitalize()
        if last.leg.cell in view.board.smoke:
            ending += " in smoke"
        burns = any(stride.leg.cell in view.board.burning for stride in forecast.route)
        if view.facing:
            ending += f", facing {view.board.grid.compass(last.leg.facing)}"
        names = roll_call(filter(None, map(view.figure, forecast.crosses)))
        return [
            (f"Arrives in {self.seat.when(last.tick)}", LABEL, BRIGHT),
            (forecast.cost, SMALL, theme.TEXT),
            (ending, SMALL, MUTED),
            *((note, SMALL, theme.TEXT) for note in forecast.notes),
            (forecast.warning, LABEL, theme.GOAL),
            (forecast.drop, LABEL, HARM_TEXT),
            ("Through fire" if burns else "", LABEL, HARM_TEXT),
            (names and f"In reach of {names}", LABEL, HARM_TEXT),
        ]


def _level_of(board: Board, cell: Cell, actor: FigureView | None) -> str:
    if not board.levels:
        return ""
    words = f"Level {board.level(cell)}".replace("-", "−")
    if actor and (rise := board.level(cell) - board.level(actor.pose.cell)):
        words += f", {abs(rise)} m {'above' if rise > 0 else 'below'} {actor.name}"
    return words
