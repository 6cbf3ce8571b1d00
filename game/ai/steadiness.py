"""Keeping to a course. Each place is weighed afresh, so a figure would otherwise dither."""

import math
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.ai import memory
from game.ai.advice import Candidate
from game.ai.situation import Situation

_FRESH_TRACKS = 1.5  # Exchanges of blows.


def steadied(
    situation: Situation, changes: Iterable[Candidate], handicap: float, at_stake: float
) -> Iterator[Candidate]:
    """Less the handicap, and less again for undoing ground that has only just been covered.

    One that has just moved, and has made no attack from there, may only press on the same way.
    """
    log, actor, steps = situation.seat.log, situation.actor, situation.grid.steps
    lately = situation.now - math.ceil(_FRESH_TRACKS * situation.tempo)
    here, trail = actor.pose.cell, memory.trails(log, lately).get(actor.id, [])
    start = None if actor.route else memory.setting_out(log, situation.now, actor.id)
    for plan in changes:
        worth, end = plan.worth - handicap, plan.command.cell
        if end and start and steps(start, end) < steps(start, here) + max(2, steps(here, end) - 1):
            continue
        if end and any(steps(c, end) < min(steps(c, here), steps(here, end)) for c in trail):
            worth -= situation.weights.steadiness * (at_stake + abs(plan.worth))
        yield replace(plan, worth=worth)
