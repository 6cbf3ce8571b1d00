"""A scenario's events, read into its `Setup` and written back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from game.board.airflow import lets_smoke_by
from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Terrain, terrain_kinds
from game.content.changed_ground import checked_cells
from game.content.ground import read_paint
from game.content.objectives import read_objectives, written_objective
from game.content.places import Fault, within
from game.content.scenario import Scenario, WrittenDefection, WrittenEvent, written_side
from game.content.sides import winning_side
from game.content.spelling import same_as
from game.content.triggers import Vocabulary, numbers_of, read_trigger, written_condition
from game.engine.fire import can_hold_fire
from game.engine.ruleset import Ruleset
from game.engine.setup import Arrival, Objective, Recruit, ScriptEvent, ScriptTrigger, Setup
from game.errors import BadInput

_GROUND: dict[str, tuple[Callable[[Terrain], bool], str]] = {
    "open_doors": (lambda terrain: terrain.movement == "door", "is no door"),
    "shut_doors": (lambda terrain: terrain.movement == "door", "is no door"),
    "smoke": (lets_smoke_by, "can hold no smoke"),
    "fire": (can_hold_fire, "cannot burn"),
}


def with_script(
    setup: Setup,
    scenario: Scenario,
    arrivals: Sequence[tuple[Arrival, ...]],
    rules: Ruleset,
    marks: Mapping[str, Cell],
) -> Setup:
    """`arrivals` are each event's."""
    everyone = [*setup.recruits, *(each.recruit for some in arrivals for each in some)]
    aims, added = _objectives(setup, scenario, everyone, rules, marks)
    names = [event.name for event in scenario.events]
    words = Vocabulary(setup, [each.name for each in everyone], names, aims, rules.has_positions)
    script = []
    for number, written in enumerate(scenario.events):
        with within("events", number):
            if written.name and same_as(written.name, names[:number]):
                raise Fault("An earlier event has this name. Rename one.", ("name",))
            event = replace(
                _event(written, words), arrive=arrivals[number], add_objectives=added[number]
            )
            if not written.name and event == ScriptEvent(event.when, tell=event.tell):
                raise BadInput("It does nothing. Give it an effect, such as `say`, or a `name`.")
            script.append(event)
    return replace(setup, script=tuple(script))


def _objectives(
    setup: Setup,
    scenario: Scenario,
    everyone: Sequence[Recruit],
    rules: Ruleset,
    marks: Mapping[str, Cell],
) -> tuple[list[tuple[Objective, ...]], list[tuple[Objective, ...]]]:
    """What each objective in the file has become, and what each event adds."""
    # Whoever changes side may be the object of an objective on either.
    turncoats = {each.figure: each.side - 1 for e in scenario.events for each in e.change_side}
    turned = [
        replace(each, side=turncoats[name]) if (name := same_as(each.name, turncoats)) else each
        for each in everyone
    ]
    aims, added, earlier = list[tuple[Objective, ...]](), [], setup.objectives

    def read(written: Sequence[Any], figures: Sequence[Recruit]) -> tuple[Objective, ...]:
        sides = setup.relations, len(setup.sides)
        return read_objectives(written, setup.board, figures, *sides, rules, marks, earlier)

    aims += (read([each], everyone) for each in scenario.objectives)
    for number, event in enumerate(scenario.events):
        with within("events", number, "add_objectives"):
            try:
                new = read(event.add_objectives, figures := everyone)
            except BadInput:
                new = read(event.add_objectives, figures := turned)
            if not rules.has_positions and any(each.kind == "hold" for each in new):
                raise BadInput(f"The {rules.id} ruleset has no positions to hold. Remove that one.")
            earlier += new
            added.append(new)
            aims += (read([each], figures) for each in event.add_objectives)
    return aims, added


