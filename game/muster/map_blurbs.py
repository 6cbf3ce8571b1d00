"""A line about each map, for choosing among them. Reading them all would take seconds."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import iterparse

from game.data import MAPS, read_asset


@cache
def about(path: Path) -> str:
    """Such as "A walled yard  ·  Square, 23×13". A player's own file is not opened."""
    if path.parent != MAPS:
        return "Your own"
    with path.open("rb") as file:
        _, root = next(iterparse(file, ["start"]))
    grid = "Hex" if root.get("orientation") == "hexagonal" else "Square"
    setting = read_asset("maps.toml", dict[str, str]).get(path.stem)
    size = f"{grid}, {root.get('width')}×{root.get('height')}"
    return f"{setting}  ·  {size}" if setting else size
