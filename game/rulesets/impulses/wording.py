"""Words that depend on the board: the tables count in hexes, and a map may be of squares."""

from game.engine.scene import Scene


def cells(scene: Scene, number: float) -> str:
    """Such as "1 hex" or "2.5 squares"."""
    one, many = ("hex", "hexes") if scene.grid.kind == "hex" else ("square", "squares")
    return f"{number:g} {one if number == 1 else many}"
