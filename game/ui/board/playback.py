"""Turns a stretch of the log into what is on the board at each instant."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.board.grid import Cell
from game.protocol import events as ev
from game.protocol.blasts import ExplosiveView
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.seat import Seat
from game.protocol.view import FigureView, View
from game.ui.board.cues import IMPACT, THROWN_FLIGHT, Cue, cues, fizzles, is_fall, timing_of
from game.ui.board.effects.effect import FALL_SECONDS, LINGER_SECONDS, EventEffect
from game.ui.board.field_marks import FieldMark, FieldRecord

POPUP_SECONDS = 1.3
_HELD_SECONDS = 0.018
_NERVE_WORDS = {"shaken": "Shaken", "pinned": "Pinned down", "running": "Runs"}
_STATE_WORDS = {"up": "Up again", "down": "Down", "dead": "{} is dead", "gone": "Away"}


@dataclass
class Popup:
    """A word or a number that rises from a cell."""

    cell: Cell
    text: str
    harm: float = 0.0  # The share of its health that the figure lost.
    figure: FigureId | None = None
    amount: int = 0
    age: float = 0.0  # Below zero while it waits for the one before to rise.
    death: bool = False


@dataclass(frozen=True)
class Landed:
    """An attack arrives, which is heard apart from its being let fly."""

    attack: ev.Attacked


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
        self.effects: list[EventEffect] = []
        self.progress = 0.0
        self.heard: deque[AnyEvent | Landed] = deque(maxlen=64)  # For the speaker to take.
        self._record = FieldRecord()
        self._last_blow: ev.Attacked | ev.Blasted | None = None
        self._cues: deque[Cue] = deque()
        self._plates: dict[FigureId, Popup] = {}  # Each figure's, since the last attack was made.
        self._begun = self._landed = False
        self._view = view
        self._settle()

    @classmethod
    def at(cls, seat: Seat) -> "Playback":
        """At rest, with all the marks that the battle has left so far."""
        playback = cls(seat.view, len(seat.log))
        playback.follow(seat.view, seat.log)
        return playback

    @property
    def cue(self) -> Cue | None:
        return self._cues[0] if self._cues else None

    @property
    def marks(self) -> tuple[FieldMark, ...]:
        """Those on the ground so far. A body's wait until it is down."""
        cue = self.cue
        if cue and cue.falls is not None and self.progress * cue.seconds < FALL_SECONDS:
            return self._record.until(self.shown - len(cue.events))
        return self._record.until(self.shown)

    @property
    def is_moving(self) -> bool:
        """Words and sparks outlast their cue, though nobody has to wait for them."""
        return bool(self._cues or self.popups or self.effects)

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
        self._record.read(log, view)
        self.advance(0)

    def play(self, seconds: float) -> None:
        """As `advance`, but time all but stops as a blow lands, which gives it weight."""
        held = any(each.harm and 0 <= each.age < _HELD_SECONDS for each in self.popups)
        self.advance(seconds * (0.2 if held else 1))

    def advance(self, seconds: float) -> None:
        for popup in self.popups:
            popup.age += seconds
        self.popups = [popup for popup in self.popups if popup.age < POPUP_SECONDS]
        for effect in self.effects:
            effect.age += seconds
        self._run_cues(seconds)
        self.effects = [effect for effect in self.effects if effect.age < LINGER_SECONDS]

    def _run_cues(self, seconds: float) -> None:
        while cue := self.cue:
            if not self._begun:
                self._begin(cue)
                self._launch(cue, seconds)
            left = (1 - self.progress) * cue.seconds
            before = self.progress
            self.progress = 1 if seconds >= left else self.progress + seconds / cue.seconds
            if cue.attack and before < cue.released <= self.progress:
                self.heard.append(cue.attack)
            if self.progress >= cue.lands and not self._landed:
                self._land(cue, max(0.0, seconds - (cue.lands - before) * cue.seconds))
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
        self.effects.clear()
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

    def _launch(self, cue: Cue, seconds: float) -> None:
        """Put on show what flies in a cue that began so many seconds ago."""
        if (attack := cue.attack) and (cell := attack.cell or attack.origin):
            figure = None if attack.attacker is None else self.figures.get(attack.attacker)
            # The last blow's "Miss" would be read as this one's.
            self.popups = [
                each for each in self.popups if each.harm or each.death or each.cell != cell
            ]
            age, flight = seconds - IMPACT * cue.seconds, timing_of(attack)[1]
            self.effects.append(
                EventEffect(attack, cell, age, figure, attack.origin, attack.bearing, flight)
            )
        elif isinstance(thrown := cue.explosive, ev.Thrown):
            figure = None if thrown.thrower is None else self.figures.get(thrown.thrower)
            age, flight = seconds - cue.seconds, cue.seconds * THROWN_FLIGHT
            self.effects.append(
                EventEffect(thrown, thrown.cell, age, figure, thrown.origin, None, flight)
            )

    def _land(self, cue: Cue, late: float) -> None:
        self._landed = True
        for place, event in enumerate(cue.events, self.shown):
            if effect := self._effect_of(event, cue):
                effect.age, effect.bleeds = late, self._record.drew_blood(place)
                self.effects.append(effect)
            self._apply(event)
            self.heard.append(Landed(cue.attack) if event is cue.attack else event)
        self.shown += len(cue.events)

    def _effect_of(self, event: AnyEvent, cue: Cue) -> EventEffect | None:
        """Asked before the event is applied, so that its figure is as it was."""
        match event:
            case ev.Attacked() | ev.Ticked():
                self._last_blow = cue.attack
            case ev.Blasted() if not cue.attack:
                self._last_blow = event
                return EventEffect(event, event.cell, 0)
            case ev.GroundChanged(change="broken") if event.cells:
                return EventEffect(event, event.cells[0], 0)
            case ev.Defended(success=True) | ev.Harmed():
                return self._befalls(event)
            case ev.Changed() if is_fall(event):
                return self._befalls(event)
        return None

    def _befalls(self, event: ev.Defended | ev.Harmed | ev.Changed) -> EventEffect | None:
        if (figure := self.figures.get(event.figure)) is None:
            return None
        effect, blow = EventEffect(event, figure.pose.cell, 0, figure), self._last_blow
        effect.engulfed = isinstance(blow, ev.Blasted) or bool(blow and blow.element)
        if isinstance(blow, ev.Blasted):
            effect.origin = blow.cell
        elif blow and blow.attacker != figure.id:
            effect.origin, effect.bearing = blow.origin, blow.bearing
        if isinstance(event, ev.Harmed):
            lost = figure.look.health - event.health
            effect.harm = max(0.01, lost) if event.amount else min(0.0, lost)
        return effect

    def _apply(self, event: AnyEvent) -> None:
        if isinstance(event, ev.Attacked | ev.Ticked):
            self._plates = {}
        if isinstance(event, ev.Attacked) and fizzles(event) and event.origin:
            self._pop(Popup(event.origin, "Fizzles", figure=event.attacker))
        elif isinstance(event, ev.Attacked) and not event.hit and event.cell and not self._foiled():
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
                word = event.word or _STATE_WORDS[event.state].format(figure.name)
                self._pop(Popup(cell, word, figure=figure.id, death=event.state == "dead"))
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
