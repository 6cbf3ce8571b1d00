"""Version 1 kept smoke as a kind of terrain, and fire among the Effects of `moments`."""

from typing import Any

from game.board.terrain import BROKEN_DOOR, terrain_kinds

Plain = dict[str, Any]

_BURNS_FOR = 5  # Moments.
_KICKED_IN = 0.05  # The height that told such a door from an open one.


def migrate(battle: Plain) -> None:
    board = battle["setup"]["board"]
    for terrain in board["palette"]:
        _add_figures(terrain)
    _Past(board).mend([held for entity, held in battle["state"]["entities"] if entity == 0])
    past = _Past(board)
    for frame in battle["recording"]:
        if frame.get("whole"):
            past = _Past(board)
        past.mend([held for entity, held in frame.get("put", ()) if entity == 0])


def _add_figures(terrain: Plain) -> None:
    if kind := terrain_kinds().get(terrain["kind"]):
        terrain.update(strength=kind.strength, fuel=kind.fuel)


class _Past:
    """A frame holds only the components that changed, so the ground and the fires carry over."""

    def __init__(self, board: Plain) -> None:
        self._board = board
        self._ground: Plain = {"type": "ground"}
        self._fires: list[Any] = []

    def mend(self, holdings: list[list[Plain]]) -> None:
        for held in holdings:
            by_tag = {component["type"]: component for component in held}
            for memory in by_tag.get("memories", {}).get("sides", ()):
                memory["ground"] = self._converted(memory["ground"])
            if "ground" in by_tag:
                self._ground = self._converted(by_tag["ground"])
            if "moments.elements" in by_tag:
                fires = sorted(by_tag["moments.elements"].pop("fires", ()))
                self._fires = [[cell, lit, lit + _BURNS_FOR] for cell, lit in fires]
            if by_tag.keys() & {"ground", "moments.elements"}:
                held[:] = (by_tag | {"ground": self._ground | {"fires": self._fires}}).values()

    def _converted(self, ground: Plain) -> Plain:
        board, changes, smoke = self._board, [], []
        for cell, terrain in ground["changes"]:
            if terrain["kind"] == "smoke":
                smoke.append([cell, terrain["concealment"]])
                own = board["palette"][
                    board["ground"][cell[1] * board["grid"]["columns"] + cell[0]]
                ]
                if own["concealment"]:
                    changes.append([cell, own | {"height": 0, "concealment": 0}])
            elif terrain["kind"] == "open_door" and terrain["height"] == _KICKED_IN:
                changes.append([cell, {"kind": BROKEN_DOOR, "movement": "clear"}])
            else:
                changes.append([cell, terrain])
        return ground | {"changes": changes, "smoke": smoke}
