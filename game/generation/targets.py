"""A fight's code as the TARGET of a command."""

from pathlib import Path

from msgspec.structs import replace

from game.content.assembly import Staged
from game.content.catalogue import prepare
from game.content.library import maps, toml_files
from game.content.spelling import lookalike, plain
from game.content.text_file import is_file
from game.errors import BadInput
from game.generation.codes import code_of, looks_like_a_code, recipe_of
from game.generation.fights import FightRecipe, generate_fight

_LIKE_A_NAME = 0.8


def coded(target: str | Path) -> FightRecipe | None:
    """None if it is not meant as a code. A file, or a name that is like it, comes first."""
    if isinstance(target, Path) or not looks_like_a_code(target):
        return None
    named = maps() | toml_files()
    if is_file(Path(target)) or lookalike(target, named, _LIKE_A_NAME):
        return None
    return recipe_of(target)


def stage_target(target: str | Path, rules: str | None = None, size: int | None = None) -> Staged:
    """What a TARGET names: a scenario, a quick fight on a map, or the fight of a code."""
    if (recipe := coded(target)) is None:
        return prepare(target, rules, size)
    if size is not None or (rules and plain(rules) != plain(recipe.ruleset)):
        raise BadInput("A code brings its own rules and figures. Drop --rules and --size.")
    return standard_fight(recipe)


def standard_fight(recipe: FightRecipe) -> Staged:
    """The one that its code gives. The briefing ends with the code, and so a save keeps it."""
    fight = generate_fight(recipe)
    scenario = fight.standard_scenario()
    briefing = f"{scenario.briefing} This fight's code is {code_of(recipe)}."
    return fight.staged(replace(scenario, briefing=briefing))
