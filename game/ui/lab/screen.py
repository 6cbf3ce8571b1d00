"""The sandbox: set a position up, play it, and look at it through any overlay."""

from collections.abc import Sequence
from dataclasses import replace as changed
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.board.sight import POSTURES
from game.lab import figures
from game.lab.kept_work import KeptWork
from game.lab.overlays import KINDS
from game.lab.overlays.base import Kind
from game.lab.probe import Probe
from game.lab.terrain import MapWatch, reload_map
from game.protocol.decision import ArcInput, Command, FigureId
from game.protocol.view import Pose
from game.ui.battle import sidebar
from game.ui.hud import header
from game.ui.hud.header import Tool
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas, Spot
from game.ui.kit.keys import SHORTCUT, is_save
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.forms import Button, draw_buttons, write_stepper
from game.ui.lab.lens import Subject
from game.ui.lab.menu import LabMenu
from game.ui.lab.palette import Palette
from game.ui.lab.pictures import LabPictures
from game.ui.lab.saver import LabSaver
from game.ui.lab.scenario_screen import ScenarioScreen
from game.ui.lab.stage import Stage
from game.ui.navigation import Navigator

_SHOWN = (None, *KINDS.values())
_BAR = 40
_WATCH_SECONDS = 0.5
_BUTTON_MARGIN = 7  # In letters: what an overlay's button needs besides its label.
_LABELLED = 112  # The least width of an overlay's button that has room for its icon.


