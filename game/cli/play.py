"""`halfsecond play`"""

from typing import Annotated

import typer

from game import api
from game.cli.arguments import HUMAN, Rules, Seed, Size, TargetOrSave, open_battle, players_named
from game.content.spelling import spelt


def play(
    target: TargetOrSave,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="One for each side. human,human is hotseat.  [default: human,veteran]",
        ),
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    size: Size = None,
) -> None:
    """Go straight into a battle. A save keeps its players unless you name others."""
    battle = open_battle(target, seed, rules, size)
    setup, known = battle.state.setup, (HUMAN, *api.PLAYERS)
    seated = [*battle.players]
    if players:
        for side, name in zip(setup.open_sides, players_named(players, known, setup), strict=True):
            seated[side] = name
    from game.ui.launch import run_battle

    run_battle(battle, tuple(spelt("player", name, known) for name in seated))
