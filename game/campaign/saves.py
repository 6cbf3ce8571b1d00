"""The format of a campaign's save: one JSON file, which holds the campaign file too.

Its battles are kept like any others, and it names their folders.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.campaign.state import CampaignState
from game.campaign.written import CampaignFile
from game.content.catalogue import CAMPAIGN_SUFFIX
from game.content.text_file import decoded, read_bytes
from game.errors import BadInput
from game.storage.campaign_labels import LARGEST_CAMPAIGN_SAVE, CampaignLabel
from game.storage.folders import battles_folder, campaigns_folder
from game.storage.incremental_json import fingerprint
from game.storage.lines import AUTOSAVE, family_of
from game.storage.saves import damaged
from game.storage.slots import newest_first, plain_name

FORMAT = "halfsecond-campaign"
VERSION = 1


class CampaignSave(Struct, frozen=True):
    written: CampaignFile
    source: str  # Where the campaign file was, for the maps that it names.
    state: CampaignState
    earlier: list[CampaignState] = []  # As each recent step began, oldest first.


class _Stamp(Struct, frozen=True):
    """All that a newer save is sure to have."""

    format: str
    version: int


class _Sealed(_Stamp, frozen=True):
    checksum: str
    campaign: dict[str, Any]
    label: CampaignLabel = CampaignLabel()


def is_campaign_save(path: Path) -> bool:
    with suppress(OSError, ValueError), path.open("rb") as file:
        if f'"{FORMAT}"'.encode() in file.read(100):
            return True
    return path.suffix.lower() == CAMPAIGN_SUFFIX


def new_path(name: str) -> Path:
    return campaigns_folder() / f"{plain_name(name)}-{secrets.token_hex(4)}{CAMPAIGN_SUFFIX}"


def encoded(save: CampaignSave, label: CampaignLabel) -> bytes:
    plain = msgspec.json.decode(msgspec.json.encode(save))
    return msgspec.json.encode(_Sealed(FORMAT, VERSION, fingerprint(plain), plain, label))


def content_at(path: Path) -> bytes:
    return read_bytes(path, LARGEST_CAMPAIGN_SAVE)


def decoded_save(path: Path, content: bytes) -> CampaignSave:
    try:
        text = decoded(content)
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise BadInput("it is not a campaign's")
        if stamp.version <= VERSION:
            sealed = msgspec.json.decode(text, type=_Sealed)
            if sealed.checksum != fingerprint(sealed.campaign):
                raise BadInput("its contents do not match its checksum")
            return msgspec.convert(sealed.campaign, CampaignSave)
    except (msgspec.DecodeError, RecursionError, BadInput) as error:
        raise damaged(path, error) from None
    raise BadInput(f"{path}: It was saved by a newer Halfsecond. Upgrade to open it.")


def battle_path(folder: str, only_that_line: bool = True) -> Path | None:
    """The autosave of a battle, if it is still kept. A quick load goes on in another line."""
    paths = newest_first(battles_folder(), f"*/{AUTOSAVE}")
    if only_that_line:
        return next((each for each in paths if each.parent.name == folder), None)
    return next((each for each in paths if family_of(each.parent) == folder), None)
