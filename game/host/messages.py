"""All that passes between a window and its host. Each request gets one reply, in order."""

import os
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote_from_bytes, unquote_to_bytes

import msgspec
from msgspec import Struct

from game import api
from game.ai.advice import Advice
from game.content.tiled import MapArt
from game.engine.seat_messages import SeatMessage
from game.engine.setup import PublicSetup
from game.errors import Refused
from game.protocol.cards import Card
from game.protocol.decision import Command, FigureId
from game.protocol.queues import Directive
from game.storage.lines import SaveLine
from game.storage.saves import Save
from game.storage.slots import Slot

Message = TypeVar("Message")


class Request(Struct, frozen=True, tag=True):
    """Whatever it asks, its reply also brings the seats up to date."""


class Join(Request, frozen=True):
    """The first request. Its reply has the `welcome`."""


class Refresh(Request, frozen=True):
    """For the lab, which changes its battle directly."""


class GiveOrder(Request, frozen=True):
    side: int
    command: Command


class LetComputerPlay(Request, frozen=True):
    """Until there is something to show. It plays only when told, so it waits for the animation."""


class AskHint(Request, frozen=True):
    """Its reply has the `advice`."""

    side: int


class TakeBack(Request, frozen=True):
    pass


class SetStanding(Request, frozen=True):
    figure: FigureId
    standing: str
    value: str


class RecallFigure(Request, frozen=True):
    figure: FigureId


class Concede(Request, frozen=True):
    side: int
    give_up: bool


class SetPace(Request, frozen=True):
    single_step: bool | None = None
    typed_dice: bool | None = None


class AgreeSittings(Request, frozen=True):
    span: int | None


class Direct(Request, frozen=True):
    side: int
    directive: Directive


class HandOver(Request, frozen=True):
    """To the computer or, if not `handed`, back from it."""

    figures: tuple[FigureId, ...] = ()
    sides: tuple[int, ...] = ()
    handed: bool = True


class FetchBattle(Request, frozen=True):
    """Its reply has the whole `battle`, so it is only for whoever could open the save."""


class SetPicture(Request, frozen=True):
    """For the saves from now on."""

    jpeg: bytes


class SaveNow(Request, frozen=True):
    """The autosave, even of a battle that has only been looked at."""


class SaveInFull(Request, frozen=True):
    """The autosave, with every still. If it fails and play would be lost, the status says why."""


class SaveQuick(Request, frozen=True):
    """Its reply names the last quick save as `spared`, if that would not open."""


class SaveNamed(Request, frozen=True):
    name: str


class ListSaves(Request, frozen=True):
    """Its reply has the `saves`."""


class DeleteSave(Request, frozen=True):
    path: Path


PlayRequest = (
    Join | Refresh | GiveOrder | LetComputerPlay | AskHint | TakeBack | SetStanding | RecallFigure
    | SetPace | AgreeSittings | Direct | HandOver | FetchBattle | Concede
)  # fmt: skip
SaveRequest = SetPicture | SaveNow | SaveInFull | SaveQuick | SaveNamed | ListSaves | DeleteSave
AnyRequest = PlayRequest | SaveRequest


class Welcome(Struct, frozen=True):
    """What never changes."""

    setup: PublicSetup
    art: MapArt
    players: tuple[str, ...]
    viewer: int  # The side to show first.
    secret: bool  # Several people play under fog, and none may see another's view.
    has_positions: bool
    sittings_card: Card | None
    spans: dict[str, int]  # The lengths of sitting that are on offer.


class SaveStatus(Struct, frozen=True):
    folder: Path | None = None
    is_complete: bool = True  # There is nothing for `SaveInFull` to add.
    problem: str = ""  # Why the last autosave failed.


class HostStatus(Struct, frozen=True):
    asked: int | None  # The side whose person has to answer.
    computing: bool  # The computer has to.
    can_undo: bool
    single_step: bool
    typed_dice: bool
    handed_figures: frozenset[FigureId]
    handed_sides: frozenset[int]
    span: int | None  # Of a sitting, if the battle is played in them.
    saving: SaveStatus


class PackedBattle(Struct, frozen=True):
    """The whole truth, and where it is kept."""

    save: Save
    line: SaveLine

    @classmethod
    def of(cls, battle: api.Battle) -> "PackedBattle":
        return cls(battle.as_save(), battle.line)

    def unpack(self) -> api.Battle:
        return api.restored(self.save, self.line)


class HostFault(Struct, frozen=True):
    traceback: str
    command: Command | None = None  # The order that the rules broke down on.


class HostError(Exception):
    """A bug in the host. Its battle is as it was before the order."""

    def __init__(self, fault: HostFault) -> None:
        super().__init__(fault.traceback)
        self.command = fault.command


class Response(Struct, frozen=True, omit_defaults=True):
    """What came of a request. Most have nothing to say."""

    refusal: str = ""
    fault: HostFault | None = None
    welcome: Welcome | None = None
    advice: Advice | None = None
    battle: PackedBattle | None = None
    spared: str = ""
    saves: tuple[Slot, ...] = ()

    def check(self) -> None:
        """Raises `Refused` or `HostError`, if the request failed."""
        if self.fault:
            raise HostError(self.fault)
        if self.refusal:
            raise Refused(self.refusal)


class Reply(Struct, frozen=True):
    response: Response
    status: HostStatus
    seats: tuple[SeatMessage, ...]  # Of the people's sides, those that have changed.
    unasked: bool = False  # It answers no request: somebody at another machine has played.


def encode(message: Struct) -> bytes:
    """JSON, as in a save. A path is quoted, since its bytes need not be text."""
    return msgspec.json.encode(message, enc_hook=lambda path: quote_from_bytes(os.fsencode(path)))


def decode(data: bytes, kind: type[Message]) -> Message:
    return msgspec.json.decode(data, type=kind, dec_hook=path_of_quoted)


def decode_request(data: bytes) -> AnyRequest:
    request: AnyRequest = msgspec.json.decode(data, type=AnyRequest, dec_hook=path_of_quoted)
    return request


def path_of_quoted(_: type, quoted: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(quoted)))
