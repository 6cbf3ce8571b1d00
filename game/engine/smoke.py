"""Smoke spreads from its source wherever the air goes, thins, and clears."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.board import airflow
from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import Sight
from game.engine import ground_news
from game.engine.components import BATTLE, Ground, Memories, Memory, Puff, SmokeSource, Smouldering
from game.engine.ground import SMOKE, density
from game.engine.rules import GroundRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.events import GroundChanged
from game.protocol.forecast import Modifier

RULE = "board.smoke"

_HALF = 0.5  # A cell is within a radius if its near edge is.


def release(
    state: BattleState,
    cell: Cell,
    radius: float = SMOKE.radius,
    seconds: float = SMOKE.lasts,
    text: str = "Smoke billows out.",
) -> None:
    """Start a cloud, which grows until it is thick to this radius. The text must name nobody."""
    source = source_at(state.rules.ground, state.tick, cell, radius, seconds)
    now = state.get(BATTLE, Smouldering)
    state.put(BATTLE, replace(now, sources=(*now.sources, source)))
    lay(state, puffs := _given_off(state, source, state.tick))
    if cells := tuple(sorted(puff.cell for puff in puffs)):
        ground_news.tell(state, GroundChanged("smoke", cells, text=text, rule=RULE))


def hang(state: BattleState, cells: Collection[Cell], hides: float) -> None:
    """Smoke that is there for the whole battle, and that every side knows of from the start.

    It counts in place of any leaves in its cells, and not on top of them.
    """
    bare = {
        cell: replace(terrain, height=0, concealment=0)
        for cell in sorted(cells)
        if (terrain := state.board.terrain(cell)).concealment
    }
    for cell, terrain in bare.items():
        state.set_terrain(cell, terrain)
    lay(state, puffs := [Puff(cell, hides) for cell in sorted(set(cells))])
    known = Memory(ground=Ground(tuple(bare.items()), tuple(puffs)))
    state.put(BATTLE, Memories((known,) * len(state.setup.sides)))


def source_at(
    rules: GroundRules,
    tick: int,
    cell: Cell,
    radius: float = SMOKE.radius,
    seconds: float = SMOKE.lasts,
) -> SmokeSource:
    """The rest of the tick in which it begins is not counted against its life."""
    thick, whole = (ticks_in(rules, seconds * share) for share in (SMOKE.thick_share, 1))
    return SmokeSource(cell, radius, tick, tick + 1 + thick, tick + 1 + whole)


def ticks_in(rules: GroundRules, seconds: float) -> int:
    return max(1, round(seconds / rules.seconds))


def cloud(board: Board, cell: Cell, radius: float = SMOKE.radius) -> tuple[Cell, ...]:
    """Where smoke from a cell will be thick once it has spread. For previews."""
    return tuple(sorted(_reached(board, [cell], radius)))


def puffs_about(
    board: Board, cells: Collection[Cell], radius: float, thins: int, clears: int
) -> list[Puff]:
    """Thick smoke out to the radius, and a thin fringe that is gone when the rest thins."""
    return [
        Puff(cell, SMOKE.thick, thins, clears)
        if distance <= radius + _HALF
        else Puff(cell, SMOKE.thin, 0, thins)
        for cell, distance in _reached(board, cells, radius + 1).items()
    ]


def _reached(board: Board, cells: Collection[Cell], radius: float) -> dict[Cell, float]:
    found = airflow.distances(board, cells, airflow.lets_smoke_by, radius + _HALF)
    return {cell: far for cell, far in found.items() if airflow.lets_smoke_by(board.terrain(cell))}


def _given_off(scene: Scene, source: SmokeSource, tick: int) -> list[Puff]:
    seconds = (tick - source.began + 1) * scene.rules.ground.seconds
    radius = min(source.radius, SMOKE.first_reach + SMOKE.spread * seconds)
    return puffs_about(scene.board, [source.cell], radius, source.thins, source.clears)


def lay(state: BattleState, puffs: Iterable[Puff]) -> None:
    """Where there is smoke already, the cell has the thicker and the longer of the two."""
    ground = state.get(BATTLE, Ground)
    smoke = {puff.cell: puff for puff in ground.smoke if density(puff, state.tick)}
    for puff in puffs:
        smoke[puff.cell] = _merged(smoke.get(puff.cell, puff), puff)
    if (laid := tuple(smoke[cell] for cell in sorted(smoke))) != ground.smoke:
        state.put(BATTLE, replace(ground, smoke=laid))


def _merged(old: Puff, new: Puff) -> Puff:
    if old.clears is None or new.clears is None:
        return old if old.clears is None else new
    thicker = max(old, new, key=lambda puff: puff.thins or 0)
    return replace(thicker, clears=max(old.clears, new.clears))


def disperse(state: BattleState, cells: Collection[Cell]) -> None:
    """Take away the smoke in these cells, and whatever gives it off there."""
    ground, now = state.get(BATTLE, Ground), state.get(BATTLE, Smouldering)
    if any(puff.cell in cells for puff in ground.smoke):
        smoke = tuple(puff for puff in ground.smoke if puff.cell not in cells)
        sources = tuple(source for source in now.sources if source.cell not in cells)
        state.put(BATTLE, replace(ground, smoke=smoke), replace(now, sources=sources))


def drift(state: BattleState) -> None:
    """As a tick ends. A cloud is fed until it thins, so a door opened late lets it in."""
    now, coming = state.get(BATTLE, Smouldering), state.tick + 1
    sources = tuple(source for source in now.sources if coming < source.thins)
    state.put(BATTLE, replace(now, sources=sources))
    lay(state, [puff for source in sources for puff in _given_off(state, source, coming)])


def concealment(line: Sight, whole: int, rule: str) -> Modifier:
    """What leaves and smoke do to a shot, given what it would cost to have them hide all."""
    name, rule = ("Smoke", RULE) if line.smoke else ("Concealment", rule)
    return Modifier(name, round(whole * line.concealment), rule)
