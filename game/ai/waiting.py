"""Standing fast: whether on guard, facing which way, and for how long."""

import math

from game.ai.commands import options_for, takes, with_value
from game.ai.objectives import ObjectiveValue
from game.ai.position_value import PositionValue
from game.ai.readiness import way_in
from game.ai.scouting import leads
from game.ai.situation import Situation
from game.board.grid import Cell
from game.protocol.decision import (
    CellInput,
    Command,
    FacingInput,
    Intent,
    NumberInput,
    OneOfInput,
    Option,
)

# With nobody in sight, a figure is asked again after this many exchanges of blows.
_QUIET_WAIT = 2


def _source_of_trouble(position_value: PositionValue) -> Cell:
    situation, here = position_value.situation, position_value.situation.actor.pose
    _, target = position_value.offence(here, 0)
    cells = [foe.pose.cell for foe in (target, *situation.foes) if foe]
    return cells[0] if cells else next((lead.cell for lead in leads(situation)), here.cell)


def expected_facing(position_value: PositionValue) -> int:
    """The way that trouble is likeliest to come from."""
    return _facing(position_value.situation, _source_of_trouble(position_value))


def _facing(situation: Situation, cell: Cell) -> int:
    here = situation.actor.pose
    return here.facing if cell in here.cells else situation.grid.facing_towards(here.eye, cell)


def watched_for(situation: Situation, source: Cell) -> Cell:
    """Where somebody who comes from there will first show."""
    return way_in(situation, source) or source


def _usual(situation: Situation, option: Option, source: Cell) -> Command:
    """Pinning the way that an enemy would come in by, or else facing where he is."""
    turns = takes(option, FacingInput)
    if takes(option, CellInput) and (pin := way_in(situation, source)):
        pinning = Command(option.id, cell=pin, facing=_facing(situation, pin) if turns else None)
        if situation.forecast(pinning).refusal is None:
            return pinning
    return Command(option.id, facing=_facing(situation, source) if turns else None)


def wait(
    position_value: PositionValue, source: Cell | None = None, ticks: float | None = None
) -> Command | None:
    """On guard if an enemy is awaited, and no longer than the situation is likely to last."""
    situation, source = position_value.situation, source or _source_of_trouble(position_value)
    in_sight = [foe for foe in situation.foes if foe.last_seen is None]
    awaited = situation.placed and not situation.pressed
    awaited = awaited and not any(
        opening.onset < 1 for opening in position_value.openings_in_sight()
    )
    wanted = min(ticks or math.inf, 1 if in_sight else _QUIET_WAIT * situation.tempo)
    intents: tuple[Intent, ...] = ("guard", "wait") if awaited else ("wait",)
    for option in options_for(situation.decision, *intents):
        command = _lasting(situation, option, _usual(situation, option, source), wanted)
        if command is None:
            continue
        if option.intent == "wait":
            return command
        if _length(situation, command) <= wanted + 1 or _sure_of_a_visit(position_value):
            return _deadliest(situation, option, command)
    return None


def _length(situation: Situation, command: Command) -> float:
    told = situation.forecast(command)
    return math.inf if told.refusal else max(0, (told.done_at or 0) - situation.now) + 1


def _lasting(situation: Situation, option: Option, usual: Command, ticks: float) -> Command | None:
    """As near to so long as its settings allow."""
    found = [usual]
    for setting in option.inputs:
        if isinstance(setting, NumberInput) and setting.default > setting.low:
            shortest = with_value(usual, setting.name, setting.low)
            least, span = _length(situation, shortest), _length(situation, usual)
            if least < span < math.inf:
                steps = round((ticks - least) / (span - least) * (setting.default - setting.low))
                value = min(setting.high, setting.low + max(0, steps))
                found.append(with_value(usual, setting.name, value))
        elif isinstance(setting, NumberInput):
            found.append(with_value(usual, setting.name, min(setting.high, math.floor(ticks))))
    best = min(found, key=lambda command: abs(_length(situation, command) - ticks))
    return best if _length(situation, best) < math.inf else None


def _deadliest(situation: Situation, option: Option, usual: Command) -> Command:
    """The way of keeping watch that promises the best first shot."""

    def promise(command: Command) -> float:
        told = situation.forecast(command)
        return -1 if told.refusal else told.odds.chance if told.odds else 0

    for setting in option.inputs if situation.weights.drilled else ():
        if isinstance(setting, OneOfInput):
            others = (c.id for c in setting.choices if not c.disabled and c.id != setting.default)
            usual = max([usual, *(with_value(usual, setting.name, c) for c in others)], key=promise)
    return usual


def _sure_of_a_visit(position_value: PositionValue) -> bool:
    """Whether a long guard will be cut short, or there is nothing else to do in any case."""
    situation, cell = position_value.situation, position_value.situation.actor.pose.cell
    foes = [foe for foe in situation.foes if foe.last_seen is None]
    coming = (foe for foe in foes if not situation.shoots(foe))
    return not foes or any(
        position_value.attention(foe, cell) > 0.6
        and situation.distance(foe) <= 2 * situation.pace + 1
        for foe in coming
    )


def why_wait(position_value: PositionValue, objectives: ObjectiveValue) -> str:
    situation, cell = position_value.situation, position_value.situation.actor.pose.cell
    if post := next((post for post in objectives.posts if cell in post.cells), None):
        return post.reason if post.kind == "hold" else "Stays at the task"
    if situation.ready(situation.actor) and situation.traits.whole_turns:
        return "Has done what it can this turn"
    if situation.ready(situation.actor):
        return "Waits until ready to attack again"
    for foe in situation.foes[:1]:
        return f"Keeps an eye on {foe.name}" if situation.shoots(foe) else f"Lets {foe.name} come"
    return "Keeps watch"
