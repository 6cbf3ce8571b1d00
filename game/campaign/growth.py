"""Skills grow by use."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign import people
from game.campaign.camp import Camp
from game.campaign.career import (
    WEAPON,
    SkillGrowth,
    along,
    at_level,
    field_of,
    level_of,
    trait_name,
)
from game.campaign.numbers import NUMBERS
from game.campaign.state import Campaigner
from game.muster.forms import Values, spoken

Uses = Counter[tuple[str, str]]  # By what a `SkillGrowth` goes by, and the weapon or defence.

_FURTHEST_SIGHT = 8  # Steps, in looking for the next thing that the rules reward.


class Learning(NamedTuple):
    """One trait of one person that can grow."""

    rule: SkillGrowth
    trait: str
    level: int

    @property
    def needed(self) -> float:
        return along(self.rule.practice, self.level)


def learning(camp: Camp, traits: Values) -> list[Learning]:
    """A score that a figure lacks is learnt only for a weapon that it carries."""
    found = []
    for rule in camp.career.growth:
        weapons = _weapons(camp, traits) if WEAPON in rule.trait else [""]
        for trait in (rule.trait.replace(WEAPON, each) for each in weapons):
            level = level_of(camp.book, traits, trait)
            if level or WEAPON in rule.trait or {*rule.using} & {*_weapons(camp, traits)}:
                found.append(Learning(rule, trait, max(level, rule.least)))
    return found


def practise(camp: Camp, person: Campaigner, uses: Uses) -> Iterator[str]:
    for each in learning(camp, person.traits):
        rule, trait, start = each
        wanted = [trait.partition(".")[2]] if WEAPON in rule.trait else rule.using
        used = (n for (by, how), n in uses.items() if by == rule.by and how in (wanted or [how]))
        practice = person.practice.get(trait, 0) + min(rule.a_battle, sum(used))
        while can_rise(camp, each) and practice >= each.needed:
            practice -= each.needed
            each = each._replace(level=min(rule.most, each.level + rule.step))
        person.practice[trait] = practice
        if each.level > start:
            gain = _gain(camp, person.traits, rule, trait, start, each.level)
            person.traits = at_level(camp.book, person.traits, trait, each.level)
            rise = f"{spoken(trait_name(camp.book, trait))} rises from {start} to {each.level}"
            yield f"{rise}: {gain}." if gain else f"{rise}."
    temper = person.traits.get("nerve", "usual")
    hardened = person.battles >= NUMBERS.steady_after and temper in ("nervous", "usual")
    if camp.book.kind.nerve and hardened and person.battles % NUMBERS.steady_after == 0:
        person.traits["nerve"] = "usual" if temper == "nervous" else "steady"
        yield "Is no longer nervous." if temper == "nervous" else "Is now steady under fire."


def can_rise(camp: Camp, each: Learning) -> bool:
    return each.level < min(each.rule.most, field_of(camp.book, each.trait).span.high)


def next_reward(camp: Camp, traits: Values, each: Learning) -> str:
    """Such as "At 80: adept, with three blows a moment"."""
    rule, trait, level = each
    for steps in range(1, _FURTHEST_SIGHT + 1):
        higher = min(rule.most, level + steps * rule.step)
        if gain := _gain(camp, traits, rule, trait, level, higher):
            return f"At {higher}: {gain}"
    return ""


def promoted(camp: Camp, traits: Values, ranks: int) -> Values:
    """With every skill so many steps higher, for an enemy who has seen some fighting."""
    for rule, trait, level in learning(camp, traits) if ranks else ():
        higher = max(level, min(rule.most, level + ranks * rule.step))
        traits = at_level(camp.book, traits, trait, higher)
    return traits


def _gain(camp: Camp, traits: Values, rule: SkillGrowth, trait: str, low: int, high: int) -> str:
    def shown(level: int) -> str:
        sheet = people.seen(camp, "", at_level(camp.book, traits, trait, level), {})[1]
        rows = (row for section in sheet.sections for row in section.rows)
        return next((row.value for row in rows if row.name == rule.reward), "")

    if rule.reward and shown(low) != shown(high):
        return f"{rule.reward.lower()} {shown(high)}"
    weapon = camp.book.armoury.get("weapons", {}).get(trait.partition(".")[2], {})
    milestones = [] if weapon.get("kind") in rule.unrewarded else rule.milestones
    return next((words for at, words in reversed(milestones) if low < at <= high), "")


def _weapons(camp: Camp, traits: Values) -> list[str]:
    fields = (field_of(camp.book, trait) for trait in camp.career.gear)
    values = (field.value(traits) for field in fields if field.takes_weapons)
    return [name for v in values for name in ([v] if isinstance(v, str) else v) if name]
