"""The battle screen: lays out its parts, and lets time pass between decisions."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import Option
from game.ui.battle import prompts, sidebar
from game.ui.battle.controls import Controls
from game.ui.battle.curtain import Curtain
from game.ui.battle.draft import Draft, Preview
from game.ui.battle.field import Field
from game.ui.battle.menu import Menu
from game.ui.battle.table import Table
from game.ui.battle.vantage import BOARD, Vantage
from game.ui.board.ground import Ground
from game.ui.hud import header, timeline
from game.ui.hud.cards import Rulebook
from game.ui.kit.canvas import Canvas
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator

_HINTED_ORDERS = 6
_CLICK_SLOP = 6  # A right button that travels further than this is panning, not clicking.


class BattleScreen(Screen):
    def __init__(self, window: Window, navigator: Navigator, table: Table) -> None:
        self.window, self.table = window, table
        self.menu = Menu(window, navigator, table)
        self.curtain: Curtain | None = None
        self._ground = Ground(table.battle.art)
        self._vantages: dict[int | None, Vantage] = {}
        self._controls: Controls | None = None
        self._panned: float | None = None
        self._result_shown = False
        self._lower_curtain()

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
            self._controls = Controls(
                self.window, vantage, Draft(table.seat, decision), table.submit
            )
            if earlier is None or earlier.draft.decision != decision:
                vantage.release()
                vantage.show(table.seat.view, decision.about, decision.actor)
        return self._controls

    def update(self, seconds: float) -> bool:
        if self.curtain:
            return self.curtain.update(seconds)
        if self.menu.is_open:
            return False
        table, playback = self.table, self.table.playback
        moving = bool(playback.cue or playback.popups)
        playback.advance(seconds * self.menu.speed)
        if playback.cue and playback.cue.attack:
            ends = playback.cue.attack.origin, playback.cue.attack.cell
            self.vantage.camera.reveal(cell for cell in ends if cell)
        stepped = table.step()
        self._lower_curtain()
        if table.seat.view.result and not (moving or table.playback.cue or self._result_shown):
            self._result_shown = stepped = True
            self.menu.open_result()
        return self.vantage.update(seconds) or moving or stepped

    def draw(self, canvas: Canvas) -> None:
        if self.curtain:
            self.curtain.draw(canvas)
            return
        table, vantage = self.table, self.vantage
        top, side, lanes = self._lay_out(canvas.rect)
        controls, seat, playback = self.controls, table.seat, table.playback
        preview = controls.preview() if controls else None
        draft = controls.draft if controls else None
        Field(canvas, self._ground, vantage, seat, playback, draft, preview).draw()
        if controls:
            prompts.draw_prompts(
                canvas, vantage.camera, controls, len(table.answered) < _HINTED_ORDERS
            )
        elif playback.cue:
            prompts.draw_hint(canvas, vantage.camera.port, "Space to skip")
        self._draw_timeline(canvas, lanes, preview)
        rules = Rulebook(seat.cards, self.menu.open_card)
        sidebar.Sidebar(canvas, table, vantage, rules, controls, preview).draw(side)
        title, tools = table.battle.title, self.menu.tools()
        header.draw_header(canvas, top, title, playback.clock, seat.view, tools)
        self.menu.draw(canvas)

    def handle(self, event: pygame.Event) -> None:
        if self.curtain:
            self.curtain.handle(event)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif self.menu.is_open:
            self._panned = None
        elif event.type == pygame.MOUSEWHEEL and self.window.hovered_tag == BOARD:
            self.vantage.zoom(event.y)
        elif event.type == pygame.MOUSEMOTION and self._panned is not None:
            by = pygame.Vector2(event.rel) / self.window.canvas.scale
            self._panned += by.length()
            self.vantage.camera.pan((by.x, by.y))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.button)

    def _lay_out(self, whole: FRect) -> tuple[FRect, FRect, FRect]:
        """The header, the sidebar and the timeline. The camera gets what is left."""
        top = FRect(0, 0, whole.w, header.HEIGHT)
        side = FRect(whole.w - sidebar.WIDTH, top.h, sidebar.WIDTH, whole.h - top.h)
        height = timeline.height_for(len(self.table.seat.timeline.lanes), whole.h)
        lanes = FRect(0, whole.h - height, max(1, side.x), height)
        camera, view = self.vantage.camera, self.table.seat.view
        resized = camera.port.w != lanes.w
        camera.port = FRect(0, top.h, lanes.w, max(1, lanes.y - top.h))
        if resized:
            self.vantage.frame(view)
            if decision := self.table.decision:
                self.vantage.show(view, decision.actor)
        return top, side, lanes

    def _draw_timeline(self, canvas: Canvas, rect: FRect, preview: Preview | None) -> None:
        seat, playback, decision = self.table.seat, self.table.playback, self.table.decision
        view = replace(seat.view, figures=tuple(playback.figures.values()))
        target = preview.command.figure if preview else None
        timeline.TimelinePanel(
            canvas,
            rect,
            seat.timeline,
            view,
            playback.tick,
            self.vantage.lane_scroll,
            actor=decision.actor if decision else None,
            lit={self.vantage.pointed_figure(view), self.vantage.inspected, target},
            ghost=preview.forecast if preview else None,
        ).draw()

    def _lower_curtain(self) -> None:
        if self.table.curtain and self.curtain is None:
            side = self.table.seat.side
            self.curtain = Curtain(side, self.table.seat.view.sides[side], self.lift_curtain)
            self.window.notice, self._panned = "", None

    def lift_curtain(self) -> None:
        self.curtain = None
        self.table.lift_curtain()

    def _key(self, event: pygame.Event) -> None:
        key, controls, vantage = event.key, self.controls, self.vantage
        if self.menu.key(event):
            return
        looks: dict[int, Callable[[], object]] = {
            pygame.K_PAGEUP: partial(vantage.zoom, 1),
            pygame.K_PAGEDOWN: partial(vantage.zoom, -1),
            pygame.K_HOME: partial(vantage.frame, self.table.seat.view),
            pygame.K_F2: partial(setattr, vantage, "sheet_open", not vantage.sheet_open),
            pygame.K_SPACE: controls.accept_default if controls else self.table.playback.skip,
            pygame.K_ESCAPE: self._escape,
        }
        if key in looks:
            looks[key]()
        elif controls:
            controls.key(event)

    def _escape(self) -> None:
        if self.controls and self.controls.cancel():
            return
        if self.vantage.inspected is not None:
            self.vantage.inspect(None)
        else:
            self.menu.open_menu()

    def _press(self, button: int) -> None:
        window, vantage, controls = self.window, self.vantage, self.controls
        tag, cell = window.hovered_tag, vantage.pointed_cell
        if button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE) and tag == BOARD:
            self._panned = 0
        elif button == pygame.BUTTON_RIGHT and isinstance(tag, Option):
            card = self.table.seat.cards.get(tag.rule)
            if card:
                self.menu.open_card(card)
        elif button <= pygame.BUTTON_RIGHT and isinstance(tag, timeline.Pointing):
            vantage.inspect(tag.figure)
            vantage.show(self.table.seat.view, tag.figure)
        elif button == pygame.BUTTON_LEFT and cell and window.pointer:
            if controls:
                controls.press(cell, window.pointer)
            elif self.table.playback.cue:
                self.table.playback.skip()
            else:
                vantage.inspect(vantage.pointed_figure(self.table.seat.view))

    def _release(self, button: int) -> None:
        controls, panned = self.controls, self._panned
        if button == pygame.BUTTON_LEFT and controls:
            controls.release()
        elif button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
            self._panned = None
            if button == pygame.BUTTON_RIGHT and panned is not None and panned < _CLICK_SLOP:
                figure = self.vantage.pointed_figure(self.table.seat.view)
                if figure is not None or not (controls and controls.cancel()):
                    self.vantage.inspect(figure)
