"""`halfsecond host`"""

from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from game import api
from game.cli.arguments import (
    HUMAN,
    AsJson,
    Rules,
    Seed,
    Size,
    TargetOrSave,
    check_output,
    open_battle,
    players_named,
)
from game.cli.output import complain, print_result, say
from game.content.catalogue import Staged, find
from game.errors import BadInput
from game.storage.files import write_whole
from game.storage.saves import is_save

if TYPE_CHECKING:
    from game.remote.seating import Seating
    from game.remote.table import Table


def host(
    target: TargetOrSave,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="One for each side. With no human there is no window.  [default: human,guest]",
        ),
    ] = None,
    bind: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where to listen.  [default: the local network]"),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="0 is any free one.  [default: 47500]"),
    ] = None,
    address: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For the invitation, if the port is forwarded."),
    ] = None,
    invitation: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the invitations there, a line each.")
    ] = None,
    patience: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            min=0,
            help="With no window, the computer stands in for a guest who is away for so long.",
        ),
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    size: Size = None,
    as_json: AsJson = False,
) -> None:
    """Host a battle for friends on other machines. A save keeps its invitations."""
    from msgspec.structs import replace

    from game.muster.opening import Opening
    from game.remote.gathering import unguessable_seed
    from game.remote.invitation import checked_address
    from game.remote.seating import kept_seating, usual_seating
    from game.remote.table import Table
    from game.remote.wire import GUEST

    battle = open_battle(target, seed, rules, size, unguessable_seed())
    setup, path = battle.state.setup, find(target)
    if battle.result or battle.lab:
        cause = "This battle is over" if battle.result else "This is the lab's work"
        raise BadInput(f"{path}: {cause}. Host a scenario, or a battle that is in progress.")
    seating = kept_seating(path, battle) or usual_seating(setup, battle.players)
    if players:
        named = players_named(players, (HUMAN, *api.PLAYERS, GUEST), setup)
        seated = dict(zip(setup.open_sides, named, strict=True))
        seating = replace(
            seating, players=tuple(seated.get(*e) for e in enumerate(seating.players))
        )
    seating = replace(
        seating,
        bind=seating.bind if bind is None else checked_address(bind),
        port=seating.port if port is None else port,
        address=seating.address if address is None else checked_address(address),
    )
    if invitation:
        check_output(invitation)
    staged = Staged(setup, battle.art)
    source = battle if is_save(path) else Opening(staged, seating.in_battle, battle.seed)
    woken = Event()
    table = Table(seating, source, woken.set)
    try:
        _invite(table, invitation, as_json)
        _run(table, table.seating, woken, patience, as_json)
    finally:
        table.close()


def _invite(table: "Table", path: Path | None, as_json: bool) -> None:
    from game.remote.seating import Chair

    guests = table.seating.guests
    chairs = [Chair(side) for side in guests] or [Chair(0, True)]
    if path:
        lines = "".join(f"{table.invitation(chair)}\n" for chair in chairs)
        write_whole(path, lines.encode(), private=True)
        return
    for chair in chairs:
        whose = f"To {'play' if guests else 'watch'} {table.sides[chair.side or 0]}"
        (complain if as_json else say)(f"{whose}: {table.invitation(chair)}")


def _run(
    table: "Table", seating: "Seating", woken: Event, patience: float | None, as_json: bool
) -> None:
    from game.remote.unattended import run_table

    if seating.own_side is not None:
        from game.ui.launch import run_hosting

        run_hosting(table)
    else:
        try:
            run_table(table, woken, patience, complain)
        except KeyboardInterrupt:
            if kept := table.autosave:
                complain(f"Stopped. To go on: halfsecond host {kept}")
            raise typer.Exit(130) from None
    print_result(table.shared.battle.result if table.shared else None, as_json)
