"""What an event does to the ground. A side is told only of what it sees."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.board.airflow import lets_smoke_by
from game.board.board import OPEN_DOOR
from game.board.grid import Cell
from game.board.terrain import terrain_kinds
from game.engine import fire, ground_news, smoke
from game.engine.components import Puff
from game.engine.doors import DOORWAY
from game.engine.ground import SMOKE
from game.engine.script.conditions import has_left
from game.engine.script.played import SCRIPT
from game.engine.seeing import ground_seen
from game.engine.setup import ScriptEvent
from game.engine.state import BattleState
from game.protocol.events import DoorMoved, GroundChanged


def change(state: BattleState, event: ScriptEvent) -> None:
    _paint(state, event.paint)
    for cell in _on_board(state, event.open_doors):
        if state.board.terrain(cell).movement == "door":
            _swing(state, cell, True)
    for cell in _on_board(state, event.shut_doors):
        if state.board.terrain(cell).kind == OPEN_DOOR and cell not in _occupied(state):
            _swing(state, cell, False)
    _fill_with_smoke(state, _on_board(state, event.smoke))
    fire.ignite(state, event.fire, terrain_kinds()["brush"].fuel, rule=SCRIPT)


def _on_board(state: BattleState, cells: Sequence[Cell]) -> list[Cell]:
    """The lab may have loaded a smaller map."""
    return [cell for cell in cells if cell in state.grid]


def _occupied(state: BattleState) -> set[Cell]:
    return {state.cell(each) for each in state.figures() if not has_left(state, each)}


def _paint(state: BattleState, paint: Sequence[tuple[Cell, str]]) -> None:
    """A wall goes round whoever is in its way."""
    taken, board, changed = _occupied(state), state.board, []
    for cell, kind in paint:
        terrain = terrain_kinds()[kind]
        walled_in = terrain.movement == "blocked" and cell in taken
        if cell in board.grid and board.terrain(cell).kind != kind and not walled_in:
            state.set_terrain(cell, replace(terrain, altered=True))
            changed.append(cell)
    if changed:
        board = state.board
        fire.put_out(state, changed)
        smoke.disperse(state, [cell for cell in changed if not lets_smoke_by(board.terrain(cell))])
        news = GroundChanged("altered", tuple(changed), text="The ground changes.", rule=SCRIPT)
        ground_news.tell(state, news)


def _swing(state: BattleState, cell: Cell, open_: bool) -> None:
    state.set_terrain(cell, DOORWAY if open_ else state.setup.board.terrain(cell))
    sides = (
        s for s in state.setup.side_numbers if not state.setup.fog or ground_seen(state, s)(cell)
    )
    text = f"A door {'opens' if open_ else 'shuts'}."
    state.tell_sides(DoorMoved(cell, open_, text=text, rule=SCRIPT), sides)


def _fill_with_smoke(state: BattleState, cells: Sequence[Cell]) -> None:
    if open_air := tuple(cell for cell in cells if lets_smoke_by(state.board.terrain(cell))):
        usual = smoke.source_at(state.rules.ground, state.tick, open_air[0])
        smoke.lay(state, [Puff(cell, SMOKE.thick, usual.thins, usual.clears) for cell in open_air])
        news = GroundChanged("smoke", open_air, text="Smoke billows out.", rule=SCRIPT)
        ground_news.tell(state, news)
