"""Wounds between battles: how long they take, care, and the marks that they leave."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from game.campaign import people
from game.campaign.camp import Camp
from game.campaign.career import along, trait_name
from game.campaign.numbers import NUMBERS
from game.campaign.state import Campaigner, Convalescence, Scar
from game.engine.components import Health, Wound
from game.engine.condition import Condition
from game.errors import Refused
from game.wording import listed, signed

_HEALING = NUMBERS.healing


def take_home(camp: Camp, person: Campaigner, health: Health, condition: Condition) -> list[Wound]:
    """What a battle has left them with. Gives the wounds that are new."""
    before = people.open_wounds(person)
    # Fire or a fall strikes no one place, which some rules cannot write in a `condition`.
    places = camp.book.rules.editing.wound_locations(camp.book.rules.armoury, person.traits)
    new = [
        Wound(each.location if each.location in places else places[0], each.amount)
        for each in health.wounds[len(before) :]
        if each.amount > 0
    ]
    if health.damage <= 0:
        person.hurt = None
    if health.damage <= 0 or not (new or health.damage < sum(each.amount for each in before)):
        return []
    # Some rules heal during a battle, and then every wound is the smaller for it.
    share = min(1, health.damage / sum(each.amount for each in (*before, *new)))
    wounds = [Wound(each.location, math.ceil(each.amount * share)) for each in (*before, *new)]
    table = camp.career.healing
    lost = 1 - people.health_with(camp, person, wounds)
    days = table.scale * (along(table.days, health.damage) if table.days else table.whole * lost)
    days = max(1, round(days * camp.difficulty.healing))
    lasting = {
        key: kept
        for key, names in table.lasting.items()
        if (kept := {n: value for n, value in condition.get(key, {}).items() if n in names})
    }
    scarring = person.hurt.scarring if person.hurt else []
    worst = max(new, key=lambda each: each.amount, default=None)
    if worst and _share(camp, person, worst) >= _HEALING.scarring:
        scarring.append((worst.location, camp.chance("scar", person.id).random()))
    person.hurt = Convalescence(wounds, days, days, lasting, scarring=scarring)
    return new


def heal(camp: Camp, person: Campaigner, days: float) -> Iterator[str]:
    if (hurt := person.hurt) is None:
        return
    hurt.left -= days * _pace(person)
    if hurt.left > 0:
        return
    person.hurt = None
    odds = _HEALING.scar_tended if hurt.tended else _HEALING.scar
    scars = [_scar(camp, person, where) for where, roll in hurt.scarring if roll < odds]
    marks = listed(scar_in_words(camp, each) for each in scars if each)
    yield f"{person.name} has healed" + (f", but for {marks}." if marks else ".")


def days_to_heal(person: Campaigner) -> int:
    return math.ceil(person.hurt.left / _pace(person)) if person.hurt else 0


def days_to_fitness(camp: Camp, person: Campaigner) -> int:
    def is_fit(days: int) -> bool:
        wounds = people.open_wounds(person, days * _pace(person))
        return people.health_with(camp, person, wounds) >= camp.career.healing.fit

    return next(filter(is_fit, count()), 0)


def tend(camp: Camp, person_id: int) -> None:
    person = camp.company.person(person_id)
    if person.hurt is None:
        raise Refused(f"{person.name} is not hurt.")
    if person.hurt.tended:
        raise Refused(f"{person.name} is being cared for already.")
    camp.spend(camp.economy.care)
    person.hurt.tended = True


def remedy(camp: Camp, person_id: int) -> None:
    """The oldest scar that tells. The mark stays."""
    person = camp.company.person(person_id)
    if (scar := next((each for each in person.scars if each.changes), None)) is None:
        raise Refused(f"No old wound troubles {person.name}.")
    camp.spend(camp.economy.remedy)
    scar.changes = {}


def wound_in_words(camp: Camp, person: Campaigner, wound: Wound) -> str:
    words = people.wound_named(camp, person, wound, _share(camp, person, wound))
    return f"{words} ({wound.amount} {camp.career.healing.unit})"


def scar_in_words(camp: Camp, scar: Scar) -> str:
    changes = scar.changes.items()
    toll = [f"{trait_name(camp.book, trait)} {signed(by)}" for trait, by in changes]
    return scar.name + (f" ({', '.join(toll)})" if toll else "")


def _pace(person: Campaigner) -> float:
    return _HEALING.tended if person.hurt and person.hurt.tended else 1


def _share(camp: Camp, person: Campaigner, wound: Wound) -> float:
    return 1 - people.health_with(camp, person, [wound])


def _scar(camp: Camp, person: Campaigner, location: str) -> Scar | None:
    """Nobody has one twice."""

    def suits(words: Sequence[str]) -> bool:
        return not words or any(word in location for word in words)

    kinds = [Scar(each.name, each.changes) for each in camp.career.scars if suits(each.where)]
    kinds.append(Scar(f"a scar on the {location}" if location else "a scar"))
    scar = next((each for each in kinds if each.name not in (s.name for s in person.scars)), None)
    person.scars += [scar] if scar else []
    return scar
