"""How one person stands today, as the rules would field them."""

import json
import math
from functools import lru_cache

from msgspec.structs import replace

from game import api
from game.campaign import ammunition
from game.campaign.camp import Camp
from game.campaign.career import at_level, level_of
from game.campaign.state import Campaigner, CompanyState
from game.campaign.written import Figure
from game.engine.components import Harm, Wound
from game.engine.condition import Condition
from game.engine.dice import Dice
from game.engine.new_battle import new_state
from game.engine.referee import Pause, seat_of
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.muster.forms import Values
from game.muster.points import price
from game.muster.ruleset_info import RulesetInfo, open_ground
from game.protocol.sheet import Sheet
from game.protocol.view import FigureView, Pose
from game.wording import plural


def traits_of(camp: Camp, person: Campaigner) -> Values:
    traits = person.traits
    for trait, change in (each for scar in person.scars for each in scar.changes.items()):
        if level := level_of(camp.book, traits, trait):
            traits = at_level(camp.book, traits, trait, level + change)
    return traits


def open_wounds(person: Campaigner, days_on: float = 0) -> list[Wound]:
    """`days_on` are days of healing, which care makes more of."""
    hurt = person.hurt
    if hurt is None or hurt.left <= days_on:
        return []
    share = (hurt.left - days_on) / hurt.days
    return [Wound(each.location, math.ceil(each.amount * share)) for each in hurt.wounds]


def wounded(wounds: list[Wound]) -> Condition:
    written = [{"location": each.location, "amount": each.amount} for each in wounds]
    return {"health": {"damage": sum(each.amount for each in wounds), "wounds": written}}


def is_hindered(person: Campaigner) -> bool:
    """By something besides damage, such as a disabled limb."""
    hurt = person.hurt
    return bool(hurt and hurt.lasting and hurt.left > hurt.days / 2)


def condition_of(camp: Camp, person: Campaigner) -> Condition:
    condition = ammunition.shortfall(camp, person)
    if person.hurt:
        condition |= wounded(open_wounds(person))
        lasting = person.hurt.lasting if is_hindered(person) else {}
        for part, values in (*lasting.items(), *camp.career.healing.mending.items()):
            condition[part] = condition.get(part, {}) | values
    return condition


def as_figure(camp: Camp, person: Campaigner) -> Figure:
    """As a scenario writes one."""
    return {"name": person.name, **traits_of(camp, person), "condition": condition_of(camp, person)}


def likeness(camp: Camp, person: Campaigner) -> tuple[FigureView, Sheet]:
    return seen(camp, person.name, traits_of(camp, person), condition_of(camp, person))


def health_with(camp: Camp, person: Campaigner, wounds: list[Wound]) -> float:
    """From 1, unhurt, to 0."""
    if not wounds:
        return 1.0
    return seen(camp, "", traits_of(camp, person), wounded(wounds))[0].look.health


def health_of(camp: Camp, person: Campaigner) -> float:
    return health_with(camp, person, open_wounds(person))


def is_fit(camp: Camp, person: Campaigner) -> bool:
    return health_of(camp, person) >= camp.career.healing.fit


def fit_people(camp: Camp, company: CompanyState) -> list[Campaigner]:
    return [each for each in company.those() if is_fit(camp, each)]


def points_of(camp: Camp, person: Campaigner) -> int:
    return price(camp.book, traits_of(camp, person))


def tally_of(person: Campaigner) -> str:
    return plural(person.battles, "battle") + f", {person.felled} felled" * bool(person.felled)


def strength_of(camp: Camp, person: Campaigner) -> float:
    """Their points, less what wounds take off."""
    return points_of(camp, person) * health_of(camp, person) / (1 + is_hindered(person))


def full_strength(camp: Camp, company: CompanyState) -> int:
    """The points of its best squad, if nobody were hurt."""
    points = sorted((points_of(camp, each) for each in company.those()), reverse=True)
    return sum(points[: camp.written.company.squad])


def seen(
    camp: Camp, name: str, traits: Values, condition: Condition, side: int = 0
) -> tuple[FigureView, Sheet]:
    """A figure as its own side would see it on the field."""
    return _seen(camp.book, json.dumps([camp.house_rules, name, traits, condition, side]))


def wound_named(camp: Camp, person: Campaigner, wound: Wound, share: float) -> str:
    """As a battle's log would: "a grave wound to the thigh"."""
    traits = traits_of(camp, person)
    state = _on_parade(camp.book, json.dumps([camp.house_rules, "", traits, {}, 0]))
    harm = Harm(state.figures()[0], wound.amount, "", "", wound.location)
    return state.rules.display.wound(state, harm, share)


@lru_cache(maxsize=512)
def _seen(book: RulesetInfo, written: str) -> tuple[FigureView, Sheet]:
    state = _on_parade(book, written)
    figure = state.figures()[0]
    seat = seat_of(state.known(state.side_of(figure)), (), Pause(None, None, ()))
    return next(each for each in seat.view.figures if each.id == figure), seat.sheet(figure)


def _on_parade(book: RulesetInfo, written: str) -> BattleState:
    """Before the clock starts, with one enemy to make a battle of it."""
    house_rules, name, traits, condition, side = json.loads(written)
    recruit = Recruit(name, side, Pose((0, 0), 0), traits, condition)
    other = Recruit("", 1 - side, Pose((1, 0), 0), book.standard_force(1)[0])
    setup = book.setup(open_ground(2, 1), [recruit, other], book.kind.new_options())
    setup = replace(setup, house_rules=house_rules)
    return new_state(setup, api.rules_of(setup), Dice(0))
