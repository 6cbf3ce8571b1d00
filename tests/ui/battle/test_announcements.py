"""A script's banners, and its changes to the board, through the screens."""

import pygame

from game.lab.opening import from_battle
from tests.support.script import ROOMS, newcomer
from tests.support.sketch import sketch
from tests.ui.input_driver import HOTSEAT, Hands
from tests.ui.lab.lab_driver import LabHands

WORDS = "A <b>car</b> {pulls} up, 100%."


def battle(*events, **more):
    return sketch("impulses", ROOMS, **{"sides": ("A", "a"), "events": events} | more)


def banners(hands):
    return sum(spot.tag == "announcement" for spot in hands.window.canvas.spots)


def walk(hands, cell):
    hands.give(hands.battle.command("move", cell=cell))
    hands.settle()


def test_a_banner_outlasts_the_animation_and_goes_with_a_click():
    hands = Hands.at(battle({"when": {"tick": 2}, "say": WORDS}))
    assert not banners(hands)
    walk(hands, (4, 3))
    assert (hands.session.seat.view.tick, hands.session.announcements) == (2, [WORDS])
    assert banners(hands) == 1
    hands.tap("announcement")
    hands.settle()
    assert not banners(hands)


def test_a_banner_waits_behind_the_curtain_for_the_side_that_is_told():
    hands = Hands.at(battle({"when": {"tick": 1}, "say": WORDS, "tell": [2]}, fog=True), HOTSEAT)
    shown = []
    for cell in ((4, 3), (8, 3)):
        hands.press(pygame.K_RETURN)
        hands.settle()
        shown.append(banners(hands))
        walk(hands, cell)
    assert shown == [0, 1]


def test_a_player_with_nobody_on_the_board_is_shown_the_wait_and_then_asked():
    arrive = [newcomer("impulses", 1, at=[0, 0])]
    first = {"when": {"tick": 1}, "say": "Drive on."}
    hands = Hands.at(battle(first, {"when": {"tick": 4}, "arrive": arrive}, sides=("", "a")))
    view = hands.session.seat.view
    assert (view.tick, view.figure(hands.session.decision.actor).name) == (5, "Vic")
    assert hands.session.announcements == ["Drive on."]


def test_ground_that_an_event_paints_is_drawn():
    colours = []
    for paint in ({"open": [[3, 0]]}, {"deep_water": [[3, 0]]}):
        hands = Hands.at(battle({"when": {"tick": 1}, "paint": paint}, fog=False))
        x, y = hands.over((3, 0))
        scale = hands.window.canvas.scale
        colours.append(hands.window.surface.get_at((int(x * scale) + 9, int(y * scale) + 9)))
    grass, water = colours
    assert grass.g > grass.b and water.b > water.g


def test_the_lab_lists_the_events_that_have_fired():
    events = {"when": {"tick": 2}, "say": WORDS}, {"when": {"tick": 9}, "say": "Later."}
    hands = LabHands()
    hands.app.lab.open(from_battle(battle(*events, fog=False)))
    hands.settle()
    for _ in range(2):
        hands.press(pygame.K_F4)
        hands.settle()
    assert banners(hands) == 1
    hands.press(pygame.K_ESCAPE)
    hands.settle()
    hands.tap("Events so far")
    listed = hands.screen.popover.showing.keywords["events"]
    assert [each.fired for each in listed] == ["Phase 1, impulse 2", ""]
