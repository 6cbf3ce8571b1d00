"""A scenario's objectives: how far each side has got, and how to say so."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.cast_components import Defeated
from game.engine.components import BATTLE, Progress
from game.engine.scene import Scene
from game.engine.setup import Objective, Objectives
from game.engine.state import BattleState
from game.protocol.decision import FigureId


def offered(scene: Scene) -> Iterator[tuple[int, Objective, int]]:
    """Each objective, with its number, once for each side that can win by it."""
    for number, objective in enumerate(scene.objectives):
        for side in scene.setup.offered_to(objective):
            yield number, objective, side


def cells_of(scene: Scene, objective: Objective) -> tuple[Cell, ...]:
    changed = scene.find(BATTLE, Objectives)
    told = (each for each in (changed.zones if changed else ()) if each.name == objective.zone)
    zone = scene.setup.board.zone(objective.zone) or next(told, None)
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


def figure_of(scene: Scene, objective: Objective, side: int | None = None) -> FigureId | None:
    """The one that it names, if that is known. A leader is looked for among the side's enemies."""
    if not objective.figure:
        return None
    hunted = objective.kind == "leader" and side is not None
    among = scene.hostile_figures(side or 0) if hunted else scene.figures()
    return next((each for each in among if scene.name(each) == objective.figure), None)


def describe(scene: Scene, objective: Objective) -> str:
    place, count, name = objective.zone.replace("_", " "), objective.count, objective.figure
    held, thing = f"the {place} for {count} {scene.rules.unit}s", the(objective.thing)
    leavers = f"{name or 'an enemy'} gets" if count == 1 else f"{count} enemies get"
    to_win, to_lose = {
        "hold": (f"Hold {held}", f"an enemy holds {held}"),
        "exit": (f"Get {name or count} to the {place}", f"{leavers} to the {place}"),
        "leader": (f"Bring down {name}", f"{name} is brought down"),
        "task": (f"Finish the work at the {place}", f"an enemy finishes the work at the {place}"),
        "protect": (f"Keep {name} alive and free", ""),
        "capture": (f"Take {name} prisoner", f"{name} is taken prisoner"),
        "free": (f"Free {name}", f"an enemy frees {name}"),
        "carry": (f"Carry {thing} to the {place}", f"an enemy carries {thing} to the {place}"),
    }[objective.kind]
    if objective.lose and objective.side is not None:
        return objective.text or f"Defeat for {scene.setup.sides[objective.side]} if {to_lose}"
    return objective.text or to_win


def the(name: str) -> str:
    """With an article, unless it has one or is a proper name."""
    bare = name[:1].islower() and name.split()[0] not in ("the", "a", "an")
    return f"the {name}" if bare else name


def winner_on_time(scene: Scene) -> Literal["strength", "draw"] | int:
    """A side that is alone on the board has nobody to be stronger than, so it must do its job."""
    setup = scene.setup
    if setup.on_time in scene.get(BATTLE, Defeated).sides:
        return "strength"
    fielded = setup.fielded - {*setup.relations.neutral}
    tasked = {side for _, objective, side in offered(scene) if objective.kind != "protect"}
    if setup.on_time == "strength" and not setup.contested and fielded & tasked:
        return setup.hostile_to(min(fielded))[0]
    return setup.on_time
