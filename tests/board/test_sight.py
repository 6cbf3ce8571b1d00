from itertools import product
from random import Random

import pytest

from game.board.field import Lookout, cells_of, sight_mask
from game.board.sight import POSTURES, obstacles, sight
from game.content.ground import read_sketch


def line(text, viewer="standing", seen="standing", kind="square"):
    board, marks = read_sketch(text, kind)
    return sight(board, marks["A"], marks["b"], viewer, seen)


def test_a_line_clear_one_way_is_clear_the_other(board):
    dice, cells = Random(1), list(board.grid.cells())
    for _ in range(300):
        one, other = dice.sample(cells, 2)
        high, low = dice.choices(POSTURES, k=2)
        there, back = sight(board, one, other, high, low), sight(board, other, one, low, high)
        assert there.clear == back.clear


def test_the_whole_field_agrees_with_single_lines(board):
    grid = board.grid
    for viewer, seen in product(POSTURES, repeat=2):
        clear = {cell for cell in grid.cells() if sight(board, (4, 3), cell, viewer, seen).clear}
        assert cells_of(grid, sight_mask(board, (4, 3), viewer, seen)) == clear


@pytest.mark.parametrize("viewer", POSTURES)
def test_a_field_with_thousands_of_screens_agrees_with_single_lines(viewer):
    dice = Random(1)
    rows = (dice.choices(".,^=", (80, 16, 2, 2), k=110) for _ in range(110))
    board, _ = read_sketch("\n".join(map(" ".join, rows)), "hex")
    mask = sight_mask(board, (55, 55), viewer, "kneeling")
    cells = dice.sample(list(board.grid.cells()), 400)
    clear = [sight(board, (55, 55), cell, viewer, "kneeling").clear for cell in cells]
    assert [mask[board.grid.index(cell)] for cell in cells] == clear
    assert any(clear)


def test_a_lookout_sees_the_same_cells_one_by_one_and_all_at_once(board):
    for facing, posture in product(range(board.grid.facings), POSTURES):
        lookout = Lookout((4, 3), facing, "kneeling", 120)
        seen = {cell for cell in board.grid.cells() if lookout.sees(board, cell, posture)}
        assert cells_of(board.grid, lookout.watched(board, posture)) == seen


def test_a_missile_pierces_what_is_as_high_as_its_line_and_clears_the_rest():
    board, marks = read_sketch("A = # # b", "square")
    found = obstacles(board, marks["A"], marks["b"], "standing", "standing")
    assert {each.along: each.pierced for each in found} == {0.25: False, 0.5: True, 0.75: True}


def test_a_blocked_line_names_its_blocker():
    found = line("A . # . b")
    assert (found.clear, found.blocker) == (False, (2, 0))


@pytest.mark.parametrize(
    ("stance", "seen"), [("standing", True), ("kneeling", True), ("prone", False)]
)
def test_a_low_wall_hides_only_the_prone(stance, seen):
    assert line("A . . . = b", seen=stance).clear is seen
    assert line("A = . . . b", viewer=stance).clear is seen


def test_a_low_wall_covers_more_of_a_kneeling_figure():
    standing, kneeling = (line("A . . . = b", seen=each).cover for each in POSTURES[:2])
    assert 0 < standing < kneeling < 1


@pytest.mark.parametrize(("between", "clear"), [("# . .", True), (". # .", True), ("# # .", False)])
def test_a_line_along_an_edge_is_clear_if_either_side_is(between, clear):
    assert line(f". A .\n{between}\n. b .", kind="hex").clear is clear


def test_the_edge_of_the_map_is_no_way_round_a_wall():
    assert not line("A .\n# .\nb .", kind="hex").clear


def test_enough_woods_block_a_line():
    assert line("A ^ ^ b").clear
    assert not line("A ^ ^ ^ b").clear
