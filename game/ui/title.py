"""The title screen: the name and the menu, over a fight."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.errors import HalfsecondError
from game.storage.battles import last_unfinished
from game.storage.campaign_labels import last_campaign
from game.ui.front.menu_item import MenuItem
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.modal import Modal
from game.ui.kit.surface_cache import SURFACES
from game.ui.kit.theme import BODY, BRIGHT, INK, MUTED, SMALL
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator

if TYPE_CHECKING:
    from game.ui.front.scene import TitleScene

_LEFT, _WIDTH = 56, 390  # Of the menu.
_SHADE = 700
_ROW, _MENU_TOP, _FOOT = 66, 214, 68
_WORDMARK = theme.Style(72, "Black")
_ENTRY = theme.Style(22, "Bold")
_MOTTO = "When you act, and which way you face, decide the fight."


class TitleScreen(Screen):
    """`menu` is asked afresh at each visit. Without `scenic`, the fight is left out."""

    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        menu: Callable[[], Sequence[MenuItem]],
        rules: Action,
        scenic: bool,
    ) -> None:
        self._window, self._navigator, self._modal = window, navigator, Modal(window)
        self._menu = menu
        self._foot = (
            MenuItem("Battles", "folder_open", navigator.show_battles, "Saves and replays\nB"),
            MenuItem("Open", "file_image", self._browse, "A scenario, a map, a picture or a save"),
            MenuItem("Rules", "book_open_variant", rules, "Every rule, to search and to read"),
            MenuItem("Settings", "cog", self._open_settings),
            MenuItem("Help", "help", self._open_help),
            MenuItem("Quit", "power", window.close),
        )
        self._items: list[MenuItem] = []
        self._resume: MenuItem | None = None
        self._lit = 0
        self._scene: TitleScene | None = None
        self._setting, self._drawn = self._set_scene() if scenic else iter(()), False

    def arrive(self) -> None:
        self._modal.close()
        self._resume, self._lit = None, 0
        if slot := last_unfinished():
            summary = slot.label.summary
            about = f"{summary.title} · {summary.clock}" if summary else "Your last battle"
            load = partial(self._navigator.load, slot.path)
            self._resume = MenuItem("Continue", "play", load, about)
        if campaign := last_campaign(since=slot.written if slot else 0):
            go_on = partial(self._go_on, campaign[0])
            self._resume = MenuItem("Continue", "play", go_on, campaign[1])
        self._items = [*filter(None, [self._resume]), *self._menu()]

    def _go_on(self, campaign: Path) -> None:
        try:
            self._navigator.open_file(campaign)
        except HalfsecondError as error:
            self._window.say(str(error))

    def update(self, seconds: float) -> bool:
        """The scene is slow to set, so the menu does not wait for it."""
        if self._drawn and next(self._setting, False):
            return True
        return bool(self._scene and not self._modal.showing and self._scene.update(seconds))

    def _set_scene(self) -> Iterator[bool]:
        """A piece to a frame, so that a click is heard between them."""
        from game.ui.front import scene

        yield True
        battle = scene.opening_battle()
        yield True
        self._scene = scene.TitleScene(battle)
        yield True

    def handle(self, event: pygame.Event) -> None:
        window = self._window
        if event.type == pygame.KEYDOWN:
            self._modal.key(event) if self._modal.showing else self._key(event)
        elif event.type == pygame.MOUSEMOTION and not self._modal.showing:
            labels = [item.label for item in self._items]
            if window.hovered_tag in labels:
                self._lit = labels.index(str(window.hovered_tag))

    def _key(self, event: pygame.Event) -> None:
        window, shortcut = self._window, self._window.keys.shortcut(event.key)
        actions: dict[object, Action | None] = {
            pygame.K_c: self._resume.click if self._resume else None,
            pygame.K_b: self._navigator.show_battles,
            pygame.K_ESCAPE: window.stop_roving,
            "confirm": self._items[self._lit].click,
            "next": partial(self._rove, -1 if window.shift else 1),
            "help": self._open_help,
            "quick load": self._navigator.quick_load,
        }
        if window.keyboard_pointer and event.key in ARROWS:
            window.move_pointer(ARROWS[event.key])
        elif step := {"up": -1, "down": 1}.get(shortcut):
            if self._lit + step < len(self._items):
                self._lit = (self._lit + step) % len(self._items)
            else:
                self._rove(1)
        elif action := actions.get(shortcut) or actions.get(event.key):
            action()

    def _rove(self, step: int) -> None:
        """From the menu into the row of buttons below it, and along that."""
        window = self._window
        labels = [item.label for item in self._foot]
        here = window.hovered_tag if window.keyboard_pointer else None
        place = labels.index(str(here)) + step if here in labels else 0
        if not 0 <= place < len(labels):
            window.stop_roving()
        elif spot := next((s for s in window.canvas.spots if s.tag == labels[place]), None):
            window.pointer, window.keyboard_pointer = spot.rect.center, True

    def draw(self, canvas: Canvas) -> None:
        self._drawn = True
        self._modal.draw(canvas, self._draw_body, self._scene)

    def _draw_body(self, canvas: Canvas) -> None:
        whole, edge = canvas.rect, _LEFT + _WIDTH + 40
        if self._scene:
            self._scene.draw(canvas, FRect(edge, 0, max(1, whole.w - edge), whole.h))
            canvas.blit(_shade(canvas.px(_SHADE), canvas.surface.height), (0, 0))
        else:
            canvas.surface.fill(INK)
        row = min(_ROW, (whole.h - _MENU_TOP - _FOOT) / len(self._items))
        top = (whole.h - _MENU_TOP - _FOOT - row * len(self._items)) * 0.4
        _draw_wordmark(canvas, _LEFT, top + 74)
        for number, item in enumerate(self._items):
            rect = FRect(_LEFT - 14, top + _MENU_TOP + number * row, _WIDTH + 28, row - 4)
            roving = self._window.keyboard_pointer
            _draw_entry(canvas, rect, item, not roving and number == self._lit)
        x = _LEFT - 14.0
        for item in self._foot:
            rect = FRect(x, whole.h - 54, widgets.button_width(canvas, item.label, item.icon), 34)
            widgets.button(canvas, rect, item.label, item.click, icon=item.icon, tip=item.about)
            x = rect.right + 6

    def _open_settings(self) -> None:
        from game.ui.settings import general

        self._modal.open(general.SettingsPage(self._window, self._modal), general.WIDTH)

    def _browse(self) -> None:
        from game.ui.setup.browser import file_browser

        file_browser(self._modal, self._navigator).open()

    def _open_help(self) -> None:
        from game.ui.battle import help_page

        columns = help_page.write_welcome, help_page.write_rulesets
        self._modal.open(
            help_page.HelpPage(self._window.keys, "The game", columns), help_page.WIDTH
        )


def _draw_entry(canvas: Canvas, rect: FRect, item: MenuItem, lit: bool) -> None:
    canvas.spot(rect, item.click, tag=item.label)
    if lit:
        canvas.box(rect, theme.TEXT, 10)
    ink, x = INK if lit else BRIGHT, rect.x + 62
    canvas.icon(item.icon, (rect.x + 31, rect.centery), 30, INK if lit else theme.GOAL)
    used = canvas.text(item.label, (x, rect.centery - 10), _ENTRY, ink)
    quiet = theme.RULE if lit else MUTED
    canvas.text(item.about, (x, rect.centery + 13), SMALL, quiet, width=rect.right - x - 10)
    if item.flag:
        widgets.chip(canvas, item.flag, (x + used + 10, rect.centery - 9), INK, theme.GOAL, 0)


def _draw_wordmark(canvas: Canvas, x: float, y: float) -> None:
    """The name, over two lanes of a timeline in which one blow falls just before the other."""
    width = canvas.text("Halfsecond", (x, y), _WORDMARK, BRIGHT)
    for side, share in enumerate((0.8, 0.92)):
        colour, level = theme.side_colour(side), y + 52 + side * 16
        canvas.box(FRect(x, level - 4, width * share, 8), theme.mix(theme.RAISED, colour, 0.6), 4)
        canvas.icon("rhombus", (x + width * share + 10, level), 18, colour)
    canvas.text(_MOTTO, (x, y + 100), BODY, theme.TEXT)


@SURFACES.keeps
def _shade(width: int, height: int) -> pygame.Surface:
    """Ink behind the menu, which thins out towards the fight."""
    steps = 64
    strip = pygame.Surface((steps, 1), pygame.SRCALPHA)
    for step in range(steps):
        thinned = max(0.0, (step / (steps - 1) - 0.5) / 0.5)
        strip.set_at((step, 0), theme.fade(INK, 0.93 * (1 - thinned**2 * (3 - 2 * thinned))))
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (width, 1)), (width, height))
