"""One line of text that leads to one seat at one host."""

import base64
import binascii
import re
import zlib
from pathlib import Path

from msgspec import Struct

from game.content.places import at
from game.content.text_file import decoded, is_file, read_bytes
from game.errors import BadInput

FINGERPRINT_BYTES, SECRET_BYTES = 20, 16
LONGEST = 1000
_CHECK_BYTES = 4
_LETTERS = (FINGERPRINT_BYTES + SECRET_BYTES + _CHECK_BYTES) * 8 // 5
_ADDRESS = r"[a-z0-9._-]+|\[[0-9a-f:.]+\]"
_FORM = re.compile(rf"halfsecond://({_ADDRESS}):([0-9]{{1,5}})/([a-z2-7]{{{_LETTERS}}})", re.ASCII)
# Mail and chat programs break a long line, and may quote it or add marks that do not show.
_PADDING = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\ufeff]")
_DAMAGED = "The invitation is cut short or mistyped. Copy the whole of it again."


class Invitation(Struct, frozen=True):
    address: str
    port: int
    fingerprint: bytes  # Of the host's certificate.
    secret: bytes

    @property
    def place(self) -> str:
        return (
            f"[{self.address}]:{self.port}"
            if ":" in self.address
            else f"{self.address}:{self.port}"
        )

    def __str__(self) -> str:
        keys = self.fingerprint + self.secret
        code = base64.b32encode(keys + _check(keys)).decode().lower()
        return f"halfsecond://{self.place}/{code}"


def checked_address(address: str) -> str:
    """As an invitation can carry it."""
    bare = address.strip().lower().strip("[]")
    if not re.fullmatch(_ADDRESS, f"[{bare}]" if bare.count(":") > 1 else bare):
        raise BadInput("An address is a name or numbers with no port, such as 192.168.1.20.")
    return bare


def parse_invitation(text: str) -> Invitation:
    """It may stand among other words, as in a pasted message."""
    text = _PADDING.sub("", text).lower()
    if "halfsecond:" not in text:
        raise BadInput("That is not an invitation. One begins with halfsecond:// and is one line.")
    found = _FORM.findall(text)
    if len(set(found)) > 1:
        raise BadInput(f"There are {len(set(found))} invitations here. Give only your own.")
    try:
        address, port, code = found[0]
        packed = base64.b32decode(code, casefold=True)
    except (IndexError, binascii.Error):
        raise BadInput(_DAMAGED) from None
    keys = packed[:-_CHECK_BYTES]
    if packed[-_CHECK_BYTES:] != _check(keys) or not 0 < int(port) < 1 << 16:
        raise BadInput(_DAMAGED)
    return Invitation(
        address.strip("[]"), int(port), keys[:FINGERPRINT_BYTES], keys[FINGERPRINT_BYTES:]
    )


def read_invitation(written: str) -> Invitation:
    """The invitation itself, or the path of a file that holds it."""
    if not is_file(path := Path(written)):
        return parse_invitation(written)
    content = read_bytes(path, 64 * LONGEST)
    with at(path):
        return parse_invitation(decoded(content))


def _check(keys: bytes) -> bytes:
    return zlib.crc32(keys).to_bytes(_CHECK_BYTES)
