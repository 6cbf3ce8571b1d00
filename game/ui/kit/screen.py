"""What every screen is to the window that runs it."""

from pathlib import Path

import pygame

from game.ui.kit.canvas import Canvas


class Screen:
    """What a window shows. Clicks that a spot takes never arrive here."""

    def catch_up(self) -> bool:
        """Before a key or a click, finish what the last began. Says whether there was anything."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether anything changed."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """A key, or the mouse."""

    def take_file(self, path: Path) -> bool:
        """One that has been dropped on the window. Says whether this screen had a use for it."""
        return False

    def leave(self) -> None:
        """Another screen is taking over, or the window is closing."""


class Companion(Screen):
    """It runs beside whatever screen is shown, is drawn over it, and sees its input first."""

    def takes(self, event: pygame.Event) -> bool:
        raise NotImplementedError
