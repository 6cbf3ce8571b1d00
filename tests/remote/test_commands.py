"""`host` and `join`, as real processes."""

import json
import os
import subprocess
import sys
import time

from tests.support.remote import GIVE_UP

DUEL = """
title = "Duel"
ruleset = "action-points"
sketch = "A . . . a"
sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "a" }] }]
"""


def start(home, *arguments):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    environment = os.environ | {"HALFSECOND_HOME": str(home)}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def test_a_host_and_a_guest_with_no_files_in_common_agree_on_the_result(tmp_path):
    (scenario := tmp_path / "duel.toml").write_text(DUEL)
    invitation = tmp_path / "invitation.txt"
    place = "--bind", "127.0.0.1", "--port", 0, "--invitation", invitation, "--json"
    host = start(tmp_path / "host", "host", scenario, "--players", "charger,guest", *place)
    try:
        deadline = time.monotonic() + GIVE_UP
        while not invitation.exists():
            assert host.poll() is None and time.monotonic() < deadline
            time.sleep(0.02)
        scenario.unlink()
        guest = start(tmp_path / "guest", "join", invitation, "--player", "veteran", "--json")
        told = [json.loads(each.communicate(timeout=GIVE_UP)[0]) for each in (guest, host)]
    finally:
        host.kill()
    assert told[0] == told[1]
    assert told[0].keys() == {"winner", "reason"}
    assert [*(tmp_path / "guest" / "battles").glob("*/auto.save")]
