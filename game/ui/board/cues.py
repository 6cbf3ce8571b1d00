"""Cuts a stretch of the log into beats, and says how long each takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.protocol import events as ev
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent
from game.protocol.view import Pose
from game.ui.board.effects.effect import ROUND_SECONDS, ROUNDS

IMPACT = 0.6  # How far through its cue an attack arrives.
THROWN_FLIGHT = 0.75  # The share of its cue that an explosive spends in the air.

_STEP_SECONDS = 0.17
_DEATH_SECONDS = 0.7
_SECONDS: dict[type, float] = {
    ev.Attacked: 0.5,
    ev.Thrown: 0.5,
    ev.Blasted: 0.65,
    ev.Defended: 0.25,
    ev.Harmed: 0.4,
    ev.Changed: 0.45,
    ev.NerveChanged: 0.35,
    ev.Arrived: 0.25,
    ev.Defected: 0.5,
    ev.Said: 0.8,
}
# The seconds of an attack's cue, and of its flight, where they are not those of a swing or a shot.
_SLOW_ATTACKS = {
    "arrow": (0.6, 0.19),
    "throw": (0.6, 0.2),
    "word": (0.6, 0.3),
    "blast": (0.8, 0.28),
}
_BULLET_SECONDS = 0.08


@dataclass
class Cue:
    """Events that are shown together: all the moves of a tick, or one attack and its outcome."""

    events: list[AnyEvent] = field(default_factory=list)
    seconds: float = 0.0
    walks: dict[FigureId, list[Pose]] = field(default_factory=dict)
    attack: ev.Attacked | None = None
    explosive: ev.Thrown | ev.Blasted | None = None
    falls: FigureId | None = None

    @property
    def lands(self) -> float:
        """How far through it its events take effect."""
        return IMPACT if self.attack else 1 if self.walks else 0

    @property
    def released(self) -> float:
        """How far through it its attack is let fly."""
        assert self.attack
        early = ROUNDS // 2 * ROUND_SECONDS * (self.attack.style == "burst")
        return IMPACT - (timing_of(self.attack)[1] + early) / self.seconds

    def takes_in(self, event: AnyEvent) -> bool:
        """Whether the event is part of what is already shown, and needs no time of its own."""
        if isinstance(event, ev.Blasted):
            return event.style == "spell" and self.attack is not None
        if isinstance(event, ev.Moved):
            return event.figure == self.falls and (
                not event.before or event.before.cell == event.pose.cell
            )
        struck = self.attack is not None or isinstance(self.explosive, ev.Blasted)
        return struck and isinstance(event, ev.Defended | ev.Harmed)


def timing_of(attack: ev.Attacked) -> tuple[float, float]:
    """The seconds of its cue, and of its flight."""
    if fizzles(attack):
        return _SECONDS[ev.Attacked], _BULLET_SECONDS
    style = "blast" if attack.element else attack.style
    return _SLOW_ATTACKS.get(style, (_SECONDS[ev.Attacked], _BULLET_SECONDS))


def is_fall(event: AnyEvent) -> bool:
    """One that is down by another word has given in, and does not fall."""
    return isinstance(event, ev.Changed) and (
        event.state == "dead" or (event.state == "down" and not event.word)
    )


def is_dodge(event: ev.Defended) -> bool:
    return any(word in event.method.lower() for word in ("dodg", "evad", "duck"))


def is_clash(event: ev.Defended) -> bool:
    """Whether something is put in the blow's way, rather than its being borne or argued away."""
    return any(word in event.method.lower() for word in ("parr", "block", "shield", "bracer"))


def fizzles(attack: ev.Attacked) -> bool:
    """A spell that is aimed at a place cannot miss it, and so has failed to form."""
    return attack.style == "blast" and not attack.hit and attack.target is None


def cues(events: Sequence[AnyEvent]) -> Iterator[Cue]:
    cue = Cue()
    for event in events:
        if cue.takes_in(event):
            cue.events.append(event)
            continue
        if isinstance(event, ev.Moved):
            fresh = cue.seconds > 0 and not cue.walks
        else:
            fresh = isinstance(event, (ev.Ticked, *_SECONDS))
        if fresh and cue.events:
            yield cue
            cue = Cue()
        cue.events.append(event)
        cue.seconds = max(cue.seconds, _SECONDS.get(type(event), 0))
        match event:
            case ev.Moved():
                cue.walks.setdefault(event.figure, []).append(event.pose)
                cue.seconds = _STEP_SECONDS * max(map(len, cue.walks.values())) ** 0.7
            case ev.Attacked():
                cue.attack, cue.seconds = event, timing_of(event)[0]
            case ev.Thrown() | ev.Blasted():
                cue.explosive = event
            case ev.Changed() if is_fall(event):
                cue.falls = event.figure
                cue.seconds = _DEATH_SECONDS if event.state == "dead" else cue.seconds
    if cue.events:
        yield cue
