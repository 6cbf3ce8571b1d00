"""Tunes a level's weights together against the league's tuning tricks and places, by CMA-ES.

    python -m benchmarks.league.tune elite --jobs 2 --write

It needs `halfsecond[tune]`. All the candidates of a generation play the same seeds, each from both
sides. The result then plays the present weights' battles on fresh seeds, and `--write` puts it in
`assets/ai/` only if it does better there.
"""

import math
import re
import statistics
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

import msgspec
import tomli

from benchmarks.league.arguments import mapper, parser_for, positive
from benchmarks.league.fixtures import Fixture, Played, play
from benchmarks.league.places import WITH_POSITIONS, places_in
from benchmarks.league.tricks import TUNING_TRICKS
from game.ai.weights import Weights
from game.data import ASSETS

# These say what a level is or how it looks, or play no part in the league.
FIXED = {"noise", "despair", "leader", "friendly_fire", "resolve", "steadiness", "no_positions"}
# At most. One that always lay in wait would be easy to read.
SHARES = {"frailty": 0.95, "finishing": 0.95, "lurking": 0.85}
SHARES |= dict.fromkeys(("menace", "patience", "beaten", "ambush", "evasion"), 1.0)
STEP = 0.5  # In natural logarithms: a weight is multiplied, and so keeps its sign.
# Dice swamp what one weight does. So trials go far, the mean follows them only a little way, and
# the step is fixed, as it would adapt to the noise.
SEARCH = {"CMA_cmean": 0.25, "AdaptSigma": False, "CMA_on": 0.3, "verbose": -9}
POINTS = {"won": 1.0, "drawn": 0.35, "unfinished": 0.0, "lost": 0.0}
LEAD = 0.25  # What the figures left standing count for beside the result, which is noisier.


def tunable(text: str) -> dict[str, float]:
    """The fractions in a level's file that are not zero, by `name` or `table.name`."""
    found = {}
    for name, value in tomli.loads(text).items():
        inner = value if isinstance(value, dict) else {"": value}
        found |= {f"{name}.{key}".rstrip("."): each for key, each in inner.items()}
    return {
        name: value
        for name, value in found.items()
        if isinstance(value, float) and value and FIXED.isdisjoint(name.split("."))
    }


def rewritten(text: str, changes: Mapping[str, float]) -> str:
    """The file with other figures, and its comments and order as they were."""
    lines, table = [], ""
    for line in text.splitlines(keepends=True):
        if heading := re.match(r"\[(.+?)]", line):
            table = f"{heading[1]}."
        elif (entry := re.match(r"(\w+) = [-\d.e]+", line)) and table + entry[1] in changes:
            line = f"{entry[1]} = {changes[table + entry[1]]}{line[entry.end() :]}"
        lines.append(line)
    return "".join(lines)


def moved(usual: Mapping[str, float], steps: Sequence[float]) -> dict[str, float]:
    return {
        name: min(float(f"{value * math.exp(step):.2g}"), SHARES.get(name.split(".")[-1], math.inf))
        for (name, value), step in zip(usual.items(), steps, strict=True)
    }


def worth(played: Played) -> float:
    return POINTS[played.verdict] + LEAD * played.lead


def schedule(
    rulesets: Sequence[str], rivals: Sequence[str], count: int, dice: Random
) -> Iterator[tuple[str, str, str, int, int]]:
    """Each ruleset in turn meets a random rival at a random place, from both sides."""
    for rules in islice(cycle(dice.sample(rulesets, len(rulesets))), (count + 1) // 2):
        rival = dice.choice(rivals)
        place, seed = dice.choice(places_in(rules, ["tuning"])), dice.randrange(10**4, 10**6)
        yield from ((rules, place, rival, seed, side) for side in (0, 1))


def scores(
    files: Sequence[str],
    battles: Sequence[tuple[str, str, str, int, int]],
    each_of: Callable[..., Any],
) -> list[list[float]]:
    """Of each file in each battle. All go out at once, so that no process is left idle."""
    levels = [msgspec.convert(tomli.loads(text), Weights) for text in files]
    fixtures = [
        Fixture(rules, place, "elite", *rest, weights)
        for weights in levels
        for rules, place, *rest in battles
    ]
    worths = map(worth, each_of(play, fixtures))
    return [[*islice(worths, len(battles))] for _ in files]


def main(arguments: Sequence[str] | None = None) -> None:
    rivals = [*TUNING_TRICKS, "veteran"]
    parser = parser_for(__doc__)
    parser.add_argument("level", choices=("veteran", "elite"))
    parser.add_argument("--generations", type=positive, default=40)
    parser.add_argument("--population", type=positive, default=24)
    parser.add_argument("--battles", type=positive, default=8, help="for each candidate")
    parser.add_argument("--check", type=positive, default=600, help="battles to judge the result")
    parser.add_argument("--rules", nargs="+", choices=WITH_POSITIONS, default=WITH_POSITIONS)
    # Against the tricks it wins nearly always, which teaches less.
    usual_rivals = [*TUNING_TRICKS, *["veteran"] * len(TUNING_TRICKS)]
    parser.add_argument("--against", nargs="+", choices=rivals, default=usual_rivals)
    parser.add_argument("--only", nargs="+", help="weights, such as caution facing.ambush")
    parser.add_argument("--write", action="store_true")
    given = parser.parse_args(arguments)
    try:
        with warnings.catch_warnings(action="ignore"):  # That it cannot plot.
            import cma
    except ImportError:
        parser.error("The tuner needs cma: pip install 'halfsecond[tune]'")
    path, dice = ASSETS / "ai" / f"{given.level}.toml", Random(given.seed)
    text = path.read_text(encoding="utf-8")
    usual = tunable(text)
    if unknown := set(given.only or ()) - set(usual):
        parser.error(f"Cannot tune {', '.join(sorted(unknown))}. Choose from: {', '.join(usual)}")
    usual = {name: usual[name] for name in given.only or usual}
    if len(usual) < 2 or given.population < 3:
        parser.error("It takes at least two weights, and a population of three.")
    settings = {"popsize": given.population, "seed": dice.randrange(1, 2**31)}
    search = cma.CMAEvolutionStrategy([0.0] * len(usual), STEP, SEARCH | settings)
    with mapper(given.jobs) as each_of:
        for generation in range(1, given.generations + 1):
            battles = list(schedule(given.rules, given.against, given.battles, dice))
            trials = search.ask()
            files = [rewritten(text, moved(usual, trial)) for trial in trials]
            means = [*map(statistics.mean, scores(files, battles, each_of))]
            search.tell(trials, [-mean for mean in means])
            found = moved(usual, search.result.xfavorite)
            print(f"Generation {generation}: {statistics.mean(means):.3f} {found}", flush=True)
        battles = list(schedule(given.rules, given.against, max(2, given.check), dice))
        tuned = rewritten(text, found)
        before, after = scores([text, tuned], battles, each_of)
    gains = [new - old for old, new in zip(before, after, strict=True)]
    gain, error = statistics.mean(gains), statistics.stdev(gains) / math.sqrt(len(gains))
    print(f"On {len(gains)} fresh battles it gains {gain:+.3f} ± {1.96 * error:.3f} a battle.")
    if given.write and gain > error:
        path.write_text(tuned, encoding="utf-8")
        print(f"Wrote {path}.")
    elif given.write:
        print("That is within one standard error, so the file is left as it was.")


if __name__ == "__main__":
    main()
