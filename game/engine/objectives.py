"""A scenario's objectives: how far each side has got, and how to say so."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.components import BATTLE, Progress
from game.engine.scene import Scene
from game.engine.setup import Objective
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.view import Goal, Meter


def offered(scene: Scene) -> Iterator[tuple[int, Objective, int]]:
    """Each objective, with its number, once for each side that can win by it."""
    for number, objective in enumerate(scene.objectives):
        for side in scene.setup.offered_to(objective):
            yield number, objective, side


def cells_of(scene: Scene, objective: Objective) -> tuple[Cell, ...]:
    zone = scene.setup.board.zone(objective.zone)
    return zone.cells if zone else ()


def progress(scene: Scene, number: int, side: int) -> int:
    return scene.get(BATTLE, Progress).counts[number][side]


def advance(state: BattleState, number: int, side: int, amount: int = 1) -> None:
    before = state.get(BATTLE, Progress)
    counts = [list(row) for row in before.counts]
    counts[number][side] += amount
    state.put(BATTLE, replace(before, counts=tuple(map(tuple, counts))))


def tasks_of(scene: Scene, figure: FigureId) -> list[int]:
    """The numbers of the tasks that the figure's side has."""
    own = scene.side_of(figure)
    return [n for n, each, side in offered(scene) if each.kind == "task" and side == own]


def task_at(scene: Scene, figure: FigureId) -> int | None:
    """The task that the figure could work on where it is."""
    objectives, cell = scene.objectives, scene.cell(figure)
    here = (n for n in tasks_of(scene, figure) if cell in cells_of(scene, objectives[n]))
    return next(here, None)


def leader_of(scene: Scene, objective: Objective, side: int) -> FigureId | None:
    named = (each for each in scene.hostile_figures(side) if scene.name(each) == objective.figure)
    return next(named, None)


def describe(scene: Scene, objective: Objective) -> str:
    place, count = objective.zone.replace("_", " "), objective.count
    return (
        objective.text
        or (
            {
                "hold": f"Hold the {place} for {count} {scene.rules.unit}s",
                "exit": f"Get {count} to the {place}",
                "leader": f"Bring down {objective.figure}",
                "task": f"Finish the work at the {place}",
            }[objective.kind]
        )
    )


def winner_on_time(scene: Scene) -> Literal["strength", "draw"] | int:
    """A side that is alone on the board has nobody to be stronger than, so it must do its job."""
    setup = scene.setup
    fielded = setup.fielded - {*setup.relations.neutral}
    tasked = {side for objective in scene.objectives for side in setup.offered_to(objective)}
    if setup.on_time == "strength" and not setup.contested and fielded & tasked:
        return setup.hostile_to(min(fielded))[0]
    return setup.on_time


def goals(scene: Scene) -> tuple[Goal, ...]:
    setup, found = scene.setup, []
    if setup.contested:
        found.append(Goal("defeat", None, scene.rules.defeat))
    for number, objective, side in offered(scene):
        text = describe(scene, objective)
        if objective.kind == "leader":
            found.append(Goal("leader", side, text, figure=leader_of(scene, objective, side)))
        else:
            done = min(progress(scene, number, side), objective.count)
            meter = Meter(text, done, objective.count, "board.objectives")
            found.append(Goal(objective.kind, side, text, cells_of(scene, objective), None, meter))
    deadline = f"After {scene.rules.clock.heading(setup.time_limit).lower()}"
    if isinstance(on_time := winner_on_time(scene), int):
        alone = setup.on_time == "strength"
        verdict = "the battle is lost" if alone else f"victory for {setup.alliance_name(on_time)}"
        found.append(Goal("time", on_time, f"{deadline}, {verdict}"))
    else:
        verdict = "it is a draw" if on_time == "draw" else "the stronger side wins"
        found.append(Goal("time", None, f"{deadline}, {verdict}"))
    return tuple(found)
