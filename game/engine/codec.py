"""A battle's state as plain data. Types go by their tags, never by class paths."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.engine.components import Component, Entity
from game.engine.dice import Dice
from game.engine.history import History, Record
from game.engine.laying import empty_table
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.table import Snapshot, Step, Table

S = TypeVar("S", bound=Struct)
Tagged = dict[str, Any]


class State(Struct, frozen=True):
    entities: list[tuple[Entity, list[Tagged]]]
    next_entity: Entity
    stack: list[Tagged]
    dice: Dice
    history: list[Record]


def pack(table: Table) -> State:
    snapshot = table.snapshot()
    entities = [
        (entity, sorted(msgspec.to_builtins(held), key=lambda component: component["type"]))
        for entity, held in sorted(snapshot.contents.items())
    ]
    stack = list(msgspec.to_builtins(snapshot.stack))
    return State(entities, snapshot.next_entity, stack, table.dice, list(table.history.records))


def unpack(setup: Setup, rules: Ruleset, state: State) -> Table:
    """Raises `msgspec.ValidationError` for anything that it does not know."""
    components, steps = _by_tag(Component), _by_tag(Step)
    contents = {
        entity: tuple(_untag("component", components, each) for each in held)
        for entity, held in state.entities
    }
    stack = tuple(_untag("step", steps, each) for each in state.stack)
    table = empty_table(setup, rules, state.dice)
    table.history = History(state.history)
    table.restore(Snapshot(contents, state.next_entity, stack, state.dice, len(state.history)))
    return table


def _untag(noun: str, kinds: dict[object, type[S]], data: Tagged) -> S:
    tag = data.get("type")
    if not isinstance(tag, str) or tag not in kinds:
        raise msgspec.ValidationError(f"There is no {noun} called {tag!r}")
    return msgspec.convert(data, kinds[tag])


def _by_tag(base: type[S]) -> dict[object, type[S]]:
    """Made afresh for each battle, since importing a ruleset adds to them."""
    kinds: dict[object, type[S]] = {}
    for kind in reversed(base.__subclasses__()):
        kinds |= _by_tag(kind)
    return kinds | {base.__struct_config__.tag: base}
