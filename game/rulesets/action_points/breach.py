"""The hazard of a special encounter: air that rushes out through a breach."""

from functools import lru_cache

from msgspec.structs import replace

from game.board.adjacency import cuts_corner
from game.board.board import Board
from game.board.grid import Cell
from game.engine.components import Harm
from game.engine.doors import DOORWAY
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import unknown
from game.protocol.decision import FigureId
from game.protocol.events import DoorMoved
from game.rulesets.action_points import figures, resolution
from game.rulesets.action_points.numbers import card
from game.wording import plural

_NO_DRAUGHT = ("blocked", "climb")


def check(scene: Scene) -> None:
    name, board = figures.options(scene).breach, scene.setup.board
    if name and board.zone(name) is None:
        raise unknown("zone on the map", name, {zone.name for zone in board.zones} - {""})


def cells(scene: Scene) -> tuple[Cell, ...]:
    name = figures.options(scene).breach
    zone = scene.setup.board.zone(name) if name else None
    return zone.cells if zone else ()


def pull(scene: Scene, round_: int) -> int:
    chosen = figures.options(scene)
    return chosen.pull + chosen.pull_growth * (round_ - 1)


def dragged(scene: Scene, figure: FigureId, held: int) -> list[Cell]:
    """The cells that this round's pull takes a figure through, if it holds so many AP."""
    board, taken = scene.setup.board, scene.occupants()
    distances, path = _distances(board, cells(scene)), [scene.cell(figure)]
    grip = held * figures.traits(scene, figure).strength
    for _ in range(pull(scene, scene.tick) - grip):
        here = distances.get(path[-1], 0)
        ways = (c for c in _beside(board, path[-1]) if distances.get(c, here) < here)
        if (ahead := next((cell for cell in ways if cell not in taken), None)) is None:
            break
        path.append(ahead)
    return path[1:]


def blow(state: BattleState) -> None:
    """At the end of a round. Those nearest the breach go first, so a friend can be a backstop."""
    distances = _distances(state.setup.board, cells(state))
    standing = filter(state.is_up, state.figures())
    for figure in sorted(standing, key=lambda each: distances.get(state.cell(each), 0)):
        _drag(state, figure)
        name, damage = state.name(figure), figures.options(state).thin_air * state.tick
        if state.cell(figure) in cells(state):
            resolution.put_out(state, figure, "dead", f"{name} is swept out into space.", "breach")
        elif state.tick >= state.setup.time_limit:
            resolution.put_out(state, figure, "down", f"{name} is left in the vacuum.", "special")
        elif damage and figures.traits(state, figure).breathes:
            text = f"{name} takes {damage} from the thin air."
            state.spawn(Harm(figure, damage, text, card("breach")))


def _drag(state: BattleState, figure: FigureId) -> None:
    held = figures.ap(state, figure)
    path = dragged(state, figure, held)
    figures.spend(state, figure, ap=held)
    fate = f"is dragged {plural(len(path), 'cell')}" if path else "does not budge"
    figures.say(state, figure, f"hangs on with {held} held AP and {fate}", "breach")
    for cell in path:
        state.end_order(figure)
        if state.board.terrain(cell).movement == "door":
            state.set_terrain(cell, DOORWAY)
            burst = DoorMoved(cell, True, text="The air bursts a door open.", rule=card("breach"))
            state.tell(burst, figure)
        state.place(figure, replace(state.pose(figure), cell=cell))


def _beside(board: Board, cell: Cell) -> list[Cell]:
    grid = board.grid
    around = (
        grid.neighbour(cell, f) for f in range(grid.facings) if not cuts_corner(board, cell, f)
    )
    return [c for c in around if c in grid and board.terrain(c).movement not in _NO_DRAUGHT]


@lru_cache(maxsize=8)
def _distances(board: Board, breach: tuple[Cell, ...]) -> dict[Cell, int]:
    distances, queue = dict.fromkeys(breach, 0), list(breach)
    for cell in queue:
        fresh = [other for other in _beside(board, cell) if other not in distances]
        distances |= dict.fromkeys(fresh, distances[cell] + 1)
        queue += fresh
    return distances
