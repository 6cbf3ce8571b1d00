"""A battle's state as plain data. Types go by their tags, never by class paths."""

from operator import attrgetter
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.engine.components import Component, Entity
from game.engine.dice import Dice
from game.engine.history import History, Record
from game.engine.new_battle import empty_state
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.state import BattleState, Snapshot, Step

S = TypeVar("S", bound=Struct)
Tagged = dict[str, Any]


class PackedState(Struct, frozen=True):
    entities: list[tuple[Entity, list[Tagged]]]
    next_entity: Entity
    stack: list[Tagged]
    dice: Dice
    history: list[Record]


def pack(state: BattleState) -> PackedState:
    snapshot = state.snapshot()
    entities = [
        (entity, sorted(msgspec.to_builtins(held), key=lambda component: component["type"]))
        for entity, held in sorted(snapshot.contents.items())
    ]
    stack = list(msgspec.to_builtins(snapshot.stack))
    return PackedState(
        entities, snapshot.next_entity, stack, state.dice, list(state.history.records)
    )


def unpack(setup: Setup, rules: Ruleset, packed: PackedState) -> BattleState:
    """Raises `msgspec.ValidationError` for anything that it does not know."""
    components, steps = tagged(Component, rules), tagged(Step, rules)
    contents = {
        entity: tuple(untag("component", components, each) for each in held)
        for entity, held in packed.entities
    }
    stack = tuple(untag("step", steps, each) for each in packed.stack)
    state = empty_state(setup, rules, packed.dice)
    state.history = History(packed.history)
    state.restore(Snapshot(contents, packed.next_entity, stack, packed.dice, len(packed.history)))
    return state


def tag_of(component: Component) -> str:
    return str(component.__struct_config__.tag)


def untag(noun: str, kinds: dict[object, type[S]], data: Tagged) -> S:
    tag = data.get("type")
    if not isinstance(tag, str) or tag not in kinds:
        raise msgspec.ValidationError(f"There is no {noun} called {tag!r}")
    return msgspec.convert(data, kinds[tag])


def tagged(base: type[S], rules: Ruleset) -> dict[object, type[S]]:
    """Under house rules, the ruleset's classes are those of its copy."""
    return {
        tag: attrgetter(kind.__qualname__)(copy)
        if (copy := rules.modules.get(kind.__module__))
        else kind
        for tag, kind in by_tag(base).items()
    }


def by_tag(base: type[S]) -> dict[object, type[S]]:
    """Made afresh for each battle, since importing a ruleset adds to them. The first wins."""
    kinds: dict[object, type[S]] = {}
    for kind in reversed(base.__subclasses__()):
        kinds |= by_tag(kind)
    return kinds | {base.__struct_config__.tag: base}
