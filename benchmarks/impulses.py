"""Measures the impulses ruleset: python benchmarks/impulses.py MEASURE"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from msgspec.structs import replace
from scipy.stats import binomtest

import game
from game.api import Battle, begin
from game.board.arcs import aspect
from game.board.board import Board
from game.board.grid import Grid, GridKind
from game.board.terrain import terrain_kinds
from game.content.armoury import armoury_for
from game.content.assembly import Staged
from game.content.catalogue import prepare
from game.content.ground import read_sketch
from game.content.scenario import Force, Scenario
from game.content.staging import stage
from game.protocol.decision import Command
from game.protocol.events import Attacked, Harmed, Moved, Roll
from game.rulesets.impulses.anatomy import ANATOMY, LOCATIONS
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.landing import Locate
from game.rulesets.impulses.ruleset import Impulses
from game.rulesets.impulses.wounds import WOUNDS

# Damage class, EPEN, and the quartiles and share of fatal wounds in the transcribed tables.
CALIBRATION = {
    "Slowed bullet": (1, 1, (1, 2, 10), 4),
    "9 mm": (3, 2, (9, 42, 67), 11),
    "5.56 mm": (6, 10, (95, 200, 300), 24),
    "7.62 NATO": (8, 10, (100, 600, 900), 43),
}
SCENARIOS = ("farmhouse", "street_fight", "dusk_ambush", "long_shot")
# The same from either end.
MIRROR = """
    . . . # . . . . . , . . . . . # . . .
    . A . # . = . . . . . . . = . # . a .
    . . . . . = . . % # % . . = . . . . .
    . B . # . . . . . # . . . . . # . b .
    . . . # . . , . . # . . , . . # . . .
    . C . . . = . . . . . . . = . . . c .
    . . . # . = . . . ^ . . . = . # . . .
