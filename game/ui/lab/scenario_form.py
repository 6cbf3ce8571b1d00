"""One form for every table of a scenario: a side, a figure, a zone, an objective or an event."""

from functools import partial

from pygame import FRect

from game.board.terrain import terrain_kinds
from game.content.scenario import Force, WrittenEvent, WrittenObjective
from game.lab.scenario_draft import ScenarioDraft
from game.lab.scenario_fields import (
    NOUNS,
    KeyPath,
    ScenarioField,
    Starter,
    field_at,
    is_optional,
    scenario_fields,
    shown_fields,
)
from game.lab.scenario_references import choices_for, side_names
from game.lab.scenario_summaries import summary_of
from game.lab.terrain import paints
from game.muster.forms import Span, spoken
from game.ui.kit import theme, widgets
from game.ui.kit.page import Page
from game.ui.lab.forms import Button, write_buttons
from game.ui.setup.form import Form, ListRow, RowButton
from game.wording import plural

_LONGEST_TEXT = {"briefing": 4000, "text": 200}
_USUAL_TEXT = 60
_FITS_ITS_FIELD = 24  # Letters. Longer text is repeated under it, wrapped.
_NEW_LINE = "¶"
# What it means to leave a key out, by the noun for its table or for any.
_UNSET = {
    ("objective", "side"): "Any side",
    ("condition", "side"): "Any side",
    ("condition", "figure"): "Anyone",
    ("arrival", "zone"): "No zone",
    "by": "Any enemy",
    "player": "Chosen at the start",
    "conduct": "A fighter, armed",
    "facing": "Towards the enemy",
    "type": "Of its own",
}
_HELP = {
    "time_limit": "In the ticks of these rules",
    "on_time": "Who wins when time runs out.",
    "fog": "Each side knows only what it has seen.",
}
_ABOUT = {
    ("kind", "hold"): "Stand in a zone for so many ticks",
    ("kind", "exit"): "Get figures, or one by name, to a zone",
    ("kind", "task"): "Do some work in a zone",
    ("kind", "leader"): "Put an enemy out of the fight",
    ("kind", "capture"): "Take someone prisoner",
    ("kind", "free"): "Free a hostage",
    ("kind", "carry"): "Take a thing to a zone",
    ("kind", "protect"): "Lose if someone is killed or taken",
    ("kind", "objective"): "For objectives and events to name",
    ("kind", "deployment"): "Where a side starts, and is looked for",
    ("conduct", "orders"): "Unarmed, and takes orders",
    ("conduct", "cower"): "Unarmed, and keeps its head down",
    ("conduct", "flee"): "Unarmed, and runs from a fight",
    ("conduct", "follow"): "Unarmed, and goes with a rescuer",
    ("on_time", "strength"): "Whoever has most of it left",
}


