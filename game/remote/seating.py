"""Who sits where at a hosted battle, and the secrets that let them. It is kept beside the saves."""

import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, NamedTuple

import ifaddr
import msgspec
from msgspec import Meta, Struct

from game import api
from game.content.text_file import read_bytes
from game.engine.setup import Setup
from game.errors import BadInput
from game.protocol.relations import HUMAN
from game.remote.invitation import SECRET_BYTES
from game.remote.wire import GUEST
from game.storage.battles import HOSTED
from game.storage.files import write_whole

PORT = 47500
THIS_MACHINE = "127.0.0.1"
_LARGEST = 1 << 16


class Chair(NamedTuple):
    """A watcher knows what the side knows, and orders nothing. A referee has no side."""

    side: int | None
    is_watching: bool = False


class Seating(Struct, frozen=True):
    players: tuple[str, ...]  # By side. `human` is whoever hosts.
    bind: str  # The address of this machine that listens.
    port: Annotated[int, Meta(ge=0, le=65535)] = PORT  # With 0, any that is free.
    address: str = ""  # For the invitations, if guests know this machine by another.
    keys: tuple[tuple[bytes, bytes], ...] = ()  # By side: its player's secret, and its watchers'.

    @property
    def own_side(self) -> int | None:
        return self.players.index(HUMAN) if HUMAN in self.players else None

    @property
    def guests(self) -> list[int]:
        return [side for side, name in enumerate(self.players) if name == GUEST]

    @property
    def people(self) -> list[int]:
        return [side for side, name in enumerate(self.players) if name in (HUMAN, GUEST)]

    @property
    def in_battle(self) -> tuple[str, ...]:
        """A battle and its saves know only people and computers."""
        return tuple(HUMAN if name == GUEST else name for name in self.players)

    @property
    def chairs(self) -> dict[Chair, bytes]:
        """Those that are open to guests, with their secrets."""
        playing = {Chair(side): self.keys[side][0] for side in self.guests}
        return playing | {Chair(side, True): each[1] for side, each in enumerate(self.keys)}

    def check(self) -> None:
        if self.players.count(HUMAN) > 1:
            raise BadInput(
                "Only one side can be played at the host's screen. Make the rest guests."
            )


def new_keys(sides: int) -> tuple[tuple[bytes, bytes], ...]:
    new = secrets.token_bytes
    return tuple((new(SECRET_BYTES), new(SECRET_BYTES)) for _ in range(sides))


def usual_seating(setup: Setup, players: tuple[str, ...]) -> Seating:
    """The first person hosts. Any others are guests or, with none, the next side to be had."""
    people = [side for side, name in enumerate(players) if name == HUMAN]
    free = (s for s in setup.open_sides if s in setup.fielded and s not in setup.relations.neutral)
    people = people if people[1:] else [*dict.fromkeys((*people, *free))][:2]
    seated = dict.fromkeys(people, GUEST) | dict.fromkeys(people[:1], HUMAN)
    named = (seated.get(side, name) for side, name in enumerate(players))
    return Seating(tuple(named), next(iter(own_addresses())))


def own_addresses() -> dict[str, str]:
    """Each with its adapter's name: a local network's first, and this machine alone last."""
    found = {
        ip_address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = (each for each in found if not (each.is_loopback or each.is_link_local))
    ranked = sorted(usable, key=lambda ip: (not str(ip).startswith("192.168."), ip.is_global))
    return {str(ip): found[ip] for ip in ranked} | {THIS_MACHINE: "This machine only"}


def keep_seating(folder: Path, seating: Seating) -> None:
    write_whole(folder / HOSTED, msgspec.json.encode(seating), private=True)


def kept_seating(save: Path, battle: api.Battle) -> Seating | None:
    """If that battle was hosted here. With none, or a damaged one, the invitations are new."""
    with suppress(BadInput, msgspec.DecodeError):
        seating = msgspec.json.decode(read_bytes(save.parent / HOSTED, _LARGEST), type=Seating)
        fits = len(seating.players) == len(seating.keys) == len(battle.players)
        if fits and {*seating.players} <= {HUMAN, GUEST, *api.PLAYERS}:
            return seating
    return None
