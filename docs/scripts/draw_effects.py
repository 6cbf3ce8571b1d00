"""Draws the manual's filmstrips of blows: `python -m docs.scripts.draw_effects`."""

from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

from game.content.ground import read_sketch
from game.content.tiled import art_for
from game.protocol import events as ev
from game.protocol.view import FigureView, Light, Look, Pose, View
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.kit.canvas import Canvas

PICTURE = Path(__file__).resolve().parent.parent / "images" / "effects.png"

_BOARD, _ = read_sketch(". . . . . . . . . . .\n" * 9, "hex")
_FAR, _NEAR, _TARGET = (2, 4), (5, 4), (6, 4)
_WIDTH, _HEIGHT, _CELL = 300, 140, 48
_WOUND = ev.Harmed(2, 12, 0.6, source=1, weapon="weapon")


def strip(
    ground: GroundView,
    weapon: str,
    events: list[ev.AnyEvent],
    times: tuple[float, ...],
    light: Light = "day",
) -> list[pygame.Surface]:
    """The times are in seconds from the landing of the blow."""
    place = _NEAR if weapon == "sword" else _FAR
    figures = (
        FigureView(1, "Ada", 0, Pose(place, 0), "up", Look("", weapon, "", 1, 0)),
        FigureView(2, "Bex", 1, Pose(_TARGET, 3), "up", Look("", "sword", "", 1, 0)),
    )
    view = View(0, ("Blue", "Orange"), 0, "", _BOARD, figures, (), 9, False, True, light=light)
    camera, playback = Camera(ground.scenery.layout), Playback(view, 0)
    x, y = camera.layout.centre(_TARGET)
    camera.place(
        (x - 1.65 * camera.layout.pitch, y - 0.25 * camera.layout.pitch),
        _CELL / camera.layout.pitch,
    )
    playback.follow(view, events)
    assert playback.cue
    frames, now = [], -playback.cue.seconds * playback.cue.lands
    for time in times:
        playback.advance(time - now)
        canvas, now = Canvas(pygame.Surface((_WIDTH - 2, _HEIGHT - 2))), time
        camera.port, canvas.blood, ground.marks = canvas.rect, True, playback.marks
        ground.draw(canvas, camera, _BOARD, None, landmarks(view))
        draw_figures(canvas, camera, view, playback)
        frames.append(canvas.surface)
    return frames


def main() -> None:
    ground = GroundView(art_for(_BOARD))
    spell = ev.Attacked("blast", 1, _FAR, 2, _TARGET, True, "weapon")
    blast = ev.Blasted("blast", _NEAR, 3, (2,), tuple(_BOARD.grid.within(_NEAR, 3)), 1, "weapon")
    killing = [replace(spell, style="swing", origin=_NEAR), _WOUND, ev.Changed(2, "dead")]
    spheres: tuple[ev.Element, ...] = "fire", "ice", "water", "earth", "air"
    rows = [
        *(
            strip(
                ground,
                "staff",
                [replace(spell, element=each), _WOUND],
                (-0.17, -0.07, 0.1, 0.25, 0.5),
            )
            for each in spheres
        ),
        strip(
            ground,
            "rifle",
            [replace(spell, style="burst"), _WOUND],
            (-0.22, -0.03, 0.02, 0.13, 1.4),
            "no_moon",
        ),
        strip(ground, "rifle", [blast, _WOUND], (0.03, 0.12, 0.28, 0.6, 1.4)),
        strip(ground, "sword", killing, (-0.16, 0.03, 0.3, 0.45, 0.89)),
    ]
    sheet = pygame.Surface((5 * _WIDTH - 2, len(rows) * _HEIGHT - 2))
    for y, row in enumerate(rows):
        sheet.fblits([(frame, (x * _WIDTH, y * _HEIGHT)) for x, frame in enumerate(row)])
    picture = Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB"))
    picture.quantize(dither=Image.Dither.NONE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
