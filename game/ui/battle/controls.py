"""Turns pointing, clicks and keys into an order."""

import math
from collections.abc import Callable

import pygame
from msgspec.structs import replace

from game.board.grid import Cell
from game.protocol.decision import (
    CellInput,
    Command,
    FacingInput,
    FigureId,
    FigureInput,
    OneOfInput,
    Option,
)
from game.ui.battle.draft import Aim, Draft, Preview, Setting, input_of, settings_of
from game.ui.battle.vantage import Vantage
from game.ui.hud.pickers import Trying
from game.ui.kit.theme import Point
from game.ui.kit.window import Window

_DRAG = 0.4  # How far the mouse must be pulled, in cells, to set a facing.
_STEPS = {
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
}


class Controls:
    """The player's hands on one decision."""

    def __init__(
        self, window: Window, vantage: Vantage, draft: Draft, submit: Callable[[Command], object]
    ) -> None:
        self.draft = draft
        self._window, self._vantage, self._submit = window, vantage, submit
        self._pressed: tuple[Cell, Point] | None = None
        self._tabbed_to: FigureId | None = None

    @property
    def aim(self) -> Aim:
        """The cell under the mouse or, away from the board, the figure that was singled out."""
        vantage, view, pointer = self._vantage, self.draft.seat.view, self._window.pointer
        if self._pressed:
            (cell, start), camera = self._pressed, vantage.camera
            pulled = pointer and math.dist(start, pointer) > _DRAG * camera.cell_width
            facing = camera.facing_towards(cell, pointer) if pointer and pulled else None
            return Aim(cell, vantage.figure_in(view, cell), facing if view.facing else None)
        if figure := view.figure(vantage.pointed_figure(view)):
            return Aim(figure.pose.cell, figure.id)
        if vantage.pointed_cell:
            return Aim(vantage.pointed_cell)
        return Aim(figure=vantage.inspected or self._tabbed_to)

    @property
    def option(self) -> Option | None:
        """What is being considered: a hovered button, the selection, or a click's usual meaning."""
        tag, aim = self._window.hovered_tag, self.aim
        if isinstance(tag, Option) and tag in self.draft.decision.options:
            return tag
        if self.draft.decision.kind != "order" or (aim.cell is None and aim.figure is None):
            return self.draft.selected
        return self.draft.option_for(aim)

    def preview(self) -> Preview | None:
        draft, option, tag = self.draft, self.option, self._window.hovered_tag
        if option is None:
            usual = draft.decision.default
            named = usual and draft.decision.option(usual.option)
            return Preview(named, usual, draft.forecast(usual)) if usual and named else None
        names = {setting.name for setting in settings_of(option)}
        trying = {tag.name: tag.value} if isinstance(tag, Trying) and tag.name in names else None
        return draft.preview(option, self.aim, trying)

    def activate(self, option: Option) -> None:
        """Its button or its key. An option that needs nothing more is ordered at once."""
        if option.disabled:
            self._window.say(option.disabled)
        elif not option.inputs:
            self._order(Command(option.id))
        elif option != self.draft.selected:
            self.draft.select(option)
        else:
            self.confirm()

    def choose(self, option: Option, setting: Setting, value: int | str) -> None:
        self.draft.set_value(option, setting, value)
        if option.inputs == (setting,) and isinstance(setting, OneOfInput):
            self._order(self.draft.command(option, Aim()))

    def confirm(self) -> None:
        if option := self.option:
            self._order(self.draft.command(option, self.aim))

    def accept_default(self) -> None:
        if self.draft.decision.default:
            self._order(self.draft.decision.default)

    def cancel(self) -> bool:
        """Take back the last thing picked. False if there was nothing."""
        draft = self.draft
        if self._pressed:
            self._pressed = None
        elif self._tabbed_to is not None:
            self._tabbed_to = None
        elif draft.via:
            draft.via.pop()
        elif draft.selected and len(draft.decision.options) > 1:
            draft.select(None)
        else:
            return False
        return True

    def press(self, cell: Cell, at: Point) -> None:
        self._pressed = cell, at

    def release(self) -> None:
        if self._pressed is None:
            return
        draft, aim = self.draft, self.aim
        option = draft.option_for(aim) if draft.decision.kind == "order" else draft.selected
        self._pressed = None
        cells, figures = input_of(option, CellInput), input_of(option, FigureInput)
        if option is None or not (cells or figures or input_of(option, FacingInput)):
            self._vantage.inspect(aim.figure)
        elif figures and cells and draft.picked is None:
            draft.picked = aim.figure if aim.figure in figures.choices else None
        elif cells and cells.waypoints and self._window.shift and aim.cell:
            self._add_waypoint(option, aim.cell)
        else:
            self._order(draft.command(option, aim))

    def key(self, event: pygame.Event) -> None:
        option, name = self.option, pygame.key.name(event.key, use_compat=True).strip("[]")
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.confirm()
        elif event.key == pygame.K_TAB:
            self._next(option)
        elif event.key in _STEPS and option and (number := self.draft.focused(option)):
            stepped = int(self.draft.value(option, number)) + _STEPS[event.key]
            self.draft.set_value(option, number, stepped)
        elif name.isdecimal() and option:
            self._digit(option, int(name))
        elif name:
            keyed = (each for each in self.draft.decision.options if each.key.lower() == name)
            if found := next(keyed, None):
                self.activate(found)

    def _digit(self, option: Option, digit: int) -> None:
        """Digits pick from the choices as they are numbered or, with none, type the number."""
        lists = [each for each in settings_of(option) if isinstance(each, OneOfInput)]
        choices = [(setting, choice) for setting in lists for choice in setting.choices]
        if 1 <= digit <= len(choices):
            setting, choice = choices[digit - 1]
            if choice.disabled:
                self._window.say(choice.disabled)
            else:
                self.choose(option, setting, choice.id)
        elif not choices and (number := self.draft.focused(option)):
            self.draft.type_digit(option, number, digit)

    def _next(self, option: Option | None) -> None:
        """Tab goes to the next number if there are several, and otherwise to the next target."""
        before = self.draft.focused(option)
        self.draft.focus_next()
        if self.draft.focused(option) != before:
            return
        wanted = input_of(
            self.draft.selected or self.draft.first("attack", FigureInput), FigureInput
        )
        targets: tuple[FigureId, ...] = wanted.choices if wanted else ()
        if targets:
            now = self.aim.figure
            following = targets.index(now) + 1 if now in targets else 0
            self._tabbed_to = targets[following % len(targets)]
            self._vantage.release()
            self._vantage.show(self.draft.seat.view, self._tabbed_to)
            self._window.pointer = None  # Or a resting mouse would go on aiming.

    def _add_waypoint(self, option: Option, cell: Cell) -> None:
        command = self.draft.command(option, Aim(cell))
        if command and (refusal := self.draft.forecast(replace(command, facing=None)).refusal):
            self._window.say(refusal)
        else:
            self.draft.selected = option
            self.draft.via.append(cell)

    def _order(self, command: Command | None) -> None:
        if command is None:
            return
        if refusal := self.draft.forecast(command).refusal:
            self._window.say(refusal)
        else:
            self._submit(command)
