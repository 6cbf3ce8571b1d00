"""Weapons, armour and explosives: the stores, the market, and who carries what.

An item goes by its key in the armoury. Only what has a price can change hands.
"""

from collections.abc import Iterator
from contextlib import suppress

from game.campaign.camp import Camp
from game.campaign.career import WEAPON, field_of, level_of
from game.campaign.state import Campaigner, CompanyState, tallied
from game.engine.explosives import TRAIT
from game.errors import BadInput, Refused
from game.muster.forms import Field, Values, spoken
from game.muster.points import price

_WORTH_CHANGING = 3  # Points.


def slots(camp: Camp) -> list[Field]:
    explosives = [TRAIT] * bool(camp.book.armoury.get(TRAIT))
    return [field_of(camp.book, trait) for trait in (*camp.career.gear, *explosives)]


def held(slot: Field, traits: Values) -> list[str]:
    value = slot.value(traits)
    if slot.kind == "scores":
        return [name for name, count in value.items() for _ in range(count)]
    return [*value] if slot.kind == "words" else [value] * bool(value)


def carried(camp: Camp, traits: Values) -> list[str]:
    every = (item for slot in slots(camp) for item in held(slot, traits))
    return [item for item in every if item in camp.written.prices]


def items_for(camp: Camp, slot: Field) -> list[str]:
    assert slot.names
    return [item for item in camp.book.armoury[slot.names.table] if item in camp.written.prices]


def entry_of(camp: Camp, item: str) -> Values:
    tables = (camp.book.armoury[slot.names.table] for slot in slots(camp) if slot.names)
    return next((table[item] for table in tables if item in table), {})


def label(camp: Camp, item: str) -> str:
    return spoken(entry_of(camp, item).get("name", item))


def is_on_sale(camp: Camp, item: str) -> bool:
    return item in (camp.written.prices if camp.written.market is None else camp.written.market)


def sale_price(camp: Camp, item: str) -> int:
    return round(camp.written.prices[item] * camp.economy.sale)


def with_item(camp: Camp, traits: Values, slot: Field, item: str) -> tuple[Values, list[str]]:
    """The traits, and what has been put down to make room. A new weapon is the one in hand."""
    now, down = held(slot, traits), list[str]()
    if slot.kind == "scores":
        changed = slot.changed(traits, slot.value(traits) | {item: now.count(item) + 1})
    elif item in now and (now[0] == item or not slot.takes_weapons):
        raise Refused("They have one already.")
    elif slot.kind == "word":
        changed, down = slot.changed(traits, item), now
    else:
        down = [each for each in now if each == item or _is_outdone(camp, slot, each, item)]
        changed = slot.changed(traits, [item, *(each for each in now if each not in down)])
    return _allowed(camp, changed), [each for each in down if each in camp.written.prices]


def equip(camp: Camp, person_id: int, trait: str, item: str) -> None:
    """From the stores if it is there, and otherwise bought."""
    company, person, slot = camp.company, camp.company.person(person_id), _slot(camp, trait)
    if item not in items_for(camp, slot):
        raise Refused("That does not go there.")
    person.traits, down = with_item(camp, person.traits, slot, item)
    for each in down:
        _put_away(camp, person, each)
    if item not in company.stores:
        buy(camp, item)
    tallied(company.stores, item, -1)
    tallied(person.thrown, item, -1)
    if item not in company.stores and item in company.fired:
        person.fired[item] = company.fired.pop(item)


def unequip(camp: Camp, person_id: int, trait: str, item: str) -> None:
    person, slot = camp.company.person(person_id), _slot(camp, trait)
    if item not in held(slot, person.traits) or item not in camp.written.prices:
        raise Refused(f"{person.name} has no such thing to hand in.")
    if slot.kind == "scores":
        tallied(person.traits[trait], item, -1)
    elif slot.kind == "words":
        person.traits = _allowed(camp, slot.without_name(person.traits, item))
    else:
        person.traits = _allowed(camp, slot.changed(person.traits, ""))
    _put_away(camp, person, item)


def buy(camp: Camp, item: str) -> None:
    if not is_on_sale(camp, item):
        raise Refused("There is none in the stores, and none to be bought.")
    camp.spend(camp.written.prices[item])
    tallied(camp.company.stores, item, 1)


