"""The kinds of shape that a ruleset may use."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.content.armoury import armoury_for
from game.content.places import Fault, in_words
from game.content.shapes import tidied
from game.rulesets import RULESET_IDS, ruleset


class Blade(Struct, tag="blade"):
    edge: int


class Gun(Struct, tag="gun"):
    calibre: Annotated[float, Meta(gt=0)]


class Kit(Struct):
    arm: Blade | Gun | None = None
    by_stance: dict[Literal["standing", "prone"], int] = {}
    extras: tuple[str, ...] = ()
    damage: int | str = 0


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"Arm": {"Type": "GUN", "calibre": "7.62"}}, {"arm": {"type": "gun", "calibre": 7.62}}),
        ({"by stance": {"Prone ": "−3"}}, {"by_stance": {"prone": -3}}),
        ({"by_stance": {"prone": "–3"}}, {"by_stance": {"prone": -3}}),
        ({"extras": "rope"}, {"extras": ["rope"]}),
        ({"damage": "2d6"}, {"damage": "2d6"}),
    ],
)
def test_tidying(typed, clean):
    assert tidied(typed, Kit) == clean


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"arm": {"type": "gun", "calibre": 0}}, "arm.calibre: It is 0. Make it a number above 0"),
        ({"arm": {"type": "gun", "calibre": float("inf")}}, "arm.calibre: It is inf."),
        ({"arm": {"type": "blade"}}, "arm: The key 'edge' is missing."),
        ({"arm": {"type": "blad"}}, "arm.type: There is no choice called 'blad'. Did you mean"),
        ({"damage": []}, "damage: It is a list of 0. Make it a whole number"),
        ({"extra": []}, "extra: There is no key called 'extra'. Did you mean 'extras'?"),
    ],
)
def test_refusing(typed, message):
    with pytest.raises(Fault) as refusal:
        tidied(typed, Kit)
    assert str(refusal.value).startswith(message)


def test_a_place_in_a_list_is_counted_from_one_and_no_word_is_cut_short():
    assert in_words(("sides", 1, "damage_class", 0)) == "side 2, damage_class, item 1"


def shouted(data):
    if isinstance(data, dict):
        return {f" {key.upper()}": shouted(value) for key, value in data.items()}
    return str(data) if type(data) is int else data


@pytest.mark.parametrize("rules", list(map(ruleset, RULESET_IDS)), ids=RULESET_IDS)
def test_every_armoury_can_be_typed_in_capitals_with_its_numbers_in_quotes(rules):
    stock = armoury_for(rules)
    assert tidied(stock, rules.armoury_shape) == stock
    assert armoury_for(rules, shouted(stock)) == stock
