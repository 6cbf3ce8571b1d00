"""Saves made by a release open and finish in every later one. Never rewrite these files."""

import gzip
from pathlib import Path

import pytest

import game
from game.api import RULESET_IDS
from game.storage.migrations import MIGRATIONS
from game.storage.saves import VERSION
from tests.support.play import play_out

RELEASED = sorted(Path(__file__).with_name("released").glob("*.json.gz"))


@pytest.mark.parametrize("packed", RELEASED, ids=lambda path: path.name)
def test_a_released_save_opens_and_finishes(packed, tmp_path):
    _, ruleset, kind = packed.name.removesuffix(".json.gz").split("_")
    (tmp_path / "save.json").write_bytes(gzip.decompress(packed.read_bytes()))
    battle = game.load(tmp_path / "save.json")
    assert (battle.state.rules.id, battle.decision.kind) == (ruleset, kind)
    assert battle.recording.frames
    assert play_out(battle, ("charger", "charger")).result


@pytest.mark.parametrize("version", range(1, VERSION))
def test_every_earlier_format_has_a_migration_and_a_save_of_every_ruleset(version):
    present = {path.name.split("_")[1] for path in RELEASED if path.name.startswith(f"v{version}_")}
    assert (present, version in MIGRATIONS) == (set(RULESET_IDS), True)
    assert any(path.name.endswith("_reaction.json.gz") for path in RELEASED)


@pytest.mark.parametrize("packed", RELEASED, ids=lambda path: path.name)
def test_a_first_release_save_keeps_the_rules_that_it_was_fought_by(packed, tmp_path):
    (tmp_path / "save.json").write_bytes(gzip.decompress(packed.read_bytes()))
    assert not game.load(tmp_path / "save.json").state.rules.plays("readiness")
