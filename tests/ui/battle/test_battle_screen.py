import random

import pygame
import pytest

from game import api
from game.protocol.decision import CellInput
from game.protocol.events import Roll
from game.ui.hud.log_lines import LogLine
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import draw_hover
from tests.ui.input_driver import HOTSEAT, SOLO, Hands
from tests.ui.monkey import mash


@pytest.fixture
def hands():
    return Hands.at(api.start("crossroads", seed=1), HOTSEAT)


def free_cells(hands):
    """Cells a few steps from the actor, nearest first."""
    draft = hands.screen.controls.draft
    reach = draft.reach(draft.first("move", CellInput))
    return sorted(reach, key=lambda cell: (reach[cell].cost, cell))[8:]


def play_until(hands, done):
    player = api.player("charger")
    while not done():
        before = hands.session.seat
        hands.give(player.choose(before))
        assert hands.session.seat is not before, hands.window.notice
        hands.settle()


@pytest.mark.parametrize("players", [SOLO, HOTSEAT], ids=["solo", "hotseat"])
def test_a_battle_is_played_to_its_result_and_a_rematch_with_mouse_and_keys(players):
    battle = api.start("crossroads", seed=2)
    hands = Hands.at(battle, players)
    play_until(hands, lambda: battle.result)
    assert hands.session.playback.shown == len(hands.session.seat.log)
    hands.tap("Rematch")
    assert hands.battle.result is None
    assert hands.battle.players == players


def test_the_result_waits_for_the_last_blow_to_be_shown():
    hands = Hands.at(api.start("crossroads", seed=1), ("charger", "charger"))
    assert hands.screen.menu.is_open
    assert hands.session.playback.cue is None


def test_a_drag_gives_the_move_its_facing(hands):
    cell = free_cells(hands)[0]
    start = hands.over(cell)
    hands.hold(start)
    behind = hands.session.seat.view.board.grid.neighbour(cell, 3)
    hands.point(hands.screen.viewport.camera.centre(behind))
    pose = hands.screen.controls.preview().forecast.pose
    assert (pose.cell, pose.facing) == (cell, 3)


def test_shift_clicks_are_waypoints(hands):
    first, last = free_cells(hands)[0], free_cells(hands)[9]
    hands.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0))
    hands.click(hands.over(first))
    hands.point(hands.over(last))
    command = hands.screen.controls.preview().command
    assert (command.via, command.cell) == ((first,), last)


def test_backspace_takes_a_move_back(hands):
    hands = Hands.at(hands.battle, SOLO)
    before = hands.battle.digest()
    hands.click(hands.over(free_cells(hands)[0]))
    hands.settle()
    assert hands.battle.digest() != before
    hands.press(pygame.K_BACKSPACE)
    assert hands.battle.digest() == before


def test_in_hotseat_an_order_can_be_taken_back_after_the_turn_has_passed(hands):
    side, battle = hands.session.seat.side, hands.battle
    while hands.session.seat.side == side:
        before = battle.digest()
        hands.click(hands.over(free_cells(hands)[0]))
        hands.settle()
    hands.press(pygame.K_BACKSPACE)
    hands.settle()
    assert (battle.digest(), hands.session.seat.side) == (before, side)


@pytest.mark.parametrize("keys", [(pygame.K_F5,), (pygame.K_s, pygame.KMOD_LCTRL)])
def test_quick_load_returns_to_the_quick_save(hands, keys):
    saved = hands.battle.digest()
    hands.press(*keys)
    hands.click(hands.over(free_cells(hands)[0]))
    hands.press(pygame.K_F9)
    assert (hands.battle.digest(), hands.battle.players) == (saved, HOTSEAT)


def test_a_missing_or_damaged_quick_save_is_explained_and_the_battle_goes_on(hands, tmp_path):
    hands.press(pygame.K_F9)
    assert "no quick save" in hands.window.notice
    hands.press(pygame.K_F5)
    next(tmp_path.glob("battles/*/quick.save")).write_text("{")
    hands.app.show_title()
    hands.press(pygame.K_c)
    screen = hands.screen
    hands.press(pygame.K_F9)
    assert "quick.save" in hands.window.notice
    assert hands.screen is screen


def test_a_barred_action_says_why(hands):
    def barred():
        return next((option for option in hands.session.decision.options if option.disabled), None)

    play_until(hands, barred)
    hands.press(ord(barred().key))
    assert hands.window.notice == barred().disabled


def test_a_line_of_the_log_opens_to_its_dice_and_they_to_a_rule(hands):
    def lines_with_dice():
        spots = hands.window.canvas.spots
        return [
            spot for spot in spots if isinstance(spot.tag, LogLine) and spot.tag.dice and spot.rect
        ]

    def links():
        return [spot for spot in hands.window.canvas.spots if spot.tip == "Click for the rule"]

    hands.point((0, 0))
    play_until(hands, lambda: lines_with_dice() and not links())
    hands.click(lines_with_dice()[0].rect.center)
    hands.click(links()[0].rect.center)
    assert hands.screen.menu.is_open


def test_a_tip_stands_beside_the_sidebar_and_hides_none_of_it(hands):
    canvas = hands.window.canvas
    column = next(spot.rect for spot in canvas.spots if spot.column)
    tipped = [spot for spot in canvas.spots if spot.tip and column.contains(spot.rect)]
    assert tipped
    for spot in tipped:
        blank = Canvas(pygame.Surface(canvas.surface.size, pygame.SRCALPHA), spot.rect.center)
        blank.spots = canvas.spots
        draw_hover(blank, spot, ringed=False)
        drawn = blank.surface.get_bounding_rect()
        assert drawn.w and drawn.right <= column.left


def test_dice_can_be_typed_in(hands):
    hands.press(pygame.K_ESCAPE)
    hands.tap("Dice: rolled for you")
    hands.press(pygame.K_ESCAPE)
    play_until(hands, lambda: hands.session.decision.kind == "dice")
    for key in (pygame.K_4, pygame.K_2, pygame.K_RETURN):
        hands.press(key)
    roll = next(event for event in reversed(hands.session.seat.log) if isinstance(event, Roll))
    assert (roll.dice, roll.entered) == ((42,), True)


@pytest.mark.parametrize("size", [(1, 1), (300, 200), (500, 1400)])
def test_a_window_of_any_size_can_be_drawn_and_enlarged_again(hands, size):
    usual = hands.window.surface
    for surface in (pygame.Surface(size), usual):
        hands.window.surface = surface
        for key in (pygame.K_m, pygame.K_F1, pygame.K_ESCAPE, pygame.K_PAGEUP):
            hands.press(key)
    assert hands.screen.viewport.camera.port.w > 900


def test_a_screen_at_rest_draws_nothing(hands):
    hands.settle()  # The first frame sets the camera gliding to whoever is asked.
    assert not hands.window.frame([], 1)


@pytest.mark.parametrize(("seed", "players"), [(1, SOLO), (2, HOTSEAT)])
def test_random_input_never_crashes(seed, players):
    battle, dice = api.start("crossroads", seed=seed), random.Random(seed)
    hands, before = Hands.at(battle, players), battle.digest()
    for _ in range(150):
        mash(hands, dice)
    assert battle.digest() != before
