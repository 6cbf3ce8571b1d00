"""What one part of a scenario can name in another, and keeping such names true through an edit."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from game.ai import PLAYERS
from game.content.scenario import Force, WrittenEvent, WrittenObjective, WrittenZone
from game.content.staging import STOCK_SIDES
from game.lab.outfitting import figure_types
from game.lab.sandbox import Sandbox
from game.lab.scenario_fields import (
    KeyPath,
    Latecomer,
    Referent,
    ScenarioField,
    Starter,
    Values,
    every_table,
    scenario_fields,
)
from game.protocol.relations import HUMAN

_NAMED: dict[type[Struct], Referent] = {
    Starter: "figure",
    Latecomer: "figure",
    WrittenZone: "zone",
    WrittenEvent: "event",
}
_GONE = 0  # In place of the number of what has been removed, so that the check points at it.


def figures_in(values: Values) -> list[tuple[KeyPath, Values]]:
    return [(at, each) for at, shape, each in every_table(values) if _NAMED.get(shape) == "figure"]


def side_names(values: Values) -> list[str]:
    return [each.get("name") or STOCK_SIDES[n] for n, each in enumerate(values["sides"])]


def objective_in_words(objective: Values) -> str:
    about = ", ".join(filter(None, map(objective.get, ("thing", "figure", "zone"))))
    return str(objective.get("text") or f"{objective['kind'].capitalize()}: {about or '…'}")


def choices_for(
    field: ScenarioField, values: Values, sandbox: Sandbox, path: KeyPath = ()
) -> dict[Any, str]:
    """Each value that it can take at that place, with its label."""
    words = {each: each.capitalize() for each in field.choices}
    sides = dict(enumerate(side_names(values), 1))
    match field.refers:
        case "side":
            own = int(path[1]) + 1 if field.key == "allies" else None
            return {side: name for side, name in sides.items() if side != own} | words
        case "seen":
            anyone = {side: f"Anyone of {name}" for side, name in sides.items()}
            return {**anyone, **_names(values, "figure")}
        case "figure" | "zone" | "event":
            return _names(values, field.refers)
        case "objective":
            aims = enumerate(_tables(values, WrittenObjective), 1)
            return {number: f"{number}. {objective_in_words(each)}" for number, each in aims}
        case "player":
            return {HUMAN: "A person"} | {each: f"Computer: {each}" for each in PLAYERS}
        case "type":
            return {each.id: each.label for each in figure_types(sandbox)}
        case "facing":
            points = map(sandbox.state.grid.compass, range(sandbox.state.grid.facings))
            return {each: each.capitalize() for each in points}
    return words


def follow_name(values: Values, path: KeyPath, name: Any) -> None:
    """Before that key is changed. If it is a name, whatever used the old one takes the new."""
    for at, shape, table in every_table(values):
        if (*at, "name") == path and shape in _NAMED and (old := table.get("name")):
            namesakes = [
                each for each in _tables(values, *_alike(shape)) if each.get("name") == old
            ]
            if len(namesakes) == 1:
                _repoint(values, _NAMED[shape], {old: name or ""})


@contextmanager
def following_numbers(values: Values) -> Iterator[None]:
    """Sides and objectives go by number, so removing or moving one renumbers the others."""
    numbered: dict[Referent, type[Struct]] = {"side": Force, "objective": WrittenObjective}
    before = {referent: _tables(values, shape) for referent, shape in numbered.items()}
    yield
    for referent, shape in numbered.items():
        now = {id(each): number for number, each in enumerate(_tables(values, shape), 1)}
        moves = {n: now.get(id(each)) for n, each in enumerate(before[referent], 1)}
        _repoint(values, referent, {old: new for old, new in moves.items() if old != new})


def _repoint(values: Values, referent: Referent, moves: dict[Any, Any]) -> None:
    """What is moved to None leaves a list, and elsewhere leaves a gap for the check to point at."""
    for _, shape, table in every_table(values) if moves else ():
        for key, field in scenario_fields(shape).items():
            either = field.refers == "seen" and referent in ("side", "figure")
            if key not in table or not (either or field.refers == referent):
                continue
            if field.kind == "picks":
                table[key] = [new for each in table[key] if (new := moves.get(each, each))]
            elif table[key] in moves:
                table[key] = _GONE if moves[table[key]] is None else moves[table[key]]


def _alike(shape: type[Struct]) -> list[type[Struct]]:
    return [each for each, referent in _NAMED.items() if referent == _NAMED[shape]]


def _tables(values: Values, *shapes: type[Struct]) -> list[Values]:
    return [table for _, shape, table in every_table(values) if shape in shapes]


def _names(values: Values, referent: Referent) -> dict[Any, str]:
    tables = _tables(values, *(shape for shape, each in _NAMED.items() if each == referent))
    return {each["name"]: each["name"] for each in tables if each.get("name")}
