"""What a figure can be given, read from the ruleset's own shapes and armoury."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect

from game.content.armoury import traits_for
from game.engine.armoury import Names
from game.engine.explosives import MOST_CARRIED, TRAIT
from game.engine.nerve.reading import plays_nerve, rules_of
from game.engine.options import NerveTraits, Temper
from game.errors import Refused
from game.lab.figures import set_traits
from game.lab.sandbox import Sandbox
from game.protocol.decision import Choice, FigureId, NumberInput

TEMPERS = [Choice(each, each.capitalize()) for each in get_args(Temper)]
_HIGHEST = 999  # For a trait whose shape sets no limit.


class Gear(Struct, frozen=True):
    trait: str
    label: str
    choices: tuple[Choice, ...]
    chosen: tuple[str, ...]


def figure_types(sandbox: Sandbox) -> list[Choice]:
    return _entries(sandbox, "figures", "role")


def weapons(sandbox: Sandbox) -> list[Choice]:
    return _entries(sandbox, "weapons", "name")


def retype(sandbox: Sandbox, figure: FigureId, kind: str) -> None:
    state = sandbox.state
    set_traits(sandbox, figure, traits_for(type(state.rules), state.setup.armoury, {"type": kind}))


def arm(sandbox: Sandbox, figure: FigureId, weapon: str) -> None:
    """In the first of its weapon traits that will take it, and as skilled as with the last."""
    traits, refusal = _whole(sandbox, figure), Refused("These rules have no weapons to give.")
    for name in (name for name in traits if "weapon" in name):
        held = traits[name]
        listed = not isinstance(held, str)
        last = next(iter(held), "") if listed else held
        changes: dict[str, Any] = {
            name: [weapon, *(each for each in held[1:] if each != weapon)] if listed else weapon
        }
        for table, skills in traits.items():
            if isinstance(skills, dict) and last in skills:
                changes[table] = {weapon: skills[last]} | skills
        try:
            set_traits(sandbox, figure, sandbox.bench.traits[figure] | changes)
        except Refused as error:
            refusal = error
        else:
            return
    raise refusal


def numbers(sandbox: Sandbox, figure: FigureId) -> Iterator[NumberInput]:
    """Its whole-number traits, each with its present value as the default."""
    traits = _whole(sandbox, figure)
    for field in _fields(sandbox.state.rules.traits_shape):
        shape = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
        value = traits.get(field.name)
        if isinstance(shape, inspect.IntType) and isinstance(value, int):
            high = _HIGHEST if shape.le is None else shape.le
            yield NumberInput(field.name, _label(field.name), shape.ge or 0, high, value)
        elif isinstance(value, dict):
            for key, level in value.items():
                if type(level) is int:
                    high = MOST_CARRIED if field.name == TRAIT else _HIGHEST
                    yield NumberInput(f"{field.name}.{key}", _label(key), 0, high, level)


def set_number(sandbox: Sandbox, figure: FigureId, name: str, value: int) -> None:
    trait, _, key = name.partition(".")
    new = _whole(sandbox, figure)[trait] | {key: value} if key else value
    set_traits(sandbox, figure, sandbox.bench.traits[figure] | {trait: new})


def nerve_traits(sandbox: Sandbox, figure: FigureId) -> NerveTraits | None:
    """None unless the rule is in play."""
    state = sandbox.state
    return rules_of(state).traits(state, figure) if plays_nerve(state) else None


def set_trait(sandbox: Sandbox, figure: FigureId, trait: str, value: object) -> None:
    set_traits(sandbox, figure, sandbox.bench.traits[figure] | {trait: value})


def gear(sandbox: Sandbox, figure: FigureId) -> Iterator[Gear]:
    """Its traits that name entries of the armoury, but for the weapons."""
    traits = _whole(sandbox, figure)
    for field in _fields(sandbox.state.rules.traits_shape):
        extra = field.type.extra if isinstance(field.type, inspect.Metadata) else None
        if (names := (extra or {}).get(Names)) and names.table != "weapons":
            held, none = traits[field.name], [Choice("", "None")] * (field.default == "")
            choices = (*none, *_entries(sandbox, names.table, "name"))
            chosen = (held,) if isinstance(held, str) else tuple(held)
            yield Gear(field.name, _label(field.name), choices, chosen)


def set_gear(sandbox: Sandbox, figure: FigureId, trait: str, name: str) -> None:
    """A trait that is a list or a table gains the name or, if it has it, loses it."""
    held = _whole(sandbox, figure)[trait]
    new: object = name
    if isinstance(held, dict):
        new = {k: n for k, n in held.items() if k != name} if name in held else held | {name: 1}
    elif not isinstance(held, str):
        new = [each for each in held if each != name] if name in held else [*held, name]
    if trait == TRAIT and not sandbox.state.rules.plays("blasts"):
        raise Refused("Blasts are off in this battle. Set blasts = true in its scenario's options.")
    set_traits(sandbox, figure, sandbox.bench.traits[figure] | {trait: new})


@cache
def _fields(shape: type[Struct]) -> tuple[inspect.Field, ...]:
    found = inspect.type_info(shape)
    assert isinstance(found, inspect.StructType)
    return found.fields


def _whole(sandbox: Sandbox, figure: FigureId) -> dict[str, Any]:
    """With every default filled in."""
    traits = msgspec.convert(sandbox.bench.traits[figure], sandbox.state.rules.traits_shape)
    return {name: msgspec.to_builtins(getattr(traits, name)) for name in traits.__struct_fields__}


def _entries(sandbox: Sandbox, state: str, title: str) -> list[Choice]:
    entries = sandbox.state.setup.armoury.get(state, {})
    return [Choice(key, _label(entry.get(title) or key)) for key, entry in entries.items()]


def _label(name: str) -> str:
    if len(name) == 2:  # Initials, such as HP.
        return name.upper()
    return name[:1].upper() + name[1:].replace("_", " ")
