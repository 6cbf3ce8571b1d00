"""Keeps the lab's work among the player's battles, and takes it up again.

It is an ordinary save with a frame for each checkpoint, so it has a report and a replay. The save's
`lab` adds what only the lab needs in order to go on.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import api
from game.board.grid import Cell
from game.content import library
from game.content.map_file import MapFile
from game.content.pictures.grid_fit import GridFit
from game.content.tiled import Legend
from game.engine.components import BATTLE, Component, Outcome
from game.errors import BadInput
from game.lab.checkpoint import Bench, Cause, Checkpoint
from game.lab.refereeing.battle import Arrangement, RefereedBattle
from game.lab.sandbox import Sandbox
from game.lab.stepping import Interval, Rested
from game.protocol.decision import FigureId
from game.protocol.view import Result
from game.storage import battles
from game.storage.folders import home
from game.storage.lines import SaveLine
from game.storage.recording import Frame, Recording
from game.storage.saves import HUMAN
from game.storage.slots import Slot

C = TypeVar("C", bound=Component)


class _Mark(Struct, frozen=True, array_like=True):
    """What a checkpoint has and its frame lacks."""

    cause: Cause
    begun: bool
    resting: bool
    rested: int
    interval: int | None  # Its place on the stack.


class _Notes(Struct, frozen=True):
    """A save has one board and one set of traits, so undo stops at the last change to them."""

    first: int  # The frame that the marks start at.
    marks: list[_Mark]
    undone: int
    traits: dict[FigureId, dict[str, Any]]
    fog: bool
    painted: list[Cell]
    own_layers: int  # Of the art. The rest are paint.
    map: str
    legend: Legend | None
    fit: GridFit | None = None
    arrangement: Arrangement | None = None  # If it is a refereed battle.


class KeptFight:
    """The play from one start of the clock, as its line of saves has it."""

    def __init__(
        self, line: SaveLine, frames: Sequence[Frame] = (), points: Sequence[Checkpoint] = ()
    ):
        """The points are those of the last so many frames."""
        self.line, self.recording, self.points = line, Recording(frames), list(points)
        self._earlier = len(frames) - len(points)

    @property
    def result(self) -> Result | None:
        outcome = _held(self.points[-1], Outcome) if self.points else None
        return outcome.result if outcome else None

    def follow(self, points: Sequence[Checkpoint]) -> None:
        """Only what is new is recorded."""
        pairs = zip(self.points, points, strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], pairs))
        if self._earlier + same < len(self.recording.frames):
            self.recording.cut(self._earlier + same)
        frames = self.recording.frames
        for point in points[same:]:
            if frames:
                frames[-1] = replace(frames[-1], answer=point.answer)
            self.recording.add(point.battle_state())
        if frames[-1].answer:
            frames[-1] = replace(frames[-1], answer=None)
        self.points = list(points)


class KeptWork:
    """A sandbox and its saves. Each fight has a line of its own, and no finished one is lost."""

    def __init__(self, sandbox: Sandbox, fight: KeptFight | None = None) -> None:
        self.sandbox = sandbox
        self.battle: api.Battle | None = None  # As it was last saved.
        self._fights = {sandbox.bench.fight: fight} if fight else {}
        self._saved = self._progress

    @property
    def _arrangement(self) -> Arrangement | None:
        return self.sandbox.arrangement if isinstance(self.sandbox, RefereedBattle) else None

    @property
    def _progress(self) -> object:
        return self.sandbox.now, len(self.sandbox.future), self._arrangement

    @property
    def is_saved(self) -> bool:
        """Until something is done, there is nothing to keep."""
        return self._saved == self._progress

    @property
    def has_unsaved_play(self) -> bool:
        """In a refereed battle, an edit is a part of play."""
        return not self.is_saved and (self.sandbox.now.cause != "edit" or bool(self._arrangement))

    def save(self, picture: bytes = b"") -> None:
        """With what has been stepped back over. Raises `BadInput`."""
        sandbox, now = self.sandbox, self.sandbox.now
        ahead = list(takewhile(now.has_setup_of, reversed(sandbox.future)))
        beyond = sandbox.future[: len(sandbox.future) - len(ahead)]
        fight = self._fights.setdefault(now.bench.fight, KeptFight(SaveLine()))
        # Play that lies beyond an undone change of setup is in the save, and stays there.
        if not any(each.cause != "edit" and each in fight.points for each in beyond):
            past = [each for each in sandbox.past if each.setup.recruits is now.setup.recruits]
            self._write(fight, [*past, *ahead], len(ahead), picture)
        self._saved = self._progress

    def _write(
        self, fight: KeptFight, points: list[Checkpoint], undone: int, picture: bytes
    ) -> None:
        sandbox = self.sandbox
        art = sandbox.art if sandbox.bench.art else None
        battle = api.Battle(points[-1].battle_state(), art, (HUMAN,) * len(sandbox.view.sides))
        if fight.result and not (_held(points[-1], Outcome) and fight.points[-1] in points):
            fight.line = fight.line.branch("Went on from a finished fight")
        fight.follow(points)
        fight.line.picture = picture or fight.line.picture
        self.battle, battle.recording, battle.line = battle, fight.recording, fight.line
        notes = replace(_notes(fight, undone), arrangement=self._arrangement)
        battle.lab = msgspec.to_builtins(notes, str_keys=True)
        # The battle has run on past the lab's rest between two ticks, perhaps to its end.
        clock = points[-1].rules.clock.heading(points[-1].tick)
        summary = replace(battle.summary(), clock=clock, result=fight.result)
        summary = replace(summary, refereed=bool(self._arrangement))
        fight.line.autosave(battle.as_save(), summary)


def last_kept() -> Slot | None:
    kept = ((each, each.label.summary) for each in battles.kept_battles())
    return next((each for each, s in kept if s and s.in_lab and not s.refereed), None)


def taken_up(battle: api.Battle) -> KeptWork:
    """The lab as it was left, from a battle that has just been loaded and has a `lab`."""
    recording = battle.recording or Recording()
    frames = recording.frames
    try:
        notes = msgspec.convert(battle.lab, _Notes, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadInput(f"The lab's part of the save is damaged ({error}).") from None
    end = notes.first + len(notes.marks)
    if not (0 <= notes.undone < len(notes.marks) <= end <= len(frames)):
        raise BadInput("The lab's part of the save does not fit its recording.")
    bench, points = _bench(notes, battle), list[Checkpoint]()
    for number, mark in enumerate(notes.marks, notes.first):
        state = recording.state_at(number, battle.state)
        if mark.rested:
            state.put(BATTLE, Rested(mark.rested))
        if mark.interval is not None:
            state.stack.insert(mark.interval, Interval())
        cause = mark.cause if points else "edit"
        point = Checkpoint.of(state, replace(bench, begun=mark.begun), cause, mark.resting)
        points.append(replace(point, answer=frames[number - 1].answer if number else None))
    length = len(points) - notes.undone
    now, arrangement = points[length - 1], notes.arrangement
    if arrangement and not {*arrangement.players} <= {HUMAN, *api.PLAYERS}:
        raise BadInput("The referee's part of the save names an unknown player.")
    sandbox = RefereedBattle(now, arrangement) if arrangement else Sandbox(now)
    sandbox.past, sandbox.future = points[:length], points[length:][::-1]
    return KeptWork(sandbox, KeptFight(battle.line, frames[:end], points))


def _notes(fight: KeptFight, undone: int) -> _Notes:
    points = fight.points
    last, bench = points[-1], points[-1].bench
    marks = list(map(_mark, takewhile(last.has_setup_of, reversed(points))))[::-1]
    source = bench.map_file
    return _Notes(
        len(fight.recording.frames) - len(marks),
        marks,
        undone,
        bench.traits,
        bench.fog,
        sorted(bench.painted),
        own_layers=len(bench.art.layers) if bench.art else 0,
        map=library.map_reference(source.path, home()) if source else "",
        legend=source.legend if source else None,
        fit=source.fit if source else None,
    )


def _mark(point: Checkpoint) -> _Mark:
    stack, rested = point.snapshot.stack, _held(point, Rested) or Rested()
    interval = stack.index(Interval()) if Interval() in stack else None
    return _Mark(point.cause, point.bench.begun, point.resting, rested.tick, interval)


def _held(point: Checkpoint, kind: type[C]) -> C | None:
    return next((each for each in point.snapshot.contents[BATTLE] if isinstance(each, kind)), None)


def _bench(notes: _Notes, battle: api.Battle) -> Bench:
    """A map that has gone is no loss, since the save has its board and art."""
    art, source = battle.art, None
    if notes.map:
        with suppress(BadInput):
            path = library.named_file("map", notes.map, home(), library.maps())
            source = MapFile(path, notes.legend, notes.fit)
    return Bench(
        art=replace(art, layers=art.layers[: notes.own_layers]) if notes.own_layers else None,
        map_file=source,
        painted=frozenset(notes.painted),
        traits=notes.traits,
        fog=notes.fog,
    )
