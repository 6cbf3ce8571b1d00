"""What a figure costs: how hard it hits, how long it lasts and how fast it closes."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean

from msgspec import Struct

from game.engine.explosives import bare
from game.engine.manifest import PriceWeights
from game.engine.nerve.numbers import NUMBERS as NERVE
from game.muster.forms import Values
from game.muster.ruleset_info import RulesetInfo, info
from game.muster.trial import TrialResult, showing

STANDARD_PRICE = 100  # The average of the figures in a quick fight.
_YARDSTICKS = 4
# Added to each ratio, so that the harmless are not free nor the invulnerable beyond price.
_SLACK = 0.05


class Worth(Struct, frozen=True):
    """Each is 1 for the average standard figure."""

    attack: float
    staying: float
    pace: float

    def product(self, weights: PriceWeights) -> float:
        return float(
            self.attack**weights.attack * self.staying**weights.staying * self.pace**weights.pace
        )


def worth(book: RulesetInfo, traits: Values) -> Worth:
    return compared(measured(book, traits), yardsticks(book.kind.id), book.kind.manifest.points)


def price(book: RulesetInfo, traits: Values) -> int:
    weights = book.kind.manifest.points
    points = priced(measured(book, traits), yardsticks(book.kind.id), weights)
    points *= NERVE.price.tempers[traits.get("nerve", "usual")] if book.kind.nerve else 1
    points *= NERVE.price.leader if book.kind.nerve and traits.get("leader") else 1
    points *= _surcharge(weights, traits) / _usual_surcharge(book.kind.id)
    return max(weights.least, round(points)) + book.price_of_explosives(traits)


def _surcharge(weights: PriceWeights, traits: Values) -> float:
    held = [name for name, value in traits.items() if value is True]
    held += (item for each in traits.values() if isinstance(each, list | tuple) for item in each)
    tables = (each for each in traits.values() if isinstance(each, Mapping))
    shares = {
        name: score / 100
        for each in tables
        for name, score in each.items()
        if name in weights.surcharges
    }
    shares |= {name: 1 for name in weights.surcharges if name in held}
    return math.prod(math.pow(weights.surcharges[name], share) for name, share in shares.items())


@cache
def _usual_surcharge(ruleset_id: str) -> float:
    """Dividing by it keeps the standard figures' average where it was."""
    stock, standard = info(ruleset_id), yardsticks(ruleset_id)
    weights = stock.kind.manifest.points
    return fmean(
        [_surcharge(weights, each) for each in stock.standard_force(_YARDSTICKS)],
        [priced(each, standard, weights) for each in standard],
    )


def measured(book: RulesetInfo, traits: Values) -> TrialResult:
    weights = book.kind.manifest.points
    counted = {key: value for key, value in bare(traits).items() if key not in weights.unpriced}
    return showing(book, counted, weights.afar or max(2, book.kind.starting_distance // 2))


@cache
def yardsticks(ruleset_id: str) -> tuple[TrialResult, ...]:
    stock = info(ruleset_id)
    return tuple(measured(stock, each) for each in stock.standard_force(_YARDSTICKS))


def priced(own: TrialResult, standard: Sequence[TrialResult], weights: PriceWeights) -> float:
    def merit(figure: TrialResult) -> float:
        parts = compared(figure, standard, weights)
        best, *bests = (max(e.close, weights.ranged * e.far) for e in (figure, *standard))
        floor = weights.floor * math.sqrt(_ratio(best, bests) * parts.staying)
        return max(parts.product(weights), floor)

    merits = [merit(each) for each in (own, *standard)]
    usual = fmean(merits[1:])
    cost, *costs = (each + weights.crowd * max(0.0, usual - each) for each in merits)
    return STANDARD_PRICE * cost / fmean(costs)


def compared(own: TrialResult, standard: Sequence[TrialResult], weights: PriceWeights) -> Worth:
    attack, *attacks = (each.close + weights.far * each.far for each in (own, *standard))
    return Worth(
        _ratio(attack, attacks),
        1 / _ratio(own.suffered, [each.suffered for each in standard]),
        _ratio(own.pace, [each.pace for each in standard]),
    )


def _ratio(value: float, usual: Sequence[float]) -> float:
    return (value / fmean(usual) + _SLACK) / (1 + _SLACK) if any(usual) else 1.0
