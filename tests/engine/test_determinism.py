import os
import subprocess
import sys

SCRIPT = """
import game
from game.api import RULESET_IDS

for rules in RULESET_IDS:
    battle, bot = game.start("duelling_ground", 1, rules=rules, size=2), game.player("veteran", 1)
    for _ in range(25):
        if battle.decision:
            battle.submit(bot.choose(battle.seat(battle.decision.side)))
    print(battle.digest())
"""


def digests(hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment).split()


def test_a_seed_gives_the_same_battle_in_any_process():
    first = digests("1")
    assert len(set(first)) == 5
    assert digests("2") == first
