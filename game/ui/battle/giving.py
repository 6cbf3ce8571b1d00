"""Has the rules carry out one order, a step at a time."""

from game import api
from game.protocol.decision import Command
from game.ui.board.playback_view import look_about
from game.work import Steps


def giving(battle: api.Battle, command: Command, reason: str) -> Steps:
    """If the rules break down part of the way through, the battle is put back as it was."""
    truth, recording = battle.state, battle.recording
    before, recorded = truth.snapshot(), len(recording.frames) if recording else 0
    try:
        yield from battle.submitting(command, reason)
    except Exception:
        truth.restore(before)
        if recording:
            recording.cut(recorded)
        battle.resume()
        raise
    if battle.fog:
        yield from look_about(truth.board, truth.history.since(before.told))
