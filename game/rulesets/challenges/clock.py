"""Tick 0 is the Declaration. After it, each tick is one number of a turn's count."""

from game.rulesets.challenges.numbers import NUMBERS

TURN = NUMBERS.count
DECLARATION = 0


def turn_of(tick: int) -> int:
    return (tick + TURN - 1) // TURN


def count_of(tick: int) -> int:
    return TURN - (tick - 1) % TURN


def tick_of(turn: int, initiative: float) -> int:
    return turn * TURN + 1 - int(initiative)


def heading(tick: int) -> str:
    return "Declaration" if tick == DECLARATION else f"Turn {turn_of(tick)}, count {count_of(tick)}"


def when(tick: int, now: int) -> str:
    if tick == DECLARATION:
        return "the Declaration"
    count = f"count {count_of(tick)}"
    return count if turn_of(tick) == turn_of(now) else f"{count} of turn {turn_of(tick)}"
