"""Builds maps from the plans in `plans/`: `python -m assets.scripts.build_maps [NAME ...]`."""

import sys
from pathlib import Path

from msgspec import Struct

from game.board.grid import GridKind
from game.content.ground import read_levels
from game.content.tiled.stock.map_plan import BASE, MapPlan, ZonePlan, stock_grid
from game.content.tiled.stock.tmx import tmx_of
from game.data import MAPS, read_data

PLANS = Path(__file__).parent / "plans"

LEGEND = {
    ".": BASE, ":": "road", ";": "paving", ",": "sand", "_": "floor", "H": "bridge",
    "~": "shallow_water", "W": "deep_water",
    "#": "wall", "|": "light_wall", "=": "low_wall", "o": "window", "+": "door",
    "T": "tree", '"': "brush", "%": "rubble", "O": "boulder", "x": "stores", "*": "winch",
    "A": "tent", "f": "fire", "l": "log", "I": "column", "s": "stall", "D": "dais",
    "c": "crate", "C": "stack", "k": "console", "b": "skip", "!": "device", "R": "roof",
    "F": "flat_roof", "d": "duckboards", "/": "stairs", "L": "ladder",
}  # fmt: skip


class PlanFile(Struct, forbid_unknown_fields=True):
    """A map drawn in text."""

    grid: GridKind
    cells: str
    zones: tuple[ZonePlan, ...]
    levels: str = ""  # As in a scenario.
    base: str = "grass"
    legend: dict[str, str] = {}  # Laid over `LEGEND`.
    for_editing: bool = False


def build(path: Path, folder: Path = MAPS) -> None:
    file = read_data(path, PlanFile)
    rows = [line.split() for line in file.cells.strip("\n").splitlines()]
    if uneven := [number for number, row in enumerate(rows) if len(row) != len(rows[0])]:
        raise SystemExit(f"{path}: rows {uneven} are not as long as row 0.")
    grid, legend = stock_grid(file.grid, len(rows[0]), len(rows)), LEGEND | file.legend
    things = {(column, row): legend[rows[row][column]] for column, row in grid.cells()}
    levels = read_levels(grid, file.levels) if file.levels else {}
    plan = MapPlan(grid, things, levels, file.zones, file.base)
    (folder / f"{path.stem}.tmx").write_bytes(tmx_of(plan, "../assets/tilesets", file.for_editing))


if __name__ == "__main__":
    for path in [PLANS / f"{name}.toml" for name in sys.argv[1:]] or sorted(PLANS.glob("*.toml")):
        build(path)
