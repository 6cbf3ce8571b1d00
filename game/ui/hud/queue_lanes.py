"""Queued orders on the timeline, up to the first go-code, beyond which no time is known."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.protocol.decision import FigureId
from game.protocol.queues import QueuePreview
from game.protocol.timeline import Bar, Lane, Timeline


def with_queues(timeline: Timeline, queues: Mapping[FigureId, Sequence[QueuePreview]]) -> Timeline:
    if not queues or not timeline.columns:
        return timeline
    end = timeline.columns[-1].tick + 1
    lanes = (_lane(lane, queues.get(lane.figure, ()), timeline.now, end) for lane in timeline.lanes)
    return replace(timeline, lanes=tuple(lanes))


def _lane(lane: Lane, previews: Sequence[QueuePreview], now: int, end: int) -> Lane:
    """Each order takes over from whatever of the one before was only being kept up."""
    bars = list(lane.bars)
    for coming in _bars(lane.figure, previews, now, end):
        start = min(bar.start for bar in coming)
        kept = (bar for bar in bars if bar.start < start or bar.kind in ("recovery", "closed"))
        bars = [*(_until(bar, start) for bar in kept), *coming]
    return replace(lane, bars=tuple(bars))


def _bars(
    figure: FigureId, previews: Sequence[QueuePreview], now: int, end: int
) -> Iterator[Sequence[Bar]]:
    for preview in previews:
        if code := preview.order.code:
            start = now if preview.waiting else preview.waits_from
            if start is not None and start < end:
                yield (Bar(figure, "guard", start, end, f"go-code {code}", "board.go_codes"),)
            return
        if own := [bar for bar in preview.forecast.bars if bar.figure == figure]:
            yield own


def _until(bar: Bar, tick: float) -> Bar:
    return bar if bar.kind in ("recovery", "closed") else replace(bar, end=min(bar.end, tick))
