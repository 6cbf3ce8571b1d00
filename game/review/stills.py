"""What the rules of the day made of each frame, so that no later rule can change a replay.

A still costs a few milliseconds, so it is not taken as the battle runs but developed afterwards.
"""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from game import api
from game.board.field import cells_of
from game.engine.table import Table
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.seat import Seat
from game.protocol.sheet import Sheet
from game.protocol.timeline import Timeline
from game.protocol.view import View
from game.review.viewpoints import VIEWPOINTS, PastSeat, Viewpoint, reaches
from game.storage.recording import Frame, Recording

# Each still is deflated against the one before. A run of them starts afresh this often.
_RUN = 16
_LARGEST = 16 << 20


class Still(Struct, frozen=True):
    view: dict[str, Any]  # Without its board, which the frame's state gives.
    timeline: Timeline
    sheets: dict[FigureId, Sheet]
    visible: bytes | None  # A bit for each cell.


class RecordedSeat(PastSeat):
    """Today's rules stand in where a frame has no still, or one that cannot be read."""

    def __init__(
        self, past: Recording, number: int, now: Table, viewpoint: Viewpoint, log: list[AnyEvent]
    ) -> None:
        super().__init__(past.table_at(number, now), viewpoint, log)
        self._sheets: dict[FigureId, Sheet] = {}
        text, board = _text(past.frames, number, VIEWPOINTS.index(viewpoint)), self._known.board
        try:
            still = msgspec.json.decode(text, type=Still)
            self.view = msgspec.convert(still.view | {"board": board}, View)
        except msgspec.DecodeError:
            return
        self.timeline, self._sheets, self.visible = still.timeline, still.sheets, None
        if still.visible is not None:
            bits = np.unpackbits(np.frombuffer(still.visible, np.uint8), count=len(board.ground))
            self.visible = cells_of(board.grid, bits.astype(bool))

    def sheet(self, figure: FigureId) -> Sheet:
        return self._sheets.get(figure) or super().sheet(figure)


def develop(battle: api.Battle) -> None:
    """Give every frame its stills, which the next save then holds."""
    while develop_one(battle):
        pass


def develop_one(battle: api.Battle) -> bool:
    """The first still that is missing. Says whether there was one."""
    recording = battle.recording
    if recording is None:
        return False
    if battle.result:
        recording.close(battle.table)
    frames = recording.frames
    number = next((n for n, each in enumerate(frames) if len(each.stills) < len(VIEWPOINTS)), None)
    if number is None:
        return False
    frame, packed = frames[number], b""
    try:
        packed = _packed(recording, number, battle.table)
    except BadInput:
        pass  # An old frame that cannot be read. The replay says so when it gets there.
    finally:  # One that the rules fail at is left blank, or it would hold up all the rest.
        frames[number] = msgspec.structs.replace(frame, stills=(*frame.stills, packed))
    return True


def _packed(recording: Recording, number: int, present: Table) -> bytes:
    place, table = len(recording.frames[number].stills), recording.table_at(number, present)
    viewpoint = VIEWPOINTS[place]
    log = [record.event for record in table.history.records if reaches(record, viewpoint)]
    text = msgspec.json.encode(_still_of(PastSeat(table, viewpoint, log)))
    before = _text(recording.frames, number - 1, place) if number % _RUN else b""
    deflater = zlib.compressobj(zdict=before)
    return deflater.compress(text) + deflater.flush()


def _still_of(seat: Seat) -> Still:
    view, visible = msgspec.structs.asdict(seat.view), None
    board = view.pop("board")
    if seat.visible is not None:
        bits = np.zeros(len(board.ground), bool)
        bits[list(map(board.grid.index, seat.visible))] = True
        visible = np.packbits(bits).tobytes()
    sheets = {figure.id: seat.sheet(figure.id) for figure in seat.view.figures}
    return Still(view, seat.timeline, sheets, visible)


def _text(frames: Sequence[Frame], number: int, place: int) -> bytes:
    """Empty if there is none."""
    text = b""
    for frame in frames[number - number % _RUN : number + 1]:
        try:
            text = zlib.decompressobj(zdict=text).decompress(frame.stills[place], _LARGEST)
        except (IndexError, zlib.error):
            text = b""
    return text
