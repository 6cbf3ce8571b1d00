"""What a broken wall, spreading smoke and a fire cost, although they make a new board."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from benchmarks.speed.grounds import crowded_battle
from benchmarks.speed.measurement import Measurement, milliseconds, percentile
from game import api
from game.board.grid import Cell
from game.engine import breakage, fire, smoke
from game.engine.state import BattleState
from game.protocol.decision import Command
from game.ui.board.camera import Camera
from game.ui.board.ground import GroundView
from game.ui.kit.canvas import Canvas

_TIMES = 9
_UNNOTICED = 100  # Milliseconds from an order to its answer.
_FRAME = 33

Change = Callable[[BattleState, Cell], object]


def _wall(state: BattleState, cell: Cell) -> None:
    breakage.wreck(state, cell, breakage.remains_of(state.board.terrain(cell)), "")


_CHANGES: dict[str, Change] = {
    "a broken wall": _wall,
    "a new cloud": smoke.release,
    "a new fire": lambda state, cell: fire.ignite(state, state.grid.within(cell, 1), 30),
}


def changes() -> Iterator[Measurement]:
    for place, begin in (
        ("farmhouse", partial(api.start, "farmhouse", 1)),
        ("100x100, 10 a side", partial(crowded_battle, 100, 10)),
    ):
        for name, change in _CHANGES.items():
            rules, frames = _timed(begin(), change)
            yield Measurement(f"Rules after {name}, {place}", rules, "ms", _UNNOTICED)
            yield Measurement(f"Ground drawn after {name}, {place}", frames, "ms", _FRAME)


def _timed(battle: api.Battle, change: Change) -> tuple[float, float]:
    """The change with everyone's sight and the next figure's reach, and then the first frame."""
    assert battle.decision and battle.decision.actor
    state, side = battle.state, battle.decision.side
    here, canvas = state.cell(battle.decision.actor), Canvas(pygame.Surface((1280, 720)))
    ground, camera = GroundView(battle.art), Camera(battle.art.layout)
    camera.port = canvas.rect
    camera.place(battle.art.layout.centre(here), 0.5)
    solid = [cell for cell in state.grid.cells() if state.board.terrain(cell).protection]
    in_view = (c for c in battle.seat(side).visible or () if state.grid.range(here, c) > 3)
    cells = solid if change is _wall else sorted(filter(state.board.passable, in_view))
    cells.sort(key=lambda cell: state.grid.range(here, cell))

    def answer(cell: Cell) -> None:
        change(state, cell)
        battle.resume()
        seat = battle.seat(side)
        _ = seat.view, seat.timeline, seat.visible, seat.reach(Command("move"))

    def draw() -> None:
        ground.draw(canvas, camera, battle.seat(side).view.board, battle.seat(side).visible)

    times = [
        (milliseconds(partial(answer, cell)), milliseconds(draw))
        for cell in cells[: 3 * _TIMES + 3 : 3]
    ][1:]
    return percentile((each[0] for each in times), 0.5), percentile(
        (each[1] for each in times), 0.5
    )
