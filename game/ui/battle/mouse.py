"""What the mouse does on the board, the minimap and the lanes, where no button takes it."""

from collections.abc import Callable

import pygame

from game.protocol.decision import Option
from game.ui.battle.controls import Controls
from game.ui.battle.session import Session
from game.ui.battle.viewport import BOARD, Viewport
from game.ui.board.minimap import MINIMAP, Minimap
from game.ui.hud.timeline import Pointing
from game.ui.kit.window import Window

_CLICK_SLOP = 6  # A right button that travels further than this is panning, not clicking.
_PANNERS = (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE)


class Mouse:
    def __init__(
        self,
        window: Window,
        session: Session,
        minimap: Minimap,
        read_rule: Callable[[Option], object],
    ) -> None:
        self._window, self._session, self._minimap = window, session, minimap
        self._read_rule = read_rule
        self._panned: float | None = None

    def let_go(self) -> None:
        self._panned, self._minimap.held = None, False

    def handle(self, event: pygame.Event, viewport: Viewport, controls: Controls | None) -> None:
        window = self._window
        if event.type == pygame.MOUSEWHEEL and window.hovered_tag == BOARD:
            viewport.zoom(event.y)
        elif event.type == pygame.MOUSEMOTION and self._panned is not None:
            by = pygame.Vector2(event.rel) / window.canvas.scale
            self._panned += by.length()
            viewport.camera.pan((by.x, by.y))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event.button, viewport, controls)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.button, viewport, controls)
        viewport.dragged = self._panned is not None and self._panned >= _CLICK_SLOP
        if self._minimap.held and window.pointer:
            self._minimap.steer(viewport.camera, window.pointer)

    def _press(self, button: int, viewport: Viewport, controls: Controls | None) -> None:
        window, session = self._window, self._session
        tag, cell = window.hovered_tag, viewport.pointed_cell
        if button == pygame.BUTTON_LEFT and tag == MINIMAP:
            self._minimap.held = True
        elif button in _PANNERS and tag == BOARD:
            self._panned = 0
        elif button == pygame.BUTTON_RIGHT and isinstance(tag, Option):
            self._read_rule(tag)
        elif button <= pygame.BUTTON_RIGHT and isinstance(tag, Pointing):
            viewport.inspect(tag.figure)
            viewport.show(session.seat.view, tag.figure)
        elif button == pygame.BUTTON_LEFT and tag == BOARD and viewport.camera.seating and not cell:
            # The circle's floor is no place. A click there lets go of whatever is in hand.
            session.playback.skip()
            viewport.inspect(None)
            if controls:
                controls.cancel()
        elif button == pygame.BUTTON_LEFT and cell and window.pointer:
            if controls:
                controls.press(cell, window.pointer)
            elif session.playback.cue:
                session.playback.skip()
            else:
                viewport.inspect(viewport.pointed_figure(session.seat.view))

    def _release(self, button: int, viewport: Viewport, controls: Controls | None) -> None:
        panned = self._panned
        if button == pygame.BUTTON_LEFT:
            self._minimap.held = False
            if controls:
                controls.release()
        elif button in _PANNERS:
            self._panned = None
            if button == pygame.BUTTON_RIGHT and panned is not None and panned < _CLICK_SLOP:
                figure = viewport.pointed_figure(self._session.seat.view)
                if figure is not None or not (controls and controls.cancel()):
                    viewport.inspect(figure)
