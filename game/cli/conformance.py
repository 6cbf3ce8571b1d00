"""`halfsecond conformance`"""

import subprocess
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from game.content.assembly import ruleset_named
from game.data import ROOT
from game.errors import BadInput


def conformance(ruleset: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Run the tests that every ruleset must pass, for whoever writes one."""
    chosen = ruleset_named(ruleset).id
    if find_spec("pytest") is None:
        raise BadInput("The tests need pytest. Install it: pip install pytest")
    # The tests are shipped beside the assets, and import their helpers from that folder.
    pytest = [sys.executable, "-m", "pytest", "-q", "--import-mode=importlib", "--rootdir=."]
    suite = ["-p", "no:cacheprovider", "tests/conformance", f"--ruleset={chosen}"]
    raise typer.Exit(subprocess.run([*pytest, *suite], cwd=ROOT, check=False).returncode)
