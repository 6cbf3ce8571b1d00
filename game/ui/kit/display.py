"""The real window on the desktop, and when its next frame is due."""

import os

import pygame

from game.errors import BadInput

SMALLEST = (1280, 720)
_REPEAT = (350, 45)  # Milliseconds before a held key repeats, and between repeats.
FRAME_RATE = 60
_DROWSY_FRAMES = 60  # So many frames with no new picture, and the window rests.
_RESTING_FRAMES = 12  # At rest, time is passed on to the screen after this many.


def open_display(full_screen: bool, size: tuple[int, int] | None = None) -> pygame.Surface:
    """Only the display is started, so no audio device is needed."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back on a driver that shows nothing, and would run for ever.
        if driver in ("offscreen", "dummy", "evdev") and os.getenv("SDL_VIDEODRIVER") != driver:
            raise pygame.error(driver)
        pygame.display.set_caption("Halfsecond")
        pygame.key.set_repeat(*_REPEAT)
        width, height = pygame.display.get_desktop_sizes()[0]
        if full_screen:
            return pygame.display.set_mode((width, height), pygame.FULLSCREEN)
        if pygame.display.get_surface() and pygame.display.is_fullscreen():
            # A window cannot leave full screen and take a new size in one step.
            pygame.display.set_mode((width, height), pygame.RESIZABLE)
        usual = max(SMALLEST[0], int(width * 0.9)), max(SMALLEST[1], int(height * 0.88))
        return pygame.display.set_mode(size or usual, pygame.RESIZABLE)
    except pygame.error:
        raise BadInput(
            "There is no display to open a window on. Without one, `halfsecond simulate` plays "
            "battles and `halfsecond render` draws pictures."
        ) from None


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
