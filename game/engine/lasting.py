"""Readings that outlive a pause, for as long as the components that they read stay the same."""

from collections.abc import Hashable
from functools import wraps
from typing import Any, NamedTuple, cast

from game.engine.components import Component, Entity
from game.engine.scene import Reading, Scene
from game.engine.world import C

# The truth, each side's knowledge and a what-if may all differ, and are asked in turn.
_KEPT = 4


class Answer(NamedTuple):
    asked: tuple[tuple[Entity, type[Component]], ...]
    found: list[Component | None]
    value: Any


class _Tracing(Scene):
    """Notes which components are read. It has no setup, so no reading can depend on the board."""

    def __init__(self, scene: Scene) -> None:
        self.rules, self._find = scene.rules, scene.find
        self.read: dict[tuple[Entity, type[Component]], Component | None] = {}

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        found = self.read[entity, kind] = self._find(entity, kind)
        return found

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        raise TypeError("A lasting reading must name the entities that it reads.")


def lasting(reading: Reading) -> Reading:
    """For a `reading(scene, *more)` of a few components, whose result nobody changes."""

    @wraps(reading)
    def recall(scene: Scene, *more: Hashable) -> object:
        find, answers = scene.find, scene.rules.answers.setdefault((reading, more), [])
        for asked, found, value in answers:
            if [find(entity, kind) for entity, kind in asked] == found:
                return value
        tracing = _Tracing(scene)
        value = reading(tracing, *more)
        answers.insert(0, Answer(tuple(tracing.read), list(tracing.read.values()), value))
        del answers[_KEPT:]
        return value

    return cast("Reading", recall)
