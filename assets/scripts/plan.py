"""A map drawn in text."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from assets.scripts.tiles.shapes import HEX, SQUARE
from game.content.ground import read_levels
from game.content.tiled.stock.mosaic import TileLayers

LEGEND = {
    ".": "base", ":": "road", ";": "paving", ",": "sand", "_": "floor", "H": "bridge",
    "~": "shallow_water", "W": "deep_water",
    "#": "wall", "|": "light_wall", "=": "low_wall", "o": "window", "+": "door",
    "T": "tree", '"': "brush", "%": "rubble", "O": "boulder", "x": "stores", "*": "winch",
    "A": "tent", "f": "fire", "l": "log", "I": "column", "s": "stall", "D": "dais",
    "c": "crate", "C": "stack", "k": "console", "b": "skip", "!": "device", "R": "roof",
    "F": "flat_roof", "d": "duckboards", "/": "stairs", "L": "ladder",
}  # fmt: skip


class ZonePlan(Struct, forbid_unknown_fields=True):
    """`area` is left, top, right and bottom in cells. Odd rows of hexes lie half a cell right."""

    area: tuple[float, float, float, float]
    side: int | None = None
    objective: str | None = None


class PlanFile(Struct, forbid_unknown_fields=True):
    grid: Literal["hex", "square"]
    cells: str
    zones: list[ZonePlan]
    levels: str = ""  # As in a scenario.
    base: str = "grass"
    legend: dict[str, str] = {}  # Laid over `LEGEND`.
    for_editing: bool = False  # Shows the zones, and lists tilesets that it does not use.


class Plan:
    def __init__(self, path: Path) -> None:
        file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), PlanFile)
        rows = [line.split() for line in file.cells.strip("\n").splitlines()]
        if uneven := [number for number, row in enumerate(rows) if len(row) != len(rows[0])]:
            raise SystemExit(f"{path}: rows {uneven} are not as long as row 0.")
        self.zones, self.for_editing = file.zones, file.for_editing
        self.shape = HEX if file.grid == "hex" else SQUARE
        self.layout = self.shape.layout(len(rows[0]), len(rows))
        self.grid = self.layout.grid
        legend = LEGEND | file.legend
        things = {(column, row): legend[rows[row][column]] for column, row in self.grid.cells()}
        self.levels = read_levels(self.grid, file.levels) if file.levels else {}
        self.mosaic = TileLayers(self.grid, things, self.levels, file.base)
