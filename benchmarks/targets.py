"""How much the choice of target is worth in `challenges`, where it is nearly the only choice.

    python benchmarks/targets.py

A side that takes the four enemies in a fixed order, each with its most harmful attack, plays
`charger`. Every order is tried, and the best few are tried again on other seeds.
"""

from collections.abc import Iterable
from itertools import permutations

from game.ai.baselines import Charger
from game.ai.commands import at_each_figure, decision_of, options_for
from game.api import begin
from game.content.catalogue import Staged, prepare
from game.data import MAPS
from game.protocol.decision import Command
from game.protocol.seat import Seat

FIRST_SEEDS, LATER_SEEDS, RETRIED = range(30), range(100, 220), 6
WORDS = ("mental", "social")  # They take a level at a time, from a track of their own.


def choose(seat: Seat, order: tuple[int, ...], otherwise: Charger) -> Command:
    def worth(command: Command) -> float:
        told = seat.forecast(command, brief=True)
        return told.harm + told.down

    decision = decision_of(seat)
    options = options_for(decision, "attack") if decision.kind == "order" else []
    attacks = [c for option in options if option.id not in WORDS for c in at_each_figure(option)]
    enemies = [figure.id for figure in seat.view.figures if figure.side != seat.side]
    for place in order:
        if aimed := [command for command in attacks if command.figure == enemies[place]]:
            return max(aimed, key=worth)
    return otherwise.choose(seat)


def wins(staged: Staged, order: tuple[int, ...], seeds: Iterable[int]) -> int:
    won = 0
    for seed in seeds:
        battle, side, charger = begin(staged, seed), seed % 2, Charger(seed)
        while battle.decision:
            seat = battle.seat(battle.decision.side)
            battle.submit(
                choose(seat, order, charger) if seat.side == side else charger.choose(seat)
            )
        won += battle.result is not None and battle.result.winner == side
    return won


def main() -> None:
    staged = prepare(MAPS / "crossroads.tmx", "challenges", 4)
    roles = [figure.look.role for figure in begin(staged, 0).seat(0).view.figures[:4]]
    first = {order: wins(staged, order, FIRST_SEEDS) for order in permutations(range(4))}
    print(f"All orders: {sum(first.values())} of {len(first) * len(FIRST_SEEDS)}")
    for order in sorted(first, key=first.__getitem__)[-RETRIED:]:
        named = ", ".join(roles[place] for place in order)
        print(f"{named}: {wins(staged, order, LATER_SEEDS)} of {len(LATER_SEEDS)}", flush=True)


if __name__ == "__main__":
    main()
