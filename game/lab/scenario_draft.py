"""A scenario while it is edited. The lab follows it whenever it would do as a file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.content.armoury import traits_for
from game.content.catalogue import stage_scenario
from game.content.civilians import as_civilian
from game.content.names import free_name
from game.content.places import in_words
from game.content.scenario import (
    FILE_SIDES,
    Force,
    Placing,
    Scenario,
    WrittenEvent,
    WrittenObjective,
    WrittenZone,
)
from game.content.shapes import keys_of, tidied
from game.content.staging import STOCK_SIDES
from game.content.toml_file import Document
from game.content.written_figure import by_type
from game.errors import BadInput, Refused
from game.lab import scenario_export
from game.lab.opening import laid
from game.lab.sandbox import Sandbox
from game.lab.scenario_fields import (
    NOUNS,
    KeyPath,
    Latecomer,
    Starter,
    Values,
    every_table,
    field_at,
    scenario_fields,
    shown_fields,
)
from game.lab.scenario_references import (
    choices_for,
    figures_in,
    follow_name,
    following_numbers,
)

_NOT_TRAITS = (*keys_of(Placing), *keys_of(Latecomer))
_REWORDED = {
    r"`([^`]*)`": r"“\1”",
    r" in quotes\b": "",
    r"cells: It is a list of 0\..*": "cells: It has none. Drag over the board.",
}
_BYSTANDERS_PLAYER = "veteran"


class ScenarioDraft:
    """`values` may be unfinished, and then `problem` says what a file of them would be told."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        scenario, self._bench = scenario_export.as_scenario(sandbox, sandbox.title)
        self._past, self._future = [_as_values(scenario, sandbox)], list[Values]()
        self._typed_at: KeyPath | None = None
        self._checked: Values | None = None
        self._in_lab = self.values
        self.problem, self.warnings = "", tuple[str, ...]()
        self.check()

    @property
    def values(self) -> Values:
        return self._past[-1]

    @property
    def is_checked(self) -> bool:
        return self._checked is self.values

    @property
    def faulty(self) -> KeyPath:
        """The innermost table that the `problem` is about."""
        paths = (path for path, *_ in every_table(self.values) if path)
        named = (p for p in paths if re.match(rf"{in_words(p)}\b", self.problem, re.IGNORECASE))
        return max(named, key=len, default=())

    def at(self, path: KeyPath) -> Any:
        """None where there is nothing."""
        try:
            return _at(self.values, path)
        except LookupError:
            return None

    def check(self) -> None:
        """As a file would be. If it passes, the lab starts its clock afresh on it."""
        if self.is_checked:
            return
        self._checked, path = self.values, scenario_export.scenario_folder() / "draft.toml"
        try:
            staged = stage_scenario(Document(path, self.values).read(Scenario), path)
        except BadInput as error:
            problem = str(error).removeprefix(str(path)).lstrip(",: ")
            for in_a_file, in_a_form in _REWORDED.items():
                problem = re.sub(in_a_file, in_a_form, problem)
            self.problem, self.warnings = problem[:1].upper() + problem[1:], ()
            return
        self.problem, self.warnings = "", staged.warnings
        if self.values != self._in_lab:
            sandbox, setup = self.sandbox, replace(staged.setup, fog=False)
            bench = replace(sandbox.bench, map_file=self._bench.map_file, fog=staged.setup.fog)
            sandbox.edit(*laid(setup, bench, replace(sandbox.state.dice, rolled=0)))
            self._in_lab = self.values

    def save(self, over: Path | None = None) -> Path:
        self.check()
        if self.problem:
            raise Refused(f"Not saved. {self.problem}")
        return scenario_export.save_scenario(self.sandbox, self.values["title"], over)

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if self.can_undo:
            self._typed_at = None
            self._future.append(self._past.pop())

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self._future.pop())

    def put(self, path: KeyPath, value: Any, typed: bool = False) -> None:
        """None takes the key away. Letters that are `typed` into one field make one edit."""
        *above, key = path
        with self._editing(path if typed else None) as values:
            follow_name(values, path, value)
            table = _at(values, tuple(above))
            if key in ("conduct", "held") and value and not self._implied(table):
                _strip_traits(table)  # A rifleman who is made a hostage does not keep his helmet.
            if value is None:
                table.pop(key, None)
            else:
                table[key] = value
            if field_at(tuple(above)).kind != "paint":
                self._settle(field_at(tuple(above)).shape, table, str(key))

    def ask_for(self, path: KeyPath) -> None:
        """Give an optional key something to start from."""
        field = field_at(path)
        if field.kind == "tables":
            self.add(path)
            return
        first = next(iter(choices_for(field, self.values, self.sandbox, path)), "")
        start: dict[str, Any] = {"number": field.low, "text": "", "pick": first}
        self.put(path, start.get(field.kind, {} if field.kind in ("paint", "table") else []))

    def add(self, path: KeyPath, **given: Any) -> KeyPath:
        """One more in a list of tables. Returns where it is."""
        field, number = field_at(path), len(self.at(path) or ())
        if field.most and number >= field.most:
            raise Refused(f"There can be at most {field.most} {NOUNS[field.shape]}s.")
        new = self._new(field.shape, path, number) | given
        with self._editing() as values:
            _at(values, path[:-1]).setdefault(path[-1], []).append(new)
        return *path, number

    def remove(self, path: KeyPath) -> None:
        """One of a list of tables."""
        if field_at(path).shape is Force and len(self.values["sides"]) <= FILE_SIDES:
            raise Refused(f"A scenario has at least {FILE_SIDES} sides.")
        with self._editing() as values:
            del _at(values, path[:-1])[path[-1]]

    def move_up(self, path: KeyPath) -> None:
        with self._editing() as values:
            tables, number = _at(values, path[:-1]), int(path[-1])
            tables.insert(number - 1, tables.pop(number))

    def change_side(self, path: KeyPath, side: int) -> KeyPath:
        """For a figure that is there from the start. Sides count from 1. Returns where it is."""
        with self._editing() as values:
            figures = values["sides"][side - 1].setdefault("figures", [])
            figures.append(_at(values, path[:-1]).pop(path[-1]))
        return "sides", side - 1, "figures", len(figures) - 1

    def mark(self, path: KeyPath, cells: list[Cell]) -> None:
        """Add these to a list of cells or, if the first is in it already, take them out."""
        now = self.at(path) or []
        kept = [cell for cell in now if cell not in cells]
        self.put(path, kept if cells[0] in now else sorted((*kept, *cells)))

    def traits(self, path: KeyPath) -> Values:
        """A figure's, with its type's filled in."""
        figure, state = self.at(path), self.sandbox.state
        own = {key: value for key, value in figure.items() if key not in _NOT_TRAITS}
        if self._implied(figure):
            _, own = as_civilian(state.rules, Placing(), own)
        return traits_for(type(state.rules), state.setup.armoury, own)

    def set_traits(self, path: KeyPath, traits: Values) -> None:
        figure, state = self.at(path), self.sandbox.state
        state.rules.enlist(traits := tidied(traits, state.rules.traits_shape))
        if self._implied(figure) and any(map(traits.get, state.rules.unarmed)):
            raise Refused("A civilian is unarmed. Make its conduct that of a fighter first.")
        own = by_type(traits, state.setup.armoury["figures"], self._implied(figure))
        placing = {key: value for key, value in figure.items() if key in _NOT_TRAITS}
        with self._editing() as values:
            _at(values, path[:-1])[path[-1]] = placing | own

    def set_options(self, options: Values) -> None:
        with self._editing() as values:
            values["options"] = options

    @contextmanager
    def _editing(self, typed_at: KeyPath | None = None) -> Iterator[Values]:
        if typed_at and typed_at == self._typed_at:
            self._past.pop()
        values = deepcopy(self.values)
        with following_numbers(values):
            yield values
        self._past.append(values)
        self._future.clear()
        self._typed_at = typed_at

    def _implied(self, figure: Values) -> Values:
        civilian = figure.get("conduct") or figure.get("held")
        return dict(self.sandbox.state.rules.unarmed) if civilian else {}

    def _settle(self, shape: type[Struct], table: Values, changed: str) -> None:
        """Take away whatever the change has left with no meaning."""
        stale = scenario_fields(shape).keys() - {each.key for each in shown_fields(shape, table)}
        if shape in (Starter, Latecomer):
            stale |= self._implied(table).keys()
            if changed == "type":
                _strip_traits(table, "type")
        if table.get("kind") == "deployment":
            table.setdefault("side", 1)
        if changed == "neutral" and table.get(changed):
            table.setdefault("player", _BYSTANDERS_PLAYER)
        if table.get(changed):
            stale |= _RIVALS.get((shape, changed), set())
        for key in stale & table.keys():
            del table[key]

    def _new(self, shape: type[Struct], path: KeyPath, number: int) -> Values:
        values = self.values
        if shape is Force:
            taken = {each.get("name") for each in values["sides"]}
            return {
                "name": next(n for n in (*STOCK_SIDES[number:], *STOCK_SIDES) if n not in taken)
            }
        if shape is WrittenZone:
            return {"name": f"zone {number + 1}", "cells": []}
        if shape is WrittenObjective:
            return {"kind": "hold", "side": 1}
        if shape is WrittenEvent:
            return {"when": {}}
        if shape in (Starter, Latecomer):
            return self._new_figure(path)
        return {}

    def _new_figure(self, path: KeyPath) -> Values:
        """Of the same type as the last in its list and, if it arrives, in the same company."""
        last: Values = next(reversed(self.at(path) or ()), {})
        like = {"type": next(iter(self.sandbox.state.setup.armoury["figures"]))}
        like |= {"side": 2} if path[0] == "events" else {}
        like |= {key: last[key] for key in ("type", "side", "zone", "conduct") if key in last}
        if "conduct" in last and "type" not in last:
            del like["type"]
        side = like["side"] - 1 if "side" in like else int(path[1])
        return {
            "name": free_name(side, {e.get("name", "") for _, e in figures_in(self.values)}),
            **like,
        }


