"""Looks for a force that is too good for its points, and fights it against the standard 400.

    python benchmarks/builds.py search [--rules ID ...] [--climbs N] [--battles N]
    python benchmarks/builds.py types | gear | known [--rules ID ...] [--battles N]
    python benchmarks/builds.py try --rules beats --build '{"type": "thug", "melee": 55}'

A force is as many copies of one figure as 400 points buy. `search` changes the armoury's figures
trait by trait, within the bounds of a game for points, for the best expected result of a fight on
open ground, and only then plays battles. `types` fields each figure as it is, `gear` gives the
standard force explosives, a leader or a temper against a larger share of the points, and `known`
tries the builds that have beaten the prices before. Every seed is played from both sides.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean

from msgspec.structs import replace
from scipy.stats import binomtest

from game import api
from game.content.armoury import traits_for
from game.engine.explosives import TRAIT
from game.engine.setup import Setup
from game.errors import BadInput
from game.muster.bounds import out_of_bounds
from game.muster.forces import standard_company
from game.muster.forms import Field, Values
from game.muster.plan import Plan
from game.muster.points import measured, price, yardsticks
from game.muster.ruleset_info import RulesetInfo, info
from game.simulation import Match, fight

BUDGET = 400
MOST_FIGURES = 12
MAPS = ("crossroads", "courtyard", "ford", "plaza", "camp", "warehouse")
STEPS = 120  # Of one climb.
# An expected result does not show what these are worth. `gear` tries them.
UNSCREENED = {"role", "nerve", "leader", TRAIT}
KNOWN: dict[str, list[Values]] = {
    "moments": [
        {"type": "archer", "move_base": 1, "skills": {"long_bow": 140}},
        {"type": "fire_mage"},
    ],
    "impulses": [{"weapon": "mp5", "skill": 2}],
    "action-points": [
        {"type": "ranger", "move": 1, "ap": 6, "ability": 10},
        {"type": "ranger"},
        {"type": "detective", "hp": 28, "skills": {"gun": 3}},
    ],
    "beats": [{"type": "enforcer", "capacity": 1000}],
    "challenges": [{"type": "marksman"}],
}

Force = Sequence[Values]


def copies(book: RulesetInfo, traits: Values) -> Force:
    return [traits] * min(MOST_FIGURES, BUDGET // price(book, traits))


def promise(book: RulesetInfo, traits: Values) -> float:
    """The logarithm of its force's strength over the standard's, by Lanchester's square law.

    Both first shoot for as long as it takes them to close.
    """
    own, usual = measured(book, traits), yardsticks(book.kind.id)
    ours, theirs = float(len(copies(book, traits))), float(len(usual))
    close, far, pace = (fmean(getattr(e, part) for e in usual) for part in ("close", "far", "pace"))
    frailty = own.suffered / fmean(each.suffered for each in usual)
    if closing := pace + own.pace * (own.close > 2 * own.far):
        ticks = min(book.kind.starting_distance / closing, 0.5 / max(far, own.far, 1e-9))
        ours, theirs = (
            ours - ticks * theirs * far * frailty / 2,
            theirs - ticks * ours * own.far / 2,
        )
    strength = max(ours, 0.1) ** 2 * max(own.close, own.far, 1e-9)
    return math.log(strength / (max(theirs, 0.1) ** 2 * max(close, far) * max(frailty, 1e-9)))


def altered(book: RulesetInfo, traits: Values, chance: random.Random) -> Values:
    field = chance.choice([f for f in book.trait_fields if f.path[0] not in UNSCREENED])
    now = field.value(traits)
    if field.kind == "number":
        return field.changed(traits, _number(book, field, now, chance))
    if field.kind == "scores" and now:
        name = chance.choice(sorted(now))
        return field.changed(traits, now | {name: _number(book, field, now[name], chance)})
    if field.kind == "flag":
        return field.changed(traits, not now)
    if field.kind in ("word", "words") and field.names:
        name = chance.choice(sorted(book.armoury[field.names.table]))
        if field.kind == "words" and name in now:
            return field.without_name(traits, name)
        return field.with_name(traits, name)
    return traits


def _number(book: RulesetInfo, field: Field, now: float | None, chance: random.Random) -> float:
    """Most bargains lie at a bound."""
    bounds = book.kind.manifest.points.bounds
    low, high = bounds.get(".".join(field.path), (field.span.low, field.span.high))
    near = field.span.stepped(now or low, chance.choice((-1, 1)) * max(1, round((high - low) / 8)))
    value = min(high, max(low, chance.choice((low, high, near))))
    return int(value) if field.span.whole else value


def climbed(book: RulesetInfo, traits: Values, chance: random.Random) -> tuple[float, Values]:
    best = promise(book, traits)
    for _ in range(STEPS):
        try:
            other = book.checked_traits(altered(book, altered(book, traits, chance), chance))
        except BadInput:
            continue
        if not out_of_bounds(book, other) and (found := promise(book, other)) > best:
            best, traits = found, other
    return best, traits


@cache
def ground(ruleset: str, name: str) -> Setup:
    """Reading a map takes as long as fighting on it, so each force borrows these places."""
    plan = Plan(ruleset, name, budget=None)
    for side, company in enumerate(plan.terms.companies):
        plan = plan.with_company(side, standard_company(ruleset, company.name, side, MOST_FIGURES))
    return plan.staged().setup


def record(ruleset: str, force: Force, rival: Force, given: argparse.Namespace) -> str:
    won = lost = 0
    for number in range(given.battles):
        seed, side = given.seed + number // 2, number % 2
        setup = ground(ruleset, MAPS[seed % len(MAPS)])
        recruits = tuple(
            replace(recruit, traits=traits)
            for each, figures in enumerate((force, rival)[:: 1 - 2 * side])
            for recruit, traits in zip(
                (r for r in setup.recruits if r.side == each), figures, strict=False
            )
        )
        match = Match(replace(setup, recruits=recruits), (given.player,) * 2)
        result = fight(match, seed).result
        if result and result.winner is not None:
            won, lost = won + (result.winner == side), lost + (result.winner != side)
    if not won + lost:
        return "none decided"
    low, high = binomtest(won, won + lost).proportion_ci(method="wilson")
    return f"{won}-{lost}, {won / (won + lost):.0%} ({low:.0%}-{high:.0%})"


def searched(book: RulesetInfo, climbs: int, keep: int, seed: int) -> Iterator[tuple[str, Force]]:
    chance = random.Random(f"{book.kind.id} {seed}")
    starts = chance.sample(sorted(book.types), min(climbs, len(book.types)))
    found = [(*climbed(book, book.types[kind], chance), kind) for kind in starts]
    for merit, traits, kind in sorted(found, key=lambda each: -each[0])[:keep]:
        changes = {
            key: value for key, value in traits.items() if book.types[kind].get(key) != value
        }
        yield f"{json.dumps({'type': kind} | changes)}, promise {merit:.2f}", copies(book, traits)


def geared(book: RulesetInfo, only: Sequence[str]) -> Iterator[tuple[str, Force]]:
    """The standard four, with one more thing each. A first grenade is worth more than a second."""
    extras: dict[str, Values] = {name: {TRAIT: {name: 1}} for name in book.armoury.get(TRAIT, ())}
    if book.kind.nerve:
        extras |= {temper: {"nerve": temper} for temper in ("nervous", "steady", "fearless")}
        extras["leader"] = {"leader": True}
    for name, extra in extras.items():
        if name in only or not only:
            given = 1 if name == "leader" else 4
            yield (
                name,
                [
                    each | extra if n < given else each
                    for n, each in enumerate(book.standard_force(4))
                ],
            )


def candidates(book: RulesetInfo, given: argparse.Namespace) -> Iterator[tuple[str, Force]]:
    if given.job == "search":
        yield from searched(book, given.climbs, given.keep, given.seed)
    elif given.job == "gear":
        yield from geared(book, given.only)
    else:
        written = {"known": KNOWN.get(book.kind.id, []), "try": given.build}
        for build in written.get(given.job, [{"type": kind} for kind in book.types]):
            traits = book.checked_traits(traits_for(book.kind, book.armoury, build))
            yield json.dumps(build), copies(book, traits) or [traits]


def rival_for(book: RulesetInfo, points: int) -> Force:
    """The standard four and, against a dearer force, the armoury's figure that evens it best."""
    four = book.standard_force(4)
    forces = [four, *([*four, each] for each in book.types.values() if points > BUDGET)]
    return min(forces, key=lambda force: abs(sum(price(book, each) for each in force) - points))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=("search", "types", "gear", "known", "try"))
    parser.add_argument("--rules", nargs="+", choices=api.RULESET_IDS, default=api.RULESET_IDS)
    parser.add_argument("--build", type=json.loads, nargs="+", default=[], help="figures, as JSON")
    parser.add_argument("--only", nargs="+", default=[], help="gear, such as frag or fearless")
    parser.add_argument("--battles", type=int, default=40, help="for each force")
    parser.add_argument("--climbs", type=int, default=8, help="each from another figure")
    parser.add_argument("--keep", type=int, default=3, help="the best climbs, which are fought")
    parser.add_argument("--player", choices=api.PLAYERS, default="elite", help="for both sides")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for book in map(info, given.rules):
        try:
            for name, force in candidates(book, given):
                points = sum(price(book, each) for each in force)
                rival = rival_for(book, points)
                against = sum(price(book, each) for each in rival)
                refused = out_of_bounds(book, force[0])
                outcome = refused[0] if refused else record(book.kind.id, force, rival, given)
                size = f"{len(force)} for {points} against {against}"
                print(f"{book.kind.id}: {name}: {size}: {outcome}", flush=True)
        except BadInput as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
