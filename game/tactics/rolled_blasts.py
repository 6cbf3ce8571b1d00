"""Blasts for rulesets in which damage is a few dice, which count for less further out."""

from abc import abstractmethod
from collections import Counter
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.board.blast_lines import BLASTS
from game.data import read_asset
from game.engine import blasts
from game.engine.checks import AtOrUnder, Check
from game.engine.components import Harm
from game.engine.dice import Die, Faces
from game.engine.explosives import BlastRules, Bomb, Explosive, Exposure, Toss
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.blasts import Peril
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.wording import plural

RULE = "board.blast_damage"


class RolledExplosive(Explosive, frozen=True, kw_only=True):
    dice: Annotated[int, Meta(ge=1, le=10)] = 1
    sides: Annotated[int, Meta(ge=2, le=20)] = 6
    damage: Annotated[int, Meta(ge=0, le=1000)] = 0  # Added to the dice.

    @property
    def effect(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"+{self.damage}" if self.damage else "")


def strength(kind: Explosive, exposure: Exposure) -> float:
    """The share of the damage that reaches a figure. A room makes nothing of flames."""
    room = 1 if kind.fire else 1 + (exposure.room - 1) * BLASTS.rolled_room
    return (1 - exposure.distance / (kind.radius + 1)) * blasts.softening(exposure) * room


@cache
def _totals(dice: int, sides: int) -> Counter[int]:
    if not dice:
        return Counter([0])
    found = Counter[int]()
    for before, ways in _totals(dice - 1, sides).items():
        found.update(dict.fromkeys(range(before + 1, before + sides + 1), ways))
    return found


class ThrowNumbers(Struct, frozen=True):
    """In the terms of the ruleset's own roll."""

    base: int
    easy: int  # The cells for which range costs nothing.
    per_cell: float
    unseen: int
    opening: int  # Through a window or a door.
    margin: int  # By how much a throw must fail, to go one cell further astray.
    speed: int | None = None


def throw_numbers(ruleset: str) -> ThrowNumbers:
    return read_asset(f"rules/{ruleset}/blasts.toml", ThrowNumbers)


class RolledBlasts(BlastRules[Scene, BattleState]):
    numbers: ThrowNumbers
    location = ""  # For `Harm`.

    def __init__(self) -> None:
        self.speed = self.numbers.speed

    def terms(self, toss: Toss, rule: str) -> tuple[Modifier, ...]:
        """Those that do not depend on the thrower."""
        numbers, through = self.numbers, toss.path.through
        far = round(numbers.per_cell * max(0, toss.distance - numbers.easy))
        terms = (
            Modifier(f"Range, {plural(toss.distance, 'cell')}", far, rule),
            Modifier("Place not seen", 0 if toss.sighted else numbers.unseen, rule),
            Modifier(f"Through a {through}", numbers.opening if through else 0, rule),
        )
        return tuple(term for term in terms if term.value)

    @abstractmethod
    def stamina(self, scene: Scene, figure: FigureId) -> tuple[int, int]:
        """The damage that would now put it down, and all that it can take."""

    def stopped(self, scene: Scene, kind: str, victim: FigureId) -> int:
        """What its armour takes off."""
        return 0

    def wound(self, state: BattleState, bomb: Bomb, victim: FigureId, damage: int) -> None:
        stopped = min(damage, self.stopped(state, bomb.kind, victim))
        kind, amount = blasts.kinds(state)[bomb.kind], damage - stopped
        less = f" ({damage} less {stopped})" if stopped else ""
        text = f"{state.name(victim)} takes {amount} from the {kind.noun}{less}."
        state.spawn(Harm(victim, amount, text, RULE, self.location, bomb.owner, kind.name))
        state.alert(victim, text)

    def miss(self, check: Check, faces: Faces) -> int:
        assert isinstance(check.trial, AtOrUnder)
        return 1 + (faces[0] - check.trial.highest_pass - 1) // self.numbers.margin

    def peril(self, scene: Scene, kind: str, victim: FigureId, exposure: Exposure) -> Peril:
        if not scene.in_play(victim):
            return Peril()
        explosive, (left, whole) = blasts.kinds(scene)[kind], self.stamina(scene, victim)
        share, stopped = strength(explosive, exposure), self.stopped(scene, kind, victim)
        hurt = harm = down = 0
        for rolled, ways in _totals(explosive.dice, explosive.sides).items():
            amount = max(0, _damage(explosive, rolled, share) - stopped)
            hurt, harm = hurt + ways * (amount > 0), harm + ways * min(amount, left)
            down += ways * (amount >= left)
        every = explosive.sides**explosive.dice
        return Peril(hurt / every, harm / whole / every, down / every)

    def suffer(self, state: BattleState, bomb: Bomb, victim: FigureId, exposure: Exposure) -> None:
        state.push(RollBlast(bomb, victim, strength(blasts.kinds(state)[bomb.kind], exposure)))


def _damage(kind: RolledExplosive, rolled: int, share: float) -> int:
    return int((rolled + kind.damage) * share + 0.5)


class RollBlast(LookupStep, frozen=True, tag="roll_blast"):
    bomb: Bomb
    victim: FigureId
    share: float

    decides = "how much of the blast {0} takes"
    reads = "The dice are added up"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.victim,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        kind = blasts.kinds(state)[self.bomb.kind]
        dice = ((1, kind.sides),) * kind.dice
        return (f"{kind.name}, {kind.effect}", RULE, dice) if state.in_play(self.victim) else None

    def reading(self, state: BattleState, faces: Faces) -> str:
        kind = blasts.kinds(state)[self.bomb.kind]
        damage = _damage(kind, sum(faces), self.share)
        return f"{self.share:.0%} of {sum(faces) + kind.damage} = {damage}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        rules, kind = blasts.rules_of(state), blasts.kinds(state)[self.bomb.kind]
        assert isinstance(rules, RolledBlasts)
        rules.wound(state, self.bomb, self.victim, _damage(kind, sum(faces), self.share))
