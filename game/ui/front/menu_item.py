"""An entry in one of the front menus."""

from dataclasses import dataclass

from game.ui.kit.canvas import Action


@dataclass(frozen=True)
class MenuItem:
    label: str
    icon: str
    click: Action
    about: str = ""  # One line, under the label or as its tip.
    flag: str = ""  # A word or two that draws the eye to it.
