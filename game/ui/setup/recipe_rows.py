"""The rows of a form that choose a generated fight."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

import pygame

from game.content.assembly import ruleset_named
from game.errors import BadInput
from game.generation import SIZES, FightRecipe, map_settings, mission_kinds
from game.generation.codes import code_of, is_whole, recipe_of
from game.generation.missions import why_unplayable
from game.muster.forms import spoken
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.setup.form import Form, ListRow, RowButton

_GRIDS = [ListRow("hex", "Hexes"), ListRow("square", "Squares")]


class RecipeRows:
    """`change` is given the name of a part and its value, which is empty for "Any".

    That is offered only with `drawn`, the parts that are now left to chance.
    """

    def __init__(
        self,
        form: Form,
        recipe: FightRecipe,
        change: Callable[[str, Any], object],
        drawn: Container[str] | None = None,
    ) -> None:
        self._form, self._recipe, self._change, self._drawn = form, recipe.settled(), change, drawn

    def setting(self, page: Page) -> None:
        rows = [ListRow(name, spoken(name), each.about) for name, each in map_settings().items()]
        self._pick(page, "Setting", "setting", rows)

    def mission(self, page: Page) -> None:
        rules = ruleset_named(self._recipe.ruleset)
        rows = [
            ListRow(name, each.label, each.about, "", why_unplayable(rules, name))
            for name, each in mission_kinds().items()
        ]
        self._pick(page, "Mission", "mission", rows)

    def grid(self, page: Page) -> None:
        self._pick(page, "Grid", "grid", _GRIDS)

    def size(self, page: Page) -> None:
        rows = [ListRow(name, spoken(name), f"{x}×{y}") for name, (x, y) in SIZES.items()]
        self._form.pick(page, "Size", "", self._recipe.size, rows, partial(self._change, "size"))

    def code(
        self, page: Page, window: Window, tip: str, take: Callable[[FightRecipe], object]
    ) -> None:
        code = code_of(self._recipe)

        def typed(text: str) -> None:
            if is_whole(text):
                take(recipe_of(text))

        def copy() -> None:
            try:
                pygame.scrap.put_text(code)
            except pygame.error:
                raise BadInput(f"There is no clipboard here. The code is {code}.") from None
            window.say(f"{code} is copied.")

        tools = [RowButton("content_copy", "Copy it, to send to a friend", copy)]
        self._form.text(page, "Code", tip, code, typed, "Type or paste one", tools=tools)

    def _pick(self, page: Page, label: str, part: str, rows: list[ListRow]) -> None:
        value = getattr(self._recipe, part)
        if self._drawn is not None:
            now = next(row.label for row in rows if row.value == value).lower()
            free = part in self._drawn
            rows = [ListRow("", f"Any ({now})" if free else "Any", "Drawn afresh each time"), *rows]
            value = "" if free else value
        self._form.pick(page, label, "", value, rows, partial(self._change, part))
