"""Editing figures: place, move, turn, arm, wound and remove."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.content.armoury import traits_for
from game.content.condition import has_fallen
from game.content.names import free_name
from game.content.shapes import tidied
from game.engine.components import BATTLE, Footing, Ground, Harm, Health, Position, Stance
from game.engine.condition import condition_of
from game.engine.doors import DOORWAY, is_open
from game.engine.laying import enlist
from game.engine.setup import Recruit
from game.engine.steps import Deed
from game.engine.systems.combat import CombatSystem
from game.engine.table import Table
from game.errors import BadInput, Refused
from game.lab.checkpoint import Bench
from game.lab.opening import laid
from game.lab.sandbox import Sandbox
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.tactics import routes


class Suffer(Deed, frozen=True, tag="lab.suffer"):
    """The systems wait for the stack to empty, but a game master's wound is felt at once."""

    def run(self, table: Table) -> None:
        CombatSystem().work(table)


def present(table: Table) -> list[FigureId]:
    return [each for each in table.figures() if table.get(each, Health).state != "gone"]


def recruits_of(table: Table, bench: Bench) -> tuple[Recruit, ...]:
    """Whoever is on the board, as they now are."""
    return tuple(
        Recruit(
            table.name(each),
            table.side_of(each),
            table.pose(each),
            bench.traits[each],
            condition_of(table, each, bench.traits[each]),
        )
        for each in present(table)
    )


def made_whole(table: Table, bench: Bench) -> tuple[Recruit, ...]:
    """As new. One of the fallen who would get up into somebody's place steps aside."""
    recruits, whole = recruits_of(table, bench), []
    taken = {each.pose.cell for each in recruits if not has_fallen(each.condition)}
    for recruit in recruits:
        pose = recruit.pose
        if has_fallen(recruit.condition):
            pose = Pose(room_near(table.board, pose.cell, taken), pose.facing)
            taken.add(pose.cell)
        whole.append(replace(recruit, pose=pose, condition={}))
    return tuple(whole)


def room_near(board: Board, cell: Cell, taken: Iterable[Cell]) -> Cell:
    used = set(taken)
    if board.passable(cell) and cell not in used:
        return cell
    free = (each for each in board.grid.cells() if board.passable(each) and each not in used)
    if (nearest := min(free, key=lambda each: board.grid.range(cell, each), default=None)) is None:
        raise BadInput("The map has too little open ground for these figures.")
    return nearest


def open_doors(table: Table, board: Board) -> tuple[Cell, ...]:
    """Of those that `board` has too."""
    changed = (cell for cell, _ in table.get(BATTLE, Ground).changes if cell in board.grid)
    return tuple(c for c in changed if is_open(table, c) and board.terrain(c).movement == "door")


def restart(sandbox: Sandbox, table: Table, bench: Bench, **changes: Any) -> None:
    """Start the clock afresh from this table, with these changes to its setup."""
    setup = replace(table.setup, **({"recruits": recruits_of(table, bench)} | changes))
    setup = replace(setup, open_doors=open_doors(table, setup.board))
    if not setup.recruits:
        raise Refused("Nobody would be left on the board. Add a figure first.")
    names = {each.name for each in setup.recruits if not has_fallen(each.condition)}
    kept = tuple(each for each in setup.objectives if not each.figure or each.figure in names)
    sandbox.edit(*laid(replace(setup, objectives=kept), bench, replace(table.dice, rolled=0)))


def reset_clock(sandbox: Sandbox) -> None:
    """Everyone keeps their place, and is whole and ready again."""
    table = sandbox.now.table()
    restart(sandbox, table, sandbox.bench, recruits=made_whole(table, sandbox.bench))


def why_not_at(table: Table, figure: FigureId, cell: Cell) -> str | None:
    if cell not in table.grid:
        return "That is off the board."
    return routes.barred(
        table, figure, table.rules.movement.tariff(table, figure, "standing"), cell
    )


def set_pose(sandbox: Sandbox, figure: FigureId, pose: Pose) -> None:
    """Free of charge. Whatever the figure was doing is given up."""
    table = sandbox.draft()
    if pose == table.pose(figure):
        return
    if why := why_not_at(table, figure, pose.cell):
        raise Refused(why)
    if not table.rules.uses_facing and pose.stance != "standing":
        raise Refused("These rules have no stances.")
    if table.board.terrain(pose.cell).movement == "door":
        table.set_terrain(pose.cell, DOORWAY)
    table.end_order(figure)
    table.drop(figure, Footing)
    table.put(figure, Position(pose.cell, pose.facing % table.grid.facings), Stance(pose.stance))
    sandbox.edit(table)


