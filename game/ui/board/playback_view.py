"""The ground, the fog and the timeline as they were part of the way through an animation."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from game.board.board import Board, Fumes, with_fumes
from game.board.field import Lookout, cells_of
from game.board.grid import Cell
from game.protocol import events as ev
from game.protocol.events import AnyEvent
from game.protocol.seat import Seat
from game.protocol.timeline import Bar, Timeline
from game.protocol.view import FigureView, Pose
from game.ui.board.cues import cues
from game.ui.board.playback import Playback

# With more, the fog waits for the end of an animation: what they see takes too long to work out.
_MOST_LOOKOUTS = 12
_RESHAPED = "broken", "burnt", "altered"


class PlaybackView:
    """Between two pauses of one seat, with a playback somewhere in the log between them."""

    def __init__(self, before: Seat, after: Seat, playback: Playback) -> None:
        self.board, self.visible, self.timeline = after.view.board, after.visible, after.timeline
        if playback.cue is None:
            return
        past, coming = after.log[len(before.log) : playback.shown], after.log[playback.shown :]
        swung = {event.cell for event in past if isinstance(event, ev.DoorMoved)}
        swung |= _walked_open(coming)
        shut = {event.cell for event in coming if isinstance(event, ev.DoorMoved)} - swung
        whole = _cells(coming, *_RESHAPED) - _cells(past, *_RESHAPED)
        if shut or whole:
            self.board = _with_terrain_of(self.board, before.view.board, frozenset(shut | whole))
        if any(isinstance(event, ev.GroundChanged | ev.Ticked) for event in coming):
            self.board = _with_fumes_so_far(self.board, before.view.board, past, coming)
        own = {figure.id for figure in after.view.friends}
        if after.visible is not None and _changes_sight(coming, own):
            self.visible = before.visible
            if _changes_sight(past, own) and len(own) <= _MOST_LOOKOUTS:
                lookouts = (f for f in playback.figures.values() if f.id in own and f.state == "up")
                self.visible = _seen(self.board, tuple(map(_outlook, lookouts)))
        self.timeline = _timeline_at(playback.tick, before.timeline, after.timeline, past)


def _walked_open(coming: Sequence[AnyEvent]) -> set[Cell]:
    """A walk lands as it ends, but a door on the way has to be open before anyone is through."""
    cue = next(cues(coming), None)
    events = cue.events if cue and cue.walks else ()
    return {event.cell for event in events if isinstance(event, ev.DoorMoved) and event.open}


def _changes_sight(events: Iterable[AnyEvent], own: set[int]) -> bool:
    return any(
        isinstance(event, ev.DoorMoved | ev.GroundChanged)
        or (isinstance(event, ev.Moved | ev.Changed | ev.Arrived) and event.figure in own)
        for event in events
    )


@lru_cache(maxsize=8)
def _with_terrain_of(board: Board, earlier: Board, cells: frozenset[Cell]) -> Board:
    restored = board.clear_air.with_terrain({cell: earlier.terrain(cell) for cell in cells})
    return with_fumes(restored, board.fumes) if board.fumes else restored


def _cells(events: Iterable[AnyEvent], *changes: str) -> set[Cell]:
    told = (e for e in events if isinstance(e, ev.GroundChanged) and e.change in changes)
    return {cell for event in told for cell in event.cells}


def _with_fumes_so_far(
    board: Board, earlier: Board, past: Sequence[AnyEvent], coming: Sequence[AnyEvent]
) -> Board:
    """Smoke and flames appear with the event that starts them, and smoke lasts to the last tick."""
    if not (board.fumes or earlier.fumes):
        return board
    lit, ended = _cells(past, "fire"), _cells(past, "burnt", "doused")
    begun = lit | _cells(past, "smoke") if _cells(coming, "smoke", "fire") else board.smoke.keys()
    smoke = {cell: hides for cell, hides in board.smoke.items() if cell in begun}
    scorched = earlier.fumes.scorched if earlier.fumes else frozenset()
    fumes = Fumes(
        tuple(sorted({**earlier.smoke, **smoke}.items())),
        (earlier.burning | lit) - ended,
        scorched | ended,
    )
    return with_fumes(board.clear_air, fumes)


def _outlook(figure: FigureView) -> tuple[Pose, float]:
    widths = (arc.width for arc in figure.look.arcs if arc.kind == "view")
    return figure.pose, max(widths, default=360)


@lru_cache(maxsize=2)
def _seen(board: Board, outlooks: tuple[tuple[Pose, float], ...]) -> frozenset[Cell]:
    grid = board.grid
    seen = np.zeros(grid.columns * grid.rows, dtype=bool)
    for pose, width in outlooks:
        for cell in pose.cells:
            seen |= Lookout(cell, pose.facing, pose.stance, width).watched(board, "standing")
    return cells_of(grid, seen)


def _timeline_at(
    tick: int, before: Timeline, after: Timeline, past: Sequence[AnyEvent]
) -> Timeline:
    """Only what had begun or was already foreseen by then, on whichever ruler has that tick."""
    base = before if tick < after.columns[0].tick and tick <= before.columns[-1].tick else after
    begun = [bar for lane in before.lanes for bar in lane.bars if bar.start < before.now]
    begun += [event.bar for event in past if isinstance(event, ev.Spent)]
    begun += [bar for lane in after.lanes for bar in lane.bars if _under_way(bar, tick, after.now)]
    foreseen = {bar for lane in before.lanes for bar in lane.bars}
    begun += [bar for lane in base.lanes for bar in lane.bars if bar.kind == "closed"]
    begun += [bar for lane in after.lanes for bar in lane.bars if bar in foreseen]
    bars = _joined(set(begun))
    lanes = tuple(
        replace(
            lane,
            bars=tuple(bar for bar in bars if bar.figure == lane.figure),
            pips=tuple(pips for pips in lane.pips if base is before or pips[0] > after.now),
        )
        for lane in base.lanes
    )
    links = (link for link in (*before.links, *after.links) if link.start < tick <= link.end)
    lead = before.lead if tick == before.now else 0
    return replace(base, now=tick, lead=lead, lanes=lanes, links=tuple(dict.fromkeys(links)))


def _under_way(bar: Bar, tick: int, last_tick: int) -> bool:
    return bar.kind != "move" and bar.start < tick and bar.end > last_tick


def _joined(bars: Iterable[Bar]) -> list[Bar]:
    joined: list[Bar] = []
    for bar in sorted(bars, key=lambda bar: (bar.figure, bar.track, bar.kind, bar.start, bar.end)):
        last = joined[-1] if joined and bar.kind != "attack" else None
        if last and bar.start <= last.end and last == replace(bar, start=last.start, end=last.end):
            joined[-1] = replace(last, end=max(last.end, bar.end))
        else:
            joined.append(bar)
    return joined
