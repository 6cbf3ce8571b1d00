"""Boards and battles of any size to measure on."""

from random import Random

from game.board.board import Board
from game.board.grid import Grid, GridKind
from game.board.terrain import terrain_kinds
from game.content.armoury import armoury_for
from game.content.catalogue import Staged, quick_fight
from game.content.staging import stage
from game.data import MAPS
from game.rulesets import ruleset


def strewn(kind: GridKind, side: int) -> Board:
    """Open ground, with a wall on one cell in ten."""
    grid, kinds, dice = (
        Grid(kind, side, side, "y" if kind == "hex" else None),
        terrain_kinds(),
        Random(1),
    )
    return Board.of(grid, (kinds["wall" if dice.random() < 0.1 else "open"] for _ in grid.cells()))


def fight_on(board: Board, rules: str, size: int) -> Staged:
    scenario = quick_fight(MAPS / "bench", rules, size)
    return Staged(stage(scenario, board, armoury_for(ruleset(rules))))
