"""The referee's screen: the lab, on a battle whose fog still runs, with rulings and a table."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.host.connection import Connection
from game.host.refereeing import RefereeConnection
from game.lab.kept_work import KeptWork
from game.lab.refereeing.battle import RefereedBattle
from game.lab.refereeing.figure_rulings import is_unseen, sight_of
from game.protocol.decision import FigureId
from game.storage.saves import HUMAN
from game.ui.hud.header import Tool
from game.ui.kit import theme
from game.ui.kit.keys import SHORTCUT
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.lab.forms import Button, write_buttons
from game.ui.lab.screen import LabScreen
from game.ui.navigation import Navigator
from game.ui.referee.players_window import PlayersWindow
from game.ui.referee.rulings_page import RulingsPage

_PLAYERS = {HUMAN: "By hand", "recruit": "Recruit", "veteran": "Veteran", "elite": "Elite"}


class RefereeScreen(LabScreen):
    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        work: KeptWork,
        more: Sequence[Button],
        television: PlayersWindow,
    ) -> None:
        assert isinstance(work.sandbox, RefereedBattle)
        self.battle, self.television = work.sandbox, television
        super().__init__(window, navigator, work, more)
        self.kind, self.playing = None, True
        self._rulings = RulingsPage(self, self.battle)
        self._was_open = television.is_open

    def connect(self) -> Connection:
        return RefereeConnection(self.battle)

    def figure_note(self, figure: FigureId) -> str:
        """What the players cannot see is marked, so that he does not speak of it."""
        if (ruled := sight_of(self.battle, figure)) != "by sight":
            return ruled.capitalize()
        return "Unseen" * is_unseen(self.battle, figure)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self.television.show(self.battle)
        was_open, self._was_open = self._was_open, self.television.is_open
        self.window.presses += was_open != self._was_open  # The header is kept between presses.
        return changed or was_open != self._was_open

    def key(self, event: pygame.Event) -> bool:
        action = {pygame.K_r: self._rulings.open, pygame.K_t: self.open_table}.get(event.key)
        action = action if event.mod & SHORTCUT else None
        if action:
            action()
        return action is not None or super().key(event)

    def open_table(self) -> None:
        self.popover.ask(self._write_table, 620, self.popover.close)

    def _tools(self) -> list[Tool]:
        table = "The table: the players' window, and who plays each side\nCtrl+T"
        return [
            Tool("gavel", "Rulings\nCtrl+R", self._rulings.open),
            Tool("account_group", table, self.open_table, on=self.television.is_open),
            *super()._tools(),
        ]

    def _write_table(self, page: Page) -> None:
        battle, television, sides = self.battle, self.television, self.battle.view.sides
        page.text("The table", theme.TITLE, theme.BRIGHT)
        page.text(
            "This window shows everything. Keep it from the players, and give them their own."
        )
        page.heading("The players' window shows what is known to")
        shown = [
            Button(name, partial(battle.show_side, side), chosen=side == battle.shown_side)
            for side, name in enumerate(sides)
        ]
        write_buttons(page, shown, min(4, len(sides)))
        switch = Button("Open the players' window", television.open, "television")
        if television.is_open:
            switch = Button("Close the players' window", television.close, "television_off")
        write_buttons(page, [switch], height=36)
        for side, name in enumerate(sides):
            page.heading(f"Orders for {name}")
            players = [
                Button(
                    label,
                    partial(self.attempt, partial(battle.set_player, side, player)),
                    chosen=player == battle.seating[side],
                )
                for player, label in _PLAYERS.items()
            ]
            write_buttons(page, players)
        page.heading("Dice")
        dice = [
            Button(
                label,
                partial(self.attempt, partial(battle.set_pace, typed_dice=typed)),
                chosen=typed == battle.types_dice,
            )
            for label, typed in (("Rolled for you", False), ("Typed in", True))
        ]
        write_buttons(page, dice)
        page.gap(8)
        write_buttons(page, [Button("Done", self.popover.close, key="Enter")], height=36)
