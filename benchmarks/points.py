"""Are the points fair? Fights random forces, veteran against veteran, and compares.

python benchmarks/points.py check [--battles N] [--seed N] [--rules ID]
python benchmarks/points.py gather FILE [--battles N] [--seed N] [--rules ID]
python benchmarks/points.py fit FILE
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy.optimize import minimize
from scipy.stats import binomtest

from game import api
from game.muster.codex import codex
from game.muster.forces import Company
from game.muster.plan import Plan
from game.muster.points import Weights, measured, price, priced, weights_of, yardsticks
from game.simulation import Match, fight

SMALL_MAPS = ("crossroads", "courtyard", "camp", "starter")
FOGGY_MAPS = ("crossroads", "courtyard", "farmhouse", "backstreets")
# The richer side's points over the poorer's.
BANDS = {"even": (1.0, 1.05), "ahead": (1.2, 1.4), "far ahead": (1.6, 2.2)}
MOST_FIGURES = 4
# Lanchester's square law, which holds until the battles say otherwise, and how far to trust it.
PRIOR = np.array([0.5, 0.5, 0.1, np.log(0.5)])
DOUBT = np.array([0.2, 0.2, 0.2, 1.0])

Forces = Sequence[Sequence[str]]


class Record(NamedTuple):
    ruleset: str
    map: str
    forces: Forces
    winner: int | None


def play(ruleset: str, forces: Forces, chance: random.Random) -> Record:
    book = codex(ruleset)
    name = chance.choice(FOGGY_MAPS if book.kind.fog else SMALL_MAPS)
    plan = Plan(ruleset, name, budget=None)
    for side, kinds in enumerate(forces):
        company = Company(ruleset, f"Side {side + 1}")
        for kind in kinds:
            company = company.joined_by(book.types[kind], side)
        plan = plan.with_company(side, company)
    match = Match(plan.staged().setup, ("veteran", "veteran"))
    result = fight(match, chance.randrange(10**6)).result
    return Record(ruleset, name, forces, result.winner if result else None)


def pairings(ruleset: str, chance: random.Random) -> Iterator[Forces]:
    kinds = list(codex(ruleset).types)
    while True:
        forces = [sorted(chance.choices(kinds, k=chance.randint(1, MOST_FIGURES))) for _ in "AB"]
        if forces[0] != forces[1]:
            yield forces


def share(wins: Sequence[bool]) -> str:
    if not wins:
        return "none"
    span = binomtest(sum(wins), len(wins)).proportion_ci(method="wilson")
    return f"{np.mean(wins):.0%} of {len(wins)} ({span.low:.0%} to {span.high:.0%})"


def check(ruleset: str, battles: int, chance: random.Random) -> None:
    """At even points the forces differ in number, and it is the larger's wins that are counted."""
    book = codex(ruleset)
    prices = {kind: price(book, traits) for kind, traits in book.types.items()}
    for band, (least, most) in BANDS.items():
        wins, draws = [], 0
        for forces in pairings(ruleset, chance):
            points = [sum(prices[kind] for kind in force) for force in forces]
            rank = [len(force) for force in forces] if band == "even" else points
            if rank[0] == rank[1] or not least <= max(points) / min(points) <= most:
                continue
            winner = play(ruleset, forces, chance).winner
            draws += winner is None
            wins += [] if winner is None else [rank[winner] == max(rank)]
            if len(wins) + draws == battles:
                break
        who = "more figures" if band == "even" else "more points"
        print(f"{ruleset:14} {band:10} {who} win {share(wins)}, {draws} drawn", flush=True)


def fit(ruleset: str, records: Sequence[Record]) -> Weights:
    """A logistic regression of who won on the logarithm of the ratio of points."""
    book, standard = codex(ruleset), yardsticks(ruleset)
    showings = [measured(book, traits) for traits in book.types.values()]
    counts = np.array([[[f.count(k) for k in book.types] for f in r.forces] for r in records])
    signs = np.array([1 - 2 * (record.winner or 0) for record in records])

    def weights(x: np.ndarray) -> Weights:
        attack, staying, pace, far = map(float, (*x[:3], np.exp(x[3])))
        return replace(weights_of(ruleset), attack=attack, staying=staying, pace=pace, far=far)

    def surprise(x: np.ndarray) -> float:
        points = np.log(counts @ [priced(each, standard, weights(x)) for each in showings])
        odds = x[4] * (points[:, 0] - points[:, 1]) + x[5]
        return float(
            np.logaddexp(0, -signs * odds).sum() + (((x[:4] - PRIOR) / DOUBT) ** 2).sum() / 2
        )

    bounds = [(0.1, 1.5), (0.1, 1.5), (0, 1), (-3, 2), (0, 20), (-2, 2)]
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
    given = parser.parse_args()
    if given.job != "check" and given.file is None:
        parser.error(f"{given.job} needs a file")
    for ruleset in [given.rules] if given.rules else api.RULESET_IDS:
        chance = random.Random(f"{given.job} {ruleset} {given.seed}")
        if given.job == "check":
            check(ruleset, given.battles, chance)
        elif given.job == "gather":
            with given.file.open("a") as file:
                for _, forces in zip(range(given.battles), pairings(ruleset, chance), strict=False):
                    print(json.dumps(play(ruleset, forces, chance)), file=file, flush=True)
        else:
            records = (Record(*json.loads(line)) for line in given.file.read_text().splitlines())
            decided = [r for r in records if r.ruleset == ruleset and r.winner is not None]
            print(f"{ruleset}, from {len(decided)} battles: {fit(ruleset, decided)}")


if __name__ == "__main__":
    main()
