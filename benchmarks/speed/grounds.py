"""Boards and battles of any size to measure on, and the playing of them."""

import math
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import tomli_w

from game import api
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


def rolling(kind: GridKind, side: int) -> Board:
    """`strewn`, over hills and hollows from two levels down to four up."""
    board = strewn(kind, side)
    levels = {
        (x, y): round(1 + 1.6 * math.sin(x / 7) * math.cos(y / 6) + 1.3 * math.sin((x + y) / 11))
        for x, y in board.grid.cells()
    }
    return board.with_levels(levels)


def fight_on(board: Board, rules: str, size: int) -> Staged:
    scenario = quick_fight(MAPS / "bench", rules, size)
    return Staged(stage(scenario, board, armoury_for(ruleset(rules))))


def crowded_battle(side: int = 200, figures: int = 40, rules: str = "impulses") -> api.Battle:
    """Two lines that face each other in the middle of a wide field with scattered cover."""
    dice, middle = Random(1), side // 2
    rows = [dice.choices(".,^=", (90, 4, 4, 2), k=side) for _ in range(side)]
    lines = [
        [[column + n % 4, middle - 10 + n // 4 * 2] for n in range(figures)]
        for column in (middle - 12, middle + 8)
    ]
    for column, row in (*lines[0], *lines[1]):
        rows[row][column] = "."
    scenario = {
        "title": "A crowd",
        "ruleset": rules,
        "grid": "hex",
        "sketch": "\n".join(map(" ".join, rows)),
        "sides": [{"figures": [{"at": cell} for cell in line]} for line in lines],
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.toml")
        path.write_text(tomli_w.dumps(scenario), encoding="utf-8")
        return api.start(path, 1)


def decisions(staged: Staged, name: str, seed: int) -> Iterator[tuple[float, float]]:
    """For each decision of a battle, the milliseconds spent thinking and spent in all."""
    battle, player = api.begin(staged, seed), api.player(name, seed)
    while battle.decision:
        started = time.process_time()
        command = player.choose(battle.seat(battle.decision.side))
        thought = time.process_time()
        battle.submit(command)
        yield 1000 * (thought - started), 1000 * (time.process_time() - started)
