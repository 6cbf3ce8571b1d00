"""The fallen: going to them, tending them, dragging them clear, and taking up their weapons."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice

from game.ai import memory
from game.ai.advice import Candidate
from game.ai.commands import at_each_figure, options_for, takes, variants
from game.ai.places import Place
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.board.adjacency import cells_next_to
from game.board.grid import Cell
from game.board.sight import sight
from game.protocol.decision import CellInput, Command, FigureId, FigureInput, Option
from game.protocol.events import Changed, Moved
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView

# The furthest, in cells, that a friend is dragged to shelter and to an exit.
_TO_SHELTER, _TO_EXIT = 4, 8
_CELLS_TRIED = 6
_TO_PATIENT = 12  # The furthest that anybody goes to give aid.
_TOO_NEAR = 6  # Cells. With a foe so close, the fallen must wait.
_LULL = 2  # Exchanges of blows with no shot near by, or from an unseen enemy.
# The weights of going to a friend and of going for a weapon, against that of an objective.
_MERCY, _REARMING = 1.5, 6.0


def rescue(situation: Situation) -> Candidate | None:
    if not situation.weights.drilled:
        return None
    drags = [o for o in options_for(situation.decision, "aid") if takes(o, CellInput)]
    foes = [foe for foe in situation.foes if foe.state == "up"]
    unseen = all(foe.last_seen is not None for foe in foes)
    if drags and unseen and (plan := _to_exit(situation, drags[0])):
        return plan
    if not (treatments := _treatments(situation)):
        return None
    if is_safe_to_tend(situation):
        friend, command = next(iter(treatments.items()))
        return Candidate(command, 0, f"Tends {situation.figures[friend].name}, out of the fire")
    guns, here = [foe for foe in foes if situation.shoots(foe)], situation.actor.pose.cell
    lying = {each: situation.figures[each].pose.cell for each in treatments}
    exposed = [each for each, cell in lying.items() if not _is_hidden(situation, guns, cell)]
    # There is no telling what ground is hidden from an unseen shooter.
    if not (drags and exposed) or _is_pressed(situation) or _hears_shots(situation):
        return None
    around = situation.grid.within(here, _TO_SHELTER)
    shelter = (cell for cell in around if _is_hidden(situation, guns, cell))
    for command, told in _drags(situation, drags[0], shelter, _TO_SHELTER):
        trails_at = [here, *(stride.leg.cell for stride in told.route)][-2]
        if told.target in exposed and _is_hidden(situation, guns, trails_at):
            name = situation.figures[told.target].name
            return Candidate(command, 0, f"Drags {name} out of {guns[0].name}'s sight")
    return None


def rearm(situation: Situation) -> Candidate | None:
    """One with nothing to fight with takes up the best weapon at hand, before all else."""
    options = options_for(situation.decision, "equip")
    salvage = any(each.look.salvage for each in situation.view.figures)
    if not (options and salvage and is_disarmed(situation)):
        return None
    options += options_for(situation.decision, "continue")
    commands = [c for o in options for c in [*at_each_figure(o)] or [Command(o.id)]]
    best = max(reversed(commands), key=lambda command: situation.forecast(command).gain)
    told = situation.forecast(best)
    return Candidate(best, 0, "Takes up a weapon, to fight on") if told.gain > 0 else None


def is_safe_to_tend(situation: Situation) -> bool:
    """Out of every known gun's sight, with nobody close and no shots falling near."""
    guns = [foe for foe in situation.foes if foe.state == "up" and situation.shoots(foe)]
    hidden = _is_hidden(situation, guns, situation.actor.pose.cell)
    return hidden and not (_is_pressed(situation) or _is_under_fire(situation))


def _is_pressed(situation: Situation) -> bool:
    return any(foe.state == "up" and situation.distance(foe) <= _TOO_NEAR for foe in situation.foes)


def _lull_began(situation: Situation) -> int:
    return situation.now - math.ceil(_LULL * situation.tempo)


def _hears_shots(situation: Situation) -> bool:
    return memory.heard(situation.view, situation.seat.log, _lull_began(situation)) is not None


