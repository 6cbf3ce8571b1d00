import shutil

import pygame
import pytest

from game import api
from game.lab.opening import open_lab
from game.muster.rosters import roster_folder
from game.muster.ruleset_info import info
from game.protocol.view import Pose
from game.ui.kit.page import Page
from game.ui.launch import run_battle
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.custom import CustomScreen
from game.ui.setup.force import ForceScreen
from game.ui.setup.form import Form
from tests.content.tiled.studio import Studio, layer, properties, tag, tileset, tmx
from tests.ui.setup.player import Player

# A type of figure to add, and a number on its form to change.
RECRUITS = {
    "moments": ("Wolf", "Health", "health", 55),
    "impulses": ("Irregular", "Skill", "skill", 2),
    "action-points": ("Bandit", "HP", "hp", 17),
    "beats": ("Punk", "Agility", "agility", 18),
    "challenges": ("Courier", "Stamina", "stamina", 3),
}


def test_quick_fight_is_two_clicks_from_launch(player):
    player.app.show_title()
    player.settle()
    player.tap("Quick Fight")
    assert isinstance(player.showing, BriefingScreen)
    player.tap("Fight")
    assert player.battle.players == ("human", "veteran")


def test_a_map_of_one_terrain_says_that_its_walls_stop_nobody(player, tmp_path, monkeypatch):
    written, text = [], Page.text
    monkeypatch.setattr(Page, "text", lambda *given: (written.append(given[1]), text(*given)))
    player.window.draw()
    assert not any("stops nobody" in each for each in written)
    player.drop(Studio(tmp_path).plain())
    assert any("stops nobody" in each for each in written)


TAKEN = 'Taken as walls: what is marked by the property "solid".'


@pytest.fixture
def theirs(tmp_path):
    paints, size = tileset(tag("tile", properties(solid="true"), id=0)), {"width": 14, "height": 7}
    ground = layer(",".join("1" * 14 + "4" * 14 * 6), **size)
    return Studio(tmp_path).write("theirs.tmx", tmx(paints, ground, **size))


def test_the_lab_says_what_was_taken_as_walls(player, theirs):
    player.app.lab.open(open_lab(theirs))
    assert player.window.notice == TAKEN


def test_a_battle_with_no_briefing_says_what_was_taken_as_walls(player, theirs, monkeypatch):
    monkeypatch.setattr("game.ui.launch.open_window", lambda: player.window)
    monkeypatch.setattr("game.ui.launch.run", lambda app: None)
    run_battle(api.start(theirs, seed=1), ("human", "veteran"))
    assert player.window.notice == TAKEN


def test_set_up_and_the_briefing_say_what_was_taken_as_walls(player, theirs, monkeypatch):
    written, text = [], Page.text
    monkeypatch.setattr(Page, "text", lambda *given: (written.append(given[1]), text(*given)))
    player.drop(theirs)
    assert TAKEN in written
    player.tap("Continue")
    written.clear()
    player.window.draw()
    assert isinstance(player.showing, BriefingScreen) and TAKEN in written


def test_the_preview_is_darker_at_dusk(player):
    def brightness():
        return sum(pygame.transform.average_color(player.window.surface, (600, 100, 500, 300))[:3])

    player.pick("Rules", "Impulses")
    by_day = brightness()
    player.pick("Light", "Dusk")
    assert brightness() < by_day * 0.95


@pytest.mark.parametrize("ruleset", api.RULESET_IDS)
def test_from_set_up_through_the_force_and_deployment_into_battle(player, ruleset):
    kind, (role, label, trait, value) = info(ruleset).kind, RECRUITS[ruleset]
    player.pick("Rules", kind.name)
    player.pick("Map", "Starter")
    player.pick("Objective", "Bring down the leader")
    player.pick("Player 2", "Recruit")
    player.fill("Seed", "42")
    player.tap("Force 1")
    player.fill("Force name", "Лисы <b>")
    player.tap("Remove")
    player.press(pygame.K_a)
    player.tap(role)
    player.fill("Name", "[red]Zoë")
    player.fill(label, str(value))
    player.tap("Lead")
    player.tap("Done")
    player.tap("Continue")
    if kind.has_positions:
        player.tap("Deploy first")
        deploy = player.showing
        cell = min(deploy.deployment.cells - {pose.cell for pose in deploy.deployment.poses})
        player.click(deploy.camera.centre(cell))
    player.tap("Fight")

    battle = player.battle
    setup, leader = battle.state.setup, battle.state.setup.recruits[0]
    assert (setup.ruleset, battle.seed, battle.players) == (ruleset, 42, ("human", "recruit"))
    assert (setup.sides[0], leader.name, leader.traits[trait]) == ("Лисы <b>", "[red]Zoë", value)
    assert setup.objectives[1].figure == leader.name
    assert not kind.has_positions or leader.pose.cell == cell


