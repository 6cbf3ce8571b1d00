"""Every shipped scenario plays as it did when it was pinned, so a refactoring shows any slip.

After a change that is meant to alter play, `python -m tests.pinned.test_battles` pins it afresh.
"""

import hashlib
import json
from itertools import cycle, islice
from pathlib import Path

import msgspec
import pytest

import game
from game import api
from game.data import MAPS

PINS = Path(__file__).with_name("battles.json")
SCENARIOS = sorted(each.name for each in api.scenarios() if each.path.parent == MAPS)
MATCHES = {"veteran-charger": 1, "random-recruit": 2}  # With the seed of each.
DECISIONS = 150


def rounded(value):
    if isinstance(value, dict):
        return {key: rounded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [rounded(each) for each in value]
    return round(value, 6) + 0.0 if isinstance(value, float) else value


def fingerprint(values):
    text = json.dumps(rounded(msgspec.to_builtins(values)), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def played(scenario, match):
    battle, commands, events = game.start(scenario, MATCHES[match]), [], []
    names = islice(cycle(match.split("-")), len(battle.players))
    players = [game.player(name, 1) for name in names]
    while battle.decision and len(commands) < DECISIONS:
        side = battle.decision.side
        commands.append(players[side].choose(battle.seat(side)))
        events += battle.submit(commands[-1])
    return f"{len(commands)} {fingerprint(commands)}, {len(events)} {fingerprint(events)}"


@pytest.mark.parametrize("match", MATCHES)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_commands_and_events_are_those_that_were_pinned(scenario, match):
    assert played(scenario, match) == json.loads(PINS.read_text())[f"{scenario} {match}"]


if __name__ == "__main__":
    pins = {f"{each} {match}": played(each, match) for each in SCENARIOS for match in MATCHES}
    PINS.write_text(json.dumps(pins, indent=1) + "\n")
