"""From a bare picture to a friend's window, by mouse and keys."""

import pygame
import pytest

from game import api
from game.content.pictures.grid_fit import GridFit
from game.lab.kept_work import taken_up
from game.ui.board.scenery import Scenery
from game.ui.kit import theme
from tests.support.pictures import RED, SAND, picture, scenario, universal_vtt
from tests.ui.lab.lab_driver import LabHands


class Dropping(LabHands):
    def __init__(self):
        super().__init__()
        self.app.show_title()
        self.window.draw()

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.settle()

    def fill_in(self, field, text):
        self.click(self.find(field))
        self.press(pygame.K_a, pygame.KMOD_CTRL)
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        self.press(pygame.K_RETURN)

    def paint(self, first, last, *buttons):
        self.tap(*buttons)
        self.drag(self.at_cell(first), self.at_cell(last))
        self.settle()

    def colour_at(self, point):
        return self.window.surface.get_at(
            [round(each * self.window.canvas.scale) for each in point]
        )[:3]


def cells_of(board, kind):
    return {cell for cell in board.grid.cells() if board.terrain(cell).kind == kind}


@pytest.fixture
def hands():
    return Dropping()


def test_a_house_is_painted_on_a_picture_packed_and_played_by_a_friend(
    hands, tmp_path, monkeypatch
):
    hands.drop(picture(tmp_path / "house.png", (800, 500), ruled=(50, (0, 0))))
    hands.tap("Done")
    sandbox, art = hands.screen.sandbox, hands.screen.sandbox.art
    standing = sandbox.view.figures[0].pose.cell
    hands.paint(standing, (standing[0], 0), "Line")
    assert sandbox.view.board.terrain(standing).kind == "wall"
    assert sandbox.view.figures[0].pose.cell != standing
    hands.tap("undo")
    hands.paint((1, 1), (14, 8), "Box")
    hands.paint((2, 2), (3, 3), "Fill", "Level")
    hands.paint((5, 8), (5, 8), "Door")
    walls = {(x, y) for x in range(1, 15) for y in range(1, 9) if x in (1, 14) or y in (1, 8)}
    assert cells_of(sandbox.view.board, "wall") == walls - {(5, 8)}
    assert sandbox.art is art and hands.colour_at(hands.at_cell((7, 1))) != SAND

    hands.drop(picture(tmp_path / "face.png", colour=RED))
    hands.tap(f"For {sandbox.view.figures[0].name}")
    work = hands.screen.saver._work
    work.save()
    assert taken_up(work.battle).sandbox.bench.map_file == sandbox.bench.map_file
    hands.tap("menu", "Pack for a friend", "Pack")
    text = (tmp_path / "scenarios" / "house.toml").read_text()
    assert "cell = 50\n" in text and ". # # # # + # # # # # # # # # .\n" in text

    monkeypatch.setenv("HALFSECOND_HOME", str(tmp_path / "friend"))
    (tmp_path / "house.png").unlink()
    monkeypatch.setattr("game.ui.board.ground.Scenery", Scenery)  # Not shared with the lab.
    friend = Dropping()
    friend.drop(tmp_path / "exports" / "house.halfsecond")
    assert friend.screen.chosen.title == "House"
    friend.app.play(api.start(friend.screen.chosen.name, seed=1), ("human", "human"))
    friend.settle()
    view = friend.session.seat.view
    assert cells_of(view.board, "wall") == walls - {(5, 8)} and view.board.level((3, 3)) == 1
    assert friend.colour_at(friend.over((7, 1))) == SAND
    assert friend.screen._ground.scenery.relief is None
    friend.tap("wall")
    assert friend.colour_at(friend.over((7, 1))) != SAND
    assert friend.screen._ground.scenery.relief
    x, y = friend.over(view.figures[0].pose.cell)
    rim = friend.screen.viewport.camera.token_radius * 0.79
    assert friend.colour_at((x, y)) == pytest.approx(RED, abs=8)
    assert friend.colour_at((x - rim, y)) == pytest.approx(theme.side_colour(0), abs=45)


def test_the_grid_is_lined_up_by_dragging_or_typing(hands, tmp_path):
    hands.drop(picture(tmp_path / "house.webp", (800, 500)))
    screen = hands.screen
    hands.fill_in("Cells across", "16")
    assert screen.fit == GridFit(50)
    pin, far = screen.handles
    hands.drag(far, far + (far - pin) * 0.2)
    assert screen.fit.cell == pytest.approx(60, abs=0.1) and screen.handles[0] == pin
    hands.fill_in("Offset across", "7")
    hands.fill_in("Offset down", "0")
    hands.press(pygame.K_DOWN)
    hands.fill_in("Cell width, in pixels", "no number")
    hands.fill_in("Cell width, in pixels", "62,5")
    hands.tap("Hexes", "Done")
    assert hands.screen.sandbox.bench.map_file.fit == GridFit(62.5, (7, 1), "hex")

    hands.paint((1, 1), (1, 1))
    hands.tap("Line up", "Squares", "Halve the cells", "Done")
    board = hands.screen.sandbox.view.board
    assert (board.grid.kind, cells_of(board, "wall")) == ("square", {(1, 1)})
    assert hands.screen.sandbox.bench.map_file.fit.cell == 31.25


def test_files_are_opened_with_no_dropping_too_and_a_bad_one_changes_nothing(hands, tmp_path):
    title = hands.screen
    (tmp_path / "bad.png").write_text("not a picture")
    hands.drop(tmp_path / "bad.png")
    assert hands.screen is title and "damaged" in hands.window.notice
    hands.tap("Open")
    path = universal_vtt(
        tmp_path / "tomb.dd2vtt", (8, 8), [[(4, 0), (4, 4)], [(4, 5), (4, 8)]], [[(4, 4), (4, 5)]]
    )
    hands.fill_in("Path", str(path))
    assert hands.screen.sandbox.view.board.doors == ((7, 8),)
    hands.drop(scenario(tmp_path / "s.toml", 'sketch = ". . . ."'))
    assert hands.screen.sandbox.title == "House"
