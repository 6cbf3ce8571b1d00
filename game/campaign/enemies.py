"""The enemy: troops bought with points, and those with names, who come back."""

import random
from collections.abc import Iterator, Sequence

from game.campaign.camp import Camp, fresh_name
from game.campaign.debrief import FieldReturn
from game.campaign.growth import promoted
from game.campaign.numbers import NUMBERS
from game.campaign.state import Nemesis
from game.campaign.written import Figure, WrittenEnemy
from game.muster.forms import Values
from game.muster.points import price
from game.wording import listed

_DRAWS = 60
_FEWEST = 3  # If the budget runs to so many.
_NEAR_ENOUGH = 0.95  # Of the budget. Otherwise the best of so many draws would always be the same.


def first_nemeses(camp: Camp) -> Iterator[Nemesis]:
    for enemy in camp.written.enemies:
        for figure in enemy.leaders:
            traits = {key: value for key, value in figure.items() if key not in ("name", "about")}
            about = figure.get("about", "")
            yield Nemesis(name=figure["name"], enemy=enemy.name, traits=traits, about=about)


def at_large(camp: Camp, name: str) -> Nemesis | None:
    return next((each for each in camp.state.nemeses if each.name == name and not each.fate), None)


def old_enemies(camp: Camp) -> list[Nemesis]:
    """Those who have got away, with whoever has most to answer for first."""
    away = (each for each in camp.state.nemeses if each.escapes and not each.fate)
    return sorted(away, key=lambda each: -len(each.killed))


def avenger(camp: Camp) -> Nemesis | None:
    """Who comes back at this step. Each does at every other one, until met."""
    gone = ((camp.state.step - (each.last_met or 0), each) for each in old_enemies(camp))
    due = [each for steps, each in gone if steps % 2 == 0]
    return camp.chance("avenger").choice(due) if due else None


def traits_now(camp: Camp, nemesis: Nemesis) -> Values:
    return promoted(camp, nemesis.traits, min(nemesis.escapes, NUMBERS.most_ranks))


def force(
    camp: Camp, enemy: WrittenEnemy, budget: int, named: Sequence[Nemesis], chance: random.Random
) -> list[Figure]:
    """If there is no room for as many as the budget would buy, they are better trained."""
    figures, room = list[Figure](), camp.economy.most_enemies
    for leader in named[:room]:
        figures.append({"name": leader.name, **traits_now(camp, leader)})
        budget, room = budget - price(camp.book, leader.traits), room - 1
    for rank in range(NUMBERS.most_ranks + 1):
        kinds = [promoted(camp, camp.book.types[each], rank) for each in enemy.troops]
        prices = [price(camp.book, each) for each in kinds]
        if room * sum(prices) / len(prices) >= budget:
            break
    draws = [_draw(prices, budget, room, chance) for _ in range(_DRAWS)]

    def merit(draw: list[int]) -> tuple[int, float]:
        spent = sum(prices[kind] for kind in draw)
        return min(len(draw) + len(named), _FEWEST), min(spent, budget * _NEAR_ENOUGH)

    best = max(draws, key=merit)
    taken = camp.names_taken
    for kind in best or [prices.index(min(prices))] * (not named):
        taken.add(name := fresh_name(enemy.names, taken, chance))
        figures.append({"name": name, **kinds[kind]})
    return figures


def points_of(camp: Camp, figures: Sequence[Figure]) -> int:
    return sum(price(camp.book, nameless(each)) for each in figures)


def nameless(figure: Figure) -> Values:
    return {key: value for key, value in figure.items() if key != "name"}


def remember(
    camp: Camp, theirs: Sequence[FieldReturn], dead: Sequence[FieldReturn]
) -> Iterator[tuple[str, str]]:
    """Gives each name, with its news. Whoever kills one of the company and gets away makes one."""
    state, job = camp.state, camp.state.job
    troops = {figure["name"]: figure for figure in job.troops}
    for enemy in (each for each in theirs if each.name in troops):
        killed = [each.name for each in dead if each.felled_by == enemy.name]
        nemesis, away = at_large(camp, enemy.name), enemy.fate == "home"
        has_room = sum(not each.fate for each in state.nemeses) < NUMBERS.most_named
        if nemesis is None and killed and away and has_room:
            traits = nameless(troops[enemy.name])
            state.nemeses.append(
                nemesis := Nemesis(name=enemy.name, enemy=job.enemy, traits=traits)
            )
        if nemesis is None:
            continue
        nemesis.killed += killed
        nemesis.last_met = state.step
        if away:
            nemesis.escapes += 1
            deed = f"Killed {listed(killed)}, and is" if killed else "Is"
            yield enemy.name, f"{deed} still at large."
        else:
            how = "Killed" if enemy.fate == "dead" else "Taken"
            by = f" by {enemy.felled_by}" if enemy.felled_by else ""
            nemesis.fate = f"{how}{by} on day {state.day}: {job.written.title}."
            avenged = f" That is for {listed(nemesis.killed)}." if nemesis.killed else ""
            yield enemy.name, f"{how}{by}, and will not be back.{avenged}"


def _draw(prices: Sequence[int], budget: int, room: int, chance: random.Random) -> list[int]:
    drawn: list[int] = []
    while len(drawn) < room and (kinds := [k for k, cost in enumerate(prices) if cost <= budget]):
        drawn.append(chance.choice(kinds))
        budget -= prices[drawn[-1]]
    return drawn
