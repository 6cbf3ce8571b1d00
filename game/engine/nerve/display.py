"""What a seat is shown of nerve, on top of what the ruleset shows."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import Order
from game.engine.knowledge import Knowledge
from game.engine.nerve import changes, reading, sides
from game.engine.nerve.components import Composure, Strain
from game.engine.nerve.numbers import (
    BROKEN,
    FULL,
    LEADER,
    NERVE,
    NUMBERS,
    PINNED,
    SIDE,
    SUPPRESS,
    TEST,
)
from game.engine.nerve.reading import plays_nerve, state_of
from game.protocol.decision import FigureId
from game.protocol.forecast import percent
from game.protocol.sheet import Row, Section, Sheet
from game.protocol.timeline import Bar, Lane
from game.protocol.view import Badge, Goal, Look, Meter, NerveLook, NerveState
from game.wording import listed, signed

_DOING: dict[NerveState, str] = {
    "pinned": "Pinned down",
    "running": "Running",
    "fled": changes.FLED,
    "surrendered": changes.SURRENDERED,
}


def _is_ours(known: Knowledge, figure: FigureId) -> bool:
    return known.allied(known.side, known.side_of(figure))


def _holds(known: Knowledge, figure: FigureId, suppressed: bool = False) -> str:
    return percent(reading.nerve_check(known, figure, suppressed).trial.share_passing())


def suppressing(known: Knowledge, figure: FigureId) -> Cell | None:
    order = known.find(figure, Order)
    return order.command.cell if order and order.command.option == SUPPRESS else None


def with_look(known: Knowledge, figure: FigureId, look: Look) -> Look:
    if reading.is_prisoner(known, figure):  # A prisoner can be taken without the rule of nerve.
        return replace(look, doing=changes.SURRENDERED, nerve=NerveLook("surrendered"))
    if not plays_nerve(known) or known.is_civilian(figure):
        return look
    now, ours = known.get(figure, Composure), _is_ours(known, figure)
    if not known.is_up(figure):
        gone = now.state in ("fled", "surrendered")
        return replace(look, doing=_DOING[now.state], nerve=NerveLook(now.state)) if gone else look
    afraid = reading.has_nerve(known, figure)
    told = afraid and known.in_sight(figure) and (ours or not known.fog)
    level = reading.level_of(known, figure)
    nerve = NerveLook(
        now.state,
        level / FULL if told else None,
        fearless=not afraid,
        leads=NUMBERS.reach.leader * reading.is_leader(known, figure),
        outnumbered=ours and afraid and reading.is_outnumbered(known, known.side_of(figure)),
    )
    return replace(
        look,
        nerve=nerve,
        doing=_DOING.get(now.state, look.doing),
        ready_at=max(look.ready_at, now.until),
        meters=(*look.meters, Meter("Nerve", level, FULL, NERVE)) if told else look.meters,
        badges=(*_state_badge(known, figure, now), *look.badges, *_rank_badge(nerve)),
    )


def _state_badge(known: Knowledge, figure: FigureId, now: Composure) -> Iterator[Badge]:
    if now.state == "pinned":
        yield Badge("lock", f"Pinned down until {known.when(now.until)}", PINNED, True)
    elif now.state == "running":
        yield Badge("run_fast", f"Running, gone in {known.when(now.until)}", BROKEN, True)
    elif now.state == "shaken" and _is_ours(known, figure):
        word = "Near breaking" if changes.would_break(known, figure) else "Shaken"
        holds = _holds(known, figure)  # The next loss will lower it.
        yield Badge("pulse", f"{word}: at best {holds} to hold", TEST, True)
    elif now.state == "shaken":
        yield Badge("pulse", "Shaken", NERVE, True)


def _rank_badge(nerve: NerveLook) -> list[Badge]:
    return [Badge("star", "Leader", LEADER)] if nerve.leads else []


def with_sheet(known: Knowledge, figure: FigureId, sheet: Sheet) -> Sheet:
    if not plays_nerve(known) or known.is_civilian(figure):
        return sheet
    return replace(sheet, sections=(*sheet.sections, Section("Nerve", tuple(_rows(known, figure)))))


def _rows(known: Knowledge, figure: FigureId) -> Iterator[Row]:
    yield Row("Temper", reading.temper_of(known, figure), NERVE)
    if reading.is_leader(known, figure):
        yield Row("Leader", f"steadies within {NUMBERS.reach.leader} cells", LEADER)
    if not (reading.has_nerve(known, figure) and _is_ours(known, figure)):
        return
    yield Row(
        "Shaken at", f"{NUMBERS.shaken}, {signed(reading.rules_of(known).shaken)} to hit", NERVE
    )
    yield Row("Holds in a test", _holds(known, figure), TEST)
    yield Row("If suppressed", _holds(known, figure, suppressed=True), TEST)
    if (leader := reading.leader_near(known, figure)) is not None:
        yield Row("Steadied by", known.name(leader), LEADER)
    if not changes.is_quiet(known, figure):
        yield Row("Worn by", listed(known.get(figure, Strain).causes), NERVE)


def with_lane(known: Knowledge, lane: Lane) -> Lane:
    figure, bars = lane.figure, lane.bars
    if not (plays_nerve(known) and known.is_up(figure)):
        return lane
    until, side = known.get(figure, Composure).until, known.side_of(figure)
    if state_of(known, figure) == "pinned":
        kept = (bar for bar in bars if bar.kind not in ("wait", "guard"))
        bars = (*kept, Bar(figure, "cowed", known.tick, until, "pinned down", PINNED))
        lane = replace(lane, pips=tuple(each for each in lane.pips if each[0] >= until))
    elif state_of(known, figure) == "running":
        bars = (*bars, Bar(figure, "cowed", known.tick, until, "running", BROKEN, track=1))
    tick = sides.next_test(known, side)
    if tick is not None and _is_ours(known, figure) and sides.commander(known, side) == figure:
        bars = (*bars, Bar(figure, "busy", tick, tick + 1, "side's test", SIDE, track=1))
    return replace(lane, bars=bars)


def goals(known: Knowledge) -> tuple[Goal, ...]:
    if sides.next_test(known, known.side) is None or not sides.is_beaten(known, known.side):
        return ()
    return (Goal("nerve", known.side, sides.warning(known, known.side).removesuffix(".")),)