def test_a_figure_is_placed_turned_and_put_prone_by_mouse(player):
    player.pick("Rules", "Impulses")
    player.pick("Map", "Starter")
    player.pick("Light", "Dusk")
    player.tap("Continue")
    player.tap("Deploy first")
    deploy = player.showing
    cell = max(deploy.deployment.cells - {pose.cell for pose in deploy.deployment.poses})
    grid, above = deploy.camera.layout.grid, (cell[0], cell[1] - 1)
    player.tap("Birch")
    player.drag(deploy.camera.centre(cell), deploy.camera.centre(above))
    player.tap("Stance")
    player.tap("Stance")
    player.tap("Fight")
    setup = player.battle.state.setup
    assert setup.recruits[1].pose == Pose(cell, grid.facing_towards(cell, above), "prone")
    assert setup.options == {"light": "dusk", "blasts": True, "breakage": True, "nerve": True}


def test_the_keys_alone_set_up_and_deploy(player):
    player.rove_to("Rules", pygame.K_RIGHT)
    player.press(pygame.K_RETURN)
    player.rove_to("Impulses")
    player.press(pygame.K_RETURN)
    assert player.window.hovered_tag == "Rules"
    player.press(pygame.K_1)
    player.press(pygame.K_PAGEDOWN)
    player.press(pygame.K_DELETE)
    for key in (pygame.K_RETURN, pygame.K_RETURN, pygame.K_d, pygame.K_TAB):
        player.press(key)
    before = player.showing.deployment.poses[1]
    for key in (pygame.K_DOWN, pygame.K_e, pygame.K_s, pygame.K_RETURN):
        player.press(key)
    setup = player.battle.state.setup
    assert [each.name for each in setup.recruits if each.side == 0] == ["Ash", "Cedar", "Dell"]
    pose = setup.recruits[1].pose
    assert pose.cell[1] > before.cell[1]
    assert (setup.board.grid.compass(pose.facing), pose.stance) == ("south-east", "kneeling")


def test_gear_is_picked_from_a_list_and_the_sheet_follows(player):
    player.pick("Rules", "Impulses")
    player.tap("Force 1")
    sheet = pygame.Rect(920, 140, 340, 400)
    before = pygame.image.tobytes(player.window.surface.subsurface(sheet), "RGB")
    player.pick("Weapon", "M60")
    player.point((0, 0))
    assert player.showing.company.figures[0].traits["weapon"] == "m60"
    assert pygame.image.tobytes(player.window.surface.subsurface(sheet), "RGB") != before


def test_a_number_that_will_not_do_stays_in_its_field_and_holds_the_player_back(player):
    player.tap("Force 1")
    player.fill("Health", "lots")
    player.tap("Done")
    assert player.window.notice == "Health: Make it a whole number from 1 to 1,000."
    player.tap("Health")
    assert player.window.focus.text == "lots"
    assert "health" not in player.showing.company.figures[0].traits


def test_a_force_over_its_budget_cannot_fight(player):
    player.fill("Budget", "350")
    player.tap("Continue")
    assert isinstance(player.showing, CustomScreen)
    assert "over the budget" in player.window.notice


def test_a_figure_out_of_bounds_cannot_fight_for_points(player):
    player.tap("Force 1")
    player.fill("Health", "900")
    player.tap("Done")
    player.tap("Continue")
    assert isinstance(player.showing, CustomScreen)
    assert "Ash: Health is 900, and a game for points allows 50 to 100." in player.window.notice


def test_a_roster_is_saved_loaded_for_the_other_side_and_the_load_undone(player):
    player.pick("Rules", "Beats")
    player.tap("Force 1")
    player.fill("Force name", "The Watch")
    player.tap("Save")
    watch = player.showing.company
    player.tap("Done")
    player.tap("Force 2")
    orange = player.showing.company
    player.pick("Open", "The Watch")
    assert player.showing.company == watch
    player.tap("Undo")
    assert player.showing.company == orange


