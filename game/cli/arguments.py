"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from game import api
from game.errors import BadInput, unknown
from game.storage.saves import is_save

HUMAN = "human"

Target = Annotated[
    str, typer.Argument(metavar="TARGET", help="A scenario's name, a scenario file or a Tiled map.")
]
TargetOrSave = Annotated[
    str,
    typer.Argument(
        metavar="TARGET|SAVE", help="A scenario's name, a scenario file, a Tiled map or a save."
    ),
]
Rules = Annotated[
    str | None, typer.Option(metavar="ID", help="The ruleset on a map.  [default: moments]")
]
Size = Annotated[
    int | None, typer.Option(metavar="N", help="Figures a side on a map.  [default: 4]")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def pair_of_players(written: str, known: tuple[str, ...]) -> tuple[str, str]:
    names = [name.strip().lower() for name in written.split(",")]
    if len(names) != 2:
        raise BadInput(f"--players takes two names and a comma, such as {known[0]},{known[-1]}.")
    for name in names:
        if name not in known:
            raise unknown("player", name, known)
    return names[0], names[1]


def open_battle(target: str, seed: int | None, rules: str | None, size: int | None) -> api.Battle:
    if not is_save(Path(target)):
        return api.start(target, seed, rules=rules, size=size)
    return api.load(target)
