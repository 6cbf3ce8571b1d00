"""What a figure costs: how hard it hits, how long it lasts and how fast it closes."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from msgspec import Struct

from game.data import read_asset
from game.muster.forms import Values
from game.muster.ruleset_info import RulesetInfo, info
from game.muster.trial import Showing, showing

STANDARD_PRICE = 100  # The average of the figures in a quick fight.
_YARDSTICKS = 4
# Added to each ratio, so that the harmless are not free nor the invulnerable beyond price.
_SLACK = 0.05


class PriceWeights(Struct, frozen=True, forbid_unknown_fields=True):
    """Fitted to simulated battles by `benchmarks/points.py`."""

    attack: float
    staying: float
    pace: float
    far: float  # What harm dealt from afar is worth, if harm dealt to a neighbour is worth 1.
    afar: int | None = None  # In cells. Usually half the distance at which the sides start.
    least: int = 1
    unpriced: tuple[str, ...] = ()  # Traits that say how a battle opens, not what a figure is.


class Worth(Struct, frozen=True):
    """Each is 1 for the average standard figure."""

    attack: float
    staying: float
    pace: float

    def product(self, weights: PriceWeights) -> float:
        return float(
            self.attack**weights.attack * self.staying**weights.staying * self.pace**weights.pace
        )


@cache
def weights_of(ruleset_id: str) -> PriceWeights:
    return read_asset("points/weights.toml", dict[str, PriceWeights])[ruleset_id]


def worth(book: RulesetInfo, traits: Values) -> Worth:
    return compared(measured(book, traits), yardsticks(book.kind.id), weights_of(book.kind.id))


def price(book: RulesetInfo, traits: Values) -> int:
    weights = weights_of(book.kind.id)
    points = priced(measured(book, traits), yardsticks(book.kind.id), weights)
    return max(weights.least, round(points))


def measured(book: RulesetInfo, traits: Values) -> Showing:
    weights = weights_of(book.kind.id)
    counted = {key: value for key, value in traits.items() if key not in weights.unpriced}
    return showing(book, counted, weights.afar or max(2, book.kind.starting_distance // 2))


@cache
def yardsticks(ruleset_id: str) -> tuple[Showing, ...]:
    stock = info(ruleset_id)
    return tuple(measured(stock, each) for each in stock.standard_force(_YARDSTICKS))


def priced(own: Showing, standard: Sequence[Showing], weights: PriceWeights) -> float:
    usual = fmean(compared(each, standard, weights).product(weights) for each in standard)
    return STANDARD_PRICE * compared(own, standard, weights).product(weights) / usual


def compared(own: Showing, standard: Sequence[Showing], weights: PriceWeights) -> Worth:
    def ratio(value: float, usual: Sequence[float]) -> float:
        return (value / fmean(usual) + _SLACK) / (1 + _SLACK) if any(usual) else 1.0

    attack, *attacks = (each.close + weights.far * each.far for each in (own, *standard))
    return Worth(
        ratio(attack, attacks),
        1 / ratio(own.suffered, [each.suffered for each in standard]),
        ratio(own.pace, [each.pace for each in standard]),
    )
