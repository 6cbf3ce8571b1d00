"""A battle as a picture, with no window."""

import pygame
from pygame import FRect

from game import api
from game.ui.board.camera import Camera
from game.ui.board.circle import draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.hud import header, timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Scroll

_USUAL_SIZE = (1536, 1152)


def render_battle(battle: api.Battle, size: tuple[int, int] | None = None) -> pygame.Surface:
    """The whole map and the timeline, as the person who would open the battle knows them."""
    seat = battle.seat(battle.viewer)
    actor = seat.decision.actor if seat.decision else None
    view, canvas = seat.view, Canvas(pygame.Surface(size or _USUAL_SIZE))
    width, height = canvas.rect.size
    lanes = timeline.height_for(len(seat.timeline.lanes), height)

    camera = Camera(battle.art.layout)
    camera.port = FRect(0, header.HEIGHT, width, max(1, height - header.HEIGHT - lanes))
    camera.zoom = camera.whole_map_zoom
    ground, playback = GroundView(battle.art), Playback.at(seat)
    ground.marks = playback.marks
    with canvas.clipped(camera.port):
        if not draw_circle(canvas, camera, view):
            ground.draw(canvas, camera, view.board, seat.visible, landmarks(view))
        draw_figures(canvas, camera, view, playback, actor)
    header.draw_header(canvas, FRect(0, 0, width, header.HEIGHT), battle.title, view.clock, view)
    strip = FRect(0, camera.port.bottom, width, lanes)
    timeline.TimelinePanel(canvas, strip, seat.timeline, view, view.tick, Scroll(), actor).draw()
    return canvas.surface
