"""Halfsecond: a tactical grid game in which timing and facing decide the fight."""

import os

# pygame greets on import, which would corrupt the JSON that commands print.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
