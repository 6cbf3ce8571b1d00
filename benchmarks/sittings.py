"""Counts changes of seat in hotseat under fog, with and without sittings, between two veterans.

python benchmarks/sittings.py [BATTLES]
"""

import sys
from statistics import median

from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare


def play(staged: Staged, seed: int, sittings: bool) -> tuple[int, int, int]:
    """The curtains, the orders that people gave, and those that the computer gave for them."""
    battle = api.begin(staged, seed)
    battle.set_pace(ask_reactions=False)
    battle.plan_in_sittings(sittings)
    players = [api.player("veteran", side) for side in range(2)]
    seated, curtains, given, stood_in = None, 0, 0, 0
    while decision := battle.decision:
        if not battle.unattended:
            curtains, given, seated = curtains + (decision.side != seated), given + 1, decision.side
        elif decision.default:
            battle.submit(decision.default)
            continue
        else:
            stood_in += 1
        battle.submit(players[decision.side].choose(battle.seat(decision.side)))
    return curtains, given, stood_in


def main(battles: int = 20) -> None:
    for name in ("crossroads", "farmhouse"):
        staged = prepare(name)
        foggy = Staged(replace(staged.setup, fog=True), staged.art)
        for sittings in (True, False):
            results = (play(foggy, seed, sittings) for seed in range(battles))
            curtains, given, stood_in = zip(*results, strict=True)
            print(
                f"{name}, {sittings=}: curtains median {median(curtains)}, most {max(curtains)}; "
                f"orders by people {median(given)}, by the computer {median(stood_in)}",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
