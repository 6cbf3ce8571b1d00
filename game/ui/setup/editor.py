"""A form for any of a ruleset's shapes: a figure's traits, or a battle's options."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.errors import BadInput
from game.muster.forms import Field, Values, spoken
from game.muster.names import Name
from game.ui.kit.page import Page
from game.ui.setup.form import Form, ListRow, RowButton

_BY_THE_BOOK = "by_the_book"
_LONGEST_TEXT = 200
_LONGEST_CELLS = 4000


@dataclass
class FormEditor:
    form: Form
    values: Values
    change: Callable[[Values], object]
    names: Callable[[Field], Sequence[Name] | None]
    no_cells: str = "Click the map"
    added: Sequence[Field] = ()  # The switches of the rules that the book lacks.

    def write(self, page: Page, field: Field) -> None:
        form, value, put = self.form, field.value(self.values), partial(self._put, field)
        about = page, field.label, field.help
        if self.values.get(_BY_THE_BOOK) and field in self.added and field.path != (_BY_THE_BOOK,):
            form.flag(*about, False, put, "By the book has turned it off")
        elif field.kind == "flag":
            form.flag(*about, value, put)
        elif field.kind == "number":
            blank = "Usual" if field.default is None else ""
            form.number(*about, value, field.span, put, blank=blank)
        elif field.kind == "choice":
            form.pick(*about, value, [ListRow(each, spoken(each)) for each in field.choices], put)
        elif field.kind == "cells":
            text = "  ".join(f"{column},{row}" for column, row in value)
            form.text(*about, text, lambda each: put(_cells(each)), self.no_cells, _LONGEST_CELLS)
        elif (names := self.names(field)) is None:
            self._write_free_text(page, field)
        elif field.kind == "word":
            form.pick(*about, value, _choices(names), put)
        else:
            self._write_list(page, field, names)

    def _put(self, field: Field, value: Any) -> None:
        self.change(field.changed(self.values, value))

    def _write_free_text(self, page: Page, field: Field) -> None:
        value, listed = field.value(self.values), field.kind == "words"

        def typed(text: str) -> None:
            self._put(field, [w for w in map(str.strip, text.split(",")) if w] if listed else text)

        text, blank = (", ".join(value), "Commas between them") if listed else (value, "")
        self.form.text(page, field.label, field.help, text, typed, blank, _LONGEST_TEXT)

    def _write_list(self, page: Page, field: Field, names: Sequence[Name]) -> None:
        form, values, held = self.form, self.values, field.value(self.values)
        known, spare = {n.id: n for n in names}, _choices([n for n in names if n.id not in held])

        def add(name: str) -> None:
            self.change(field.with_name(values, name))

        choose = partial(form.choose, field.label, spare, add)
        adder = form.button(page.canvas, "Add", "plus", field.label, choose)
        form.line(page, field.label, field.help, adder)
        for place, each in enumerate(held):
            name = known.get(each, Name(each, spoken(each)))
            remove = partial(self.change, field.without_name(values, each))
            if field.kind == "scores":
                score = partial(self._score, field, each)
                about = page, name.label, "", held[each], field.span, score
                form.number(*about, remove=remove, group=field.label)
                continue
            lead = RowButton(
                "arrow_up", "Put first", partial(self.change, field.led_by(values, each))
            )
            tools = [lead] * (place > 0 and field.takes_weapons) + [
                RowButton("close", "Remove", remove)
            ]
            form.note(page, name.label, name.about, tools, 12)

    def _score(self, field: Field, name: str, score: float) -> None:
        self._put(field, {**field.value(self.values), name: score})


def _choices(names: Sequence[Name]) -> list[ListRow]:
    return [ListRow(each.id, each.label, each.about, refusal=each.refusal) for each in names]


def _cells(text: str) -> list[list[int]]:
    if not re.fullmatch(r"(\s*\d{1,5}\s*,\s*\d{1,5}\b)*\s*", text):
        raise BadInput("Give each cell as a column and a row, such as 3,5  4,5.")
    return [[int(c), int(r)] for c, r in re.findall(r"(\d+)\s*,\s*(\d+)", text)]
