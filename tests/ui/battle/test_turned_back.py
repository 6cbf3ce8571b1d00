"""The warning before a move ends with one's back to an enemy."""

import pygame
from msgspec.structs import replace

from game.protocol.view import Pose
from game.storage.settings import read_settings
from game.ui.battle.draft import enemies_behind, roll_call


def own(hands):
    return hands.session.seat.view.figures[0]


def test_turning_ones_back_on_an_enemy_is_questioned_once(duel):
    duel.click(duel.over((1, 1)))
    assert not duel.session.answered
    duel.tap("Go anyway")
    assert duel.session.answered


def test_the_warning_can_be_turned_off_for_good(duel):
    duel.press(pygame.K_ESCAPE)
    duel.tap("Settings")
    duel.tap(("warn_of_back", False))
    duel.press(pygame.K_ESCAPE)
    duel.press(pygame.K_ESCAPE)
    duel.click(duel.over((1, 1)))
    assert duel.session.answered
    assert not read_settings()[0].warn_of_back


def test_only_an_enemy_past_the_shoulder_is_behind(duel):
    seat, me = duel.session.seat, own(duel)
    facings = [f for f in range(8) if any(enemies_behind(seat, me.id, Pose(me.pose.cell, f)))]
    assert facings == [3, 4, 5]


def test_a_long_list_of_enemies_is_cut_short(duel):
    figures = [replace(own(duel), name=name) for name in "ABCDE"]
    assert roll_call(figures[:4]) == "A, B, C, D"
    assert roll_call(figures) == "A, B, C, D and others"
