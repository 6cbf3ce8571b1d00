"""A side's events as lines to read: plain words first, and one line for a burst or a walk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from game.protocol import events as ev
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import View
from game.wording import plural

_PAUSE = 3  # Steps that are more ticks apart than this are two walks.
_WAITING = "board.following"  # Waiting for a friend is part of a walk.


@dataclass(frozen=True)
class LogLine:
    """A line of the log. `index` is its event's place there."""

    index: int
    event: AnyEvent
    words: str
    dice: tuple[ev.Roll | ev.Draw, ...] = ()
    casualties: tuple[FigureId, ...] = ()  # Who is hurt or falls.
    parts: tuple[
        "LogLine", ...
    ] = ()  # A burst's hits and what followed, a walk's waits, or volleys.

    @property
    def text(self) -> str:
        typed = any(roll.entered for roll in self.dice)
        return f"{self.words} (dice entered)" if typed else self.words

    @property
    def detail(self) -> str:
        """What the rules said, if the line itself says it more plainly."""
        return self.event.text if isinstance(self.event, ev.Harmed) and self.event.wound else ""


def entries(log: Sequence[AnyEvent], end: int, view: View) -> Iterator[LogLine]:
    """Backwards from `end`, so that a long battle costs no more than the lines on show."""
    gathered: set[int] = set()
    for _, group in groupby(reversed(range(min(end, len(log)))), lambda index: log[index].tick):
        lines = []
        for index in group:
            if index in gathered:
                continue
            if volleys := _volleys_to(log, index):
                gathered.update(volleys)
                lines.append(_volleys_line(log, volleys, view))
            elif log[index].text:
                lines.append(_line(log, index, view))
            elif steps := _walk_to(log, index):
                gathered.update(steps)
                lines += _walk_line(log, steps, view)
        yield from reversed(_folded(_without_the_outdated(lines[::-1]), view))


def name_in(view: View, figure: FigureId) -> str:
    known = view.figure(figure)
    return known.name if known else "Someone"


def wounds_in_words(wounds: Sequence[ev.Harmed], view: View) -> str:
    """One figure's, by the worst of them."""
    worst = max(wounds, key=lambda each: each.amount)
    if not worst.wound:
        return worst.text
    more = f", and {len(wounds) - 1} more" if wounds[1:] else ""
    return f"{name_in(view, worst.figure)} takes {worst.wound}{more}."


def has_fallen(event: AnyEvent) -> bool:
    return isinstance(event, ev.Changed) and event.state in ("down", "dead")


def _line(log: Sequence[AnyEvent], index: int, view: View) -> LogLine:
    start, event = index, log[index]
    while start and not log[start - 1].text:
        start -= 1
    dice = tuple(each for each in log[start : index + 1] if isinstance(each, ev.Roll | ev.Draw))
    if isinstance(event, ev.Harmed) and event.amount:
        return LogLine(index, event, wounds_in_words([event], view), dice, (event.figure,))
    fallen = (event.figure,) if isinstance(event, ev.Changed) and has_fallen(event) else ()
    if isinstance(event, ev.NerveChanged) and event.state in ("pinned", "running"):
        fallen = (event.figure,)
    return LogLine(index, event, event.text, dice, fallen)


def _without_the_outdated(lines: list[LogLine]) -> list[LogLine]:
    """One tick's lines, less those that a later one repeats or makes idle."""

    def outdates(later: LogLine, line: LogLine) -> bool:
        if isinstance(later.event, ev.Ended):
            return later.words == line.words
        event = line.event  # Whoever falls or is pinned down was shaken on the way.
        shaken = isinstance(event, ev.NerveChanged) and event.state == "shaken"
        worse = has_fallen(later.event) or isinstance(later.event, ev.NerveChanged)
        return shaken and worse and getattr(event, "figure", None) in later.casualties

    return [
        line
        for place, line in enumerate(lines)
        if not any(outdates(later, line) for later in lines[place + 1 :])
    ]


