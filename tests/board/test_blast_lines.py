"""Rooms, and the ways that a throw can go."""

import pytest

from game.board.blast_lines import blast_area, comes_to_rest, room_at, trajectory
from game.content.ground import read_sketch

HOUSE = """
    . . . . . . . . . . . . . . .
    . . . # # # # # # . . . # . .
    . A . | . 1 . . # . B . # 3 .
    . . . # . . . 2 # . . . # . .
    . . . # . . . . # . . . # . .
    . . . # # # {} # # . . . # . .
    . . . . . C . . . . . . # . .
"""


@pytest.mark.parametrize("way_in", ["+", "."])
def test_walls_doors_and_windows_make_a_room(grid_kind, way_in):
    board, marks = read_sketch(HOUSE.format(way_in), grid_kind)
    assert len(room_at(board, marks["1"])) == 12
    assert not room_at(board, marks["A"])


@pytest.fixture(params=["hex", "square"])
def grid_kind(request):
    return request.param


@pytest.mark.parametrize(
    ("way_in", "start", "end", "way"),
    [("+", "A", "1", "straight"), (".", "C", "1", "corner"), ("+", "C", "2", None),
     ("+", "B", "2", None), ("+", "B", "3", "lob")],
)  # fmt: skip
def test_a_throw_goes_by_a_window_round_a_corner_or_over_a_wall(way_in, start, end, way):
    board, marks = read_sketch(HOUSE.format(way_in), "square")
    path = trajectory(board, board, marks[start], marks[end])
    assert (path and path.way) == way


def test_a_throw_that_strikes_the_wall_drops_in_front_of_it():
    board, marks = read_sketch(HOUSE.format("+"), "square")
    path = trajectory(board, board, marks["A"], marks["1"])
    assert comes_to_rest(board, board, path, (4, 4)) == (2, 3)


def test_walls_stop_a_blast_and_trees_do_not():
    board, marks = read_sketch("1 ^ ^ ^ ^ 2 # 3", "square")
    assert {"1", "2"} == {mark for mark in marks if marks[mark] in blast_area(board, (0, 0), 9)}
