"""Battering a door, a window or a light wall from beside it."""

import math

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.grid import Cell
from game.engine import breakage
from game.engine.checks import Check, Trial
from game.engine.dice import Die, Faces
from game.engine.rules import Amount
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import CellInput, Command, FigureId, Input
from game.protocol.events import Note
from game.protocol.forecast import Forecast
from game.tactics.base import InPlaceOrder


class _Forcing(Trial, frozen=True):
    blow: Amount
    strength: int

    @property
    def dice(self) -> tuple[Die, ...]:
        return ((1, self.blow.sides),) * self.blow.dice

    @property
    def needs(self) -> str:
        return f"{self.blow}, {self.strength} or more"

    def passes(self, faces: Faces) -> bool:
        return sum(faces) + self.blow.plus >= self.strength


def _check(scene: Scene, cell: Cell) -> Check:
    terrain = scene.board.terrain(cell)
    trial = _Forcing(scene.rules.ground.blow, math.ceil(terrain.strength))
    return Check(f"To break the {terrain.name}", breakage.RULE, (), trial)


class Batter(CheckStep, frozen=True, tag="batter"):
    figure: FigureId
    cell: Cell

    decides = "whether it gives way to {0}"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check | None:
        return _check(state, self.cell) if state.board.terrain(self.cell).strength else None

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        name, force = state.board.terrain(self.cell).name, sum(faces) + state.rules.ground.blow.plus
        left = breakage.after(state, self.cell, force).strength
        holds = "" if success else f", and it holds with a strength of {math.ceil(left)}"
        text = f"{state.name(self.figure)} batters the {name}{holds}."
        state.tell(Note(self.figure, text=text, rule=breakage.RULE), self.figure)
        breakage.strike(state, self.cell, force)


class BreakOrder(InPlaceOrder):
    id, label, intent, icon, key = "break", "Break", "break", "hammer", "b"
    rule, doing = breakage.RULE, "Battering"
    hint = "Batter a door, a window or a light wall beside you."

    def within_reach(self, scene: Scene, actor: FigureId) -> tuple[Cell, ...]:
        """What an ordinary blow would tell on."""
        if not scene.rules.plays("breakage"):
            return ()
        board, force = scene.board, scene.rules.ground.blow.mean
        strong = (c for c in scene.grid.neighbours(scene.cell(actor)) if board.terrain(c).strength)
        weak = [
            cell for cell in strong if breakage.after(scene, cell, force) != board.terrain(cell)
        ]
        beside = weak and cells_next_to(board, scene.cell(actor))
        return tuple(cell for cell in weak if cell in beside)

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(self.within_reach(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (CellInput("What to break", self.within_reach(scene, actor)),)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        assert command.cell is not None
        return f"Batter the {scene.board.terrain(command.cell).name}"

    def with_odds(self, scene: Scene, command: Command, usual: Forecast) -> Forecast:
        assert command.cell is not None
        if usual.refusal:
            return usual
        check = _check(scene, command.cell)
        notes = ("A blow that falls short weakens it for the next.",) * (check.chance < 1)
        return replace(usual, odds=check.odds, odds_of="to break it", notes=notes)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self.with_odds(scene, command, super().forecast(scene, actor, command))

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """Nothing happens if it has given way meanwhile."""
        if command.cell is not None and command.cell in self.within_reach(state, actor):
            state.push(Batter(actor, command.cell))
