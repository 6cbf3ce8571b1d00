"""What passes between a table and the people at it. A `ToTable` goes in, a `Dispatch` out."""

from importlib.metadata import version
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.board.grid import Cell
from game.content.tiled import MapArt
from game.engine.setup import PublicSetup
from game.host.messages import AnyRequest, Reply, path_of_quoted
from game.muster.forces import Company
from game.protocol.view import Goal, Pose

GUEST = "guest"  # Among the players of a hosted battle.
LONGEST_TALK = 300
LARGEST_POST = 128 << 10
POSTS_A_SECOND = 50


def game_version() -> str:
    """Both ends must have the same, since a guest works out its previews with its own rules."""
    return version("halfsecond")


class Hello(Struct, frozen=True):
    """A guest's first message. Every version must be able to read it."""

    version: Annotated[str, Meta(max_length=40)]
    secret: bytes


class ToTable(Struct, frozen=True, tag=True, kw_only=True):
    number: int = 0  # It rises with each one, so that a repeat is known.


class Ask(ToTable, frozen=True):
    """It gets one `Answered`."""

    request: AnyRequest
    question: int = 0  # An order counts only if this is still the open one.


class Say(ToTable, frozen=True):
    text: Annotated[str, Meta(max_length=LONGEST_TALK)] = ""
    cell: Cell | None = None  # It is marked on the board.
    to_allies: bool = False


class OfferForce(ToTable, frozen=True):
    company: Company


class OfferPoses(ToTable, frozen=True):
    poses: tuple[Pose, ...]


class SetReady(ToTable, frozen=True):
    ready: bool = True


AnyPost = Ask | Say | OfferForce | OfferPoses | SetReady


class Dispatch(Struct, frozen=True, tag=True):
    pass


class Lobby(Dispatch, frozen=True):
    """Before the battle. The setup has only the figures that this side may know of."""

    setup: PublicSetup
    side: int
    conditions: tuple[str, ...]
    goals: tuple[Goal, ...]
    may_deploy: bool
    company: Company | None  # If the side builds its force.
    budget: int | None
    art: MapArt | None = None  # Only the first has it.


class Seated(Dispatch, frozen=True):
    """The battle afresh, with its welcome: as it begins, on rejoining, or after the map changed."""

    reply: Reply
    question: int


class Answered(Dispatch, frozen=True):
    reply: Reply
    question: int


class Talk(Dispatch, frozen=True):
    speaker: str
    side: int | None
    said: Say


class Presence(Struct, frozen=True):
    side: int
    name: str
    is_here: bool
    is_awaited: bool  # To be ready, or to answer.
    has_stand_in: bool = False


class RollCall(Dispatch, frozen=True):
    """The people who play sides, and the place of whoever is told."""

    players: tuple[Presence, ...]
    watchers: int
    side: int | None  # None for a referee.
    is_watching: bool
    has_allies: bool  # Whether talk to allies would reach another player.
    awaits_referee: bool = False


class TableNotice(Dispatch, frozen=True):
    """Why a post was refused, or other word for one person."""

    text: str


class Farewell(Dispatch, frozen=True):
    """The last message. Trying again at once would not help."""

    reason: str


class WholeBattle(Dispatch, frozen=True):
    """Once it is over: a save that stands alone, compressed."""

    save: bytes


AnyDispatch = Lobby | Seated | Answered | Talk | RollCall | TableNotice | Farewell | WholeBattle

POSTS: msgspec.json.Decoder[AnyPost] = msgspec.json.Decoder(AnyPost, dec_hook=path_of_quoted)
DISPATCHES: msgspec.json.Decoder[AnyDispatch] = msgspec.json.Decoder(
    AnyDispatch, dec_hook=path_of_quoted
)
