"""The real window on the desktop, and when its next frame is due."""

import os
import sys

import pygame

from game.errors import BadInput
from game.ui.kit.icon import game_icon
from game.ui.kit.theme import Point

SMALLEST = (1280, 720)
_USUAL_SHARE = (0.9, 0.88)
_ICON_SIZE = 64
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # Or Windows stretches the picture on a scaled monitor.
    "SDL_IME_SHOW_UI": "1",  # Or an input method cannot show its list of words.
}
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_REPEAT = (350, 45)  # Milliseconds before a held key repeats, and between repeats.
FRAME_RATE = 60
_DROWSY_FRAMES = 60  # So many frames with no new picture, and the window rests.
_RESTING_FRAMES = 12  # At rest, time is passed on to the screen after this many.


class Display:
    """The desktop measures in points, and the game in pixels. This turns each into the other."""

    def __init__(self, title: str = "Halfsecond", share: Point = _USUAL_SHARE) -> None:
        """It takes a `share` of the main monitor's width and height, or what the layout needs."""
        try:
            _start_video()
            self._window = pygame.Window(title, hidden=True, resizable=True, allow_high_dpi=True)
            self._window.size = [
                round(max(least / self.density, whole * part))
                for least, whole, part in zip(
                    SMALLEST, pygame.display.get_desktop_sizes()[0], share, strict=True
                )
            ]
            self._window.position = pygame.WINDOWPOS_CENTERED
            self._window.set_icon(game_icon(_ICON_SIZE))
            self._window.show()
        except pygame.error:
            raise BadInput(
                "There is no display to open a window on. Without one, `halfsecond simulate` plays "
                "battles and `halfsecond render` draws pictures."
            ) from None
        self._is_full = False
        self._caret: pygame.Rect | None = None
        pygame.key.set_repeat(*_REPEAT)
        self.take_text(False)

    @property
    def surface(self) -> pygame.Surface:
        """It is always the same one, and changes size with the window."""
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point, on the monitor that the window is on."""
        return self.surface.width / self._window.size[0]

    def flip(self) -> None:
        self._window.flip()

    def fill_screen(self, full: bool) -> None:
        """Whichever monitor it is on. Afterwards it has its old size and place again."""
        if full and not self._is_full:
            self._window.set_fullscreen(desktop=True)
        elif self._is_full and not full:
            self._window.set_windowed()
        self._is_full = full

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        if event.type not in _POINTING:
            return event
        places = (name for name in ("pos", "rel") if name in event.dict)
        scaled = {name: tuple(each * self.density for each in event.dict[name]) for name in places}
        return pygame.Event(event.type, event.dict | scaled)

    def take_text(self, wanted: bool) -> None:
        """While it does, an input method has the keys first. Anything half composed is dropped."""
        pygame.key.stop_text_input()
        self._caret = None
        if wanted:
            pygame.key.start_text_input()

    def place_caret(self, caret: pygame.Rect) -> None:
        """An input method offers its words beside it."""
        if caret != self._caret:
            self._caret = caret
            unit = 1 if sys.platform == "win32" else self.density  # There, SDL passes it on as is.
            pygame.key.set_text_input_rect([round(each / unit) for each in caret])


def _start_video() -> None:
    """Only the display is started, so no audio device is needed."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    driver = pygame.display.get_driver()
    # With no display SDL falls back on a driver that shows nothing, and would run for ever.
    if driver in ("offscreen", "dummy", "evdev") and os.getenv("SDL_VIDEODRIVER") != driver:
        raise pygame.error(driver)


class FrameClock:
    def __init__(self) -> None:
        self._clock = pygame.Clock()
        self._still = 0

    def wake(self) -> None:
        self._still = 0

    def wait(self) -> tuple[list[pygame.Event], float]:
        """Sleep until there is a frame to run. Returns its input, and the seconds since the last.

        pygame.event.wait does not block: it polls every millisecond, and so costs far more.
        """
        self._still += 1
        seconds = 0.0
        for _ in range(_RESTING_FRAMES if self._still > _DROWSY_FRAMES else 1):
            seconds += self._clock.tick(FRAME_RATE) / 1000
            if events := pygame.event.get():
                break
        return events, seconds
