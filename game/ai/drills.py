"""Drills that a careful figure follows without weighing them, as they cost next to nothing."""

from msgspec.structs import replace

from game.ai.advice import Candidate
from game.ai.commands import options_for, takes, variants
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.ai.waiting import expected_facing, wait
from game.board.arcs import in_arc
from game.board.board import OPEN_DOOR
from game.board.grid import Cell
from game.board.sight import Posture, sight
from game.protocol.decision import CellInput, Command, FacingInput
from game.protocol.view import FigureView

_ALL_ROUND = 360
# In exchanges of blows: a weapon that takes longer than this to ready is seen to in shelter.
_LONG_JOB = 1.5


def before_all(position_value: PositionValue, objectives: ObjectiveValue) -> Candidate | None:
    """What to do first, whatever else is planned."""
    situation = position_value.situation
    if not (situation.weights.drilled and situation.placed):
        return None
    ready = situation.ready(situation.actor) * situation.shoots(situation.actor)
    guns = _guns(position_value) if ready and ready > _LONG_JOB * situation.tempo else []
    return (
        _glance(situation, objectives)
        or ((_shut_out(situation, guns) or _duck(situation)) if guns else None)
        or _between_shots(position_value, objectives)
        or _meet_on_foot(situation)
    )


def _meet_on_foot(situation: Situation) -> Candidate | None:
    """A blade who has got down under fire rises while there is still time."""
    if situation.shoots(situation.actor) or not 1 < situation.room <= situation.rush:
        return None
    return _take_stance(situation, "standing", "Gets up before it comes to blows")


def _between_shots(position_value: PositionValue, objectives: ObjectiveValue) -> Candidate | None:
    """A shooter's recovery is free time: to lie flat under fire, or to rise before blades come."""
    situation, actor = position_value.situation, position_value.situation.actor
    beyond = situation.weights.flat_beyond
    if not (beyond and situation.shoots(actor) and situation.ready(actor)):
        return None
    if situation.room < beyond:
        return _take_stance(situation, "standing", "Gets up before it comes to blows")
    guns, has_errand = (
        _guns(position_value),
        objectives.posts and not objectives.at(actor.pose.cell, 0),
    )
    if situation.room == beyond or has_errand or not (guns and position_value.openings_in_sight()):
        return None
    if not position_value.openings(replace(actor.pose, stance="prone")):
        return None  # It would only have to get up again to shoot.
    if actor.pose.stance != "prone":
        return _take_stance(situation, "prone", f"Lies flat, to trade shots with {guns[0].name}")
    command = wait(position_value)
    return Candidate(command, 0, "Stays flat until ready to shoot") if command else None


def _take_stance(situation: Situation, stance: Posture, reason: str) -> Candidate | None:
    here = situation.actor.pose
    for option in options_for(situation.decision, "stance") * (here.stance != stance):
        for command in variants(option, Command(option.id)):
            if situation.forecast(command).pose == replace(here, stance=stance):
                return Candidate(command, 0, reason)
    return None


def while_idle(position_value: PositionValue, waiting: Command) -> Candidate | None:
    """What to do rather than that wait."""
    situation, here = position_value.situation, position_value.situation.actor.pose
    if not (situation.weights.drilled and situation.placed):
        return None
    if not position_value.openings_in_sight() and (
        plan := _shut_out(situation, _guns(position_value))
    ):
        return plan
    if (
        waiting.facing is not None
        or waiting.cell
        or any(foe.last_seen is None for foe in situation.foes)
    ):
        return None
    facing = expected_facing(position_value)
    for option in options_for(situation.decision, "turn") * (facing != here.facing):
        if situation.forecast(command := Command(option.id, facing=facing)).refusal is None:
            return Candidate(command, 0, "Turns to where trouble may come from")
    return None


