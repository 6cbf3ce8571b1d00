"""What the player has won and learnt, kept in `progress.json`.

The file is read again for each change, so that two windows do not undo each other's.
"""

from msgspec import Struct
from msgspec.structs import replace

from game.storage.folders import progress_path
from game.storage.json_fields import read_fields, write_fields

VERSION = 1
LEVELS = ("recruit", "veteran", "elite")


class Victory(Struct, frozen=True):
    """A scenario goes by its ruleset and title, since a save knows nothing of its file."""

    ruleset: str
    title: str
    side: str
    against: str = ""  # A computer player, or nobody in a race against the clock.

    @property
    def level(self) -> int:
        """From 1 for a recruit. Lesser opponents are 0."""
        return LEVELS.index(self.against) + 1 if self.against in LEVELS else 0


class Achievements(Struct, frozen=True):
    victories: tuple[Victory, ...] = ()
    lessons: tuple[str, ...] = ()  # Those that have been finished.
    offered: tuple[str, ...] = ()  # The rulesets whose first lesson has been offered.

    def best(self, ruleset: str, title: str, side: str) -> Victory | None:
        won = (v for v in self.victories if (v.ruleset, v.title, v.side) == (ruleset, title, side))
        return max(won, key=lambda victory: victory.level, default=None)


def read_achievements() -> Achievements:
    usable, _ = read_fields(progress_path(), Achievements) or ({}, [])
    return Achievements(**usable)


def note_victory(victory: Victory) -> None:
    """Raises `BadInput` if it cannot be kept. So do the next two."""
    _add("victories", victory)


def note_lesson(name: str) -> None:
    _add("lessons", name)


def note_offer(ruleset: str) -> None:
    _add("offered", ruleset)


def _add(field: str, entry: object) -> None:
    known = read_achievements()
    if entry not in (entries := getattr(known, field)):
        write_fields(progress_path(), replace(known, **{field: (*entries, entry)}), VERSION)
