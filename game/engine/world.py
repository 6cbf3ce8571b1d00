"""An esper world that can be snapshotted, and of which any number can be open at once."""

import itertools
import weakref
from collections.abc import Iterable
from typing import Any, TypeVar

import esper

from game.engine.components import Component, Entity

C = TypeVar("C", bound=Component)
Contents = dict[Entity, tuple[Component, ...]]

_names = (f"battle-{number}" for number in itertools.count())
# The collector can strike in the middle of another world's work, so worlds are deleted later.
_abandoned: list[str] = []


class World:
    """esper keeps its state in module globals, so every method first switches to this world.

    Entities go by our own numbers, since esper's cannot be restored from a save, and queries
    come back in that order, since esper's order depends on history.
    """

    def __init__(self, systems: Iterable[Any] = ()) -> None:
        self.systems = tuple(systems)  # Each a `System`, the most urgent first.
        self._name = next(_names)
        self._inner: dict[Entity, int] = {}
        self._outer: dict[int, Entity] = {}
        self.next_entity: Entity = 0
        self._enter()
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        for rank, system in enumerate(self.systems):
            esper.add_processor(system, priority=-rank)

    def reserve(self, count: int = 1) -> range:
        """Numbers to spawn with later."""
        self.next_entity += count
        return range(self.next_entity - count, self.next_entity)

    def spawn(self, *components: Component, number: Entity | None = None) -> Entity:
        entity = self.reserve()[0] if number is None else number
        self._create(entity, components)
        return entity

    def delete(self, entity: Entity) -> None:
        self._enter()
        inner = self._inner.pop(entity)
        del self._outer[inner]
        esper.delete_entity(inner, immediate=True)

    def put(self, entity: Entity, component: Component) -> None:
        self._enter()
        esper.add_component(self._inner[entity], component)

    def drop(self, entity: Entity, kind: type[Component]) -> None:
        if self.find(entity, kind) is not None:
            esper.remove_component(self._inner[entity], kind)

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        if esper.current_world != self._name:  # As `_enter` does, without the cost of a call.
            esper.switch_world(self._name)
        inner = self._inner.get(entity)
        return None if inner is None else esper.try_component(inner, kind)

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        self._enter()
        held = esper.get_component(kind)
        return sorted([(self._outer[inner], found) for inner, found in held]) if held else []

    def process(self, *arguments: object) -> None:
        self._enter()
        esper.process(*arguments)

    def contents(self) -> Contents:
        self._enter()
        return {entity: esper.components_for_entity(i) for entity, i in self._inner.items()}

    def restore(self, contents: Contents, next_entity: Entity) -> None:
        for entity in list(self._inner):
            self.delete(entity)
        for entity in sorted(contents):
            self._create(entity, contents[entity])
        self.next_entity = next_entity

    def _create(self, entity: Entity, components: Iterable[Component]) -> None:
        self._enter()
        inner = esper.create_entity(*components)
        self._inner[entity], self._outer[inner] = inner, entity

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)