class LabScreen(LabBaseScreen):
    def __init__(
        self, window: Window, navigator: Navigator, work: KeptWork, more: Sequence[Button] = ()
    ) -> None:
        sandbox = work.sandbox
        super().__init__(window, sandbox)
        self.saver = LabSaver(self, work)
        self.menu = LabMenu(self, navigator, self._shown, more)
        self.kind = KINDS["arcs"] if sandbox.state.rules.has_positions else None
        self.pictures = LabPictures(self, navigator)
        self._palette = Palette(self.editor, self.popover, window.say, self.pictures)
        self._watch, self._unwatched = MapWatch(sandbox), 0.0
        self._pointed: Cell | None = None
        self._scenario_files: dict[str, Path] = {}
        # The first search loads scipy, which would otherwise hold up the first reach overlay.
        Probe(sandbox, self.editor.selected.id).prepare_range()

    def give(self, command: Command) -> None:
        self.session.submit(command)

    def place(self, figure: FigureId, pose: Pose) -> None:
        figures.set_pose(self.sandbox, figure, pose)

    def press_ground(self, cell: Cell) -> None:
        if self.kind is KINDS["sight"]:
            self.query = replace(self.query, origin=cell)

    def pointed_cell(self) -> Cell | None:
        """The last cell pointed at stays, so that the hand is free to go to a button."""
        if self.editor.busy:
            self._pointed = None if self.kind is KINDS["reach"] else self._pointed
        elif self.editor.tool == "select" or self.playing:
            self._pointed = self.viewport.pointed_cell or self._pointed
        grid = self.sandbox.view.board.grid
        return self._pointed if self._pointed and self._pointed in grid else None

    def update(self, seconds: float) -> bool:
        self._unwatched += seconds
        reloaded = False
        if self._unwatched >= _WATCH_SECONDS and not self.editor.busy:
            self._unwatched, reloaded = 0, self._watch.changed()
        if reloaded:
            self.window.say("The map has changed on disk, and was reloaded.")
            self.attempt(partial(reload_map, self.sandbox))
        decision = self.sandbox.decision
        self.playing |= (
            decision is not None and decision.kind != "order" and self.sandbox.bench.begun
        )
        changed = super().update(seconds) | self.menu.update() | reloaded
        self.saver.update(seconds)
        return changed

    def begin_painting(self) -> None:
        self.kind = None
        self.editor.use("paint")

    def open_scenario(self) -> None:
        def done() -> None:
            self.window.show(self)
            self.attempt(partial(self._set_playing, False))

        self.attempt(lambda: self.window.show(ScenarioScreen(self, done, self._scenario_files)))

    def take_file(self, path: Path) -> bool:
        return self.pictures.take(path)

    def leave(self) -> None:
        self.saver.autosave()

    def draw_frame(self, canvas: Canvas) -> None:
        whole = canvas.rect
        width = 0 if self.presenting and not self.playing else sidebar.WIDTH
        side = FRect(whole.w - width, header.HEIGHT, width, whole.h - header.HEIGHT)
        bar = FRect(0, side.y, side.x, 0 if self.presenting and self.playing else _BAR)
        lanes = not self.presenting or self.playing or self.sandbox.bench.begun
        dock = Stage(self, canvas).draw(
            FRect(0, bar.bottom, side.x, whole.h - bar.bottom), lanes=lanes
        )
        if self.kind is KINDS["sight"]:
            self._draw_sight_stances(canvas, dock)
        if sweep := self._sweep:
            self._draw_sweep(canvas, sweep)
        if self.kind is KINDS["reach"] and self.sandbox.view.facing:
            self._draw_hold_facing(canvas)
        if bar.h and self.presenting:
            self.draw_panel(canvas, "posing", bar, partial(self._draw_posing_bar, canvas, bar))
        elif bar.h:
            self.draw_panel(canvas, "overlays", bar, partial(self._draw_overlay_bar, canvas, bar))
        if width:
            self.draw_panel(canvas, "sidebar", side, partial(self._draw_sidebar, canvas, side))
        top = FRect(0, 0, whole.w, header.HEIGHT)
        self.draw_panel(canvas, "header", top, partial(self._draw_header, canvas, top))

    def key(self, event: pygame.Event) -> bool:
        sandbox, menu = self.sandbox, self.menu
        shift = event.mod & pygame.KMOD_SHIFT
        keys: dict[int, Action] = {
            pygame.K_ESCAPE: self._escape,
            pygame.K_F1: menu.open_help,
            pygame.K_F2: self.open_scenario,
            pygame.K_F6: partial(self._set_playing, not self.playing),
            pygame.K_F8: self.toggle_presenting,
            pygame.K_F12: menu.export_animation if shift else menu.export_picture,
            pygame.K_F3: self._step_back,
            pygame.K_F4: self._step_forward,
            pygame.K_BACKSPACE: partial(self.attempt, sandbox.back),
            pygame.K_F7: partial(self._next_overlay, -1 if shift else 1),
        }
        if event.mod & SHORTCUT:
            keys[pygame.K_z] = partial(self.attempt, sandbox.redo if shift else sandbox.back)
            keys[pygame.K_y] = partial(self.attempt, sandbox.redo)
        if not self.playing:
            keys |= {
                pygame.K_0 + n: partial(self._show, kind) for n, kind in enumerate(_SHOWN[:10])
            }
            keys |= {key: partial(self._widen, 1) for key in (pygame.K_EQUALS, pygame.K_KP_PLUS)}
            keys |= {key: partial(self._widen, -1) for key in (pygame.K_MINUS, pygame.K_KP_MINUS)}
        if is_save(event) or self.window.keys.shortcut(event.key) == "quick save":
            keys.setdefault(event.key, self.saver.save)
        if action := keys.get(event.key):
            action()
        return action is not None

    def _shown(self) -> Subject | None:
        subject = self.subject()
        return subject and changed(
            subject, query=replace(subject.query, cell=self._pointed), poses={}
        )

    def _tools(self) -> list[Tool]:
        sandbox, menu, unit = self.sandbox, self.menu, self.session.seat.timeline.unit
        clock = [
            Tool("skip_previous", f"Back one {unit}\nF3", self._step_back, sandbox.can_step_back),
            Tool("skip_next", f"Forward one {unit}\nF4", self._step_forward),
            Tool(
                "sword_cross",
                "Give orders\nF6",
                partial(self._set_playing, not self.playing),
                on=self.playing,
            ),
        ]
        present = Tool("television", "Presentation\nF8", self.toggle_presenting, on=self.presenting)
        if self.presenting:
            return [Tool("layers", "Next overlay\nF7", self._next_overlay), *clock, present]
        return [
            *clock[:2],
            Tool(
                "undo", "Undo\nCtrl+Z", partial(self.attempt, sandbox.back), len(sandbox.past) > 1
            ),
            Tool("redo", "Redo\nCtrl+Y", partial(self.attempt, sandbox.redo), bool(sandbox.future)),
            Tool(
                "dice_multiple",
                "Type in real dice",
                menu.toggle_dice,
                on=sandbox.types_dice,
            ),
            present,
            Tool("camera", "Export a picture\nF12", menu.export_picture),
            Tool("book_open_variant", "Rules", self.open_rules),
            Tool("help", "Help\nF1", menu.open_help),
            Tool("menu", "Menu\nEsc", menu.open_menu),
        ]

    def _draw_header(self, canvas: Canvas, rect: FRect) -> None:
        view, clock = replace(self.session.seat.view, goals=()), self.session.playback.clock
        header.draw_header(canvas, rect, self.sandbox.title, clock, view, self._tools())

    def _draw_overlay_bar(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(rect, theme.PANEL)
        canvas.spot(rect)
        roomy = rect.w / len(KINDS) >= _LABELLED
        buttons = [
            Button(
                kind.label,
                partial(self._show, None if kind is self.kind else kind),
                kind.icon * roomy,
                kind.hint + f"\nKey {number} in Set up" * (number < 10),
                kind is self.kind,
                span=len(kind.label) + _BUTTON_MARGIN,
            )
            for number, kind in enumerate(KINDS.values(), 1)
        ]
        draw_buttons(canvas, buttons, sum(each.span for each in buttons), rect.inflate(-12, -8))

    def _draw_posing_bar(self, canvas: Canvas, rect: FRect) -> None:
        """What a presentation keeps of the sidebar."""
        canvas.fill(rect, theme.PANEL)
        canvas.spot(rect)
        figure = self.editor.selected
        name = FRect(rect.x + 14, rect.y, 100, rect.h)
        canvas.text(figure.name, name.midleft, theme.STRONG, theme.BRIGHT, width=name.w - 8)
        if buttons := [each for row in self._palette.posing(figure) for each in row]:
            room = FRect(name.right, rect.y + 4, rect.right - name.right - 6, rect.h - 8)
            draw_buttons(canvas, buttons, max(8, len(buttons)), room)

    def _draw_hold_facing(self, canvas: Canvas) -> None:
        port, held = self.viewport.camera.port, self.query.holds_facing
        change = partial(setattr, self, "query", replace(self.query, holds_facing=not held))
        tip = "Price every cell as if the figure could not turn"
        button = Button(
            "Hold the facing", change, "lock" if held else "lock_open_variant", tip, held
        )
        draw_buttons(canvas, [button], 1, FRect(port.right - 176, port.bottom - 40, 168, 32))

    def _draw_sight_stances(self, canvas: Canvas, dock: FRect) -> None:
        """For an end of the line that has no figure in it."""
        buttons = []
        for end, name in enumerate(("Eye", "Target")):
            stances = list(self.query.stances)
            stance, stances[end] = stances[end], POSTURES[POSTURES.index(stances[end]) - 1]
            change = partial(setattr, self, "query", replace(self.query, stances=tuple(stances)))
            buttons.append(Button(f"{name}: {stance}", change, tip="Where the cell is empty"))
        draw_buttons(canvas, buttons, 2, FRect(dock.right - 300, dock.y + 6, 290, 26))

    def _draw_sweep(self, canvas: Canvas, sweep: ArcInput) -> None:
        port = self.viewport.camera.port
        rect = FRect(port.right - 248, port.bottom - 48, 240, 40)
        canvas.box(rect, theme.INK, 8, theme.RULE)
        canvas.spot(rect)
        page = Page(canvas, rect.w - 20)
        write_stepper(page, sweep, sweep.default, self._set_sweep)
        page.draw(rect.inflate(-20, -12).move(6, 0))

    def _draw_sidebar(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(rect, theme.PANEL)
        canvas.claim(Spot(rect, column=True))
        body = rect.copy()
        if not self.presenting:
            body = FRect(rect.x, rect.y + _BAR, rect.w, rect.h - _BAR)
            modes = [
                Button(
                    label,
                    partial(self._set_playing, playing),
                    icon,
                    "F6 switches",
                    playing == self.playing,
                )
                for label, icon, playing in (
                    ("Set up", "pencil", False),
                    ("Play", "sword_cross", True),
                )
            ]
            tip = "The briefing, sides, zones, objectives and events\nF2"
            modes.append(Button("Scenario", self.open_scenario, tip=tip))
            draw_buttons(
                canvas, modes, len(modes), FRect(rect.x + 14, rect.y + 4, rect.w - 28, _BAR - 8)
            )
        if self.playing:
            Stage(self, canvas).draw_orders(body)
        else:
            canvas.fill(FRect(body.x, body.y, 1, body.h), theme.RULE)
            self._palette.draw(canvas, body.inflate(-28, -16), self.rules)

    def _show(self, kind: Kind | None) -> None:
        self.kind = kind

    def _next_overlay(self, way: int = 1) -> None:
        self.kind = _SHOWN[(_SHOWN.index(self.kind) + way) % len(_SHOWN)]

    def _widen(self, by: int) -> None:
        if sweep := self._sweep:
            width = sweep.default if self.query.width is None else self.query.width
            self._set_sweep(min(sweep.high, max(sweep.low, width + by)))

    def _set_sweep(self, width: int) -> None:
        self.query = replace(self.query, width=width)

    @property
    def _sweep(self) -> ArcInput | None:
        """In Play, the order that is being given has its own."""
        finding = self.lens.finding
        return finding.overlay.sweep if finding and not self.playing else None

    def _set_playing(self, playing: bool) -> None:
        decision = self.sandbox.decision
        self.playing = playing
        self.viewport.release()
        self.editor.use("select")
        if playing and decision and decision.actor:
            self.editor.chosen = decision.actor
        elif not playing and decision and decision.kind != "order":
            self.window.say("An attack is half resolved. Finish it, or undo it, before editing.")

    def _step_back(self) -> None:
        self.attempt(self.sandbox.step_back)

    def _step_forward(self) -> None:
        self.session.playback.skip()
        self.attempt(self.sandbox.step_forward, animated=True)

    def _escape(self) -> None:
        if self.editor.tool != "select":
            self.editor.use("select")
        elif self.presenting:
            self.toggle_presenting()
        else:
            self.menu.open_menu()
