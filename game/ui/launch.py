"""Opens the real window, at whichever screen a command asks for."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from game import api
from game.content.tiled import assumptions
from game.host.worker import Worker
from game.ui.app import App
from game.ui.crash_guard import CrashGuard
from game.ui.kit.window import open_window

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.protocol.view import Result
    from game.remote.invitation import Invitation
    from game.remote.table import Table


def run(app: App) -> None:
    guard = CrashGuard(app)
    try:
        while app.window.open:
            try:
                app.window.run()
            except Exception as error:
                guard.survive(error)
    finally:
        app.window.close()
        pygame.display.quit()


@contextlib.contextmanager
def running() -> Iterator[App]:
    """The real window, with its worker. It runs once it has been given its first screen."""
    worker = Worker()
    try:
        app = App(open_window(), worker.take, welcoming=True)
        yield app
        run(app)
    finally:
        worker.stop()


def run_title() -> None:
    with running() as app:
        app.show_title()


def run_campaign(campaign: "Campaign") -> None:
    with running() as app:
        app.show_campaign(campaign)


def run_hosting(table: "Table") -> None:
    with running() as app:
        app.open_table(table)


def run_joining(invitation: "Invitation") -> "Result | None":
    with running() as app:
        app.join(invitation)
    return app.remote.result if app.remote else None


def run_replay(battle: api.Battle) -> None:
    from game.ui.replay.entrances import open_saved

    with running() as app:
        open_saved(app.window, app, battle)


def run_battle(battle: api.Battle, players: tuple[str, ...]) -> None:
    with running() as app:
        app.play(battle, players)
        if assumed := assumptions(battle.readings):  # There has been no briefing to say it.
            app.window.say(" ".join(assumed))