class ScenarioForm:
    """`path` is the table or list on show, and `brush` the field that the board now fills."""

    def __init__(self, form: Form, draft: ScenarioDraft) -> None:
        self._form, self._draft = form, draft
        self.path: KeyPath = ()
        self.brush: KeyPath | None = None

    def open(self, path: KeyPath) -> None:
        """The board is at once ready for the table's cells, or for a side's figures."""
        self.path, self.brush = path, None
        self._form.forget()
        table = self._draft.at(path)
        if path[:1] != ("rules",) and isinstance(table, dict):
            fields = shown_fields(field_at(path).shape, table)
            wanted = (e for e in fields if e.kind in ("cell", "cells") or e.shape is Starter)
            self.brush = next(((*path, each.key) for each in wanted), None)

    def write_table(self, page: Page, path: KeyPath, only: tuple[str, ...] = ()) -> None:
        shape, table = field_at(path).shape, self._draft.at(path)
        shown = shown_fields(shape, table)
        for field in (each for each in shown if not only or each.key in only):
            at = *path, field.key
            drop = RowButton("close", "Remove", partial(self._drop, at))
            self._write_field(page, at, field, [drop] * is_optional(shape, field.key))
            if field.key == "when":
                page.heading("Then")
            elif field.key == "name" and shape is Starter:
                self._write_side(page, path)
        spare = [
            ListRow(key, spoken(key), field.help)
            for key, field in scenario_fields(shape).items()
            if is_optional(shape, key) and field not in shown
        ]
        if spare:
            title = "Add an effect" if shape is WrittenEvent else "Add a test"
            choose = partial(self._form.choose, title, spare, partial(self._ask_for, path))
            page.gap(4)
            write_buttons(page, [Button(title, choose, "plus")])

    def write_list(self, page: Page, path: KeyPath) -> None:
        field, tables = field_at(path), self._draft.at(path) or ()
        for number in range(len(tables)):
            self._write_entry(page, (*path, number))
        noun = NOUNS[field.shape]
        label = f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
        add = self._form.button(page.canvas, label, "plus", label, partial(self._add, path))
        page.gap(4)
        page.add(30, add)
        page.gap(4)

    def _write_field(
        self, page: Page, path: KeyPath, field: ScenarioField, tools: list[RowButton]
    ) -> None:
        form, value, put = self._form, self._draft.at(path), partial(self._draft.put, path)
        about = page, spoken(field.key), field.help or _HELP.get(field.key, "")
        match field.kind:
            case "flag":
                usual = field.key == "fog" and self._draft.sandbox.state.rules.manifest.fog
                form.flag(*about, usual if value is None else value, put)
            case "text":
                self._write_text(page, path, field, tools)
            case "number":
                self._write_number(page, path, field, tools)
            case "pick":
                rows = self._rows(path, field, may_be_unset=not (tools or field.required))
                chosen = field.default or None if value is None else value
                form.pick(*about, chosen, rows, put, tools)
            case "picks":
                self._write_picks(page, path, field, tools)
            case "cell" | "cells":
                self._write_brush(page, path, spoken(field.key), field.help, tools)
            case "paint":
                self._write_paints(page, path, field, tools)
            case "table" if field.required:
                page.heading(field.key)
                self.write_table(page, path)
            case "table":
                words = summary_of(self._draft, path).about or "Choose…"
                opener = form.button(page.canvas, words, "", field.key, partial(self.open, path))
                form.line(*about, opener, tools)
            case "tables":
                form.note(page, spoken(field.key), field.help, tools)
                self.write_list(page, path)

    def _write_text(
        self, page: Page, path: KeyPath, field: ScenarioField, tools: list[RowButton]
    ) -> None:
        text: str = self._draft.at(path) or ""

        def typed(line: str) -> None:
            self._draft.put(path, line.replace(_NEW_LINE, "\n"), typed=True)

        longest = max(len(text), field.most or _LONGEST_TEXT.get(field.key, _USUAL_TEXT))
        line = text.replace("\n", _NEW_LINE)
        self._form.text(page, spoken(field.key), field.help, line, typed, "", longest, tools)
        for paragraph in text.splitlines() if len(text) > _FITS_ITS_FIELD else ():
            page.text(paragraph, theme.SMALL, theme.MUTED)
            page.gap(4)

    def _write_number(
        self, page: Page, path: KeyPath, field: ScenarioField, tools: list[RowButton]
    ) -> None:
        usual = self._draft.sandbox.state.rules.time_limit if field.key == "time_limit" else 0
        usual = usual or field.default or 0
        self._form.number(
            page,
            spoken(field.key),
            field.help.rstrip(".") or _HELP.get(field.key, ""),
            self._draft.at(path),
            Span(field.low, field.most or field.low),
            lambda number: self._draft.put(path, number, typed=bool(number)),
            blank="" if tools else str(usual or "None"),
            start=usual,
            remove=tools[0].click if tools else None,
        )

    def _rows(self, path: KeyPath, field: ScenarioField, may_be_unset: bool) -> list[ListRow]:
        draft, noun = self._draft, NOUNS.get(field_at(path[:-1]).shape, "")
        choices = choices_for(field, draft.values, draft.sandbox, path)
        rows = [ListRow(v, label, _ABOUT.get((field.key, v), "")) for v, label in choices.items()]
        unset = _UNSET.get((noun, field.key)) or _UNSET.get(field.key, "None")
        if field.key == "conduct" and draft.at((*path[:-1], "held")):
            unset = "Follows, once freed"
        return [ListRow(None, unset)] * (may_be_unset and not field.default) + rows

    def _write_picks(
        self, page: Page, path: KeyPath, field: ScenarioField, tools: list[RowButton]
    ) -> None:
        form, held, label = self._form, self._draft.at(path) or [], spoken(field.key)
        rows, put = self._rows(path, field, False), partial(self._draft.put, path)
        spare = [each for each in rows if each.value not in held]
        choose = partial(form.choose, label, spare, lambda value: put([*held, value]))
        form.line(
            page, label, field.help, form.button(page.canvas, "Add", "plus", label, choose), tools
        )
        for value in held:
            name = next((each.label for each in rows if each.value == value), str(value))
            drop = partial(put, [each for each in held if each != value])
            form.note(page, name, "", [RowButton("close", "Remove", drop)], 12)

    def _write_brush(
        self, page: Page, path: KeyPath, label: str, tip: str, tools: list[RowButton]
    ) -> None:
        value, held = self._draft.at(path), self.brush == path
        words = "Click the board" if held else "Pick on the board"
        if value and field_at(path).kind == "cell":
            words = "{}, {}".format(*value)
        elif value:
            words = plural(len(value), "cell")
        take = partial(setattr, self, "brush", None if held else path)
        button = partial(widgets.button, page.canvas, label=words, click=take, tag=label)
        self._form.line(page, label, tip, partial(button, icon="brush", chosen=held), tools)

    def _write_paints(
        self, page: Page, path: KeyPath, field: ScenarioField, tools: list[RowButton]
    ) -> None:
        form, kinds, label = self._form, terrain_kinds(), spoken(field.key)
        rows = [ListRow(e, spoken(kinds[e].name)) for e in paints() if kinds[e].movement != "door"]
        choose = partial(
            form.choose, label, rows, lambda kind: setattr(self, "brush", (*path, kind))
        )
        form.line(
            page, label, field.help, form.button(page.canvas, "Add", "plus", label, choose), tools
        )
        brushed = self.brush[-1:] if self.brush and self.brush[:-1] == path else ()
        for kind in dict.fromkeys((*self._draft.at(path), *brushed)):
            drop = RowButton("close", "Remove", partial(self._drop, (*path, kind)))
            self._write_brush(page, (*path, kind), spoken(kinds[str(kind)].name), "", [drop])

    def _write_side(self, page: Page, path: KeyPath) -> None:
        rows = [ListRow(n, name) for n, name in enumerate(side_names(self._draft.values), 1)]
        self._form.pick(
            page,
            "Side",
            "",
            int(path[1]) + 1,
            rows,
            lambda side: self.open(self._draft.change_side(path, side)),
        )

    def _write_entry(self, page: Page, path: KeyPath) -> None:
        """A table of a list, in a line or two that open it."""
        canvas, summary = page.canvas, summary_of(self._draft, path)
        tools = [RowButton("delete", "Remove", partial(self._draft.remove, path))]
        if path[-1] and field_at(path).shape in (Force, WrittenEvent, WrittenObjective):
            tools.insert(0, RowButton("arrow_up", "Move up", partial(self._draft.move_up, path)))
        room = page.width - 96
        lines = canvas.wrap(summary.about, theme.SMALL, room) if summary.about else ()

        def paint(rect: FRect) -> None:
            rect = rect.inflate(0, -4)
            hovered = canvas.spot(rect, partial(self.open, path), tag=path)
            canvas.box(rect, theme.RULE if hovered else theme.RAISED)
            colour = theme.FAINT if summary.side is None else theme.side_colour(summary.side)
            canvas.box(FRect(rect.x + 6, rect.y + 7, 4, rect.h - 14), colour, 2)
            canvas.text(summary.title, (rect.x + 18, rect.y + 18), theme.STRONG, width=room)
            for number, line in enumerate(lines):
                at = rect.x + 18, rect.y + 37 + number * theme.SMALL.leading
                canvas.text(line, at, theme.SMALL, theme.MUTED)
            for number, tool in enumerate(reversed(tools), 1):
                self._form.square(canvas, rect.right - 34 * number, rect.y + 3, tool, summary.title)

        page.add(40 + len(lines) * theme.SMALL.leading, paint)

    def _add(self, path: KeyPath) -> None:
        self.open(self._draft.add(path))

    def _ask_for(self, table: KeyPath, key: str) -> None:
        path = *table, key
        self._draft.ask_for(path)
        kind = field_at(path).kind
        if kind in ("table", "tables"):
            self.open(path if kind == "table" else (*path, 0))
        elif kind == "cells":
            self.brush = path
        elif kind in ("text", "number"):
            self._form.focus(spoken(key))

    def _drop(self, path: KeyPath) -> None:
        self._draft.put(path, None)
        self.brush = None
