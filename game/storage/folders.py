"""Where the player's own files live, and the paths that they type or drop on the window."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path

_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\..*)?")


def home() -> Path:
    """`HALFSECOND_HOME` overrides the system's folder for application data."""
    chosen = os.environ.get("HALFSECOND_HOME")
    return Path(chosen) if chosen else user_data_path("halfsecond", appauthor=False)


def battles_folder() -> Path:
    return home() / "battles"


def saves_folder() -> Path:
    """For saves that stand alone: a friend's, or those of an earlier release."""
    return home() / "saves"


def campaigns_folder() -> Path:
    """For the player's own campaign files, and the saves of those being played."""
    return home() / "campaigns"


def exports_folder() -> Path:
    return home() / "exports"


def packs_folder() -> Path:
    """A folder in it for each packed scenario that has been opened."""
    return home() / "packs"


def settings_path() -> Path:
    return home() / "settings.json"


def progress_path() -> Path:
    return home() / "progress.json"


def reports_folder() -> Path:
    return home() / "reports"


def is_device(name: str) -> bool:
    """Windows takes such a name for a device, in any folder and with any suffix."""
    return bool(_DEVICE.fullmatch(name.lower()))


def stem_for(text: str, otherwise: str, longest: int = 60) -> str:
    """As much of a player's words as can begin a file's name on every system."""
    stem = re.sub(r"\W+", "_", text.lower()).strip("_")[:longest] or otherwise
    return stem + "_" * is_device(stem)


def path_of(text: str) -> Path:
    """An ASCII locale cannot spell an accent, but the names on its disk are still UTF-8."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        text = os.fsdecode(text.encode(errors="surrogateescape"))
    return Path(text)
