"""Taking a figure prisoner, with the rule of nerve or without it."""

from msgspec.structs import replace

from game.engine.cast.numbers import NUMBERS, PRISONERS
from game.engine.cast.rescue import is_beside
from game.engine.cast_components import Captured, Hostage
from game.engine.nerve.changes import SURRENDERED
from game.engine.nerve.components import Composure, OwesTest
from game.engine.nerve.reading import is_cowed, is_prisoner
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note


def resists(known: Scene, side: int, figure: FigureId) -> bool:
    """Whether he will not let this side take him, as far as it knows."""
    if not known.is_up(figure) or known.is_civilian(figure) or is_cowed(known, figure):
        return False
    if known.rules.combat.health(known, figure) <= NUMBERS.yields_at:
        return False
    cell = known.cell(figure)
    seen = filter(known.in_sight, known.figures())
    armed = [f for f in seen if known.is_up(f) and f != figure and not known.is_civilian(f)]
    captors = sum(known.allied(known.side_of(f), side) and is_beside(known, f, cell) for f in armed)
    supported = any(
        not known.rules.has_positions or known.grid.steps(cell, known.cell(f)) <= NUMBERS.support
        for f in armed
        if known.are_friends(f, figure)
    )
    return supported or captors < NUMBERS.captors


def take(state: BattleState, captor: FigureId, figure: FigureId) -> None:
    name = state.name(figure)
    text = f"{state.name(captor)} lays hands on {name}."
    state.tell(Note(captor, text=text, rule=PRISONERS), captor, figure)
    composure = replace(state.get(figure, Composure), state="surrendered", until=0)
    state.put(figure, composure, Captured(state.side_of(captor)))
    state.drop(figure, OwesTest, Hostage)
    state.set_state(figure, "gone", f"{name} is taken prisoner.", PRISONERS, word=SURRENDERED)
    if state.rules.nerve:
        state.rules.nerve.cowed(state, figure)


def credit(state: BattleState, figure: FigureId) -> None:
    """One who has given up of himself is the prisoner of the nearest enemy."""
    if is_prisoner(state, figure) and not state.find(figure, Captured):
        enemies, here = state.hostile_figures(state.side_of(figure)), state.cell(figure)
        standing = sorted(
            filter(state.is_up, enemies), key=lambda f: state.grid.steps(here, state.cell(f))
        )
        if standing:
            state.put(figure, Captured(state.side_of(standing[0])))
