"""A map and what has been painted on it, as a scenario's keys."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain import VOID
from game.content.ground import PAINT_SIGNS, SIGNS
from game.content.library import map_reference
from game.content.map_file import MapFile

_SKETCH_SIGN = {kind: sign for sign, kind in SIGNS.items()}
_PAINT_SIGN = {kind: sign for sign, kind in PAINT_SIGNS.items()}
_SPARSE = 12  # With fewer than one cell in so many changed, a list is easier to read than rows.


def map_keys(
    board: Board, source: MapFile | None, painted: Collection[Cell], folder: Path
) -> dict[str, Any]:
    """Those that give this board, but for its zones. With no `source`, it is sketched."""
    grid = board.grid
    if source is None:
        return {
            "sketch": _laid_out(grid, lambda cell: _SKETCH_SIGN[board.terrain(cell).kind]),
            "grid": grid.kind,
            "levels": _laid_out(grid, lambda cell: str(board.level(cell))) if board.levels else "",
        }
    game_map = source.read()
    mapped, bare = game_map.board, game_map.art.is_picture
    kinds = {
        cell: kind
        for cell in sorted(painted)
        if (kind := board.terrain(cell).kind) != VOID
        # On tiles, paint also covers the art, and so counts even where it changes nothing else.
        and not (bare and cell in mapped.grid and mapped.terrain(cell).kind == kind)
    }
    levels = {
        cell: str(board.level(cell))
        for cell in grid.cells()
        if cell not in mapped.grid or board.level(cell) != mapped.level(cell)
    }
    keys: dict[str, Any] = {
        "map": map_reference(source.path, folder),
        "terrain": source.legend,
        "paint": _written(grid, kinds, _PAINT_SIGN.__getitem__, bare),
        "levels": _written(grid, levels, str, bare) or "",
    }
    if fit := source.fit:
        offset = tuple(map(_whole, fit.offset)) if any(fit.offset) else None
        keys |= {"cell": _whole(fit.cell), "offset": offset, "flat_top": fit.flat_top}
        keys["grid"] = "hex" if fit.kind == "hex" else None
    return keys


def _written(
    grid: Grid, changes: Mapping[Cell, str], sign: Callable[[str], str], in_rows: bool
) -> str | dict[str, list[Cell]]:
    if in_rows and len(changes) * _SPARSE > grid.columns * grid.rows:
        return _laid_out(grid, lambda cell: sign(changes[cell]) if cell in changes else ".")
    cells: dict[str, list[Cell]] = {}
    for cell, name in changes.items():
        cells.setdefault(name, []).append(cell)
    return cells


def _laid_out(grid: Grid, sign: Callable[[Cell], str]) -> str:
    rows = (
        " " * (grid.stagger_axis == "y" and row % 2)
        + " ".join(sign((column, row)) for column in range(grid.columns))
        for row in range(grid.rows)
    )
    return "\n".join(rows) + "\n"


def _whole(number: float) -> float:
    """70, and not 70.0."""
    return number if number % 1 else int(number)