def sell(camp: Camp, item: str) -> None:
    if item not in camp.company.stores:
        raise Refused("There is none in the stores.")
    tallied(camp.company.stores, item, -1)
    camp.company.money += sale_price(camp, item)
    if item not in camp.company.stores:
        camp.company.fired.pop(item, None)


def sell_all(camp: Camp) -> None:
    if not camp.company.stores:
        raise Refused("The stores are empty.")
    camp.company.money += stores_worth(camp, camp.company)
    camp.company.stores, camp.company.fired = {}, {}


def stores_worth(camp: Camp, company: CompanyState) -> int:
    return sum(sale_price(camp, item) * count for item, count in company.stores.items())


def gain_from(camp: Camp, person: Campaigner, slot: Field, item: str) -> int:
    """In points. Those alone would part a machine gunner from the gun, so nobody trades down."""
    try:
        better, down = with_item(camp, person.traits, slot, item)
    except Refused:
        return 0
    if is_unfamiliar(camp, person, slot, item):
        return 0
    if any(camp.written.prices[each] > camp.written.prices[item] for each in down):
        return 0
    return price(camp.book, better) - price(camp.book, person.traits)


def is_unfamiliar(camp: Camp, person: Campaigner, slot: Field, item: str) -> bool:
    """Whether they are less skilled with it than with the weapon in hand."""
    by_weapon = [rule.trait for rule in camp.career.growth if WEAPON in rule.trait]
    return slot.takes_weapons and any(
        level_of(camp.book, person.traits, trait.replace(WEAPON, item))
        < level_of(camp.book, person.traits, trait.replace(WEAPON, in_hand))
        for trait in by_weapon
        for in_hand in held(slot, person.traits)[:1]
    )


def usable(camp: Camp) -> list[str]:
    """By somebody in the company."""
    every = ((slot, item) for slot in slots(camp) for item in items_for(camp, slot))
    company = camp.company.those()
    return [i for slot, i in every if not all(is_unfamiliar(camp, e, slot, i) for e in company)]


def hand_out(camp: Camp) -> None:
    """Whatever is in the stores goes to whoever gains most by it, in the force builder's points."""
    given = []
    for item in [item for item, count in camp.company.stores.items() for _ in range(count)]:
        gain, person, slot = max(_gains(camp, item), key=lambda each: each[0], default=(0, 0, ""))
        if gain >= _WORTH_CHANGING:
            with suppress(Refused):  # Too many explosives, perhaps. Nothing has changed by then.
                equip(camp, person, slot, item)
                given.append(f"{camp.company.person(person).name} takes the {noun(camp, item)}.")
    if not given:
        raise Refused("Nothing in the stores is better than what they have.")
    camp.state.news = given


def noun(camp: Camp, item: str) -> str:
    """Within a sentence. One word with a capital is taken for a maker's name."""
    name: str = entry_of(camp, item).get("name", item)
    return name[:1].lower() + name[1:] if " " in name and name[1:].islower() else name


def _gains(camp: Camp, item: str) -> Iterator[tuple[float, int, str]]:
    company = camp.company
    slot = next(each for each in slots(camp) if item in items_for(camp, each))
    for person in company.those():
        if slot.kind == "scores":  # Spread among those who are going.
            share = _WORTH_CHANGING + 1 / (1 + len(held(slot, person.traits)))
            yield share * (person.id in company.squad), person.id, slot.path[0]
        else:
            yield gain_from(camp, person, slot, item), person.id, slot.path[0]


def _put_away(camp: Camp, person: Campaigner, item: str) -> None:
    """A weapon that is short of rounds stays so, and is the last of its kind to be handed out."""
    tallied(camp.company.fired, item, person.fired.pop(item, 0))
    tallied(camp.company.stores, item, 1)


def _is_outdone(camp: Camp, slot: Field, worn: str, item: str) -> bool:
    """A piece of armour takes the place of any that covers nothing more."""
    assert slot.names
    table = camp.book.armoury[slot.names.table]
    covers = table[worn].get("covers")
    return bool(covers) and {*covers} <= {*table[item].get("covers", ())}


def _slot(camp: Camp, trait: str) -> Field:
    if (slot := next((each for each in slots(camp) if each.path[0] == trait), None)) is None:
        raise Refused("Nothing can be carried there.")
    return slot


def _allowed(camp: Camp, traits: Values) -> Values:
    try:
        return camp.book.checked_traits(traits)
    except BadInput as error:
        raise Refused(str(error)) from None
