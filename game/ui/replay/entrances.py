"""The ways in to a report or a replay."""

from functools import partial

from game import api
from game.review.reel import Reel
from game.ui.battle.curtain import Curtain
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.replay.report import ReportScreen
from game.ui.replay.screen import ReplayScreen


def open_report(window: Window, navigator: Navigator, battle: api.Battle) -> None:
    """Over the present screen, to which it returns."""
    window.show(ReportScreen(window, navigator, battle, partial(window.show, window.screen)))


def open_replay(window: Window, navigator: Navigator, battle: api.Battle, viewer: int) -> None:
    """Likewise. Until the battle is over, it shows only what `viewer` knew."""
    back = partial(window.show, window.screen)
    window.show(ReplayScreen(window, navigator, Reel(battle, viewer), back))


def open_saved(window: Window, navigator: Navigator, battle: api.Battle) -> None:
    """A replay from the command line. Leaving that of a finished battle leads to its report."""
    if battle.result:
        ReportScreen(window, navigator, battle, navigator.show_title).watch()
    else:
        watch_saved(window, navigator, battle, navigator.show_title)


def watch_saved(window: Window, navigator: Navigator, battle: api.Battle, back: Action) -> None:
    """For a battle that nobody is sitting at. An unfinished one shows what playing it would."""
    replay = ReplayScreen(window, navigator, Reel(battle, battle.viewer), back)
    if battle.is_secret:
        name = replay.playhead.seat.view.sides[battle.viewer]
        window.show(Curtain(battle.viewer, name, partial(window.show, replay), back=back))
    else:
        window.show(replay)
