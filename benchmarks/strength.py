"""How strong the computer players are, and how long they think.

    python benchmarks/strength.py --battles 400

Each match is four a side with identical forces, and every seed is played from both sides. The maps
are ones that the players' weights were not tuned on. Thinking is timed by the process's CPU clock.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache

from scipy.stats import binomtest

import game
from game.api import RULESET_IDS, begin
from game.content.catalogue import Staged, prepare
from game.data import MAPS

HELD_OUT = ("ford", "plaza", "warehouse", "backstreets")
MATCHES = [("veteran", other) for other in ("random", "charger", "recruit")]
MATCHES += [("elite", "veteran")]
MOST_DECISIONS = 20_000  # A battle that needs more is counted as unfinished.


@dataclass(frozen=True)
class Bout:
    rules: str
    map: str
    players: tuple[str, ...]
    seed: int
    side: int  # The first player's.


@dataclass(frozen=True)
class Outcome:
    verdict: str  # For the first player: won, lost, drawn or unfinished.
    timed_out: bool
    thoughts: list[float]  # The first player's, in seconds.
    seconds: float


@cache
def staged(rules: str, name: str) -> Staged:
    return prepare(MAPS / f"{name}.tmx", rules, 4)


def fight(bout: Bout) -> Outcome:
    setting, thoughts = staged(bout.rules, bout.map), []
    began, battle = time.process_time(), begin(setting, bout.seed)
    first, second = (game.player(name, bout.seed) for name in bout.players)
    for _ in range(MOST_DECISIONS):
        if battle.decision is None:
            break
        side, asked = battle.decision.side, time.process_time()
        command = (first if side == bout.side else second).choose(battle.seat(side))
        if side == bout.side:
            thoughts.append(time.process_time() - asked)
        battle.submit(command)
    result, seconds = battle.result, time.process_time() - began
    if result is None:
        return Outcome("unfinished", False, thoughts, seconds)
    verdict = "drawn" if result.winner is None else "won" if result.winner == bout.side else "lost"
    return Outcome(verdict, result.timed_out, thoughts, seconds)


def bouts(rules: str, players: tuple[str, ...], maps: Sequence[str], count: int) -> Iterator[Bout]:
    for number in range(count):
        seed, side = divmod(number, 2)
        yield Bout(rules, maps[seed % len(maps)], players, seed, side)


def row(rules: str, players: tuple[str, ...], outcomes: Sequence[Outcome]) -> str:
    verdicts = Counter(outcome.verdict for outcome in outcomes)
    won, decided, share = verdicts["won"], verdicts["won"] + verdicts["lost"], "none decided"
    if decided:
        low, high = binomtest(won, decided).proportion_ci(method="wilson")
        share = f"{won / decided:.0%} of {decided} ({low:.0%}-{high:.0%})"
    thoughts = sorted(1000 * each for outcome in outcomes for each in outcome.thoughts) or [0.0]
    slow = thoughts[int(0.95 * len(thoughts))]
    cells = (
        rules,
        " against ".join(players),
        share,
        sum(outcome.timed_out for outcome in outcomes),
        verdicts["unfinished"],
        f"{statistics.mean(thoughts):.1f} / {slow:.0f} / {thoughts[-1]:.0f}",
        f"{statistics.mean(outcome.seconds for outcome in outcomes):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def main() -> None:
    matches = {"-".join(players): players for players in MATCHES}
    boards = sorted(path.stem for path in MAPS.glob("*.tmx"))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=positive, default=400, help="for each row")
    parser.add_argument("--rules", nargs="+", choices=RULESET_IDS, default=RULESET_IDS)
    parser.add_argument("--matches", nargs="+", choices=matches, default=list(matches))
    parser.add_argument("--maps", nargs="+", choices=boards, default=HELD_OUT)
    parser.add_argument("--jobs", type=positive, default=1, help="processes")
    given = parser.parse_args()
    print(
        "| Ruleset | Match | Share of decided (95% interval) | To time limit | Unfinished "
        "| Thinking, ms: mean / 95% / most | Seconds a battle |\n" + "|---" * 7 + "|"
    )
    with ProcessPoolExecutor(given.jobs) as pool:
        for rules in given.rules:
            for players in map(matches.get, given.matches):
                outcomes = list(pool.map(fight, bouts(rules, players, given.maps, given.battles)))
                print(row(rules, players, outcomes), flush=True)


if __name__ == "__main__":
    main()
