"""What the side as a whole means to do. Every figure comes to the same answer from the seat."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal

from game.ai import memory
from game.ai.plan.suspects import Suspect
from game.ai.situation import Situation
from game.protocol.view import FigureView

# To receive is to stand and let the enemy come on under fire. To lie in wait is to do so unseen.
Intention = Literal["attack", "pile in", "hold", "lie in wait", "receive", "fall back"]

_OUTSHOOTS, _HOLDS_ITS_OWN = 1.5, 0.6
_EXPECTED = 25  # One who was seen coming is awaited for the time it takes to walk this many cells.
_NEARLY_HERE = 2.5  # Times the distance from which a blade can rush.
_LATE = 0.3  # The share of the time that is left when there is no more waiting.
_AMBUSH = 0.2  # The usual share of the time limit for which an ambush is kept up.
_SULKS = 3  # The spans of patience for which a beaten side keeps away.


def intention(situation: Situation, suspects: Sequence[Suspect], dice: Random) -> Intention:
    known = [enemy for enemy in situation.enemies if enemy.state == "up"]
    own = [situation.actor, *situation.comrades]
    seen = [each.cell for each in suspects if each.seen]
    gap = min((situation.grid.steps(f.pose.cell, cell) for f in own for cell in seen), default=99)
    if gap <= 1:
        return "pile in"
    if situation.can_wait:
        return "hold"
    if situation.must_attack or situation.time_left < _LATE:
        return "attack"
    if _strength(own) < situation.weights.beaten * _strength(known):
        span = _SULKS * situation.weights.patience * situation.view.time_limit
        if situation.quiet_for(span) < span:
            return "fall back"
    if not seen:
        return "lie in wait" if _expects_a_visit(situation, own, suspects[0], dice) else "attack"
    return "receive" if _lets_them_come(situation, own, known, gap, dice) else "attack"


def _lets_them_come(
    situation: Situation,
    own: Sequence[FigureView],
    known: Sequence[FigureView],
    gap: int,
    dice: Random,
) -> bool:
    """While they are coming anyway, or its shooters have the better of it. At first, if even."""
    if situation.patience < 1:
        return False
    coming = is_coming(situation)
    if coming and gap <= _NEARLY_HERE * situation.rush:
        return True
    ours, theirs = _firepower(situation, own, known), _firepower(situation, known, own)
    opening = situation.weights.patience * situation.view.time_limit * dice.uniform(0.4, 1.4)
    early = situation.now <= opening
    if early and gap <= _NEARLY_HERE * situation.rush and not theirs:
        return True
    return ours > theirs * (_HOLDS_ITS_OWN if coming or early else _OUTSHOOTS)


def is_coming(situation: Situation, cells: float = 3) -> bool:
    """Whether the enemy has been seen to gain ground in the time it takes to walk so far."""
    lately = situation.now - math.ceil(cells / situation.pace)
    own = [each.pose.cell for each in (situation.actor, *situation.comrades)]
    trails = memory.trails(situation.seat.log, lately)

    def gain(enemy: FigureView) -> int:
        ends = trails[enemy.id][0], enemy.pose.cell
        was, now = (min(situation.grid.steps(end, cell) for cell in own) for end in ends)
        return was - now

    return sum(gain(e) for e in situation.enemies if e.id in trails) > 1


def _expects_a_visit(
    situation: Situation, own: Sequence[FigureView], enemy: Suspect, dice: Random
) -> bool:
    """Guns that are set and waiting beat guns that walk up to them."""
    if not (situation.weights.lurking and all(map(situation.shoots, own))):
        return False
    lately = _EXPECTED * situation.weights.lurking
    if situation.enemies and is_coming(situation, lately):
        return True
    if not enemy.is_a_hunch:
        return False
    # Where one has walked in and fallen, more will follow.
    found = memory.last_newcomer(situation.seat.log)
    if found and (situation.now - found) * situation.pace < lately:
        return True
    # By the clock rather than by anybody's pace, so that the whole side leaves together.
    grid = situation.grid
    way = grid.steps(situation.home, enemy.cell) / max(grid.columns, grid.rows)
    wait = situation.view.time_limit * _AMBUSH * (0.5 + way) * dice.uniform(0.8, 1.3)
    return dice.random() < situation.weights.lurking and situation.now < wait


def _strength(figures: Iterable[FigureView]) -> float:
    return math.fsum(0.5 + figure.look.health for figure in figures)


def _firepower(
    situation: Situation, side: Sequence[FigureView], enemies: Sequence[FigureView]
) -> float:
    """The harm that a side's shooters can do in a tick, without moving."""
    total, grid = 0.0, situation.grid
    for gun in filter(situation.shoots, side[: situation.weights.foes + 2]):
        at = gun.pose.cell
        for mark in sorted(enemies, key=lambda each: grid.range(at, each.pose.cell))[:3]:
            turned = situation.facing(gun.pose, mark.pose.cell)
            if (blow := situation.prospect(gun, mark, turned, mark.pose)).harm:
                total += blow.harm / blow.period
                break
    return total
