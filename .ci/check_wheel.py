"""Run by an installed copy, outside the checkout: every scenario plays and can be drawn."""

import json
import subprocess
import sys
from pathlib import Path

import game

COMMAND = str(Path(sys.executable).with_name("halfsecond"))


def run(*arguments: str) -> str:
    return subprocess.run([COMMAND, *arguments], check=True, stdout=subprocess.PIPE).stdout.decode()


assert "site-packages" in game.__file__, game.__file__
scenarios = [each["name"] for each in json.loads(run("list", "--json"))["scenarios"]]
assert "crossroads" in scenarios
for name in scenarios:
    battle, player = game.start(name, seed=1), game.player("charger", seed=1)
    while battle.decision:
        battle.submit(player.choose(battle.seat(battle.decision.side)))
    print(f"{name}: {battle.result.reason}")
run("render", "crossroads", "-o", "crossroads.png")
assert Path("crossroads.png").stat().st_size
assert json.loads(run("simulate", "the_debate", "--battles", "2", "--json"))["unfinished"] == 0
