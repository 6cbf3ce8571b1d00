"""What the player's folder holds for each battle, and what it costs."""

import os
import shutil
import time
from random import Random

import pytest
import zstandard

import game
from game import api
from game.content import library
from game.storage import battles, saves
from game.storage.folders import battles_folder, saves_folder
from tests.support.kept import keep
from tests.support.recorded import play
from tests.support.sketch import sketch


def art_files():
    return [*battles_folder().glob("art/*")]


def test_a_maps_art_is_stored_once_and_goes_with_the_last_battle_on_it():
    first = game.start("crossroads", seed=1)
    paths = [keep(first), keep(game.start("crossroads", seed=2))]
    written = art_files()[0].stat().st_ino
    paths.append(keep(game.load(paths[0]).rematch()))
    assert [each.stat().st_ino for each in art_files()] == [written]
    assert max(path.stat().st_size for path in paths) < 20_000
    for slot in battles.kept_battles():
        assert game.load(slot.path).art == first.art
        battles.delete_battle(slot)
    assert [each.name for each in battles_folder().rglob("*")] == ["art"]


def test_an_export_stands_alone_and_replaces_no_other(tmp_path, own_home):
    battle = game.start("crossroads", seed=1)
    play(battle, 3)
    keep(battle)
    (slot,) = battles.kept_battles()
    first, second = battles.export(slot), battles.export(slot)
    assert first != second
    shutil.move(first, tmp_path / "gift.json")
    shutil.rmtree(own_home)
    gift = game.load(tmp_path / "gift.json")
    assert (gift.digest(), gift.art) == (battle.digest(), battle.art)
    assert len(gift.recording.frames) == len(battle.recording.frames)


def test_a_battle_outlives_its_art_and_the_next_on_that_map_mends_it():
    battle = game.start("crossroads", seed=1)
    path = keep(battle)
    art_files()[0].write_bytes(b"torn")
    assert game.load(path).digest() == battle.digest()
    keep(battle.rematch())
    assert game.load(path).art == battle.art


def test_no_changed_byte_of_a_kept_save_gives_another_battle():
    battle, dice = sketch("moments", "A . . b"), Random(1)
    path = keep(battle)
    content, refused = path.read_bytes(), 0
    for _ in range(100):
        at = dice.randrange(len(content))
        path.write_bytes(content[:at] + dice.randbytes(dice.randrange(3)) + content[at + 1 :])
        try:
            assert game.load(path).digest() == battle.digest()
        except game.BadInput:
            refused += 1
    assert refused > 90


def test_a_small_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "LARGEST_SAVE", 1 << 20)
    (tmp_path / "bomb.save").write_bytes(zstandard.compress(bytes(2 << 20)))
    with pytest.raises(game.BadInput, match=r"bomb\.save: .*over the limit"):
        game.load(tmp_path / "bomb.save")


def test_an_autosave_that_something_else_has_changed_is_never_written_over():
    battle = sketch("moments", "A . . b")
    path = keep(battle)
    path.write_text("from a newer release")
    assert game.load(keep(battle)).digest() == battle.digest()
    assert path.read_text() == "from a newer release"


def test_a_battle_that_another_window_deleted_is_kept_again_by_the_one_playing_it():
    battle = game.start("crossroads", seed=1)
    keep(battle)
    battles.delete_battle(*battles.kept_battles())
    assert game.load(keep(battle)).art == battle.art


def test_listing_opens_no_save_once_each_has_been_described(monkeypatch):
    battle = sketch("moments", "A . . b")
    keep(battle)
    battle.save(saves_folder() / "gift.json")
    for slot in battles.kept_battles():
        assert bool(slot.label.summary) != battles.stands_alone(slot)
        api.described(slot)
    monkeypatch.delattr(saves, "_opened")
    assert [slot.label.summary for slot in battles.kept_battles()] == [battle.summary()] * 2


def test_a_save_that_was_replaced_loses_its_summary():
    battle = game.start("crossroads", seed=1)
    battle.save(saves_folder() / "gift.json")
    api.described(*battles.kept_battles())
    play(battle, 2)
    battle.save(saves_folder() / "gift.json")
    assert battles.kept_battles()[0].label.summary is None


def test_what_macos_leaves_beside_a_file_is_in_no_list(own_home):
    battle = sketch("moments", "A . . b")
    path, before = keep(battle), (library.maps(), api.scenarios())
    litter = "saves/._gift.json", "maps/._a.tmx", "scenarios/._a.toml", "rosters/._a.toml"
    for each in (*(own_home / name for name in litter), path.with_name("._quick.save")):
        each.parent.mkdir(exist_ok=True)
        each.write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X")
    (slot,) = battles.kept_battles()
    assert (slot.path, battles.other_saves(slot), battle.line.saves()) == (path, [], [])
    assert (library.maps(), api.scenarios()) == before


def test_stray_drafts_are_cleared_but_not_one_that_is_being_written(own_home):
    folder = keep(sketch("moments", "A . . b")).parent
    stray = [place / ".0123456789abcdef.part" for place in (own_home, folder.parent, folder)]
    live, other = folder / ".fedcba9876543210.part", own_home / "film.part"
    for path in (*stray, other):
        path.touch()
        os.utime(path, (time.time() - 600,) * 2)
    live.touch()
    battles.tidy()
    assert {*own_home.rglob("*.part")} == {live, other}
