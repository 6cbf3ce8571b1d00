from typing import Annotated

import pytest
from msgspec import Meta, Struct

from game import api
from game.errors import BadInput
from game.muster.forms import Span, fields_of
from game.muster.ruleset_info import info, open_ground


def field(ruleset, name):
    book = info(ruleset)
    return next(f for f in (*book.trait_fields, *book.option_fields) if f.path == (name,))


def offered(ruleset, name, traits=None):
    names = info(ruleset).trait_names(field(ruleset, name), traits or {})
    return names and {each.id: each.refusal for each in names}


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_every_trait_and_option_has_a_field_with_its_help(ruleset):
    book = info(ruleset)
    for fields, shape in (
        (book.trait_fields, book.kind.traits_shape),
        (book.option_fields, book.kind.options_shape),
    ):
        assert {each.path[0] for each in fields} == set(shape.__struct_fields__)
        assert all(each.help for each in fields)


@pytest.mark.parametrize(
    ("ruleset", "name", "table"),
    [
        ("moments", "race", "races"),
        ("moments", "armour", "armour"),
        ("impulses", "weapon", "weapons"),
        ("action-points", "spells", "spells"),
        ("beats", "armour", "armours"),
        ("challenges", "rotes", "rotes"),
    ],
)
def test_a_field_offers_the_table_that_it_draws_from(ruleset, name, table):
    assert offered(ruleset, name) == dict.fromkeys(info(ruleset).armoury[table], "")


def test_a_field_that_takes_part_of_a_table_offers_that_part_and_none():
    assert set(offered("challenges", "ranged_weapon")) == {"", "handgun", "rifle"}


def test_skills_with_no_table_of_their_own_are_offered():
    others = "dodge parry shield bracers earth air water fire ice running influence concentration"
    weapons = info("moments").armoury["weapons"]
    assert set(offered("moments", "skills")) == {*weapons, *others.split()}


def test_a_name_that_clashes_with_the_rest_is_listed_with_the_reason():
    names = offered("moments", "style", {"weapons": ["long_sword"]})
    assert names["long_sword"] == ""
    assert "Add it to `weapons`" in names["mace"]


def test_a_full_list_still_knows_its_names_and_refuses_more():
    names = offered("beats", "weapons", {"weapons": ["knife"] * 6})
    assert set(names) == set(info("beats").armoury["weapons"])
    assert all("at most 6" in refusal for refusal in names.values())


def test_free_text_has_no_list():
    assert offered("moments", "role") is None
    assert offered("action-points", "loot") is None


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_a_trait_that_refuses_an_unknown_name_says_which_it_takes(ruleset):
    book = info(ruleset)
    for each in book.trait_fields:
        if each.kind in ("word", "words", "scores") and not (each.names or each.choices):
            assert book.checked_traits(each.with_name({}, "Anything at all"))


def test_an_option_is_offered_its_names_too():
    names = info("challenges").option_names(field("challenges", "scene"), {}, open_ground(9, 9))
    assert [each.id for each in names] == list(info("challenges").armoury["scenes"])


def test_a_nested_field_changes_only_its_own_key():
    mental = next(f for f in info("challenges").trait_fields if f.path[-1] == "mental")
    changed = mental.changed({"initiative": {"social": 3}}, 9.5)
    assert changed == {"initiative": {"social": 3, "mental": 9.5}}
    assert (mental.label, mental.span) == ("Mental initiative", Span(1, 15.9, whole=False))


def test_an_open_bound_stops_one_step_short():
    class Shape(Struct):
        size: Annotated[int, Meta(gt=0, lt=5)] = 1

    assert fields_of(Shape)[0].span == Span(1, 4)


@pytest.mark.parametrize("typed", ["", "many", "nan", "inf", "2", "19", "3.5", "1e999"])
def test_a_number_that_will_not_do_is_refused_with_the_range(typed):
    with pytest.raises(BadInput, match="a whole number from 3 to 18"):
        Span(3, 18).read(typed)


@pytest.mark.parametrize(
    ("ruleset", "weapon", "opening"),
    [
        ("action-points", "longbow", "2d6+2, short range 12, reach 24"),
        ("beats", "pistol", "damage ×5, range 60, 6 rounds"),
        ("challenges", "sword", "damage 3, lethal"),
    ],
)
def test_a_weapon_is_listed_in_a_players_words(ruleset, weapon, opening):
    book = info(ruleset)
    field = next(each for each in book.trait_fields if each.takes_weapons)
    names = book.trait_names(field, book.standard_force(1)[0])
    assert next(each.about for each in names if each.id == weapon).startswith(opening)
