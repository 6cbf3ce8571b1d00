import pygame
import pytest

from game.muster.opening import Opening, scenario_opening
from game.ui.battle.curtain import Curtain
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.deploy import DeployScreen
from tests.ui.input_driver import HOTSEAT, SOLO
from tests.ui.setup.player import Player

KEYS = {
    "one way": [pygame.K_UP, pygame.K_q, pygame.K_s, pygame.K_m],
    "another": [pygame.K_TAB, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_e, pygame.K_TAB, pygame.K_UP],
}


def briefed(opening):
    player = Player()
    player.window.show(BriefingScreen(player.window, player.app, opening, player.app.show_title))
    player.window.draw()
    return player


def seeded(name, players):
    return Opening(scenario_opening(name, players).staged, players, 1)


def frames_after_the_first_deploys(opening, keys):
    """What the second player sees: the curtain, their own deployment, and the briefing again."""
    player, frames = briefed(opening), []
    player.press(pygame.K_d)
    if opening.secret:
        assert isinstance(player.showing, Curtain)
        player.lift_curtain()
    for key in keys:
        player.press(key)
    poses = player.showing.deployment.poses
    player.press(pygame.K_RETURN)
    if opening.secret:
        assert isinstance(player.showing, Curtain)
        frames.append(player.pixels())
        player.lift_curtain()
    assert isinstance(player.showing, DeployScreen)
    for key in (pygame.K_m, pygame.K_UP, pygame.K_ESCAPE):
        player.press(key)
        frames.append(player.pixels())
    return poses, frames


@pytest.mark.parametrize(("name", "secret"), [("warehouse", True), ("crossroads", False)])
def test_the_second_player_sees_the_first_ones_places_only_without_fog(name, secret):
    opening = seeded(name, HOTSEAT)
    (poses, frames), (others, again) = (
        frames_after_the_first_deploys(opening, keys) for keys in KEYS.values()
    )
    assert poses != others
    assert (frames == again) is secret


def test_the_battle_opens_behind_the_curtain_with_both_sides_as_placed():
    player, placed = briefed(seeded("farmhouse", HOTSEAT)), []
    player.press(pygame.K_d)
    for keys in KEYS.values():
        player.lift_curtain()
        for key in keys:
            player.press(key)
        placed += player.showing.deployment.poses
        player.press(pygame.K_RETURN)
    assert player.screen.curtain
    assert [each.pose for each in player.battle.state.setup.recruits] == placed


def test_neither_briefing_nor_deployment_shows_where_the_computer_hides():
    first = seeded("warehouse", SOLO)
    second, frames = first.with_computers_posted(), []
    assert first.staged.setup.recruits != second.staged.setup.recruits
    for player in map(briefed, (first, second)):
        briefing = player.pixels()
        player.press(pygame.K_d)
        player.press(pygame.K_m)
        frames.append((briefing, player.pixels()))
    assert frames[0] == frames[1]


def test_two_people_under_fog_build_their_forces_unseen(player):
    player.pick("Rules", "Impulses")
    player.pick("Player 2", "Person")
    player.point((0, 0))
    before = player.pixels()
    player.press(pygame.K_1)
    assert isinstance(player.showing, Curtain)
    player.lift_curtain()
    player.tap("Remove")
    player.tap("Done")
    player.point((0, 0))
    assert len(player.showing.plan.terms.companies[0].figures) == 3
    assert player.pixels() == before
