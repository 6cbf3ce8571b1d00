"""Doors. Stepping into a shut one opens it; a ruleset also offers to work one from beside it."""

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.board import OPEN_DOOR
from game.board.grid import Cell
from game.board.terrain import Terrain
from game.engine.components import Health, Position
from game.engine.scene import Scene
from game.engine.seeing import side_sees_ground
from game.engine.setup import SIDES
from game.engine.table import Table
from game.protocol.decision import CellInput, Command, FigureId, Option
from game.protocol.events import DoorMoved

DOORWAY = Terrain(OPEN_DOOR, "clear")
ORDER, RULE = "door", "board.doors"


def is_open(scene: Scene, cell: Cell) -> bool:
    return scene.board.terrain(cell).kind == OPEN_DOOR


def doors_beside(scene: Scene, figure: FigureId) -> tuple[Cell, ...]:
    """The doors that a figure could open or shut: one with a body in it stays open."""
    doors = [
        cell
        for cell in cells_next_to(scene.board, scene.cell(figure))
        if scene.setup.board.terrain(cell).movement == "door"
    ]
    if not doors:
        return ()
    bodies = {
        position.cell
        for other, position in scene.each(Position)
        if scene.in_sight(other) and scene.get(other, Health).state != "gone"
    }
    return tuple(cell for cell in doors if cell not in bodies)


def set_door(table: Table, figure: FigureId, cell: Cell, open_: bool) -> None:
    terrain = DOORWAY if open_ else table.setup.board.terrain(cell)
    change_door(table, figure, cell, terrain, f"{'opens' if open_ else 'shuts'} a door", RULE)


def change_door(
    table: Table, figure: FigureId, cell: Cell, terrain: Terrain, deed: str, rule: str
) -> None:
    """A side that sees the door but not the figure sees it move all the same."""
    table.set_terrain(cell, terrain)
    moved, saw_who = DoorMoved(cell, is_open(table, cell), rule=rule), table.witnesses(figure)
    table.tell_sides(replace(moved, text=f"{table.name(figure)} {deed}."), saw_who)
    others = (s for s in SIDES if s not in saw_who and side_sees_ground(table, s, cell))
    table.tell_sides(replace(moved, text=f"Someone {deed}."), others, echo=True)


def option(scene: Scene, figure: FigureId, cost: str, disabled: str | None = None) -> Option | None:
    """The order to open or shut one, if there is one beside the figure."""
    if not (cells := doors_beside(scene, figure)):
        return None
    inputs, hint = (CellInput("Which door", cells),), "Open or shut a door beside you."
    return Option(ORDER, "Door", "other", "door", "d", RULE, cost, hint, inputs, disabled)


def summary(scene: Scene, command: Command) -> str:
    assert command.cell is not None
    return f"{'Shut' if is_open(scene, command.cell) else 'Open'} the door"


def work(table: Table, figure: FigureId, command: Command) -> None:
    """Nothing happens if somebody has since stepped into the doorway."""
    if command.cell is not None and command.cell in doors_beside(table, figure):
        set_door(table, figure, command.cell, not is_open(table, command.cell))
