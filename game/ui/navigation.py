"""Where one screen can send the player next."""

from pathlib import Path
from typing import Protocol

from game import api


class Navigator(Protocol):
    def show_title(self) -> None: ...

    def play(self, battle: api.Battle, players: tuple[str, str]) -> None: ...

    def load(self, path: Path) -> None: ...

    def open_in_lab(self, battle: api.Battle) -> None: ...

    def quick_load(self) -> None: ...
