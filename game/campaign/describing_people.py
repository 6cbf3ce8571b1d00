"""A person and their gear, in words."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.campaign import ammunition, gear, growth, hiring, people, wounds
from game.campaign.camp import Camp
from game.campaign.career import trait_name
from game.campaign.numbers import NUMBERS
from game.campaign.settling import items_in_words
from game.campaign.state import Campaigner
from game.campaign.views import Deal, ItemView, PersonView, SkillView, SlotView
from game.errors import Refused
from game.muster.forms import Field, spoken
from game.muster.names import described
from game.muster.points import price
from game.wording import listed, plural

Change = Callable[[Camp], object]


def refusal(camp: Camp, change: Change) -> str:
    """It is tried on a copy, so that a button and its action cannot disagree."""
    try:
        change(camp.copy())
    except Refused as error:
        return str(error)
    return ""


def deal(camp: Camp, label: str, about: str, change: Change) -> Deal:
    return Deal(label, about, refusal(camp, change))


def person_view(camp: Camp, person: Campaigner) -> PersonView:
    (figure, sheet), traits = people.likeness(camp, person), people.traits_of(camp, person)
    short = [f"{count} for the {gear.noun(camp, item)}" for item, count in person.fired.items()]
    return PersonView(
        id=person.id,
        name=person.name,
        role=str(traits.get("role", "")) + ", leader" * bool(traits.get("leader")),
        about=person.about,
        figure=figure,
        sheet=sheet,
        points=people.points_of(camp, person),
        health=figure.look.health,
        state=_state(camp, person),
        going=person.id in camp.company.squad,
        wounds=_wounds(camp, person),
        scars=tuple(spoken(wounds.scar_in_words(camp, each)) for each in person.scars),
        skills=tuple(_skill(camp, person, each) for each in growth.learning(camp, person.traits)),
        gear=items_in_words(camp, gear.carried(camp, traits)),
        short_of=f"Short of rounds: {listed(short)}." if short else "",
        tally=people.tally_of(person),
        record=tuple(person.record),
        deeds=tuple(person.deeds),
        epitaph=person.epitaph,
        parting=_parting(camp, person),
        **_deals(camp, person),
    )


def slot_views(camp: Camp, person_id: int) -> tuple[SlotView, ...]:
    person = camp.company.person(person_id)
    return tuple(_slot(camp, person, each) for each in gear.slots(camp))


def store_views(camp: Camp) -> tuple[ItemView, ...]:
    def view(item: str, count: int) -> ItemView:
        sale = Deal(f"Sell for {camp.money(gear.sale_price(camp, item))}")
        return ItemView(item, gear.label(camp, item), _figures(camp, item), count, sale)

    return tuple(view(*each) for each in camp.company.stores.items())


def _state(camp: Camp, person: Campaigner) -> str:
    if person.status != "free":
        return {"captive": "Prisoner", "dead": "Dead", "left": "Gone"}[person.status]
    if person.hurt is None:
        return "Fit"
    care = "In care" * person.hurt.tended
    if days := wounds.days_to_fitness(camp, person):
        return f"{care or 'Laid up'}: can go in {plural(days, 'day')}"
    word = "Disabled" if people.is_hindered(person) else care or "Wounded"
    return f"{word}: {plural(wounds.days_to_heal(person), 'day')} to heal"


def _parting(camp: Camp, person: Campaigner) -> str:
    voice, ending = camp.voice_of(person), camp.state.ending
    if person.status == "free" and ending and ending.kind == "won":
        return voice.lives
    return voice.dies if person.status == "dead" else ""


def _wounds(camp: Camp, person: Campaigner) -> tuple[str, ...]:
    worst_first = sorted(people.open_wounds(person), key=lambda each: -each.amount)
    return tuple(spoken(wounds.wound_in_words(camp, person, each)) for each in worst_first)


def _skill(camp: Camp, person: Campaigner, each: growth.Learning) -> SkillView:
    practice = person.practice.get(each.trait, 0)
    progress = min(1, practice / each.needed) if growth.can_rise(camp, each) else 1
    further = growth.next_reward(camp, person.traits, each)
    return SkillView(spoken(trait_name(camp.book, each.trait)), each.level, progress, further)


def _deals(camp: Camp, person: Campaigner) -> dict[str, Deal]:
    def priced(label: str, cost: int, about: str, act: Callable[[Camp, int], None]) -> Deal:
        return deal(camp, f"{label}: {camp.money(cost)}", about, lambda c: act(c, person.id))

    if camp.state.ending or person.status in ("dead", "left"):
        return {}
    if person.status == "captive":
        about = "They come back as they are, with their gear."
        return {"ransom": priced("Ransom", hiring.fee(camp, person), about, hiring.ransom)}
    if person in camp.company.recruits:
        about = "They bring their own gear, and add to the upkeep."
        return {"hire": priced("Hire", hiring.fee(camp, person), about, hiring.hire)}
    going = person.id in camp.company.squad
    send = partial(hiring.send, person_id=person.id, going=not going)
    dismiss = partial(hiring.dismiss, person_id=person.id)
    deals = {
        "send": deal(camp, "Leave behind" if going else "Send", "Only those who stay heal.", send),
        "dismiss": deal(camp, "Dismiss", "They leave for good, with what they carry.", dismiss),
    }
    if person.hurt and not person.hurt.tended:
        about = f"Heals {NUMBERS.healing.tended:g} times as fast, and is less likely to be marked."
        deals["tend"] = priced("Care", camp.economy.care, about, wounds.tend)
    if scar := next((each for each in person.scars if each.changes), None):
        about = f"Ends the toll of {wounds.scar_in_words(camp, scar)}."
        deals["remedy"] = priced("Remedy", camp.economy.remedy, about, wounds.remedy)
    if person.fired:
        cost = ammunition.cost_of_rounds(camp, person)
        deals["resupply"] = priced("Resupply", cost, "A full issue of rounds.", ammunition.resupply)
    return deals


def _slot(camp: Camp, person: Campaigner, slot: Field) -> SlotView:
    trait, stores, now = slot.path[0], camp.company.stores, gear.held(slot, person.traits)

    def changing(label: str, about: str, change: Callable[..., None], item: str) -> Deal:
        return deal(camp, label, about, lambda trial: change(trial, person.id, trait, item))

    def carried(item: str, count: int) -> ItemView:
        hand_in = changing("Hand in", "", gear.unequip, item) if item in prices else None
        is_spare = hand_in and slot.takes_weapons and item != now[0]
        wield = changing("Wield", "Starts in hand.", gear.equip, item) if is_spare else None
        return ItemView(
            item, gear.label(camp, item), _figures(camp, item), count, hand_in, 0, wield
        )

    def offered(item: str) -> ItemView:
        gain, effect = _effect(camp, person, slot, item)
        label = "Take" if item in stores else f"Buy: {prices[item]:,}"
        offer, count = changing(label, effect, gear.equip, item), stores.get(item, 0)
        return ItemView(item, gear.label(camp, item), _figures(camp, item), count, offer, gain)

    prices = camp.written.prices
    new = (item for item in gear.items_for(camp, slot) if item not in now or slot.kind == "scores")
    offers = [offered(item) for item in new if item in stores or gear.is_on_sale(camp, item)]
    offers.sort(key=lambda each: (not each.count, -each.gain))
    held = tuple(carried(*each) for each in Counter(now).items())
    return SlotView(trait, slot.label, held, tuple(offers))


def _effect(camp: Camp, person: Campaigner, slot: Field, item: str) -> tuple[int, str]:
    """On their points, and in words."""
    try:
        traits, down = gear.with_item(camp, person.traits, slot, item)
    except Refused:
        return 0, ""
    skills = (each for each in growth.learning(camp, traits) if each.trait.endswith(f".{item}"))
    words = [f"Their skill with it is {each.level}." for each in skills]
    words += (f"It replaces the {gear.noun(camp, each)}." for each in down if each != item)
    gain = price(camp.book, traits) - price(camp.book, person.traits)
    return 0 if gear.is_unfamiliar(camp, person, slot, item) else gain, " ".join(words)


def _figures(camp: Camp, item: str) -> str:
    entry = {key: value for key, value in gear.entry_of(camp, item).items() if key != "price"}
    return described(item, entry, "").about
