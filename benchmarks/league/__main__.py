"""How a computer player fares against short tricks and the other levels, and how long it thinks.

    python -m benchmarks.league                      the elite against every trick
    python -m benchmarks.league --ladder             the levels against one another
    python -m benchmarks.league --rules impulses --against camp --places ford.tmx farmhouse

Every seed is played from both sides. A place is a scenario, or MAP.tmx for four a side with
identical forces. Thinking is processor time. A star marks a trick that is kept out of tuning.
"""

import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from scipy.stats import binomtest

from benchmarks.league.arguments import mapper, parser_for, positive
from benchmarks.league.fixtures import Fixture, Played, paired, play
from benchmarks.league.places import GROUPS, KEPT_OUT_MAPS, WITH_POSITIONS, places_in
from benchmarks.league.tricks import KEPT_OUT_TRICKS, TRICKS, TUNING_TRICKS
from game.api import PLAYERS, RULESET_IDS
from game.errors import BadInput

LADDER = [("veteran", "random"), ("veteran", "charger"), ("veteran", "recruit")]
LADDER += [("elite", "veteran")]
RIVALS = {"all": [*TRICKS], "tuning": [*TUNING_TRICKS], "kept-out": [*KEPT_OUT_TRICKS]}
COLUMNS = (
    "Ruleset",
    "Match",
    "Share of decided (95% interval)",
    "Drawn",
    "To time limit",
    "Unfinished",
    "Attacks from side or rear, or on the pinned",
    "Thinking, ms: mean / 95% / most",
    "Seconds a battle",
)


def share(won: int, decided: int) -> str:
    if not decided:
        return "none decided"
    low, high = binomtest(won, decided).proportion_ci(method="wilson")
    return f"{won / decided:.0%} of {decided} ({low:.0%}-{high:.0%})"


def row(rules: str, match: str, battles: Sequence[Played]) -> str:
    verdicts = Counter(each.verdict for each in battles)
    thoughts = sorted(1000 * thought for each in battles for thought in each.thoughts) or [0.0]
    slow, attacks = thoughts[int(0.95 * len(thoughts))], sum(each.attacks for each in battles)
    cells = (
        rules,
        match,
        share(verdicts["won"], verdicts["won"] + verdicts["lost"]),
        verdicts["drawn"],
        sum(each.timed_out for each in battles),
        verdicts["unfinished"],
        f"{sum(each.at_an_advantage for each in battles) / max(1, attacks):.0%} of {attacks}",
        f"{statistics.mean(thoughts):.1f} / {slow:.0f} / {thoughts[-1]:.0f}",
        f"{statistics.mean(each.seconds for each in battles):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--level", choices=PLAYERS, default="elite")
    parser.add_argument("--against", nargs="+", choices=[*RIVALS, *TRICKS, *PLAYERS])
    parser.add_argument("--ladder", action="store_true", help="by default on the kept-out maps")
    parser.add_argument("--rules", nargs="+", choices=RULESET_IDS)
    parser.add_argument("--places", nargs="+", help=f"names, or any of: {', '.join(GROUPS)}")
    parser.add_argument("--battles", type=positive, default=60, help="for each row")
    parser.add_argument("--each", action="store_true", help="a line for each battle, on stderr")
    parser.add_argument("--keep", type=Path, help="a folder for each battle that is not won")
    given = parser.parse_args(arguments)
    rivals = [name for each in given.against or ["all"] for name in RIVALS.get(each, [each])]
    matches = LADDER if given.ladder else [(given.level, rival) for rival in rivals]
    wanted = given.places or ([f"{m}.tmx" for m in KEPT_OUT_MAPS] if given.ladder else ["all"])
    rulesets = given.rules or (RULESET_IDS if given.ladder else WITH_POSITIONS)
    try:
        venues = {rules: found for rules in rulesets if (found := places_in(rules, wanted))}
    except BadInput as error:
        parser.error(str(error))
    if not venues:
        parser.error("Those scenarios are played under other rules.")
    if set(venues) - set(WITH_POSITIONS) and any(rival in TRICKS for _, rival in matches):
        parser.error(f"Tricks need a ruleset with positions: {', '.join(WITH_POSITIONS)}.")
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|", flush=True)
    with mapper(given.jobs) as each_of:
        for rules, places in venues.items():
            everything = []
            for level, rival in matches:
                fixtures = [
                    Fixture(rules, place, level, rival, seed, side, keep=given.keep)
                    for place, seed, side in paired(places, given.battles, given.seed)
                ]
                battles = []
                for played in each_of(play, fixtures):
                    battles.append(played)
                    if given.each:
                        how = f"{played.verdict} in tick {played.ticks}. {played.reason}"
                        print(f"{played.fixture.name}: {how}", file=sys.stderr, flush=True)
                star = "*" * (rival in KEPT_OUT_TRICKS)
                print(row(rules, f"{level} against {rival}{star}", battles), flush=True)
                everything += battles
            if len(matches) > 1 and not given.ladder:
                print(row(rules, f"{given.level} against all of these", everything), flush=True)


if __name__ == "__main__":
    main()
