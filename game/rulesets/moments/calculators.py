"""The lab's calculators, which work from the same functions as a battle."""

from collections.abc import Iterator

from game.protocol.calculators import Calculator
from game.protocol.decision import NumberInput
from game.protocol.sheet import Row
from game.rulesets.moments import load
from game.rulesets.moments.load import Load
from game.rulesets.moments.numbers import NUMBERS
from game.wording import signed

_COMBAT, _OUTSIDE = NUMBERS.seconds["combat"], NUMBERS.seconds["outside"]
_HOUR = 3600
_TRAVEL, _TIME = "moments.travel", "moments.time"


def _move_base(ground: int, **laden: int) -> Iterator[Row]:
    return Load(**laden).working(ground)


def _load(physical: int, strength: int, kg: int) -> Iterator[Row]:
    laden = Load(physical=physical, strength=strength, kg=kg)
    yield Row("Carries freely", f"{laden.free:g} kg", load.RULE)
    yield Row("Can lift", f"{laden.lift:g} kg", load.RULE)
    toll = "too heavy to lift" if kg > laden.lift else signed(-laden.for_weight)
    yield Row("To move base", toll, load.RULE)


def _travel(move_base: int, hours: int) -> Iterator[Row]:
    points = load.points_a_moment(move_base)
    in_melee = points / NUMBERS.move.cell * _HOUR / _COMBAT.action / 1000
    on_the_road = points * _HOUR / _OUTSIDE.action / 1000
    yield Row("In melee", f"{in_melee:.4g} km/h", _TRAVEL)
    yield Row("On the road", f"{on_the_road:.4g} km/h", _TRAVEL)
    yield Row(f"In {hours} h", f"{on_the_road * hours:.4g} km", _TRAVEL)


def _time(minutes: int) -> Iterator[Row]:
    for name, seconds in (
        ("Action in combat", _COMBAT.action),
        ("Effect in combat", _COMBAT.effect),
        ("Action outside combat", _OUTSIDE.action),
        ("Effect outside combat", _OUTSIDE.effect),
    ):
        moments = minutes * 60 / seconds
        yield Row(name, f"{moments:g} moments, {moments / NUMBERS.sequence:g} sequences", _TIME)


_CARRYING = (
    NumberInput("physical", "Physical", 0, 200, 60),
    NumberInput("strength", "Strength", 0, 200, 25),
    NumberInput("kg", "Weight carried, kg", 0, 500, 40),
)
_HINDRANCES = (
    NumberInput("agility", "Agility", 0, 200, 20),
    NumberInput("armour", "Armour's penalty", 0, 20, 3),
    NumberInput("bulky", "Bulky items", 0, 10, 0),
    NumberInput("ground", "Ground's penalty", 0, 20, 0),
)
_STRIDE = NumberInput("stride", "Race's move base", 1, 30, 10)
_JOURNEY = (
    NumberInput("move_base", "Move base", -10, 30, 10),
    NumberInput("hours", "Hours", 1, 24, 8),
)

CALCULATORS = (
    Calculator("Move base", load.RULE, (_STRIDE, *_CARRYING, *_HINDRANCES), _move_base),
    Calculator("Load", load.RULE, _CARRYING, _load),
    Calculator("Travel", _TRAVEL, _JOURNEY, _travel),
    Calculator(
        "Time outside combat", _TIME, (NumberInput("minutes", "Minutes", 1, 1440, 60),), _time
    ),
)
