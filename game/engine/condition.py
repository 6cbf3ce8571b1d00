"""What has become of a figure and would outlast the clock: wounds, rounds spent, its aim.

It is kept as plain data, a table for each component, so that a scenario can begin with it.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import fields, replace

from game.engine.components import Component, Health
from game.engine.nerve.components import Nerve
from game.engine.ruleset import Ruleset
from game.engine.scene import Scene
from game.protocol.decision import FigureId

Condition = dict[str, dict[str, Any]]


def condition_kinds(rules: Ruleset) -> dict[str, type[Component]]:
    """Each goes by the last word of its tag."""
    kinds: tuple[type[Component], ...] = (Health, *rules.editing.condition_components)
    kinds += (Nerve,) if rules.nerve else ()
    return {str(kind.__struct_config__.tag).rpartition(".")[2]: kind for kind in kinds}


def condition_of(scene: Scene, figure: FigureId, traits: Mapping[str, Any]) -> Condition:
    """How it differs from a new figure with these traits, if this tick were the first."""
    rules, elapsed = scene.rules, max(0, scene.tick - 1)
    new = {type(each): each for each in (Health(), Nerve(), *rules.enlist(traits))}
    condition = {}
    for key, kind in condition_kinds(rules).items():
        held = scene.find(figure, kind)
        if isinstance(held, Health) and held.wakes:
            held = replace(held, wakes=max(1, held.wakes - elapsed))
        if held and (held := rules.editing.backdated(held, elapsed)) != new.get(kind):
            condition[key] = _written(held)
    if "health" in condition:  # Left out, it would be read as the sum of the wounds.
        condition["health"]["damage"] = scene.get(figure, Health).damage
    return condition


def whole_condition(scene: Scene, figure: FigureId) -> Condition:
    """With the parts that are as they were."""
    held = ((key, scene.find(figure, kind)) for key, kind in condition_kinds(scene.rules).items())
    return {key: _written(component) for key, component in held if component}


def new_condition(rules: Ruleset, traits: Mapping[str, Any]) -> Condition:
    """All of it that a figure with these traits starts with."""
    new = {type(each): each for each in rules.enlist(traits)}
    return {key: _written(new[kind]) for key, kind in condition_kinds(rules).items() if kind in new}


def components_of(rules: Ruleset, condition: Condition) -> Iterator[Component]:
    kinds = condition_kinds(rules)
    return (msgspec.convert(table, kinds[key]) for key, table in condition.items())


def _written(value: Any) -> Any:
    """With neither tags nor defaults, which would only clutter a scenario."""
    if isinstance(value, msgspec.Struct):
        parts = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _written(part) for field, part in parts if part != field.default}
    return list(map(_written, value)) if isinstance(value, tuple) else value
