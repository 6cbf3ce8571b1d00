"""The battle screen: lays out its parts, and lets time pass between decisions."""

import time
from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.ai.advice import Advice
from game.protocol.decision import Option
from game.protocol.events import NerveChanged
from game.storage.crash_reports import Trail
from game.ui.battle import floating, sidebar, sittings
from game.ui.battle.controls import Controls
from game.ui.battle.curtain import Curtain
from game.ui.battle.draft import Preview, survey
from game.ui.battle.field import Battlefield
from game.ui.battle.menu import Menu
from game.ui.battle.mouse import Mouse
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.slide import Slide
from game.ui.battle.victories import note_result
from game.ui.battle.view_keys import ViewKeys
from game.ui.battle.viewport import Viewport
from game.ui.board.ground import GroundView
from game.ui.board.minimap import Minimap
from game.ui.hud import header, timeline
from game.ui.hud.cards import Rulebook
from game.ui.hud.queue_lanes import with_queues
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import name_of
from game.ui.kit.retained import Retained
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator
from game.ui.saves.saver import Saver
from game.ui.sound import sounds_of

_SURVEY_SECONDS = 0.004  # Of each frame.


class BattleScreen(Screen):
    def __init__(self, window: Window, navigator: Navigator, session: Session) -> None:
        self.window, self.session = window, session
        self._ground = GroundView(session.welcome.art)
        self.selection, saver = (
            Selection(window, session),
            Saver(window, session, self._ground.scenery),
        )
        self.menu = Menu(window, navigator, self.selection, saver)
        self.curtain: Curtain | None = None
        self._minimap = Minimap(self._ground.scenery)
        self._mouse = Mouse(window, session, self._minimap, self._read_rule)
        self._panels = Retained(), Retained(), Retained()
        self._still = Retained()
        self._place: object = None
        self._hint: Advice | None = None
        self._surveyed, self._survey = session.seat, survey(session.seat)
        self._slide, self._lanes = Slide(), (Retained(), Retained())
        self._viewports: dict[int | None, Viewport] = {}
        self._controls: Controls | None = None
        self._result_shown, self._presses = False, 0
        self._opened_finished = session.seat.view.result is not None
        self._lower_curtain()
        window.speaker.wake()

    @property
    def viewport(self) -> Viewport:
        seat = self.session.seat
        owner = seat.view.relations.alliance(seat.side)[0] if self.session.secret else None
        if owner not in self._viewports:
            self._viewports[owner] = Viewport(self.window, self.session.welcome.art.layout)
        return self._viewports[owner]

    @property
    def controls(self) -> Controls | None:
        """None unless the person at the table is being asked something."""
        session, viewport, decision = self.session, self.viewport, self.session.decision
        if decision is None or (draft := self.selection.draft) is None:
            return None
        if self._controls is None or self._controls.draft is not draft:
            earlier, asked = self._controls, draft.decision
            self._controls = Controls(self.window, viewport, draft, session.submit, self.selection)
            if self.selection.figures:
                viewport.inspect(None)
                if earlier is None or earlier.draft.decision.actor != asked.actor:
                    viewport.find(session.seat.view, asked.actor)
            elif earlier is None or earlier.draft.decision != asked:
                viewport.release()
                viewport.cursor = None
                viewport.show(session.seat.view, asked.about, asked.actor)
            window, camera = self.window, viewport.camera
            window.trail = Trail(
                window.surface.size, camera.focus, camera.zoom, window.pointer, window.density
            )
        return self._controls

    def catch_up(self) -> bool:
        """So that no press is lost, a player who is quicker than the host waits for it."""
        if resolving := self.session.resolving:
            self.session.host.wait()
        return resolving

    def update(self, seconds: float) -> bool:
        session = self.session
        hosting = session.host.poll() or session.host.is_waiting
        self.menu.update(seconds)
        if self.curtain:
            return self.curtain.update(seconds) or hosting
        if self.menu.is_open:
            return hosting
        playback = session.playback
        moving, rippled = playback.is_moving, self._ground.animate(seconds)
        playback.play(seconds * self.window.speed)
        self._make_sounds()
        if cells := playback.scene_of_attack():
            self.viewport.camera.reveal(cells, fit=len(cells) > 1)
        stepped = session.step() or hosting
        if session.hint and session.hint is not self._hint and self.controls:
            self._hint, stepped = session.hint, True
            self.controls.suggest(session.hint.command)
        self._lower_curtain()
        if session.seat.view.result and not (moving or session.playback.cue or self._result_shown):
            self._result_shown = stepped = True
            self.menu.saver.complete()
            self.menu.open_result()
            if not self._opened_finished:
                note_result(session)
        self._survey_on()
        panning = self.window.shift or not (session.decision or session.resolving)
        return self.viewport.update(seconds, panning) or moving or stepped or rippled

    def draw(self, canvas: Canvas) -> None:
        if self.curtain:
            self.curtain.draw(canvas)
        else:
            canvas.glossary = self.session.seat.glossary
            self.menu.draw(canvas, self._draw_body)

    def _draw_body(self, canvas: Canvas) -> None:
        session, viewport = self.session, self.viewport
        top, side, lanes = self._lay_out(canvas.rect)
        controls, seat, playback = self.controls, session.seat, session.playback
        if session.resolving:
            # All stays as it was, or it would blink between one order and the next.
            controls = self._controls
        else:
            self._presses = self.window.presses
        preview = controls.preview() if controls else None
        handled = (
            (self._presses, viewport.inspected, viewport.sheet_open),
            (controls, controls and controls.draft.selected, controls and controls.suggested),
        )
        shown = seat, session.playback_view
        shows = handled, shown
        self._keep_board(canvas, partial(self._draw_board, canvas, controls, preview, shows), shows)
        floating.draw_floating(canvas, session, viewport, controls, self.window.keys)
        rules = Rulebook(seat.cards, self.menu.open_card)
        pointed = preview, viewport.pointed_figure(seat.view), viewport.pointed_cell is None
        side_bar = sidebar.Sidebar(canvas, session, viewport, rules, controls, preview)
        on_card = preview if side_bar.has_odds else None
        news = playback.clock, self.window.notice
        panels = (
            (
                lanes,
                (shown, pointed),
                partial(self._draw_timeline, canvas, lanes, preview),
            ),
            (side, (shown, on_card, pointed[2]), partial(side_bar.draw, side)),
            (top, (shown, *news), partial(self._draw_header, canvas, top)),
        )
        for panel, (rect, more, paint) in zip(self._panels, panels, strict=True):
            panel.draw(canvas, rect, (handled, more), paint)

    def handle(self, event: pygame.Event) -> None:
        if self.curtain:
            self.curtain.handle(event)
            return
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif self.menu.is_open:
            self._mouse.let_go()
        else:
            self._mouse.handle(event, self.viewport, self.controls)

    def leave(self) -> None:
        self.window.speaker.hush()
        self.menu.saver.close()

    def _survey_on(self) -> None:
        if (seat := self.session.seat) is not self._surveyed:
            self._surveyed, self._survey = seat, survey(seat)
        until = time.perf_counter() + _SURVEY_SECONDS
        for _ in self._survey:
            if time.perf_counter() > until:
                return

    def _make_sounds(self) -> None:
        """Between two people, a victory is heard whoever is in the seat."""
        session, relations = self.session, self.session.seat.view.relations
        ours = {
            ally
            for side in (session.seat.side, *session.humans)
            for ally in relations.alliance(side)
        }
        for sound in sounds_of(session.playback, ours):
            self.window.speaker.play(sound)
        self._tell_of_nerve()
        session.playback.heard.clear()

    def _tell_of_nerve(self) -> None:
        """No prompt comes for a figure that has lost its nerve, so the reason is said aloud."""
        view = self.session.seat.view
        for event in self.session.playback.heard:
            if isinstance(event, NerveChanged) and event.state in ("pinned", "running"):
                figure = view.figure(event.figure)
                if figure and figure.side == view.side:
                    self.window.say(event.text)

    def _keep_board(self, canvas: Canvas, paint: Callable[[], None], shows: object) -> None:
        """While the computer thinks and nothing moves, the board is left as it was drawn."""
        session, camera, playback = self.session, self.viewport.camera, self.session.playback
        place = camera.focus, camera.zoom, self._ground.edition, self.window.settings
        before, self._place = self._place, place
        moving = playback.is_moving or self.viewport.sliding or place != before
        if moving or session.decision or self.window.canvas.unfinished:
            self._still = Retained()
            paint()
        else:
            self._still.draw(canvas, camera.port, shows, paint)

    def _draw_board(
        self, canvas: Canvas, controls: Controls | None, preview: Preview | None, shows: object
    ) -> None:
        session, camera, settings = self.session, self.viewport.camera, self.window.settings
        playback, draft = session.playback, controls.draft if controls else None
        then = session.playback_view
        field = Battlefield(
            canvas, self._ground, self.viewport, session.seat, playback, draft, preview, then
        )
        field.selected = self.selection.figures
        sliding = self.viewport.sliding and not playback.is_moving
        pointed = self.viewport.pointed_figure(session.seat.view), self.viewport.pointed_cell
        with self.viewport.shaken(playback):
            self._slide.draw(field, (shows, preview, pointed) if sliding else None)
        if settings.minimap:
            figures, actor = tuple(playback.figures.values()), draft.actor if draft else None
            self._minimap.draw(
                canvas, camera, then.board, figures, then.visible, session.seat.view.goals, actor
            )

    def _draw_header(self, canvas: Canvas, rect: FRect) -> None:
        session = self.session
        title, clock, view = session.welcome.setup.title, session.playback.clock, session.seat.view
        if self.window.notice:  # It lies where the goal is written, and would cut it in two.
            view = replace(view, goals=())
        header.draw_header(canvas, rect, title, clock, view, self.menu.tools())

    def _lay_out(self, whole: FRect) -> tuple[FRect, FRect, FRect]:
        """The header, the sidebar and the timeline. The camera gets what is left."""
        top = FRect(0, 0, whole.w, header.HEIGHT)
        side = FRect(whole.w - sidebar.WIDTH, top.h, sidebar.WIDTH, whole.h - top.h)
        height = timeline.height_for(len(self.session.playback_view.timeline.lanes), whole.h)
        lanes = FRect(0, whole.h - height, max(1, side.x), height)
        camera, view = self.viewport.camera, self.session.seat.view
        resized = camera.port.w != lanes.w
        camera.port = FRect(0, top.h, lanes.w, max(1, lanes.y - top.h))
        if resized:
            self.viewport.open_on(view)
            if decision := self.session.decision:
                self.viewport.show(view, decision.about, decision.actor)
        return top, side, lanes

    def _draw_timeline(self, canvas: Canvas, rect: FRect, preview: Preview | None) -> None:
        seat, playback, controls = self.session.seat, self.session.playback, self.controls
        decision, queues = (controls.draft.decision, seat.queues) if controls else (None, {})
        view = replace(seat.view, figures=tuple(playback.figures.values()))
        target = preview.command.figure if preview else None
        timeline.TimelinePanel(
            canvas,
            rect,
            with_queues(self.session.playback_view.timeline, queues),
            view,
            playback.tick,
            self.viewport.lane_scroll,
            actor=decision.actor if decision else None,
            lit={self.viewport.pointed_figure(view), self.viewport.inspected, target},
            ghost=preview.forecast if preview else None,
            kept=self._lanes,
        ).draw()

    def _lower_curtain(self) -> None:
        if self.session.curtain and self.curtain is None:
            side = self.session.seat.side
            name = self.session.seat.view.sides[side]
            opening = self.session.seat.view.tick == 1 and not self._viewports
            offer = sittings.SittingsOffer.at(self.session) if opening else None
            self.curtain = Curtain(side, name, self.lift_curtain, offer)
            self.window.notice = ""
            self.window.stop_roving()
            self.window.speaker.hush()
            self._mouse.let_go()

    def lift_curtain(self) -> None:
        self.curtain = None
        self.session.lift_curtain()

    def _key(self, event: pygame.Event) -> None:
        controls, viewport, view = self.controls, self.viewport, self.session.seat.view
        if (controls and not self.menu.is_open and controls.erases(event)) or self.menu.key(event):
            return
        frame, playback = partial(viewport.frame, view), self.session.playback
        looking = ViewKeys(self.window, viewport, controls, playback, frame, self._read_rule)
        if event.key == pygame.K_ESCAPE:
            self._escape()
        elif look := looking.action_for(event.key):
            look()
        elif controls and not self._sets_standing(controls, event):
            controls.key(event)

    def _sets_standing(self, controls: Controls, event: pygame.Event) -> bool:
        name, idle = name_of(event.key), controls.draft.selected is None
        return idle and name.isdecimal() and sittings.pick_standing(controls, int(name))

    def _read_rule(self, option: Option) -> None:
        if card := self.session.seat.cards.get(option.rule):
            self.menu.open_card(card)

    def _escape(self) -> None:
        if self.window.keyboard_pointer:
            self.window.stop_roving()
        elif self.controls and self.controls.cancel():
            return
        elif self.viewport.inspected is not None:
            self.viewport.inspect(None)
        else:
            self.menu.open_menu()
