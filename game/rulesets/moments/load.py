"""How armour, weight, bulk and ground bring about a move base."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.scene import Scene, remembered
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.sheet import Row
from game.rulesets.moments import fighter, limbs
from game.rulesets.moments.armoury import Armour, Armoury, Traits
from game.rulesets.moments.components import Baggage, Harness, Pack
from game.rulesets.moments.numbers import NUMBERS
from game.tactics.inventory import carried
from game.wording import signed

LOAD = NUMBERS.load
RULE = "moments.load"
# Slow paces are rounded up to this power of two, so that three thirds make a whole point.
_GRAIN = 2**20


class Load(Struct, frozen=True, kw_only=True):
    stride: int = 0  # The move base of its race.
    lame: int = 0  # What ruined legs take off that.
    physical: int
    strength: int
    agility: int = 0
    armour: int = 0  # The penalties of all that is worn.
    kg: float
    bulky: int = 0

    @property
    def free(self) -> float:
        return self.physical * LOAD.physical_percent / 100 + self.strength

    @property
    def lift(self) -> float:
        return self.free * LOAD.lift

    @property
    def for_armour(self) -> int:
        return max(0, self.armour - (self.strength + self.agility) // LOAD.points_per_penalty)

    @property
    def for_weight(self) -> int:
        return max(0, math.ceil(round(self.kg - self.free, 6) / LOAD.kg_per_penalty))

    def move_base(self, ground: int = 0) -> int:
        """Only a held figure has none at all."""
        burden = self.for_armour + self.for_weight + self.bulky
        return (self.stride - self.lame - burden - ground) or -1

    def working(self, ground: int, held: bool = False) -> Iterator[Row]:
        yield Row("Stride", f"{self.stride} dm", "moments.movement")
        if self.lame:
            yield Row("Ruined leg", signed(-self.lame), limbs.RULE)
        if self.armour:
            offset = self.armour - self.for_armour
            yield Row(f"Armour −{self.armour}, {offset} offset", signed(-self.for_armour), RULE)
        yield Row(f"Load {self.kg:g} of {self.free:g} kg", signed(-self.for_weight), RULE)
        if self.bulky:
            yield Row("Bulky items", signed(-self.bulky), RULE)
        if ground:
            yield Row("Ground", signed(-ground), "moments.ground")
        base = 0 if held else self.move_base(ground)
        yield Row("Move base", describe(base), "moments.movement" if base > 0 else "moments.slowed")


def describe(move_base: int) -> str:
    if move_base < 0:
        return f"{signed(move_base)}: {1 - move_base} moments a point"
    return f"{move_base} dm" if move_base else "0: held"


def points_a_moment(move_base: int) -> float:
    return move_base if move_base >= 0 else math.ceil(_GRAIN / (1 - move_base)) / _GRAIN


def baggage(scene: Scene, figure: FigureId) -> Baggage:
    traits = fighter.traits(scene, figure)
    return scene.find(figure, Baggage) or Baggage(traits.baggage, traits.bulky)


@remembered
def of(scene: Scene, figure: FigureId) -> Load:
    gear = fighter.harness(scene, figure), baggage(scene, figure)
    traits = fighter.traits(scene, figure)
    if scene.find(figure, Pack):  # Weapons may have changed hands.
        traits = replace(traits, weapons=tuple(w.id for w in carried(scene, figure, Pack)))
    laden = _load(fighter.armoury(scene), traits, *gear)
    return replace(laden, lame=limbs.stride_lost(scene, figure, laden.stride))


def check(armoury: Armoury, traits: Traits) -> None:
    gear = Harness(traits.armour, traits.stowed), Baggage(traits.baggage, traits.bulky)
    laden = _load(armoury, traits, *gear)
    if laden.kg > laden.lift:
        raise BadInput(
            f"This figure carries {laden.kg:g} kg and can lift {laden.lift:g}. "
            "Lighten its load, or raise its strength."
        )


def fitting_time(piece: Armour, putting_on: bool) -> int:
    return math.ceil(piece.dr * (LOAD.don if putting_on else LOAD.remove) * piece.time / 100)


def _load(armoury: Armoury, traits: Traits, harness: Harness, pack: Baggage) -> Load:
    shield = armoury.shields.get(traits.shield)
    kg = pack.kg + (shield.kg if shield else 0)
    kg += sum(armoury.weapons[name].kg for name in set(traits.weapons))
    kg += sum(armoury.armour[name].kg for name in (*harness.worn, *harness.stowed))
    return Load(
        stride=traits.move_base or armoury.races[traits.race].move_base,
        physical=traits.physical,
        strength=traits.strength,
        agility=traits.agility,
        armour=sum(armoury.armour[name].penalty for name in harness.worn),
        kg=round(kg, 6),
        bulky=pack.bulky + bool(shield and shield.bulky),
    )
