"""After an unexpected error: keep the battle, and write down how to make the error again."""

import traceback

from game.storage.crash_reports import BATTLE_FILE, CrashReport, write_report
from game.ui.battle.screen import BattleScreen
from game.ui.kit.window import Window


def rescue(window: Window, error: Exception) -> str:
    """Gives the words for the player. Nothing that goes wrong in here may hide the first error."""
    screen, words = window.screen, ["Something went wrong."]
    playing = screen if isinstance(screen, BattleScreen) else None
    text = "".join(traceback.format_exception(error)).encode(errors="replace").decode()
    report = CrashReport(
        text.splitlines(),
        type(screen).__name__,
        window.settings,
        window.trail if playing else None,
        playing.session.failed if playing else None,
    )
    try:
        if playing:
            battle = playing.session.battle
            battle.line.autosave(battle.as_save(), battle.summary())
            words.append("The battle is saved.")
    except Exception as failure:
        words.append(f"The battle could not be saved again: {failure}")
    try:
        folder = write_report(report)
        words.append(f"There is a report in {folder}")
        if playing:
            playing.session.battle.save(folder / BATTLE_FILE)
    except Exception as failure:
        words.append(f"The report is not complete: {failure}")
    return " ".join(words)
