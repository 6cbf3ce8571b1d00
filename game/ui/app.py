"""Opens the window, and moves between its screens."""

import pygame

from game import api
from game.errors import HalfsecondError
from game.storage.folders import quicksave_path
from game.ui.battle.screen import BattleScreen
from game.ui.battle.table import Table
from game.ui.kit.window import Window, open_window
from game.ui.replay.entrances import open_saved
from game.ui.title import MenuItem, TitleScreen


class App:
    def __init__(self, window: Window) -> None:
        self.window = window
        self._title: TitleScreen | None = None

    def menu(self) -> list[MenuItem]:
        """The title screen's menu. A new screen needs only a line here."""
        return [
            MenuItem("Quick load", "folder_open", self.quick_load, pygame.K_F9),
            MenuItem("Quit", "power", self.window.close),
        ]

    def show_title(self) -> None:
        self._title = self._title or TitleScreen(self.window, self, api.scenarios(), self.menu())
        self.window.show(self._title)

    def play(self, battle: api.Battle, players: tuple[str, str]) -> None:
        self.window.show(BattleScreen(self.window, self, Table(battle, players)))

    def quick_load(self) -> None:
        if not quicksave_path().exists():
            self.window.say("There is no quick save yet. F5 makes one during a battle.")
            return
        try:
            battle = api.load(quicksave_path())
            self.play(battle, battle.players)
        except HalfsecondError as error:
            self.window.say(str(error))
        else:
            self.window.say("Loaded")

    def run(self) -> None:
        try:
            self.window.run()
        finally:
            pygame.display.quit()


def run_title() -> None:
    app = App(open_window())
    app.show_title()
    app.run()


def run_replay(battle: api.Battle) -> None:
    app = App(open_window())
    open_saved(app.window, app, battle)
    app.run()


def run_battle(battle: api.Battle, players: tuple[str, str]) -> None:
    app = App(open_window())
    app.play(battle, players)
    app.run()
