"""What the title screen needs of the campaigns' saves, without loading their rules."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.catalogue import CAMPAIGN_SUFFIX
from game.content.text_file import decoded, read_bytes
from game.errors import BadInput
from game.storage.folders import campaigns_folder
from game.storage.slots import newest_first

LARGEST_CAMPAIGN_SAVE = 64 << 20


class CampaignLabel(Struct, frozen=True):
    line: str = ""  # Where it stands. One that has ended has none.


class _Labelled(Struct, frozen=True):
    label: CampaignLabel = CampaignLabel()


def campaign_save_paths() -> list[Path]:
    """Newest first."""
    return newest_first(campaigns_folder(), f"*{CAMPAIGN_SUFFIX}")


def last_campaign(since: float = 0) -> tuple[Path, str] | None:
    """The latest that has not ended, and its label, unless it was saved before that time."""
    for path in campaign_save_paths():
        with suppress(BadInput, OSError, msgspec.DecodeError, RecursionError):
            if path.stat().st_mtime < since:
                break
            text = decoded(read_bytes(path, LARGEST_CAMPAIGN_SAVE))
            if line := msgspec.json.decode(text, type=_Labelled).label.line:
                return path, line
    return None
