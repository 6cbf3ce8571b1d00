"""What height means to any order: the odds, what is in reach, and jumping down a drop."""

from collections.abc import Iterator

from game.board.adjacency import direction_of, touching
from game.board.board import Board
from game.board.grades import LEDGE, grade, too_high_to_strike
from game.board.grid import Cell
from game.board.tariff import Tariff, price
from game.engine import falls
from game.engine.scene import Scene, remembered
from game.protocol.decision import DROPS, GO_ROUND, JUMP, Choice, Command, FigureId, OneOfInput
from game.protocol.forecast import Modifier, percent
from game.protocol.view import Pose
from game.tactics import routes
from game.tactics.routes import Route

_NEAR_AN_EDGE = 5  # Cells.

_CHOICES = (
    Choice(GO_ROUND, "Go round", "Keep to slopes, stairs and ladders."),
    Choice(JUMP, "Jump down", "Pick a cell at the foot of a drop. The landing can hurt."),
)


def to_hit(scene: Scene, at: Pose, target: Pose, missile: bool) -> Modifier:
    board = scene.board
    return scene.rules.height.to_hit(board.level(at.cell) - board.level(target.cell), missile)


def out_of_reach(board: Board, cell: Cell, other: Cell) -> str | None:
    """Why the height between two cells rules out a blow."""
    rise = board.level(other) - board.level(cell)
    if rise and too_high_to_strike(board, cell, other):
        return f"Out of reach: that is {abs(rise)} m {'above' if rise > 0 else 'below'}."
    return None


def level_with_line(board: Board, origin: Cell, target: Cell, cell: Cell) -> bool:
    """Whether a shot between two cells would pass neither over nor under someone in a third."""
    if not board.levels:
        return True
    share = board.grid.range(origin, cell) / max(1, board.grid.range(origin, target))
    line = board.level(origin) + (board.level(target) - board.level(origin)) * share
    return abs(board.level(cell) - line) < LEDGE


def drop_inputs(scene: Scene, figure: FigureId) -> tuple[OneOfInput, ...]:
    """For a move. There is no choice to make away from an edge."""
    if not landings(scene, figure):
        return ()
    return (OneOfInput(DROPS, "Drops", _CHOICES, GO_ROUND),)


@remembered
def landings(scene: Scene, figure: FigureId) -> list[Cell]:
    """The feet of the drops near a figure that it stands above."""
    board, here = scene.board, scene.cell(figure)
    if not board.levels:
        return []
    near = board.grid.within(here, _NEAR_AN_EDGE)
    below = (cell for cell in near if board.level(cell) < board.level(here) - LEDGE)
    return [cell for cell in below if board.passable(cell) and any(_edges_over(board, cell))]


def _edges_over(board: Board, cell: Cell) -> Iterator[Cell]:
    for edge in filter(board.passable, board.grid.neighbours(cell)):
        if grade(board, edge, cell) == "drop" and touching(board, edge, cell):
            yield edge


def jump(
    scene: Scene, figure: FigureId, tariff: Tariff, command: Command, blocked: frozenset[Cell]
) -> Route:
    """The cheapest route that ends with a drop into the command's cell, or none."""
    board, landing, via, jumps = scene.board, command.cell, command.via, []
    if landing is None or routes.barred(scene, figure, tariff, landing):
        return ()
    for edge in _edges_over(board, landing):
        stops = via if edge == (scene.cell(figure), *via)[-1] else (*via, edge)
        way: Route | str = ()
        if stops:
            to_edge = Command(command.option, cell=stops[-1], via=stops[:-1])
            way = routes.plan(scene, figure, tariff, to_edge, blocked)
        if not isinstance(way, str):
            facing = routes.end_of(scene, figure, way).facing
            over = price(board, tariff, edge, facing, landing, direction_of(board, edge, landing))
            jumps.append((*way, over))
    return min(jumps, key=routes.cost_of, default=())


def drop_warning(scene: Scene, figure: FigureId, route: Route) -> str:
    """What the drop at the end of a route risks, if it has one."""
    board = scene.board
    edge, end = [scene.cell(figure), scene.cell(figure), *(leg.cell for leg in route[-2:])][-2:]
    if grade(board, edge, end) != "drop":
        return ""
    levels, unit = board.level(edge) - board.level(end), scene.rules.editing.terms.wound.unit
    chances = falls.damages(scene.rules.height.fall, levels, True)
    hurt = percent(1 - chances.get(0, 0))
    return f"A drop of {levels} m: {hurt} to be hurt, by up to {max(chances)} {unit}"
