"""Figures that an event brings in, takes off or turns."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.board import Board
from game.board.grid import Cell
from game.engine.cast_components import Defeated, Following, Hostage
from game.engine.components import (
    BATTLE,
    Identity,
    Memories,
    Memory,
    Order,
    Overwatch,
    Queue,
    Standings,
)
from game.engine.enlisting import enlist
from game.engine.nerve.components import Wavering
from game.engine.script.conditions import has_left
from game.engine.script.played import SCRIPT, Entrant, played
from game.engine.seeing import sighting_of
from game.engine.setup import Arrival
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Arrived, Defected, Sighted

_POOR_FOOTING = "swim", "climb", "door"


def called(state: BattleState, name: str) -> list[FigureId]:
    """Those of that name who are still in the fight."""
    return [each for each in state.figures() if state.name(each) == name and state.in_play(each)]


def leave(state: BattleState, figure: FigureId) -> None:
    state.set_state(figure, "gone", f"{state.name(figure)} leaves.", SCRIPT)
    now = played(state)
    state.put(BATTLE, replace(now, left=(*now.left, figure)))


def arrive(state: BattleState, event: int, place: int) -> FigureId | None:
    """None if its side has lost or the board is full. The figure has yet to join the clock."""
    arrival = state.setup.script[event].arrive[place]
    defeated = arrival.recruit.side in state.get(BATTLE, Defeated).sides
    if defeated or (cell := _free_cell(state, arrival)) is None:
        return None
    recruit = replace(arrival.recruit, pose=replace(arrival.recruit.pose, cell=cell))
    now = played(state)
    again = next((e.figure for e in now.entrants if (e.event, e.place) == (event, place)), None)
    if again is not None:  # The encounter has been begun again.
        state.delete(again)
        figure = enlist(state, recruit, again)
    else:
        figure = enlist(state, recruit, next(iter(now.spare), None))
        entrants = *now.entrants, Entrant(figure, event, place)
        state.put(BATTLE, replace(now, entrants=entrants, spare=now.spare[1:]))
    text = f"{recruit.name} arrives."
    state.tell(Arrived(figure, recruit.side, state.pose(figure), text=text, rule=SCRIPT), figure)
    for enemy in () if state.setup.fog else state.hostile_figures(recruit.side):
        if state.has_orders(enemy):
            state.alert(enemy, text, figure)
    return figure


def _free_cell(state: BattleState, arrival: Arrival) -> Cell | None:
    board, taken, wanted = state.board, state.occupants(), arrival.recruit.pose.cell
    zone = board.zone(arrival.zone) if arrival.zone else None
    near = sorted(zone.cells if zone else (), key=lambda cell: board.grid.steps(wanted, cell))

    def is_free(cell: Cell) -> bool:
        if cell not in board.grid or not board.passable(cell) or cell in taken:
            return False
        poor = cell in board.burning or board.terrain(cell).movement in _POOR_FOOTING
        return cell == wanted or not poor

    return next(filter(is_free, chain(near, _outward(board, wanted), board.grid.cells())), None)


def _outward(board: Board, start: Cell) -> Iterator[Cell]:
    """By walking, so that nobody turns up on the far side of a wall."""
    cells, seen = [start] * (start in board.grid), {start}
    for cell in cells:
        yield cell
        cells += (
            new := [c for c in cells_next_to(board, cell) if board.passable(c) and c not in seen]
        )
        seen.update(new)


def change_side(state: BattleState, figure: FigureId, side: int) -> None:
    """Both sides are told, and whoever sees it. The rest go on taking it for what it was."""
    name, old = state.name(figure), state.side_of(figure)
    if side == old:
        return
    told = {*state.witnesses(figure), *state.setup.relations.alliance(side)}
    if state.setup.fog:
        strangers = told - {*state.witnesses(figure)}
        state.tell_sides(Sighted(figure, state.pose(figure)), sorted(strangers), echo=True)
        memories = enumerate(state.get(BATTLE, Memories).sides)
        updated = (_remembering(state, memory, figure, s in told) for s, memory in memories)
        state.put(BATTLE, Memories(tuple(updated)))
        state.sight_is_stale = True
    now = played(state)
    state.put(BATTLE, replace(now, turncoats=(*now.turncoats, (figure, old))))
    _set_side(state, figure, side)
    state.end_order(figure)
    state.drop(figure, Queue, Overwatch, Standings, Hostage, Following)
    text = f"{name} goes over to {state.setup.sides[side]}."
    state.tell_sides(Defected(figure, side, text=text, rule=SCRIPT), sorted(told))
    for other in state.figures():
        if state.side_of(other) in told:
            _reconsider(state, other, figure, text)


def _remembering(state: BattleState, memory: Memory, figure: FigureId, told: bool) -> Memory:
    last = memory.latest.get(figure)
    if told:
        last = sighting_of(state, figure)
    elif last and last.former_side is None:
        last = replace(last, former_side=state.side_of(figure))
    others = (each for each in memory.sightings if each.figure != figure)
    return replace(memory, sightings=(*others, last)) if last else memory


def _set_side(state: BattleState, figure: FigureId, side: int) -> None:
    """A side's wavering is kept on its first figure, who may now be another."""
    firsts = {s: force[0] for s in (state.side_of(figure), side) if (force := state.figures(s))}
    wavering = {s: state.find(first, Wavering) for s, first in firsts.items()}
    for first in firsts.values():
        state.drop(first, Wavering)
    state.put(figure, replace(state.get(figure, Identity), side=side))
    for each, held in wavering.items():
        if held and (force := state.figures(each)):
            state.put(force[0], held)


def _reconsider(state: BattleState, figure: FigureId, turncoat: FigureId, why: str) -> None:
    """Nobody goes on attacking a new friend, or helping a new enemy."""
    order = state.find(figure, Order)
    if any(each.command.figure == turncoat for each in state.queued(figure)):
        state.drop(figure, Queue)
    if order and order.command.figure == turncoat:
        state.end_order(figure, why, turncoat)
    elif state.has_orders(figure):
        state.alert(figure, why, turncoat)


def send_back(state: BattleState) -> None:
    """For an encounter that begins again: arrivals go off, and turncoats go home."""
    for figure, side in played(state).first_sides.items():
        change_side(state, figure, side)
    for entrant in played(state).entrants:
        if not has_left(state, entrant.figure):
            state.set_state(entrant.figure, "gone", "", SCRIPT)