def _is_under_fire(situation: Situation) -> bool:
    """A shooter who has just dropped out of sight is no less there."""
    struck = memory.fired_on(situation.view, situation.seat.log, _lull_began(situation))
    near = (situation.grid.steps(situation.actor.pose.cell, cell) <= _TOO_NEAR for cell in struck)
    return any(near) or _hears_shots(situation)


def places_of_need(situation: Situation) -> Iterator[Place]:
    """Beside a fallen friend in a lull and, for one with nothing to fight with, beside a weapon."""
    fallen = [each for each in situation.view.figures if each.state in ("down", "dead")]
    fallen.sort(key=situation.distance)
    armed = [each for each in fallen if each.look.salvage]
    if armed and is_disarmed(situation):
        untried = (each for each in armed if not _has_tried(situation, each))
        for body in islice(untried, 2):
            yield from _beside(situation, body, f"Goes for {body.name}'s weapon", _REARMING)
    patients = (each for each in fallen if _is_our_patient(situation, each))
    patient = next(patients, None) if situation.weights.drilled else None
    fighting = any(foe.state == "up" for foe in situation.foes)
    if patient and not (fighting or _is_under_fire(situation)):
        yield from _beside(situation, patient, f"Goes to help {patient.name}", _MERCY)


def is_disarmed(situation: Situation) -> bool:
    actor = situation.actor
    return not situation.face_to_face(actor, actor).chance


def _has_tried(situation: Situation, body: FigureView) -> bool:
    """Whether the actor has been beside it since it fell, and so has found nothing of use."""
    actor = situation.actor
    beside = {body.pose.cell, *cells_next_to(situation.board, body.pose.cell)}
    for event in reversed(situation.seat.log):
        if isinstance(event, Changed) and event.figure == body.id:
            break
        if isinstance(event, Moved) and event.figure == actor.id and event.pose.cell in beside:
            return True
    return actor.pose.cell in beside


def _is_our_patient(situation: Situation, fallen: FigureView) -> bool:
    """One whom only the actor's arts can bring back, or whom anybody can and it is nearest to."""
    if fallen.state != "down" or not situation.is_friend(fallen):
        return False
    if situation.distance(fallen) > _TO_PATIENT:
        return False
    if fallen.look.revivable:
        return is_nearest_to(situation, fallen)
    arts = (option for option in situation.decision.options if option.intent == "aid")
    inputs = (each for art in arts for each in art.inputs if isinstance(each, FigureInput))
    return any(figure == fallen.id for each in inputs for figure, _ in each.barred)


def is_nearest_to(situation: Situation, fallen: FigureView) -> bool:
    """Of those who are free to help. One is enough."""
    own, there = (situation.distance(fallen), situation.actor.id), fallen.pose.cell
    free = (f for f in situation.friends if not f.look.nerve or f.look.nerve.state != "pinned")
    return all(own < (situation.grid.range(heading(f), there), f.id) for f in free)


def _beside(situation: Situation, body: FigureView, reason: str, weight: float) -> Iterator[Place]:
    cells = cells_next_to(situation.board, body.pose.cell)
    if situation.actor.pose.cell not in (*cells, body.pose.cell):
        taken = situation.occupied | situation.hazards
        cell = min((c for c in cells if c not in taken), key=situation.ways.effort, default=None)
        if cell and math.isfinite(situation.ways.effort(cell)):
            yield Place(cell, reason, weight)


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
    if not any(each.state == "down" for each in situation.view.friends):
        return {}
    options = (o for o in options_for(situation.decision, "aid") if not takes(o, CellInput))
    found = {
        command.figure: command
        for option in options
        for command in at_each_figure(option)
        if command.figure is not None
        and (patient := situation.figures[command.figure]).state == "down"
        and (not patient.look.revivable or is_nearest_to(situation, patient))
        and situation.forecast(command).gain > 0
    }
    for option in options_for(situation.decision, "continue") if found else ():
        told = situation.forecast(command := Command(option.id))
        if told.target in found and told.gain > 0:
            return {told.target: command}
    return found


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
