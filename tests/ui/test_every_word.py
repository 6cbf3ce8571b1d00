"""In the smallest window, no screen of any ruleset has a word cut short, astray or on another."""

import pygame
import pytest
from pygame import FRect

from game import api
from game.muster.ruleset_info import info
from game.ui.kit import theme
from game.ui.kit.window import Screen
from game.ui.replay.entrances import open_report
from game.ui.saves.unsaved import UnsavedScreen
from tests.support.kept import FULL, stock_battles
from tests.support.recorded import SCENARIOS, fought
from tests.ui.input_driver import SOLO
from tests.ui.proofreader import Proofreader
from tests.ui.setup.player import Player


def tour(player, ruleset):
    """Gives each screen's name while it is on show."""
    player.pick("Rules", info(ruleset).kind.name)
    yield "custom battle"
    for row in ("Rules", "Objective", "Player 2"):
        player.tap(row)
        yield row
        player.tap("Close")
    for key in (pygame.K_1, pygame.K_a, pygame.K_ESCAPE):
        player.press(key)
        yield "force builder"
    weapons = next(field.label for field in info(ruleset).trait_fields if field.takes_weapons)
    while not any(s.tag == weapons and s.rect.h > 20 for s in player.window.canvas.spots):
        player.showing._form_scroll.roll(-3)
        player.window.draw()
    player.tap(weapons)
    yield weapons

    player.app.play(api.start(SCENARIOS[ruleset], 1), SOLO)
    player.settle()
    for key in (pygame.K_F2, pygame.K_F1, pygame.K_ESCAPE, pygame.K_ESCAPE):
        player.press(key)
        yield "battle"
    for page in ("Settings", "Keys"):
        player.tap(page)
        yield page
    player.screen.menu.close()
    player.press(pygame.K_F5)
    player.press(pygame.K_ESCAPE)
    player.tap("Save or load")
    yield "saves"
    player.screen.menu.close()
    player.window.say("")
    for option in player.session.decision.options:
        if option.inputs and not option.disabled:
            player.window.draw()
            player.tap(option)
            yield option.label
    open_report(player.window, player.app, fought(SCENARIOS[ruleset])[0])
    yield "report"
    stock_battles(SCENARIOS[ruleset])
    player.app.show_battles()
    player.settle()
    keys = pygame.K_LEFT, pygame.K_DOWN, pygame.K_DOWN, pygame.K_DELETE, pygame.K_ESCAPE
    for key in (*keys, pygame.K_RIGHT, pygame.K_e, pygame.K_ESCAPE):
        player.press(key)
        yield "battles"
    player.window.show(UnsavedScreen(player.window, FULL, print, print))
    yield "unsaved"


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_every_word_can_be_read(ruleset):
    player = Player.at_custom()
    found = [(at, Proofreader.read(player.window).faults) for at in tour(player, ruleset)]
    assert [each for each in found if each[1]] == []


def test_the_proofreader_finds_each_kind_of_fault():
    class Sloppy(Screen):
        def draw(self, canvas):
            canvas.text("Too long by far", (0, 20), width=50)
            canvas.text("Off the edge", (1250, 20))
            canvas.box(FRect(100, 50, 40, 20), theme.PANEL)
            canvas.text("Much too wide", (120, 60), align=0.5)
            canvas.text("One", (0, 100))
            canvas.text("Other", (9, 104))

    window = Player().window
    window.show(Sloppy())
    assert Proofreader.read(window).faults == [
        "cut short: Too long by far",
        "clipped: Off the edge",
        "leaves its panel: Much too wide",
        "overlap: One / Other",
    ]
