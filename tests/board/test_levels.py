from itertools import product
from random import Random

import pytest

from game.board import airflow
from game.board.adjacency import next_to
from game.board.board import Board
from game.board.corners import corners_at
from game.board.field import cells_of, sight_mask
from game.board.grades import GRADES, all_grades, grade
from game.board.regions import walking_regions
from game.board.sight import POSTURES, obstacles, sight
from game.board.terrain import terrain_kinds
from game.content.ground import read_levels, read_sketch


def ground(text, levels, kind="square"):
    board, marks = read_sketch(text, kind)
    return board.with_levels(read_levels(board.grid, levels)), marks


def line(text, levels, viewer="standing", seen="standing"):
    board, marks = ground(text, levels)
    return sight(board, marks["A"], marks["b"], viewer, seen), board


@pytest.fixture
def rugged(grid):
    dice, kinds = Random(7), terrain_kinds()
    heap = [*kinds.values(), *[kinds["open"]] * 40]
    board = Board.of(grid, (dice.choice(heap) for _ in grid.cells()))
    return board.with_levels({c: dice.choice([-1, 0, 0, 0, 1, 1, 2, 4]) for c in grid.cells()})


def test_sight_over_height_is_the_same_both_ways_and_for_whole_fields(rugged):
    grid, dice, answers = rugged.grid, Random(1), set()
    for viewer, seen in product(POSTURES, repeat=2):
        origin = dice.choice(list(grid.cells()))
        there = {c for c in grid.cells() if sight(rugged, origin, c, viewer, seen).clear}
        back = {c for c in grid.cells() if sight(rugged, c, origin, seen, viewer).clear}
        assert there == back == cells_of(grid, sight_mask(rugged, origin, viewer, seen))
        answers |= {c in there for c in grid.cells() if grid.steps(origin, c) > 3}
    assert answers == {True, False}


def test_a_line_that_just_touches_a_wall_is_blocked_both_ways():
    """It falls from 1.1 m to 0.3 m in six cells, so it is at 0.9 m where the first one ends."""
    board, marks = read_sketch("A = . . . . b", "hex")
    assert not sight(board, marks["A"], marks["b"], "kneeling", "prone").clear
    assert not sight(board, marks["b"], marks["A"], "prone", "kneeling").clear


def test_a_hill_blocks_a_line_and_is_named():
    found, board = line("A . . . b", "0 1 2 1 0")
    assert (found.clear, found.blocker, found.obstacle_name(board)) == (False, (2, 0), "crest")


def test_a_rise_of_one_level_hides_only_those_who_are_low():
    assert line("A . . . b", "0 0 1 0 0")[0].clear
    assert not line("A . . . b", "0 0 1 0 0", "prone", "prone")[0].clear


def test_high_ground_sees_over_a_wall_but_not_to_its_foot():
    assert line("A . # . . . . b", "4 0 0 0 0 0 0 0")[0].clear
    found, board = line("A . . . . . # b", "4 0 0 0 0 0 0 0")
    assert (found.clear, found.obstacle_name(board)) == (False, "wall")


def test_a_roof_hides_whoever_stands_back_from_its_edge():
    assert line("A . b . . .", "0 0 3 3 3 3")[0].clear
    assert not line("A . . . . b", "0 0 3 3 3 3")[0].clear


def test_a_trench_covers_as_a_wall_of_its_depth_would():
    trench = [line("A . . . . . . . . b", ". " * 9 + "-1", seen=each)[0] for each in POSTURES]
    assert [each.clear for each in trench] == [True, True, False]
    assert trench[0].cover == pytest.approx((1 - 0.1) / 1.7, abs=0.01)
    assert trench[1].cover > 0.8
    assert line("A . . . . . . . . b", "-1" + " ." * 9)[0].cover == 0


def test_no_bullet_goes_through_a_hill():
    board, marks = ground("A . . b", "0 3 0 0")
    met = obstacles(board, marks["A"], marks["b"], "standing", "standing")
    assert [(each.cell, each.terrain.name) for each in met if each.pierced] == [((1, 0), "crest")]


@pytest.mark.parametrize(
    ("text", "levels", "there", "back"),
    [
        (". .", "0 1", "uphill", "downhill"),
        (". .", "0 2", "climb", "jump"),
        (". .", "0 3", "cliff", "drop"),
        ("/ .", "0 2", "stairs", "stairs"),
        ("/ .", "0 3", "cliff", "drop"),
        ("! .", "0 9", "ladder", "ladder"),
        (". !", "0 3", "cliff", "drop"),
    ],
)
def test_grades(text, levels, there, back):
    board, _ = ground(text, levels)
    assert (grade(board, (0, 0), (1, 0)), grade(board, (1, 0), (0, 0))) == (there, back)
    joined = there != "cliff"
    assert next_to(board, (0, 0), (1, 0)) == next_to(board, (1, 0), (0, 0)) == joined
    assert (len(set(walking_regions(board))) == 1) == joined


def test_all_grades_agree_with_single_steps(rugged):
    grid, grades = rugged.grid, all_grades(rugged)
    for cell, way in product(grid.cells(), range(grid.facings)):
        if (ahead := grid.neighbour(cell, way)) in grid:
            assert GRADES[grades[grid.index(cell), way]] == grade(rugged, cell, ahead)


def test_a_changed_cell_keeps_its_level():
    board, _ = ground("# .", "2 1")
    assert board.with_terrain({(0, 0): terrain_kinds()["rubble"]}).levels == (2, 1)


def test_smoke_rolls_off_a_roof_but_not_up_on_to_one():
    board, _ = ground(". . .", "3 0 0")
    reached = [len(airflow.distances(board, [(x, 0)], airflow.lets_smoke_by)) for x in (0, 2)]
    assert reached == [3, 2]


def test_one_leans_round_the_corner_of_a_building_but_not_off_its_edge():
    board, _ = ground(". .\n. .", "0 3\n0 0")
    assert list(corners_at(board, (0, 0))) == [(2, 0)]
    board, _ = ground(". #\n. .", "3 3\n0 0")
    assert not list(corners_at(board, (0, 0)))
