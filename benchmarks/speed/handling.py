"""A player's handling of the real window, timed frame by frame. SDL's dummy driver will do."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product

import pygame

from benchmarks.speed.measurement import milliseconds
from game import api
from game.host.worker import Worker
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.kit.window import FRAME_RATE, Window, freeze_heap

FULL_HD = (1920, 1080)
_FRAME = 1 / FRAME_RATE
_NOTCHES = 27  # Of the wheel, between the closest view and the whole of a 200x200 map.


def bare_blits(count: int = 100) -> list[float]:
    source, target = pygame.Surface(FULL_HD), pygame.Surface(FULL_HD)
    source.fill("grey")
    return [milliseconds(partial(target.blit, source)) for _ in range(count)]


class Handling:
    """Each kind gives the milliseconds of processor time that the window's frames took."""

    def __init__(self, window: Window, screen: BattleScreen) -> None:
        self._window, self._screen, self._camera = window, screen, screen.viewport.camera
        self._middle = pygame.Vector2(self._camera.port.center) * window.canvas.scale

    def panning(self) -> list[float]:
        """A right-drag in wide circles, 12 pixels a frame, with fog, reach and arcs on show."""
        button = {"pos": self._middle, "button": pygame.BUTTON_RIGHT}

        def drag(frame: int) -> list[pygame.Event]:
            by = pygame.Vector2(-12, 0).rotate(frame * 1.5)
            return [pygame.Event(pygame.MOUSEMOTION, pos=self._middle, rel=by)]

        self._window.frame([pygame.Event(pygame.MOUSEBUTTONDOWN, button)], 0)
        times = self._timed(720, drag)
        self._window.frame([pygame.Event(pygame.MOUSEBUTTONUP, button)], 0)
        return times

    def zooming(self) -> list[float]:
        """A notch of the wheel in every frame, six out and six in."""
        self._window.pointer = self._camera.port.center
        return self._timed(
            96, lambda frame: [pygame.Event(pygame.MOUSEWHEEL, y=1 if frame // 6 % 2 else -1)]
        )

    def pointing(self) -> list[float]:
        """The mouse on another cell in every frame, each with its own path and forecast."""
        width, height = pygame.Vector2(self._camera.port.size) * self._window.canvas.scale

        def point(frame: int) -> list[pygame.Event]:
            aside = width * 0.45 * math.sin(frame * 0.31), height * 0.4 * math.sin(frame * 0.23)
            return [pygame.Event(pygame.MOUSEMOTION, pos=self._middle + aside, rel=(0, 0))]

        return self._timed(200, point)

    def pointing_afar(self) -> list[float]:
        """The same near a corner of the map, which takes a search of all of it."""
        camera = self._camera
        home = camera.focus
        camera.place((camera.layout.size[0] * 0.9, camera.layout.size[1] * 0.9), camera.zoom)
        times = self.pointing()
        camera.place(home, camera.zoom)
        return times

    def touring(self) -> list[float]:
        """All over the map, a view in each eight frames, and at each the wheel turned a notch.

        That runs the zoom from its closest to the whole map and back, again and again.
        """
        camera, window = self._camera, self._window
        home, (width, height) = (camera.focus, camera.zoom), camera.layout.size
        across, down = (round(side / camera.zoom) for side in camera.port.size)
        stops = product(
            range(0, round(width) + across, across), range(0, round(height) + down, down)
        )
        times = []
        for number, stop in enumerate(stops):
            window.pointer = camera.port.center
            camera.place(stop, camera.zoom)
            notch = pygame.Event(pygame.MOUSEWHEEL, y=1 if number // _NOTCHES % 2 else -1)
            times += self._timed(8, partial(_at_first, notch))
        camera.place(*home)
        return times

    def ordering(self) -> list[float]:
        """A person who takes a hint for each figure, until a tick has been played and shown."""
        session, times = self._screen.session, []
        last = session.playback.tick + 1

        def take_hint(_: int) -> list[pygame.Event]:
            if session.decision and not (session.hint or session.host.is_waiting):
                session.ask_for_hint()
            kinds = (pygame.KEYDOWN, pygame.KEYUP) if session.decision and session.hint else ()
            return [pygame.Event(kind, key=pygame.K_SPACE) for kind in kinds]

        while not self._has_shown(last):
            times += self._timed(1, take_hint)
        return times + self._timed(FRAME_RATE, lambda _: [])

    def fighting(self, frames: int = 900, ticks: int = 0) -> list[float]:
        """The computer on both sides: its replies, and their animation.

        It goes on after so many frames, until so many whole ticks have been played and shown.
        """
        session = self._screen.session
        session.hand_over_side()
        last, times = session.playback.tick + ticks, self._timed(frames, lambda _: [])
        while ticks and not self._has_shown(last):
            times += self._timed(1, lambda _: [])
        return times

    def waiting(self, seconds: float = 4) -> float:
        """The share of one core that the real loop takes, from its second second on.

        It closes the window.
        """
        readings: list[tuple[float, float]] = []

        def watch() -> None:
            for pause in (1, seconds):
                time.sleep(pause)
                readings.append((time.process_time(), time.perf_counter()))
            pygame.event.post(pygame.Event(pygame.QUIT))

        threading.Thread(target=watch).start()
        self._window.run()
        (used, clock), (used_after, clock_after) = readings
        return (used_after - used) / (clock_after - clock)

    def _has_shown(self, tick: int) -> bool:
        session = self._screen.session
        over = session.playback.tick >= tick or session.seat.view.result is not None
        return over and session.playback.cue is None

    def _timed(self, frames: int, events_in: Callable[[int], list[pygame.Event]]) -> list[float]:
        return [self._frame(events_in(each)) for each in range(frames)]

    def _frame(self, events: list[pygame.Event]) -> float:
        """While the host is at work, the rest of the frame is waited out, as it would be."""
        taken = milliseconds(partial(self._window.frame, events, _FRAME))
        if self._screen.session.host.is_waiting:
            time.sleep(max(0, _FRAME - taken / 1000))
        return taken


def _at_first(event: pygame.Event, frame: int) -> list[pygame.Event]:
    return [] if frame else [event]


@contextmanager
def at_table(
    battle: api.Battle,
    size: tuple[int, int] = FULL_HD,
    players: tuple[str, ...] = (),
) -> Iterator[Handling]:
    """At the first decision, with a real worker, once the player has looked for a second."""
    pygame.display.init()
    window, worker = Window(pygame.Surface(size)), Worker()
    try:
        App(window, worker.take).play(battle, players or battle.players)
        screen = window.screen
        assert isinstance(screen, BattleScreen)
        while screen.update(1):
            screen.session.host.wait()
        while window.frame([], _FRAME):
            pass
        for _ in range(FRAME_RATE):
            window.frame([], _FRAME)
        freeze_heap()  # As a running window does for each new screen.
        yield Handling(window, screen)
    finally:
        worker.stop()
