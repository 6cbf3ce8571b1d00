"""The players' window, in a process of its own that is never given the battle.

A pipe runs one way to it. Either end can close, and the other carries on or follows.
"""

import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess

import pygame
from msgspec.structs import replace

from game.host.broadcast import Broadcaster
from game.lab.refereeing.battle import RefereedBattle
from game.storage.settings import read_settings
from game.ui.kit.display import Display
from game.ui.kit.speaker import Speaker
from game.ui.kit.window import Window
from game.ui.referee.players_screen import PlayersScreen


class PlayersWindow:
    """The referee's end. It stays open from one battle to the next."""

    def __init__(self) -> None:
        self._line: tuple[BaseProcess, Pipe] | None = None
        self._source: tuple[RefereedBattle, Broadcaster] | None = None
        self._sender = ThreadPoolExecutor(1)  # A full pipe must not hold up the referee.

    @property
    def is_open(self) -> bool:
        return self._line is not None and self._line[0].is_alive()

    def open(self) -> None:
        self.close()
        context = multiprocessing.get_context("spawn")
        theirs, ours = context.Pipe(duplex=False)
        process = context.Process(target=_run, args=(theirs,), name="players", daemon=True)
        process.start()
        theirs.close()
        self._line = process, ours

    def close(self) -> None:
        if self._line:
            process, pipe = self._line
            process.kill()
            process.join()
            self._sender.submit(pipe.close)
        self._line = self._source = None

    def show(self, battle: RefereedBattle) -> None:
        """Send whatever is new."""
        if not (self._line and self.is_open):
            return
        if self._source is None or self._source[0] is not battle:
            self._source = battle, Broadcaster(battle)
        if bulletin := self._source[1].bulletin():
            self._sender.submit(self._line[1].send_bytes, bulletin)


class _Television(Window):
    def change(self, **changes: object) -> None:
        """The settings on the disk are the referee's."""
        self._adopt(replace(self.settings, **changes))


class _PipedScreen(PlayersScreen):
    def __init__(self, window: Window, pipe: Pipe) -> None:
        super().__init__(window)
        self._pipe = pipe

    def update(self, seconds: float) -> bool:
        came = False
        try:
            while self._pipe.poll():
                self.receive(self._pipe.recv_bytes())
                came = True
        except (EOFError, OSError):
            self._window.close()
        return super().update(0 if came else seconds) or came

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._window.change(full_screen=False)
        super().handle(event)


def _run(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the referee's window.
    os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] = "0"  # It never has the focus for long.
    settings = replace(read_settings()[0], full_screen=False)
    display = Display("Halfsecond: the players", share=(0, 0))
    window = _Television(display.surface, settings, Speaker(wired=True), display)
    window.show(_PipedScreen(window, pipe))
    window.say(f"Drag this window to the television. {window.keys.cap('full screen')} fills it.")
    window.run()
