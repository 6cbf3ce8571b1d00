"""How the story names a crowd and a length of time."""

from collections.abc import Iterable

from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.wording import listed, plural

_MOST_NAMES = 4
_MINUTE, _HOUR = 60, 3600
_ROUND_MINUTES = {1: "a minute", 30: "half an hour", 60: "an hour"}


def names(scene: Scene, figures: Iterable[FigureId]) -> str:
    every = [scene.name(figure) for figure in figures]
    if len(every) > _MOST_NAMES + 1:
        every[_MOST_NAMES:] = [f"{len(every) - _MOST_NAMES} others"]
    return listed(every)


def duration(seconds: int) -> str:
    if seconds < _MINUTE:
        return plural(seconds, "second")
    if seconds >= 2 * _HOUR:
        return f"{round(seconds / _HOUR)} hours"
    minutes = round(seconds / _MINUTE)
    return _ROUND_MINUTES.get(minutes, f"{minutes} minutes")
