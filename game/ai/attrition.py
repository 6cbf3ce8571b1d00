"""How a fight with no places will go: who should fall first, and who soon will."""

import math
from collections.abc import Callable, Sequence

from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect
from game.protocol.view import FigureView

Blow = Callable[[FigureView, FigureView], Prospect]
Toll = Callable[[FigureView, float, float], float]

_TINY = 1e-6
# How strictly each side is taken to keep to the best order of targets.
_OWN_DISCIPLINE, _THEIR_DISCIPLINE = 6, 1
_USUAL_PRICE = 1.3  # Of a whole foe, so that prices compare with an objective's worth.
# A foe's chance of falling, against the share of his health that he is expected to lose.
_SPENT, _LEAST_HOPE = 0.8, 0.05
_STICKING = 0.3  # Friends leave a target as this power of what will be left of him.


def prices(
    own: Sequence[FigureView], foes: Sequence[FigureView], blow: Blow
) -> dict[FigureId, float]:
    """What the whole of each figure's health is worth, at the rate for the next harm to it."""
    found = _prices(own, foes, blow, _OWN_DISCIPLINE) | _prices(foes, own, blow, _THEIR_DISCIPLINE)
    left = math.fsum(found[foe.id] * foe.look.health for foe in foes) + _TINY
    return {figure: price * _USUAL_PRICE * len(foes) / left for figure, price in found.items()}


def _prices(
    side: Sequence[FigureView], targets: Sequence[FigureView], blow: Blow, discipline: int
) -> dict[FigureId, float]:
    """What harm to each target is worth, as a share of all that the side stands to suffer.

    By Smith's rule, targets are best taken in order of their threat over the time that they take.
    Harm to one hastens the end of all who come after him, so the first is worth most.
    """

    def rate(attacker: FigureView, target: FigureView) -> float:
        attack = blow(attacker, target)
        return attack.harm / attack.period + _TINY

    pressure = {t.id: math.fsum(rate(each, t) for each in side) for t in targets}
    time = {t.id: t.look.health / pressure[t.id] + _TINY for t in targets}
    under = {each.id: math.fsum(rate(t, each) for t in targets) for each in side}
    threat = {t.id: math.fsum(rate(t, each) / under[each.id] for each in side) for t in targets}
    urge = {target: (threat[target] / time[target]) ** discipline for target in time}
    hastened = {
        one: math.fsum(
            threat[other] * (1 if one == other else urge[one] / (urge[one] + urge[other]))
            for other in urge
        )
        for one in urge
    }
    suffered = math.fsum(time[target] * hastened[target] for target in time)
    return {target: hastened[target] / pressure[target] / suffered for target in time}


def hopes(
    friends: Sequence[FigureView], foes: Sequence[FigureView], blow: Blow, toll: Toll
) -> dict[FigureId, float]:
    """Each foe's chance of being up once every friend has made its next attack."""
    lost = {foe.id: 0.0 for foe in foes}
    for friend in friends if foes else ():
        attacks = [blow(friend, foe) for foe in foes]
        appeals = [
            toll(foe, attack.harm, attack.down) * max(_LEAST_HOPE, 1 - lost[foe.id]) ** _STICKING
            for foe, attack in zip(foes, attacks, strict=True)
        ]
        best = appeals.index(max(appeals))
        lost[foes[best].id] += attacks[best].harm / max(_TINY, foes[best].look.health)
    return {foe: max(_LEAST_HOPE, 1 - _SPENT * share) for foe, share in lost.items()}
