"""Marking a scenario as won."""

from game.content.catalogue import scenarios
from game.storage.achievements import Victory, note_victory
from game.ui.battle.session import Session


def note_result(session: Session) -> None:
    """It counts if one person won it, and did not leave the computer to finish."""
    view, setup, players = session.seat.view, session.welcome.setup, session.welcome.players
    winner = view.result.winner if view.result else None
    if winner is None or session.humans != [view.side] or not view.allied(winner, view.side):
        return
    if view.side in session.status.handed_sides:
        return
    if not any((each.ruleset, each.title) == (setup.ruleset, setup.title) for each in scenarios()):
        return  # A generated battle has no line in the list, and there is no end to them.
    enemies = [side for side in setup.hostile_to(view.side) if side in setup.fielded]
    chosen = min(enemies, key=lambda side: side in setup.own_players, default=None)
    against = "" if chosen is None else players[chosen]
    note_victory(Victory(setup.ruleset, setup.title, view.sides[view.side], against))
