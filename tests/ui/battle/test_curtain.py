import pygame

from game import api
from tests.ui.input_driver import HOTSEAT, SOLO, Hands, foggy


def play_until_the_seat_changes(hands: Hands) -> None:
    side, player = hands.session.seat.side, api.player("charger")
    while hands.session.seat.side == side:
        hands.give(player.choose(hands.session.seat))
        while hands.session.seat.side == side and hands.screen.update(5):
            pass
        hands.window.draw()


def test_the_curtain_shows_nothing_of_the_battle_or_of_the_last_player():
    plain = Hands.at(foggy(), HOTSEAT)
    for _ in range(2):
        plain.press(pygame.K_RETURN)
        plain.settle()
        play_until_the_seat_changes(plain)
        plain.settle()
    played = Hands.at(foggy(without=1), HOTSEAT)
    for _ in range(2):
        played.press(pygame.K_RETURN)
        played.settle()
        played.press(pygame.K_PAGEUP)
        played.press(pygame.K_F5)
        play_until_the_seat_changes(played)
        played.settle()
    for hands in (plain, played):
        hands.point((1270, 20))
    assert played.session.seat.side == plain.session.seat.side
    assert played.pixels() == plain.pixels()


def test_a_double_click_cannot_lift_the_curtain():
    hands = Hands.at(foggy(), HOTSEAT)
    ready = hands.find("I am ready")
    hands.click(ready)
    hands.settle()
    play_until_the_seat_changes(hands)
    for _ in range(4):
        hands.click(ready)
        hands.wait(0.4)
    assert hands.screen.curtain
    hands.wait(1)
    hands.click(ready)
    assert hands.screen.curtain is None


def test_a_loaded_game_starts_behind_the_curtain():
    hands = Hands.at(foggy(), HOTSEAT)
    for key in (pygame.K_RETURN, pygame.K_F5, pygame.K_F9):
        hands.press(key)
    assert hands.screen.curtain


def test_each_player_keeps_their_own_camera():
    hands = Hands.at(foggy(), HOTSEAT)
    hands.press(pygame.K_RETURN)
    first = hands.screen.viewport.camera
    play_until_the_seat_changes(hands)
    assert hands.screen.viewport.camera is not first


def test_only_hotseat_under_fog_has_a_curtain_and_unasked_reactions():
    clear = api.start("crossroads", seed=1)
    for battle, players, secret in (
        (foggy(), HOTSEAT, True),
        (foggy(), SOLO, False),
        (clear, HOTSEAT, False),
    ):
        assert (Hands.at(battle, players).screen.curtain is not None) == secret
        assert battle.pace.ask_reactions != secret


def test_the_recap_is_named_and_a_players_own_order_is_not():
    hands = Hands.at(foggy(), HOTSEAT)
    for _ in range(6):
        hands.press(pygame.K_RETURN)
        if hands.session.playback.cue:
            break
        play_until_the_seat_changes(hands)
        hands.settle()
    hands.tap("Skip")
    assert hands.session.playback.cue is None
    hands.settle()
    hands.give(api.player("charger").choose(hands.session.seat))
    assert not hands.session.recapping
