import math
from random import Random

import numpy as np
import pytest
from scipy.sparse.csgraph import csgraph_from_dense, shortest_path

from game.board.board import Board
from game.board.grid import Grid
from game.board.path_tree import PathTree
from game.board.paths import Search, search
from game.board.step_graph import graph_of
from game.board.tariff import Climbing, CostItem, Tariff
from game.board.terrain import terrain_kinds
from game.content.ground import read_sketch

GROUND = {"clear": 0, "road": 0, "rough": 5, "dense": 10, "wade": 10, "climb": 15, "door": 5}
UP = Climbing(uphill=6, downhill=1, stairs=3, ladder=7, climb=25, jump=9)


def house_tariff(facings):
    turns = range(facings // 2 + 1)
    steps = tuple(CostItem("step", 10 if 360 / facings * turn < 90 else 20) for turn in turns)
    return Tariff(steps, tuple(2 * turn for turn in turns), tuple(GROUND.items()), climbing=UP)


def effort(board, cell, ahead, diagonal):
    rise, kinds = (
        board.level(ahead) - board.level(cell),
        [board.terrain(cell), board.terrain(ahead)],
    )
    foot = kinds[0] if rise > 0 else kinds[1]
    if diagonal and abs(rise) > 1:
        return np.inf
    if abs(rise) <= 2 and "stairs" in (each.kind for each in kinds):
        return UP.stairs * abs(rise)
    if abs(rise) > 1 and foot.kind == "ladder":
        return UP.ladder * abs(rise)
    return {0: 0, 1: UP.uphill, -1: UP.downhill, 2: UP.climb, -2: UP.jump}.get(rise, np.inf)


def oracle(board, start, blocked):
    """The house rules written out afresh, edge by edge, and searched by another algorithm."""
    grid, facings = board.grid, board.grid.facings
    weights = np.full((len(board.ground) * facings,) * 2, np.inf)

    def solid(cell, level):
        walled = cell not in grid or board.terrain(cell).kind in ("wall", "door", "void")
        return walled or board.level(cell) >= level + 2

    for cell in grid.cells():
        for facing in range(facings):
            node = grid.index(cell) * facings + facing
            for hand in (-1, 1):
                weights[node, node - facing + (facing + hand) % facings] = 2
            for way in range(facings):
                ahead, diagonal = grid.neighbour(cell, way), facings == 8 and way % 2
                if ahead not in grid or ahead in blocked:
                    continue
                level = max(board.level(cell), board.level(ahead))
                if diagonal and all(solid(grid.neighbour(cell, way + h), level) for h in (-1, 1)):
                    continue
                for after in ((facing + hand) % facings for hand in (-1, 0, 1)):
                    off = min((way - after) % facings, (after - way) % facings) * 360 / facings
                    cost = (20 if off >= 90 else 10) * (1.5 if diagonal else 1)
                    ground = GROUND.get(board.terrain(ahead).movement, np.inf)
                    ground += effort(board, cell, ahead, diagonal)
                    weights[node, grid.index(ahead) * facings + after] = cost + ground
    graph = csgraph_from_dense(weights, null_value=np.inf)
    return shortest_path(graph, "BF", indices=grid.index(start) * facings).reshape(-1, facings)


def test_costs_and_routes_agree_with_scipy(board):
    grid, start, blocked = board.grid, (4, 3), frozenset({(5, 3), (2, 5)})
    found = search(board, house_tariff(grid.facings), start, 0, blocked)
    expected = oracle(board, start, blocked)
    for cell in grid.cells():
        for facing in range(grid.facings):
            cost, route = expected[grid.index(cell), facing], found.route(cell, facing)
            assert found.cost(cell, facing) == cost
            assert (math.inf if route is None else sum(leg.cost for leg in route)) == cost
    least = {cell: expected[grid.index(cell)].min() for cell in grid.cells()}
    reached = found.costs()
    assert reached == {cell: cost for cell, cost in least.items() if cost < math.inf}


def test_a_last_step_costs_its_own_ground_and_none_of_the_way_before():
    board, marks = read_sketch("A 1 , 2", "square")
    found = search(board, house_tariff(8), marks["A"], 0)
    assert list(found.costs().values()) == [0, 10, 25, 35]
    assert list(found.last_steps().values()) == [0, 10, 15, 10]


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("A 1", 10),
        ("A .\n. 1", 15),  # A diagonal, with its one step of facing free.
        ("1 A", 14),  # Two steps of facing, a third that is free, and a step half-left.
        ("A , 1", 25),
        ("A #\n# 1", math.inf),
        ("A #\n. 1", 15),
    ],
)
def test_the_cost_of_short_moves_for_a_figure_facing_east(text, cost):
    board, marks = read_sketch(text, "square")
    assert search(board, house_tariff(8), marks["A"], 0).cost(marks["1"]) == cost


