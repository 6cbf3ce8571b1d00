"""Battles in the player's folder, without playing them in a window."""

import game
from game.storage.folders import saves_folder
from game.storage.lines import SaveLine
from tests.support.recorded import fought

FULL = "battles/auto.save: It cannot be written: No space left on device. Free some space."


def keep(battle):
    """Gives the path of its autosave."""
    return battle.line.autosave(battle.as_save(), battle.summary()) / "auto.save"


def stock_battles(scenario="crossroads"):
    """One that will not open, one finished, and one in progress with saves of its own."""
    saves_folder().mkdir(exist_ok=True)
    (saves_folder() / "torn.json").write_text('{"format":"halfsecond-save"')
    finished, begun = fought(scenario)[0], game.start(scenario, seed=1)
    SaveLine().autosave(finished.as_save(), finished.summary())
    begun.line = begun.line.branch(f"Taken over at {begun.summary().clock.lower()}")
    begun.line.quick_save(begun.as_save(), begun.summary())
    begun.line.save_as("Before the charge", begun.as_save(), begun.summary())
