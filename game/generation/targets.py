"""A fight's code as the TARGET of a command."""

from pathlib import Path

from msgspec.structs import replace

from game.content.assembly import Staged
from game.content.catalogue import find
from game.errors import BadInput
from game.generation.codes import code_of, looks_like_a_code, recipe_of
from game.generation.fights import FightRecipe, generate_fight


def coded(target: str | Path) -> FightRecipe | None:
    """None if it is not meant as a code. A file or a scenario of that name comes first."""
    if isinstance(target, Path) or not looks_like_a_code(target):
        return None
    try:
        find(target)
    except BadInput as unknown:
        try:
            return recipe_of(target)
        except BadInput:
            if "Did you mean" in str(unknown):
                raise unknown from None
            raise
    return None


def standard_fight(recipe: FightRecipe, art: bool = True) -> Staged:
    """The one that its code gives. The briefing ends with the code, and so a save keeps it."""
    fight = generate_fight(recipe)
    scenario = fight.scenario(*fight.standard_forces())
    briefing = f"{scenario.briefing} This fight's code is {code_of(recipe)}."
    return fight.staged(replace(scenario, briefing=briefing), art)
