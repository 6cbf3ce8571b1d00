"""Where one screen can send the player next."""

from pathlib import Path
from typing import Protocol

from game import api
from game.protocol.cards import Card


class Navigator(Protocol):
    def show_title(self) -> None: ...

    def show_battles(self) -> None: ...

    def play(self, battle: api.Battle, players: tuple[str, str]) -> None: ...

    def load(self, path: Path) -> None: ...

    def open_in_lab(self, battle: api.Battle) -> None: ...

    def open_rules(self, card: Card) -> None:
        """Every rule, starting at this card. Back returns to the present screen."""

    def quick_load(self, battle: api.Battle | None = None) -> None:
        """That battle's quick save or, with none, the latest of any."""
