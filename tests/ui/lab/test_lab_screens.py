"""The sandbox: its tools, its overlays and its ways out."""

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

import game
from game.lab.opening import open_lab
from game.lab.overlays import KINDS
from game.lab.stepping import idle_answer
from game.protocol.decision import Command
from game.protocol.view import Pose
from game.storage.folders import home
from game.ui.battle.screen import BattleScreen
from game.ui.lab.screen import LabScreen
from tests.lab.benches import fresh
from tests.ui.lab.lab_driver import LabHands, lab

ADA = 1


def test_the_overlay_follows_a_drag_and_the_drop_is_one_undo():
    hands = lab()
    screen, start = hands.screen, hands.screen.sandbox.state.pose(ADA)
    hands.hold(hands.at_cell(start.cell))
    for cell in ((4, 5), (6, 6), (8, 2)):
        hands.point(hands.at_cell(cell))
    hands.settle()
    assert screen.lens.finding.probe.me.pose.cell == (6, 6)  # The last was a wall.
    assert screen.sandbox.state.pose(ADA) == start
    hands.let_go(hands.at_cell((8, 2)))
    hands.press(pygame.K_e)
    hands.press(pygame.K_s)
    assert screen.sandbox.state.pose(ADA) == Pose((6, 6), 1, "kneeling")
    for _ in range(3):
        hands.press(pygame.K_BACKSPACE)
    assert screen.sandbox.state.pose(ADA) == start


@pytest.mark.parametrize("overlay", ["hit", "stances"])
def test_a_drag_leaves_no_trail_and_no_stale_panel(overlay):
    hands = lab()
    screen = hands.screen
    screen.kind = KINDS[overlay]
    hands.hold(hands.at_cell((3, 5)))
    hands.settle()
    for cell in ((4, 5), (6, 6), (7, 7)):
        hands.window.pointer = hands.at_cell(cell)
        screen.handle(hands.mouse(pygame.MOUSEMOTION, hands.at_cell(cell)))
        hands.window.draw()
    canvas = hands.window.canvas
    port = canvas.pixels(screen.viewport.camera.port)
    assert canvas.touched.count(port) == 1  # The ground's own claim, so the next frame only mends.
    assert all(each.right <= port.right for each in canvas.touched)
    for _ in ("with the old overlay", "with the new"):
        mended = hands.pixels()
        hands.window.presses += 1
        hands.window.surface = hands.window.surface.copy()
        hands.window.draw()
        assert hands.pixels() == mended
        hands.settle()


def test_a_figure_can_be_dragged_however_small_it_is_drawn():
    hands = lab()
    camera = hands.screen.viewport.camera
    camera.zoom = 6 / camera.layout.pitch
    hands.settle()
    start = hands.screen.sandbox.state.pose(ADA)
    to = next(c for c, m in hands.screen.lens.finding.overlay.marks.items() if m.band == 0)
    hands.click(hands.at_cell(start.cell), hands.at_cell(to))
    assert hands.screen.sandbox.state.pose(ADA) == Pose(to, start.facing, start.stance)


def test_the_tools_add_arm_wound_paint_and_switch():
    hands = lab()
    sandbox = hands.screen.sandbox
    hands.tap("360°")
    assert hands.screen.lens.finding.overlay.bands[1].label == "Field of view, 360°"
    hands.tap("+ Orange")
    hands.click(hands.at_cell((10, 6)))
    for tag in ("Select", "Weapon", "M24", "Wound"):
        hands.tap(tag)
    added = sandbox.view.figures[-1]
    assert (added.side, added.pose.cell, added.look.weapon) == (1, (10, 6), "M24")
    assert added.look.health < 1
    assert f"wounds {added.name}: 10 PD, left ribs" in hands.window.notice
    hands.tap("Paint")
    hands.click(hands.at_cell((1, 8)), hands.at_cell((5, 8)))
    for tag in ("Square", "Impulses", "Moments"):
        hands.tap(tag)
    board = sandbox.view.board
    assert {board.terrain((column, 8)).kind for column in range(1, 6)} == {"wall"}
    assert (board.grid.kind, sandbox.ruleset_name) == ("square", "Moments")


@pytest.mark.parametrize("rules", ["impulses", "moments", "challenges"])
def test_every_overlay_is_drawn_in_every_mode(rules):
    hands = lab(rules)
    hands.press(pygame.K_0)
    for kind in KINDS.values():
        hands.press(pygame.K_F7)
        for key in (pygame.K_F6, pygame.K_F8):
            hands.press(key)
            hands.point(hands.at_cell((9, 6)))
            hands.settle()
            assert hands.screen.lens.finding.kind is kind


def test_a_sweep_narrows_at_once_however_often_it_was_widened():
    hands = lab()
    hands.press(pygame.K_7)
    hands.settle()
    widest = hands.screen.lens.finding.overlay.sweep.high
    for key in (*[pygame.K_EQUALS] * (widest + 3), pygame.K_MINUS):
        hands.press(key)
    hands.settle()
    assert hands.screen.lens.finding.overlay.sweep.default == widest - 1


def test_an_order_is_charged_for_and_the_clock_steps():
    hands = lab()
    sandbox = hands.screen.sandbox
    hands.tap("Play")
    hands.click(hands.at_cell((8, 5)))
    for cell in ((5, 5), (6, 5)):
        hands.press(pygame.K_F4)
        hands.settle()
        assert sandbox.state.cell(ADA) == cell
    hands.press(pygame.K_F3)
    assert sandbox.state.cell(ADA) == (5, 5)


