"""Rounds, beats, and which of them are open to whom. Tick 1 is beat 1 of round 1."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from game.rulesets.beats.armoury import Traits
from game.rulesets.beats.numbers import NUMBERS

ROUND = NUMBERS.round


def beat_of(tick: int) -> int:
    return (max(1, tick) - 1) % ROUND + 1


def round_of(tick: int) -> int:
    return (max(1, tick) - 1) // ROUND + 1


def is_reaction(tick: int) -> bool:
    return beat_of(tick) in NUMBERS.reaction_beats


def heading(tick: int) -> str:
    return f"Round {round_of(tick)}, beat {beat_of(tick)}"


def when(tick: int, now: int) -> str:
    later = "" if round_of(tick) == round_of(now) else f" of round {round_of(tick)}"
    return f"beat {beat_of(tick)}{later}"


class Tempo(Struct, frozen=True):
    """The beats that are open to a figure."""

    open: tuple[int, ...]
    actions: tuple[int, ...]
    reactions: tuple[int, ...]

    def is_open(self, tick: int) -> bool:
        return beat_of(tick) in self.open

    def wants_order(self, tick: int) -> bool:
        """An idle figure is asked as its round begins and when it can act, but not in between."""
        return beat_of(tick) in (self.open[0], *self.actions)

    def next_action(self, tick: int) -> int:
        """Only for a figure that has an action beat."""
        return _next(self.actions, tick)

    def next_reaction(self, tick: int) -> int:
        return _next(self.reactions, tick)


def _next(beats: Sequence[int], tick: int) -> int:
    """The first tick, from this one on, that is one of these beats."""
    return tick + min((beat - tick) % ROUND for beat in beats)


@lru_cache(maxsize=1024)
def tempo_of(traits: Traits) -> Tempo:
    beats = [beat for beat, least in enumerate(NUMBERS.opens_at, 1) if traits.agility >= least]
    if max(traits.brawling, traits.melee, traits.firearms) >= NUMBERS.master:
        beats.append(ROUND)
    actions = tuple(beat for beat in beats if not is_reaction(beat))
    return Tempo(tuple(beats), actions, tuple(filter(is_reaction, beats)))
