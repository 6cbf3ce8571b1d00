"""Films the README's picture: the opening of a battle, played on the real screen."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

import game
from game.ui.app import App
from game.ui.kit.window import Window

FILM = Path(__file__).resolve().parents[1] / "images" / "battle.gif"
SIZE, SECONDS, FRAME = (1280, 720), 16, 0.1
LOOK_FRAMES = 7  # How long the pointer rests on a target before the order is given.


def film() -> list[Image.Image]:
    battle, window = game.start("crossroads", seed=3), Window(pygame.Surface(SIZE))
    App(window).play(battle, ("human", "charger"))
    screen, player, frames = window.screen, game.player("charger"), []

    def shoot(*events: pygame.Event) -> None:
        window.frame(events, FRAME)
        window.draw()
        frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(window.surface, "RGB")))

    while len(frames) < SECONDS / FRAME and battle.decision:
        if screen.session.decision is None:
            shoot()
            continue
        seat = screen.session.seat
        command = player.choose(seat)
        if target := seat.view.figure(command.figure):
            x, y = screen.viewport.camera.centre(target.pose.cell)
            at = (x * window.canvas.scale, y * window.canvas.scale)
            for _ in range(LOOK_FRAMES):
                shoot(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
        screen.session.submit(command)
    return frames


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HALFSECOND_HOME=home)
        pygame.display.init()
        taken = film()
    palette = taken[len(taken) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in taken)
    first.save(FILM, save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0)
