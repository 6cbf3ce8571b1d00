"""The report of an unexpected error: a folder with the battle and what was done to it."""

import platform
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.content.text_file import read_bytes
from game.errors import BadInput
from game.protocol.decision import Command
from game.storage.files import write_whole
from game.storage.folders import reports_folder
from game.storage.settings import Settings

BATTLE_FILE = "battle.json"
_REPORT_FILE = "report.json"
_LARGEST = 8 << 20
_MOST_INPUTS = 2000
_DETAILS = ("pos", "rel", "button", "y", "key", "mod", "scancode")


class Trail(Struct):
    """How the window stood when the battle last paused, and the input since."""

    size: tuple[int, int] = (1280, 720)
    focus: tuple[float, float] = (0, 0)
    zoom: float = 1
    pointer: tuple[float, float] | None = None
    density: float = 1
    inputs: list[tuple[int, dict[str, Any]]] = []

    def note(self, kind: int, details: Mapping[str, Any]) -> None:
        if kept := {name: details[name] for name in _DETAILS if name in details}:
            self.inputs.append((kind, kept))
            del self.inputs[:-_MOST_INPUTS]


class CrashReport(Struct, frozen=True):
    traceback: list[str]
    screen: str
    settings: Settings
    trail: Trail | None = None
    command: Command | None = None  # The order that the rules broke down on.
    system: str = ""


def write_report(report: CrashReport) -> Path:
    """Gives the report's new folder. Raises `BadInput`."""
    stamp, number = time.strftime("%Y-%m-%d-%H%M%S"), 1
    while (folder := reports_folder() / f"{stamp}-{number}").exists():
        number += 1
    report = msgspec.structs.replace(report, system=_system())
    write_whole(folder / _REPORT_FILE, msgspec.json.format(msgspec.json.encode(report)))
    return folder


def read_report(folder: Path) -> CrashReport:
    path = folder / _REPORT_FILE
    try:
        return msgspec.json.decode(read_bytes(path, _LARGEST), type=CrashReport)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(f"{path}: The report is damaged ({error}).") from None


def _system() -> str:
    from importlib import metadata  # Imported late, so that the title screen comes sooner.

    names = [f"Python {platform.python_version()}", platform.platform()]
    for package in ("halfsecond", "pygame-ce"):
        names += (f"{package} {found.version}" for found in metadata.distributions(name=package))
    return ", ".join(dict.fromkeys(names))
