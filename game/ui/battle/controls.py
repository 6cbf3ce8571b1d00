"""Turns pointing, clicks and keys into an order."""

import math
from collections.abc import Callable

import pygame
from msgspec.structs import replace

from game.board.grid import Cell
from game.protocol.decision import (
    CellInput,
    Command,
    DieInput,
    FacingInput,
    FigureId,
    FigureInput,
    NumberInput,
    OneOfInput,
    Option,
)
from game.ui.battle.draft import EMPTY, Draft, Pointed, Preview, Setting, input_of, settings_of
from game.ui.battle.selection import Selection
from game.ui.battle.viewport import Viewport
from game.ui.hud.pickers import ChoiceTag, numbered
from game.ui.kit.keys import cap_of, is_save, name_of
from game.ui.kit.theme import Point
from game.ui.kit.window import Window

_DRAG = 0.4  # How far the mouse must be pulled, in cells, to set a facing.
_STEPS = {"less": -1, "more": 1}
_TURNS = {"turn left": -1, "turn right": 1}


class Controls:
    """The player's hands on one decision."""

    def __init__(
        self,
        window: Window,
        viewport: Viewport,
        draft: Draft,
        submit: Callable[[Command], object],
        selection: Selection,
    ) -> None:
        self.draft, self.selection = draft, selection
        self._window, self._viewport, self._submit = window, viewport, submit
        self._pressed: tuple[Cell, Point] | None = None
        self._tabbed_to: FigureId | None = None
        self._facing: int | None = None  # Set by the keys.
        self.suggested: Command | None = None  # A hint, previewed while nothing else is pointed at.
        self.doubted: Command | None = None  # It may not be meant, and awaits a second go.

    @property
    def aim(self) -> Pointed:
        """The cell under the mouse or, away from the board, the figure that was singled out."""
        viewport, view, pointer = self._viewport, self.draft.seat.view, self._window.pointer
        if self._pressed:
            (cell, start), camera = self._pressed, viewport.camera
            pulled = pointer and math.dist(start, pointer) > _DRAG * camera.cell_width
            facing = camera.facing_towards(cell, pointer) if pointer and pulled else None
            return Pointed(cell, viewport.figure_in(view, cell), facing if view.facing else None)
        if figure := view.figure(viewport.pointed_figure(view)):
            return Pointed(figure.pose.cell, figure.id, self._facing)
        if viewport.pointed_cell:
            return Pointed(viewport.pointed_cell, facing=self._facing)
        singled_out = viewport.inspected or self._tabbed_to
        if singled_out is None and self._facing is not None:
            singled_out = self.draft.decision.actor
        return Pointed(figure=singled_out, facing=self._facing)

    @property
    def option(self) -> Option | None:
        """What is being considered: a hovered button, the selection, or a click's usual meaning."""
        tag, aim = self._window.hovered_tag, self.aim
        if isinstance(tag, Option) and tag in self.draft.decision.options:
            return tag
        if self.draft.decision.kind != "order" or (aim.cell is None and aim.figure is None):
            return self.draft.selected
        return None if self._picks(aim) is not None else self.draft.option_for(aim)

    def _picks(self, aim: Pointed) -> FigureId | None:
        """The side's own figure that a click would select, where it stands now."""
        plain = self.draft.selected is None and aim.facing is None
        return self.selection.can_pick(aim.cell) if plain else None

    def preview(self) -> Preview | None:
        draft, option, tag = self.draft, self.option, self._window.hovered_tag
        if input_of(option, DieInput):
            return None  # A roll has nothing to foresee, and one half typed is not yet wrong.
        if option is None:
            usual = self.doubted or self.suggested or draft.decision.default
            named = usual and draft.decision.option(usual.option)
            return Preview(named, usual, draft.forecast(usual)) if usual and named else None
        wanted = input_of(draft.selected, FigureInput)
        if wanted and self.aim.figure in wanted.choices:
            self._tabbed_to = self.aim.figure  # Its odds stay on show while the settings change.
        names = {setting.name for setting in settings_of(option)}
        trying = {tag.name: tag.value} if isinstance(tag, ChoiceTag) and tag.name in names else None
        return draft.preview(option, self.aim, trying)

    def activate(self, option: Option) -> None:
        """Its button or its key. An option that needs nothing more is ordered at once."""
        if option.disabled:
            self._window.say(option.disabled)
        elif not option.inputs:
            self._order(Command(option.id))
        elif option != self.draft.selected:
            self.draft.select(option)
            self.suggested = self.doubted = None
        else:
            self.confirm()

    def choose(self, option: Option, setting: Setting, value: int | str) -> None:
        self.draft.set_value(option, setting, value)
        self.draft.focus_on(option, setting)
        if option.inputs == (setting,) and isinstance(setting, OneOfInput):
            self._order(self.draft.command(option, Pointed()))

    def confirm(self) -> None:
        option, aim = self.option, self.aim
        pointing = aim.cell or aim.figure is not None
        if self._picks(aim) is not None or (pointing and input_of(option, CellInput) is not None):
            self._click(aim)
        elif option and input_of(option, DieInput):
            self._enter_dice(option)
        elif option:
            self._order(self.draft.command(option, aim))

    def _enter_dice(self, option: Option) -> None:
        """Go on to the first die that is wanting, or with none give the roll."""
        draft = self.draft
        dice = (each for each in option.inputs if isinstance(each, DieInput))
        if wanting := next((die for die in dice if not draft.face_fits(option, die)), None):
            moving_on = wanting != draft.focused(option) and draft.value(option, wanting) == EMPTY
            draft.focus_on(option, wanting)
            if moving_on:
                return
        self._order(draft.command(option, Pointed()))

    def erases(self, event: pygame.Event) -> bool:
        """Backspace belongs to a die that has something typed in it, and is otherwise undo."""
        option, die = self.draft.selected, self.draft.focused(self.draft.selected)
        if event.key != pygame.K_BACKSPACE or not option or not isinstance(die, DieInput):
            return False
        typed = self.draft.value(option, die) != EMPTY
        self.draft.erase_digit(option, die)
        return typed

    def accept_default(self) -> None:
        if usual := self.doubted or self.suggested or self.draft.decision.default:
            self._give(usual)
        elif self.selection.figures:
            self.selection.finish()

    def suggest(self, command: Command) -> None:
        self.suggested, self.doubted, self._tabbed_to, self._facing = command, None, None, None
        if self.draft.can_deselect:
            self.draft.select(None)
        self._look_away()
        self._viewport.release()
        self._viewport.camera.reveal([command.cell] if command.cell else [])
        self._viewport.show(self.draft.seat.view, command.figure, self.draft.decision.actor)

    def cancel(self) -> bool:
        """Take back the last thing picked. False if there was nothing."""
        draft = self.draft
        if self._pressed:
            self._pressed = None
        elif self.doubted or self.suggested:
            self.doubted = self.suggested = None
        elif self._facing is not None:
            self._facing = None
        elif self._tabbed_to is not None and not draft.selected:
            self._tabbed_to = None
        elif draft.via:
            draft.via.pop()
        elif draft.selected and draft.can_deselect:
            draft.select(None)
            self._tabbed_to = None
        elif self._viewport.cursor:
            self._viewport.cursor = None
        elif self.selection.figures:
            self.selection.clear()
        else:
            return False
        return True

    def press(self, cell: Cell, at: Point) -> None:
        self._pressed = cell, at

    def release(self) -> None:
        if self._pressed is not None:
            aim, self._pressed = self.aim, None
            self._click(aim)

    def _key_of(self, option: Option) -> str:
        letters = {each.id: each.key for each in (*self.draft.decision.options, option)}
        return self._window.keys.for_actions(letters)[option.id]

    def cap(self, what: Option | str) -> str:
        """What to show for the key of an action or a shortcut."""
        if isinstance(what, str):
            return self._window.keys.cap(what)
        return self.cap("carry on") if what.intent == "continue" else cap_of(self._key_of(what))

    def key(self, event: pygame.Event) -> None:
        option, name, shortcut = (
            self.option,
            name_of(event.key),
            self._window.keys.shortcut(event.key),
        )
        selection = self.selection
        queueing = {
            "queue": selection.toggle,
            "go-code": selection.next_code,
            "go": selection.go,
            "next figure": selection.pick_all if self._window.shift else selection.pick_next,
        }
        if shortcut in queueing:
            queueing[shortcut]()
        elif shortcut == "confirm":
            self.confirm()
        elif shortcut == "next":
            self._next()
        elif shortcut in _TURNS:
            self._turn(_TURNS[shortcut])
        elif shortcut in _STEPS and option and (number := self.draft.focused(option)):
            self._step(option, number, _STEPS[shortcut])
        elif name.isdecimal() and option:
            self._digit(option, int(name))
        elif name and not is_save(event):
            keyed = (each for each in self.draft.decision.options if self._key_of(each) == name)
            if found := next(keyed, None):
                self.activate(found)

    def _click(self, aim: Pointed) -> None:
        if (figure := self._picks(aim)) is not None:
            self.selection.pick(figure, also=self._window.shift)
            return
        draft = self.draft
        option = draft.option_for(aim) if draft.decision.kind == "order" else draft.selected
        cells, figures = input_of(option, CellInput), input_of(option, FigureInput)
        if option is None or not (cells or figures or input_of(option, FacingInput)):
            self._viewport.inspect(aim.figure)
        elif figures and cells and draft.picked is None:
            draft.picked = aim.figure if aim.figure in figures.choices else None
        elif cells and cells.waypoints and self._window.shift and aim.cell:
            self._add_waypoint(option, aim.cell)
        else:
            self._order(draft.command(option, aim))

    def _step(self, option: Option, number: NumberInput, by: int) -> None:
        value = self.draft.value(option, number)
        self.draft.set_value(option, number, number.low if value == EMPTY else int(value) + by)

    def _turn(self, by: int) -> None:
        """From the way that the figure would otherwise end up facing."""
        view, actor, preview = self.draft.seat.view, self.draft.actor, self.preview()
        if view.facing and actor:
            pose = (preview.forecast.pose if preview else None) or actor.pose
            facing = pose.facing if self._facing is None else self._facing
            self._facing = (facing + by) % view.board.grid.facings

    def _digit(self, option: Option, digit: int) -> None:
        """Digits pick from the choices as they are numbered or, with none, type the number."""
        lists = [each for each in settings_of(option) if isinstance(each, OneOfInput)]
        if picked := numbered(lists, digit):
            setting, choice = picked
            if choice.disabled:
                self._window.say(choice.disabled)
            else:
                self.choose(option, setting, choice.id)
        elif not lists and (number := self.draft.focused(option)):
            self.draft.type_digit(option, number, digit)

    def _next(self) -> None:
        """The next target or, with Shift or with no targets, the next number."""
        wanted = input_of(
            self.draft.selected or self.draft.first("attack", FigureInput), FigureInput
        )
        targets = wanted.choices if wanted and not self._window.shift else ()
        if not targets:
            self.draft.focus_next()
        else:
            now = self.aim.figure
            following = targets.index(now) + 1 if now in targets else 0
            self._tabbed_to = targets[following % len(targets)]
            self._viewport.release()
            self._viewport.show(self.draft.seat.view, self.draft.decision.actor, self._tabbed_to)
            self._look_away()

    def _look_away(self) -> None:
        """Or a resting mouse would go on aiming."""
        self._window.stop_roving()
        self._window.pointer = self._viewport.cursor = None

    def _add_waypoint(self, option: Option, cell: Cell) -> None:
        command = self.draft.command(option, Pointed(cell))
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
        elif command != self.doubted and self.doubt(command):
            self.doubted = command
        else:
            self._give(command)

    def _give(self, command: Command) -> None:
        selection = self.selection
        if self._window.ctrl and not selection.figures and command != self.draft.decision.default:
            selection.begin()
        if selection.figures:
            selection.queue(self.draft, command)
        else:
            self._submit(command)

    def doubt(self, command: Command) -> str:
        """Why to ask before giving it. A facing that was set by hand is taken to be meant."""
        draft, wary = self.draft, self._window.settings.warn_of_back and command.facing is None
        doubts = [draft.forecast(command).warning]
        if wary and draft.actor and (behind := draft.behind(command)):
            doubts.append(
                f"{draft.actor.name} would end with {behind} behind. Drag to set a facing."
            )
        return " ".join(filter(None, doubts))
