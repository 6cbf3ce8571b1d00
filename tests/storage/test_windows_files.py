"""What Windows does to files, acted out on any system: device names, and files held open."""

import errno
import os
import sys
from pathlib import Path, PureWindowsPath

import pytest

import game
from game.campaign import saves as campaign_saves
from game.campaign.campaign import delete_campaign
from game.errors import BadInput
from game.lab.scenario_export import fresh_path
from game.muster.forces import Company
from game.muster.rosters import roster_path
from game.storage import battles, files
from game.storage.saves import content_of
from game.storage.slots import delete_slot, file_name
from tests.support.kept import keep

DEVICES = {"con", "prn", "aux", "nul", *(p + n for p in ("com", "lpt") for n in "0123456789¹²³")}


@pytest.mark.parametrize(
    "text", ["con", "NUL", "Aux.", " prn ", "COM1", "lpt²", "con.toml", "end. ", "..", 'a:b\\c*?"']
)
def test_no_words_of_a_players_make_a_name_that_windows_refuses(text):
    names = [
        fresh_path("scenarios", text, ".toml").name,
        fresh_path("exports", text, "").name,
        roster_path(Company("moments", text)).name,
        campaign_saves.new_path(text).name,
        file_name(text),
    ]
    for name in names:
        assert name.partition(".")[0].rstrip().lower() not in DEVICES
        assert name == name.rstrip(". ") == PureWindowsPath(name).name
        assert not set(name) & set('<>:"/\\|?*')


class Scanner:
    """It has every file but a draft open until the game has waited so many seconds."""

    def __init__(self, monkeypatch, seconds):
        self.left = seconds
        monkeypatch.setattr(files, "_LOCKS_OPEN_FILES", True)
        monkeypatch.setattr(files.time, "sleep", self._pass)
        uses = (Path, "replace"), (Path, "unlink"), (Path, "read_bytes"), (os, "unlink")
        for owner, name in uses:
            monkeypatch.setattr(owner, name, self._held(getattr(owner, name)))

    def _pass(self, seconds):
        self.left -= seconds

    def _held(self, use):
        def refusing(path, *rest, **options):
            target = Path(rest[0] if rest else path)
            if self.left > 0 and target.suffix != ".part":
                raise PermissionError(errno.EACCES, "Access is denied")
            return use(path, *rest, **options)

        return refusing


@pytest.fixture
def save(tmp_path):
    (path := tmp_path / "auto.save").write_bytes(b"old")
    return path


def test_a_save_is_replaced_and_read_once_a_scanner_lets_go(monkeypatch, save):
    scanner = Scanner(monkeypatch, 0.5)
    files.write_whole(save, b"new")
    scanner.left = 0.5
    assert content_of(save) == b"new"


@pytest.mark.parametrize("delete", [delete_slot, delete_campaign])
def test_a_save_is_deleted_once_a_scanner_lets_go(monkeypatch, save, delete):
    Scanner(monkeypatch, 0.5)
    delete(save)
    assert not save.exists()


def test_a_battle_is_deleted_once_a_scanner_lets_go(monkeypatch):
    path = keep(game.start("the_debate", seed=1))
    (slot,) = battles.kept_battles()
    Scanner(monkeypatch, 0.5)
    battles.delete_battle(slot)
    assert not path.parent.exists()


def test_a_save_that_stays_open_is_left_whole_and_the_player_is_soon_told(monkeypatch, save):
    scanner = Scanner(monkeypatch, 1.5)
    with pytest.raises(BadInput, match="Close any program that has it open"):
        files.write_whole(save, b"new")
    scanner.left = 0
    assert [each.read_bytes() for each in save.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows locks a file that is open.")
def test_a_save_that_really_is_open_is_replaced_when_it_is_closed(monkeypatch, save):
    with save.open("rb") as file:
        monkeypatch.setattr(files.time, "sleep", lambda _: file.close())
        files.write_whole(save, b"new")
        assert file.closed
    assert save.read_bytes() == b"new"
