"""`halfsecond play`"""

from typing import Annotated

import typer

from game import api
from game.cli.arguments import HUMAN, Rules, Seed, Size, TargetOrSave, open_battle, players_named


def play(
    target: TargetOrSave,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="human,human is hotseat.  [default: human,veteran]"),
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    size: Size = None,
) -> None:
    """Go straight into a battle. A save keeps its players unless you name others."""
    battle = open_battle(target, seed, rules, size)
    written = players or ",".join(battle.players)
    seated = players_named(written, (HUMAN, *api.PLAYERS), len(battle.players))
    from game.ui.app import run_battle

    run_battle(battle, seated)
