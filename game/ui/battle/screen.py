"""The battle screen: lays out its parts, and lets time pass between decisions."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import Option
from game.storage.reports import Trail
from game.ui.battle import arrears, floating, sidebar, sittings
from game.ui.battle.controls import Controls
from game.ui.battle.curtain import Curtain
from game.ui.battle.draft import Draft, Preview
from game.ui.battle.field import Field
from game.ui.battle.looking import Looking
from game.ui.battle.menu import Menu
from game.ui.battle.mouse import Mouse
from game.ui.battle.slide import Slide
from game.ui.battle.table import Table
from game.ui.battle.trailing import Trailing
from game.ui.battle.vantage import Vantage
from game.ui.board import effects
from game.ui.board.ground import Ground
from game.ui.board.minimap import Minimap
from game.ui.hud import header, timeline
from game.ui.hud.cards import Rulebook
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import name_of
from game.ui.kit.retained import Retained
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator
from game.ui.saves.keeper import Keeper
from game.ui.sound.score import sounds_of


class BattleScreen(Screen):
    def __init__(self, window: Window, navigator: Navigator, table: Table) -> None:
        self.window, self.table = window, table
        self._ground = Ground(table.battle.art)
        self.menu = Menu(window, navigator, table, Keeper(window, table, self._ground.scenery))
        self.curtain: Curtain | None = None
        self._minimap = Minimap(self._ground.scenery)
        self._mouse = Mouse(window, table, self._minimap, self._read_rule)
        self._panels = Retained(), Retained(), Retained()
        self._trailing, self._still = Trailing(table), Retained()
        self._place: object = None
        self._handling: object = None
        self._slide, self._lanes = Slide(), (Retained(), Retained())
        self._vantages: dict[int | None, Vantage] = {}
        self._controls: Controls | None = None
        self._result_shown, self._presses, self._title = False, 0, table.battle.title
        self._lower_curtain()
        window.speaker.wake()

    @property
    def vantage(self) -> Vantage:
        owner = self.table.seat.side if self.table.secret else None
        if owner not in self._vantages:
            self._vantages[owner] = Vantage(self.window, self.table.battle.art.layout)
        return self._vantages[owner]

    @property
    def controls(self) -> Controls | None:
        """None unless the person at the table is being asked something."""
        table, vantage, decision = self.table, self.vantage, self.table.decision
        if decision is None:
            return None
        if self._controls is None or self._controls.draft.seat is not table.seat:
            earlier = self._controls
            self._controls = Controls(self.window, vantage, Draft(table.seat, decision), table.give)
            if earlier is None or earlier.draft.decision != decision:
                vantage.release()
                vantage.cursor = None
                vantage.show(table.seat.view, decision.about, decision.actor)
            window, camera = self.window, vantage.camera
            window.trail = Trail(window.surface.size, camera.focus, camera.zoom, window.pointer)
        return self._controls

    @property
    def is_busy(self) -> bool:
        return self.table.resolving

    def update(self, seconds: float) -> bool:
        if self.table.resolving:
            return self.vantage.update(seconds, self.window.shift) | self.table.step()
        self.menu.update(seconds)
        if not self.table.under_way:
            arrears.catch_up(self.table.battle, seconds)
        if self.curtain:
            return self.curtain.update(seconds)
        if self.menu.is_open:
            return False
        table, playback = self.table, self.table.playback
        moving, rippled = bool(playback.cue or playback.popups), self._ground.animate(seconds)
        playback.advance(seconds * self.window.speed * effects.tempo(playback.popups))
        self._make_sounds()
        if cells := playback.scene_of_attack():
            self.vantage.camera.reveal(cells, fit=len(cells) > 1)
        advised, asked = table.hint, table.decision
        computing = not (asked or playback.cue or table.under_way or table.battle.result)
        trailed = self._trailing.step()
        held = computing and (trailed or self.menu.keeper.is_busy or arrears.holds_up(table.battle))
        stepped = held or table.step() or trailed
        if table.hint and not advised and self.controls:
            self.controls.suggest(table.hint.command)
        self._lower_curtain()
        showing = moving or trailed or table.playback.cue
        if table.seat.view.result and not (showing or self._result_shown):
            self._result_shown = stepped = True
            self.menu.open_result()
        if self._controls and asked:
            stepped |= self._work_ahead(self._controls.draft, moving or stepped)
        panning = self.window.shift or table.decision is None
        return self.vantage.update(seconds, panning) or moving or stepped or rippled

    def draw(self, canvas: Canvas) -> None:
        if self.curtain:
            self.curtain.draw(canvas)
        else:
            self.menu.draw(canvas, self._draw_body)

    def _draw_body(self, canvas: Canvas) -> None:
        table, vantage = self.table, self.vantage
        top, side, lanes = self._lay_out(canvas.rect)
        controls, seat, playback = self.controls, table.seat, table.playback
        if table.resolving:
            # All stays as it was, or it would blink between one order and the next.
            controls = self._controls
        else:
            self._presses = self.window.presses
        preview = controls.draft.seeker.ask(controls.preview) if controls else None
        trailing = self._trailing
        if not trailing.may_trail:
            trailing.catch_up()
        handled = (
            (self._presses, vantage.inspected, vantage.sheet_open),
            (controls, controls and controls.draft.selected, controls and controls.suggested),
        )
        shows = handled, seat, table.hindsight, trailing.hindsight
        self._keep_board(canvas, partial(self._draw_board, canvas, controls, preview, shows), shows)
        floating.draw_floating(canvas, table, vantage, controls, self.window.keys)
        rules = Rulebook(seat.cards, self.menu.open_card)
        pointed = preview, vantage.pointed_figure(seat.view), vantage.pointed_cell is None
        side_bar = sidebar.Sidebar(canvas, table, vantage, rules, controls, preview)
        on_card = preview if side_bar.has_odds else None
        news = playback.clock, self.window.notice
        panels = (
            (
                lanes,
                (trailing.lanes, pointed),
                partial(self._draw_timeline, canvas, lanes, preview),
            ),
            (side, (trailing.log, on_card, pointed[2]), partial(side_bar.draw, side)),
            (top, (seat, table.hindsight, *news), partial(self._draw_header, canvas, top)),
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
            self._mouse.handle(event, self.vantage, self.controls)

    def leave(self) -> None:
        self.window.speaker.hush()
        self.menu.keeper.close()

    def _work_ahead(self, draft: Draft, hurried: bool) -> bool:
        """Says whether a search went on."""
        window, camera = self.window, self.vantage.camera
        before, self._handling = self._handling, (window.pointer, camera.focus, camera.zoom)
        sought = draft.seeker.work()
        if not (sought or hurried or self.vantage.sliding or window.canvas.unfinished):
            draft.prepare(idle=before == self._handling)
        return sought

    def _make_sounds(self) -> None:
        """Between two people, a victory is heard whoever is in the seat."""
        table, result = self.table, self.table.seat.view.result
        winner = result.winner if result else None
        side = winner if winner is not None and winner in table.humans else table.seat.side
        for sound in sounds_of(table.playback.heard, side):
            self.window.speaker.play(sound)
        table.playback.heard.clear()

    def _keep_board(self, canvas: Canvas, paint: Callable[[], None], shows: object) -> None:
        """While the computer thinks and nothing moves, the board is left as it was drawn."""
        table, camera, playback = self.table, self.vantage.camera, self.table.playback
        place = camera.focus, camera.zoom, self._ground.edition, self.window.settings
        before, self._place = self._place, place
        moving = playback.cue or playback.popups or self.vantage.sliding or place != before
        if moving or table.decision or self.window.canvas.unfinished:
            self._still = Retained()
            paint()
        else:
            self._still.draw(canvas, camera.port, shows, paint)

    def _draw_board(
        self, canvas: Canvas, controls: Controls | None, preview: Preview | None, shows: object
    ) -> None:
        table, camera, settings = self.table, self.vantage.camera, self.window.settings
        playback, draft = table.playback, controls.draft if controls else None
        then = self._trailing.hindsight
        field = Field(
            canvas, self._ground, self.vantage, table.seat, playback, draft, preview, then
        )
        sliding = self.vantage.sliding and not (playback.cue or playback.popups)
        pointed = self.vantage.pointed_figure(table.seat.view), self.vantage.pointed_cell
        with self.vantage.shaken(playback.popups):
            self._slide.draw(field, (shows, preview, pointed) if sliding else None)
        if settings.minimap:
            figures, actor = tuple(playback.figures.values()), draft.actor if draft else None
            self._minimap.draw(canvas, camera, figures, then.visible, table.seat.view.goals, actor)

    def _draw_header(self, canvas: Canvas, rect: FRect) -> None:
        table = self.table
        title, clock, view = self._title, table.playback.clock, table.seat.view
        if self.window.notice:  # It lies where the goal is written, and would cut it in two.
            view = replace(view, goals=())
        header.draw_header(canvas, rect, title, clock, view, self.menu.tools())

    def _lay_out(self, whole: FRect) -> tuple[FRect, FRect, FRect]:
        """The header, the sidebar and the timeline. The camera gets what is left."""
        top = FRect(0, 0, whole.w, header.HEIGHT)
        side = FRect(whole.w - sidebar.WIDTH, top.h, sidebar.WIDTH, whole.h - top.h)
        height = timeline.height_for(len(self.table.hindsight.timeline.lanes), whole.h)
        lanes = FRect(0, whole.h - height, max(1, side.x), height)
        camera, view = self.vantage.camera, self.table.seat.view
        resized = camera.port.w != lanes.w
        camera.port = FRect(0, top.h, lanes.w, max(1, lanes.y - top.h))
        if resized:
            self.vantage.frame(view)
            if decision := self.table.decision:
                self.vantage.show(view, decision.about, decision.actor)
        return top, side, lanes

    def _draw_timeline(self, canvas: Canvas, rect: FRect, preview: Preview | None) -> None:
        seat, playback, decision = self.table.seat, self.table.playback, self.table.decision
        view = replace(seat.view, figures=tuple(playback.figures.values()))
        target = preview.command.figure if preview else None
        timeline.TimelinePanel(
            canvas,
            rect,
            self.table.hindsight.timeline,
            view,
            playback.tick,
            self.vantage.lane_scroll,
            actor=decision.actor if decision else None,
            lit={self.vantage.pointed_figure(view), self.vantage.inspected, target},
            ghost=preview.forecast if preview else None,
            kept=self._lanes,
        ).draw()

    def _lower_curtain(self) -> None:
        if self.table.curtain and self.curtain is None:
            side = self.table.seat.side
            name = self.table.seat.view.sides[side]
            opening = self.table.seat.view.tick == 1 and not self._vantages
            offer = sittings.Offer.at(self.table) if opening else None
            self.curtain = Curtain(side, name, self.lift_curtain, offer)
            self.window.notice = ""
            self.window.stop_roving()
            self.window.speaker.hush()
            self._mouse.let_go()

    def lift_curtain(self) -> None:
        self.curtain = None
        self.table.lift_curtain()

    def _key(self, event: pygame.Event) -> None:
        controls, vantage, view = self.controls, self.vantage, self.table.seat.view
        if (controls and not self.menu.is_open and controls.erases(event)) or self.menu.key(event):
            return
        frame, playback = partial(vantage.frame, view), self.table.playback
        looking = Looking(self.window, vantage, controls, playback, frame, self._read_rule)
        if event.key == pygame.K_ESCAPE:
            self._escape()
        elif look := looking.action_for(event.key):
            look()
        elif controls and not self._states_intention(controls, event):
            controls.key(event)

    def _states_intention(self, controls: Controls, event: pygame.Event) -> bool:
        name, idle = name_of(event.key), controls.draft.selected is None
        return idle and name.isdecimal() and sittings.pick_intention(self.table, int(name))

    def _read_rule(self, option: Option) -> None:
        if card := self.table.seat.cards.get(option.rule):
            self.menu.open_card(card)

    def _escape(self) -> None:
        if self.window.roving:
            self.window.stop_roving()
        elif self.controls and self.controls.cancel():
            return
        elif self.vantage.inspected is not None:
            self.vantage.inspect(None)
        else:
            self.menu.open_menu()