@pytest.mark.parametrize(
    "grid_",
    [
        Grid("square", 70, 60),
        Grid("hex", 70, 60, "x", "even"),
        Grid("hex", 70, 60, "y"),
        Grid("square", 50, 90, "y", diamonds=True),
    ],
)
def test_searching_part_of_a_large_board_gives_the_routes_of_the_whole(grid_):
    kinds, dice, start = terrain_kinds(), Random(1), (37, 24)
    heap = [kinds["open"]] * 5 + [kinds["wall"]] * 2 + [kinds["woods"]]
    board = Board.of(grid_, (dice.choice(heap) for _ in grid_.cells()))
    asked = board, house_tariff(grid_.facings), start, 0, frozenset({(38, 24), (1, 1)})
    found, whole = search(*asked), PathTree(*asked, math.inf)
    for cell in dice.sample(grid_.within(start, 22), 150):
        assert found.route(cell) == whole.route(cell)
    near = {cell: cost for cell, cost in whole.costs().items() if cost <= 60}
    assert search(*asked, 60).costs() == near
    assert found.costs() == whole.costs()
    assert found.last_steps() == whole.last_steps()


def test_a_first_question_is_answered_as_by_a_search_of_the_whole_board(board):
    grid, dice = board.grid, Random(1)
    for start in dice.sample(list(filter(board.passable, grid.cells())), 5):
        asked = board, house_tariff(grid.facings), start, 0, frozenset()
        whole = PathTree(*asked, math.inf)
        for cell in grid.within(start, 4):
            assert Search(*asked, math.inf).route(cell) == whole.route(cell)
            assert Search(*asked, 30).cost(cell) == whole.within(30).cost(cell)


def test_a_way_round_that_leaves_the_window_is_found_on_a_vast_board():
    """A wall with a far gap inside the window, and a nearer one outside it."""
    grid_, kinds, start = Grid("hex", 110, 110, "y"), terrain_kinds(), (48, 60)
    wall = {(column, 55) for column in range(22, 90)}
    board = Board.of(grid_, (kinds["wall" if cell in wall else "open"] for cell in grid_.cells()))
    asked = board, house_tariff(grid_.facings), start, 0, frozenset()
    whole = PathTree(*asked, math.inf)
    assert (21, 55) in [leg.cell for leg in whole.route((48, 50))]
    for cell in [(48, 50), (80, 62), (90, 90), (25, 57), (70, 54), (100, 60)]:
        assert Search(*asked, math.inf).route(cell) == whole.route(cell)


@pytest.mark.parametrize(
    "grid",
    [Grid("square", 30, 20), Grid("hex", 30, 20, "x"), Grid("square", 20, 30, "y", diamonds=True)],
)
def test_the_search_for_vast_boards_finds_what_scipy_does(grid):
    kinds, dice = terrain_kinds(), Random(1)
    heap = [kinds["open"]] * 6 + [kinds["wall"], kinds["woods"]]
    cells = (kinds["open"] if min(cell) < 2 else dice.choice(heap) for cell in grid.cells())
    graph = graph_of(Board.of(grid, cells), house_tariff(grid.facings))
    closed = [grid.index((1, 1)), grid.index((5, 5))]
    assert (graph.all_distances(0, closed) == graph.distances(0, closed, math.inf)).all()
