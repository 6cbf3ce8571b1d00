"""The page of settings."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import get_args

from pygame import FRect

from game.protocol.decision import Option
from game.storage.settings import Speed
from game.ui.kit import theme, widgets
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.settings import bindings

WIDTH = 600
_NAMES = 230
_SWITCH: Mapping[object, str] = {True: "On", False: "Off"}

# Each setting's label, its choices, and a tip.
_SETTINGS: Mapping[str, tuple[str, Mapping[object, str], str]] = {
    "muted": ("Sound", {False: "On", True: "Off"}, ""),
    "volume": ("Volume", {level: str(level) for level in (25, 40, 55, 70, 85, 100)}, ""),
    "full_screen": ("Full screen", _SWITCH, ""),
    "scale": (
        "Interface size",
        {size: f"{size}%" for size in (60, 80, 100, 110, 120)},
        "Text is never under 14 pixels, and the layout always fits.",
    ),
    "speed": ("Animation", {speed: speed.capitalize() for speed in get_args(Speed)}, ""),
    "shake": ("Hits shake the board", _SWITCH, ""),
    "counters": (
        "Figures",
        {False: "People", True: "Counters"},
        "From afar they are always counters.",
    ),
    "blood": ("Blood", _SWITCH, ""),
    "minimap": ("Minimap", _SWITCH, "It shows when much of the map is out of view."),
    "show_walls": ("Mark walls", _SWITCH, "Walls, cover and height, where the map is a picture."),
    "warn_of_back": (
        "Warn of a turned back",
        _SWITCH,
        "Ask before a move that ends with a known enemy behind the figure.",
    ),
}


class SettingsPage:
    def __init__(self, window: Window, modal: Modal, options: Sequence[Option] = ()) -> None:
        """`options` are the actions on offer, whose keys can then be changed too."""
        self._window, self._modal, self._options = window, modal, options

    def __call__(self, page: Page) -> None:
        page.text("Settings", theme.TITLE, theme.BRIGHT)
        for name in _SETTINGS:
            page.gap()
            page.add(34, partial(self._draw_setting, page, name))
        page.gap(18)
        page.add(38, partial(self._draw_buttons, page))

    def _draw_setting(self, page: Page, name: str, rect: FRect) -> None:
        label, choices, tip = _SETTINGS[name]
        page.canvas.text(label, rect.midleft, width=_NAMES - 8)
        step = (rect.w - _NAMES + 4) / len(choices)
        for number, (value, text) in enumerate(choices.items()):
            widgets.button(
                page.canvas,
                FRect(rect.x + _NAMES + number * step, rect.y, step - 4, rect.h),
                text,
                partial(self._change, name, value),
                tip=tip,
                chosen=getattr(self._window.settings, name) == value,
                tag=(name, value),
            )

    def _draw_buttons(self, page: Page, rect: FRect) -> None:
        rebinding = bindings.BindingsPage(self._window, self._options, self._modal.back)
        keys = partial(self._modal.open, rebinding, bindings.WIDTH)
        left = FRect(rect.topleft, (rect.w / 2 - 3, rect.h))
        widgets.button(page.canvas, left, "Keys", keys, icon="keyboard")
        widgets.button(page.canvas, left.move(left.w + 6, 0), "Done", self._modal.back, key="Esc")

    def _change(self, name: str, value: object) -> None:
        self._window.change(**{name: value})
        if name in ("muted", "volume"):
            self._window.speaker.play("parry")
