"""Planning a move on known ground, and paying for it. Previews and the real thing share both."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Literal

import numpy as np
from msgspec.structs import replace

from game.board.adjacency import direction_of
from game.board.field import sector_mask, sight_mask
from game.board.grid import Cell
from game.board.paths import Search, search
from game.board.sight import Posture
from game.board.tariff import Leg, Tariff, price
from game.engine.components import Component, Move
from game.engine.falls import means_to_jump
from game.engine.following import is_moving_on
from game.engine.orders import intent_of
from game.engine.scene import Scene, remembered
from game.engine.systems.movement import can_follow
from game.protocol.decision import CellInput, Command, FacingInput, FigureId, Input
from game.protocol.view import Arc, Pose

Route = tuple[Leg, ...]
# The friends whom a route may lead through. Each takes in those before it.
Past = Literal["nobody", "movers", "undecided", "friends"]

NO_WAY = "There is no way there."

# In cells. On a vast board, a route to every enemy would cost more than all else in a decision.
_VAST, _NEAR = 100 * 100, 3


_PROHIBITIVE = 250


class FacingHeld(Component, frozen=True, tag="facing_held"):
    """Only ever supposed, by the lab: the figure's routes are priced as if it could not turn."""


def search_from(
    scene: Scene,
    figure: FigureId,
    tariff: Tariff,
    start: Pose | None = None,
    limit: float = math.inf,
    blocked: frozenset[Cell] | None = None,
    fires: frozenset[Cell] | None = None,
) -> Search:
    """Unless other cells are given, everybody is in the way, and so is every known fire."""
    start = start or scene.pose(figure)
    if scene.find(figure, FacingHeld):
        turns = tuple(_PROHIBITIVE * min(1, steps) for steps in range(len(tariff.turn)))
        tariff = replace(tariff, turn=turns, free_turn=0)
    blocked = in_the_way(scene, figure) if blocked is None else blocked
    ground = dict(tariff.terrain)
    free = (cell for cell in scene.grid.neighbours(start.cell) if cell not in blocked)
    ways = [cell for cell in free if scene.board.terrain(cell).movement in ground]
    fires = scene.board.burning if fires is None else fires
    if fires and not fires.issuperset(ways):  # Out of a ring of fire, the only way is through.
        blocked |= fires
    if not ways:
        # Hemmed in, it can only turn. Without a limit the whole board would be searched.
        limit = min(limit, max(tariff.turn))
    return search(scene.board, tariff, start.cell, start.facing, blocked, limit)


@remembered
def in_the_way(scene: Scene, figure: FigureId, past: Past = "nobody") -> frozenset[Cell]:
    def gives_way(other: FigureId) -> bool:
        if past == "nobody" or not scene.are_friends(figure, other):
            return False
        if past == "friends" or is_moving_on(scene, other):
            return True
        return past == "undecided" and is_undecided(scene, other)

    occupants = scene.occupants().items()
    return frozenset(cell for cell, other in occupants if other != figure and not gives_way(other))


def is_undecided(scene: Scene, figure: FigureId) -> bool:
    """Whether it may yet set off: it has a move in its queue, or has yet to be given an order.

    Where turns are whole, the last is no reason to wait.
    """
    unhindered = takewhile(lambda each: each.code is None, scene.queued(figure))
    if any(intent_of(scene, each.command) == "move" for each in unhindered):
        return True
    return not scene.has_orders(figure) and not scene.rules.manifest.traits.whole_turns


def can_leave(
    scene: Scene, figure: FigureId, tariff: Tariff, limit: float = math.inf, past: Past = "nobody"
) -> bool:
    """Whether so much would take the figure anywhere. One step usually tells, unsearched."""
    here, taken = scene.pose(figure), in_the_way(scene, figure, past)
    for cell in scene.grid.neighbours(here.cell):
        if cell not in taken and can_follow(scene, tariff, here.cell, cell):
            way = direction_of(scene.board, here.cell, cell)
            if price(scene.board, tariff, here.cell, here.facing, cell, way).cost <= limit:
                return True
    return len(search_from(scene, figure, tariff, limit=limit, blocked=taken).costs()) > 1


def is_distant(scene: Scene, figure: FigureId, target: FigureId) -> bool:
    """Whether a target is offered on trust, and the way sought only when it is forecast."""
    steps = scene.grid.steps(scene.cell(figure), scene.cell(target))
    return len(scene.board.ground) > _VAST and steps > _NEAR


