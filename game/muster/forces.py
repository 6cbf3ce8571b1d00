"""A side's figures while they are being chosen. Every change gives a new `Company`."""

import random
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.names import free_name
from game.content.scenario import MOST_FIGURES
from game.engine.setup import Conduct
from game.errors import BadInput
from game.muster.bounds import out_of_bounds
from game.muster.forms import Values
from game.muster.points import price
from game.muster.ruleset_info import RulesetInfo, info

_DRAWS = 200


class Member(Struct, frozen=True, omit_defaults=True):
    name: str
    traits: Values
    conduct: Conduct | None = None  # Only a civilian has one.


class Company(Struct, frozen=True):
    ruleset: str
    name: str
    figures: tuple[Member, ...] = ()
    armoury: dict[str, Any] = {}  # What its roster adds to the ruleset's.

    @property
    def book(self) -> RulesetInfo:
        return info(self.ruleset, self.armoury)

    @property
    def points(self) -> int:
        return sum(price(self.book, figure.traits) for figure in self.figures)

    @property
    def out_of_bounds(self) -> str:
        """Why it cannot play a game for points, if one of its figures cannot."""
        faults = (
            f"{each.name}: {fault}"
            for each in self.figures
            for fault in out_of_bounds(self.book, each.traits)
        )
        return next(faults, "")

    @property
    def written(self) -> list[dict[str, Any]]:
        """The figures as a scenario or a roster lists them."""
        return [
            {
                "name": each.name,
                **each.traits,
                **({"conduct": each.conduct} if each.conduct else {}),
            }
            for each in self.figures
        ]

    def joined_by(
        self, traits: Values, side: int, name: str = "", conduct: Conduct | None = None
    ) -> "Company":
        """With no name, the newcomer takes the first of the side's stock names that is free."""
        if len(self.figures) >= MOST_FIGURES:
            raise BadInput(f"A side has at most {MOST_FIGURES} figures.")
        figure = Member(
            name or free_name(side, {each.name for each in self.figures}),
            self.book.checked_traits(traits),
            conduct,
        )
        return replace(self, figures=(*self.figures, figure))

    def without(self, number: int) -> "Company":
        return self._with(number, ())

    def led_by(self, number: int) -> "Company":
        return replace(self, figures=(self.figures[number], *self.without(number).figures))

    def renamed(self, number: int, name: str) -> "Company":
        others = (figure.name for figure in self.without(number).figures)
        if not (name := name.strip()):
            raise BadInput("A figure needs a name.")
        if name in others:
            raise BadInput(f"Another figure is called {name}. Pick another name.")
        return self._with(number, (replace(self.figures[number], name=name),))

    def retrained(self, number: int, traits: Values) -> "Company":
        """A civilian who is given a weapon is one no longer."""
        checked, figure = self.book.checked_traits(traits), self.figures[number]
        armed = any(map(checked.get, self.book.kind.unarmed))
        conduct = None if armed else figure.conduct
        return self._with(number, (replace(figure, traits=checked, conduct=conduct),))

    def drawn(self, budget: int, side: int, seed: int) -> "Company":
        """Figures of the armoury's types at random, as near to the budget as may be."""
        types = [each for each in self.book.types.values() if not out_of_bounds(self.book, each)]
        chance = random.Random(seed)
        prices = [price(self.book, traits) for traits in types]
        if min(prices) > budget:
            raise BadInput(f"The cheapest figure costs {min(prices)} points. Raise the budget.")
        draws = (_draw(prices, budget, chance) for _ in range(_DRAWS))
        company = replace(self, figures=())
        # Near enough counts as equal, or the best of so many draws would always be the same.
        for kind in max(draws, key=lambda each: min(sum(prices[k] for k in each), budget * 0.97)):
            company = company.joined_by(types[kind], side)
        return company

    def _with(self, number: int, figures: tuple[Member, ...]) -> "Company":
        return replace(self, figures=self.figures[:number] + figures + self.figures[number + 1 :])


def standard_company(ruleset_id: str, name: str, side: int, size: int) -> Company:
    company = Company(ruleset_id, name)
    for traits in company.book.standard_force(size):
        company = company.joined_by(traits, side)
    return company


def _draw(prices: Sequence[int], budget: int, chance: random.Random) -> list[int]:
    drawn: list[int] = []
    while len(drawn) < MOST_FIGURES and (
        affordable := [kind for kind, cost in enumerate(prices) if cost <= budget]
    ):
        drawn.append(chance.choice(affordable))
        budget -= prices[drawn[-1]]
    return drawn
