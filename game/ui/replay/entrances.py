"""The ways in to a report or a replay."""

from functools import partial

from game import api
from game.review.reel import Reel
from game.storage.saves import HUMAN
from game.ui.battle.curtain import Curtain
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
    """For a battle that nobody is sitting at. An unfinished one shows what playing it would."""
    if battle.decision is None:
        ReportScreen(window, navigator, battle, navigator.show_title).watch()
        return
    people = [side for side, name in enumerate(battle.players) if name == HUMAN]
    viewer = battle.decision.side if battle.decision.side in people else next(iter(people), 0)
    replay = ReplayScreen(window, navigator, Reel(battle, viewer), navigator.show_title)
    if battle.fog and len(people) > 1:
        name = replay.projector.seat.view.sides[viewer]
        window.show(Curtain(viewer, name, partial(window.show, replay)))
    else:
        window.show(replay)
