"""Which friends are moving on, and who waits for whom. Their routes are in `tactics/traffic.py`."""

import math
from collections.abc import Callable

from msgspec import Struct

from game.board.grid import Cell
from game.board.tariff import Leg
from game.data import read_asset
from game.engine.components import HeldUp, Move
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note

RULE = "board.following"


class _Numbers(Struct, frozen=True):
    patience: int


PATIENCE = read_asset("rules/board/following.toml", _Numbers).patience


def stops_at(scene: Scene, figure: FigureId) -> Cell:
    """Where the figure's orders will leave it. Whether it is moving on follows from this."""
    move = scene.find(figure, Move)
    return move.route[-1][0] if move and move.route else scene.cell(figure)


def is_moving_on(scene: Scene, figure: FigureId) -> bool:
    return stops_at(scene, figure) != scene.cell(figure)


def friend_ahead(scene: Scene, figure: FigureId) -> FigureId | None:
    """The friend who stands on the next cell of the figure's route."""
    move = scene.find(figure, Move)
    other = scene.occupants().get(move.route[0][0], figure) if move and move.route else figure
    return other if other != figure and scene.are_friends(figure, other) else None


def line_from(figure: FigureId, ahead: Callable[[FigureId], FigureId | None]) -> list[FigureId]:
    """The figure, the one whom it waits for, and so on until the line ends or meets itself."""
    line = [figure]
    while (other := ahead(line[-1])) is not None and other not in line:
        line.append(other)
    return line


def waits_for(scene: Scene, figure: FigureId, other: FigureId) -> bool:
    """Whether the figure cannot step until the other has, directly or through those between."""
    return other in line_from(figure, lambda each: friend_ahead(scene, each))


def closed_up(leg: Leg, credit: float, points: float, share: float) -> float:
    """The credit after waiting. A follower pays for all of its step but the point that enters."""
    threshold = leg.turning + (leg.cost - leg.turning) * share
    return min(credit + points, math.ceil(threshold) - 1)


def wait_behind(state: BattleState, figure: FigureId, friend: FigureId) -> bool:
    """Notes that the figure is waiting. False if it has waited there long enough."""
    before, cell, now = state.find(figure, HeldUp), state.cell(friend), state.tick
    since = before.since if before and (before.friend, before.cell) == (friend, cell) else now
    state.put(figure, HeldUp(friend, cell, since, now))
    if before is None or before.friend != friend:
        text = f"{state.name(figure)} waits for {state.name(friend)}."
        allies = state.setup.relations.alliance(state.side_of(figure))
        state.tell_sides(Note(figure, text=text, rule=RULE), sorted(allies))
    return now - since < PATIENCE
