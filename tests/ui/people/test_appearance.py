"""Who gets which art, from nothing but names."""

import subprocess
import sys
from functools import cache
from itertools import combinations

import pytest

from game import api
from game.protocol.view import Outfit
from game.ui.people.appearance import appearance_in, appearance_of
from game.ui.people.weapons import weapon_art


@cache
def figures_of(scenario):
    battle = api.start(scenario, seed=1)
    views = (battle.seat(side).view for side in range(len(battle.players)))
    return {each.name: each for view in views for each in view.figures if each.side == view.side}


@pytest.mark.parametrize(
    ("name", "icon", "art"),
    [
        ("crossbow", "bow_arrow", "crossbow"),
        ("short sword", "knife", "short_sword"),
        ("Zweihander", "", "great_sword"),
        ("rusty broadsword", "", "sword"),
        ("fire axe", "axe", "axe"),
        ("Elbow", "karate", "fists"),
        ("AK-74", "rifle", "rifle"),
        ("Thunder Hammer", "pistol", "pistol"),
        ("Épée", "sword", "sword"),
        ("maul", "mace", "hammer"),
        ("arguments", "head_lightbulb", "none"),
        ("", "", "none"),
    ],
)
def test_a_weapon_is_drawn_by_its_name_or_else_its_icon(name, icon, art):
    assert weapon_art(name, icon).id == art


def test_gear_that_nobody_has_heard_of_is_still_worn():
    who = appearance_of("Zed", "Xenomancer", outfit=Outfit("Martian", "Zorb", "Quux", "Frob"))
    assert (who.kin, who.helmet, who.armour, who.shield) == ("human", "plain", "leather", "round")


def test_a_role_suggests_armour_only_where_the_ruleset_does_not_say():
    assert appearance_of("Osric", "Knight").armour == "plate"
    assert appearance_of("Osric", "Knight", outfit=Outfit()).armour == ""


def test_a_face_outlasts_a_change_of_side_role_and_gear():
    before = appearance_of("Corm", "Spearman", "spear")
    after = appearance_of("Corm", "Knight", "mace", outfit=Outfit("", "helm", "plate"), side=3)
    for feature in ("skin", "hair", "hair_colour", "beard", "accent"):
        assert getattr(before, feature) == getattr(after, feature)


def test_another_process_draws_the_same_person():
    code = "from game.ui.people.appearance import appearance_of as a; print(a('Corm', 'Bandit'))"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert said.stdout.splitlines()[-1] == repr(appearance_of("Corm", "Bandit"))


def test_the_rulesets_say_what_is_worn():
    brunna = appearance_in(figures_of("crossroads")["Brunna"])
    assert (brunna.kin, brunna.weapon, brunna.shield) == ("dwarf", "mace", "round")
    assert (brunna.helmet, brunna.armour) == ("helm", "leather")
    adams = appearance_in(figures_of("farmhouse")["Adams"])
    assert (adams.weapon, adams.helmet, adams.armour) == ("rifle", "combat", "vest")
    camp = figures_of("beasts_in_the_camp")
    assert [appearance_in(camp[name]).beast for name in ("Grey", "Old Scar")] == ["wolf", "bear"]
    assert appearance_in(camp["Aldric"]).armour == ""  # He has taken it off to sleep.


def seen_from_above(who):
    """Only what is large enough to notice on the board."""
    if who.beast:
        return who.beast, who.skin
    head = (who.mark, who.accent)
    return who.weapon, who.shield, head if who.headgear else (who.hair, who.hair_colour)


@pytest.mark.parametrize("scenario", ["airlock", "crossroads", "farmhouse", "beasts_in_the_camp"])
def test_no_two_of_a_side_look_alike(scenario):
    for one, other in combinations(map(appearance_in, figures_of(scenario).values()), 2):
        if one.side == other.side:
            assert seen_from_above(one) != seen_from_above(other), (one.name, other.name)
