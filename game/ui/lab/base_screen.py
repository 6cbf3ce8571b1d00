"""What the sandbox and the lessons share: the board under its overlay, and giving orders."""

import time
from collections import defaultdict
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.errors import HalfsecondError
from game.host.connection import Connection
from game.host.direct import DirectTransport
from game.lab.overlays.base import Kind, Query
from game.lab.sandbox import Sandbox
from game.protocol.cards import Card
from game.protocol.decision import Command, FigureId, Option
from game.protocol.view import Pose
from game.storage.saves import HUMAN
from game.ui.battle.controls import Controls
from game.ui.battle.draft import Preview
from game.ui.battle.mouse import Mouse
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.view_keys import ViewKeys
from game.ui.battle.viewport import BOARD, Viewport
from game.ui.board.minimap import Minimap
from game.ui.hud.cards import Rulebook, write_card
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page
from game.ui.kit.retained import Retained
from game.ui.kit.theme import Point
from game.ui.kit.window import FRAME_RATE, Screen, Window
from game.ui.lab import framing
from game.ui.lab.editor import PositionEditor
from game.ui.lab.forms import Button, Popover, write_buttons
from game.ui.lab.lens import Lens, Subject, present
from game.ui.lab.overlay_ground import confined
from game.ui.lab.rules import RulesScreen
from game.ui.sound import sounds_of

_LEAST_SLICE, _HEADROOM = 0.003, 0.006  # Seconds. The last slice of a frame runs over.
_STAYING = ("reach", "sight", "curves")  # Overlays that do not follow a move being considered.