def test_a_roster_is_replaced_only_when_the_player_agrees(player):
    player.tap("Force 1")
    player.tap("Save")
    (path,) = roster_folder().iterdir()
    saved = path.read_text()
    player.tap("Remove")
    player.pick("Save", "Keep the old one")
    assert path.read_text() == saved
    player.pick("Save", "Replace it")
    assert "Ash" in saved and "Ash" not in path.read_text()


def test_what_was_typed_outlasts_a_change_of_rules_and_the_window(player):
    player.tap("Force 1")
    player.fill("Name", "Ida")
    player.press(pygame.K_ESCAPE)
    player.pick("Rules", "Beats")
    again = Player.at_custom()
    again.pick("Rules", "Moments")
    assert again.showing.plan.terms.companies[0].figures[0].name == "Ida"


def test_a_map_is_opened_from_disk_after_a_bad_one(player, tmp_path):
    (tmp_path / "torn.tmx").write_text("<map")
    path = Studio(tmp_path).plain()
    player.pick("Map from disk", "torn.tmx")
    assert player.showing.modal.showing and player.showing.plan.map == "crossroads"
    player.tap(path.name)
    player.tap("Continue")
    player.tap("Fight")
    assert player.battle.title == "My field"


def test_a_map_that_has_gone_is_reported_and_the_rest_is_kept(player, tmp_path):
    (tmp_path / "maps").mkdir()
    player.drop(Studio(tmp_path / "maps").plain())
    player.fill("Seed", "9")
    shutil.rmtree(tmp_path / "maps")
    player = Player.at_custom()
    assert "my field.tmx" in player.window.notice
    assert (player.showing.plan.map, player.showing.plan.seed) == ("crossroads", 9)


def test_a_bad_file_dropped_on_the_force_builder_changes_nothing(player, tmp_path):
    (tmp_path / "torn.toml").write_text("figures = [")
    player.tap("Force 1")
    company = player.showing.company
    player.drop(tmp_path / "torn.toml")
    assert isinstance(player.showing, ForceScreen) and player.showing.company == company
    assert "torn.toml" in player.window.notice


def test_with_nowhere_to_write_the_choices_still_hold(player, tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    player.pick("Rules", "Beats")
    assert "cannot be written" in player.window.notice
    assert player.showing.plan.ruleset == "beats"


def test_the_keys_reach_the_foot_of_a_long_form_and_type_there(player):
    player.pick("Rules", "Challenges")
    player.press(pygame.K_1)
    player.press(pygame.K_DOWN)
    player.press(pygame.K_RIGHT)
    for _ in range(21):  # Past the role, the seventeen scores and two other initiatives.
        player.press(pygame.K_DOWN)
    player.press(pygame.K_RETURN)
    player.send(pygame.Event(pygame.TEXTINPUT, text="9.5"))
    assert player.showing.company.figures[0].traits["initiative"]["social"] == 9.5


def test_what_is_typed_in_one_go_is_undone_in_one(player):
    player.pick("Rules", "Beats")
    player.tap("Force 1")
    player.tap("Name")
    for letter in "Ida":
        player.send(pygame.Event(pygame.TEXTINPUT, text=letter))
    assert player.showing.company.figures[0].name == "Ida"
    player.tap("Undo")
    assert player.showing.company.figures[0].name == "Ash"


def test_by_the_book_shows_the_other_switches_off_and_then_gives_them_back(player, monkeypatch):
    shown, flag = {}, Form.flag

    def noting(form, page, label, tip, on, *rest):
        shown[label] = on
        flag(form, page, label, tip, on, *rest)

    monkeypatch.setattr(Form, "flag", noting)
    player.point((100, 400))
    player.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-30, precise_x=0.0, precise_y=-30.0))
    player.wait(1)
    player.tap("By the book")
    player.window.draw()
    assert (shown["By the book"], shown["Nerve"], shown["Wounds tell"]) == (True, False, False)
    assert shown["Facing"]
    player.tap("By the book")
    player.window.draw()
    assert (shown["By the book"], shown["Nerve"], shown["Wounds tell"]) == (False, True, True)
