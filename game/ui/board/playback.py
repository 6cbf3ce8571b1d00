"""Turns a stretch of the log into what is on the board at each instant."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.board.grid import Cell
from game.protocol import events as ev
from game.protocol.blasts import ExplosiveView
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import FigureView, Pose, View

IMPACT = 0.6  # How far through its cue an attack arrives.
RELEASE = 0.38  # And how far through it is let fly.
POPUP_SECONDS = 1.3
_STEP_SECONDS = 0.17
_SECONDS: dict[type, float] = {
    ev.Attacked: 0.5,
    ev.Thrown: 0.5,
    ev.Blasted: 0.65,
    ev.Defended: 0.25,
    ev.Harmed: 0.4,
    ev.Changed: 0.35,
    ev.NerveChanged: 0.35,
    ev.Arrived: 0.25,
    ev.Defected: 0.5,
    ev.Said: 0.8,
}
_NERVE_WORDS = {"shaken": "Shaken", "pinned": "Pinned down", "running": "Runs"}
_STATE_WORDS = {"up": "Up again", "down": "Down", "dead": "Dead", "gone": "Away"}


@dataclass
class Cue:
    """Events that are shown together: all the moves of a tick, or one attack and its outcome."""

    events: list[AnyEvent] = field(default_factory=list)
    seconds: float = 0.0
    walks: dict[FigureId, list[Pose]] = field(default_factory=dict)
    attack: ev.Attacked | None = None
    explosive: ev.Thrown | ev.Blasted | None = None


@dataclass
class Popup:
    """A word or a number that rises from a cell."""

    cell: Cell
    text: str
    harm: float = 0.0  # The share of its health that the figure lost.
    figure: FigureId | None = None
    amount: int = 0
    age: float = 0.0  # Below zero while it waits for the one before to rise.


def cues(events: Sequence[AnyEvent]) -> Iterator[Cue]:
    cue = Cue()
    for event in events:
        if isinstance(event, ev.Blasted) and event.style == "spell":  # Its attack shows it.
            cue.events.append(event)
            continue
        joins_attack = cue.attack is not None and isinstance(event, ev.Defended | ev.Harmed)
        if isinstance(event, ev.Moved):
            fresh = cue.seconds > 0 and not cue.walks
        else:
            fresh = isinstance(event, (ev.Ticked, *_SECONDS)) and not joins_attack
        if fresh and cue.events:
            yield cue
            cue = Cue()
        cue.events.append(event)
        if isinstance(event, ev.Moved):
            cue.walks.setdefault(event.figure, []).append(event.pose)
            longest = max(map(len, cue.walks.values()))
            cue.seconds = _STEP_SECONDS * longest**0.7
        elif not joins_attack:
            cue.seconds = max(cue.seconds, _SECONDS.get(type(event), 0))
        if isinstance(event, ev.Attacked):
            cue.attack = event
        elif isinstance(event, ev.Thrown | ev.Blasted):
            cue.explosive = event
    if cue.events:
        yield cue


def _is_used(explosive: ExplosiveView, event: ev.Thrown | ev.Blasted) -> bool:
    """Whether it is the one that goes off, or that is thrown from a hand or from beside one."""
    if isinstance(event, ev.Blasted):
        return explosive.cell == event.cell
    return explosive.holder == event.thrower if explosive.holder else explosive.cell == event.taken


class Playback:
    """The figures as they stood `shown` events into a side's log."""

    def __init__(self, view: View, shown: int) -> None:
        self.shown = self._queued = shown
        self.popups: list[Popup] = []
        self.progress = 0.0
        self.heard: deque[AnyEvent] = deque(maxlen=64)  # For whoever makes the sounds to take.
        self._cues: deque[Cue] = deque()
        self._plates: dict[FigureId, Popup] = {}  # Each figure's, since the last attack was made.
        self._begun = self._landed = False
        self._view = view
        self._settle()

    @property
    def cue(self) -> Cue | None:
        return self._cues[0] if self._cues else None

    def scene_of_attack(self) -> list[Cell]:
        """Where the attack on show comes from, whom else it harms and, last, where it is aimed."""
        if self.cue and self.cue.explosive:
            return [self.cue.explosive.cell]
        if not (self.cue and self.cue.attack):
            return []
        harmed = (self.figures.get(e.figure) for e in self.cue.events if isinstance(e, ev.Harmed))
        others = (figure.pose.cell for figure in harmed if figure)
        return [cell for cell in (self.cue.attack.origin, *others, self.cue.attack.cell) if cell]

    def follow(self, view: View, log: Sequence[AnyEvent]) -> None:
        """Queue whatever is new in the log, which ends with things as `view` has them."""
        self._cues.extend(cues(log[self._queued :]))
        self._queued, self._view = len(log), view
        self.advance(0)

    def advance(self, seconds: float) -> None:
        for popup in self.popups:
            popup.age += seconds
        self.popups = [popup for popup in self.popups if popup.age < POPUP_SECONDS]
        while cue := self.cue:
            if not self._begun:
                self._begin(cue)
            left = (1 - self.progress) * cue.seconds
            before = self.progress
            self.progress = 1 if seconds >= left else self.progress + seconds / cue.seconds
            if cue.attack and before < RELEASE <= self.progress:
                self.heard.append(cue.attack)
            due = IMPACT if cue.attack else 1 if cue.walks else 0
            if self.progress >= due and not self._landed:
                self._land(cue)
            if self.progress < 1:
                return
            seconds = max(0.0, seconds - left)  # Rounding can end a cue a hair early.
            if isinstance(thrown := cue.explosive, ev.Thrown):
                self.explosives += (ExplosiveView("", thrown.icon, thrown.cell, None, (), True),)
            self._cues.popleft()
            self.progress, self._begun, self._landed = 0.0, False, False
        self._settle()

    def skip(self) -> None:
        self.advance(sum(cue.seconds for cue in self._cues) + 1)
        self.popups.clear()
        self.heard.clear()

    def _settle(self) -> None:
        self.figures = {figure.id: figure for figure in self._view.figures}
        self.explosives = self._view.explosives
        self.tick, self.clock = self._view.tick, self._view.clock

    def _begin(self, cue: Cue) -> None:
        self._begun = True
        if isinstance(gone := cue.explosive, ev.Thrown | ev.Blasted):
            self.explosives = tuple(each for each in self.explosives if not _is_used(each, gone))
        for event in cue.events:
            if isinstance(event, ev.Ticked):
                self.tick, self.clock = event.tick, event.clock
            elif isinstance(event, ev.Sighted) and self._walks_after(cue, event):
                self._apply(event)

    @staticmethod
    def _walks_after(cue: Cue, sighted: ev.Sighted) -> bool:
        """An enemy that walks into view appears as it starts; one that we come upon, as we stop."""
        return sighted.figure in cue.walks

    def _land(self, cue: Cue) -> None:
        self._landed = True
        for event in cue.events:
            self._apply(event)
        self.heard.extend(event for event in cue.events if event is not cue.attack)
        self.shown += len(cue.events)

    def _apply(self, event: AnyEvent) -> None:
        if isinstance(event, ev.Attacked | ev.Ticked):
            self._plates = {}
        if isinstance(event, ev.Attacked) and not event.hit and event.cell and not self._foiled():
            word = "Heads down" if event.suppression else "Miss"
            self._pop(Popup(event.cell, word, figure=event.target))
        named = getattr(event, "figure", None)
        figure = self.figures.get(named) if named is not None else None
        if isinstance(event, ev.Sighted | ev.Arrived):
            figure = figure or self._view.figure(event.figure)
        if figure is not None:
            self.figures[figure.id] = self._changed(figure, event)

    def _foiled(self) -> bool:
        """Whether the attack on show met a defence, which then has the word."""
        events = self.cue.events if self.cue else ()
        return any(isinstance(event, ev.Defended) and event.success for event in events)

    def _changed(self, figure: FigureView, event: AnyEvent) -> FigureView:
        cell = figure.pose.cell
        match event:
            case ev.Moved() | ev.Sighted():
                for popup in (each for each in self.popups if each.figure == figure.id):
                    popup.cell = event.pose.cell
                pin = figure.pin if event.pose == figure.pose else None
                return replace(figure, pose=event.pose, last_seen=None, pin=pin)
            case ev.Arrived():
                self._pop(Popup(event.pose.cell, "Arrives", figure=figure.id))
                return replace(figure, side=event.side, pose=event.pose, state="up")
            case ev.Defected():
                self._pop(Popup(cell, "Changes side", figure=figure.id))
                return replace(figure, side=event.side)
            case ev.Lost():
                return replace(figure, last_seen=event.tick)
            case ev.Defended() if event.success:
                self._pop(Popup(cell, event.method.capitalize(), figure=figure.id))
            case ev.Harmed():
                self._pop_harm(figure, event)
                return replace(figure, look=replace(figure.look, health=event.health))
            case ev.NerveChanged():
                word = "Recovers" if event.recovers else _NERVE_WORDS[event.state]
                self._pop(Popup(cell, word, figure=figure.id))
            case ev.Changed():
                self._pop(Popup(cell, event.word or _STATE_WORDS[event.state], figure=figure.id))
                last = self._view.figure(figure.id) or figure
                nerve = last.look.nerve if event.state == "gone" else figure.look.nerve
                look = replace(figure.look, doing=event.word, nerve=nerve)
                return replace(figure, state=event.state, look=look)
        return figure

    def _pop_harm(self, figure: FigureView, event: ev.Harmed) -> None:
        """The hits of one burst add up on one plate."""
        cell, amount, lost = figure.pose.cell, event.amount, figure.look.health - event.health
        if not amount:
            self._pop(Popup(cell, "Mended" if lost < 0 else "No harm", figure=figure.id))
            return
        if earlier := self._plates.get(figure.id):
            amount, lost = amount + earlier.amount, lost + earlier.harm
            self.popups = [each for each in self.popups if each is not earlier]
        self._plates[figure.id] = Popup(cell, f"−{amount:,}", max(0.01, lost), figure.id, amount)
        self._pop(self._plates[figure.id])

    def _pop(self, popup: Popup) -> None:
        ages = (other.age - 0.3 for other in self.popups if other.cell == popup.cell)
        popup.age = min(0.0, min(ages, default=0.0))
        self.popups.append(popup)
