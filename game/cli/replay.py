"""`halfsecond replay`"""

from typing import Annotated

import typer

from game import api
from game.content.catalogue import find
from game.errors import BadInput
from game.storage.saves import is_save


def replay(save: Annotated[str, typer.Argument(metavar="SAVE", help="A saved battle.")]) -> None:
    """Watch a battle again. One that has not ended shows only its player's own view."""
    path = find(save)
    if not is_save(path):
        cure = "Export a battle from the Battles screen, and name that file."
        raise BadInput(f"{path}: It is not a Halfsecond save. {cure}")
    battle = api.load(path)
    from game.ui.launch import run_replay

    run_replay(battle)
