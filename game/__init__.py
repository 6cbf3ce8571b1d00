"""Halfsecond: a tactical grid game in which timing and facing decide the fight."""

import os

# pygame greets on import, which would corrupt the JSON that commands print.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.api import Battle, load, player, start
from game.errors import BadInput, HalfsecondError, Refused
from game.protocol.decision import Command

__all__ = ["BadInput", "Battle", "Command", "HalfsecondError", "Refused", "load", "player", "start"]
