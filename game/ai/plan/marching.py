"""Turning a way that the plan has chosen into the next order."""

import math
from collections.abc import Iterator, Sequence

from game.ai.commands import options_for, takes, variants, with_value
from game.ai.ground import Floats, footholds
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.grades import is_sheer
from game.board.grid import Cell
from game.board.sight import Posture
from game.protocol.decision import DROPS, JUMP, CellInput, Command, FacingInput
from game.protocol.forecast import Forecast

_STRIDE = 6
_STRAYING = 1.0  # What the rules' own route may add to the tolls of the way.
_TRIED = 4


def march(
    situation: Situation, way: Sequence[Cell], tolls: Floats, watching: Cell, hurry: bool = False
) -> Command | None:
    """Along the first stretch of the way. At its end the figure faces what it is `watching`."""
    for option in options_for(situation.decision, "continue"):
        route = situation.forecast(Command(option.id)).route
        if route and all(stride.leg.cell in way for stride in route[-2:]):
            return Command(option.id)
    moves = [each for each in options_for(situation.decision, "move") if takes(each, CellInput)]
    for option in moves[:1]:
        for stop, jumps in _stops(situation, way):
            turns = stop == way[-1] and takes(option, FacingInput) and stop != watching
            facing = situation.grid.facing_towards(stop, watching) if turns else None
            command = Command(option.id, cell=stop, facing=facing)
            command = with_value(command, DROPS, JUMP) if jumps else command
            told = situation.forecast(command)
            if _keeps_to(situation, told, way[: way.index(stop) + 1], tolls):
                if told.pose and told.pose.stance != "standing":
                    return take_stance(situation, "standing") or command
                return _quickest(situation, command) if hurry and not jumps else command
    return None


def face(situation: Situation, cell: Cell) -> Command | None:
    here = situation.actor.pose
    facing = situation.facing(here, cell).facing
    for option in options_for(situation.decision, "turn") * (facing != here.facing):
        if situation.forecast(command := Command(option.id, facing=facing)).refusal is None:
            return command
    return None


def take_stance(situation: Situation, stance: Posture) -> Command | None:
    here = situation.actor.pose
    for option in options_for(situation.decision, "stance") * (here.stance != stance):
        for command in variants(option, Command(option.id)):
            if (pose := situation.forecast(command).pose) and pose.stance == stance:
                return command
    return None


def _stops(situation: Situation, way: Sequence[Cell]) -> Iterator[tuple[Cell, bool]]:
    """The furthest first, each with whether a jump leads to it. A jump ends a move."""
    board, grid = situation.board, situation.grid
    way, landing = way[: max(_STRIDE, math.ceil(situation.pace))], None
    for number, (at, to) in enumerate(zip((situation.actor.pose.cell, *way), way, strict=False)):
        if is_sheer(board, at, to):
            way, landing = way[: number + 1], to
            break
    taken = situation.occupied | situation.hazards | {heading(f) for f in situation.friends}
    free = [cell for cell in way if cell not in taken and footholds(board)[grid.index(cell)]]
    if situation.traits.whole_turns:
        free = [cell for cell in free if not situation.arrival(cell)]
    apart = [cell for cell in free[-_TRIED:] if cell not in situation.crowded]
    stops = dict.fromkeys((*apart[-1:], *free[::-1][:1], *free[-3::-2], *free[:1]))
    return ((cell, cell == landing) for cell in stops)


def _keeps_to(situation: Situation, told: Forecast, way: Sequence[Cell], tolls: Floats) -> bool:
    if told.refusal or situation.is_stopped_by_a_friend(told):
        return False
    index = situation.grid.index
    cells = {stride.leg.cell for stride in told.route} - {situation.actor.pose.cell}
    taken = math.fsum(tolls[index(cell)] for cell in cells)
    return taken <= math.fsum(tolls[index(cell)] for cell in way) + _STRAYING


def _quickest(situation: Situation, usual: Command) -> Command:
    """Of the ways of moving that are no more tiring."""
    plain, best = situation.forecast(usual), usual
    for option in options_for(situation.decision, "move"):
        command = Command(option.id, cell=usual.cell)
        if option.id != usual.option and takes(option, CellInput):
            told = situation.forecast(command)
            fit = told.refusal is None and told.strain <= plain.strain
            if fit and (told.done_at or 0) < (situation.forecast(best).done_at or 0):
                best = command
    return best
