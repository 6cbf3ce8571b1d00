"""The lab's view as a picture, or a stretch of play as an animation. Neither needs a window."""

import io
import math
from collections.abc import Sequence
from copy import copy
from itertools import chain

import pygame
from msgspec.structs import replace
from PIL import Image
from pygame import FRect

from game.lab.checkpoint import Checkpoint
from game.lab.sandbox import Sandbox
from game.lab.slices import Sliced
from game.ui.board.camera import Camera
from game.ui.board.circle import draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.hud import header, timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll
from game.ui.lab import annotations, overlay_paint
from game.ui.lab.exhibit import DIAGRAM_HEIGHT, Exhibit, has_diagram
from game.ui.lab.lens import Lens, Subject, magnify

_HANDOUT = (960, 760)  # The most room that a whole map is given, in layout units.
_HANDOUT_SCALE = 1.5
_GIF_WIDTH = 960
_FRAME_SECONDS = 0.07
_HOLD_SECONDS = {"tick": 0.5, "end": 1.8}
MOST_FRAMES = 900
_SAMPLE_SIDE = 400
# Colours that may flash up in the middle of the play, and be in none of the samples.
_SIGNALS = (theme.HARM, theme.HARM_TEXT, *overlay_paint.TICK_COLOURS)


class OffscreenLab:
    """The board, legend and timeline with none of the tools. With no camera, the whole map."""

    def __init__(self, sandbox: Sandbox, camera: Camera | None, scale: float) -> None:
        self.camera = copy(camera) if camera else _whole_map(sandbox)
        self.camera.port = FRect((0, header.HEIGHT), self.camera.port.size)
        self._lens, self._scale = Lens(sandbox.art), scale

    def draw(self, sandbox: Sandbox, subject: Subject | None, playback: Playback) -> pygame.Surface:
        camera, seat, lens = self.camera, sandbox.open_seat(0), self._lens
        view, port = replace(seat.view, goals=()), camera.port
        legend = FRect(port.bottomleft, (port.w, annotations.LEGEND_HEIGHT if subject else 0))
        diagram = subject is not None and has_diagram(subject.kind)
        height = DIAGRAM_HEIGHT if diagram else timeline.height_for(len(seat.timeline.lanes), 864)
        dock = FRect(legend.bottomleft, (port.w, height))
        canvas = Canvas(pygame.Surface([round(side * self._scale) for side in dock.bottomright]))
        magnify(canvas, self._scale / canvas.scale)
        lens.focus(sandbox, subject, camera, canvas)
        lens.work(math.inf)
        finding = lens.finding
        exhibit = (
            Exhibit(canvas, camera, finding, subject.query.cell) if finding and subject else None
        )
        with lens.ground.labelled(canvas, camera):
            lens.ground.marks = playback.marks
            if not draw_circle(canvas, camera, view, playback):
                lens.ground.draw(canvas, camera, view.board, None, landmarks(seat.view))
            named = [figure.id for figure in view.figures]
            actor = subject.figure if subject else None
            draw_figures(canvas, camera, view, playback, actor, named, numbered=lens.numbered)
            if exhibit:
                exhibit.draw_marks()
        top = FRect(0, 0, port.w, header.HEIGHT)
        header.draw_header(canvas, top, sandbox.title, playback.clock, view)
        canvas.fill(dock, theme.PANEL)
        if finding:
            annotations.draw_legend(canvas, legend, finding.overlay, None)
        if exhibit and diagram:
            exhibit.draw_diagram(dock)
        else:
            timeline.TimelinePanel(
                canvas, dock, seat.timeline, view, playback.tick, Scroll()
            ).draw()
        return canvas.surface


def render_view(
    sandbox: Sandbox,
    subject: Subject | None,
    camera: Camera | None = None,
    scale: float = _HANDOUT_SCALE,
) -> pygame.Surface:
    return OffscreenLab(sandbox, camera, scale).draw(sandbox, subject, Playback(sandbox.view, 0))


def _whole_map(sandbox: Sandbox) -> Camera:
    camera = Camera(sandbox.art.layout)
    camera.port = FRect((0, 0), _HANDOUT)
    camera.zoom = camera.whole_map_zoom
    camera.port.h = math.ceil(camera.layout.size[1] * camera.zoom)
    return camera


def as_gif(
    stretch: Sequence[Checkpoint], subject: Subject | None, camera: Camera | None = None
) -> Sliced[bytes]:
    """The overlay follows its figure from pause to pause. Play beyond `MOST_FRAMES` is left off."""
    sandbox = Sandbox(stretch[0])
    easel = OffscreenLab(sandbox, camera, 1.0)
    playback = Playback.at(sandbox.open_seat(0))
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
        playback.follow(sandbox.view, sandbox.open_seat(0).log)
        moved = playback.cue is not None
        while playback.cue:
            shoot(before, _FRAME_SECONDS)
            playback.advance(_FRAME_SECONDS)
            yield None
        if moved or point.resting or point is stretch[-1]:
            shoot(sandbox, _HOLD_SECONDS["end" if point is stretch[-1] else "tick"])
            playback.skip()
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