"""


def staged(board: Board, forces: list[list[dict[str, object]]], fog: bool = True) -> Staged:
    sides = Force("Blue", forces[0]), Force("Orange", forces[1])
    scenario = Scenario(title="Benchmark", ruleset=Impulses.id, map="", sides=sides, fog=fog)
    return Staged(stage(scenario, board, armoury_for(Impulses)), None)


def hits(bullet: Bullet, count: int) -> Iterator[Harmed]:
    """Each through the engine, on a fresh soldier with no armour."""
    board, _ = read_sketch(". . .", "square")
    battle = begin(staged(board, [[{"at": (0, 0)}], [{"at": (2, 0)}]], fog=False), 1)
    state, fresh = battle.state, battle.state.snapshot()
    for _ in range(count):
        state.stack.clear()
        state.push(Locate(1, 2, bullet))
        battle.resume()
        yield next(each for each in state.history.since(fresh.told) if isinstance(each, Harmed))
        dice = state.dice
        state.restore(fresh)
        state.dice = dice


def wounds(count: int) -> None:
    for name, (damage_class, pen, wanted, fatal) in CALIBRATION.items():
        bullet = Bullet(name, pen, damage_class, "front", "standing")
        damage = [hit.amount for hit in hits(bullet, count)]
        quartiles = statistics.quantiles(damage, n=4)
        worst = max(max(a / b, b / a) for a, b in zip(quartiles, wanted, strict=True))
        share = sum(each >= WOUNDS.fatal for each in damage) / count
        print(f"{name}: {quartiles} for {wanted}, out by x{worst:.2f}; {share:.0%} for {fatal}%")
    for table, wanted_shares in ANATOMY.shares.items():
        bullet = Bullet("", 1, 1, table, table if table in ("firing", "looking") else "standing")
        parts = Counter(LOCATIONS[hit.location].tissue.part for hit in hits(bullet, count))
        worst = max(abs(100 * parts[part] / count - each) for part, each in wanted_shares.items())
        print(f"{table}: every part's share within {worst:.1f} points")


def play(battle: Battle, player: str, seed: int) -> Counter[int]:
    """How many orders each side gave."""
    players, orders = [game.player(player, 2 * seed + side) for side in (0, 1)], Counter[int]()
    while decision := battle.decision:
        orders[decision.side] += 1
        battle.submit(players[decision.side].choose(battle.seat(decision.side)))
    return orders


def fairness(count: int, player: str) -> None:
    """Side 0 is asked first in the first impulse. The sides change ends every other battle."""
    board, marks = read_sketch(MIRROR, "square")
    ends: list[list[dict[str, object]]] = [
        [{"type": "rifleman", "at": marks[letter]} for letter in end] for end in ("ABC", "abc")
    ]
    layouts, wins = (staged(board, ends), staged(board, ends[::-1])), Counter[int | None]()
    for seed in range(count):
        battle = begin(layouts[seed % 2], seed)
        play(battle, player, seed)
        assert battle.result is not None
        wins[battle.result.winner] += 1
    decided = wins[0] + wins[1]
    chance = binomtest(wins[0], decided).pvalue if decided else 1
    print(f"First asked {wins[0]}, other {wins[1]}, draws {wins[None]}; p = {chance:.2f}")


def orders(count: int, player: str) -> None:
    for name in SCENARIOS:
        scenario, wins = prepare(name), Counter[int | None]()
        given, ticks = list[int](), list[int]()
        for seed in range(count):
            battle = begin(scenario, seed)
            given += play(battle, player, seed).values()
            assert battle.result is not None
            ticks.append(battle.result.tick)
            wins[battle.result.winner] += 1
        print(
            f"{name}: median {statistics.median(given)} orders a side (most {max(given)}), "
            f"{statistics.median(ticks)} impulses; wins {wins[0]}-{wins[1]}, {wins[None]} drawn"
        )


def exchanges(count: int, player: str, readiness: bool) -> None:
    """How far timing and facing decide the shipped fights."""
    tally = Counter[str]()
    for name, seed in product(SCENARIOS, range(count)):
        setup = prepare(name).setup
        setup = replace(setup, options={**setup.options, "readiness": readiness})
        battle = begin(Staged(setup, None), seed)
        poses = {figure: battle.state.pose(figure) for figure in battle.state.figures()}
        play(battle, player, seed)
        shots = []
        for event in battle.state.history.since(0):
            if isinstance(event, Moved):
                tally["leans"] += bool(event.pose.lean and not poses[event.figure].lean)
                poses[event.figure] = event.pose
            elif isinstance(event, Attacked) and event.target and event.origin:
                shots.append((event.tick, event.attacker, event.target))
                at = poses[event.target]
                tally["flank"] += (
                    aspect(setup.board.grid, at.cell, at.facing, event.origin) != "front"
                )
            elif isinstance(event, Roll):
                tally["unseen"] += any("out of view" in each.name for each in event.modifiers)
            tally["first"] += "is first as" in event.text
        tally["shots"] += len(shots)
        tally["answered"] += sum((tick, target, by) in shots for tick, by, target in shots)
    shares = {key: f"{number / tally['shots']:.0%}" for key, number in tally.items()}
    print(
        f"{tally['shots']} attacks: {shares['answered']} answered in the same impulse, "
        f"{shares['flank']} from flank or rear, {shares['unseen']} from out of view, "
        f"{shares['first']} a watcher's first shot; {tally['leans']} leans"
    )


def previews(count: int, kind: GridKind) -> None:
    """Processor time for each hover, on a 64x64 map with four a side all in sight."""
    dice, grid = Random(1), Grid(kind, 64, 64, "y" if kind == "hex" else None)
    kinds = ["open"] * 30 + ["brush", "low_wall", "wall"]
    ground = (dice.choice(kinds) if row % 16 != 8 else "open" for _, row in grid.cells())
    board = Board.of(grid, (terrain_kinds()[each] for each in ground))
    forces: list[list[dict[str, object]]] = [
        [{"type": "rifleman", "at": (column, row)} for row in range(8, 64, 16)]
        for column in (8, 55)
    ]
    seat = begin(staged(board, forces), 1).seat(0)
    cells = [cell for cell in grid.cells() if board.passable(cell)]
    hovers: dict[str, Callable[[], Command]] = {
        "move": lambda: Command("move", cell=dice.choice(cells)),
        "fire": lambda: Command("fire", 5, values={"aim": dice.randint(1, 11)}),
        "burst": lambda: Command("burst", 5, values={"sweep": dice.randint(0, 30)}),
        "blind": lambda: Command("blind", cell=dice.choice(cells), values={"mode": "burst"}),
    }
    start = time.process_time()
    _ = seat.visible, seat.reach(Command("move"))
    print(f"{kind}: {time.process_time() - start:.2f} s once, for the tables of sight and paths")
    for name, hover in hovers.items():
        times = []
        for command in (hover() for _ in range(count)):
            start = time.process_time()
            seat.forecast(command)
            times.append(1000 * (time.process_time() - start))
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"  {name}: median {median:.1f} ms, 95% {high:.1f} ms, most {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "measure", choices=["wounds", "fairness", "orders", "exchanges", "previews"]
    )
    parser.add_argument("--count", type=int, help="hits, battles or hovers")
    parser.add_argument("--player", default="charger")
    parser.add_argument("--no-readiness", action="store_true", help="for exchanges")
    given = parser.parse_args()
    if given.measure == "wounds":
        wounds(given.count or 3000)
    elif given.measure == "fairness":
        fairness(given.count or 200, given.player)
    elif given.measure == "orders":
        orders(given.count or 20, given.player)
    elif given.measure == "exchanges":
        exchanges(given.count or 10, given.player, not given.no_readiness)
    else:
        previews(given.count or 200, "hex")
        previews(given.count or 200, "square")


if __name__ == "__main__":
    main()
