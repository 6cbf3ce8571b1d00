"""A stretch of play as an animation. It needs no window."""

import io
from collections.abc import Sequence
from itertools import chain

import pygame
from PIL import Image

from game.lab.checkpoint import Checkpoint
from game.lab.sandbox import Sandbox
from game.lab.slices import Sliced
from game.ui.board.camera import Camera
from game.ui.board.playback import Playback
from game.ui.kit import theme
from game.ui.lab import overlay_paint
from game.ui.lab.lens import Subject
from game.ui.lab.picture import Easel

_GIF_WIDTH = 960
_FRAME_SECONDS = 0.07
_HOLD_SECONDS = {"tick": 0.5, "end": 1.8}
MOST_FRAMES = 900
_SAMPLE_SIDE = 400
# Colours that may flash up in the middle of the play, and be in none of the samples.
_SIGNALS = (theme.HARM, theme.HARM_TEXT, *overlay_paint.TICK_COLOURS)


def as_gif(
    stretch: Sequence[Checkpoint], subject: Subject | None, camera: Camera | None = None
) -> Sliced[bytes]:
    """The overlay follows its figure from pause to pause. Play beyond `MOST_FRAMES` is left off."""
    sandbox = Sandbox(stretch[0])
    easel = Easel(sandbox, camera, 1.0)
    playback = Playback(sandbox.view, len(sandbox.seat(0).log))
    frames: list[Image.Image] = []
    seconds: list[float] = []

    last = sandbox.at(stretch[-1])
    views = ((sandbox, subject), (last, subject), (last, None))
    palette = _palette([easel.draw(each, about, Playback(each.view, 0)) for each, about in views])

    def shoot(shown: Sandbox, length: float) -> None:
        picture = easel.draw(shown, subject, playback)
        if picture.width > _GIF_WIDTH:
            picture = pygame.transform.smoothscale_by(picture, _GIF_WIDTH / picture.width)
        frames.append(_image(picture).quantize(palette=palette, dither=Image.Dither.NONE))
        seconds.append(length)

    shoot(sandbox, _HOLD_SECONDS["end"] / 2)
    for point in stretch[1:]:
        if len(frames) >= MOST_FRAMES:
            break
        before, sandbox = sandbox, sandbox.at(point)
        playback.follow(sandbox.view, sandbox.seat(0).log)
        moved = playback.cue is not None
        while playback.cue:
            shoot(before, _FRAME_SECONDS)
            playback.advance(_FRAME_SECONDS)
            yield None
        if moved or point.resting or point is stretch[-1]:
            shoot(sandbox, _HOLD_SECONDS["end" if point is stretch[-1] else "tick"])
            playback.popups.clear()
        yield None
    content, lengths = io.BytesIO(), [round(1000 * each) for each in seconds]
    frames[0].save(
        content, "gif", save_all=True, append_images=frames[1:], duration=lengths, loop=0
    )
    return content.getvalue()


def _palette(samples: Sequence[pygame.Surface]) -> Image.Image:
    """One for all frames, so that the ground holds still and only what moves is stored."""
    side = _SAMPLE_SIDE
    sheet = pygame.Surface((side * len(samples), side))
    for number, sample in enumerate(samples):
        sheet.blit(pygame.transform.scale(sample, (side, side)), (number * side, 0))
    found = _image(sheet).quantize(255 - len(_SIGNALS), Image.Quantize.MAXCOVERAGE, kmeans=1)
    found.putpalette([*chain.from_iterable(_SIGNALS), *(found.getpalette() or ())])
    return found


def _image(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
