"""Phases and impulses, and how a phase's combat actions are spread over them."""

from game.board.memo import memoised
from game.engine.scene import Scene
from game.protocol.timeline import Column
from game.rulesets.impulses.numbers import NUMBERS
from game.wording import plural

PHASE = len(NUMBERS.clock.extra_action)


def phase_and_impulse(tick: int) -> tuple[int, int]:
    phase, impulse = divmod(max(1, tick) - 1, PHASE)
    return phase + 1, impulse + 1


def share(actions: int, tick: int) -> int:
    """How many of a phase's actions fall in this impulse."""
    each, odd = divmod(actions, PHASE)
    return each + ((tick - 1) % PHASE + 1 in NUMBERS.clock.extra_action[:odd])


@memoised
def heading(tick: int) -> str:
    return "Phase {}, impulse {}".format(*phase_and_impulse(tick))


def when(tick: int, now: int) -> str:
    (phase, impulse), (current, _) = phase_and_impulse(tick), phase_and_impulse(now)
    if phase == current:
        return f"impulse {impulse}"
    return f"impulse {impulse} of {'the next phase' if phase == current + 1 else f'phase {phase}'}"


def shown_ticks(now: int) -> range:
    """This phase and the next."""
    first = (phase_and_impulse(now)[0] - 1) * PHASE + 1
    return range(first, first + 2 * PHASE)


def columns(scene: Scene) -> list[Column]:
    places = ((tick, *phase_and_impulse(tick)) for tick in shown_ticks(scene.tick))
    return [Column(tick, str(impulse), f"Phase {phase}") for tick, phase, impulse in places]


def duration(ticks: int) -> str:
    seconds = ticks * NUMBERS.clock.seconds
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return plural(seconds, "second")
