"""Where the player's own files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`HALFSECOND_HOME` overrides the system's folder for application data."""
    chosen = os.environ.get("HALFSECOND_HOME")
    return Path(chosen) if chosen else user_data_path("halfsecond", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def quicksave_path() -> Path:
    return saves_folder() / "quick.json"


def autosave_path() -> Path:
    return saves_folder() / "auto.json"


def earlier_autosave_path() -> Path:
    return saves_folder() / "earlier.json"


def settings_path() -> Path:
    return home() / "settings.json"


def reports_folder() -> Path:
    return home() / "reports"