def inputs(scene: Scene, waypoints: bool = True) -> tuple[Input, ...]:
    """What an option asks for, to be given a command that `plan` can take."""
    facing = (FacingInput("Which way to face", optional=True),) if scene.rules.uses_facing else ()
    return (CellInput("Where to go", waypoints=waypoints), *facing)


def plan(
    scene: Scene,
    figure: FigureId,
    tariff: Tariff,
    command: Command,
    blocked: frozenset[Cell] | None = None,
) -> Route | str:
    """The route through a command's waypoints to its cell and facing, or why there is none."""
    assert command.cell is not None
    stops = (*((cell, None) for cell in command.via), (command.cell, command.facing))
    blocked = in_the_way(scene, figure) if blocked is None else blocked
    return _through(scene, figure, tariff, stops, blocked)


@remembered
def _through(
    scene: Scene,
    figure: FigureId,
    tariff: Tariff,
    stops: tuple[tuple[Cell, int | None], ...],
    blocked: frozenset[Cell],
) -> Route | str:
    here, legs = scene.pose(figure), list[Leg]()
    for cell, facing in stops:
        vacated = cell in scene.occupants() and cell not in blocked
        if not vacated and (why := barred(scene, figure, tariff, cell)):
            return why
        ways = partial(search_from, scene, figure, tariff, here, blocked=blocked)
        part = ways(fires=scene.board.burning - {cell}).route(cell, facing)
        if part is None and scene.board.burning:
            part = ways(fires=frozenset()).route(cell, facing)
        if part is None:
            return NO_WAY
        legs += part
        here = Pose(part[-1].cell, part[-1].facing) if part else here
    return tuple(legs) or f"{scene.name(figure)} is there already."


def barred(scene: Scene, figure: FigureId, tariff: Tariff, cell: Cell) -> str | None:
    """Why a figure cannot be in a cell."""
    terrain = scene.board.terrain(cell)
    if terrain.movement not in dict(tariff.terrain) and cell != scene.cell(figure):
        return f"{scene.name(figure)} cannot enter the {terrain.name}."
    other = scene.occupants().get(cell, figure)
    return None if other == figure else f"{scene.name(other)} is in the way."


def as_move(route: Iterable[Leg]) -> Move:
    return Move(tuple((leg.cell, leg.facing) for leg in route))


def cost_of(route: Iterable[Leg]) -> float:
    return sum(leg.cost for leg in route)


def end_of(scene: Scene, figure: FigureId, route: Sequence[Leg]) -> Pose:
    here = scene.pose(figure)
    lean = here.lean if all(leg.cell == here.cell for leg in route) else None
    return Pose(route[-1].cell, route[-1].facing, here.stance, lean) if route else here


def claimed(known: Scene, figure: FigureId) -> set[Cell]:
    """Where the figure's friends are heading."""
    moves = (move for other, move in known.each(Move) if other != figure)
    return {move.route[-1][0] for move in moves if move.route}


def route_left(scene: Scene, figure: FigureId, tariff: Tariff) -> Route:
    """The figure's `Move`, priced, as far as the ground still allows."""
    move, here = scene.find(figure, Move), scene.pose(figure)
    start, legs, jumps = (here.cell, here.facing), [], means_to_jump(scene, figure)
    for end in move.route if move else ():
        if end[0] != start[0] and not can_follow(scene, tariff, start[0], end[0], jumps):
            break
        legs.append(price(scene.board, tariff, *start, *end))
        start = end
    return tuple(legs)


@remembered
def _attack_arcs(scene: Scene, figure: FigureId) -> tuple[Arc, ...]:
    return tuple(
        arc for arc in scene.rules.display.look(scene, figure).arcs if arc.kind == "attack"
    )


def arcs_crossed(
    scene: Scene, figure: FigureId, route: Sequence[Leg], posture: Posture | None = None
) -> tuple[FigureId, ...]:
    """The known enemies that could attack some cell of the route as they now stand."""
    if scene.brief or not route:
        return ()
    grid, seen = scene.grid, posture or scene.pose(figure).stance
    cells = np.array([grid.index(leg.cell) for leg in route])

    def covers(enemy: FigureId, arc: Arc) -> bool:
        at = scene.pose(enemy)
        if grid.steps(at.cell, route[0].cell) - len(route) > arc.radius:
            return False
        ahead = cells[sector_mask(grid, at.cell, at.facing, arc.width, arc.radius)[cells]]
        return bool(ahead.size and sight_mask(scene.board, at.eye, at.stance, seen)[ahead].any())

    return tuple(
        enemy
        for enemy in scene.enemies(figure)
        if scene.is_up(enemy) and any(covers(enemy, arc) for arc in _attack_arcs(scene, enemy))
    )
