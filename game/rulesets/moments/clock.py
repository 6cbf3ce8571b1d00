"""Sequences and moments. Tick 1 is moment 1 of sequence 1."""

from game.engine.scene import Scene
from game.protocol.timeline import Column
from game.rulesets.moments.numbers import NUMBERS

# Enough of the next sequence to show where a slow weapon's recovery ends.
_RUN_OVER = 6


def sequence_and_moment(tick: int) -> tuple[int, int]:
    sequence, moment = divmod(max(1, tick) - 1, NUMBERS.sequence)
    return sequence + 1, moment + 1


def heading(tick: int) -> str:
    return "Sequence {}, moment {}".format(*sequence_and_moment(tick))


def when(tick: int, now: int) -> str:
    (sequence, moment), (current, _) = sequence_and_moment(tick), sequence_and_moment(now)
    if sequence == current:
        return f"moment {moment}"
    later = "the next sequence" if sequence == current + 1 else f"sequence {sequence}"
    return f"moment {moment} of {later}"


def columns(scene: Scene) -> list[Column]:
    first = (sequence_and_moment(scene.tick)[0] - 1) * NUMBERS.sequence + 1
    ticks = range(first, first + NUMBERS.sequence + _RUN_OVER)
    return [
        Column(tick, str(moment), f"Sequence {sequence}")
        for tick in ticks
        for sequence, moment in [sequence_and_moment(tick)]
    ]
