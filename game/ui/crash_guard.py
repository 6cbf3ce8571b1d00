"""Keeps the window open through a fault in a screen, or the death of a battle's host."""

import contextlib
import traceback
from collections import Counter

from game import api
from game.errors import HalfsecondError
from game.host.connection import HostLost
from game.storage.lines import AUTOSAVE
from game.ui.app import App
from game.ui.kit.window import Screen
from game.ui.title import TitleScreen

_MOST_RESTARTS = 3  # At one point of a battle. Any more, and it is the battle that stops its host.


class CrashGuard:
    def __init__(self, app: App) -> None:
        self._app, self._restarts = app, Counter[str]()
        self._fault: tuple[Screen, traceback.FrameSummary, str] | None = None

    def survive(self, error: Exception) -> None:
        """The screen carries on. If it fails the same way again, the title screen takes over."""
        from game.ui.saves.crash_report import rescue

        if isinstance(error, HostLost):
            self._restart()
            return
        window, fault = self._app.window, traceback.extract_tb(error.__traceback__)[-1]
        if self._fault is None or self._fault[:2] != (window.screen, fault):
            traceback.print_exception(error)
            self._fault = window.screen, fault, rescue(window, error)
        elif isinstance(window.screen, TitleScreen):
            raise error
        else:
            self._app.abandon_battle()
            with contextlib.suppress(Exception):  # The broken screen may not manage to leave.
                self._app.show_title()
        window.say(self._fault[2])

    def _restart(self) -> None:
        """With a new host, from the autosave that the last made before each of its replies."""
        app = self._app
        saving, battle = app.saving, app.opened
        assert battle
        app.abandon_battle()
        try:
            if saving.folder and (saving.folder / AUTOSAVE).exists():
                battle = api.load(saving.folder / AUTOSAVE)
            self._restarts[point := battle.digest()] += 1
            if self._restarts[point] > _MOST_RESTARTS:
                raise HostLost
            app.play(battle, battle.players)
            last = "last save" if saving.problem else "last order"
            news = f"The battle stopped unexpectedly. It goes on from the {last}."
        except (HostLost, HalfsecondError) as error:
            app.abandon_battle()
            app.show_title()
            news = f"The battle stopped unexpectedly, and could not go on. {error}".strip()
        app.window.say(news)
