"""`python -m game.ui.saves.reproduce FOLDER` makes a reported error happen again."""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from game import api
from game.errors import BadInput
from game.storage.crash_reports import BATTLE_FILE, Trail, read_report
from game.ui.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.kit.window import Window

_MOST_FRAMES = 5000


def reproduce(folder: Path) -> None:
    """Raises the reported error, if it is still there."""
    report, battle = read_report(folder), api.load(folder / BATTLE_FILE)
    if report.command:
        battle.submit(report.command)
        return
    trail = report.trail or Trail()
    window = Window(pygame.Surface(trail.size), report.settings)
    window.density = trail.density
    App(window).play(battle, battle.players)
    screen = window.screen
    assert isinstance(screen, BattleScreen)
    if screen.curtain:
        screen.lift_curtain()
    window.draw()
    screen.viewport.camera.place(trail.focus, trail.zoom)
    window.pointer = trail.pointer
    window.draw()
    for kind, details in trail.inputs:
        window.frame([pygame.Event(kind, details)], 1 / 60)
    for _ in range(_MOST_FRAMES):
        if not window.frame([], 1 / 20):
            break


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as home:  # The input may press Save, or change a setting.
        os.environ.update(SDL_VIDEODRIVER="dummy", HALFSECOND_HOME=home)
        pygame.display.init()
        try:
            reproduce(Path(arguments[0]))
        except BadInput as error:
            sys.exit(str(error))
    print("No error came of it.")


if __name__ == "__main__":
    main(sys.argv[1:])
