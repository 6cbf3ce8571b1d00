import json

import pytest

from game.storage.folders import settings_path
from game.storage.settings import Settings, read_settings, write_settings


def test_settings_come_back_as_they_were_written():
    chosen = Settings(volume=25, speed="fast", keys={"undo": "u"})
    write_settings(chosen)
    assert read_settings() == (chosen, "")
    assert json.loads(settings_path().read_text())["version"] == 1


def test_a_bad_value_costs_only_itself():
    settings_path().write_text('{"volume": 900, "muted": true, "keys": [1]}', encoding="utf-16")
    settings, complaint = read_settings()
    assert settings == Settings(muted=True)
    assert "volume, keys" in complaint


def test_a_newer_releases_keys_survive_a_change():
    settings_path().write_text('{"version": 7, "hologram": 3, "volume": 40}')
    write_settings(read_settings()[0])
    kept = json.loads(settings_path().read_text())
    assert (kept["version"], kept["hologram"], kept["volume"]) == (7, 3, 40)


@pytest.mark.parametrize(
    "junk", [b"", b'{"volume": 4', b"[]", b"\0" * 9, b"[" * 9999, b"\xff\xfe{"]
)
def test_a_damaged_file_is_reported_and_set_aside(junk):
    settings_path().write_bytes(junk)
    settings, complaint = read_settings()
    assert (settings, "damaged" in complaint) == (Settings(), True)
    write_settings(settings)
    assert settings_path().with_suffix(".damaged").read_bytes() == junk
