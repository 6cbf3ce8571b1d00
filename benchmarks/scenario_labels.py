"""What `minutes` and `difficulty` each shipped scenario should have.

    python benchmarks/scenario_labels.py [SEEDS [NAME ...]]

With each seed, a recruit and then a veteran take the seat that a person is first offered.
"""

import statistics
import sys

import game
from game import api
from game.storage.saves import HUMAN

_SECONDS_A_DECISION = 15  # An assumption: nobody has been timed.
_LEVELS = "recruit", "veteran"
_EASY, _HARD = 0.5, 0.25  # That seat's share of wins.


def fight(name: str, seed: int, level: str) -> tuple[bool, int]:
    """Whether the person's seat won, and how often it was asked."""
    battle, asked = game.start(name, seed=seed), 0
    own = battle.viewer
    players = [game.player(level if each == HUMAN else each, seed) for each in battle.players]
    while decision := battle.decision:
        asked += decision.side == own
        battle.submit(players[decision.side].choose(battle.seat(decision.side)))
    winner = battle.result.winner if battle.result else None
    return winner is not None and battle.state.setup.relations.allied(winner, own), asked


def main(seeds: int, names: list[str]) -> None:
    for name in names or [each.name for each in api.scenarios()]:
        fought = (fight(name, seed, level) for seed in range(seeds) for level in _LEVELS)
        wins, asked = zip(*fought, strict=True)
        share, decisions = statistics.mean(wins), statistics.median(asked)
        difficulty = "easy" if share >= _EASY else "hard" if share < _HARD else "fair"
        minutes = max(5, 5 * round(decisions * _SECONDS_A_DECISION / 300))
        found = f"{sum(wins)} of {len(wins)} won, {decisions:g} decisions"
        print(f"{name}: {found}: minutes = {minutes}, difficulty = {difficulty}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 16, sys.argv[2:])
