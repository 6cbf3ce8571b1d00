"""The player's settings: a small JSON file, of which whatever can be read is used."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.storage.folders import settings_path
from game.storage.json_fields import read_fields, write_fields

VERSION = 1

Speed = Literal["slow", "normal", "fast", "instant"]


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    full_screen: bool = False
    scale: Annotated[int, Meta(ge=50, le=200)] = 100  # Per cent of what suits the window.
    speed: Speed = "normal"
    shake: bool = True
    counters: bool = False
    blood: bool = True
    minimap: bool = True
    show_walls: bool = False
    warn_of_back: bool = True
    opponent: str = "veteran"
    keys: dict[str, str] = {}  # A key's name by its shortcut, where it differs from the usual.


def read_settings() -> tuple[Settings, str]:
    """The settings, and what was wrong with the file, if anything."""
    if (found := read_fields(settings_path(), Settings)) is None:
        return Settings(), f"{settings_path()}: It is damaged, so the usual settings are in use."
    usable, problems = found
    complaint = f"{settings_path()}: The usual value stands in for a bad {', '.join(problems)}."
    return Settings(**usable), complaint if problems else ""


def write_settings(settings: Settings) -> None:
    """Raises `BadInput`."""
    write_fields(settings_path(), settings, VERSION)
