"""Keeps the replay's stills from falling so far behind that a save must stall to finish them."""

import time

import pygame

from game import api
from game.review.stills import arrears, develop_one

_MOST_FRAMES = 40
_RESTING = 0.1  # Only a window that nobody is touching lets this many seconds pass in a frame.
_AT_REST, _IN_A_FRAME = 0.25, 0.006  # The seconds to spend.


def catch_up(battle: api.Battle, seconds: float) -> None:
    """While the window rests, and until the player stirs."""
    if seconds > _RESTING:
        _develop(battle, _AT_REST)


def holds_up(battle: api.Battle) -> bool:
    """Whether the computer must leave this frame to the stills."""
    if behind := arrears(battle) > _MOST_FRAMES:
        _develop(battle, _IN_A_FRAME)
    return behind


def _develop(battle: api.Battle, seconds: float) -> None:
    until = time.perf_counter() + seconds
    while develop_one(battle) and time.perf_counter() < until and not pygame.event.peek():
        pass