def _folded(lines: list[LogLine], view: View) -> list[LogLine]:
    """One tick's lines, with the hits of a burst, or of any attack that has several, inside it."""
    attacks = [line for line in lines if isinstance(line.event, ev.Attacked)]
    for line in attacks:
        attack = line.event
        assert isinstance(attack, ev.Attacked)
        own = [each for each in attacks if getattr(each.event, "attacker", None) == attack.attacker]
        parts = _hits_of(attack, lines[lines.index(line) + 1 :]) if len(own) == 1 else []
        hits = [each.event for each in parts if isinstance(each.event, ev.Harmed)]
        if len(hits) > 1 or (hits and attack.style == "burst"):
            hurt = tuple(dict.fromkeys(each.figure for each in hits if each.amount))
            sums = (
                wounds_in_words([h for h in hits if h.figure == f and h.amount], view) for f in hurt
            )
            words = " ".join((line.words, *sums))
            whole = replace(line, words=words, casualties=hurt, parts=tuple(parts))
            lines = [whole if each is line else each for each in lines if each not in parts]
    return lines


def _hits_of(attack: ev.Attacked, later: Sequence[LogLine]) -> list[LogLine]:
    """With what is said of each victim straight afterwards. A last fall keeps a line of its own."""
    parts, victim = list[LogLine](), None
    for place, line in enumerate(later):
        event = line.event
        if isinstance(event, ev.Harmed):
            victim = event.figure if event.source == attack.attacker and attack.hit else None
        elif getattr(event, "figure", None) != victim:
            victim = None
        again = (e for e in later[place + 1 :] if has_fallen(e.event) and victim in e.casualties)
        if victim is not None and (not has_fallen(event) or any(again)):
            parts.append(line)
    return parts


def _volleys_to(log: Sequence[AnyEvent], index: int) -> list[int]:
    """The places of a run of suppressive fire that hits nobody, if this ends one of several."""
    last, volleys = log[index], [index]
    if not (isinstance(last, ev.Attacked) and last.suppression and last.attacker is not None):
        return []
    for earlier in reversed(range(0 if last.hit else index)):
        event = log[earlier]
        if event.tick < log[volleys[-1]].tick - _PAUSE:
            break
        if isinstance(event, ev.Attacked) and event.attacker == last.attacker:
            if event.hit or not event.suppression:
                break
            volleys.append(earlier)
    return volleys[::-1] if volleys[1:] else []


def _volleys_line(log: Sequence[AnyEvent], volleys: list[int], view: View) -> LogLine:
    last, parts = log[volleys[-1]], tuple(_line(log, each, view) for each in volleys)
    assert isinstance(last, ev.Attacked)
    assert last.attacker is not None
    words = f"{name_in(view, last.attacker)} fires {len(volleys)} times to suppress."
    # Numbered apart from its last part, which opens by itself.
    return LogLine(-volleys[-1], last, words, parts=parts)


def _walk_to(log: Sequence[AnyEvent], index: int) -> list[int]:
    """The steps and waits that end in this step, since the figure was last heard of."""
    last = log[index]
    if not isinstance(last, ev.Moved):
        return []
    steps = [index]
    for earlier in reversed(range(index)):
        event = log[earlier]
        if event.tick < log[steps[-1]].tick - _PAUSE:
            break
        if last.figure in (getattr(event, "figure", None), getattr(event, "attacker", None)):
            waits = isinstance(event, ev.Note) and event.rule == _WAITING
            if (event.text and not waits) or isinstance(event, ev.Lost):
                break
            steps += [earlier] * (waits or isinstance(event, ev.Moved))
    return steps[::-1]


def _walk_line(log: Sequence[AnyEvent], steps: list[int], view: View) -> list[LogLine]:
    """None for a change of stance alone, for which the rules have their own words."""
    moves = [event for index in steps if isinstance(event := log[index], ev.Moved)]
    last, grid = moves[-1], view.board.grid
    starts = [each.before for each in moves if each.before]
    if cells := [
        each.before.cell for each in moves if each.before and each.before.cell != each.pose.cell
    ]:
        way = grid.facing_towards(cells[0], last.pose.cell) if cells[0] != last.pose.cell else None
        verb = "is dragged" if last.rule == "board.dragging" else "moves"
        deed = f"{verb} {plural(len(cells), 'cell')}" + (
            "" if way is None else f" {grid.compass(way)}"
        )
        if rise := view.board.level(last.pose.cell) - view.board.level(cells[0]):
            deed += f" and {abs(rise)} m {'up' if rise > 0 else 'down'}"
    elif view.facing and starts and starts[0].facing != last.pose.facing:
        deed = f"turns to the {grid.compass(last.pose.facing)}"
    else:
        return []
    waits = tuple(LogLine(each, log[each], log[each].text) for each in steps if log[each].text)
    return [LogLine(steps[-1], last, f"{name_in(view, last.figure)} {deed}.", parts=waits)]
