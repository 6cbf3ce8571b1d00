"""The autosave and the quick save are written unasked, so what they would destroy is spared."""

import time
from itertools import count
from pathlib import Path

from game import api
from game.content.text_file import is_file
from game.errors import HalfsecondError
from game.storage import slots
from game.storage.folders import autosave_path, earlier_autosave_path
from game.storage.scribe import fingerprint


def spare(path: Path, successor: api.Battle) -> str:
    """Call it before a battle first saves there. Gives any news for the player. Raises `BadInput`.

    A file that will not open is kept for good, since a later release or a repair may open it.
    """
    if not is_file(path):
        return ""
    try:
        held = api.load(path)
    except HalfsecondError:
        name = f"Unopened {path.stem} save of {time.strftime('%Y-%m-%d')}"
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        name = next(each for each in names if not is_file(slots.path_for(each)))
        slots.move(path, slots.path_for(name), name)
        return f"{path.name} was damaged or from a newer release. It is kept in Saves as {name}."
    if path == autosave_path() and held.result is None and _origin(held) != _origin(successor):
        slots.copy(path, earlier_autosave_path(), "Earlier autosave")
    return ""


def _origin(battle: api.Battle) -> str:
    return fingerprint([battle.seed, battle.table.setup])
