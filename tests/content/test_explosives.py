"""Explosives as players write them, buy them and give them."""

import pytest

import game
from game.errors import BadInput, Refused
from game.lab import outfitting
from game.lab.opening import from_battle, practice_ground
from game.lab.overlays import KINDS
from game.lab.overlays.base import Query
from game.lab.probe import Probe
from game.lab.slices import finish
from game.muster.points import price
from game.muster.ruleset_info import info
from tests.support.blasts import fight

SCENARIO = """
title = "Raid"
ruleset = "impulses"
sketch = "A . . . . . . . . a"
{more}
[[sides]]
figures = [{{ at = "A", explosives = {gear} }}]
[[sides]]
figures = [{{ at = "a" }}]
"""


@pytest.fixture
def start(tmp_path):
    def started(gear, more=""):
        path = tmp_path / "raid.toml"
        path.write_text(SCENARIO.format(gear=gear, more=more))
        return game.start(path)

    return started


@pytest.mark.parametrize(
    ("options", "offered"),
    [("", True), ("options.blasts = false", False), ("options.by_the_book = true", False)],
)
def test_gear_works_unless_the_file_says_otherwise(start, options, offered):
    assert bool(start("{ Frag = 2 }", options).decision.option("throw")) == offered


def test_a_charge_turns_breakage_on(start):
    assert start("{ charge = 1 }").state.rules.plays("breakage")
    assert not start("{ frag = 1 }").state.rules.plays("breakage")


def test_a_player_can_write_an_explosive(start):
    own = 'armoury.explosives.pipe = { name = "Pipe bomb", fuse = 6, concussion = 90 }'
    sheet = start("{ pipe = 3 }", own).seat(0).sheet(1)
    rows = [(row.name, row.value) for part in sheet.sections for row in part.rows]
    assert ("Pipe bomb ×3", "90 PD") in rows


@pytest.mark.parametrize(
    ("gear", "more", "says"),
    [
        ("{ frog = 1 }", "", "frag"),
        ("{ frag = 21 }", "", "20"),
        ("{}", "armoury.explosives.frag.radius = 99", "radius"),
        ("{}", "armoury.explosives.charge.fuse = 0", "Give it a `fuse`"),
    ],
)
def test_a_mistake_is_named_with_its_cure(start, gear, more, says):
    with pytest.raises(BadInput, match=f"(?s)raid.toml.*{says}"):
        start(gear, more)


def test_an_enemy_does_not_see_what_is_in_the_pouch(start):
    battle = start("{ frag = 2 }", "fog = false")
    assert "Explosives" not in [part.title for part in battle.seat(1).sheet(1).sections]


def test_the_builder_adds_each_ones_price():
    book = info("impulses")
    plain = book.types["rifleman"]
    armed = plain | {"explosives": {"frag": 2, "smoke": 1}}
    assert price(book, armed) == price(book, plain) + 2 * 12 + 4


def test_the_lab_gives_and_counts_them():
    sandbox = practice_ground("beats")
    outfitting.set_gear(sandbox, 1, "explosives", "dynamite")
    outfitting.set_number(sandbox, 1, "explosives.dynamite", 3)
    rows = [row.name for part in sandbox.seat(0).sheet(1).sections for row in part.rows]
    assert "Stick of dynamite ×3" in rows


def test_the_lab_says_why_it_cannot_give_one(start):
    with pytest.raises(Refused, match="blasts = true"):
        outfitting.set_gear(from_battle(start("{}", "fog = false")), 1, "explosives", "frag")


def test_the_labs_overlay_shows_what_the_preview_does():
    battle = fight("impulses", "A . . . . . 1 . . a", blast=1)
    told = battle.forecast("throw", cell="1", what="blast", aim=8)
    overlay = finish(KINDS["blast"].overlay(Probe(from_battle(battle), 1), Query(cell=(6, 0))))
    assert told.odds.chance == 1
    assert overlay.marks[9, 0].value == dict(told.blast.perils)[battle.id("a")].down == 0.25
