"""The lab shows a small map whole, and keeps it so."""

from pygame import FRect

from game.protocol.decision import FigureId
from game.protocol.view import View
from game.ui.battle.viewport import Viewport
from game.ui.board.camera import Camera

_SMALLEST_CELL, _LARGEST_CELL = 30, 110  # A map is shown whole if its cells can be this wide.


def frame_board(viewport: Viewport, view: View, subject: FigureId) -> None:
    camera = viewport.camera
    viewport.frame(view, subject)
    if camera.whole_map_zoom * camera.layout.pitch >= _SMALLEST_CELL:
        show_whole(camera)


def fit(viewport: Viewport, view: View, subject: FigureId, port: FRect, painting: bool) -> None:
    """A map that was shown whole stays whole as the panels about it come and go."""
    camera = viewport.camera
    if port != camera.port:
        resized, whole = port.w != camera.port.w, camera.zoom <= camera.whole_map_zoom
        camera.port = port
        if resized and not painting:
            frame_board(viewport, view, subject)
        elif resized or whole:
            show_whole(camera)


def show_whole(camera: Camera) -> None:
    camera.zoom = min(camera.whole_map_zoom, _LARGEST_CELL / camera.layout.pitch)
    camera.pan((0, 0))  # This stops any glide.
    camera.focus = camera.layout.size[0] / 2, camera.layout.size[1] / 2


def shows_whole(camera: Camera) -> bool:
    whole = FRect(camera.to_screen((0, 0)), [side * camera.zoom for side in camera.layout.size])
    return camera.port.inflate(2, 2).contains(whole)
