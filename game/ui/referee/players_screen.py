"""What the players see on the television. It is drawn from bulletins, and from nothing else."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.host.broadcast import Receiver, decode_bulletin
from game.protocol.seat import Seat
from game.ui.battle import prompts
from game.ui.battle.announcements import draw_announcements, said_in
from game.ui.battle.field import Battlefield
from game.ui.battle.viewport import Viewport
from game.ui.board.ground import GroundView
from game.ui.board.labels import Label, Rank, labels_on
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView
from game.ui.hud import header, log_lines, timeline
from game.ui.hud.cards import Rulebook
from game.ui.hud.queue_lanes import with_queues
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.window import Screen, Window
from game.ui.lab import framing
from game.ui.lab.lens import present
from game.ui.sound import sounds_of

_LOG_WIDTH = 270


class PlayersScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self.showing: ShownBattle | None = None

    def receive(self, data: bytes) -> None:
        bulletin = decode_bulletin(data)
        if bulletin.backdrop:
            receiver = Receiver(bulletin.backdrop)
            self.showing = ShownBattle(self._window, receiver, receiver.read(bulletin))
        elif self.showing:
            self.showing.follow(self.showing.receiver.read(bulletin), bulletin.seat.kept)

    def update(self, seconds: float) -> bool:
        return self.showing is not None and self.showing.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        present(canvas)
        if self.showing:
            self.showing.draw(canvas)
        else:
            canvas.surface.fill(theme.INK)

    def handle(self, event: pygame.Event) -> None:
        if self.showing:
            self.showing.handle(event)


class ShownBattle:
    """Its camera is its own, and follows only what the side sees."""

    def __init__(self, window: Window, receiver: Receiver, seat: Seat) -> None:
        self._window, self.receiver = window, receiver
        self.seat = self._rested = seat
        self.playback = Playback.at(seat)
        self._viewport, self._ground = (
            Viewport(window, receiver.art.layout),
            GroundView(receiver.art),
        )
        self._asked_at = self._read = 0  # The log's length at the side's last two orders.
        self._framed: Seat | None = None
        self._size = 0.0, 0.0
        self._steered = False  # Somebody has taken the camera, until Home gives it back.

    def follow(self, seat: Seat, kept: int) -> None:
        if kept < len(self.seat.log):
            self.playback, self._rested = Playback.at(seat), seat
            self._read, self._asked_at = min(self._read, kept), min(self._asked_at, kept)
        else:
            self._rested = self._rested if self.playback.cue else self.seat
            self.playback.follow(seat.view, seat.log)
            if self.seat.decision and self.seat.decision.kind == "order":
                self._read, self._asked_at = self._asked_at, kept
        self.seat = seat

    def update(self, seconds: float) -> bool:
        playback, viewport, view = self.playback, self._viewport, self.seat.view
        moving = playback.is_moving
        playback.play(seconds * self._window.speed)
        for sound in sounds_of(playback, set(view.relations.alliance(view.side))):
            self._window.speaker.play(sound)
        playback.heard.clear()
        follows = not (self._steered or framing.shows_whole(viewport.camera))
        if follows and (cells := playback.scene_of_attack()):
            viewport.camera.reveal(cells, fit=len(cells) > 1)
        arrived = playback.cue is None and self._framed is not self.seat
        if arrived:
            self._framed = self.seat
            if follows:
                seen = (f for f in view.figures if f.state == "up" and f.last_seen is None)
                ours_last = sorted(seen, key=lambda figure: figure.side == view.side)
                viewport.show(view, *(figure.id for figure in ours_last), self._actor)
        return viewport.update(seconds) | self._ground.animate(seconds) or moving or arrived

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._steered = True
            self._viewport.zoom(event.y)
        elif event.type == pygame.MOUSEMOTION and any(getattr(event, "buttons", ())):
            self._steered, scale = True, self._window.canvas.scale
            self._viewport.camera.pan((event.rel[0] / scale, event.rel[1] / scale))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_HOME:
            self._steered = False
            self._frame()

    def draw(self, canvas: Canvas) -> None:
        seat, playback, whole, camera = self.seat, self.playback, canvas.rect, self._viewport.camera
        then = PlaybackView(self._rested, seat, playback)
        side = FRect(whole.w - _LOG_WIDTH, header.HEIGHT, _LOG_WIDTH, whole.h - header.HEIGHT)
        height = timeline.height_for(len(then.timeline.lanes), whole.h)
        lanes = FRect(0, whole.h - height, max(1, side.x), height)
        resized, self._size = self._size != whole.size, whole.size
        camera.port = FRect(0, side.y, lanes.w, max(1, lanes.y - side.y))
        if resized:
            self._frame()
        canvas.glossary = seat.glossary
        self._draw_board(canvas, then)
        timeline.TimelinePanel(
            canvas,
            lanes,
            with_queues(then.timeline, {} if playback.cue else seat.queues),
            replace(seat.view, figures=tuple(playback.figures.values())),
            playback.tick,
            self._viewport.lane_scroll,
            actor=self._actor,
        ).draw()
        canvas.fill(side, theme.PANEL)
        lines = log_lines.entries(seat.log, playback.shown, seat.view)
        rules = Rulebook({}, lambda _: None)
        self._viewport.log.draw(canvas, side.inflate(-24, -12), lines, seat.when, rules, seat.view)
        top = FRect(0, 0, whole.w, header.HEIGHT)
        header.draw_header(canvas, top, self.receiver.title, playback.clock, seat.view)

    @property
    def _actor(self) -> int | None:
        asked = self.seat.decision
        return asked.actor if asked and not self.playback.cue else None

    def _frame(self) -> None:
        view, self._framed = self.seat.view, None
        framing.frame_board(self._viewport, view, next((each.id for each in view.friends), 0))

    def _draw_board(self, canvas: Canvas, then: PlaybackView) -> None:
        seat, playback, camera = self.seat, self.playback, self._viewport.camera
        actor = seat.view.figure(self._actor)
        labels = labels_on(canvas, camera)
        with canvas.clipped(camera.port), labels.held():
            Battlefield(
                canvas, self._ground, self._viewport, seat, playback, None, None, then
            ).draw()
            for figure in playback.figures.values():
                if figure.state == "up" and figure.last_seen is None and not playback.cue:
                    labels.add(Label(figure.name, Rank.NAME, camera.centre(figure.pose.cell)))
        if seat.view.result and not playback.cue:
            prompts.draw_banner(canvas, camera.port, seat.view.result.reason, icon="flag_variant")
        elif actor and (asked := seat.decision):
            rolling = asked.kind == "dice"
            text = f"{actor.name} rolls: {asked.prompt}. {asked.why}" if rolling else asked.prompt
            icon = "dice_multiple" if rolling else "account"
            prompts.draw_banner(canvas, camera.port, text, icon=icon)
        draw_announcements(canvas, camera.port, said_in(seat.log[self._read : playback.shown]))
