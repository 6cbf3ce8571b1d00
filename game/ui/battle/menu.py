"""All that is done to a battle rather than in it: undo, pace, saving, help and leaving."""

from collections.abc import Callable
from functools import partial

import pygame

from game.errors import HalfsecondError
from game.protocol.cards import Card
from game.storage.folders import quicksave_path
from game.ui.battle import dialogs
from game.ui.battle.dialogs import Item
from game.ui.battle.table import Table
from game.ui.hud.cards import write_card
from game.ui.hud.header import Tool
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll, dialog
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.replay.entrances import open_replay, open_report

_SPEEDS = (("normal", 1.0), ("fast", 2.2), ("instant", 1000.0), ("slow", 0.55))


class Menu:
    def __init__(self, window: Window, navigator: Navigator, table: Table) -> None:
        self._window, self._navigator, self._table = window, navigator, table
        self._write: Callable[[Page], object] | None = None
        self._width, self._scroll = 0, Scroll()

    @property
    def is_open(self) -> bool:
        return self._write is not None

    @property
    def speed(self) -> float:
        return self._window.speed

    def tools(self) -> list[Tool]:
        table, speed = self._table, _SPEEDS[self._window.animation_speed][0]
        stepping = table.battle.pace.single_step
        return [
            Tool("undo", "Undo\nBackspace, until a die is rolled", self._undo, table.can_undo),
            Tool("debug_step_over", "Single step\nF3", self._toggle_step, on=stepping),
            Tool("speedometer", f"Animation: {speed}\nF4", self._next_speed),
            Tool("content_save", "Quick save\nF5", self._save),
            Tool("help", "Help\nF1", self.open_help),
            Tool("menu", "Menu\nEsc", self.open_menu),
        ]

    def key(self, event: pygame.Event) -> bool:
        """Whether the key was dealt with. An open page takes them all."""
        actions: dict[int, Action] = {
            pygame.K_F1: self.close if self.is_open else self.open_help,
            pygame.K_F3: self._toggle_step,
            pygame.K_F4: self._next_speed,
            pygame.K_F5: self._save,
            pygame.K_F9: self._navigator.quick_load,
        }
        if self._table.seat.view.result and self._write == self._write_result:
            actions[pygame.K_RETURN] = self._rematch
        if self.is_open:
            actions.setdefault(event.key, self.close if event.key == pygame.K_ESCAPE else bool)
        elif event.key == pygame.K_BACKSPACE or (
            event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        ):
            actions[event.key] = self._undo
        if action := actions.get(event.key):
            action()
        return action is not None

    def draw(self, canvas: Canvas) -> None:
        if self._write:
            page = Page(canvas, self._width)
            self._write(page)
            dialog(page, self._scroll, self.close)

    def close(self) -> None:
        self._write = None

    def open_card(self, card: Card) -> None:
        self._open(partial(write_card, card=card), 480)

    def open_help(self) -> None:
        battle, view = self._table.battle, self._table.seat.view
        write = partial(dialogs.write_help, title=battle.title, briefing=battle.briefing, view=view)
        self._open(write, 620)

    def open_result(self) -> None:
        self._open(self._write_result, 440)

    def open_menu(self) -> None:
        if self._table.seat.view.result:
            self.open_result()
        else:
            self._open(self._write_menu, 320)

    def _open(self, write: Callable[[Page], object], width: int) -> None:
        self._write, self._width, self._scroll = write, width, Scroll()

    def _write_menu(self, page: Page) -> None:
        pace, speed = self._table.battle.pace, _SPEEDS[self._window.animation_speed][0]
        page.text("Paused", theme.TITLE, theme.BRIGHT)
        items = (
            Item("Resume", self.close, "Esc", chief=True),
            Item("Help", self.open_help, "F1"),
            Item(f"Single step: {'on' if pace.single_step else 'off'}", self._toggle_step, "F3"),
            Item(f"Animation: {speed}", self._next_speed, "F4"),
            Item(f"Dice: {'typed in' if pace.typed_dice else 'rolled for you'}", self._toggle_dice),
            Item("Quick save", self._save, "F5"),
            Item("Quick load", self._navigator.quick_load, "F9"),
            Item("Replay so far", self._replay),
            Item("Start again", self._rematch),
            Item("Leave for the title screen", self._navigator.show_title),
        )
        dialogs.write_items(page, items)

    def _write_result(self, page: Page) -> None:
        view = self._table.seat.view
        assert view.result is not None
        dialogs.write_result(page, view.result, view, solo=len(self._table.humans) == 1)
        items = (
            Item("Rematch", self._rematch, "Enter", chief=True),
            Item("Report", self._report),
            Item("Watch the replay", self._replay),
            Item("Look at the field", self.close, "Esc"),
            Item("Title screen", self._navigator.show_title),
        )
        dialogs.write_items(page, items)

    def _undo(self) -> None:
        if self._table.can_undo:
            self._table.undo()
        elif self._table.decision:
            self._window.say("Nothing to undo: only until a die is rolled or something is seen.")

    def _toggle_step(self) -> None:
        stepping = not self._table.battle.pace.single_step
        self._table.set_pace(single_step=stepping)
        self._window.say(
            f"Single step {'on: the clock stops at every turn' if stepping else 'off'}"
        )

    def _toggle_dice(self) -> None:
        self._table.set_pace(typed_dice=not self._table.battle.pace.typed_dice)

    def _next_speed(self) -> None:
        window = self._window
        window.animation_speed = (window.animation_speed + 1) % len(_SPEEDS)
        window.say(f"Animation: {_SPEEDS[window.animation_speed][0]}")

    def _save(self) -> None:
        try:
            self._table.battle.save(quicksave_path())
        except (HalfsecondError, OSError) as error:
            self._window.say(f"Not saved. {error}")
        else:
            self._window.say("Saved. F9 loads it.")

    def _report(self) -> None:
        open_report(self._window, self._navigator, self._table.battle)

    def _replay(self) -> None:
        open_replay(self._window, self._navigator, self._table.battle, self._table.seat.side)

    def _rematch(self) -> None:
        self._navigator.play(self._table.battle.rematch(), self._table.players)
