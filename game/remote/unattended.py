"""Hosting and joining with no window."""

import time
from collections.abc import Callable
from threading import Event

from game.ai import Adviser
from game.errors import BadInput
from game.host.messages import GiveOrder, Response
from game.protocol.view import Result
from game.remote import wire
from game.remote.table import Table
from game.remote.visit import Visit

_GLANCE = 0.5  # Seconds.
_PAUSE = 1.25 / wire.POSTS_A_SECOND
_LONGEST_CUT = 120
_MOST_REFUSALS = 20


def run_table(
    table: Table, woken: Event, patience: float | None, tell: Callable[[str], object]
) -> Result:
    """The computer takes a side whose guest has been away for `patience` seconds."""
    guests, here = table.seating.guests, set[int]()
    last_seen = dict.fromkeys(guests, time.monotonic())
    while not (table.shared and table.shared.battle.result):
        woken.clear()
        busy, now = table.pump(), time.monotonic()
        for side in guests:
            if table.is_here(side) != (side in here):
                here ^= {side}
                tell(
                    f"{table.sides[side]}: the guest has {'joined' if side in here else 'dropped'}."
                )
            if side in here:
                last_seen[side] = now
        overdue = [s for s in guests if patience is not None and now - last_seen[s] > patience]
        if table.shared is None and table.awaited <= {*overdue}:
            table.begin(table.battle())
        elif table.shared and (absent := {*overdue} - table.shared.stood_in_for):
            table.stand_in(side := min(absent))
            tell(f"{table.sides[side]}: the computer plays until the guest is back.")
        elif not busy:
            woken.wait(_GLANCE)
    table.pump()
    return table.shared.battle.result


def run_guest(visit: Visit, player_for: Callable[[int], Adviser]) -> Result:
    """A computer player in a guest's chair. Raises `BadInput` if it cannot stay to the end."""
    refusals: list[str] = []
    players: dict[int, Adviser] = {}
    answered, linked = None, time.monotonic()

    def replied(response: Response) -> None:
        refusals[:] = [*refusals, response.refusal] if response.refusal else []

    while not (visit.whole_battle and visit.whole_battle.result):
        if visit.farewell:
            return _result_seen(visit)
        if len(refusals) > _MOST_REFUSALS:
            raise BadInput(f"The host refuses every order. {refusals[-1]}")
        if visit.is_linked:
            linked = time.monotonic()
        elif time.monotonic() - linked > _LONGEST_CUT:
            raise BadInput("The link to the host was cut, and has not come back. Join again later.")
        plays = visit.roll_call and not visit.roll_call.is_watching
        if plays and visit.lobby and visit.lobby is not answered:
            answered = visit.lobby
            visit.post(wire.SetReady())
        host = visit.connection
        if host and (host.poll() or visit.farewell):
            continue
        if host and not host.is_waiting and (side := host.status.asked) is not None:
            due = time.monotonic() + _PAUSE
            with visit.distrusting():
                players[side] = players.get(side) or player_for(side)
                host.send(GiveOrder(side, players[side].choose(host.seats[side])), replied)
            time.sleep(max(0, due - time.monotonic()))
        else:
            visit.poll(_GLANCE)
    return visit.whole_battle.result


def _result_seen(visit: Visit) -> Result:
    """The replay may have been too large to send."""
    if host := visit.connection:
        host.poll()
        if result := host.seats[host.welcome.viewer].view.result:
            return result
    raise BadInput(visit.farewell)
