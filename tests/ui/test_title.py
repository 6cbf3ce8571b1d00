import pygame
import pytest

from game import api
from game.errors import BadInput
from game.storage.settings import read_settings
from game.ui.hud import header
from game.ui.kit import theme
from game.ui.launch import run_title
from game.ui.picture import render_battle
from game.ui.setup.custom import CustomScreen
from tests.ui.input_driver import HOTSEAT, Hands


@pytest.fixture
def hands():
    hands = Hands()
    hands.app.show_title()
    hands.press(pygame.K_RETURN)
    return hands


def test_enter_opens_the_briefing_and_then_a_fight_with_the_computer(hands):
    hands.press(pygame.K_RETURN)
    hands.press(pygame.K_RETURN)
    assert hands.session.humans == [0]


def test_the_player_may_take_the_other_side(hands):
    hands.tap("You play")
    hands.tap("Fight")
    hands.press(pygame.K_RETURN)
    assert hands.session.humans == [1]


def test_the_arrows_choose_the_scenario_for_a_hotseat_game(hands):
    hands.press(pygame.K_ESCAPE)
    hands.tap("Two players")
    hands.press(pygame.K_UP)
    chosen = hands.window.screen.chosen
    hands.tap("Hotseat")
    hands.press(pygame.K_RETURN)
    assert (hands.battle.title, hands.battle.players) == (chosen.title, HOTSEAT)


def test_a_sketched_scenario_shows_its_ground(tmp_path):
    sides = 'sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "b" }] }]'
    (tmp_path / "row.toml").write_text(f'title = "Row"\nsketch = "A # . b"\n{sides}')
    hands = Hands()
    hands.app.show_skirmish()
    assert hands.window.screen.choose(tmp_path / "row.toml")
    hands.settle()
    preview, view = hands.window.screen._preview
    assert [view.board.terrain((x, 0)).kind for x in range(4)] == ["open", "wall", "open", "open"]
    assert preview.art.layout.grid == view.board.grid


def test_the_keys_reach_a_custom_battle_and_come_back_to_the_list(hands):
    listed = hands.window.screen
    for _ in range(len(api.scenarios()) + 9):
        if hands.window.hovered_tag != "Custom battle":
            hands.press(pygame.K_TAB)
    hands.press(pygame.K_RETURN)
    assert isinstance(hands.window.screen, CustomScreen)
    hands.press(pygame.K_ESCAPE)
    assert hands.window.screen is listed


def test_the_opponents_level_is_chosen_and_remembered(hands):
    hands.tap("Elite")
    assert read_settings()[0].opponent == "elite"
    hands.press(pygame.K_RIGHT)
    assert hands.window.screen.opponent == "recruit"


def test_a_bad_scenario_file_is_named_and_the_others_are_still_offered(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "mine.toml").write_text('title = "Mine')
    hands = Hands()
    hands.app.show_title()
    hands.settle()
    hands.tap("Skirmish")
    assert "mine.toml" in hands.window.notice
    assert hands.find("The Crossroads")


def test_with_no_display_the_player_is_pointed_to_what_needs_none(monkeypatch):
    pygame.display.quit()
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(BadInput, match=r"simulate.*render"):
        run_title()


def test_a_picture_needs_no_display_and_leaves_the_battle_alone():
    pygame.display.quit()
    battle = api.start("crossroads", seed=1)
    before = battle.digest()
    picture = render_battle(battle, (800, 600))
    assert (picture.size, battle.digest()) == ((800, 600), before)
    board = picture.subsurface(0, header.HEIGHT, 800, 330)  # Clear of the timeline's colours.
    grass = pygame.mask.from_threshold(board, (0x56, 0x66, 0x4A), (24, 24, 24))
    assert grass.count() > board.width * board.height / 4
    for colour, on_left in zip(theme.SIDE_COLOURS[:2], (True, False), strict=True):
        side = pygame.mask.from_threshold(board, colour, (40, 40, 40))
        counters = side.convolve(pygame.Mask((3, 3), fill=True)).connected_components(100)
        assert [each.centroid()[0] < 400 for each in counters] == [on_left] * 4


@pytest.mark.parametrize("title", ["The Airlock", "The Bomb"])
def test_a_scenario_with_no_enemy_is_offered_and_the_person_plays_it(hands, title):
    hands.tap("You play")
    while hands.window.screen.chosen.title != title:
        hands.press(pygame.K_UP)
    assert "You play" not in [spot.tag for spot in hands.window.canvas.spots]
    hands.tap("Begin")
    hands.press(pygame.K_RETURN)
    assert (hands.battle.title, hands.session.humans) == (title, [0])
