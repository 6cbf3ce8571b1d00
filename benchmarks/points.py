"""Are the points fair? Fights random forces, one computer player against itself, and compares.

python benchmarks/points.py check [--battles N] [--seed N] [--rules ID] [--player NAME]
python benchmarks/points.py gather FILE [--battles N] [--seed N] [--rules ID] [--player NAME]
python benchmarks/points.py fit FILE
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, islice
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize
from scipy.stats import binomtest

from game import api
from game.engine.manifest import PriceWeights
from game.engine.setup import Setup
from game.muster.plan import Plan
from game.muster.points import measured, price, priced, yardsticks
from game.muster.ruleset_info import info
from game.simulation import Match, fight

SMALL_MAPS = ("crossroads", "courtyard", "camp", "starter")
FOGGY_MAPS = ("crossroads", "courtyard", "farmhouse", "backstreets")
# The richer side's points over the poorer's.
BANDS = {"even": (1.0, 1.05), "ahead": (1.2, 1.4), "far ahead": (1.6, 2.2)}
IN_DOUBT = 1.6
MOST_FIGURES = 4
MOST_DRAWS = 20_000  # A band may hold few pairings, or none.
# Lanchester's square law, which holds until the battles say otherwise, and how far to trust it.
PRIOR = np.array([0.5, 0.5, 0.1, np.log(0.5)])
DOUBT = np.array([0.4, 0.4, 0.2, 1.0])

Forces = Sequence[Sequence[str]]


class Record(NamedTuple):
    ruleset: str
    map: str
    forces: Forces
    winner: int | None


@cache
def four_a_side(ruleset: str, map_name: str) -> Setup:
    """Reading a map takes as long as fighting on it, so each force borrows these places."""
    return Plan(ruleset, map_name, budget=None).staged().setup


def play(ruleset: str, forces: Forces, player: str, chance: random.Random) -> Record:
    book = info(ruleset)
    name = chance.choice(FOGGY_MAPS if book.kind.manifest.fog else SMALL_MAPS)
    setup = four_a_side(ruleset, name)
    recruits = tuple(
        replace(recruit, traits=book.types[kind])
        for side, kinds in enumerate(forces)
        for recruit, kind in zip((r for r in setup.recruits if r.side == side), kinds, strict=False)
    )
    match = Match(replace(setup, recruits=recruits), (player, player))
    result = fight(match, chance.randrange(10**6)).result
    return Record(ruleset, name, forces, result.winner if result else None)


def prices_in(ruleset: str) -> dict[str, int]:
    book = info(ruleset)
    return {kind: price(book, traits) for kind, traits in book.types.items()}


def pairings(ruleset: str, chance: random.Random) -> Iterator[Forces]:
    """Only those in doubt, since a rout costs as much to fight and tells the fit nothing."""
    prices = prices_in(ruleset)
    while True:
        forces = [
            sorted(chance.choices([*prices], k=chance.randint(1, MOST_FIGURES))) for _ in "AB"
        ]
        poorer, richer = sorted(sum(prices[kind] for kind in force) for force in forces)
        if forces[0] != forces[1] and richer <= IN_DOUBT * poorer:
            yield forces


def share(wins: Sequence[bool]) -> str:
    if not wins:
        return "none"
    span = binomtest(sum(wins), len(wins)).proportion_ci(method="wilson")
    return f"{np.mean(wins):.0%} of {len(wins)} ({span.low:.0%} to {span.high:.0%})"


def banded(ruleset: str, band: str, chance: random.Random) -> Iterator[Forces]:
    """The favourite and the other: the one with more points or, at even points, more figures."""
    prices, (least, most) = prices_in(ruleset), BANDS[band]
    sizes = range(1, MOST_FIGURES + 1)
    forces = [each for size in sizes for each in combinations_with_replacement(prices, size)]
    points = np.array([sum(prices[kind] for kind in force) for force in forces])
    counts = np.array([len(force) for force in forces])
    rank, odds = counts if band == "even" else points, 1 / np.bincount(counts)[counts]
    for _ in range(MOST_DRAWS):
        (first,) = chance.choices(range(len(forces)), odds.tolist())
        ratio = np.maximum(points, points[first]) / np.minimum(points, points[first])
        rivals = np.flatnonzero((least <= ratio) & (ratio <= most) & (rank < rank[first]))
        if rivals.size:
            (second,) = chance.choices(rivals.tolist(), odds[rivals].tolist())
            yield forces[first], forces[second]


def check(ruleset: str, battles: int, player: str, chance: random.Random) -> None:
    """The favourite takes each side in turn."""
    began = process_time()
    for band in BANDS:
        wins, draws = [], 0
        for number, forces in enumerate(islice(banded(ruleset, band, chance), battles)):
            side = number % 2
            winner = play(ruleset, forces[::-1] if side else forces, player, chance).winner
            draws += winner is None
            wins += [] if winner is None else [winner == side]
        who = "more figures" if band == "even" else "more points"
        print(f"{ruleset:14} {band:10} {who} win {share(wins)}, {draws} drawn", flush=True)
    print(f"{ruleset:14} took {process_time() - began:.0f} s of processor", flush=True)


def fit(ruleset: str, records: Sequence[Record]) -> PriceWeights:
    """A logistic regression of who won on the logarithm of the ratio of points."""
    book, standard = info(ruleset), yardsticks(ruleset)
    showings = [measured(book, traits) for traits in book.types.values()]
    counts = np.array([[[f.count(k) for k in book.types] for f in r.forces] for r in records])
    signs = np.array([1 - 2 * (record.winner or 0) for record in records])

    def weights(x: np.ndarray) -> PriceWeights:
        attack, staying, pace, far = map(float, (*x[:3], np.exp(x[3])))
        usual = info(ruleset).kind.manifest.points
        return replace(usual, attack=attack, staying=staying, pace=pace, far=far)

    def surprise(x: np.ndarray) -> float:
        points = np.log(counts @ [priced(each, standard, weights(x)) for each in showings])
        odds = x[4] * (points[:, 0] - points[:, 1]) + x[5]
        # The prior has long tails, so that enough battles can overrule it altogether.
        doubt = np.log1p(((x[:4] - PRIOR) / DOUBT) ** 2 / 2)
        return float(np.logaddexp(0, -signs * odds).sum() + doubt.sum())

    bounds = [(0.1, 4), (0.1, 4), (0, 1), (-3, 2), (0, 20), (-2, 2)]
    return weights(minimize(surprise, [*PRIOR, 3, 0], bounds=bounds).x)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=("check", "gather", "fit"))
    parser.add_argument("file", nargs="?", type=Path, help="Battles, one to a line of JSON")
    parser.add_argument("--battles", type=int, default=60, help="For each ruleset, or each band")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=api.RULESET_IDS)
    parser.add_argument("--player", choices=api.PLAYERS, help="charger to check, veteran to gather")
    given = parser.parse_args()
    player = given.player or ("charger" if given.job == "check" else "veteran")
    if given.job != "check" and given.file is None:
        parser.error(f"{given.job} needs a file")
    for ruleset in [given.rules] if given.rules else api.RULESET_IDS:
        chance = random.Random(f"{given.job} {ruleset} {given.seed}")
        if given.job == "check":
            check(ruleset, given.battles, player, chance)
        elif given.job == "gather":
            with given.file.open("a") as file:
                for forces in islice(pairings(ruleset, chance), given.battles):
                    print(json.dumps(play(ruleset, forces, player, chance)), file=file, flush=True)
        else:
            records = (Record(*json.loads(line)) for line in given.file.read_text().splitlines())
            decided = [r for r in records if r.ruleset == ruleset and r.winner is not None]
            print(f"{ruleset}, from {len(decided)} battles: {fit(ruleset, decided)}")


if __name__ == "__main__":
    main()
