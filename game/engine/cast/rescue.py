"""Freeing hostages, and who follows whom."""

from msgspec.structs import replace

from game.board.adjacency import next_to
from game.board.grid import Cell
from game.engine import objectives
from game.engine.cast.numbers import HOSTAGES, NUMBERS
from game.engine.cast_components import Civilian, Following, Freed, Hostage, Leading
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note


def may_free(scene: Scene, side: int, hostage: FigureId) -> bool:
    """A hostage of an enemy's side is not this one's to free, unless an objective says so."""
    return not scene.hostile(side, scene.side_of(hostage)) or _is_wanted(scene, side, hostage)


def _is_wanted(scene: Scene, side: int, figure: FigureId) -> bool:
    return any(
        each.figure == scene.name(figure) and each.kind in ("exit", "free")
        for _, each, whose in objectives.offered(scene)
        if scene.allied(whose, side)
    )


def free(state: BattleState, rescuer: FigureId, hostage: FigureId) -> None:
    text = f"{state.name(rescuer)} frees {state.name(hostage)}."
    state.drop(hostage, Hostage)
    state.put(hostage, Freed(state.side_of(rescuer)))
    state.end_order(hostage, f"{state.name(hostage)} is free.")
    state.tell(Note(rescuer, text=text, rule=HOSTAGES), rescuer, hostage)
    if state.get(hostage, Civilian).conduct == "follow":
        state.put(hostage, Following(state.side_of(rescuer)))
        _attach(state, hostage, rescuer)


def leader_of(scene: Scene, follower: FigureId) -> FigureId | None:
    return next((f for f, leading in scene.each(Leading) if follower in leading.followers), None)


def review(state: BattleState) -> None:
    """Gives each follower somebody to follow, and calls it to where he now is."""
    for figure, civilian in state.each(Civilian):
        if civilian.conduct != "follow" or state.find(figure, Hostage) or not state.is_up(figure):
            continue
        leader = leader_of(state, figure)
        if leader is None or not state.is_up(leader):
            leader = _new_leader(state, figure)
            _attach(state, figure, leader)
        was = state.find(figure, Following)
        now = was if leader is None else Following(state.side_of(leader))
        if now and (now := replace(now, cell=_goal(state, figure, now.side, leader))) != was:
            state.put(figure, now)


def _attach(state: BattleState, follower: FigureId, leader: FigureId | None) -> None:
    if (last := leader_of(state, follower)) is not None:
        others = (each for each in state.get(last, Leading).followers if each != follower)
        state.put(last, Leading(tuple(others)))
    if leader is not None:
        state.put(leader, Leading((*state.get(leader, Leading).followers, follower)))
        text = f"{state.name(follower)} follows {state.name(leader)}."
        state.tell(Note(follower, text=text, rule=HOSTAGES), follower, leader)


def _new_leader(state: BattleState, figure: FigureId) -> FigureId | None:
    """The nearest of the side that it goes with. A neutral waits for one who has come for it."""
    following, here = state.find(figure, Following), state.cell(figure)
    side = following.side if following else state.side_of(figure)
    able = (f for f in state.figures() if state.is_up(f) and not state.is_civilian(f))
    willing = (
        each
        for each in able
        if state.allied(state.side_of(each), side)
        or (is_beside(state, each, here) and _is_wanted(state, state.side_of(each), figure))
    )
    return min(willing, key=lambda each: state.grid.steps(here, state.cell(each)), default=None)


def is_beside(scene: Scene, figure: FigureId, cell: Cell) -> bool:
    """Where there are no positions, everything is."""
    here = scene.cell(figure)
    return not scene.rules.has_positions or here == cell or next_to(scene.board, here, cell)


def _goal(state: BattleState, figure: FigureId, side: int, leader: FigureId | None) -> Cell | None:
    """The way out, if its leader is near that or it has none. Otherwise, its leader."""
    grid, here, taken = state.grid, state.cell(figure), state.occupants()
    exits = [
        cell
        for _, each, whose in objectives.offered(state)
        if each.kind == "exit" and each.figure in ("", state.name(figure))
        if state.allied(whose, side)
        for cell in objectives.cells_of(state, each)
        if state.board.passable(cell) and cell not in taken
    ]
    if leader is not None:
        there = state.cell(leader)
        exits = [cell for cell in exits if grid.steps(cell, there) <= NUMBERS.way_out]
        if not exits:
            near = grid.steps(here, there) <= NUMBERS.at_heel and is_beside(state, leader, here)
            return None if near else there
    return min(exits, key=lambda cell: grid.steps(here, cell), default=None)
