"""What height costs and gives under a ruleset, as its `height.toml` says."""

from msgspec import Struct

from game.board.tariff import Climbing
from game.protocol.forecast import Modifier


class Advantage(Struct, frozen=True, forbid_unknown_fields=True):
    """So much to hit for `every` so many levels above the target, and as much off for below."""

    each: int = 0
    every: int = 1
    most: int = 0


class FallDice(Struct, frozen=True, forbid_unknown_fields=True):
    """One die for each level beyond a safe jump. Whoever meant to jump takes `soft` off them."""

    sides: int = 6
    soft: int = 0
    times: int = 1
    location: str = ""


class HeightRules(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str = "board.height"
    climbing: Climbing = Climbing()
    melee: Advantage = Advantage()
    missiles: Advantage = Advantage()
    fall: FallDice = FallDice()

    def to_hit(self, levels_above: int, missile: bool) -> Modifier:
        edge = self.missiles if missile else self.melee
        value = min(edge.most, abs(levels_above) // edge.every * edge.each)
        if levels_above < 0:
            return Modifier("Lower ground", -value, self.rule)
        return Modifier("Higher ground", value, self.rule)
