"""Draws a board with no window."""

import pygame

from game.ui.board.camera import Camera
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.kit.canvas import Canvas


class Easel:
    """A battle's board, off screen."""

    def __init__(self, battle, cell=32):
        layout = battle.art.layout
        self.ground, self.camera = GroundView(battle.art), Camera(layout)
        self.camera.zoom = cell / layout.pitch
        self.canvas = Canvas(pygame.Surface([side * self.camera.zoom for side in layout.size]))
        self.camera.port, self.canvas.blood = self.canvas.rect, True

    def draw(self, view, playback, visible=None):
        self.ground.marks, playback.popups = playback.marks, []
        self.ground.draw(self.canvas, self.camera, view.board, visible, landmarks(view))
        draw_figures(self.canvas, self.camera, view, playback)
        return pygame.image.tobytes(self.canvas.surface, "RGB")

    def film(self, before, after, step=0.1):
        """The different pictures from one seat to the next."""
        playback = Playback.at(before)
        frames = {self.draw(before.view, playback, before.visible)}
        playback.follow(after.view, after.log)
        while playback.is_moving:
            frames.add(self.draw(after.view, playback, after.visible))
            playback.advance(step)
        return frames | {self.draw(after.view, playback, after.visible)}
