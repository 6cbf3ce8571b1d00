"""A battle played by the keys alone, and keys that are bound anew."""

import pygame
from msgspec.structs import replace

from game.protocol.decision import CellInput, Choice, OneOfInput
from game.storage.settings import read_settings
from game.ui.replay.report import ReportScreen


def test_a_move_and_its_facing_are_given_by_keys_alone(duel):
    for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_PERIOD):
        duel.press(key)
    command = duel.screen.controls.preview().command
    assert (command.cell, command.facing is not None) == ((4, 0), True)
    duel.press(pygame.K_RETURN)
    assert duel.session.answered == [0]


def test_a_whole_battle_and_its_menus_need_no_mouse(duel):
    while not duel.screen.menu.is_open:
        duel.press(pygame.K_SPACE if duel.session.decision.default else pygame.K_TAB)
        if duel.session.decision:
            duel.press(pygame.K_RETURN)
        duel.settle()
    for arrow in (pygame.K_DOWN,) * 2 + (pygame.K_RIGHT,) * 2:
        duel.press(arrow)
    assert duel.window.hovered_tag == "Title screen"
    duel.press(pygame.K_RETURN)
    assert duel.find("Skirmish")


def test_an_enter_meant_for_the_last_order_does_not_throw_the_result_away(duel):
    finished = duel.screen
    duel.session.hand_over_side()
    while not finished.menu.is_open:
        finished.update(5)
    duel.press(pygame.K_RETURN)
    assert duel.screen is finished
    duel.wait(1)
    duel.press(pygame.K_RETURN)
    assert isinstance(duel.window.screen, ReportScreen)


def test_zero_picks_the_tenth_choice(duel):
    controls = duel.screen.controls
    wanted = OneOfInput("pick", "Pick", tuple(Choice(each, each) for each in "abcdefghij"), "a")
    option = replace(controls.draft.decision.option("move"), inputs=(CellInput("Where"), wanted))
    controls.draft.select(option)
    controls.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_0))
    assert controls.draft.value(option, wanted) == "j"


def test_a_rebound_key_works_and_the_old_one_does_not(duel):
    duel.press(pygame.K_ESCAPE)
    duel.tap("Settings")
    duel.tap("Keys")
    duel.tap("sheet")
    for key in (pygame.K_q, *[pygame.K_ESCAPE] * 3, pygame.K_F2):
        duel.press(key)
    assert not duel.screen.viewport.sheet_open
    duel.press(pygame.K_q)
    assert duel.screen.viewport.sheet_open
    assert read_settings()[0].keys == {"sheet": "q"}
