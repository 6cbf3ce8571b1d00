"""Opens the window, and moves between its screens.

Every screen but the title is imported when it is first wanted, so that the title comes sooner.
"""

import contextlib
import traceback
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game import api
from game.content.catalogue import survey
from game.content.tiled import assumptions
from game.errors import HalfsecondError
from game.protocol.cards import Card
from game.storage import battles
from game.ui.kit.canvas import Action
from game.ui.kit.window import Screen, Window, open_window
from game.ui.navigation import Kept
from game.ui.setup.entrances import open_custom, open_quick_fight
from game.ui.title import MenuItem, TitleScreen

if TYPE_CHECKING:
    from game.ui.lab.entrance import Entrance


class App:
    def __init__(self, window: Window) -> None:
        self.window = window
        self._title: TitleScreen | None = None
        self._fault: tuple[Screen, traceback.FrameSummary, str] | None = None
        self._saver: Kept | None = None  # Of the battle that is open, even under its replay.
        window.quit = partial(self._leave_battle, window.close)
        battles.tidy()

    @cached_property
    def lab(self) -> "Entrance":
        from game.ui.lab.entrance import Entrance

        return Entrance(self.window, self)

    def menu(self) -> list[MenuItem]:
        """The title screen's menu. A new screen needs only a line here."""
        return [
            MenuItem("Quick Fight", "flash", partial(open_quick_fight, self.window, self)),
            MenuItem("Custom battle", "tune", partial(open_custom, self.window, self)),
            MenuItem("Tutorial", "school", lambda: self.lab.tutorial()),
            MenuItem("Lab", "flask", lambda: self.lab.open()),
            MenuItem("Rules", "book_open_variant", lambda: self.lab.rules()),
        ]

    def show_title(self) -> None:
        self._leave_battle(self._show_title)

    def _show_title(self) -> None:
        problems: list[str] = []
        if self._title is None:
            scenarios, problems = survey()
            self._title = TitleScreen(self.window, self, scenarios, self.menu())
        self.window.show(self._title)
        self._title.look_for_autosave()
        if problems:
            more = f" (And {len(problems) - 1} more.)" if problems[1:] else ""
            self.window.say(problems[0] + more)

    def show_battles(self) -> None:
        from game.ui.saves.battles import BattlesScreen

        battles.tidy()
        self._leave_battle(lambda: self.window.show(BattlesScreen(self.window, self)))

    def play(self, battle: api.Battle, players: tuple[str, ...]) -> None:
        from game.ui.battle.screen import BattleScreen
        from game.ui.battle.session import Session

        def show() -> Kept:
            battle.record()  # Here and not at the table, where the lab's sandbox also sits.
            screen = BattleScreen(self.window, self, Session(battle, players))
            self.window.show(screen)
            return screen.menu.saver

        self.sit_down(show)

    def sit_down(self, show: Callable[[], Kept]) -> None:
        self._leave_battle(lambda: setattr(self, "_saver", show()))

    def load(self, path: Path) -> None:
        """A file that will not load leaves the screen as it was."""
        try:
            battle = api.load(path)
            if battle.lab:
                self.lab.take_up(battle)
            else:
                self.play(battle, battle.players)
        except HalfsecondError as error:
            self.window.say(str(error))

    def open_in_lab(self, battle: api.Battle) -> None:
        self.lab.from_battle(battle)

    def open_rules(self, card: Card) -> None:
        self.lab.rules(card)

    def quick_load(self, battle: api.Battle | None = None) -> None:
        try:
            if battle and (saved := api.quick_load(battle)):
                self.play(saved, saved.players)
            elif battle is None and (slot := battles.last_quick_save()):
                self.load(slot.path)
            else:
                key = self.window.keys.cap("quick save")
                lack = "This battle has" if battle else "There is"
                self.window.say(f"{lack} no quick save yet. {key} makes one during a battle.")
        except HalfsecondError as error:
            self.window.say(str(error))

    def _leave_battle(self, go: Action) -> None:
        """Every way out of a battle comes through here, and asks first if it cannot be saved."""
        saver = self._saver

        def leave() -> None:
            go()
            if self._saver is saver:
                self._saver = None

        if saver and (problem := saver.close()):
            from game.ui.saves.unsaved import UnsavedScreen

            retry = partial(self._leave_battle, go)
            self.window.show(UnsavedScreen(self.window, problem, retry, leave))
        else:
            leave()

    def run(self) -> None:
        try:
            while self.window.open:
                try:
                    self.window.run()
                except Exception as error:
                    self.survive(error)
        finally:
            self.window.close()
            pygame.display.quit()

    def survive(self, error: Exception) -> None:
        """The screen carries on. If it fails the same way again, the title screen takes over."""
        from game.ui.saves.crash_report import rescue

        window, fault = self.window, traceback.extract_tb(error.__traceback__)[-1]
        if self._fault is None or self._fault[:2] != (window.screen, fault):
            traceback.print_exception(error)
            self._fault = window.screen, fault, rescue(window, error)
        elif window.screen is self._title:
            raise error
        else:
            with contextlib.suppress(Exception):  # The broken screen may not manage to leave.
                self._saver = None
                self._show_title()
        window.say(self._fault[2])


def run_title() -> None:
    app = App(open_window())
    app.show_title()
    app.run()


def run_replay(battle: api.Battle) -> None:
    from game.ui.replay.entrances import open_saved

    app = App(open_window())
    open_saved(app.window, app, battle)
    app.run()


def run_battle(battle: api.Battle, players: tuple[str, ...]) -> None:
    app = App(open_window())
    app.play(battle, players)
    if assumed := assumptions(battle.readings):  # There has been no briefing to say it.
        app.window.say(" ".join(assumed))
    app.run()
