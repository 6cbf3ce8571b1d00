"""Saves made by a release open and finish in every later one. Never rewrite these files."""

import gzip
from pathlib import Path

import pytest

import game
from game.api import RULESET_IDS
from game.storage.saves import VERSION
from tests.support.play import play_out

RELEASED = sorted(Path(__file__).with_name("released").glob("*.json.gz"))


@pytest.mark.parametrize("packed", RELEASED, ids=lambda path: path.name)
def test_a_released_save_opens_and_finishes(packed, tmp_path):
    _, ruleset, kind = packed.name.removesuffix(".json.gz").split("_")
    (tmp_path / "save.json").write_bytes(gzip.decompress(packed.read_bytes()))
    battle = game.load(tmp_path / "save.json")
    assert (battle.table.rules.id, battle.decision.kind) == (ruleset, kind)
    assert battle.recording.frames
    assert play_out(battle, ("charger", "charger")).result


def test_every_ruleset_has_a_save_in_the_present_format():
    present = {path.name.split("_")[1] for path in RELEASED if path.name.startswith(f"v{VERSION}_")}
    assert present == set(RULESET_IDS)
    assert any(path.name.endswith("_reaction.json.gz") for path in RELEASED)
