"""A ruleset's `career.toml`: what a figure carries from one battle to the next."""

# ruff: noqa: RUF012 (msgspec copies an empty default)

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

import numpy as np
from msgspec import field
from msgspec.structs import replace

from game.campaign.written import WrittenEnemy
from game.data import read_data
from game.engine.armoury import Entry
from game.muster.forms import Field, Values
from game.muster.points import price
from game.muster.ruleset_info import RulesetInfo, info

Curve = list[tuple[float, float]]  # Points, with straight lines between.
WEAPON = "{weapon}"  # In a trait, the id of the weapon that was used.


class Healing(Entry, frozen=True):
    days: Curve = []  # By the ruleset's damage.
    whole: float = 14  # Without that, the days for all of a figure's health.
    scale: float = 1
    fit: float = 0.35  # The least share of its health with which a figure can go.
    unit: str = "damage"
    lasting: dict[str, list[str]] = {}  # Parts of a `condition` that last until half healed.
    mending: dict[str, dict[str, Any]] = {}  # The `condition` of whoever goes with old wounds.


class SkillGrowth(Entry, frozen=True):
    trait: str  # A number, or one score of a table: "skills.parry".
    by: Literal["attacks", "spells", "defences", "battles"]
    step: int = 1
    practice: Curve = field(default_factory=lambda: [(0, 3)])  # For a step, by the level before it.
    least: int = 0  # The level of a figure that has none.
    most: int = 1000
    a_battle: int = 6  # The most practice that one battle gives.
    using: list[str] = []  # Only these weapons or defences count.
    milestones: list[tuple[int, str]] = []  # What the rules give at a level.
    unrewarded: list[str] = []  # But not for weapons of these `kind`s.
    reward: str = ""  # Or the row of the figure's sheet that shows it.


class ScarKind(Entry, frozen=True):
    name: str
    where: list[str] = []  # Words of a wound's location. With none, it suits any.
    changes: dict[str, int] = {}


class Career(Entry, frozen=True):
    """Whatever a ruleset leaves out is worked out from its armoury."""

    currency: str = "coins"
    names: str = "old"  # A list in `assets/rules/campaign.toml`.
    rules: dict[str, Any] = {}  # House rules for every campaign.
    healing: Healing = Healing()
    growth: list[SkillGrowth] = []
    scars: list[ScarKind] = []
    gear: list[str] = []  # The traits that hold what can change hands.
    prices: dict[str, int] = {}
    counts_rounds: bool = False
    peril: float = 1  # How much more dangerous an enemy is than their points say.
    recruits: list[str] = []
    enemies: list[WrittenEnemy] = []


_USUAL_PRICE = 30
_USUAL_STEP = 0.1  # Of a trait's default.


@cache
def career_of(ruleset_id: str) -> Career:
    book = info(ruleset_id)
    path = book.kind.folder / "career.toml"
    own = read_data(path, Career) if path.exists() else Career()
    gear = own.gear or [each.path[0] for each in book.trait_fields if _holds_weapons(each)]
    return replace(
        own,
        growth=own.growth or [*_usual_growth(book)][:1],
        gear=gear,
        prices=own.prices or dict.fromkeys(book.armoury.get("weapons", ()), _USUAL_PRICE),
        recruits=own.recruits or [*book.armoury["standard_force"]],
        enemies=own.enemies or [WrittenEnemy("Raiders", [*book.types])],
    )


def along(curve: Curve, value: float) -> float:
    points = np.array(curve, dtype=float)
    return float(np.interp(value, points[:, 0], points[:, 1]))


def field_of(book: RulesetInfo, trait: str) -> Field:
    return next(each for each in book.trait_fields if each.path[0] == trait.partition(".")[0])


def trait_name(book: RulesetInfo, trait: str) -> str:
    """As it is within a sentence: "two-handed sword", "HP"."""
    key = trait.rpartition(".")[2]
    name: str = book.armoury.get("weapons", {}).get(key, {}).get("name", key.replace("_", " "))
    return name.upper() if len(name) < 3 else name


def level_of(book: RulesetInfo, traits: Values, trait: str) -> int:
    value, score = field_of(book, trait).value(traits), trait.partition(".")[2]
    return int(value.get(score, 0) if score else value)


def at_level(book: RulesetInfo, traits: Values, trait: str, level: int) -> Values:
    """As near to it as the ruleset allows."""
    form, score = field_of(book, trait), trait.partition(".")[2]
    level = int(form.span.stepped(level, 0))
    return form.changed(traits, form.value(traits) | {score: level} if score else level)


def _holds_weapons(form: Field) -> bool:
    return form.takes_weapons and form.kind in ("word", "words")


def _usual_growth(book: RulesetInfo) -> Iterator[SkillGrowth]:
    """Each number that makes a figure worth more as it rises."""
    traits = book.standard_force(1)[0]
    for form in book.trait_fields:
        if form.kind == "number" and form.span.whole and form.default and not form.path[1:]:
            trait, step = form.path[0], max(1, round(_USUAL_STEP * form.default))
            better = at_level(book, traits, trait, level_of(book, traits, trait) + 3 * step)
            if price(book, better) > price(book, traits):
                yield SkillGrowth(trait, "battles", step)
