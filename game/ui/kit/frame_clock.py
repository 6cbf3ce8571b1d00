"""When the next frame is due: sixty times a second, but far less often while nothing moves."""

import pygame

FRAME_RATE = 60
_DROWSY_FRAMES = 60  # So many frames with no new picture, and the window rests.
_RESTING_FRAMES = 12  # At rest, time is passed on to the screen after this many.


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
