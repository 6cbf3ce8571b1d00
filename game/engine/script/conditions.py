"""Whether an event's trigger holds. Tests read the battle as it is, so none is ever used up."""

from collections.abc import Iterator, Mapping

from game.engine import objectives
from game.engine.components import Health
from game.engine.nerve.reading import is_prisoner, state_of
from game.engine.scene import Scene
from game.engine.script.played import played
from game.engine.seeing import lookouts, side_sees_with
from game.engine.setup import ScriptEvent, ScriptTest, ScriptTrigger
from game.protocol.decision import FigureId

Fired = Mapping[int, int]  # The tick in which each event did.


def next_to_fire(scene: Scene) -> int | None:
    """The first in the file that is ready."""
    return _ready(scene, scene.tick, played(scene).fired) if scene.setup.script else None


def due(scene: Scene) -> Iterator[ScriptEvent]:
    """Those that will fire before time is up if nothing happens but that it passes."""
    script, fired, tick = scene.setup.script, played(scene).fired, scene.tick
    tests = [test for event in script for test in event.when.every_test()]
    while tick <= scene.setup.time_limit:
        while (number := _ready(scene, tick, fired)) is not None:
            fired[number] = tick
            yield script[number]
        times = (time for test in tests if (time := time_of(test, fired)) and time > tick)
        tick = min(times, default=scene.setup.time_limit + 1)


def time_of(test: ScriptTest, fired: Fired) -> int | None:
    """The tick from which it holds, if it only waits for the clock."""
    if test.kind == "after" and test.event in fired:
        return fired[test.event] + test.count
    return test.count if test.kind == "tick" else None


def _ready(scene: Scene, tick: int, fired: Fired) -> int | None:
    def holds(trigger: ScriptTrigger) -> bool:
        return (
            all(passes(scene, test, tick, fired) for test in trigger.tests)
            and all(map(holds, trigger.all))
            and (not trigger.any or any(map(holds, trigger.any)))
            and not (trigger.unless and holds(trigger.unless))
        )

    script = enumerate(scene.setup.script)
    return next((n for n, event in script if n not in fired and holds(event.when)), None)


def passes(scene: Scene, test: ScriptTest, tick: int, fired: Fired) -> bool:
    match test.kind:
        case "tick" | "after":
            return (time := time_of(test, fired)) is not None and tick >= time
        case "enters":
            zone = scene.setup.board.zone(test.zone)
            cells = {scene.cell(each) for each in meant(scene, test) if scene.is_up(each)}
            return zone is not None and not cells.isdisjoint(zone.cells)
        case "seen":
            return any(_is_seen(scene, each, test.by) for each in meant(scene, test))
        case "falls":
            return any(_has_fallen(scene, each) for each in meant(scene, test))
        case "losses":
            return sum(is_lost(scene, each) for each in meant(scene, test)) >= test.count
        case "progress":
            return any(
                objectives.progress(scene, number, side) >= test.count
                for number, objective, side in objectives.offered(scene)
                if objective in test.objectives and test.side in (None, side)
            )


def meant(scene: Scene, test: ScriptTest) -> list[FigureId]:
    return [each for each in scene.figures(test.side) if test.figure in ("", scene.name(each))]


def has_left(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Health).state == "gone"


def is_lost(scene: Scene, figure: FigureId) -> bool:
    """Not one who has left in good order."""
    if has_left(scene, figure):
        return state_of(scene, figure) in ("fled", "surrendered")
    return not scene.in_play(figure)


def _has_fallen(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Health).state in ("down", "dead") or is_prisoner(scene, figure)


def _is_seen(scene: Scene, figure: FigureId, by: int | None) -> bool:
    """By line of sight even with no fog, so that the lab plays it the same."""
    if has_left(scene, figure):
        return False
    own, setup = scene.side_of(figure), scene.setup
    sides = (setup.hostile_to(own) or setup.belligerents) if by is None else [by]
    return any(side_sees_with(lookouts(scene, side), scene, side, figure) for side in sides)
