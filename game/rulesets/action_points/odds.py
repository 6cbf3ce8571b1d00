"""The arithmetic of one attack. Previews sum over it and the dice pick from it."""

import math
from collections import Counter
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.checks import Trial, throws
from game.engine.dice import D12, Die, Faces

EXPLODES = D12[1]
Contact = Literal["evaded", "deflected", "full"]


class D12Roll(Trial, frozen=True):
    """A d12, or the better of two, plus a bonus, to equal or beat a target."""

    bonus: int
    target: int
    advantage: bool = False

    @property
    def dice(self) -> tuple[Die, ...]:
        return (D12, D12) if self.advantage else (D12,)

    @property
    def needs(self) -> str:
        dice = "better of 2d12" if self.advantage else "d12"
        return f"{dice} {self.bonus:+}, {self.target} or more"

    def passes(self, faces: Faces) -> bool:
        return max(faces) + self.bonus >= self.target

    def eased(self, by: int) -> Trial:
        return replace(self, bonus=self.bonus + by)


class BlowNumbers(Struct, frozen=True):
    """Every number that decides what an attack does, once its ToHit is known."""

    evasion: int
    deflection: int
    dice: int
    sides: int
    damage: int
    resistance: int
    hp: int
    most_hp: int
    knockback: int = 0
    slam: int = 0  # What the knockback will add by driving the target into something.

    def contact(self, to_hit: int) -> Contact:
        if to_hit < self.evasion:
            return "evaded"
        return "full" if to_hit > self.deflection else "deflected"

    def dealt(self, contact: Contact, rolled: int) -> int:
        raw = rolled + self.damage
        return max(0, (raw // 2 if contact == "deflected" else raw) - self.resistance)

    def harder(self, by: int) -> "BlowNumbers":
        return replace(self, damage=self.damage + by)


class Outlook(Struct, frozen=True):
    harm: float = 0.0
    down: float = 0.0

    @property
    def worth(self) -> float:
        return self.harm + self.down


@cache
def sums(dice: int, sides: int) -> dict[int, float]:
    """The chance of each total."""
    if not dice:
        return {0: 1.0}
    totals: dict[int, float] = {}
    for before, chance in sums(dice - 1, sides).items():
        for face in range(1, sides + 1):
            totals[before + face] = totals.get(before + face, 0) + chance / sides
    return totals


@lru_cache(maxsize=1 << 11)
def landing(blow: BlowNumbers, contact: Contact) -> Outlook:
    if contact == "evaded":
        return Outlook()
    totals = sums(blow.dice, blow.sides).items()
    losses = [(blow.dealt(contact, rolled) + blow.slam, chance) for rolled, chance in totals]
    return Outlook(
        math.fsum(min(loss, blow.hp) * chance for loss, chance in losses) / blow.most_hp,
        min(1.0, math.fsum(chance for loss, chance in losses if loss >= blow.hp)),
    )


def meta_spent(blow: BlowNumbers, to_hit: int, face: int) -> dict[str, Outlook]:
    """What a Meta-d12 makes of an attack, if it goes on damage or on ToHit."""
    return {
        "damage": landing(blow.harder(face), blow.contact(to_hit)),
        "to_hit": landing(blow, blow.contact(to_hit + face)),
    }


@lru_cache(maxsize=1 << 11)
def outlook(roll: D12Roll, blow: BlowNumbers) -> Outlook:
    """A Meta-d12 is taken to go wherever it does most harm."""
    kept, ends = _kept_faces(roll.dice), list[tuple[Outlook, float]]()
    for face, chance in kept.items():
        to_hit = face + roll.bonus
        if face != EXPLODES:
            ends.append((landing(blow, blow.contact(to_hit)), chance))
            continue
        for meta, share in sums(1, EXPLODES).items():
            best = max(meta_spent(blow, to_hit, meta).values(), key=lambda end: end.worth)
            ends.append((best, chance * share))
    return Outlook(
        math.fsum(end.harm * chance for end, chance in ends),
        min(1.0, math.fsum(end.down * chance for end, chance in ends)),
    )


@cache
def _kept_faces(dice: tuple[Die, ...]) -> dict[int, float]:
    every = throws(dice)
    return {face: count / len(every) for face, count in Counter(map(max, every)).items()}