# Keys that cannot stand together. The one that is given last stays.
_RIVALS: dict[tuple[type[Struct], str], set[str]] = {
    (Force, "neutral"): {"allies"},
    (Force, "allies"): {"neutral"},
    (Latecomer, "at"): {"zone"},
    (Latecomer, "zone"): {"at"},
    (WrittenObjective, "figure"): {"at", "count"},
    (WrittenObjective, "at"): {"figure"},
}


def _strip_traits(figure: Values, *kept: str) -> None:
    """Its condition goes too, since that may speak of a weapon or a body that it no longer has."""
    for key in figure.keys() - ({*_NOT_TRAITS, *kept} - {"condition"}):
        del figure[key]


def _at(values: Values, path: KeyPath) -> Any:
    found: Any = values
    for step in path:
        found = found[step]
    return found


def _as_values(scenario: Scenario, sandbox: Sandbox) -> Values:
    """With the map's own zones, and with sides known only by their numbers."""
    zones = scenario_export.written_zones(sandbox.state.setup.board)
    zones += (each for each in scenario.zones if each.kind == "deployment")
    values: Values = msgspec.to_builtins(replace(scenario, zones=zones))
    values["sides"], names = list(values["sides"]), list(sandbox.view.sides)
    for force in values["sides"]:
        if allies := force.get("allies"):
            force["allies"] = [e if isinstance(e, int) else names.index(e) + 1 for e in allies]
    return values
