"""A table of an unfinished scenario in a few words, for the list that it is in."""

from typing import NamedTuple

from game.content.scenario import WrittenObjective
from game.lab.scenario_draft import ScenarioDraft
from game.lab.scenario_fields import (
    NOUNS,
    KeyPath,
    ScenarioField,
    field_at,
    shown_fields,
)
from game.lab.scenario_references import choices_for, objective_in_words
from game.wording import plural

_UNSAID = ("name", "facing", "stance", "text", "kind")


class TableSummary(NamedTuple):
    title: str
    about: str
    side: int | None  # From 0.


def summary_of(draft: ScenarioDraft, path: KeyPath) -> TableSummary:
    shape, table = field_at(path).shape, draft.at(path)
    title = NOUNS[shape].capitalize() + (f" {path[-1] + 1}" if isinstance(path[-1], int) else "")
    if shape is WrittenObjective:
        title = objective_in_words(table)
    side = int(path[1]) if path[0] == "sides" else (table.get("side") or 0) - 1
    return TableSummary(table.get("name") or title, _about(draft, path), None if side < 0 else side)


def _about(draft: ScenarioDraft, path: KeyPath) -> str:
    table = draft.at(path)
    said = (e for e in shown_fields(field_at(path).shape, table) if e.key not in _UNSAID)
    return " · ".join(_said(draft, (*path, e.key), e) for e in said if table.get(e.key))


def _said(draft: ScenarioDraft, path: KeyPath, field: ScenarioField) -> str:
    value, key = draft.at(path), field.key.replace("_", " ")
    match field.kind:
        case "flag" | "paint":
            return key
        case "text":
            return f"{key} “{value}”"
        case "cell":
            return "at {}, {}".format(*value)
        case "cells":
            return f"{key} {plural(len(value), 'cell')}".removeprefix("cells ")
        case "table":
            return (
                f"{key} {_about(draft, path)}"
                if field.required
                else f"{key} ({_about(draft, path)})"
            )
        case "tables":
            parts = (summary_of(draft, (*path, number)) for number in range(len(value)))
            words = (e.title if "name" in t else e.about for e, t in zip(parts, value, strict=True))
            return f"{key}: {', '.join(words)}".removeprefix("figures: ")
    labels = choices_for(field, draft.values, draft.sandbox, path)
    chosen = ", ".join(labels.get(e, str(e)) for e in (value if field.kind == "picks" else [value]))
    return chosen if field.key in ("type", "side", "player", "conduct") else f"{key} {chosen}"
