"""`halfsecond pack`"""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import check_output
from game.cli.output import say
from game.content.catalogue import find, is_map, prepare
from game.content.library import PACKED_SCENARIO
from game.content.packs import PACK_SUFFIX
from game.errors import BadInput
from game.storage.saves import is_save


def pack(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="Its name, or its file.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar=f"FILE{PACK_SUFFIX}",
            help="[default: its name, in this folder]",
        ),
    ] = None,
) -> None:
    """Put a scenario and all that it needs into one file, for a friend."""
    from game.content.packing import pack_scenario

    path = find(scenario)
    if is_save(path) or is_map(path):
        raise BadInput(
            f"{path}: Only a scenario is packed. Open it in the lab, and save it as one."
        )
    name = path.parent.name if path.name == PACKED_SCENARIO else path.stem
    output = output or Path(name + PACK_SUFFIX)
    if output.suffix.lower() != PACK_SUFFIX:
        raise BadInput(f"{output}: A pack is known by its ending. Make that {PACK_SUFFIX}.")
    prepare(path)
    check_output(output)
    pack_scenario(path, output)
    say(f"Packed as {output}")
