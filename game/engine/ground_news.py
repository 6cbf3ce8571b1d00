"""What each side learns of changes to the ground, and when."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import BATTLE, Ground, Move
from game.engine.ground import density
from game.engine.seeing import ground_seen
from game.engine.state import BattleState
from game.protocol.events import GroundChanged

_Fact = TypeVar("_Fact")


def tell(state: BattleState, event: GroundChanged) -> None:
    """Once the change is made. Each side hears of the cells that it sees."""
    rises, sides = event.change not in ("cracked", "broken", "altered"), state.setup.side_numbers
    seen = dict.fromkeys(sides, event.cells)
    for side in sides if state.setup.fog else ():
        seen[side] = tuple(filter(ground_seen(state, side, rises), event.cells))
    state.tell_sides(event, (side for side, cells in seen.items() if cells == event.cells))
    for side, cells in seen.items():
        if cells and cells != event.cells:
            state.tell_sides(replace(event, cells=cells), [side], echo=True)


def as_seen(state: BattleState, side: int, believed: Ground) -> Ground:
    """What a side believes once it has looked about. Smoke that it remembers clears on time."""
    actual = state.get(BATTLE, Ground)
    if actual == believed:
        return believed
    # Smoke and flames rise, so nearer smoke does not hide them.
    ground, fumes = ground_seen(state, side), ground_seen(state, side, through_smoke=True)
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