def _event(written: WrittenEvent, words: Vocabulary) -> ScriptEvent:
    with within("when"):
        when = read_trigger(written.when, words)
    if written.foretell and not _is_timed(when):
        problem = "Only an event that waits for a `tick` and nothing else can be on the timeline"
        raise Fault(f"{problem}. Remove it.", ("foretell",))
    with within("tell"):
        tell = None if written.tell is None else tuple(sorted({*map(words.side, written.tell)}))
    with within("leave"):
        leave = tuple(map(words.figure, written.leave))
    with within("change_side"):
        turns = tuple((words.figure(e.figure), words.side(e.side)) for e in written.change_side)
    with within("drop_objectives"):
        dropped = tuple(aim for each in written.drop_objectives for aim in words.objectives(each))
    with within("win"):
        win: Literal["draw"] | int | None = written.win
        if isinstance(win, int):
            win = winning_side(win, words.setup.relations, len(words.setup.sides))
    say, foretell = (_one_line(each) for each in (written.say, written.foretell))
    return ScriptEvent(
        when,
        written.name,
        say,
        tell,
        foretell,
        leave=leave,
        change_side=turns,
        drop_objectives=dropped,
        win=win,
        **_ground(written, words),
    )


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _is_timed(when: ScriptTrigger) -> bool:
    return when == ScriptTrigger(when.tests) and [test.kind for test in when.tests] == ["tick"]


def _ground(written: WrittenEvent, words: Vocabulary) -> dict[str, Any]:
    board = words.setup.board
    for key in ("paint", *_GROUND):
        with within(key):
            if getattr(written, key):
                words.need_positions()
    with within("paint"):
        painted = read_paint(board.grid, written.paint)
        if any(terrain.movement == "door" for terrain in painted.values()):
            raise BadInput("An event cannot make a door. Put it on the map, and use `shut_doors`.")
    changes: dict[str, Any] = {"paint": tuple((c, t.kind) for c, t in sorted(painted.items()))}
    for key, (fits, unfit) in _GROUND.items():
        with within(key):
            cells = checked_cells(board.with_terrain(painted), getattr(written, key), fits, unfit)
            changes[key] = tuple(sorted({*cells}))
    return changes


def opened_up(board: Board, script: Sequence[ScriptEvent]) -> Board:
    """With every wall gone that the script may take down."""
    paint = ((cell, terrain_kinds()[kind]) for event in script for cell, kind in event.paint)
    gaps = {cell: terrain for cell, terrain in paint if terrain.movement != "blocked"}
    return board.with_terrain(gaps) if gaps else board


def written_events(setup: Setup, figure: Callable[[Recruit], dict[str, Any]]) -> list[WrittenEvent]:
    """For a file that has the setup's objectives in their order. `figure` writes an arrival."""
    aims = [*setup.objectives, *(aim for event in setup.script for aim in event.add_objectives)]

    def arrival(each: Arrival) -> dict[str, Any]:
        keys = {"side": written_side(each.recruit.side), **figure(each.recruit)}
        return keys | {"at": None, "zone": each.zone} if each.zone else keys

    def written(event: ScriptEvent) -> WrittenEvent:
        paint: dict[str, list[Cell]] = {}
        for cell, kind in event.paint:
            paint.setdefault(kind, []).append(cell)
        return WrittenEvent(
            name=event.name,
            when=written_condition(event.when, setup, aims),
            say=event.say,
            tell=None if event.tell is None else list(map(written_side, event.tell)),
            foretell=event.foretell,
            paint=paint,
            leave=list(event.leave),
            arrive=[{k: v for k, v in arrival(e).items() if v is not None} for e in event.arrive],
            change_side=[
                WrittenDefection(name, written_side(to)) for name, to in event.change_side
            ],
            drop_objectives=numbers_of(event.drop_objectives, aims),
            add_objectives=list(map(written_objective, event.add_objectives)),
            win=written_side(event.win) if isinstance(event.win, int) else event.win,
            **{key: list(getattr(event, key)) for key in _GROUND},
        )

    return list(map(written, setup.script))
