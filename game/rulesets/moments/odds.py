"""What a moment's attacks are likely to do, by going through every way that the dice can fall.

The caches hold thousands of values. None can be part of a cycle, so they are marked `gc=False`.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.board.sight import Posture
from game.engine.checks import Check, Trial, throws, total
from game.engine.components import Weapon
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.view import Pose
from game.rulesets.moments import blows, defence, fighter
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.blows import Impact
from game.rulesets.moments.components import Size
from game.rulesets.moments.defence import Body, Defence, Protection
from game.tactics import height

# The chance of each total of damage: one row for a target still awake, one for a senseless one.
Spread = NDArray[np.float64]
Forces = tuple[tuple[Impact, float], ...]  # Each that a swing may land with, and its chance.


class Stroke(Struct, frozen=True, cache_hash=True, gc=False):
    weapon: WeaponKind
    check: Check
    once_helpless: Check


class Exchange(Struct, frozen=True, cache_hash=True, gc=False):
    """All that decides a swing, so that equal positions share one calculation.

    The strokes come in order, and the last is repeated for as long as there are actions.
    """

    strokes: tuple[Stroke, ...]
    defences: tuple[Defence, ...]
    body: Body

    @property
    def choices(self) -> tuple[Defence, ...]:
        kind = self.strokes[0].weapon.kind
        return tuple(each for each in self.defences if kind in defence.WORKS_AGAINST[each.method])

    def after(self, tried: Defence | None) -> "Exchange":
        if tried is None and len(self.strokes) == 1:
            return self
        spent = (replace(d, tries=d.tries - 1) if d == tried else d for d in self.defences)
        left = tuple(each for each in spent if each.tries)
        return Exchange(self.strokes[1:] or self.strokes, left, self.body)

    def finishing(self) -> "Exchange":
        strokes = tuple(replace(each, check=each.once_helpless) for each in self.strokes)
        return Exchange(strokes, (), self.body)


class Swings(Struct, frozen=True, gc=False):
    """How the actions will be used. Given a style's `sizes`, each stroke takes one, hit or miss."""

    first: Size
    then: Size
    actions: int
    single: bool
    sizes: tuple[Size, ...] = ()
    weapons: tuple[str, ...] = ()  # For each stroke, if not the one in hand.

    def after(self, connects: bool) -> "Swings":
        if self.sizes:
            rest = self.sizes[1:]
            return Swings(rest[0] if rest else self.then, self.then, len(rest), False, rest)
        left = 0 if self.single else self.actions - blows.actions_used(self.first, connects)
        return Swings(blows.next_size(self.then, left), self.then, max(0, left), False).plainest()

    def plainest(self) -> "Swings":
        """One form for all that come to the same, so that they share one calculation."""
        if self.sizes:
            return self
        actions = min(1, self.actions) if self.single else self.actions
        then = self.then if actions > blows.FULL_SWING_ACTIONS else "half"
        return Swings(self.first, then, actions, False)


class Outlook(Struct, frozen=True, gc=False):
    check: Check
    answer: Defence | None
    harm: float
    down: float


class _Victim(NamedTuple):
    body: Body
    left: int  # Hit points.
    helpless: bool


def outlook(
    scene: Scene,
    attacker: FigureId,
    target: FigureId,
    swings: Swings,
    at: Pose,
    target_at: Pose,
    tick: int,
    more_fatigue: int = 0,
) -> Outlook:
    """For a target that keeps its place and makes its best defence each time."""
    helpless = _victim(scene, target, tick).helpless

    def stroke(weapon_id: str) -> Stroke:
        weapon = fighter.kind_of(scene, weapon_id)
        if not weapon.is_missile:
            ground = height.to_hit(scene, at, target_at, missile=False)
            return _swing(scene, attacker, weapon_id, more_fatigue, at.stance, helpless, ground)
        check = blows.attack_check(
            scene, attacker, target, at, target_at, helpless, more_fatigue, weapon_id
        )
        return Stroke(weapon, check, check)

    strokes = tuple(map(stroke, swings.weapons or (scene.get(attacker, Weapon).id,)))
    return outlook_of(scene, target, strokes, swings, at, target_at, tick)


@remembered
def _swing(
    scene: Scene,
    attacker: FigureId,
    weapon_id: str,
    more_fatigue: int,
    posture: Posture,
    helpless: bool,
    ground: Modifier,
) -> Stroke:
    now, later = (
        blows.swing_check(scene, attacker, weapon_id, more_fatigue, posture, down, ground)
        for down in (helpless, True)
    )
    return Stroke(fighter.kind_of(scene, weapon_id), now, later)


