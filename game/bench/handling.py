"""A player's handling of the real window, timed frame by frame. SDL's dummy driver will do."""

import math
import threading
import time
from collections.abc import Callable
from functools import partial

import pygame

from game import api
from game.bench.figure import milliseconds
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.kit.collector import COLLECTOR
from game.ui.kit.window import FRAME_RATE, Window

FULL_HD = (1920, 1080)
_FRAME = 1 / FRAME_RATE


def bare_blits(count: int = 100) -> list[float]:
    source, target = pygame.Surface(FULL_HD), pygame.Surface(FULL_HD)
    source.fill("grey")
    return [milliseconds(partial(target.blit, source)) for _ in range(count)]


class Handling:
    """Each kind gives the milliseconds that its frames took."""

    def __init__(self, window: Window, screen: BattleScreen) -> None:
        self._window, self._screen, self._camera = window, screen, screen.vantage.camera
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

    def fighting(self, frames: int = 900, ticks: int = 0) -> list[float]:
        """The computer on both sides: thinking, rules, animation and autosaves.

        It goes on after so many frames, until so many whole ticks have been played and shown.
        """
        table = self._screen.table
        table.handed_sides.add(table.seat.side)
        last, times = table.playback.tick + ticks, self._timed(frames, lambda _: [])

        def is_shown() -> bool:
            over = table.playback.tick >= last or table.seat.view.result is not None
            return over and table.playback.cue is None

        while ticks and not is_shown():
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

        pygame.display.set_mode((1, 1))
        threading.Thread(target=watch).start()
        self._window.run()
        (used, clock), (used_after, clock_after) = readings
        return (used_after - used) / (clock_after - clock)

    def _timed(self, frames: int, events_in: Callable[[int], list[pygame.Event]]) -> list[float]:
        frame = self._window.frame
        return [milliseconds(partial(frame, events_in(each), _FRAME)) for each in range(frames)]


def at_table(battle: api.Battle, size: tuple[int, int] = FULL_HD) -> Handling:
    """At the first decision, once the player has looked at the board for a second."""
    pygame.display.init()
    window = Window(pygame.Surface(size))
    App(window).play(battle, api.DEFAULT_PLAYERS)
    screen = window.screen
    assert isinstance(screen, BattleScreen)
    while screen.update(1):
        pass
    while window.frame([], _FRAME):
        pass
    for _ in range(FRAME_RATE):
        window.frame([], _FRAME)
    COLLECTOR.sweep()
    return Handling(window, screen)
