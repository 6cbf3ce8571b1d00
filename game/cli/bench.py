"""`halfsecond bench`"""

import platform
import sys
from typing import Annotated

import typer

from game.cli.arguments import AsJson
from game.cli.output import complain, print_json, print_table
from game.data import ROOT
from game.errors import look_up

Only = Annotated[
    str, typer.Option(metavar="PARTS", help="Just these parts, such as sight,paths,veteran.")
]


def bench(as_json: AsJson = False, only: Only = "") -> None:
    """Measure the speed figures in the manual. The whole takes a few minutes."""
    sys.path.insert(0, str(ROOT))  # The benchmarks are shipped beside the assets.
    from benchmarks.speed.suite import PARTS, measure

    names = [name.strip() for name in only.split(",")] if only else list(PARTS)
    figures = []
    for name, part in [(name, look_up("part of the benchmark", name, PARTS)) for name in names]:
        complain(f"Measuring: {name}")
        figures += measure(part)
    if as_json:
        machine = {"python": platform.python_version(), "system": platform.platform()}
        print_json({**machine, "figures": figures})
        return
    rows = (
        (
            each.name,
            each.note,
            "" if each.value is None else f"{each.value:.3g} {each.unit}",
            "" if each.target is None else f"{each.target:g}",
        )
        for each in figures
    )
    print_table(("Measure", "", "Figure", "Target, at most"), rows, 2)
