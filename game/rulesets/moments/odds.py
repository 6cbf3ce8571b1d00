"""What a moment's attacks are likely to do, by going through every way that the dice can fall."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.engine.checks import Check, throws, total
from game.engine.components import Health
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.moments import blows, defence, fighter
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import Size
from game.rulesets.moments.defence import Body, Defence

# The chance of each total of damage: one row for a target still awake, one for a senseless one.
Spread = NDArray[np.float64]


class Exchange(Struct, frozen=True, cache_hash=True):
    """All that decides a swing, so that equal positions share one calculation."""

    weapon: WeaponKind
    check: Check
    once_helpless: Check
    defences: tuple[Defence, ...]
    body: Body

    def after(self, tried: Defence | None) -> "Exchange":
        spent = (replace(d, tries=d.tries - 1) if d == tried else d for d in self.defences)
        return replace(self, defences=tuple(each for each in spent if each.tries))


class Swings(Struct, frozen=True):
    """How the actions will be used."""

    first: Size
    then: Size
    actions: int
    single: bool

    def after(self, connects: bool) -> "Swings":
        left = 0 if self.single else self.actions - blows.actions_used(self.first, connects)
        return Swings(blows.next_size(self.then, left), self.then, max(0, left), self.single)


class Outlook(Struct, frozen=True):
    check: Check
    answer: Defence | None
    harm: float
    down: float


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
    weapon, health = fighter.weapon(scene, attacker), scene.get(target, Health)
    helpless = health.state != "up" and tick < fighter.defends_at(scene, target)
    check, once_helpless = (
        blows.attack_check(scene, attacker, target, at, target_at, state, more_fatigue)
        for state in (helpless, True)
    )
    choices = defence.defences(scene, target, weapon, target_at, at, tick)
    body = defence.body_of(scene, target)
    exchange = Exchange(weapon, check, once_helpless, choices, body)
    harm, down = _toll(exchange, swings, fighter.pdc_left(scene, target), helpless)
    needs = total(check.modifiers)
    middling = blows.force(weapon, swings.first, needs, max(1, needs // 2))
    return Outlook(check, defence.best(middling, choices, body), harm, down)


@lru_cache(maxsize=1 << 13)
def _toll(exchange: Exchange, swings: Swings, left: int, helpless: bool) -> tuple[float, float]:
    spread = _spread(exchange, swings)
    either = spread.sum(axis=0)
    harm = (either * np.minimum(np.arange(len(either)), left)).sum() / exchange.body.pdc
    down = either[left:].sum() + (0 if helpless else spread[1, :left].sum())
    return round(float(harm), 9), round(float(down), 9)


@lru_cache(maxsize=1 << 12)
def _spread(exchange: Exchange, swings: Swings) -> Spread:
    spread = np.zeros((2, exchange.body.pdc + 1))
    if not swings.actions:
        spread[0, 0] = 1
        return spread
    spread += (1 - exchange.check.chance) * _spread(exchange, swings.after(connects=False))
    rest = swings.after(connects=True)
    finishing = replace(exchange, check=exchange.once_helpless, defences=())
    for tried, (awake, senseless) in _hits(exchange, swings.first).items():
        later = _spread(exchange.after(tried), rest)
        spread[0] += _added(awake, later[0])
        spread[1] += _added(awake, later[1]) + _added(senseless, _spread(finishing, rest).sum(0))
    return spread


@lru_cache(maxsize=1 << 12)
def _hits(exchange: Exchange, size: Size) -> dict[Defence | None, Spread]:
    """One swing that connects, by the defence that it draws."""
    check, body = exchange.check, exchange.body
    every, needs = throws(check.trial.dice), total(check.modifiers)
    found: dict[Defence | None, Spread] = {}
    for (roll,) in filter(check.trial.passes, every):
        force = blows.force(exchange.weapon, size, needs, roll)
        tried = defence.best(force, exchange.defences, body)
        spread = found.setdefault(tried, np.zeros((2, body.pdc + 1)))
        for loss in defence.losses(force, tried, body):
            chance, amount = loss.chance / len(every), min(loss.amount, body.pdc)
            spread[0, amount] += chance * (1 - loss.faints)
            spread[1, amount] += chance * loss.faints
    return found


def _added(first: Spread, second: Spread) -> Spread:
    """The sum of two amounts of damage, capped at the last."""
    both = np.convolve(first, second).astype(np.float64)
    both[len(first) - 1] += both[len(first) :].sum()
    return both[: len(first)]
