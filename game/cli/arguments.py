"""The arguments that several commands share."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from game import api
from game.cli.output import warn
from game.content.catalogue import find
from game.content.places import at
from game.content.spelling import spelt
from game.content.text_file import inputs, is_file
from game.data import ASSETS
from game.engine.setup import Setup
from game.errors import BadInput
from game.rulesets import DEFAULT_RULESET
from game.storage.saves import HUMAN as HUMAN
from game.storage.saves import is_save
from game.wording import listed

Target = Annotated[
    str,
    typer.Argument(
        metavar="TARGET", help="A scenario's name, a scenario file, a pack, a map or a code."
    ),
]
TargetOrSave = Annotated[
    str,
    typer.Argument(
        metavar="TARGET|SAVE", help="A scenario's name or file, a pack, a map, a code or a save."
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(metavar="ID", help=f"The ruleset on a map.  [default: {DEFAULT_RULESET}]"),
]
Size = Annotated[
    int | None, typer.Option(metavar="N", help="Figures a side on a map.  [default: 4]")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def players_named(written: str, known: tuple[str, ...], setup: Setup) -> tuple[str, ...]:
    """One for each side that names no player of its own."""
    names, sides = written.split(","), [setup.sides[side] for side in setup.open_sides]
    if not sides:
        raise BadInput("Every side of this scenario names its own player. Drop --players.")
    if len(names) != len(sides):
        few = {1: "one name", 2: "two names and a comma"}
        wanted = few.get(len(sides), f"{len(sides)} names with commas between")
        whose = f", for {listed(sides)}" if len(setup.sides) > 2 or setup.own_players else ""
        example = ",".join([known[0], *[known[-1]] * (len(sides) - 1)])
        raise BadInput(f"--players takes {wanted}{whose}, such as {example}.")
    with at("--players"):
        return tuple(spelt("player", name, known) for name in names)


def file_of(target: str) -> Path | None:
    """None for a fight's code."""
    from game.generation.targets import coded

    return None if coded(target) else find(target)


def open_battle(
    target: str,
    seed: int | None,
    rules: str | None,
    size: int | None,
    usual_seed: int | None = None,
) -> api.Battle:
    from game.generation.targets import coded, stage_target

    path = file_of(target)
    if path is None or not is_save(path):
        staged = stage_target(target, rules, size)
        warn(staged.warnings)
        usual_seed = recipe.seed if (recipe := coded(target)) else usual_seed
        return api.begin(staged, usual_seed if seed is None else seed)
    for option, value in {"--seed": seed, "--rules": rules, "--size": size}.items():
        if value is not None:
            raise BadInput(f"{path}: A save has its own dice, rules and figures. Drop {option}.")
    return api.load(path)


def check_output(path: Path) -> None:
    """Call it once the target has been read. A link to a file counts as that file."""
    if not is_file(path):
        return
    shipped = Path(os.path.realpath(path)).is_relative_to(ASSETS)
    if shipped or any(same_file(path, each) for each in inputs()):
        problem = "The output would overwrite this file, which the command reads"
        raise BadInput(f"{path}: {problem}. Give the output another name.")


def same_file(first: Path, second: Path) -> bool:
    """Neither need exist yet."""
    with suppress(OSError):
        return first.samefile(second)
    return os.path.realpath(first) == os.path.realpath(second)
