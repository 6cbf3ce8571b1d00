"""The choices behind a quick fight on new ground. They are kept from one sitting to the next."""

import secrets
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import GridKind
from game.content.assembly import ruleset_named
from game.errors import BadInput
from game.generation import FightRecipe, mission_ids, setting_ids
from game.generation.codes import CODED_SEEDS
from game.generation.missions import why_unplayable
from game.generation.targets import standard_fight
from game.muster.opening import Opening
from game.rulesets import DEFAULT_RULESET
from game.storage.folders import home
from game.storage.json_fields import read_fields, write_fields
from game.storage.saves import HUMAN

Drawn = Literal["setting", "mission", "grid"]
Seats = Literal["first", "second", "both"]  # Which sides people play.

_VERSION = 1


class QuickFight(Struct, frozen=True):
    recipe: FightRecipe = FightRecipe(
        setting="farmland", mission="assault", ruleset=DEFAULT_RULESET, seed=0
    )
    drawn: tuple[Drawn, ...] = get_args(Drawn)  # What is left to chance, besides the seed.
    seats: Seats = "first"

    def another(self) -> "QuickFight":
        """What is drawn differs from the last, so that the button is seen to work."""
        rules, changes = ruleset_named(self.recipe.ruleset), dict[str, Any]()
        choices = {
            "setting": setting_ids(),
            "mission": [each for each in mission_ids() if not why_unplayable(rules, each)],
            "grid": get_args(GridKind),
        }
        for part in self.drawn:
            last = None if part == "grid" else getattr(self.recipe, part)
            changes[part] = secrets.choice([each for each in choices[part] if each != last])
        return replace(self, recipe=reseeded(replace(self.recipe, **changes)))

    def with_part(self, part: str, value: Any) -> "QuickFight":
        """An empty name leaves the part to chance from now on."""
        drawn = tuple(p for p in get_args(Drawn) if (value == "" if p == part else p in self.drawn))
        recipe = self.recipe if value == "" else replace(self.recipe, **{part: value})
        return replace(self, recipe=recipe, drawn=drawn)

    def opening(self, opponent: str) -> Opening:
        """The dice follow from the code too, so that two people can compare their fights."""
        players = (HUMAN, HUMAN if self.seats == "both" else opponent)
        seated = players[:: -1 if self.seats == "second" else 1]
        return Opening(standard_fight(self.recipe), seated, self.recipe.seed)

    def remember(self) -> None:
        write_fields(_path(), self, _VERSION)


def last_quick_fight() -> QuickFight:
    """Whatever of it can no longer be used is forgotten."""
    usable, _ = read_fields(_path(), QuickFight) or ({}, [])
    last = QuickFight(**usable)
    try:
        last.recipe.settled()
    except BadInput:
        return replace(last, recipe=QuickFight().recipe)
    return last


def reseeded(recipe: FightRecipe) -> FightRecipe:
    return replace(recipe, seed=secrets.randbelow(CODED_SEEDS))


def _path() -> Path:
    return home() / "quick_fight.json"
