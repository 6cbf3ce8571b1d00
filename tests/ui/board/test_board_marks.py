"""What is drawn on the board: its colours, its labels, and that keeping it leaves nothing stale."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game import api
from game.board.grid import Grid
from game.protocol.view import Goal
from game.review.stills import arrears
from game.ui.battle import arrears as stills_owed
from game.ui.battle.exposure import roll_call
from game.ui.battle.field import Field
from game.ui.board import stamps
from game.ui.board.regions import landmarks
from game.ui.board.scenery import Scenery
from game.ui.kit import theme
from tests.ui.hands import Hands


@pytest.fixture(scope="module")
def farmhouse():
    return api.start("farmhouse", seed=1)


def share_stale(hands):
    """Of the pixels, against the same moment drawn with nothing kept."""
    kept = pygame.surfarray.array3d(hands.window.surface).astype(int)
    hands.send(pygame.Event(pygame.WINDOWEXPOSED))
    return (abs(kept - pygame.surfarray.array3d(hands.window.surface)).max(2) > 24).mean()


def test_a_dragged_board_looks_as_if_drawn_afresh(farmhouse):
    hands = Hands.at(farmhouse)
    camera = hands.screen.vantage.camera
    middle, start = camera.port.center, camera.focus
    hands.send(hands.mouse(pygame.MOUSEBUTTONDOWN, middle, button=pygame.BUTTON_RIGHT))
    for by in [(-31, -17)] * 12 + [(23, 40)] * 9 + [(37, -11)] * 9:
        hands.send(pygame.Event(pygame.MOUSEMOTION, pos=middle, rel=by))
    assert camera.focus != start
    assert share_stale(hands) < 0.0005


def test_the_timeline_keeps_no_ghost_of_an_earlier_order():
    hands = Hands.at(api.start("crossroads", seed=1))
    lanes = FRect(0, hands.screen.vantage.camera.port.bottom, 900, 100)
    hands.point((640, 20))
    before = pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB")
    for figure in hands.table.seat.view.figures:
        hands.point(hands.over(figure.pose.cell))
    assert pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB") != before
    hands.point((640, 20))
    assert pygame.image.tobytes(hands.window.surface.subsurface(lanes), "RGB") == before


@pytest.mark.parametrize(
    ("sides", "colour"), [((0, 1), theme.GOAL), ((0,), theme.SIDES[0]), ((1, 1), theme.SIDES[1])]
)
def test_ground_that_both_sides_are_after_has_the_colour_of_neither(farmhouse, sides, colour):
    goals = tuple(Goal("hold", side, "", ((3, 3),)) for side in sides)
    view = replace(farmhouse.seat(0).view, goals=goals)
    assert [region.colour for region in landmarks(view)] == [colour]


@pytest.mark.parametrize(
    "grid", [Grid("hex", 6, 6, "y"), Grid("hex", 6, 6, "x", "even"), Grid("square", 6, 6, "y")]
)
def test_an_outline_runs_wherever_a_neighbour_is_outside(grid):
    cells = frozenset(cell for cell in grid.cells() if sum(cell) % 5)
    for facing, outermost in stamps._border(grid, cells).items():
        assert np.array_equal(outermost, [grid.neighbour(c, facing) not in cells for c in cells])


def test_a_long_list_of_enemies_is_cut_short(farmhouse):
    figures = [replace(farmhouse.seat(0).view.figures[0], name=name) for name in "ABCDE"]
    assert roll_call(figures[:4]) == "A, B, C, D"
    assert roll_call(figures) == "A, B, C, D and others"


def test_the_computer_waits_for_stills_that_have_fallen_behind(monkeypatch):
    battle, bot = api.start("crossroads", seed=1), api.player("charger", seed=1)
    battle.record()
    for _ in range(5):
        battle.submit(bot.choose(battle.seat(battle.decision.side)))
    assert not stills_owed.holds_up(battle)
    monkeypatch.setattr(stills_owed, "_MOST_FRAMES", 2)
    while stills_owed.holds_up(battle):
        pass
    assert arrears(battle) <= 2


def test_a_board_panned_by_the_keys_slides_and_looks_as_if_drawn_afresh(farmhouse):
    hands = Hands.at(farmhouse)
    vantage, held = hands.screen.vantage, (pygame.K_LSHIFT, pygame.K_RIGHT)
    start = vantage.camera.focus
    hands.point(vantage.camera.port.center)
    hands.send(*(pygame.Event(pygame.KEYDOWN, key=key) for key in held))
    for _ in range(10):
        hands.window.frame((), 1 / 60)
    assert vantage.sliding and vantage.camera.focus != start
    assert share_stale(hands) < 0.0005
    hands.send(*(pygame.Event(pygame.KEYUP, key=key) for key in held))
    assert vantage.pointed_cell is not None


def test_the_board_stands_still_under_a_menu_until_the_battle_changes(monkeypatch):
    hands, drawn = Hands.at(api.start("crossroads", seed=1)), []
    hands.press(pygame.K_ESCAPE)
    monkeypatch.setattr(Field, "draw", lambda field: drawn.append(field))
    hands.point(hands.find("Settings"))
    hands.press(pygame.K_DOWN)
    assert not drawn
    hands.press(pygame.K_F3)
    assert len(drawn) == 1


def test_a_rough_picture_of_the_map_is_opaque(farmhouse):
    picture = Scenery(farmhouse.art).picture(pygame.Rect(40, 40, 90, 90), 0.7, rough=True)
    assert picture.get_blendmode() == pygame.BLENDMODE_NONE
