"""What each side learns of changes to the ground, and when."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import BATTLE, Ground, Move
from game.engine.ground import density
from game.engine.seeing import side_sees_fumes, side_sees_ground
from game.engine.state import BattleState
from game.protocol.events import GroundChanged

_Fact = TypeVar("_Fact")


def tell(state: BattleState, event: GroundChanged) -> None:
    """Once the change is made. Each side hears of the cells that it sees."""
    sees = side_sees_ground if event.change in ("cracked", "broken") else side_sees_fumes
    seen = {
        side: tuple(c for c in event.cells if not state.setup.fog or sees(state, side, c))
        for side in state.setup.side_numbers
    }
    state.tell_sides(event, (side for side, cells in seen.items() if cells == event.cells))
    for side, cells in seen.items():
        if cells and cells != event.cells:
            state.tell_sides(replace(event, cells=cells), [side], echo=True)


def as_seen(state: BattleState, side: int, believed: Ground) -> Ground:
    """What a side believes once it has looked about. Smoke that it remembers clears on time."""
    actual = state.get(BATTLE, Ground)
    if actual == believed:
        return believed
    ground, fumes = partial(side_sees_ground, state, side), partial(side_sees_fumes, state, side)
    smoke = _corrected(believed.smoke, actual.smoke, lambda puff: puff.cell, fumes)
    fires = _corrected(believed.fires, actual.fires, lambda flame: flame.cell, fumes)
    fresh = set(fires) - set(believed.fires)
    stop_short(state, state.figures(side), {f.cell for f in fresh if f.last >= state.tick})
    return Ground(
        _corrected(believed.changes, actual.changes, lambda change: change[0], ground),
        tuple(puff for puff in smoke if density(puff, state.tick)),
        fires,
    )


def _corrected(
    believed: tuple[_Fact, ...],
    actual: tuple[_Fact, ...],
    cell_of: Callable[[_Fact], Cell],
    sees: Callable[[Cell], bool],
) -> tuple[_Fact, ...]:
    seen = set(filter(sees, set(map(cell_of, set(believed) ^ set(actual)))))
    kept = [fact for fact in believed if cell_of(fact) not in seen]
    return tuple(sorted(kept + [fact for fact in actual if cell_of(fact) in seen], key=cell_of))


def stop_short(state: BattleState, figures: Iterable[int], fires: Collection[Cell]) -> None:
    """Nobody follows a route into a fire that was not known when it was planned."""
    for figure in figures if fires else ():
        move = state.find(figure, Move)
        if move and any(cell in fires for cell, _ in move.route):
            state.end_order(figure, f"{state.name(figure)} sees fire in the way.")
