import random
from itertools import product

import pytest

from game.errors import BadInput
from game.generation import SIZES, FightRecipe, mission_ids, setting_ids
from game.generation.codes import code_of, recipe_of
from game.generation.targets import coded

RULESETS = "moments", "impulses", "action-points", "beats"
RECIPE = FightRecipe(setting="town", mission="raid", ruleset="beats", seed=5).settled()
CODE = code_of(RECIPE)


def test_every_kind_of_fight_comes_back_from_its_code():
    dice = random.Random(1)
    for setting, mission, ruleset in product(setting_ids(), mission_ids(), RULESETS):
        recipe = FightRecipe(
            setting=setting,
            mission=mission,
            ruleset=ruleset,
            seed=dice.choice([0, 999_999, dice.randrange(999_999)]),
            grid=dice.choice(["hex", "square"]),
            size=dice.choice(list(SIZES)),
            figures=dice.randint(1, 12),
        )
        assert recipe_of(code_of(recipe)) == recipe


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f"  {' '.join(CODE)}\n",
        CODE.replace("-", ""),
        CODE.replace("-", "\N{EN DASH}"),
        f'"{CODE}".',
        f"\ufeff{CODE}\N{NO-BREAK SPACE}",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert recipe_of(typed) == RECIPE


def test_letters_that_look_like_digits_are_taken_for_them():
    recipes = (
        FightRecipe(setting="town", mission="raid", ruleset="beats", seed=n) for n in range(99)
    )
    code = next(each for each in map(code_of, recipes) if {"0", "1"} <= set(each))
    assert recipe_of(code.replace("0", "o").replace("1", "l")) == recipe_of(code)


def test_any_one_wrong_sign_and_any_two_exchanged_are_refused():
    signs = CODE.replace("-", "")
    slips = {
        signs[:n] + sign + signs[n + 1 :]
        for n in range(10)
        for sign in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    }
    slips |= {signs[:n] + signs[n + 1] + signs[n] + signs[n + 2 :] for n in range(9)}
    for slip in (slips | {signs[1:], signs + "7"}) - {signs}:
        with pytest.raises(BadInput, match="slip"):
            recipe_of(slip)


@pytest.mark.parametrize("target", ["crossroads", "crossroadz", "crossroad5", "my-map1.tmx"])
def test_a_name_of_ten_letters_is_not_taken_for_a_code(target):
    assert coded(target) is None