@remembered
def _victim(scene: Scene, target: FigureId, tick: int) -> _Victim:
    helpless = not scene.is_up(target) and tick < fighter.defends_at(scene, target)
    return _Victim(defence.body_of(scene, target), fighter.pdc_left(scene, target), helpless)


def outlook_of(
    scene: Scene,
    target: FigureId,
    strokes: tuple[Stroke, ...],
    swings: Swings,
    at: Pose,
    target_at: Pose,
    tick: int,
) -> Outlook:
    weapons = tuple([stroke.weapon for stroke in strokes])
    defences = defence.defences(scene, target, weapons, target_at, at, tick)
    body, left, helpless = _victim(scene, target, tick)
    return _outlook(Exchange(strokes, defences, body), swings.plainest(), left, helpless)


@lru_cache(maxsize=1 << 12)
def _outlook(exchange: Exchange, swings: Swings, left: int, helpless: bool) -> Outlook:
    first = exchange.strokes[0]
    needs = total(first.check.modifiers)
    middling = blows.force(first.weapon, swings.first, needs, max(1, needs // 2))
    answer = defence.best(middling, exchange.choices, exchange.body)
    awake, senseless = _spread(exchange, swings)
    either = awake + senseless
    harm = (either * _capped(len(either), left)).sum() / exchange.body.pdc
    down = either[left:].sum() + (0 if helpless else senseless[:left].sum())
    return Outlook(first.check, answer, round(float(harm), 9), round(float(down), 9))


@lru_cache(maxsize=1 << 12)
def _spread(exchange: Exchange, swings: Swings) -> Spread:
    if not swings.actions:
        return _unharmed(exchange.body.pdc)
    stroke = exchange.strokes[0]
    misses = 1 - stroke.check.chance
    undefended, rest = exchange.after(None), swings.after(connects=True)
    spread = misses * _spread(undefended, swings.after(connects=False))
    forces = _forces(stroke.weapon, swings.first, stroke.check.trial, total(stroke.check.modifiers))
    choices = exchange.choices
    for place, hit in _hits(forces, tuple([each.guard for each in choices]), exchange.body).items():
        if not rest.actions:
            spread += hit
            continue
        (awake, senseless), later = hit, _spread(exchange.after((*choices, None)[place]), rest)
        finished = _spread(undefended.finishing(), rest)
        spread[0] += _added(awake, later[0])
        spread[1] += _added(awake, later[1]) + _added(senseless, finished[0] + finished[1])
    return spread


@lru_cache(maxsize=256)
def _capped(totals: int, left: int) -> Spread:
    """What each total of damage takes from a figure with so much left."""
    return np.minimum(np.arange(totals, dtype=np.float64), left)


@lru_cache(maxsize=64)
def _unharmed(pdc: int) -> Spread:
    spread = np.zeros((2, pdc + 1))
    spread[0, 0] = 1
    return spread


@lru_cache(maxsize=1 << 11)
def _hits(forces: Forces, guards: tuple[Protection, ...], body: Body) -> dict[int, Spread]:
    """One swing that connects, by the `best_guard` against it."""
    found: dict[int, tuple[list[float], list[float]]] = {}
    for force, share in forces:
        place = defence.best_guard(force, guards, body)
        if place not in found:
            found[place] = [0.0] * (body.pdc + 1), [0.0] * (body.pdc + 1)
        awake, senseless = found[place]
        for loss in defence.losses(force, (*guards, None)[place], body):
            chance, amount = loss.chance * share, min(loss.amount, body.pdc)
            awake[amount] += chance * (1 - loss.faints)
            senseless[amount] += chance * loss.faints
    return {place: np.array(rows) for place, rows in found.items()}


@lru_cache(maxsize=1 << 10)
def _forces(weapon: WeaponKind, size: Size, trial: Trial, needs: int) -> Forces:
    every = throws(trial.dice)
    counts = Counter(
        blows.force(weapon, size, needs, roll) for (roll,) in filter(trial.passes, every)
    )
    return tuple((force, count / len(every)) for force, count in counts.items())


def _added(first: Spread, second: Spread) -> Spread:
    """The sum of two amounts of damage, capped at the last."""
    both = np.convolve(first, second).astype(np.float64, copy=False)
    both[len(first) - 1] += both[len(first) :].sum()
    return both[: len(first)]
