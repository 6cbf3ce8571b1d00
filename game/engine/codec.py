"""A battle's state as plain data. Types go by their tags, never by class paths."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.engine.components import Component, Entity
from game.engine.dice import Dice
from game.engine.history import History, Record
from game.engine.referee import empty_table
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.steps import Step
from game.engine.table import Snapshot, Table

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
    contents = {
        entity: tuple(_untag(Component, each) for each in held) for entity, held in state.entities
    }
    stack = tuple(_untag(Step, each) for each in state.stack)
    table = empty_table(setup, rules, state.dice)
    table.history = History(state.history)
    table.restore(Snapshot(contents, state.next_entity, stack, state.dice, len(state.history)))
    return table


def _untag(base: type[S], data: Tagged) -> S:
    tag = data.get("type")
    kind = _by_tag(base, tag) if isinstance(tag, str) else None
    if kind is None:
        raise msgspec.ValidationError(f"There is no {base.__name__.lower()} called {tag!r}")
    return msgspec.convert(data, kind)


def _by_tag(base: type[S], tag: str) -> type[S] | None:
    if base.__struct_config__.tag == tag:
        return base
    return next(filter(None, (_by_tag(kind, tag) for kind in base.__subclasses__())), None)
