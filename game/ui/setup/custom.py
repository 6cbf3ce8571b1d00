"""The custom battle screen: rules, ground, objective and who plays."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import api
from game.board.terrain import VOID
from game.content.map_file import MAP_SUFFIXES, is_picture
from game.content.packs import is_pack
from game.content.tiled import assumptions
from game.errors import HalfsecondError
from game.generation import FightRecipe, GeneratedFight
from game.generation.missions import why_unplayable
from game.muster import last_plan, sites
from game.muster.forces import Company
from game.muster.forms import Field, spoken
from game.muster.opening import custom_opening
from game.muster.plan import BUDGET, COUNTS, MISSIONS, SEEDS, Plan
from game.muster.quick_fight import QuickFight, reseeded
from game.muster.ruleset_info import info, seat_before_battle
from game.protocol.view import View
from game.ui.battle.curtain import Curtain
from game.ui.board.ground import Region
from game.ui.board.regions import landmarks
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup.briefing import BriefingScreen
from game.ui.setup.browser import Browser
from game.ui.setup.editor import FormEditor
from game.ui.setup.force import ForceScreen
from game.ui.setup.force_summary import POINTS_HEIGHT, write_points
from game.ui.setup.form import Form, ListRow
from game.ui.setup.frame import KEYS_ADVICE, MARGIN, FooterButton, SetupScreen
from game.ui.setup.player_rows import PLAYER_ROWS
from game.ui.setup.preview import assumed_walls, preview_of
from game.ui.setup.recipe_rows import RecipeRows
from game.wording import plural

_FORM_WIDTH = 430
_CARD_HEIGHT = 196
_ADDED = "Rules that the book lacks"
_MAP = "map"
_NEW_GROUND = ""  # In place of a map's name.
_ALL_ALIKE = (
    "Every cell of this map counts as the same ground, so a wall in its picture stops nobody. "
    "In Tiled, give tiles or layers a property called terrain, such as wall."
)


class CustomScreen(SetupScreen):
    def __init__(self, window: Window, navigator: Navigator) -> None:
        super().__init__(window, navigator.show_title)
        self._navigator, self._form, self._scroll = navigator, Form(self), Scroll()
        self._browser = Browser(self.modal, "Open a Tiled map", MAP_SUFFIXES, self._open_map)
        self.plan = Plan()
        self._lined_up: tuple[Plan, View | None] | None = None
        self._priced = False  # The first prices are slow, so the first frame goes without them.

    def open(self) -> None:
        """With the choices as they were last left."""
        self.window.show(self)
        try:
            self.plan = last_plan.recall()
        except HalfsecondError as error:
            self.window.say(str(error))

    def footer_buttons(self) -> Sequence[FooterButton]:
        label = "Another" if self.plan.fight else "New ground"
        able, tip = self.plan.book.kind.has_positions, "Generate a map and a mission"
        return [
            FooterButton(label, "dice_multiple", "n", self._another, tip, able),
            FooterButton("Map from disk", "folder_open", "o", self._browser.open),
            FooterButton("First force", "pencil", "1", partial(self._edit, 0)),
            FooterButton("Second force", "pencil", "2", partial(self._edit, 1)),
            FooterButton("Continue", "arrow_right", "return", self._continue),
        ]

    def take_file(self, path: Path) -> bool:
        if is_picture(path) or is_pack(path):
            return False
        self.modal.close()
        self.attempt(self._open_map, path)
        return True

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_header(canvas, "Custom battle", self.plan.book.kind.manifest.blurb)
        stage = room.move(_FORM_WIDTH + 2 * MARGIN + 16, 0).clip(room)
        stage.w, stage.h = stage.w - MARGIN, stage.h - _CARD_HEIGHT - 12
        try:
            self._draw_map(canvas, stage)
        except HalfsecondError as error:  # The file has been changed or removed meanwhile.
            self.plan = replace(self.plan, map=Plan().map, recipe=None).fitted()[0]
            self.window.say(str(error))
        canvas.fill(FRect(0, room.y, _FORM_WIDTH + 2 * MARGIN, room.h), theme.PANEL)
        page = Page(canvas, _FORM_WIDTH)
        self._form.begin()
        self._write_battle(page)
        self._write_options(page)
        page.text(KEYS_ADVICE, theme.SMALL, theme.FAINT)
        page.draw(FRect(MARGIN, room.y + 4, _FORM_WIDTH, room.h - 12), self._scroll)
        for side in range(len(self.plan.players)):
            left = stage.x + side * (stage.w + 12) / 2
            self._draw_side(
                canvas, FRect(left, stage.bottom + 12, (stage.w - 12) / 2, _CARD_HEIGHT), side
            )
        self.draw_footer(canvas)
        canvas.unfinished |= not self._priced
        self._priced = True

    def _change(self, plan: Plan) -> None:
        self.plan = plan
        self.attempt(last_plan.remember, plan)

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._change(replace(self.plan, **{name: value}))

    def _term_setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._change(self.plan.with_terms(**{name: value}))

    def _write_battle(self, page: Page) -> None:
        form, plan = self._form, self.plan
        kind, kinds = plan.book.kind, api.working_rulesets()
        page.heading("Battle")
        rulesets = [ListRow(each.id, each.name, each.manifest.blurb) for each in kinds]
        form.pick(page, "Rules", kind.manifest.blurb, plan.ruleset, rulesets, self._set_ruleset)
        maps = {
            name: ListRow(name, spoken(name), sites.about(at)) for name, at in api.maps().items()
        }
        maps.setdefault(plan.map, ListRow(plan.map, plan.map_name, "From disk"))
        fresh = ListRow(
            _NEW_GROUND,
            "New ground",
            "Generated, with a mission",
            "",
            why_unplayable(kind, "skirmish"),
        )
        chosen = _NEW_GROUND if plan.fight else plan.map
        form.pick(page, "Map", "", chosen, [fresh, *maps.values()], self._set_map)
        if not kind.has_positions:
            page.text(
                f"{kind.name} has no positions, so the map plays no part.", theme.SMALL, theme.MUTED
            )
        else:
            alike = sum(each.kind != VOID for each in plan.site.board.palette) == 1
            for note in [_ALL_ALIKE] * alike + assumptions(plan.site.readings):
                page.text(note, theme.SMALL, theme.GOAL)
        if fight := plan.fight:
            self._write_recipe(page, fight)
        else:
            self._write_mission(page)
        number, usual = partial(form.number, page), (fight or kind).time_limit
        limit, change = plan.terms.time_limit, self._term_setter("time_limit")
        number("Time limit", "", limit, COUNTS, change, blank=f"{usual} {kind.unit}s", start=usual)
        refusal = "" if kind.has_positions else f"Nobody has a position in {kind.name} to hide."
        about = "Each side sees only what its figures see"
        form.flag(page, "Fog of war", about, plan.fog, self._term_setter("fog"), refusal)
        if not plan.book.has_light:
            lit = " and ".join(each.name for each in kinds if info(each.id).has_light)
            form.note(page, "Light", f"Day. Only {lit} has rules for the dark.")
        about, change = "Points for each side", self._setter("budget")
        number(
            "Budget", about, plan.budget, COUNTS, change, blank="No limit", start=BUDGET, stride=50
        )
        about = "The same seed and the same orders give the same dice"
        number("Seed", about, plan.seed, SEEDS, self._setter("seed"), blank="Random")

    def _write_recipe(self, page: Page, fight: GeneratedFight) -> None:
        rows = RecipeRows(self._form, fight.recipe, self._set_part)
        for row in (rows.setting, rows.grid, rows.size, rows.mission):
            row(page)
        even = f"It is about even if the second side has {fight.odds:.0%} of the first's points."
        page.text(f"{fight.kind.about}. {even}", theme.SMALL, theme.MUTED)
        about = "It gives the rules, the map and the mission, but not the forces that you build"
        rows.code(page, self.window, about, self._take_recipe)

    def _write_mission(self, page: Page) -> None:
        form, plan, mission = self._form, self.plan, MISSIONS[self.plan.mission]
        choices = [
            ListRow(id_, m.label, m.about, "", plan.why_not(m)) for id_, m in MISSIONS.items()
        ]
        form.pick(page, "Objective", plan.briefing, plan.mission, choices, self._setter("mission"))
        page.text(plan.why_not(mission), theme.SMALL, theme.HARM_TEXT)
        if mission.zoned:
            zones = [ListRow(name, spoken(name)) for name in plan.site.prizes]
            form.pick(
                page, "Where", "The fairest come first", plan.prize, zones, self._setter("zone")
            )
        if mission.counted:
            label = spoken(mission.counted.format(unit=plan.book.kind.unit))
            form.number(
                page, label, "", plan.count, COUNTS, lambda n: self._change(plan.with_count(n))
            )

    def _write_options(self, page: Page) -> None:
        plan, options = self.plan, self.plan.terms.options
        own, added = plan.book.options_by_origin
        editor = FormEditor(
            self._form,
            options,
            lambda values: self._change(self.plan.with_options(values)),
            lambda field: plan.book.option_names(field, options, plan.site.board),
            added=added,
        )
        for heading, fields in {f"Options of {plan.book.kind.name}": own, _ADDED: added}.items():
            if fields:
                page.heading(heading)
            for field in fields:
                editor.write(page, field)
                page.gap(-3)
                page.text(field.help, theme.SMALL, theme.MUTED)
                page.gap(10)

    def _draw_map(self, canvas: Canvas, rect: FRect) -> None:
        plan, site = self.plan, self.plan.site
        preview, goal = preview_of(site.art), plan.goal_cells
        if not plan.book.kind.has_positions:
            if view := self._line_up():
                preview.draw_circle(canvas, rect, view)
            return
        marks = assumed_walls(site.board, site.readings)
        marks.append(Region(frozenset(goal), theme.GOAL, 0.15, 2.4, dashed=True))
        if plan.book.has_light:
            marks += landmarks(plan.book.view_of_light(plan.terms.options))
        for field in plan.book.option_fields:
            if field.kind == "cells":
                cells = frozenset((c, r) for c, r in field.value(plan.terms.options))
                marks.append(Region(cells, theme.BRIGHT, 0.6))
                tip = f"Click a cell for {field.label.lower()}"
                canvas.spot(rect, partial(self.attempt, self._paint, field), tip, _MAP)
        names = [company.name for company in plan.terms.companies]
        preview.draw(canvas, rect, site.board, names, marks)
        if MISSIONS[plan.mission].zoned and not plan.fight:
            preview.label(canvas, site.board, goal, spoken(plan.prize), theme.GOAL)

    def _line_up(self) -> View | None:
        """Both forces. While the plan will not do, it is the last that did."""
        if self._lined_up is None or self._lined_up[0] != self.plan:
            view = self._lined_up[1] if self._lined_up else None
            with suppress(HalfsecondError):
                view = seat_before_battle(self.plan.staged().setup, 0).view
            self._lined_up = self.plan, view
        return self._lined_up[1]

    def _draw_side(self, canvas: Canvas, rect: FRect, side: int) -> None:
        form, company = self._form, self.plan.terms.companies[side]
        page, count = Page(canvas, rect.w - 32), len(company.figures)

        def line(text: str, style: theme.Style, colour: theme.Colour) -> None:
            page.add(28, lambda at: canvas.text(text, at.midleft, style, colour, width=at.w))

        def seat(player: str) -> None:
            self._change(self.plan.with_player(side, player))

        line(company.name, theme.HEADING, theme.side_colour(side))
        secret, budget = self.plan.secret, self.plan.budget
        if not self._priced:
            page.gap(28 if secret else POINTS_HEIGHT)
        elif not secret:
            write_points(page, company, budget)
        elif budget is not None and company.out_of_bounds:
            line("A figure is barred", theme.STRONG, theme.HARM_TEXT)
        elif budget is not None and company.points > budget:
            line("Over the budget", theme.STRONG, theme.HARM_TEXT)
        else:
            line("Ready", theme.STRONG, theme.TEXT)
        form.pick(page, f"Player {side + 1}", "", self.plan.players[side], PLAYER_ROWS, seat)
        label, edit = plural(count, "figure"), partial(self._edit, side)
        label, icon = ("Build in secret", "eye_off") if secret else (label, "pencil")
        form.line(page, "Force", "", form.button(canvas, label, icon, f"Force {side + 1}", edit))
        names = ", ".join(figure.name for figure in company.figures)
        line(
            "The fog hides it from the other player." if secret else names, theme.SMALL, theme.MUTED
        )
        canvas.box(rect, theme.PANEL, 8)
        page.draw(rect.inflate(-32, -20))

    def _set_ruleset(self, ruleset: str) -> None:
        self._form.forget()
        self._move(replace(self.plan, ruleset=ruleset))

    def _set_map(self, name: str) -> None:
        if name == _NEW_GROUND:
            self._another()
        else:
            self._move(replace(self.plan, map=name, recipe=None))

    def _another(self) -> None:
        usual = replace(QuickFight().recipe, ruleset=self.plan.ruleset, mission="skirmish")
        self._form.forget()
        self._move(replace(self.plan, recipe=reseeded(self.plan.recipe or usual)))

    def _set_part(self, part: str, value: Any) -> None:
        if self.plan.recipe:
            self._form.forget()
            self._move(replace(self.plan, recipe=replace(self.plan.recipe, **{part: value})))

    def _take_recipe(self, recipe: FightRecipe) -> None:
        self._move(replace(self.plan, ruleset=recipe.ruleset, recipe=recipe))

    def _open_map(self, path: Path) -> None:
        self._set_map(str(path.absolute()))

    def _move(self, plan: Plan) -> None:
        preview_of(plan.site.art)  # A map that cannot be read or painted is refused here.
        fitted, dropped = plan.fitted()
        self._change(fitted)
        if dropped:
            self.window.say(f"This map has no place for the old {dropped}, which is reset.")

    def _paint(self, field: Field) -> None:
        pointer, options = self.window.pointer, self.plan.terms.options
        if pointer and (cell := preview_of(self.plan.site.art).camera.cell_at(pointer)):
            cells = {tuple(each) for each in field.value(options)} ^ {cell}
            self._change(self.plan.with_options(field.changed(options, sorted(map(list, cells)))))

    def _edit(self, side: int) -> None:
        def keep(company: Company) -> None:
            self._change(self.plan.with_company(side, company))

        company, back = self.plan.terms.companies[side], partial(self.window.show, self)
        screen = ForceScreen(self.window, back, company, side, self.plan.budget, keep)
        enter = partial(self.window.show, screen)
        self.window.show(Curtain(side, company.name, enter) if self.plan.secret else screen)

    def _continue(self) -> None:
        self._form.check()
        opening, back = custom_opening(self.plan), partial(self.window.show, self)
        self.window.show(BriefingScreen(self.window, self._navigator, opening, back))
