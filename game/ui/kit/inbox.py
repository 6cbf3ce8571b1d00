"""Input that has to wait while a screen is busy, so that none is lost or meets the wrong screen."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

import pygame


class Inbox:
    """A key or a left click waits, and all that follows it. Looking about until then is free."""

    def __init__(self) -> None:
        self._waiting: deque[pygame.Event] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def due(
        self, events: Iterable[pygame.Event], is_busy: Callable[[], bool]
    ) -> Iterator[pygame.Event]:
        """In the order that they came. Any of them may make the screen busy again."""
        self._waiting += events
        while self._waiting and not (_acts(self._waiting[0]) and is_busy()):
            yield self._waiting.popleft()


def _acts(event: pygame.Event) -> bool:
    click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
    return click or event.type == pygame.KEYDOWN
