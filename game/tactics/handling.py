"""Changing stance, and working a door."""

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.engine import doors
from game.engine.components import Health, Position
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import CellInput, Choice, Command, FigureId, Input, OneOfInput
from game.protocol.forecast import Forecast
from game.tactics.base import InPlaceOrder
from game.tactics.facing import change_share

_WORDS: dict[Posture, tuple[str, str]] = {
    "standing": ("Stand", "stands up"),
    "kneeling": ("Kneel", "kneels"),
    "prone": ("Lie prone", "lies flat"),
}


class StanceOrder(InPlaceOrder):
    id, label, intent, icon, key = "stance", "Stance", "stance", "human_handsdown", "k"
    rule, doing = "board.stance", "Changing stance"
    hint = "Lower is harder to shoot, but slower and worse in melee."

    def postures(self, scene: Scene, actor: FigureId) -> tuple[Posture, ...]:
        """Those that its body has."""
        return POSTURES

    def price_of(self, scene: Scene, actor: FigureId, posture: Posture) -> str:
        return ""

    def barred(self, scene: Scene, actor: FigureId, posture: Posture) -> str | None:
        return None

    def usual(self, scene: Scene, actor: FigureId) -> Posture:
        return min(self._others(scene, actor), key=lambda p: bool(self.barred(scene, actor, p)))

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        """Of a move, by the house rule."""
        return change_share(scene.pose(actor).stance, posture_in(command))

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return scene.rules.uses_facing and bool(self._others(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        """The present stance keeps its place, so that each always has the same digit."""
        now = scene.pose(actor).stance
        choices = tuple(
            Choice(p, _WORDS[p][0], disabled=f"Already {p}.")
            if p == now
            else Choice(
                p, _WORDS[p][0], self.price_of(scene, actor, p), self.barred(scene, actor, p)
            )
            for p in self.postures(scene, actor)
        )
        return (OneOfInput("stance", "Stance", choices, self.usual(scene, actor)),)

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        return self.barred(scene, actor, self.usual(scene, actor))

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return _WORDS[posture_in(command)][0]

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        pose = replace(scene.pose(actor), stance=posture_in(command))
        return replace(super().forecast(scene, actor, command), pose=pose)

    def phrase(self, posture: Posture) -> str:
        return _WORDS[posture][1]

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        posture = posture_in(command)
        text = f"{state.name(actor)} {self.phrase(posture)}."
        state.place(actor, replace(state.pose(actor), stance=posture), text, self.rule)

    def _others(self, scene: Scene, actor: FigureId) -> list[Posture]:
        return [each for each in self.postures(scene, actor) if each != scene.pose(actor).stance]


def posture_in(command: Command, name: str = "stance") -> Posture:
    return next(each for each in POSTURES if each == command.choice(name))


class DoorOrder(InPlaceOrder):
    id, label, intent, icon, key = "door", "Door", "door", "door", "d"
    rule, doing, hint = doors.RULE, "At a door", "Open or shut a door beside you."

    def within_reach(self, scene: Scene, actor: FigureId) -> tuple[Cell, ...]:
        """The doors that the figure could open or shut: one with a body in it stays open."""
        here, board = scene.cell(actor), scene.setup.board
        doorways = (c for c in board.grid.neighbours(here) if board.terrain(c).movement == "door")
        whole = (cell for cell in doorways if not doors.is_broken(scene, cell))
        cells = [cell for cell in whole if next_to(scene.board, here, cell)]
        bodies = cells and {
            position.cell
            for other, position in scene.each(Position)
            if scene.in_sight(other) and scene.get(other, Health).state != "gone"
        }
        return tuple(cell for cell in cells if cell not in bodies)

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(self.within_reach(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (CellInput("Which door", self.within_reach(scene, actor)),)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        assert command.cell is not None
        return f"{'Shut' if doors.is_open(scene, command.cell) else 'Open'} the door"

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """Nothing happens if somebody has since stepped into the doorway."""
        if command.cell is not None and command.cell in self.within_reach(state, actor):
            doors.set_door(state, actor, command.cell, not doors.is_open(state, command.cell))
