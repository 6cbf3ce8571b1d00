"""Each ruleset's own words, for the lab's tools."""

from functools import cache

from msgspec import Struct

from game.data import read_asset


class Distance(Struct, frozen=True, forbid_unknown_fields=True):
    unit: str = "points"
    one: str = ""  # The singular, if it differs.
    points: int = 1

    def written(self, cost: float) -> str:
        return f"{cost / self.points:g}"

    def with_unit(self, cost: float) -> str:
        return f"{self.written(cost)} {(cost == self.points and self.one) or self.unit}"


class Wounding(Struct, frozen=True, forbid_unknown_fields=True):
    unit: str = "damage"
    amount: int = 1
    locations: tuple[str, ...] = ("",)


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    movement: Distance = Distance()
    wound: Wounding = Wounding()


@cache
def terms_of(ruleset_id: str) -> Terms:
    return read_asset("lessons/terms.toml", dict[str, Terms]).get(ruleset_id, Terms())
