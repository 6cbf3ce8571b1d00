"""A force kept in a file of its own, which any scenario's side can name."""

from pathlib import Path
from typing import Any

from msgspec import field

from game.content.scenario import Figures, Written
from game.content.toml_file import read_toml, write_toml


class Roster(Written, frozen=True):
    ruleset: str
    name: str
    figures: Figures
    armoury: str | dict[str, Any] = field(default_factory=dict)


def read_roster(path: Path) -> Roster:
    return read_toml(path).read(Roster)


def write_roster(path: Path, roster: Roster) -> None:
    write_toml(path, roster)
