"""What the lab does with a picture: put it on a counter, or line a grid up on it."""

from functools import partial
from pathlib import Path

from game.content.map_file import is_picture
from game.content.pictures.grid_fit import PICTURE_SUFFIXES, GridFit
from game.content.pictures.portraits import read_portrait
from game.content.spelling import legible
from game.lab import figures, terrain
from game.ui.kit import theme
from game.ui.kit.page import Page
from game.ui.lab.base_screen import LabBaseScreen
from game.ui.lab.forms import Button, write_buttons
from game.ui.lab.line_up import LineUpScreen
from game.ui.navigation import Navigator
from game.ui.setup.browser import Browser


class LabPictures:
    def __init__(self, screen: LabBaseScreen, navigator: Navigator) -> None:
        self._screen, self._navigator, self._popover = screen, navigator, screen.popover
        title = "A picture for the counter"
        self._browser = Browser(self._popover, title, PICTURE_SUFFIXES, self._set_portrait)

    def choose_portrait(self) -> None:
        self._browser.open()

    def take(self, path: Path) -> bool:
        """A picture that is dropped could be meant for either use."""
        if self._browser.is_open:
            self._browser.go(path)
        elif is_picture(path):
            self._popover.close()
            self._popover.open(partial(self._write_uses, path), 460)
        else:
            return False
        return True

    def line_up(self) -> None:
        screen, file = self._screen, self._screen.sandbox.bench.map_file
        back = partial(screen.window.show, screen)

        def done(fit: GridFit) -> None:
            back()
            screen.attempt(partial(terrain.refit, screen.sandbox, fit))

        if file:
            screen.window.show(LineUpScreen(screen.window, file, done, back))

    def _set_portrait(self, path: Path) -> None:
        """Raises `BadInput`."""
        screen = self._screen
        figure, picture = screen.editor.selected.id, read_portrait(path)
        screen.attempt(partial(figures.set_picture, screen.sandbox, figure, picture))

    def _write_uses(self, path: Path, page: Page) -> None:
        then, name = self._popover.then, self._screen.editor.selected.name
        page.text("Use this picture", theme.TITLE, theme.BRIGHT)
        page.text(legible(path.name))
        page.gap(8)
        uses = [
            Button("As a new map", then(partial(self._navigator.open_file, path)), "map"),
            Button(f"For {name}", then(partial(self._set_portrait, path)), "account"),
        ]
        write_buttons(page, uses, height=36)
