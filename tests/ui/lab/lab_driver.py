"""Hands that wait for the overlay."""

from game.ui.lab.base_screen import LabBaseScreen
from tests.lab.benches import fresh
from tests.ui.input_driver import Hands


class LabHands(Hands):
    @property
    def screen(self):
        return self.window.screen

    def at_cell(self, cell):
        return self.screen.viewport.camera.centre(cell)

    def tap(self, *tags):
        for tag in tags:
            super().tap(tag)
            self.settle()

    def settle(self):
        self.window.draw()
        super().settle()
        while isinstance(self.screen, LabBaseScreen) and self.screen.lens.busy:
            super().settle()


def lab(rules=None):
    hands = LabHands()
    hands.app.lab.open(fresh(rules=rules))
    hands.settle()
    return hands
