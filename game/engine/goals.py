"""The ways to win, as a side is told them."""

from collections import defaultdict
from collections.abc import Iterator

from game.engine.cast import prisoners, things
from game.engine.cast.rescue import leader_of
from game.engine.cast_components import Hostage
from game.engine.components import Health
from game.engine.knowledge import Knowledge
from game.engine.nerve.reading import is_prisoner
from game.engine.objective_status import status
from game.engine.objectives import (
    cells_of,
    describe,
    figure_of,
    offered,
    progress,
    winner_on_time,
)
from game.engine.scene import Scene
from game.engine.setup import Objective
from game.protocol.decision import FigureId
from game.protocol.view import Goal, Meter
from game.wording import listed

_ENDINGS = {"met": "done", "failed": "failed", "open": "not done"}


def goals(scene: Knowledge) -> tuple[Goal, ...]:
    setup, found = scene.setup, []
    if setup.contested:
        found.append(Goal("defeat", None, scene.rules.defeat))
    found += (_goal(scene, *offer) for offer in offered(scene))
    deadline = f"After {scene.rules.clock.heading(setup.time_limit).lower()}"
    if isinstance(on_time := winner_on_time(scene), int):
        alone = setup.on_time == "strength"
        verdict = "the battle is lost" if alone else f"victory for {setup.alliance_name(on_time)}"
        found.append(Goal("time", on_time, f"{deadline}, {verdict}"))
    else:
        verdict = "it is a draw" if on_time == "draw" else "the stronger side wins"
        found.append(Goal("time", None, f"{deadline}, {verdict}"))
    return tuple(found)


def _goal(scene: Knowledge, number: int, objective: Objective, side: int) -> Goal:
    text, now = describe(scene, objective), status(scene, number, objective, side)
    figure, meter, note, lies_at = figure_of(scene, objective, side), None, "", None
    unsure = scene.fog and not scene.allied(side, scene.side) and objective.kind != "protect"
    if unsure and now == "failed" and (figure is None or scene.get(figure, Health).state == "gone"):
        now = "open"  # Another side's progress is hidden, so it may as well have been met.
    if objective.kind == "carry":
        thing = things.thing_called(scene, objective.thing)
        figure, lies_at = thing.carrier, thing.cell
        unheld = (
            "on the ground"
            if lies_at
            else "delivered"
            if thing.delivered
            else "whereabouts unknown"
        )
        note = unheld if figure is None else f"{scene.name(figure)} has it"
    elif not objective.figure:
        done = min(progress(scene, number, side), objective.count)
        meter = Meter(text, done, objective.count, "board.objectives")
    elif objective.kind == "protect":
        note = "down" if figure is not None and scene.get(figure, Health).state == "down" else ""
    elif objective.kind != "leader":
        note = "not yet seen" if figure is None else _plight(scene, figure)
    wanted = figure if objective.kind == "capture" and now == "open" else None
    yields = wanted is not None and not prisoners.resists(scene, side, wanted)
    if yields and not note:
        note = "would not resist"
    return Goal(
        objective.kind,
        side,
        text,
        cells_of(scene, objective),
        figure,
        meter,
        status=now,
        note=note if now == "open" else _ENDINGS[now],
        group=objective.group,
        loser=objective.side if objective.lose else None,
        named=bool(objective.figure) and objective.kind != "carry",
        yields=yields,
        lies_at=lies_at,
    )


def _plight(scene: Scene, figure: FigureId) -> str:
    state, leader = scene.get(figure, Health).state, leader_of(scene, figure)
    if state != "up":
        return state if state != "gone" else "taken" if is_prisoner(scene, figure) else "away"
    if leader is not None:
        return f"following {scene.name(leader)}"
    return (
        "held" if scene.find(figure, Hostage) else "" if scene.in_sight(figure) else "out of sight"
    )


def story(scene: Scene, winner: int | None) -> Iterator[str]:
    """How the objectives stood at the end, where the reason for the result cannot say it all."""
    if all(map(_is_simple, scene.objectives)):
        return
    sides, losses = defaultdict[str, list[str]](list), dict[str, str]()
    for number, objective, side in offered(scene):
        now, text = status(scene, number, objective, side), describe(scene, objective)
        if objective.lose:
            losses[text] = "it came to that" if now == "met" else losses.get(text, "averted")
        else:
            kept = objective.kind == "protect" and now == "open"
            moot = now == "open" and winner is not None and scene.allied(side, winner)
            how = _ENDINGS["met"] if kept else "no longer needed" if moot else _ENDINGS[now]
            sides[f"{text} ({how})"].append(scene.setup.sides[side])
    yield from (f"{listed(whose)}: {text}." for text, whose in sides.items())
    yield from (f"{text} ({how})." for text, how in losses.items())


def _is_simple(objective: Objective) -> bool:
    about_someone = objective.kind != "leader" and (objective.figure or objective.thing)
    return not (about_someone or objective.group or objective.lose)
