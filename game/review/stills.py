"""What the rules of the day made of each frame, so that no later rule can change a replay.

A still costs a few milliseconds, and a crowd's far more. So it is not taken as the battle runs, but
developed afterwards, while the host waits.
"""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import asdict, replace

from game import api
from game.board.field import bits_of, cells_of_bits
from game.engine.components import Portrait
from game.engine.state import BattleState
from game.errors import BadInput
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.sheet import Sheet
from game.protocol.timeline import Timeline
from game.protocol.view import View
from game.review.viewpoints import PastSeat, Viewpoint, reaches, viewpoints_of
from game.storage.recording import Frame, Recording

# Each still is deflated against the one before. A run of them starts afresh this often.
_RUN = 16
_LARGEST = 16 << 20


class Still(Struct, frozen=True):
    view: dict[str, Any]  # Without its board and pictures, which the frame's state gives.
    timeline: Timeline
    sheets: dict[FigureId, Sheet]
    visible: bytes | None  # A bit for each cell.


class RecordedSeat(PastSeat):
    """Today's rules stand in where a frame has no still, or one that cannot be read."""

    def __init__(
        self,
        past: Recording,
        number: int,
        now: BattleState,
        viewpoint: Viewpoint,
        log: list[AnyEvent],
    ) -> None:
        super().__init__(past.state_at(number, now), viewpoint, log)
        self._sheets: dict[FigureId, Sheet] = {}
        place = viewpoints_of(now).index(viewpoint)
        text, board = _text(past.frames, number, place), self._known.board
        try:
            still = msgspec.json.decode(text, type=Still)
            view = msgspec.convert(still.view | {"board": board}, View)
        except msgspec.DecodeError:
            return
        known = self._known
        figures = (replace(f, picture=known.get(f.id, Portrait).png) for f in view.figures)
        self.view = replace(view, figures=tuple(figures))
        self.timeline, self._sheets, self.visible = still.timeline, still.sheets, None
        if still.visible is not None:
            self.visible = cells_of_bits(board.grid, still.visible)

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
        recording.close(battle.state)
    if not (missing := stills_missing(battle)):
        return False
    frames, number = recording.frames, len(recording.frames) - missing
    stills, packed = frames[number].stills, b""
    viewpoint = viewpoints_of(battle.state)[len(stills)]
    try:
        text = _still(recording.state_at(number, battle.state), viewpoint)
        packed = _packed(text, frames, number, len(stills))
    except BadInput:
        pass  # An old frame that cannot be read. The replay says so when it gets there.
    finally:  # One that the rules fail at is left blank, or it would hold up all the rest.
        frames[number] = replace(frames[number], stills=(*stills, packed))
    return True


def stills_missing(battle: api.Battle) -> int:
    """How many frames there are from the first that lacks a still."""
    frames = battle.recording.frames if battle.recording else []
    wanted = len(viewpoints_of(battle.state))
    lacking = (n for n, frame in enumerate(frames) if len(frame.stills) < wanted)
    return len(frames) - next(lacking, len(frames))


def _still(state: BattleState, viewpoint: Viewpoint) -> bytes:
    log = [record.event for record in state.history.records if reaches(record, viewpoint)]
    seat, visible = PastSeat(state, viewpoint, log), None
    view = asdict(seat.view)
    board = view.pop("board")
    view["figures"] = [replace(each, picture=b"") for each in seat.view.figures]
    if seat.visible is not None:
        bits = np.zeros(len(board.ground), bool)
        bits[[row * board.grid.columns + column for column, row in seat.visible]] = True
        visible = bits_of(bits)
    sheets = {figure.id: seat.sheet(figure.id) for figure in seat.view.figures}
    return msgspec.json.encode(Still(view, seat.timeline, sheets, visible))


def _packed(text: bytes, frames: Sequence[Frame], number: int, place: int) -> bytes:
    before = _text(frames, number - 1, place) if number % _RUN else b""
    deflater = zlib.compressobj(zdict=before)
    return deflater.compress(text) + deflater.flush()


def _text(frames: Sequence[Frame], number: int, place: int) -> bytes:
    """Empty if there is none."""
    text = b""
    for frame in frames[number - number % _RUN : number + 1]:
        try:
            text = zlib.decompressobj(zdict=text).decompress(frame.stills[place], _LARGEST)
        except (IndexError, zlib.error):
            text = b""
    return text
