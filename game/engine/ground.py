"""The board as a battle has changed it, and the figures for smoke, fire and breakage."""

from functools import lru_cache

from msgspec import Struct

from game.board.board import Board, Fumes, with_fumes
from game.board.grid import Cell
from game.board.terrain import Terrain, remains
from game.data import read_asset
from game.engine.components import Flame, Ground, Puff


class _SmokeFigures(Struct, frozen=True):
    thick: float
    thin: float
    radius: float
    lasts: float
    first_reach: float
    spread: float
    thick_share: float


class _FireFigures(Struct, frozen=True):
    spreads_after: float
    smoke_lingers: float


class _BreakageFigures(Struct, frozen=True):
    least_share: float
    missiles: dict[str, float]


class _GroundFigures(Struct, frozen=True):
    smoke: _SmokeFigures
    fire: _FireFigures
    breakage: _BreakageFigures


_FIGURES = read_asset("rules/board/ground.toml", _GroundFigures)
SMOKE, FIRE, BREAKAGE = _FIGURES.smoke, _FIGURES.fire, _FIGURES.breakage


def density(puff: Puff, tick: int) -> float:
    if puff.clears is not None and tick >= puff.clears:
        return 0.0
    return puff.density if puff.thins is None or tick < puff.thins else SMOKE.thin


@lru_cache(maxsize=64)
def changed_board(board: Board, ground: Ground, tick: int) -> Board:
    """Cached so that the same changes give the same board, and with it the same searches."""
    board = _with_terrain(board, ground.changes) if ground.changes else board
    fumes = Fumes(
        tuple((puff.cell, hides) for puff in ground.smoke if (hides := density(puff, tick))),
        frozenset(flame.cell for flame in ground.fires if tick <= flame.last),
        frozenset(flame.cell for flame in ground.fires if tick > flame.last),
    )
    return board if fumes == Fumes() else with_fumes(board, fumes)


@lru_cache(maxsize=64)
def _with_terrain(board: Board, changes: tuple[tuple[Cell, Terrain], ...]) -> Board:
    return board.with_terrain(dict(changes))


def backdated(ground: Ground, tick: int) -> Ground:
    """For a battle that begins here. Doors, and smoke that an option hangs, are set up anew."""
    past = max(0, tick - 1)
    smoke = (
        Puff(puff.cell, SMOKE.thick, max(1, (puff.thins or 1) - past), puff.clears - past)
        for puff in ground.smoke
        if puff.clears and density(puff, tick)
    )
    fires = (Flame(each.cell, 0, each.last - past) for each in ground.fires)
    own = (each for each in ground.changes if not each[1].altered)  # A script begins again.
    changes = (each for each in own if each[1].cracked or each[1].kind in remains())
    return Ground(tuple(changes), tuple(smoke), tuple(fires))
