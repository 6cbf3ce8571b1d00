"""`halfsecond join`"""

from functools import partial
from typing import Annotated

import typer

from game import api
from game.cli.arguments import HUMAN, AsJson
from game.cli.output import print_result, warn
from game.content.places import at
from game.content.spelling import spelt


def join(
    invitation: Annotated[
        str, typer.Argument(metavar="INVITATION", help="The host's line, or a file that holds it.")
    ],
    player: Annotated[
        str, typer.Option(metavar="NAME", help="With a computer player there is no window.")
    ] = HUMAN,
    as_json: AsJson = False,
) -> None:
    """Take a seat at a friend's battle."""
    from game.remote.client import SocketLink
    from game.remote.invitation import read_invitation
    from game.remote.unattended import run_guest
    from game.remote.visit import Visit

    with at("--player"):
        name = spelt("player", player, (HUMAN, *api.PLAYERS))
    invited = read_invitation(invitation)
    if name == HUMAN:
        from game.ui.launch import run_joining

        print_result(run_joining(invited), as_json)
        return
    visit = Visit(SocketLink(invited))
    try:
        result = run_guest(visit, partial(api.player, name))
    finally:
        visit.close()
    warn(visit.notices)
    print_result(result, as_json)
