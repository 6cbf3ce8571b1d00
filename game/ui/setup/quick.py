"""Quick Fight: the briefing of a generated fight, with the choices that made it under its map."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import api
from game.generation import FightRecipe
from game.generation.fights import MOST_RECRUITS
from game.generation.missions import why_unplayable
from game.muster.forms import Span
from game.muster.quick_fight import QuickFight
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.form import ListRow
from game.ui.setup.frame import FooterButton
from game.ui.setup.recipe_rows import RecipeRows

_PADDING = 12
_WIDEST_COLUMN = 460
_FIGURES = Span(1, MOST_RECRUITS)
_ABOUT_CODES = "It gives a friend this same fight. Click it to type or paste theirs"


class QuickFightScreen(BriefingScreen):
    def __init__(self, window: Window, navigator: Navigator, fight: QuickFight) -> None:
        opening = fight.opening(window.settings.opponent)
        super().__init__(window, navigator, opening, navigator.show_title)
        self.fight = fight

    def footer_buttons(self) -> Sequence[FooterButton]:
        another = FooterButton("Another", "dice_multiple", "n", self._another, "A new fight")
        return [another, *super().footer_buttons()]

    def draw_under_map(self, canvas: Canvas, stage: FRect) -> float:
        form, recipe = self.form, self.fight.recipe
        width = min(_WIDEST_COLUMN, max(1, stage.w - 4 * _PADDING) / 2)
        left, right = Page(canvas, width), Page(canvas, width)
        rows = RecipeRows(form, recipe, self._set, self.fight.drawn)
        rulesets = [
            ListRow(each.id, each.name, each.manifest.blurb, "", why_unplayable(each, "skirmish"))
            for each in api.working_rulesets()
        ]
        form.begin()
        form.pick(left, "Rules", "", recipe.ruleset, rulesets, self._set_ruleset)
        rows.setting(left)
        rows.mission(left)
        rows.code(left, self.window, _ABOUT_CODES, self._take)
        rows.grid(right)
        rows.size(right)
        about, count = "On the first side. The mission sets the odds", recipe.settled().figures
        form.number(right, "Figures", about, count, _FIGURES, lambda n: self._set("figures", n))
        first, second = self.opening.staged.setup.sides
        seats = [ListRow("first", first), ListRow("second", second), ListRow("both", "Both sides")]
        form.pick(right, "You play", "Both sides is hotseat", self.fight.seats, seats, self._sit)

        height = max(left.height, right.height) + 2 * _PADDING
        card = FRect(stage.x, stage.bottom - height, stage.w, height)
        canvas.box(card, theme.PANEL, 8)
        for page, x in ((left, card.centerx - _PADDING - width), (right, card.centerx + _PADDING)):
            page.draw(FRect(x, card.y + _PADDING, width, height - _PADDING))
        return height + _PADDING

    def _change(self, fight: QuickFight) -> None:
        self.brief(fight.opening(self.window.settings.opponent))
        self.fight = fight
        self.attempt(fight.remember)

    def _another(self) -> None:
        self.form.forget()
        self._change(self.fight.another())

    def _set(self, part: str, value: Any) -> None:
        self.form.forget()
        self._change(self.fight.with_part(part, value))

    def _set_ruleset(self, ruleset: str) -> None:
        """Each has a size of map that suits it."""
        self._take(replace(self.fight.recipe, ruleset=ruleset, size=None))

    def _take(self, recipe: FightRecipe) -> None:
        self.form.forget()
        self._change(replace(self.fight, recipe=recipe))

    def _sit(self, seats: Any) -> None:
        self._change(replace(self.fight, seats=seats))
