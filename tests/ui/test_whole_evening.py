"""One battle through every screen that it meets, by clicks and keys alone."""

from functools import partial

import pygame

import game
from game.ui.replay.report import ReportScreen
from game.ui.title import TitleScreen
from tests.ui.setup.player import Player


def launched():
    player = Player()
    player.app.show_title()
    player.window.draw()
    return player


def give_an_order(player, stand_in):
    player.give(stand_in.choose(player.session.seat))
    player.settle()


def test_set_up_deployment_battle_save_continue_report_replay_and_rematch(monkeypatch):
    player, stand_in = launched(), game.player("charger", 1)
    player.tap("Skirmish", "Custom battle")
    player.pick("Rules", "Action Points")
    player.pick("Map", "Starter")
    player.pick("Player 2", "Charger")
    player.fill("Seed", "7")
    for force, name in (("Force 2", "Grub"), ("Force 1", "Zoë")):
        player.tap(force)
        for _ in range(3):
            player.tap("Remove")
        player.fill("Name", name)
        player.tap("Done")
    player.tap("Continue")

    player.tap("Deploy first")
    deploy = player.showing
    cell = min(deploy.deployment.cells - {pose.cell for pose in deploy.deployment.poses})
    player.click(deploy.camera.centre(cell))
    player.tap("Fight")
    player.settle()
    assert player.battle.state.setup.recruits[0].pose.cell == cell

    give_an_order(player, stand_in)
    player.press(pygame.K_F5)
    quick = player.battle.digest()
    give_an_order(player, stand_in)
    latest = player.battle.digest()
    assert latest != quick
    player.window.close()

    player = launched()
    player.tap("Continue")
    player.settle()
    assert player.battle.digest() == latest
    player.press(pygame.K_F9)
    player.settle()
    assert player.battle.digest() == quick
    battle = player.battle
    while battle.result is None:
        give_an_order(player, stand_in)

    player.tap("Report")
    report = player.showing
    assert isinstance(report, ReportScreen)
    assert [each.figure.name for each in report.report.showings] == ["Zoë", "Grub"]
    assert report.report.result == battle.result

    player.tap("Watch the replay")
    playhead = player.showing.playhead
    # The recording reaches back past the save, to the figure as it was deployed.
    assert playhead.seat.view.figures[0].pose.cell == cell
    player.tap("To the end")
    assert playhead.seat.view.result == battle.result
    player.press(pygame.K_ESCAPE)

    # With random dice, a rare rematch is over before the person has been asked anything.
    monkeypatch.setattr(battle, "rematch", partial(battle.rematch, seed=1))
    player.tap("Rematch, sides swapped")
    player.settle()
    assert player.battle.players == ("charger", "human")
    player.press(pygame.K_ESCAPE)
    player.tap("Leave for the title screen")
    assert isinstance(player.showing, TitleScreen)
