import os
import subprocess
import sys

import pytest

from game.board.board import Zone
from game.content.deployment import walk_from
from game.content.ground import read_sketch
from game.content.tiled.stock.tmx import tmx_of
from game.errors import BadInput
from game.generation import generate_map, setting_ids
from game.generation.checks import faults
from game.generation.maps import SMALLEST
from game.generation.plots import WAYS, Plot, step


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("setting", setting_ids())
def test_on_the_smallest_map_all_ground_can_be_walked_to_and_every_door_leads_somewhere(
    setting, grid
):
    board = generate_map(setting, 1, SMALLEST, grid).board
    assert (board.grid.kind, board.grid.columns, board.grid.rows) == (grid, *SMALLEST)
    reached = dict(walk_from(board, board.deployment(0)[:1]))
    assert reached.keys() == set(filter(board.passable, board.grid.cells()))
    for door in board.doors:
        beside = [step(door, way) for way in WAYS]
        assert sum(cell in reached or cell not in board.grid for cell in beside) >= 2


def test_another_process_draws_the_same_map_and_another_seed_does_not():
    script = (
        "import sys; from game.generation import generate_map;"
        "from game.content.tiled.stock.tmx import tmx_of;"
        "sys.stdout.buffer.write(tmx_of(generate_map('village', 1, (24, 16)).plan, '.'))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "77"}
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment)
    ours, next_ = (tmx_of(generate_map("village", n, SMALLEST).plan, ".") for n in (1, 2))
    assert other.stdout == ours != next_


@pytest.mark.parametrize("size", [(23, 16), (24, 15), (129, 30), (0, 0)])
def test_a_size_out_of_range_is_refused_with_the_range(size):
    with pytest.raises(BadInput, match="from 24x16 to 128x128"):
        generate_map("town", 1, size)


def faults_of(*walls, doors=()):
    """A field of 30 by 11 with the sides at its ends, and a goal in its middle."""
    signs = dict.fromkeys(Plot(0, 0, 29, 10).cells(), ".")
    signs |= {cell: "#" for wall in walls for cell in wall.cells()} | dict.fromkeys(doors, "+")
    rows = (" ".join(signs[column, row] for column in range(30)) for row in range(11))
    board, _ = read_sketch("\n".join(rows), "square")
    plots = {"side 1": Plot(0, 3, 3, 7), "side 2": Plot(26, 3, 29, 7)}
    plots |= {"goal": Plot(14, 4, 15, 6), "post": Plot(13, 3, 16, 7)}
    return set(faults(board, [Zone(name, "", tuple(at.cells())) for name, at in plots.items()]))


WEST_WALL, EAST_WALL = Plot(8, 0, 8, 10), Plot(21, 0, 21, 10)
DOORS = (8, 1), (8, 9), (21, 1), (21, 9)


def test_two_walls_with_two_doors_each_pass():
    pillars = (Plot(column, 2, column, 2) for column in (4, 12, 17, 25))
    assert faults_of(WEST_WALL, EAST_WALL, *pillars, doors=DOORS) == set()


@pytest.mark.parametrize(
    ("walls", "doors", "fault"),
    [
        ((), (), "an approach has no cover"),
        ((WEST_WALL,), DOORS[:2], "a side starts in the enemy's sight"),
        ((WEST_WALL, EAST_WALL), DOORS[1:], "there is only one way to the goal"),
        ((WEST_WALL, EAST_WALL), DOORS[2:], "the goal cannot be walked to"),
        (
            (WEST_WALL, EAST_WALL, Plot(1, 0, 1, 1), Plot(0, 1, 0, 1)),
            DOORS,
            "some ground cannot be reached",
        ),
        ((Plot(0, 3, 1, 7),), (), "there is too little room to deploy"),
    ],
)
def test_each_fault_is_found(walls, doors, fault):
    assert fault in faults_of(*walls, doors=doors)