def covering(situation: Situation) -> Candidate | None:
    """Stands guard while a friend goes ahead, towards where an enemy was lately seen."""
    actor, grid = situation.actor, situation.grid
    if not (situation.weights.drilled and situation.shoots(actor) and situation.patience == 1):
        return None
    lurker = next((foe for foe in situation.foes if foe.state == "up"), None)
    if lurker is None or any(foe.last_seen is None for foe in situation.foes):
        return None
    there = lurker.pose.cell
    for friend in situation.friends:
        goal = heading(friend)
        ahead = friend.route and grid.range(goal, there) < situation.distance(lurker)
        if ahead and sight(situation.board, actor.pose.cell, goal, actor.pose.stance).clear:
            ticks = len(friend.route) / situation.pace
            if command := _guard(situation, there, ticks):
                return Candidate(command, 0, f"Covers {friend.name}'s advance")
    return None


def _guard(situation: Situation, towards: Cell, ticks: float) -> Command | None:
    """The guard that lasts nearest to so long, unless it would outlast that by far."""
    facing, found = situation.facing(situation.actor.pose, towards).facing, []
    for option in options_for(situation.decision, "guard"):
        usual = Command(option.id, facing=facing if takes(option, FacingInput) else None)
        for command in variants(option, usual):
            told = situation.forecast(command)
            length = (told.done_at or 0) - situation.now + 1
            if told.refusal is None and 0 < length <= 2 * ticks + 1:
                found.append((abs(length - ticks), command))
    return min(found, key=lambda each: each[0])[1] if found else None


def _guns(position_value: PositionValue) -> list[FigureView]:
    situation = position_value.situation
    foes = (threat.foe for threat in position_value.threats(situation.actor.pose))
    return [foe for foe in foes if situation.shoots(foe) and foe.last_seen is None]


def _shut_out(situation: Situation, guns: list[FigureView]) -> Candidate | None:
    board, here = situation.board, situation.actor.pose
    for option in options_for(situation.decision, "door") * bool(guns):
        cells = next((i.choices for i in option.inputs if isinstance(i, CellInput)), None)
        for door in (cell for cell in cells or () if board.terrain(cell).kind == OPEN_DOOR):
            lines = (sight(board, g.pose.cell, here.cell, g.pose.stance, here.stance) for g in guns)
            command = Command(option.id, cell=door)
            shields = all(door in line.cells for line in lines)
            if shields and situation.forecast(command).refusal is None:
                return Candidate(command, 0, f"Shuts the door on {guns[0].name}")
    return None


def _duck(situation: Situation) -> Candidate | None:
    """Only what lowers the figure's profile: any other gain from a stance is to its own shot."""
    here = situation.actor.pose
    for option in options_for(situation.decision, "stance"):
        told = situation.forecast(Command(option.id)) if not option.inputs else None
        low = told and told.pose and told.pose.stance != "standing"
        if told and low and told.gain > 0 and told.pose == replace(here, stance="kneeling"):
            return Candidate(Command(option.id), 0, f"{option.label}, until the weapon is ready")
    return None


def _glance(situation: Situation, objectives: ObjectiveValue) -> Candidate | None:
    """A sentry who has lost track of enemies on both sides looks all round. Nobody else does."""
    actor, grid = situation.actor, situation.grid
    here, enemies = actor.pose.cell, [e for e in situation.enemies if e.state == "up"]
    sentry = situation.can_wait or any(here in post.cells for post in objectives.posts)
    beset, usual = False, situation.traits.field_of_view
    if sentry and enemies and all(enemy.last_seen is not None for enemy in enemies):
        facing = grid.facing_towards(here, enemies[0].pose.cell)
        beset = not all(in_arc(grid, here, facing, e.pose.cell, usual) for e in enemies)
    wanted = _ALL_ROUND if beset else usual
    for option in options_for(situation.decision, "look"):
        for command in variants(option, Command(option.id)):
            if situation.forecast(command).view == wanted:
                why = "Keeps an eye all round" if beset else "Looks to the front again"
                return Candidate(command, 0, why)
    return None
