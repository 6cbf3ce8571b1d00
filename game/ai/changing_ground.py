"""Getting out of a fire, and breaking through where the way round is long."""

from game.ai.advice import Candidate
from game.ai.commands import options_for, takes
from game.ai.ground import EffortMap
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.grid import Cell
from game.board.terrain import BROKEN_WALL, remains
from game.protocol.decision import CellInput, Command
from game.protocol.view import Pose

_WAYS_OUT = 4
_WORTH_BREAKING = 8  # Cells saved, beyond those that could be walked in the time of the blows.
_BLOWS = 2


def leave_fire(position_value: PositionValue) -> Candidate | None:
    """For the nearest ground that will not catch next."""
    situation = position_value.situation
    board, grid, here = situation.board, situation.grid, situation.actor.pose.cell
    if here not in board.burning or not situation.placed:
        return None
    taken = situation.occupied | board.burning | {heading(friend) for friend in situation.friends}

    def drawback(cell: Cell) -> tuple[float, float]:
        catches = board.terrain(cell).fuel and not board.burning.isdisjoint(grid.neighbours(cell))
        return situation.ways.effort(cell) + 2 * bool(catches), position_value.danger(Pose(cell, 0))

    near = (cell for cell in grid.within(here, _WAYS_OUT) if board.passable(cell))
    moves = [each for each in options_for(situation.decision, "move") if takes(each, CellInput)]
    for option in options_for(situation.decision, "continue"):
        route = situation.forecast(Command(option.id)).route
        if route and route[-1].leg.cell not in board.burning:
            return Candidate(Command(option.id), 0, "Gets out of the fire")
    for cell in sorted((cell for cell in near if cell not in taken), key=drawback)[:_WAYS_OUT]:
        for command in (Command(option.id, cell=cell) for option in moves):
            if situation.forecast(command).refusal is None:
                return Candidate(command, 0, "Gets out of the fire")
    return None


def break_through(situation: Situation, objectives: ObjectiveValue) -> Candidate | None:
    """A wall that is at hand, if that is the quicker way to an objective or to the enemy."""
    options = options_for(situation.decision, "break")
    if not (options and situation.weights.drilled) or situation.can_wait:
        return None
    board, here = situation.board.clear_air, situation.actor.pose.cell
    goals = [cell for post in objectives.posts for cell in post.cells]
    goals = goals or [enemy.pose.cell for enemy in situation.enemies if enemy.state == "up"]
    round_about = min(map(situation.ways.effort, goals), default=0)
    cells = next(each.choices for each in options[0].inputs if isinstance(each, CellInput))
    for cell in (cell for cell in cells or () if goals and not board.passable(cell)):
        through = EffortMap(board.with_terrain({cell: remains()[BROKEN_WALL]}), here, frozenset())
        told = situation.forecast(command := Command(options[0].id, cell=cell))
        delay = _BLOWS * situation.pace * ((told.done_at or 0) - situation.now)
        shorter = min(map(through.effort, goals)) + delay + _WORTH_BREAKING < round_about
        if shorter and told.refusal is None:
            return Candidate(command, 0, f"Breaks through the {board.terrain(cell).name}")
    return None
