"""Playing battles out."""

import game


def decisions(battle, names=("random", "random"), seed=1, most=5000):
    """Each decision with the command about to answer it, until the battle ends."""
    players = [game.player(name, seed) for name in names]
    for _ in range(most):
        if battle.decision is None:
            return
        side = battle.decision.side
        command = players[side].choose(battle.seat(side))
        yield battle.decision, command
        battle.submit(command)
    raise AssertionError(f"The battle has not ended after {most} decisions")


def play_out(battle, names=("random", "random"), seed=1):
    for _ in decisions(battle, names, seed):
        pass
    return battle