def test_play_outlasts_an_edit_and_can_be_undone_stepped_back_and_filmed():
    hands = lab()
    sandbox = hands.screen.sandbox
    start = sandbox.state.pose(ADA)
    hands.press(pygame.K_F6)
    hands.settle()
    hands.give(Command("move", cell=(6, 5)))
    hands.settle()
    while sandbox.state.tick < 3:
        hands.give(idle_answer(sandbox.decision))
        hands.settle()
    tick, moved = sandbox.state.tick, sandbox.state.cell(ADA)
    assert moved != start.cell
    hands.press(pygame.K_F12, pygame.KMOD_SHIFT)
    hands.settle()
    assert len(list(home().glob("exports/*.gif"))) == 1
    hands.press(pygame.K_F6)
    hands.press(pygame.K_e)
    assert (sandbox.state.tick, sandbox.state.cell(ADA)) == (tick, moved)
    hands.press(pygame.K_F3)
    assert sandbox.state.tick == tick - 1
    while sandbox.can_step_back:
        hands.press(pygame.K_z, pygame.KMOD_CTRL)
    assert sandbox.state.pose(ADA) == start


def test_exports_are_a_picture_and_an_animation():
    hands = lab()
    hands.tap("Play")
    hands.click(hands.at_cell((6, 5)))
    hands.press(pygame.K_F4)
    hands.settle()
    hands.press(pygame.K_ESCAPE)
    hands.tap("Export a picture")
    for key in (pygame.K_F6, pygame.K_F8):  # With no sidebar, the board is wider than a GIF.
        hands.press(key)
        hands.settle()
    hands.press(pygame.K_F12, pygame.KMOD_SHIFT)
    hands.settle()
    with Image.open(home() / "exports" / "practice_ground.png") as picture:
        assert picture.width > 1280
    with Image.open(home() / "exports" / "practice_ground.gif") as animation:
        assert animation.n_frames > 3
        assert animation.width == 960


def test_a_position_is_saved_by_name_and_played_on():
    hands = lab("moments")
    hands.press(pygame.K_ESCAPE)
    hands.tap("Save as a scenario")
    hands.send(pygame.Event(pygame.TEXTINPUT, text="Two at a wall"))
    hands.press(pygame.K_RETURN)
    assert game.start("two_at_a_wall").title == "Two at a wall"
    hands.press(pygame.K_ESCAPE)
    hands.tap("As Blue")
    assert isinstance(hands.screen, BattleScreen)
    assert hands.battle.players == ("human", "veteran")


@pytest.mark.parametrize("offered", [True, False])
def test_a_battle_offers_the_lab_unless_it_has_fog(offered):
    sandbox = fresh()
    sandbox.edit(sandbox.draft(), replace(sandbox.bench, fog=not offered))
    hands = LabHands.at(sandbox.as_battle())
    hands.press(pygame.K_ESCAPE)
    assert any(spot.tag == "Open in the lab" for spot in hands.window.canvas.spots) == offered
    if offered:
        hands.tap("Open in the lab")
        assert isinstance(hands.screen, LabScreen)


def test_a_short_legend_tells_one_phase_from_the_next():
    hands = lab()
    hands.screen.kind = KINDS["reach"]
    for _ in ("kneeling", "prone"):
        hands.press(pygame.K_s)
    hands.settle()
    # Four actions a hex, at 2, 1, 1 and 1 in the impulses of a phase. A turn makes it five.
    briefs = [band.brief for band in hands.screen.lens.finding.overlay.bands[:4]]
    assert briefs[:3] == ["By impulse 3", "By impulse 4", "By impulse 2, next phase"]
    assert briefs[3] == "By impulse 3"


def test_the_arrows_and_enter_give_a_move_as_in_a_battle():
    hands = lab()
    hands.press(pygame.K_F6)
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_F4):
        hands.press(key)
    hands.settle()
    assert hands.screen.sandbox.state.cell(ADA) == (5, 5)


def test_sides_too_far_apart_to_frame_open_on_the_selected_figure():
    hands = LabHands()
    hands.app.lab.open(open_lab("long_shot"))
    hands.settle()
    screen = hands.screen
    port = screen.viewport.camera.port
    assert port.collidepoint(hands.at_cell(screen.editor.selected.pose.cell))
    screen.editor.chosen = screen.sandbox.view.figures[-1].id
    hands.press(pygame.K_HOME)
    assert port.collidepoint(hands.at_cell(screen.sandbox.view.figures[-1].pose.cell))


def test_the_brushes_lay_smoke_light_fires_break_and_restore():
    hands = lab("moments")
    sandbox = hands.screen.sandbox
    hands.tap("Paint")
    for brush, column in (("Wall", 1), ("Break", 1), ("Smoke", 4), ("Fire", 7)):
        hands.tap(brush)
        hands.click(hands.at_cell((column, 8)), hands.at_cell((column + 1, 8)))
    board = sandbox.view.board
    assert (board.terrain((2, 8)).kind, board.smoke[5, 8]) == ("broken_wall", 0.5)
    assert board.burning == {(7, 8), (8, 8)}
    hands.tap("Restore")
    hands.click(hands.at_cell((1, 8)), hands.at_cell((8, 8)))
    board = sandbox.view.board
    assert (board.terrain((2, 8)).kind, board.burning) == ("wall", set())
    assert (5, 8) not in board.smoke
