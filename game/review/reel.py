"""A recording as one viewer may see it. Nothing is resolved again, and no die is rolled."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby

from game import api
from game.errors import Refused
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Changed, Harmed, Spent, Ticked
from game.protocol.seat import Seat
from game.review.credits import FALLEN
from game.review.stills import RecordedSeat
from game.review.viewpoints import Viewpoint, reaches
from game.storage.recording import Answer, Recording
from game.storage.saves import HUMAN


@dataclass(frozen=True)
class Stop:
    """A place where a replay can pause."""

    frame: int
    tick: int
    heard: int  # How much of the viewer's log has happened.
    answer: Answer | None  # What was ordered next, if the viewer may know.


class Reel:
    """While a battle is still being played, it shows what `viewer` knew and nothing else."""

    def __init__(self, battle: api.Battle, viewer: int = 0) -> None:
        self.battle, self.finished = battle, battle.result is not None
        self.sides = list(filter(battle.state.figures, battle.state.setup.side_numbers))
        self.viewpoints: tuple[Viewpoint, ...] = (None, *self.sides) if self.finished else (viewer,)
        self.past = Recording(battle.recording.frames if battle.recording else ())
        (self.past.close if self.finished else self.past.add)(battle.state)
        self._records = list(battle.state.history.records)
        self._tracks: dict[Viewpoint, Track] = {}

    def track(self, viewpoint: Viewpoint) -> "Track":
        if viewpoint not in self.viewpoints:
            raise Refused("The other side's view stays hidden until the battle is over.")
        if viewpoint not in self._tracks:
            heard = [reaches(record, viewpoint) for record in self._records]
            log = [each.event for each, told in zip(self._records, heard, strict=True) if told]
            stops = self._stops(viewpoint, [0, *accumulate(heard)])
            self._tracks[viewpoint] = Track(self, viewpoint, log, stops)
        return self._tracks[viewpoint]

    def side_of(self, figure: FigureId) -> int:
        return self.battle.state.side_of(figure)

    def bar_to_taking_over(self, stop: Stop) -> str | None:
        """Why nobody can play on from this stop."""
        if not self.finished and self.battle.fog:
            # Another line could scout ahead, or be played out to lift the fog on this one.
            return "Under fog, a battle can be taken over only once it has ended."
        if self.finished and stop.frame == len(self.past.frames) - 1:
            return "This is the end. Go back to where you would do something else."
        return None

    def take_over(self, stop: Stop, side: int) -> api.Battle:
        """A battle of its own that goes on from here, with the same dice to come."""
        if why := self.bar_to_taking_over(stop):
            raise Refused(why)
        self.track(side)
        players = list(self.battle.players)
        if players[side] != HUMAN:
            # The person changes chairs with the computer or, having only watched, replaces it.
            if HUMAN in players:
                players[players.index(HUMAN)] = players[side]
            players[side] = HUMAN
        state = self.past.state_at(stop.frame, self.battle.state)
        past = Recording(self.past.frames[: stop.frame])
        return api.Battle(state, self.battle.art, tuple(players), past)

    def _stops(self, viewpoint: Viewpoint, heard: Sequence[int]) -> list[Stop]:
        """Even how often another side was asked is a secret until the end."""
        stops: list[Stop] = []
        for number, frame in enumerate(self.past.frames):
            answer, told = frame.answer, heard[frame.told]
            if answer and viewpoint not in (None, answer.side):
                if not self.finished or (stops and stops[-1].heard == told):
                    continue
                answer = None
            if stops and stops[-1].answer is None and stops[-1].heard == told:
                stops.pop()  # Nothing came of it, so it would be a step that shows nothing.
            stops.append(Stop(number, frame.tick, told, answer))
        return stops


@dataclass
class Track:
    """The battle from one viewpoint."""

    reel: Reel
    viewpoint: Viewpoint
    log: list[AnyEvent]
    stops: Sequence[Stop]

    def seat(self, stop: Stop) -> Seat:
        past, now = self.reel.past, self.reel.battle.state
        return RecordedSeat(past, stop.frame, now, self.viewpoint, self.log[: stop.heard])

    @cached_property
    def times(self) -> list[float]:
        """Each stop on the battle's own clock. Those of one tick share it evenly."""
        ticks = (list(same) for _, same in groupby(elapsed(stop.tick for stop in self.stops)))
        return [tick + n / len(same) for same in ticks for n, tick in enumerate(same)]

    def clock_at(self, place: int) -> str:
        return self.reel.battle.state.rules.clock.heading(self.stops[place].tick)

    def at_time(self, time: float) -> int:
        return max(0, bisect_right(self.times, time) - 1)

    def at_frame(self, frame: int) -> int:
        """The place among the stops of the last one at or before this frame."""
        return max(0, bisect_right(self.stops, frame, key=lambda stop: stop.frame) - 1)

    def is_quiet(self, place: int) -> bool:
        """Whether it is a stop between two others at which only the clock has moved."""
        if not 0 < place < len(self.stops) - 1 or self.stops[place].answer:
            return False
        news = self.log[self.stops[place - 1].heard : self.stops[place].heard]
        return all(isinstance(event, Ticked | Spent) for event in news)

    @cached_property
    def blows(self) -> list[tuple[int, Harmed | Changed]]:
        """Wounds and falls, each with the place of the stop that leads up to it."""
        return [
            (self.before_event(index), event)
            for index, event in enumerate(self.log)
            if (isinstance(event, Harmed) and event.amount)
            or (isinstance(event, Changed) and event.state in FALLEN)
        ]

    def before_event(self, index: int) -> int:
        """The place of the last stop before this event of the log."""
        return max(0, bisect_right(self.stops, index, key=lambda stop: stop.heard) - 1)


def elapsed(ticks: Iterable[int]) -> Iterator[int]:
    """The same ticks, counted onwards wherever a restart set the clock back."""
    lost = last = 0
    for tick in ticks:
        lost += last - tick + 1 if tick < last else 0
        last = tick
        yield tick + lost
