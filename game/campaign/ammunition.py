"""Rounds and explosives that are used up, and making them good.

A ruleset keeps rounds where it likes. They are found in a figure's `condition` by their key:
`rounds` is either a weapon's, beside its `id`, or a table of spare ones by weapon.
"""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.campaign.camp import Camp
from game.campaign.state import Campaigner, CompanyState, tallied
from game.engine.condition import Condition, new_condition
from game.engine.explosives import TRAIT
from game.errors import Refused

# A table, the key in it that counts rounds, whose they are, and whether they are in the weapon.
_Count = tuple[dict[str, Any], str, str, bool]


def rounds_in(condition: Condition) -> Counter[str]:
    """By weapon."""
    rounds = Counter[str]()
    for table, key, weapon, _ in _counts(condition):
        rounds[weapon] += table[key]
    return rounds


def full_issue(camp: Camp, person: Campaigner) -> Condition:
    """The parts of a new figure's condition that hold rounds."""
    if not camp.career.counts_rounds:
        return {}
    new = new_condition(camp.book.rules, person.traits)
    return {key: table for key, table in new.items() if any(_counts(table))}


def shortfall(camp: Camp, person: Campaigner) -> Condition:
    """For one who goes without. Spare rounds run out before those in the weapon."""
    if not person.fired:
        return {}
    condition, missing = full_issue(camp, person), Counter(person.fired)
    for table, key, weapon, _ in sorted(_counts(condition), key=lambda each: each[3]):
        taken = min(table[key], missing[weapon])
        table[key] -= taken
        missing[weapon] -= taken
    return condition


def cost_of_rounds(camp: Camp, person: Campaigner) -> int:
    if not person.fired:
        return 0
    counts = _counts(full_issue(camp, person))
    holds = {weapon: table[key] for table, key, weapon, loaded in counts if loaded}
    loads = sum(rounds / holds[name] for name, rounds in person.fired.items() if name in holds)
    return math.ceil(loads * camp.economy.ammunition)


def resupply(camp: Camp, person_id: int) -> None:
    person = camp.company.person(person_id)
    if not person.fired:
        raise Refused(f"{person.name} is short of nothing.")
    camp.spend(cost_of_rounds(camp, person))
    person.fired = {}


def resupply_all(camp: Camp, company: CompanyState) -> Iterator[str]:
    """Explosives from the stores, and rounds for as many as the money runs to."""
    spent, short = 0, 0
    for person in company.those():
        for kind, count in [*person.thrown.items()]:
            if drawn := min(count, company.stores.get(kind, 0)):
                tallied(company.stores, kind, -drawn)
                tallied(person.thrown, kind, -drawn)
                tallied(person.traits.setdefault(TRAIT, {}), kind, drawn)
        if (cost := cost_of_rounds(camp, person)) <= company.money - spent:
            spent, person.fired = spent + cost, {}
        else:
            short += 1
    company.money -= spent
    yield from [f"Ammunition: {camp.money(spent)}."] * bool(spent)
    yield from [f"There is not enough for ammunition, and {short} must go short."] * bool(short)


def _counts(data: object) -> Iterator[_Count]:
    if isinstance(data, dict):
        rounds = data.get("rounds")
        if isinstance(rounds, dict):
            yield from ((rounds, weapon, weapon, False) for weapon in rounds)
        elif isinstance(rounds, int) and data.get("id"):
            yield data, "rounds", data["id"], True
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _counts(part)
