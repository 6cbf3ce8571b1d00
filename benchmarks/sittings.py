"""Counts changes of seat in hotseat under fog, and whose the orders are.

Veterans stand in for the two people. They give each figure its order and leave its standing orders.

python benchmarks/sittings.py [BATTLES]
"""

import sys
from collections import Counter
from statistics import median

from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare
from game.hotseat.planner import Planner


def play(staged: Staged, seed: int, span: int | None) -> Counter[str]:
    battle = api.begin(staged, seed)
    battle.set_pace(ask_reactions=False)
    planner, players = Planner(battle), [api.player("veteran", side) for side in range(2)]
    planner.agree(span)
    seated, count = None, Counter[str]()
    while decision := battle.decision:
        if advice := planner.follow():
            count["by standing order"] += advice.command != decision.default
            battle.submit(advice.command)
            continue
        if battle.unattended:
            count["by the computer"] += 1
        else:
            count.update({"curtains": decision.side != seated, "by hand": 1})
            seated = decision.side
        battle.submit(players[decision.side].choose(battle.seat(decision.side)))
    count["timed out"] += bool(battle.result and battle.result.timed_out)
    return count


def main(battles: int = 10) -> None:
    for name in ("crossroads", "farmhouse"):
        staged = prepare(name)
        foggy = Staged(replace(staged.setup, fog=True), staged.art)
        for label, span in {**Planner(api.begin(foggy)).spans, "No sittings": None}.items():
            counts = [play(foggy, seed, span) for seed in range(battles)]
            curtains, total = [count["curtains"] for count in counts], sum(counts, Counter())
            kinds = ("by hand", "by standing order", "by the computer")
            orders = ", ".join(f"{total[kind] / battles:.1f} {kind}" for kind in kinds)
            print(
                f"{name}, {label.lower()}: curtains median {median(curtains)}, "
                f"most {max(curtains)}; mean orders {orders}; {total['timed out']} timed out",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