def set_poise(sandbox: Sandbox, figure: FigureId, choice: str) -> None:
    """One of `Ruleset.poise`, free of charge."""
    table = sandbox.draft()
    table.end_order(figure)
    table.rules.editing.take_poise(table, figure, choice)
    sandbox.edit(table)


def add(sandbox: Sandbox, side: int, kind: str, cell: Cell) -> FigureId:
    """A figure of one of the armoury's types, facing the nearest enemy."""
    table, grid = sandbox.draft(), sandbox.table.grid
    if cell not in grid or not table.board.passable(cell) or cell in table.occupants():
        raise Refused("Nobody can be placed there.")
    enemies = [table.cell(each) for each in table.figures(1 - side) if table.is_up(each)]
    ahead = min(enemies, key=lambda each: grid.range(cell, each), default=cell)
    traits = traits_for(type(table.rules), table.setup.armoury, {"type": kind})
    pose = Pose(cell, grid.facing_towards(cell, ahead))
    name = free_name(side, set(map(table.name, table.figures())))
    figure = enlist(table, Recruit(name, side, pose, traits))
    if sandbox.bench.begun:
        table.rules.editing.joined(table, figure)
    _change_forces(
        sandbox, table, replace(sandbox.bench, traits=sandbox.bench.traits | {figure: traits})
    )
    return sandbox.table.figures()[-1]


def remove(sandbox: Sandbox, figure: FigureId) -> None:
    table = sandbox.draft()
    if present(table) == [figure]:
        raise Refused("The last figure stays. Add another first.")
    table.set_state(figure, "gone", f"{table.name(figure)} is taken off the board.", "")
    _change_forces(sandbox, table, sandbox.bench)


def wound_locations(sandbox: Sandbox, figure: FigureId) -> Sequence[str]:
    return sandbox.table.rules.editing.wound_locations(
        sandbox.table.rules.armoury, sandbox.bench.traits[figure]
    )


def wound(sandbox: Sandbox, figure: FigureId, amount: int, location: str) -> None:
    """Through the engine's own `Harm`, so that whatever follows from a wound follows."""
    table = sandbox.draft()
    if table.get(figure, Health).state == "dead":
        raise Refused(f"{table.name(figure)} is past wounding.")
    parts = filter(None, (f"{amount} {sandbox.terms.wound.unit}", location))
    text = f"The game master wounds {table.name(figure)}: {', '.join(parts)}."
    harm = Harm(figure, amount, text, "", location)
    table.spawn(harm, *table.rules.editing.wounding(harm))
    table.push(Suffer())
    sandbox.edit(table, replace(sandbox.bench, begun=True))


def heal(sandbox: Sandbox, figure: FigureId) -> None:
    table = sandbox.draft()
    if why := why_not_at(table, figure, table.cell(figure)):
        raise Refused(why)
    table.drop(figure, *table.rules.editing.injury_components)
    table.put(figure, Health())
    sandbox.edit(table)


def set_traits(sandbox: Sandbox, figure: FigureId, traits: Mapping[str, Any]) -> None:
    """Only what the new traits change is replaced, so the figure keeps its place in the turn."""
    table, bench = sandbox.draft(), sandbox.bench
    rules = table.rules
    try:
        traits = tidied(traits, rules.traits_shape)
        before, after = rules.enlist(bench.traits[figure]), rules.enlist(traits)
    except BadInput as error:
        raise Refused(str(error)) from None
    table.end_order(figure)
    table.drop(figure, *{type(each) for each in before} - {type(each) for each in after})
    table.put(figure, *(each for each in after if each not in before))
    _move_wounds(table, figure, rules.editing.wound_locations(rules.armoury, traits))
    _change_forces(sandbox, table, replace(bench, traits=bench.traits | {figure: dict(traits)}))


def _move_wounds(table: Table, figure: FigureId, locations: Sequence[str]) -> None:
    """A new body may lack the part that the old one was wounded in."""
    health = table.get(figure, Health)
    wounds = (
        each if each.location in locations else replace(each, location=locations[0])
        for each in health.wounds
    )
    table.put(figure, replace(health, wounds=tuple(wounds)))


def _change_forces(sandbox: Sandbox, table: Table, bench: Bench) -> None:
    if bench.begun:
        sandbox.edit(table, bench)
    else:
        restart(sandbox, table, bench)
