"""Works out, a step at a time, what showing a crowd's next pause would otherwise do in one frame.

Nothing here gives a result. The seat and the board keep the answers.
"""

from game import api
from game.protocol.decision import CellInput
from game.protocol.seat import Seat
from game.ui.battle.draft import Draft
from game.ui.battle.exposure import looking_out
from game.ui.board.scenery import painting_fog
from game.work import Steps


def readying(battle: api.Battle, before: Seat) -> Steps:
    """After an order that was given from that seat."""
    seat = battle.seat(before.side)
    yield
    view = seat.view
    yield
    _ = seat.timeline
    yield
    if view.tick == before.view.tick:  # Once time has passed, fog rules out an undo at a glance.
        yield from looking_out(seat)
    if (visible := seat.visible) and visible != before.visible:
        yield
        yield from painting_fog(battle.art.layout, visible)
    if seat.decision and seat.decision.kind == "order":
        draft = Draft(seat, seat.decision)
        if move := draft.first("move", CellInput):
            yield
            draft.reach(move)
    yield
