"""A save is whole or it is refused, and a failed save costs nothing."""

import errno
import io
import json
import os
from random import Random

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

import game
from game.api import Battle
from game.content.tiled import MapArt
from game.storage import saves
from game.storage.incremental_json import IncrementalEncoder
from game.ui.map_art import paint_map
from tests.support.play import decisions
from tests.support.sketch import sketch


@pytest.fixture
def battle():
    return sketch("moments", "A . . b", A={"name": "René"})


@pytest.fixture
def path(battle, tmp_path):
    battle.save(tmp_path / "fight.json")
    return tmp_path / "fight.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor_that_lays_it_out_anew(battle, path, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert saves.is_save(path)
    assert game.load(path).digest() == battle.digest()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: b"", "damaged"),
        (lambda content: bytes(len(content)), "damaged"),
        (lambda content: content.replace(b'"time_limit":', b'"time_limit":1'), "checksum"),
        (
            lambda content: content.replace(b'"battle":{', b'"battle":{"a":' + b"[" * 99_999),
            "damaged",
        ),
        (lambda content: b'{"format": "halfsecond-save", "version": 3, "new": []}', "newer"),
        (lambda content: b'{"type": "map"}', "not a Halfsecond save"),
    ],
)
def test_a_bad_save_is_refused_and_left_as_it_is(path, spoil, words):
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(game.BadInput, match=f"fight.json: .*{words}"):
        game.load(path)
    assert path.read_bytes() == spoilt


def test_a_save_past_the_limit_is_neither_read_nor_written(battle, path, monkeypatch):
    monkeypatch.setattr(saves, "LARGEST_SAVE", 100)
    for attempt in (game.load, battle.save):
        with pytest.raises(game.BadInput, match="over the limit"):
            attempt(path)


def test_no_changed_byte_gives_another_battle(battle, path):
    content, dice, refused = path.read_bytes(), Random(1), 0
    for _ in range(300):
        at, byte = dice.randrange(len(content)), bytes([dice.randrange(256)])
        path.write_bytes(content[:at] + dice.choice([byte, b"", b"7"]) + content[at + 1 :])
        try:
            assert game.load(path).digest() == battle.digest()
        except game.BadInput:
            refused += 1
    assert refused > 250


@pytest.mark.parametrize(
    ("step", "number", "cure"),
    [("fsync", errno.ENOSPC, "Free some space"), ("replace", errno.EROFS, "Choose another place")],
)
def test_a_failed_save_keeps_the_old_one(battle, path, monkeypatch, step, number, cure):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    before = path.read_bytes()
    battle.players = ("human", "human")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(game.BadInput, match=f"cannot be written: .*{cure}"):
        battle.save(path)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]


def test_a_save_is_of_the_battle_as_it_was_when_it_was_taken(tmp_path):
    battle, path = game.start("crossroads", seed=1), tmp_path / "then.json"
    save, then = battle.as_save(), battle.digest()
    battle.submit(game.player("charger").choose(battle.seat(battle.decision.side)))
    saves.write_save(path, save, IncrementalEncoder())
    assert game.load(path).digest() == then != battle.digest()


def test_an_older_save_goes_through_each_migration(path, monkeypatch):
    monkeypatch.setattr(saves, "VERSION", 3)
    monkeypatch.setitem(saves.MIGRATIONS, 2, lambda old: old | {"players": ["random", "human"]})
    assert game.load(path).players == ("random", "human")


def test_a_version_1_save_looks_the_same_and_loses_the_images_that_it_never_showed(
    battle, path, monkeypatch
):
    private = io.BytesIO()
    Image.new("RGB", (8, 8), "pink").save(private, "png")
    art = replace(battle.art, images=(*battle.art.images, private.getvalue()))
    with monkeypatch.context() as earlier:
        earlier.setattr(saves, "VERSION", 1)
        Battle(battle.state, art).save(path)
    opened = game.load(path).art
    assert private.getvalue() not in opened.images
    before, after = (pygame.surfarray.array3d(paint_map(each)) for each in (art, opened))
    assert (abs(before.astype(int) - after) > 8).mean() < 0.001  # What is all but clear is dropped.


def test_a_battles_art_is_encoded_once_and_never_lent_to_another(tmp_path, encoded):
    for battle in (game.start("crossroads", seed=1), game.start("starter", seed=1)):
        for _ in zip(range(3), decisions(battle), strict=False):
            battle.save(tmp_path / "auto.json")
        loaded = game.load(tmp_path / "auto.json")
        assert (loaded.art, loaded.digest()) == (battle.art, battle.digest())
    assert encoded.count(MapArt) == 2