class LabBaseScreen(Screen):
    """While `playing`, the mouse gives orders. Otherwise it is the editor's."""

    def __init__(self, window: Window, sandbox: Sandbox) -> None:
        self.window, self.sandbox = window, sandbox
        self.viewport = Viewport(window, sandbox.art.layout)
        self.editor = PositionEditor(sandbox, self.attempt, self.place)
        self.lens, self.popover = Lens(sandbox.art), Popover(window)
        self.kind: Kind | None = None
        self.query = Query()
        self.playing = self.presenting = False
        self.editable = True
        self.guided = False  # A lesson says what to do, so the legend does not.
        self._controls: Controls | None = None
        self._held_at: Point | None = None
        self._ordered: FigureId | None = None  # Whom the overlay follows between orders.
        self._drawing_time = 0.0
        self._stirred = False  # There has been input, so this frame will be drawn.
        self._panels = defaultdict[str, Retained](Retained)
        self.minimap = Minimap(self.lens.ground.scenery)
        self._seat()

    # What a screen decides.

    def draw_frame(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def give(self, command: Command) -> None:
        raise NotImplementedError

    def place(self, figure: FigureId, pose: Pose) -> None:
        raise NotImplementedError

    def key(self, event: pygame.Event) -> bool:
        """Whether the key was dealt with."""
        raise NotImplementedError

    def connect(self) -> Connection:
        self.sandbox.players = (HUMAN,) * len(self.sandbox.view.sides)
        return Connection(DirectTransport(self.sandbox, autosaves=False))

    def figure_note(self, figure: FigureId) -> str:
        """A word to put beside it."""
        return ""

    def press_ground(self, cell: Cell) -> None:
        """A click that the editor had no use for."""

    def preview(self) -> Preview | None:
        """The order that is being considered."""
        return controls.preview() if (controls := self.controls) else None

    def subject_figure(self) -> FigureId:
        return (self.playing and self.viewport.inspected) or self.editor.selected.id

    # Changing the battle.

    def attempt(self, change: Action, animated: bool = False) -> None:
        """Make a change and show it, or say why not. An animated one only adds to the log."""
        try:
            change()
        except HalfsecondError as error:
            self.window.say(str(error))
            return
        if animated:
            self.session.refresh()
        else:
            self._seat()

    @property
    def controls(self) -> Controls | None:
        session, decision = self.session, self.session.decision
        if decision is None or not self.playing or (draft := self.selection.draft) is None:
            return None
        if self._controls is None or self._controls.draft is not draft:
            self._controls = Controls(self.window, self.viewport, draft, self._give, self.selection)
            decision = draft.decision
            self.viewport.release()
            if self.selection.figures:
                self.viewport.find(session.seat.view, decision.actor)
            elif not framing.shows_whole(self.viewport.camera):
                self.viewport.show(session.seat.view, decision.actor)
            ordering = decision.actor if decision.kind == "order" else None
            self.editor.chosen = ordering or self._ordered or self.editor.chosen
        return self._controls

    @property
    def rules(self) -> Rulebook:
        return Rulebook(self.session.seat.cards, self.open_card)

    def open_card(self, card: Card) -> None:
        def write(page: Page) -> None:
            write_card(page, card)
            page.gap(10)
            everything = self.popover.then(partial(self.open_rules, card))
            write_buttons(page, [Button("All the rules", everything, "book_open_variant")], 2)

        self.popover.open(write, 480)

    def open_rules(self, card: Card | None = None) -> None:
        sandbox, before = self.sandbox, self.sandbox.now

        def back() -> None:
            if sandbox.now is not before:
                self.attempt(lambda: None)
            self.window.show(self)

        setup, editing = sandbox.state.setup, sandbox if self.editable else None
        screen = RulesScreen(self.window, back, setup.ruleset, card, setup.house_rules, editing)
        self.window.show(screen)

    # The overlay.

    def subject(self) -> Subject | None:
        """It follows the figure that is dragged, or a turn or a stance that is being considered."""
        if self.kind is None:
            return None
        editor, preview = self.editor, self.preview()
        figure = self.sandbox.view.figure(self.subject_figure()) or editor.selected
        pose = editor.trial if figure.id == editor.selected.id else None
        aimed = preview.command.figure if preview else None
        query = replace(self.query, target=aimed if self.playing else self.viewport.inspected)
        if self.kind.id == "blast":
            query = replace(query, cell=self.pointed_cell())
        if preview and self.sandbox.decision and self.sandbox.decision.actor == figure.id:
            ends = preview.forecast.pose
            moving = ends is not None and ends.cell != figure.pose.cell
            pose = None if moving and self.kind.id in _STAYING else ends
            pose = pose if preview.option.intent in ("move", "turn", "stance", "lean") else None
        return Subject(self.kind, figure.id, query, {figure.id: pose} if pose else {})

    def update(self, seconds: float) -> bool:
        playback = self.session.playback
        moving = playback.is_moving
        playback.play(seconds * self.window.speed)
        for sound in sounds_of(playback, range(len(self.session.seat.view.sides))):
            self.window.speaker.play(sound)
        playback.heard.clear()
        panning = self.window.shift or not (self.playing and self.session.decision)
        waits = self.session.status.computing and (not self.playing or self.popover.showing)
        stepped, panned = not waits and self.session.step(), self.viewport.update(seconds, panning)
        camera, editing = self.viewport.camera, not (self.playing or self.presenting)
        self.lens.ground.show_terrain = editing or self.viewport.shows_walls
        if not self.session.playback.cue and camera.port.w > 1:
            self.lens.focus(self.sandbox, self.subject(), camera, self.window.canvas)
        changed = moving or stepped or panned
        drawing, self._stirred = self._drawing_time * (changed or self._stirred), False
        return self.lens.work(max(_LEAST_SLICE, 1 / FRAME_RATE - drawing - _HEADROOM)) or changed

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        began = time.perf_counter()
        canvas.glossary = self.session.seat.glossary
        if self.presenting:
            present(canvas)
        self.draw_frame(canvas)
        self.popover.draw(canvas)
        self._drawing_time = min(1 / FRAME_RATE, time.perf_counter() - began)

    def draw_panel(
        self, canvas: Canvas, name: str, rect: FRect, paint: Action, *more: object
    ) -> None:
        """A drag changes no panel, and drawing them all again would take most of its frame.

        `more` is what the panel shows that can change with no press and no change to the battle.
        """
        if self.playing or self.session.playback.cue or not rect:
            paint()
        else:
            shows = self.window.presses, self.sandbox.now, self.session.playback_view, more
            with confined(canvas, rect):
                self._panels[name].draw(canvas, rect, shows, paint)

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        self.window.pointer = None  # It was measured at the other scale.
        self.editor.use("select")

    def pointed_cell(self) -> Cell | None:
        return None if self.editor.busy else self.viewport.pointed_cell

    # The mouse and the keys.

    def handle(self, event: pygame.Event) -> None:
        self._stirred = True
        if self.popover.showing:
            self._mouse.let_go()
            if event.type == pygame.KEYDOWN:
                self.popover.key(event)
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif self.playing or not self._edit(event):
            self._mouse.handle(event, self.viewport, self.controls)

    def _edit(self, event: pygame.Event) -> bool:
        """Whether the event was the editor's."""
        editor, camera, pointer = self.editor, self.viewport.camera, self.window.pointer
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if self._held_at:
            if pointer and camera.port.collidepoint(pointer):
                editor.drag(camera, self._held_at, pointer)
                self._held_at = pointer
            if left and event.type == pygame.MOUSEBUTTONUP:
                self._held_at = None
                editor.release()
            return True
        pressed = left and event.type == pygame.MOUSEBUTTONDOWN and not self.session.playback.cue
        if not (pressed and pointer and self.window.hovered_tag == BOARD):
            return False
        if self.editable and editor.press(
            camera, pointer, self.viewport.pointed_figure(self.sandbox.view)
        ):
            self._held_at, self.query = pointer, replace(self.query, origin=None)
        elif cell := self.viewport.pointed_cell:
            self.press_ground(cell)
        return True

    def _seat(self) -> None:
        """Afresh, since the log may now be shorter or the map another."""
        art = self.sandbox.art
        if self.viewport.camera.layout != art.layout:
            self.viewport = Viewport(self.window, art.layout)
        if self.lens.ground.art is not art:
            self.lens = Lens(art)
            self.minimap = Minimap(self.lens.ground.scenery)
        self.session = Session(self.connect())
        self.selection = Selection(self.window, self.session, lambda: self.guided)
        self._mouse = Mouse(self.window, self.session, self.minimap, self._read_rule)

    def _read_rule(self, option: Option) -> None:
        if link := self.rules.link(option.rule):
            link()

    def _give(self, command: Command) -> None:
        if (asked := self.sandbox.decision) and asked.actor and asked.kind == "order":
            self._ordered = asked.actor
        self.attempt(partial(self.give, command), animated=True)

    def _key(self, event: pygame.Event) -> None:
        controls, viewport, escape = self.controls, self.viewport, event.key == pygame.K_ESCAPE
        frame = partial(framing.frame_board, viewport, self.sandbox.view, self.subject_figure())
        playback = self.session.playback
        looking = ViewKeys(self.window, viewport, controls, playback, frame, self._read_rule)
        if escape and self.editor.busy:
            self.editor.cancel()
        elif (
            self.editor.busy
            or (controls and (controls.cancel() if escape else controls.erases(event)))
            or self.key(event)
        ):
            return
        elif look := looking.action_for(event.key):
            look()
        elif controls:
            controls.key(event)
        elif not self.playing:
            self.editor.key(event.key)
