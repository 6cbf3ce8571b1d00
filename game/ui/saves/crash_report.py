"""After an unexpected error: keep the battle, and write down how to make the error again."""

import traceback

from game.host.messages import FetchBattle, HostError, SaveNow
from game.storage.crash_reports import BATTLE_FILE, CrashReport, write_report
from game.storage.incremental_json import IncrementalEncoder
from game.storage.saves import write_save
from game.ui.battle.screen import BattleScreen
from game.ui.kit.window import Window


def rescue(window: Window, error: Exception) -> str:
    """Gives the words for the player. Nothing that goes wrong in here may hide the first error."""
    screen, words = window.screen, ["Something went wrong."]
    host = screen.session.host if isinstance(screen, BattleScreen) else None
    text = "".join(traceback.format_exception(error)).encode(errors="replace").decode()
    report = CrashReport(
        text.splitlines(),
        type(screen).__name__,
        window.settings,
        window.trail if host else None,
        error.command if isinstance(error, HostError) else None,
    )
    try:
        if host:
            host.ask(SaveNow())
            words.append("The battle is saved.")
    except Exception as failure:
        words.append(f"The battle could not be saved again: {failure}")
    try:
        folder = write_report(report)
        words.append(f"There is a report in {folder}")
        if host and (battle := host.ask(FetchBattle()).battle):
            write_save(folder / BATTLE_FILE, battle.save, IncrementalEncoder())
    except Exception as failure:
        words.append(f"The report is not complete: {failure}")
    return " ".join(words)
