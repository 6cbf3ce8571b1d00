"""`halfsecond render`"""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Rules, Seed, Size, TargetOrSave, file_of, open_battle
from game.cli.lab import Overlay, render_overlay
from game.cli.png import check_name, write_png
from game.content.catalogue import is_map
from game.content.map_file import MapFile
from game.errors import BadInput
from game.storage.saves import is_save


def render(
    target: TargetOrSave,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.png", help="Where to write it.")
    ],
    plain: Annotated[
        bool, typer.Option("--plain", help="Only the map's own art, at its own size.")
    ] = False,
    overlay: Overlay = None,
    seed: Seed = None,
    rules: Rules = None,
    size: Size = None,
) -> None:
    """Draw a battle or a map as a picture, with no window."""
    check_name(output)
    from game.ui.map_art import paint_map
    from game.ui.picture import render_battle

    path = file_of(target)
    if overlay and plain:
        raise BadInput("--plain is the map alone. Drop it, or --overlay.")
    if overlay:
        battle = open_battle(target, seed, rules, size, usual_seed=1)
        render_overlay(battle, overlay, bool(path and is_save(path)), output)
        return
    if plain and path and is_map(path) and not is_save(path):
        # A map can be drawn even if no battle would fit on it.
        picture = paint_map(MapFile(path).read().art)
    else:
        battle = open_battle(target, seed, rules, size, usual_seed=1)
        # Either player of a secret battle may be asking, and a picture has no curtain.
        picture = paint_map(battle.art) if plain or battle.is_secret else render_battle(battle)
    write_png(output, picture)
