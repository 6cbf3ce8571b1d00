"""Hands that can fill in a form."""

import pygame

from game.ui.setup.entrances import open_custom
from tests.ui.input_driver import Hands


class Player(Hands):
    @classmethod
    def at_custom(cls) -> "Player":
        player = cls()
        open_custom(player.window, player.app)
        player.window.draw()
        return player

    @property
    def showing(self):
        return self.window.screen

    def pick(self, row: str, choice: str) -> None:
        self.tap(row, choice)

    def fill(self, row: str, text: str) -> None:
        self.tap(row)
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        self.press(pygame.K_RETURN)

    def drop(self, path) -> None:
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def rove_to(self, tag: object, key: int = pygame.K_DOWN) -> None:
        for _ in range(60):
            if self.window.hovered_tag == tag:
                return
            self.press(key)
        raise AssertionError(f"The keys never reach {tag}")

    def lift_curtain(self) -> None:
        self.wait(1)
        self.press(pygame.K_RETURN)
