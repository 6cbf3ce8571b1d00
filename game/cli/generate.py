"""`halfsecond generate`"""

import os
import re
import secrets
from pathlib import Path
from typing import Annotated, get_args

import typer

from game.board.grid import GridKind
from game.cli.arguments import check_output
from game.cli.output import say
from game.content.places import at
from game.content.spelling import same_as, shown, spelt
from game.content.text_file import is_file
from game.content.tiled.files import TILESETS
from game.data import MAPS
from game.errors import BadInput
from game.rulesets import DEFAULT_RULESET
from game.storage.files import write_whole, writing

_SIZE = re.compile(r"\s*(\d{1,9})\s*[x×*,]\s*(\d{1,9})\s*", re.IGNORECASE)
_MARK = b"<!-- As generated. Tiled drops this line when it saves. -->\n"
_GLANCE = 2048


def generate(
    setting: Annotated[
        str,
        typer.Argument(
            metavar="SETTING", help="One that `halfsecond list` names, or a fight's code."
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.tmx", help="Where to write the map."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same map.")
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="In cells, or small, medium or large.  [default: medium]"),
    ] = None,
    grid: Annotated[str | None, typer.Option(metavar="hex|square", help="[default: hex]")] = None,
    mission: Annotated[
        str | None, typer.Option(metavar="NAME", help="Also print the code of a fight on it.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="ID", help=f"The mission's ruleset.  [default: {DEFAULT_RULESET}]"),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a map made in Tiled.")] = False,
) -> None:
    """Make a new map that Tiled opens, or the code of a new fight."""
    from game import generation
    from game.generation.codes import CODED_SEEDS, code_of, looks_like_a_code, recipe_of

    if output:
        _check_output(output, force)
    recipe, options = None, {"--seed": seed, "--size": size, "--grid": grid, "--mission": mission}
    seed = secrets.randbelow(CODED_SEEDS) if seed is None else seed
    kinds: dict[str, GridKind] = {each: each for each in get_args(GridKind)}
    with at("--grid"):
        kind = kinds[spelt("grid", "hex" if grid is None else grid, kinds)]
    if looks_like_a_code(setting):
        recipe = recipe_of(setting)
        for option, value in (options | {"--rules": rules}).items():
            if value is not None:
                raise BadInput(f"A code says all that there is to its fight. Drop {option}.")
    elif mission is not None:
        named = {str(name): name for name in generation.SIZES}
        with at("--size, for a mission"):
            chosen = None if size is None else named[spelt("size", size, named)]
        ruleset = rules or DEFAULT_RULESET
        recipe = generation.FightRecipe(
            setting=setting, mission=mission, ruleset=ruleset, seed=seed, grid=kind, size=chosen
        )
    elif rules is not None:
        raise BadInput("A map suits any rules. Drop --rules, or add --mission.")
    elif output is None:
        raise BadInput("There is nowhere to write the map. Add -o FILE.tmx.")

    if recipe:
        code, fight = code_of(recipe), generation.generate_fight(recipe)
        made, seed = fight.map, recipe.seed
        lines = [f"{fight.title}, in {fight.rules.name}. To play it: halfsecond play {code}"]
    else:
        made, lines = generation.generate_map(setting, seed, _cells(size), kind), []
    if output:
        from game.content.tiled.stock.tmx import tmx_of

        declaration, _, rest = tmx_of(made.plan, _tilesets_from(output)).partition(b"\n")
        write_whole(output, declaration, b"\n", _MARK, rest)
        shape = made.board.grid
        cells = f"{shape.columns}x{shape.rows} {'hexes' if shape.kind == 'hex' else 'squares'}"
        lines.insert(0, f"Wrote {output}: {made.name}, {cells}, seed {seed}.")
    say(*lines)


def _cells(size: str | None) -> tuple[int, int]:
    from game.generation import SIZES

    if found := _SIZE.fullmatch(size or ""):
        return int(found[1]), int(found[2])
    named = {str(name): cells for name, cells in SIZES.items()}
    if name := same_as("medium" if size is None else size, named):
        return named[name]
    cure = "Give columns and rows, such as 40x30, or small, medium or large."
    raise BadInput(f"--size: {shown(size)} is not a size. {cure}")


def _check_output(path: Path, force: bool) -> None:
    if path.suffix.lower() != ".tmx":
        raise BadInput(f"{path}: Maps are written as TMX. Give a name that ends in .tmx.")
    check_output(path)
    if not is_file(path):
        return
    if Path(os.path.realpath(path)).parent == MAPS:
        raise BadInput(f"{path}: That is one of the game's own maps. Give the output another name.")
    with writing(path), path.open("rb") as file:
        start = file.read(_GLANCE)
    if b"<map" in start and _MARK not in start and not force:
        cure = "Give the output another name, or add --force."
        raise BadInput(f"{path}: There is a map there already that is somebody's work. {cure}")


def _tilesets_from(output: Path) -> str:
    """The whole path, so that Tiled finds them wherever the map is moved on this machine."""
    beside_ours = Path(os.path.realpath(output)).parent == MAPS
    return "../assets/tilesets" if beside_ours else TILESETS.as_posix()
