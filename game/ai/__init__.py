"""Computer players: a seat in, a command out."""

from collections.abc import Callable

from game.ai.advice import Advice, Adviser, Thinker
from game.ai.baselines import Charger, RandomPlayer
from game.ai.tactician import Tactician
from game.ai.weights import weights
from game.errors import look_up

__all__ = ["PLAYERS", "Advice", "Adviser", "player"]

_PLAYERS: dict[str, Callable[[int], Thinker]] = {
    "random": RandomPlayer,
    "charger": Charger,
    "recruit": lambda seed: Tactician(weights("recruit"), seed),
    "veteran": lambda seed: Tactician(weights("veteran"), seed),
    "elite": lambda seed: Tactician(weights("elite"), seed),
}

PLAYERS = tuple(_PLAYERS)


def player(name: str, seed: int = 0) -> Thinker:
    return look_up("computer player", name, _PLAYERS)(seed)
