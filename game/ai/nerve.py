"""Under the rule of nerve: suppressing, keeping a leader useful, and not charging a crowd."""

import math
from collections.abc import Iterator

from game.ai.advice import Candidate
from game.ai.commands import options_for, with_value
from game.ai.places import Place
from game.ai.position_value import PositionValue
from game.ai.situation import Situation
from game.ai.standpoint import heading
from game.protocol.decision import Command, NumberInput, Option
from game.protocol.forecast import Forecast, percent
from game.protocol.view import FigureView, Pose

_WORTH_THE_ROUNDS = 0.5  # The least chance to pin for which it opens fire.
_NEARLY = 0.8
_AT_ITS_THROAT = 2  # Cells from a blade.
_RESERVE = 0.55  # The share of a magazine that is kept for aimed fire.


def suppressing(position_value: PositionValue, afterwards: float) -> Iterator[Candidate]:
    """With the best other plan put off until it is done. It wins nothing without a friend."""
    situation, actor = position_value.situation, position_value.situation.actor
    trust = situation.weights.suppression * situation.patience
    options = options_for(situation.decision, "suppress")
    if not (trust and options and _can_be_spared(situation)) or situation.room <= _AT_ITS_THROAT:
        return
    marks = [foe for foe in situation.foes if _needs_pinning(situation, foe)]
    for option in options:
        for foe in marks[: situation.weights.marks]:
            command = Command(option.id, cell=foe.pose.cell)
            told = situation.forecast(command)
            if _chance(told) < _WORTH_THE_ROUNDS or _endangers(situation, told):
                continue
            command = _thrifty(situation, option, command)
            told = situation.forecast(command)
            falls = max(0, (told.done_at or 0) - situation.now)
            delay = max(1.0, (told.free_at or 0) - situation.now - situation.ready(actor))
            if situation.traits.whole_turns:
                delay = min(1.0, situation.period)
            spared = sum(
                chance * _harm_within(situation, situation.figures[enemy], falls, told.pins_for)
                for enemy, chance in told.pins
            )
            # Putting off a loss is no gain.
            worth = min(afterwards, position_value.later(delay) * afterwards)
            worth += trust * spared * position_value.later(falls)
            worth -= position_value.danger(actor.pose, 0, delay) * (afterwards > 0)
            reason = f"Suppresses {foe.name}, at {percent(_chance(told))} to pin"
            yield from [Candidate(command, worth, reason)] * (spared > 0)


def _can_be_spared(situation: Situation) -> bool:
    """Most of the side must be left to make use of it, and rounds to fight with afterwards."""
    busy = sum(friend.suppressing is not None for friend in situation.friends)
    meters = (meter for meter in situation.actor.look.meters if meter.ammunition)
    short = any(meter.value <= _RESERVE * meter.maximum for meter in meters)
    return 2 * (busy + 1) <= len(situation.friends) + 1 and not short


def _needs_pinning(situation: Situation, foe: FigureView) -> bool:
    beaten = (friend.suppressing for friend in situation.friends if friend.suppressing)
    seen_to = any(situation.grid.steps(cell, foe.pose.cell) <= 1 for cell in beaten)
    return foe.state == "up" and _can_be_pinned(foe) and not seen_to


def _chance(told: Forecast) -> float:
    return told.pins[0][1] if told.pins else 0.0


def _thrifty(situation: Situation, option: Option, usual: Command) -> Command:
    """With the fewest shots that are nearly as sure to pin."""
    enough = _NEARLY * _chance(situation.forecast(usual))
    fewer = (
        with_value(usual, wanted.name, shots)
        for wanted in option.inputs
        if isinstance(wanted, NumberInput)
        for shots in range(wanted.low, wanted.default)
    )
    return next((each for each in fewer if _chance(situation.forecast(each)) >= enough), usual)


def _can_be_pinned(foe: FigureView) -> bool:
    nerve = foe.look.nerve
    return nerve is not None and not nerve.fearless and nerve.state in ("steady", "shaken")


def _endangers(situation: Situation, told: Forecast) -> bool:
    return any(not situation.is_enemy(situation.figures[each]) for each, _ in told.at_risk)


def _harm_within(situation: Situation, foe: FigureView, start: float, ticks: int) -> float:
    """What a foe would do in so long to the friend he could hurt most, where that one is going."""
    ticks = ticks - int(max(0, situation.ready(foe) - start))
    if ticks <= 0 or not _can_be_pinned(foe):
        return 0.0
    tolls = [0.0]
    for friend in (each for each in situation.friends if each.suppressing is None):
        at = situation.facing(Pose(heading(friend), 0, friend.pose.stance), foe.pose.cell)
        if situation.grid.steps(at.cell, foe.pose.cell) <= situation.reach(foe):
            blow = situation.prospect(foe, friend, situation.facing(foe.pose, at.cell), at)
            rate = situation.toll(friend, blow.harm, blow.down) / blow.period
            tolls.append(min(rate * ticks, situation.toll(friend, friend.look.health, 1)))
    return max(tolls) * situation.certainty(foe)


def rallying_places(situation: Situation) -> Iterator[Place]:
    """A leader goes to a friend whose nerve is failing, and such a one falls back on a leader."""
    actor, weight = situation.actor, situation.weights.rallying
    nerve = actor.look.nerve
    if nerve is None or not weight:
        return
    if nerve.leads:
        others = [(f, nerve.leads) for f in situation.friends if _is_failing(f)]
        reason = "Goes to steady {}"
    else:
        led = ((f, f.look.nerve.leads) for f in situation.friends if f.look.nerve)
        others = [each for each in led if each[1] and _is_failing(actor)]
        reason = "Falls back on {}"
    if not others or any(situation.distance(other) <= reach for other, reach in others):
        return
    other, reach = others[0]
    near = situation.grid.within(other.pose.cell, reach)
    cells = (c for c in near if situation.grid.range(c, other.pose.cell) <= reach)
    free = (c for c in cells if c not in situation.occupied | situation.hazards)
    cell = min(free, key=situation.ways.effort, default=None)
    if cell and math.isfinite(situation.ways.effort(cell)):
        yield Place(cell, reason.format(other.name), weight)


def _is_failing(figure: FigureView) -> bool:
    return figure.look.nerve is not None and figure.look.nerve.state != "steady"


def is_rash(situation: Situation, plan: Candidate) -> bool:
    """Whether it takes a badly outnumbered figure nearer to them, while it can afford to wait."""
    nerve, foes = situation.actor.look.nerve, [f for f in situation.foes if f.state == "up"]
    if not (nerve and nerve.outnumbered and foes and situation.patience == 1):
        return False
    end = situation.forecast(plan.command).pose
    if end is None or situation.weights.wariness == 1:
        return False
    gap = min(situation.grid.range(end.cell, foe.pose.cell) for foe in foes)
    return gap < min(map(situation.distance, foes)) - 1
