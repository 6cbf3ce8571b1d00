"""The generator's figures: `python benchmarks/generator.py maps|missions [options]`."""

import argparse
import statistics
import time
from collections import Counter
from itertools import cycle, product

from game import api
from game.generation import (
    SIZES,
    FightRecipe,
    generate_fight,
    generate_map,
    mission_ids,
    setting_ids,
)
from game.generation.checks import faults
from game.simulation.bout import Match, fight

GRIDS = "hex", "square"


def maps(count: int, sizes: list[str]) -> None:
    """Each is checked again from its plan, so that nothing is taken on trust."""
    seconds, drafts = {name: [] for name in setting_ids()}, Counter()
    reasons, passed = Counter(), 0
    generate_map("town", -1)  # Reads the data files.
    for seed, (size, grid, setting) in zip(
        range(count), cycle(product(sizes, GRIDS, setting_ids())), strict=False
    ):
        started = time.process_time()
        made = generate_map(setting, seed, SIZES[size], grid)
        seconds[setting].append(time.process_time() - started)
        drafts[setting] += 1 + len(made.rejected)
        reasons.update(made.rejected)
        board = made.plan.board()
        passed += not any(faults(board, board.zones))
    print(f"{passed} of {count} pass. Seconds of processor time:")
    print(f"{'':10}{'mean':>7}{'median':>7}{'most':>7}{'drafts':>8}")
    drafts["all"] = drafts.total()
    for name, each in (seconds | {"all": [s for some in seconds.values() for s in some]}).items():
        figures = statistics.mean(each), statistics.median(each), max(each)
        print(f"{name:10}", *(f"{n:6.2f}" for n in figures), f"{drafts[name] / len(each):7.2f}")
    for reason, times in reasons.most_common():
        print(f"Drawn again {times} times because {reason}.")


def missions(count: int, rulesets: list[str], kinds: list[str], first: int, told: bool) -> None:
    """Veterans, with standard forces. Every battle is on another map."""
    settings = setting_ids()
    for ruleset, mission in product(rulesets, kinds):
        wins, timed_out = Counter(), 0
        for seed in range(first, first + count):
            setting, grid = settings[seed % len(settings)], GRIDS[(seed + seed // 6) % 2]
            recipe = FightRecipe(
                setting=setting, mission=mission, ruleset=ruleset, seed=seed, grid=grid
            )
            setup = generate_fight(recipe).staged(art=False).setup
            result = fight(Match(setup, (), seed=seed), 0).result
            wins[result.winner if result else "stuck"] += 1
            timed_out += bool(result and result.timed_out)
            if told:
                print("   ", setting, grid, seed, result, flush=True)
        score = f"{wins[0]}-{wins[1]}, {wins[None]} drawn, {wins['stuck']} stuck"
        print(f"{ruleset:14}{mission:10}{score}, {timed_out} on time", flush=True)


if __name__ == "__main__":
    placed = [each.id for each in api.working_rulesets() if each.has_positions]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["maps", "missions"])
    parser.add_argument("--count", type=int, help="maps in all, or battles of each kind")
    parser.add_argument("--sizes", nargs="+", default=["small", "medium"], choices=SIZES)
    parser.add_argument("--rules", nargs="+", default=placed, choices=placed)
    parser.add_argument("--missions", nargs="+", default=mission_ids(), choices=mission_ids())
    parser.add_argument("--seed", type=int, default=0, help="of the first battle")
    parser.add_argument("--each", action="store_true", help="print how every battle ended")
    given = parser.parse_args()
    if given.part == "maps":
        maps(given.count or 1000, given.sizes)
    else:
        missions(given.count or 6, given.rules, given.missions, given.seed, given.each)
