"""Makes the README's film and picture on the real screens, and a still for the manual."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

import game
from game.campaign.campaign import Campaign
from game.ui.app import App
from game.ui.kit.window import Window

IMAGES = Path(__file__).resolve().parents[1] / "images"
SCENARIO, SEED, FIRST_TICK = "beacon_hill", 2, 7
SIZE, SECONDS, FRAME = (1280, 720), 14, 0.1
LOOK_FRAMES = 8  # How long the pointer rests on a target before the order is given.


def picture_of(window: Window) -> Image.Image:
    window.draw()
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(window.surface, "RGB"))


def camp() -> Image.Image:
    window = Window(pygame.Surface(SIZE))
    App(window).show_campaign(Campaign.start("long_way_back", SEED))
    for _ in range(LOOK_FRAMES):  # Until the map is drawn.
        window.frame([], FRAME)
    return picture_of(window)


def film() -> tuple[list[Image.Image], Image.Image]:
    """The frames, and the last of them that shows the odds of an attack."""
    battle, window = game.start(SCENARIO, seed=SEED), Window(pygame.Surface(SIZE))
    player, frames = game.player("veteran", SEED), []
    while battle.state.tick < FIRST_TICK:  # The approach is left out.
        battle.submit(player.choose(battle.seat(battle.decision.side)))
    App(window).play(battle, ("human", "veteran"))
    screen, still = window.screen, None

    def shoot(*events: pygame.Event) -> None:
        window.frame(events, FRAME)
        frames.append(picture_of(window))

    def point(at: tuple[float, float]) -> pygame.Event:
        return pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))

    while len(frames) < SECONDS / FRAME and battle.decision:
        if screen.session.decision is None:
            shoot()
            continue
        seat = screen.session.seat
        command = player.choose(seat)
        if target := seat.view.figure(command.figure):
            x, y = screen.viewport.camera.centre(target.pose.cell)
            for _ in range(LOOK_FRAMES):
                shoot(point((x * window.canvas.scale, y * window.canvas.scale)))
            still = frames[-1]
            window.frame([point((0, 0))], 0)
        screen.session.submit(command)
    return frames, still


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HALFSECOND_HOME=home)
        pygame.display.init()
        taken, picture = film()
        camp().save(IMAGES / "camp.png", optimize=True)
    picture.save(IMAGES / "battle.png", optimize=True)
    palette = picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in taken)
    duration = round(1000 * FRAME)
    first.save(IMAGES / "battle.gif", save_all=True, append_images=rest, duration=duration, loop=0)
