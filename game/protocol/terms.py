"""A ruleset's own words for movement and harm, for a game master's tools."""

from msgspec import Struct


class Distance(Struct, frozen=True):
    """`points` of the engine's movement make one `unit`."""

    unit: str = "points"
    one: str = ""  # The singular, if it differs.
    points: float = 1

    def written(self, cost: float) -> str:
        return f"{cost / self.points:g}"

    def with_unit(self, cost: float) -> str:
        return f"{self.written(cost)} {(cost == self.points and self.one) or self.unit}"


class Wounding(Struct, frozen=True):
    """`amount` and `location` are the wound that is offered first."""

    unit: str = "damage"
    amount: int = 1
    location: str = ""


class Terms(Struct, frozen=True):
    movement: Distance = Distance()
    wound: Wounding = Wounding()
