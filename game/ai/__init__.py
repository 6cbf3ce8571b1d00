"""Computer players: a seat in, a command out."""

from collections.abc import Callable

from game.ai.baselines import Charger, RandomPlayer
from game.errors import look_up
from game.protocol.seat import Player

_PLAYERS: dict[str, Callable[[int], Player]] = {"random": RandomPlayer, "charger": Charger}

PLAYERS = tuple(_PLAYERS)


def player(name: str, seed: int = 0) -> Player:
    return look_up("computer player", name, _PLAYERS)(seed)
