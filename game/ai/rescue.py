"""Dragging a fallen friend where it plainly helps: out of fire to be tended, or to a way out."""

from collections.abc import Iterable, Iterator

from game.ai.advice import Candidate
from game.ai.commands import at_each_figure, options_for, takes, variants
from game.ai.situation import Situation
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.decision import CellInput, Command, FigureId, Option
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView

# The furthest, in cells, that a friend is dragged to shelter and to an exit.
_TO_SHELTER, _TO_EXIT = 4, 8
_CELLS_TRIED = 6


def rescue(situation: Situation) -> Candidate | None:
    drags = [o for o in options_for(situation.decision, "aid") if takes(o, CellInput)]
    if not (drags and situation.weights.drilled):
        return None
    foes = [foe for foe in situation.foes if foe.state == "up"]
    if all(foe.last_seen is not None for foe in foes) and (plan := _to_exit(situation, drags[0])):
        return plan
    guns, here = [foe for foe in foes if situation.shoots(foe)], situation.actor.pose.cell
    treatments = _treatments(situation)
    if not (guns and treatments) or situation.room <= _TO_SHELTER:
        return None
    if _is_hidden(situation, guns, here):
        friend, command = next(iter(treatments.items()))
        return Candidate(command, 0, f"Tends {situation.figures[friend].name}, out of the fire")
    around = situation.grid.within(here, _TO_SHELTER)
    shelter = (cell for cell in around if _is_hidden(situation, guns, cell))
    for command, told in _drags(situation, drags[0], shelter, _TO_SHELTER):
        trails_at = [here, *(stride.leg.cell for stride in told.route)][-2]
        if told.target in treatments and _is_hidden(situation, guns, trails_at):
            name = situation.figures[told.target].name
            return Candidate(command, 0, f"Drags {name} out of {guns[0].name}'s sight")
    return None


def _to_exit(situation: Situation, drag: Option) -> Candidate | None:
    view = situation.view
    exits = [goal for goal in view.goals if goal.kind == "exit" and view.is_ours(goal)]
    cells = (cell for goal in exits for cell in goal.cells)
    for command, told in _drags(situation, drag, cells, _TO_EXIT):
        wanted = any(not goal.named or goal.figure == told.target for goal in exits)
        if wanted and (friend := view.figure(told.target)):
            return Candidate(command, 0, f"Drags {friend.name} to the way out")
    return None


def _treatments(situation: Situation) -> dict[FigureId, Command]:
    """For each of the fallen at hand whom aid would bring back into the fight."""
    options = (o for o in options_for(situation.decision, "aid") if not takes(o, CellInput))
    return {
        command.figure: command
        for option in options
        for command in at_each_figure(option)
        if command.figure is not None
        and situation.figures[command.figure].state == "down"
        and situation.forecast(command).gain > 0
    }


def _drags(
    situation: Situation, option: Option, cells: Iterable[Cell], most: int
) -> Iterator[tuple[Command, Forecast]]:
    """To the nearest of the cells first."""
    effort, taken = situation.ways.effort, situation.occupied | situation.hazards
    near = sorted((effort(c), c) for c in cells if effort(c) <= most and c not in taken)
    for _, cell in near[:_CELLS_TRIED]:
        for command in variants(option, Command(option.id, cell=cell)):
            told = situation.forecast(command)
            if told.refusal is None and not situation.is_stopped_by_a_friend(told):
                yield command, told


def _is_hidden(situation: Situation, guns: list[FigureView], cell: Cell) -> bool:
    board = situation.board
    return not any(sight(board, gun.pose.cell, cell, gun.pose.stance).clear for gun in guns)
