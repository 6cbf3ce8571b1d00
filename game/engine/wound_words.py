"""A wound in plain words, for those who do not know what the book's figures mean."""

from typing import Any

from game.engine.components import Harm

# By the least share of an unhurt figure's health that each takes.
_GRADES = ((0.5, "a grave"), (0.25, "a serious"), (0.08, "a light"), (0.0, "a slight"))


def graded(share: float) -> str:
    """Such as "a grave"."""
    return next(words for least, words in _GRADES if share >= least)


def wound_to(grade: str, place: str) -> str:
    return f"{grade} wound to the {place}" if place else f"{grade} wound"


def usual_wound(scene: Any, harm: Harm, share: float) -> str:
    return wound_to(graded(share), harm.location)
