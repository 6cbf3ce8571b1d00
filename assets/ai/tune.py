"""Measures which way each of a level's weights should go, by self-play.

    python assets/ai/tune.py veteran --pairs 500

Every weight is raised or lowered at random, and the result plays its opposite from both sides of
one seed. The slope of a weight is what raising it adds to the score, which runs from -1 to 1.
"""

import argparse
import math
import statistics
from collections import defaultdict
from itertools import product
from random import Random

from msgspec.structs import asdict, replace

from game.ai.tactician import Tactician
from game.ai.weights import Weights, weights
from game.api import RULESET_IDS, begin
from game.content.catalogue import Staged, prepare
from game.data import MAPS

TUNING_MAPS = (
    "crossroads",
    "courtyard",
    "alley",
    "farmhouse",
    "camp",
    "forest_road",
    "ambush_trail",
)
STEP = 1.7  # What a weight is multiplied or divided by.
SHARES = {"frailty": 0.95, "finishing": 0.95, "menace": 1.0}  # At most.
FIXED = {"noise", "despair", "leader", "duty", "friendly_fire", "patience", "resolve"}


def nudged(usual: Weights, signs: dict[str, int]) -> Weights:
    changes = {}
    for name, sign in signs.items():
        value = getattr(usual, name)
        moved = min(value * STEP**sign, SHARES.get(name, math.inf))
        changes[name] = max(min(1, value), round(moved)) if isinstance(value, int) else moved
    return replace(usual, **changes)


def score(staged: Staged, seed: int, sides: tuple[Weights, Weights]) -> float:
    """For the first side: half for the win, and half for the health that it has to spare."""
    battle, players = begin(staged, seed), [Tactician(each, seed) for each in sides]
    while battle.decision:
        side = battle.decision.side
        battle.submit(players[side].choose(battle.seat(side)))
    figures = battle.seat(0).view.figures
    lead = sum((1 - 2 * f.side) * f.look.health for f in figures if f.state == "up")
    winner = battle.result.winner if battle.result else None
    return lead / len(figures) + (0 if winner is None else 0.5 - winner)


def report(results: dict[tuple[str, str], list[float]], rules: list[str]) -> None:
    print(f"{'':10}", *(f"{each[:12]:>12}" for each in (*rules, "all")))
    for name in dict.fromkeys(name for name, _ in results):
        columns = [results[name, each] for each in rules]
        columns.append([value for column in columns for value in column])
        errors = (statistics.stdev(column) / math.sqrt(len(column)) for column in columns)
        slopes = zip(map(statistics.mean, columns), errors, strict=True)
        print(f"{name:10}", *(f"{slope:+7.2f}±{error:.2f}" for slope, error in slopes), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("level", choices=("recruit", "veteran", "elite"))
    parser.add_argument("--pairs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", nargs="+", choices=RULESET_IDS, default=list(RULESET_IDS))
    parser.add_argument("--maps", nargs="+", choices=TUNING_MAPS, default=TUNING_MAPS)
    given = parser.parse_args()
    usual, dice, results = weights(given.level), Random(given.seed), defaultdict(list)
    fights = [(r, prepare(MAPS / f"{m}.tmx", r, 4)) for m, r in product(given.maps, given.rules)]
    numbers = [name for name, value in asdict(usual).items() if type(value) in (int, float)]
    for pair in range(given.pairs):
        signs = {name: dice.choice((-1, 1)) for name in numbers if name not in FIXED}
        one, other = nudged(usual, signs), nudged(usual, {n: -s for n, s in signs.items()})
        (rules, staged), seed = fights[pair % len(fights)], dice.randrange(1_000_000)
        lead = (score(staged, seed, (one, other)) - score(staged, seed, (other, one))) / 2
        for name, sign in signs.items():
            results[name, rules].append(sign * lead)
        if (pair + 1) % (10 * len(given.rules)) == 0:
            print(f"\nAfter {pair + 1} pairs")
            report(results, given.rules)


if __name__ == "__main__":
    main()
