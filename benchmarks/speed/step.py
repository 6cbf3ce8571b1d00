"""One `submit`. It uses only the manual's names, so that it runs on any version of the game."""

import tempfile
import time
from collections.abc import Iterator

import game
from benchmarks.speed.measurement import Measurement

_RULESETS = ("impulses", "moments", "action-points", "beats", "challenges")
_FIGHTS = [(ground, seed) for ground in ("ford", "warehouse") for seed in range(3)]


def steps() -> Iterator[Measurement]:
    for rules in _RULESETS:
        spent = [each for ground, seed in _FIGHTS for each in _submits(ground, seed, rules)]
        mean, note = 1000 * sum(spent) / len(spent), f"{len(spent)} commands"
        yield Measurement(f"A step, mean, {rules}", mean, "ms", note=note)


def _submits(ground: str, seed: int, rules: str) -> Iterator[float]:
    """A charger's commands, given to a copy that shares no searches with the rehearsal."""
    rehearsal = game.start(ground, seed, rules=rules, size=4)
    with tempfile.TemporaryDirectory() as folder:
        rehearsal.save(f"{folder}/start.json")
        battle = game.load(f"{folder}/start.json")
    player, commands = game.player("charger", seed), []
    while rehearsal.decision:
        commands.append(player.choose(rehearsal.seat(rehearsal.decision.side)))
        rehearsal.submit(commands[-1])
    for command in commands:
        started = time.process_time()
        battle.submit(command)
        yield time.process_time() - started
