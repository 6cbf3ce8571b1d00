"""The sidebar for setting up: the rules, the tools, and the selected figure."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from game.board.board import LEVELS
from game.board.grid import GridKind
from game.board.sight import POSTURES
from game.content.staging import STOCK_SIDES
from game.lab import figures, outfitting, reference, terrain
from game.lab.hazards import BRUSHES
from game.protocol.decision import Choice, NumberInput
from game.protocol.events import Roll
from game.protocol.view import FigureView
from game.ui.board.terrain_marks import MARKS
from game.ui.hud import body, sheet
from game.ui.hud.cards import Rulebook
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.lab.editor import LEVEL, STROKE_KEYS, PositionEditor
from game.ui.lab.forms import Button, Popover, write_buttons, write_stepper
from game.ui.lab.pictures import LabPictures

_OPENS = "menu_down"  # The icon of a button that opens a list.
_NO_LOCATION = "No one part"
_STROKE_TIPS = {
    "free": "Every cell that you drag over",
    "line": "A straight line",
    "box": "The outline of a rectangle: a room",
    "fill": "A whole rectangle",
}
_WORST_WOUND = 40  # Times the usual one.


class Palette:
    def __init__(
        self,
        editor: PositionEditor,
        popover: Popover,
        say: Callable[[str], object],
        pictures: LabPictures,
    ) -> None:
        self._say, self._pictures = say, pictures
        self._editor, self._popover, self._sandbox = editor, popover, editor.sandbox
        self._scroll = Scroll()
        self._amounts: dict[str, int] = {}  # Of a wound, by its unit.
        self._location: str | None = None

    def draw(self, canvas: Canvas, rect: FRect, rules: Rulebook) -> None:
        page, editor = Page(canvas, rect.w), self._editor
        self._write_rules(page)
        self._write_tools(page)
        if editor.tool == "paint":
            self._write_paints(page)
        elif editor.tool == "add":
            self._write_types(page)
        else:
            self._write_figure(page, editor.selected, rules)
        page.draw(rect, self._scroll)

    def _edit(self, change: Callable[..., object], *arguments: object) -> Action:
        return partial(self._editor.attempt, partial(change, self._sandbox, *arguments))

    def _picker(
        self,
        title: str,
        choices: list[Choice],
        now: str,
        change: Callable[..., object],
        *first: object,
    ) -> Action:
        """`now` is the label of the present choice."""
        chosen = next((each.id for each in choices if each.label.lower() == now.lower()), "")
        return partial(
            self._popover.pick, title, choices, lambda c: self._edit(change, *first, c)(), chosen
        )

    def _write_rules(self, page: Page) -> None:
        sandbox, names = self._sandbox, reference.ruleset_names()
        rulesets = [Choice(each, name) for each, name in names.items()]
        pick = self._picker("Rules", rulesets, sandbox.ruleset_name, terrain.set_rules)
        tip = "Change the rules\nThe clock restarts"
        rules = Button(sandbox.ruleset_name, pick, _OPENS, tip, span=2)
        now = sandbox.view.board.grid.kind
        grids = [
            Button(kind.capitalize(), self._edit(terrain.set_grid, kind), chosen=kind == now)
            for kind in get_args(GridKind)
        ]
        if not sandbox.view.traits.positions:
            grids = []
        elif sandbox.art.is_picture:
            fitted = bool(sandbox.bench.map_file and sandbox.bench.map_file.fit)
            tip = "Line the grid up on the picture"
            grids = [Button("Line up", self._pictures.line_up, "grid", tip, enabled=fitted, span=2)]
        write_buttons(page, [rules, *grids], 4)

    def _write_tools(self, page: Page) -> None:
        editor, sides = self._editor, self._sandbox.view.sides
        buttons = [Button("Select", partial(editor.use, "select"), chosen=editor.tool == "select")]
        for side, name in enumerate(sides if len(sides) > 2 else STOCK_SIDES[:2]):
            chosen = (editor.tool, editor.side) == ("add", side)
            tip = f"Add figures to {sides[side]}"
            buttons.append(Button(f"+ {name}", partial(editor.use, "add", side), "", tip, chosen))
        paint, ground = partial(editor.use, "paint"), self._sandbox.view.traits.positions
        tip = "" if ground else "These rules have no ground to paint"
        buttons.append(Button("Paint", paint, "", tip, editor.tool == "paint", ground))
        write_buttons(page, buttons, 4 if len(sides) == 2 else 3)

    def _write_paints(self, page: Page) -> None:
        editor, kinds = self._editor, terrain.kinds_in(self._sandbox)
        page.heading("Drag over the board to paint")
        strokes = [
            Button(
                stroke.capitalize(),
                partial(setattr, editor, "stroke", stroke),
                tip=f"{_STROKE_TIPS[stroke]}\nKey {key.upper()}",
                chosen=stroke == editor.stroke,
            )
            for stroke, key in STROKE_KEYS.items()
        ]
        write_buttons(page, strokes)
        page.gap(4)
        marks = MARKS if self._sandbox.art.is_picture else {}
        buttons = [
            Button(
                kinds[kind].name.capitalize(),
                partial(setattr, editor, "paint", kind),
                (marks[kind][2] or "square") if kind in marks else "eraser" * bool(marks),
                chosen=kind == editor.paint,
            )
            for kind in terrain.paints()
        ]
        levels = partial(setattr, editor, "paint", LEVEL)
        buttons.append(Button("Level", levels, "elevation_rise", chosen=editor.paint == LEVEL))
        buttons += (
            Button(
                brush.label,
                partial(setattr, editor, "paint", name),
                brush.icon,
                brush.hint,
                chosen=name == editor.paint,
            )
            for name, brush in BRUSHES.items()
        )
        write_buttons(page, buttons, 2)
        if editor.paint in BRUSHES:
            page.heading(BRUSHES[editor.paint].label)
            page.text(BRUSHES[editor.paint].hint)
            return
        if editor.paint == LEVEL:
            page.heading("The height of the ground")
            metres = NumberInput(LEVEL, "Level, in metres", LEVELS[0], LEVELS[-1], 0)
            write_stepper(page, metres, editor.level, partial(setattr, editor, "level"))
            return
        chosen = kinds[editor.paint]
        page.heading(chosen.name)
        page.row("Movement", chosen.movement)
        page.row("Height", f"{chosen.height:g} m")
        page.row("Hides, below that height", f"{chosen.concealment:.0%}")
        page.row("Protection", f"{chosen.protection:g}")
        if chosen.strength:
            page.row("Breaks at a force of", f"{chosen.strength:g}")
        if chosen.fuel:
            page.row("Burns for", f"{chosen.fuel:g} s")

    def _write_types(self, page: Page) -> None:
        editor = self._editor
        mapped = self._sandbox.view.traits.positions
        page.heading("Click a cell to place" if mapped else "Click the floor to add")
        buttons = [
            Button(
                each.label,
                partial(setattr, editor, "kind", each.id),
                chosen=each.id == editor.figure_type,
            )
            for each in outfitting.figure_types(self._sandbox)
        ]
        write_buttons(page, buttons, 2)

    def _write_figure(self, page: Page, figure: FigureView, rules: Rulebook) -> None:
        editor, sandbox, view = self._editor, self._sandbox, self._sandbox.view
        pose = figure.pose
        facing = f", facing {view.board.grid.compass(pose.facing)}" * view.facing
        status = f"At {pose.cell[0]}, {pose.cell[1]}{facing}"
        page.gap()
        sheet.write_portrait(page, figure, status if figure.state == "up" else figure.state.title())
        page.gap()
        for row in self.posing(figure):
            write_buttons(page, row)
        kinds, weapons = outfitting.figure_types(sandbox), outfitting.weapons(sandbox)
        retype = self._picker("Type", kinds, figure.look.role, outfitting.retype, figure.id)
        arm = self._picker("Weapon", weapons, figure.look.weapon, outfitting.arm, figure.id)
        changes = [
            Button("Type", retype, "account"),
            Button("Weapon", arm, "sword"),
            Button("Remove", editor.remove, "delete"),
        ]
        write_buttons(page, changes)
        pictures = [Button("Picture", self._pictures.choose_portrait, "image", "For its counter")]
        if figure.picture:
            pictures.append(
                Button("No picture", self._edit(figures.set_picture, figure.id, b""), "image_off")
            )
        write_buttons(page, pictures)
        page.text("Right-click an enemy to make it the target.", theme.SMALL, theme.MUTED)
        self._write_wound(page, figure)
        self._write_nerve(page, figure)
        # Badges come and go, so they are below the buttons, which must not move under the mouse.
        page.heading("Condition")
        seat = sandbox.seat(figure.side)
        sheet.write_condition(page, seat.view.figure(figure.id) or figure, rules)
        if figure.look.health < 1 and (parts := seat.sheet(figure.id).parts):
            page.add(body.HEIGHT, partial(body.draw_body, page.canvas, parts, figure.look.body))
        page.heading("Traits")
        for number in outfitting.numbers(sandbox, figure.id):
            choose = partial(self._set_number, figure, number.name)
            write_stepper(page, number, number.default, choose)
        for gear in outfitting.gear(sandbox, figure.id):
            self._write_gear(page, figure, gear)

    def _write_nerve(self, page: Page, figure: FigureView) -> None:
        if (traits := outfitting.nerve_traits(self._sandbox, figure.id)) is None:
            return
        page.heading("Nerve")
        own = self._sandbox.seat(figure.side).view.figure(figure.id) or figure
        if own.look.nerve and own.look.nerve.level is not None:
            level = NumberInput("nerve", "Nerve", 0, 100, round(100 * own.look.nerve.level))
            change = partial(self._edit, figures.set_nerve, figure.id)
            write_stepper(page, level, level.default, lambda value: change(value)())
        change_trait = outfitting.set_trait, figure.id
        temper = self._picker("Temper", outfitting.TEMPERS, traits.nerve, *change_trait, "nerve")
        lead = self._edit(*change_trait, "leader", not traits.leader)
        buttons = [
            Button(traits.nerve.capitalize(), temper, _OPENS, "Its temper"),
            Button("Leader", lead, "star", chosen=traits.leader),
        ]
        write_buttons(page, buttons)

    def _write_gear(self, page: Page, figure: FigureView, gear: outfitting.Gear) -> None:
        def choose(name: str) -> None:
            self._edit(outfitting.set_gear, figure.id, gear.trait, name)()

        held = ", ".join(each.label for each in gear.choices if each.id in gear.chosen) or "None"
        pick = partial(self._popover.pick, gear.label, gear.choices, choose, *gear.chosen)
        write_buttons(page, [Button(f"{gear.label}: {held}", pick, _OPENS)])

    def posing(self, figure: FigureView) -> list[list[Button]]:
        """Rows of buttons that turn the figure, and change how it holds itself."""
        editor, rows = self._editor, []
        if self._sandbox.view.facing:
            turns = [
                Button("Turn", partial(editor.turn, -1), "rotate_left", key="Q"),
                Button("Turn", partial(editor.turn, 1), "rotate_right", key="E"),
            ]
            stances = [
                Button(
                    each.capitalize(),
                    partial(editor.take_stance, each),
                    tip="S changes it",
                    chosen=each == figure.pose.stance,
                )
                for each in POSTURES
            ]
            rows = [turns, stances]
        return [*rows, poises] if (poises := self._poises(figure)) else rows

    def _poises(self, figure: FigureView) -> list[Button]:
        state = self._sandbox.state
        poise = state.rules.editing.poise(state, figure.id)
        if poise is None:
            return []
        return [
            Button(
                each.label,
                self._edit(figures.set_poise, figure.id, each.id),
                tip=f"{poise.label}\n{each.disabled or each.hint}",
                chosen=each.id == poise.default,
                enabled=figure.state == "up" and not each.disabled,
            )
            for each in poise.choices
        ]

    def _set_number(self, figure: FigureView, name: str, value: int) -> None:
        self._edit(outfitting.set_number, figure.id, name, value)()

    def _wound(self, figure: FigureView, amount: int, location: str) -> None:
        """The log is not on show in Set up, so what follows from the wound is said aloud."""
        told = len(self._sandbox.seat(figure.side).log)
        self._edit(figures.wound, figure.id, amount, location)()
        events = self._sandbox.seat(figure.side).log[told:]
        if news := " ".join(each.text for each in events if not isinstance(each, Roll)).strip():
            self._say(news)

    def _write_wound(self, page: Page, figure: FigureView) -> None:
        terms = self._sandbox.terms.wound
        amount = self._amounts.get(terms.unit, terms.amount)
        locations = figures.wound_locations(self._sandbox, figure.id)
        liked = (self._location, terms.location, *locations)
        location = next(each for each in liked if each is not None and each in locations)
        label = terms.unit[0].upper() + terms.unit[1:]
        page.heading("Wound")
        number = NumberInput("wound", label, 1, terms.amount * _WORST_WOUND, amount)
        write_stepper(page, number, amount, partial(self._amounts.__setitem__, terms.unit))
        places = [Choice(each, each.capitalize() or _NO_LOCATION) for each in locations]
        choose = partial(setattr, self, "_location")
        elsewhere = partial(self._popover.pick, "Wound", places, choose, location)
        buttons = [
            Button(location.capitalize() or _NO_LOCATION, elsewhere, _OPENS, "Where it strikes"),
            Button("Wound", partial(self._wound, figure, amount, location), "water"),
            Button("Heal", self._edit(figures.heal, figure.id), "medical_bag"),
        ]
        if any(locations):
            write_buttons(page, buttons[:1])
        write_buttons(page, buttons[1:])
