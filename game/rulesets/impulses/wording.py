"""How costs and damage are written."""

from game.engine.scene import Scene
from game.wording import plural


def in_actions(count: float) -> str:
    return plural(count, "action")


def cells(scene: Scene, number: float) -> str:
    one, many = ("hex", "hexes") if scene.grid.kind == "hex" else ("square", "squares")
    return f"{number:g} {one if number == 1 else many}"
