"""A scenario's sides: who is allied, who is neutral, who plays them and where they start."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ai import PLAYERS
from game.board.board import Board, Zone
from game.content.places import Fault, within
from game.content.scenario import FILE_SIDES, Force, Scenario
from game.content.spelling import same_as, spelt
from game.engine.setup import Setup
from game.errors import BadInput
from game.protocol.relations import HUMAN, Relations


def read_relations(forces: Sequence[Force], names: Sequence[str]) -> Relations:
    """It is enough for one of two allies to name the other, and an ally's allies are allies."""
    alliances = [{side} for side in range(len(forces))]
    for side, force in enumerate(forces):
        for written in force.allies:
            with within("sides", side, "allies"):
                ally = _side_called(written, names)
                if ally == side:
                    raise BadInput(f"That is {names[side]} itself. Name another side.")
                if neutrals := [names[each] for each in (side, ally) if forces[each].neutral]:
                    problem = f"{neutrals[0]} is neutral, and so has no allies"
                    raise BadInput(f"{problem}. Remove `neutral` or `allies`.")
            joined = alliances[side] | alliances[ally]
            alliances = [joined if each in joined else was for each, was in enumerate(alliances)]
    relations = Relations(
        tuple(sorted({tuple(sorted(each)) for each in alliances if len(each) > 1})),
        tuple(side for side, force in enumerate(forces) if force.neutral),
    )
    if not relations.any_hostile(range(len(forces))):
        problem = "No two sides are enemies. Add a side, or remove a `neutral` or an `allies`."
        raise Fault(problem, ("sides",))
    return relations


def _side_called(written: str | int, names: Sequence[str]) -> int:
    if isinstance(written, int) or (written.isdecimal() and not same_as(written, names)):
        numbers = [str(side + 1) for side in range(len(names))]
        if str(written) not in numbers:
            raise BadInput(no_such_side(written, len(names)))
        return int(written) - 1
    name = spelt("side", written, names)
    if names.count(name) > 1:
        raise BadInput(f"More than one side is called {name!r}. Give one another `name`.")
    return names.index(name)


def no_such_side(written: str | int, sides: int) -> str:
    return f"There is no side {written}. Make it a number from 1 to {sides}, or add a side."


def winning_side(written: int, relations: Relations, sides: int) -> int:
    """Counted from 0, for a side that is to win or lose by something."""
    if written > sides:
        raise BadInput(no_such_side(written, sides))
    if written - 1 in relations.neutral:
        raise BadInput(f"Side {written} is neutral, so it neither wins nor loses. Name another.")
    return written - 1


def read_players(forces: Sequence[Force]) -> tuple[str, ...]:
    players = []
    for side, force in enumerate(forces):
        with within("sides", side, "player"):
            players.append(force.player and spelt("player", force.player, (HUMAN, *PLAYERS)))
    return tuple(players) if any(players) else ()


def written_force(setup: Setup, side: int) -> Force:
    """As a file would have it, but for its figures."""
    first = setup.relations.alliance(side)[0]
    ally = setup.sides[first] if setup.sides.count(setup.sides[first]) == 1 else first + 1
    return Force(
        setup.sides[side],
        allies=[ally] if first != side else [],
        neutral=side in setup.relations.neutral,
        player=setup.own_players.get(side, ""),
    )


def with_homes(board: Board, scenario: Scenario, relations: Relations) -> Board:
    """A map's pair of deployment zones goes to enemies, and allies with none of their own share."""
    sides = range(len(scenario.sides))
    for number, zone in enumerate(scenario.zones):
        if zone.side is not None and zone.side > len(sides):
            raise Fault(no_such_side(zone.side, len(sides)), ("zones", number, "side"))
    if len(sides) == FILE_SIDES:
        return board
    zones = list(board.zones)
    drawn = any(zone.kind == "deployment" for zone in scenario.zones)
    if not drawn and not any(map(board.deployment, sides[FILE_SIDES:])):
        pair = next((a, b) for a in sides for b in sides if relations.hostile(a, b))
        owners = dict[int | None, int](enumerate(pair))
        zones = [replace(zone, side=owners.get(zone.side, zone.side)) for zone in zones]
        board = replace(board, zones=tuple(zones))
    for side in sides:
        shared = next(filter(None, map(board.deployment, relations.alliance(side))), None)
        if shared and not board.deployment(side):
            zones.append(Zone(f"side {side + 1}", "deployment", tuple(shared), side))
    return replace(board, zones=tuple(zones))
