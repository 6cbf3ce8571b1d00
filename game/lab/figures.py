"""Editing figures: place, move, turn, arm, wound and remove."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.board.board import OPEN_DOOR, Board
from game.board.grid import Cell
from game.content.armoury import traits_for
from game.content.condition import has_fallen
from game.content.names import free_name
from game.content.shapes import tidied
from game.engine.cast_components import Civilian, Hostage
from game.engine.components import (
    BATTLE,
    Footing,
    Ground,
    Harm,
    Health,
    Portrait,
    Position,
    Queue,
    Stance,
)
from game.engine.condition import condition_of
from game.engine.doors import DOORWAY
from game.engine.enlisting import enlist
from game.engine.ground import backdated
from game.engine.nerve import changes as nerve
from game.engine.nerve.components import OwesTest, Strain
from game.engine.nerve.reading import has_nerve, is_cowed
from game.engine.script.played import arrived, played
from game.engine.setup import Recruit
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.engine.systems.combat import CombatSystem
from game.errors import BadInput, Refused
from game.lab.checkpoint import Bench
from game.lab.opening import laid
from game.lab.sandbox import Sandbox
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.tactics import routes


class ApplyWound(AutomaticStep, frozen=True, tag="lab.suffer"):
    """The systems wait for the stack to empty, but a game master's wound is felt at once."""

    def run(self, state: BattleState) -> None:
        CombatSystem().work(state)


def present(state: BattleState) -> list[FigureId]:
    return [each for each in state.figures() if state.get(each, Health).state != "gone"]


def recruits_of(state: BattleState, bench: Bench) -> tuple[Recruit, ...]:
    """Whoever is on the board, as they now are, but for what the script will do again."""
    script = played(state)
    return tuple(
        Recruit(
            state.name(each),
            script.first_sides.get(each, state.side_of(each)),
            state.pose(each),
            bench.traits[each],
            {} if each in script.left else condition_of(state, each, bench.traits[each]),
            state.get(each, Civilian).conduct if state.is_civilian(each) else None,
            state.find(each, Hostage) is not None,
            picture=state.get(each, Portrait).png,
        )
        for each in sorted({*present(state), *script.left} - arrived(state).keys())
    )


def made_whole(state: BattleState, bench: Bench) -> tuple[Recruit, ...]:
    """As new. One of the fallen who would get up into somebody's place steps aside."""
    recruits, whole = recruits_of(state, bench), []
    taken = {each.pose.cell for each in recruits if not has_fallen(each.condition)}
    for recruit in recruits:
        pose = recruit.pose
        if has_fallen(recruit.condition):
            pose = Pose(room_near(state.board, pose.cell, taken), pose.facing)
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


def open_doors(state: BattleState, board: Board) -> tuple[Cell, ...]:
    """Of those that `board` has too."""
    changed = (cell for cell, _ in state.get(BATTLE, Ground).changes if cell in board.grid)
    ajar = (cell for cell in changed if state.board.terrain(cell).kind == OPEN_DOOR)
    return tuple(cell for cell in ajar if board.terrain(cell).movement == "door")


def restart(sandbox: Sandbox, state: BattleState, bench: Bench, **changes: Any) -> None:
    """Start the clock afresh from this state, with these changes to its setup."""
    old = state.setup.board
    setup = replace(state.setup, **({"recruits": recruits_of(state, bench)} | changes))
    same_cells = _kinds(setup.board) == _kinds(old)
    ground = backdated(state.get(BATTLE, Ground), state.tick) if same_cells else Ground()
    setup = replace(setup, open_doors=open_doors(state, setup.board), ground=ground)
    if not setup.recruits:
        raise Refused("Nobody would be left on the board. Add a figure first.")
    names = {each.name for each in setup.recruits if not has_fallen(each.condition)}
    names |= {each.name for each in setup.reinforcements}
    kept = tuple(each for each in setup.objectives if not each.figure or each.figure in names)
    sandbox.edit(*laid(replace(setup, objectives=kept), bench, replace(state.dice, rolled=0)))


def _kinds(board: Board) -> tuple[object, ...]:
    return board.ground, [each.kind for each in board.palette]


def reset_clock(sandbox: Sandbox) -> None:
    """Everyone keeps their place, and is whole and ready again."""
    state = sandbox.now.state()
    restart(sandbox, state, sandbox.bench, recruits=made_whole(state, sandbox.bench))


def why_not_at(state: BattleState, figure: FigureId, cell: Cell) -> str | None:
    if cell not in state.grid:
        return "That is off the board."
    return routes.barred(
        state, figure, state.rules.movement.tariff(state, figure, "standing"), cell
    )


def set_pose(sandbox: Sandbox, figure: FigureId, pose: Pose) -> None:
    """Free of charge. Whatever the figure was doing is given up."""
    state = sandbox.draft()
    if pose == state.pose(figure):
        return
    if why := why_not_at(state, figure, pose.cell):
        raise Refused(why)
    if not state.rules.uses_facing and pose.stance != "standing":
        raise Refused("These rules have no stances.")
    barred = state.rules.movement.stance_barred(state, figure, pose.stance)
    if barred and pose.stance != state.pose(figure).stance:
        raise Refused(barred)
    if state.board.terrain(pose.cell).movement == "door":
        state.set_terrain(pose.cell, DOORWAY)
    state.end_order(figure)
    state.drop(figure, Footing, Queue)
    state.put(figure, Position(pose.cell, pose.facing % state.grid.facings), Stance(pose.stance))
    sandbox.edit(state)


def set_poise(sandbox: Sandbox, figure: FigureId, choice: str) -> None:
    """One of `Ruleset.poise`, free of charge."""
    state = sandbox.draft()
    state.end_order(figure)
    state.rules.editing.take_poise(state, figure, choice)
    sandbox.edit(state)


def spare_cell(sandbox: Sandbox) -> Cell | None:
    state = sandbox.state
    taken = set(map(state.cell, state.figures()))
    return next((c for c in state.grid.cells() if state.board.passable(c) and c not in taken), None)


def add(sandbox: Sandbox, side: int, kind: str, cell: Cell) -> FigureId:
    """A figure of one of the armoury's types, facing the nearest enemy."""
    state, grid = sandbox.draft(), sandbox.state.grid
    if cell not in grid or not state.board.passable(cell) or cell in state.occupants():
        raise Refused("Nobody can be placed there.")
    enemies = [state.cell(each) for each in state.hostile_figures(side) if state.is_up(each)]
    ahead = min(enemies, key=lambda each: grid.range(cell, each), default=cell)
    traits = traits_for(type(state.rules), state.setup.armoury, {"type": kind})
    pose = Pose(cell, grid.facing_towards(cell, ahead))
    name = free_name(side, set(map(state.name, state.figures())))
    figure = enlist(state, Recruit(name, side, pose, traits))
    if sandbox.bench.begun:
        state.rules.editing.joined(state, figure)
    _change_forces(
        sandbox, state, replace(sandbox.bench, traits=sandbox.bench.traits | {figure: traits})
    )
    return sandbox.state.figures()[-1]


def remove(sandbox: Sandbox, figure: FigureId) -> None:
    state = sandbox.draft()
    if present(state) == [figure]:
        raise Refused("The last figure stays. Add another first.")
    state.set_state(figure, "gone", f"{state.name(figure)} is taken off the board.", "")
    _change_forces(sandbox, state, sandbox.bench)


def wound_locations(sandbox: Sandbox, figure: FigureId) -> Sequence[str]:
    return sandbox.state.rules.editing.wound_locations(
        sandbox.state.rules.armoury, sandbox.bench.traits[figure]
    )


def wound(sandbox: Sandbox, figure: FigureId, amount: int, location: str) -> None:
    """Through the engine's own `Harm`, so that whatever follows from a wound follows."""
    state = sandbox.draft()
    if state.get(figure, Health).state == "dead":
        raise Refused(f"{state.name(figure)} is past wounding.")
    parts = filter(None, (f"{amount} {sandbox.terms.wound.unit}", location))
    text = f"The game master wounds {state.name(figure)}: {', '.join(parts)}."
    harm = Harm(figure, amount, text, "", location)
    state.spawn(harm, *state.rules.editing.wounding(harm))
    state.push(ApplyWound())
    sandbox.edit(state, replace(sandbox.bench, begun=True))


def heal(sandbox: Sandbox, figure: FigureId) -> None:
    state = sandbox.draft()
    if why := why_not_at(state, figure, state.cell(figure)):
        raise Refused(why)
    state.drop(figure, *state.rules.editing.injury_components)
    state.put(figure, Health())
    sandbox.edit(state)


def set_picture(sandbox: Sandbox, figure: FigureId, picture: bytes) -> None:
    """An empty one gives the counter its weapon's icon again."""
    state = sandbox.draft()
    state.put(figure, Portrait(picture))
    _change_forces(sandbox, state, sandbox.bench)


def set_nerve(sandbox: Sandbox, figure: FigureId, level: int) -> None:
    """It is shaken or steady to match, and no longer pinned down or running."""
    state = sandbox.draft()
    if not has_nerve(state, figure):
        raise Refused(f"{state.name(figure)} has no nerve to lose.")
    if is_cowed(state, figure):
        nerve.release(state, figure, "is set free by the game master", "")
    state.drop(figure, Strain, OwesTest)
    nerve.set_level(state, figure, level)
    sandbox.edit(state)


def set_traits(sandbox: Sandbox, figure: FigureId, traits: Mapping[str, Any]) -> None:
    """Only what the new traits change is replaced, so the figure keeps its place in the turn."""
    state, bench = sandbox.draft(), sandbox.bench
    rules = state.rules
    try:
        traits = tidied(traits, rules.traits_shape)
        before, after = rules.enlist(bench.traits[figure]), rules.enlist(traits)
    except BadInput as error:
        raise Refused(str(error)) from None
    state.end_order(figure)
    state.drop(figure, *{type(each) for each in before} - {type(each) for each in after})
    state.put(figure, *(each for each in after if each not in before))
    nerve.drop_if_fearless(state, figure)
    _move_wounds(state, figure, rules.editing.wound_locations(rules.armoury, traits))
    _change_forces(sandbox, state, replace(bench, traits=bench.traits | {figure: dict(traits)}))


def _move_wounds(state: BattleState, figure: FigureId, locations: Sequence[str]) -> None:
    """A new body may lack the part that the old one was wounded in."""
    health = state.get(figure, Health)
    wounds = (
        each if each.location in locations else replace(each, location=locations[0])
        for each in health.wounds
    )
    state.put(figure, replace(health, wounds=tuple(wounds)))


def _change_forces(sandbox: Sandbox, state: BattleState, bench: Bench) -> None:
    if bench.begun:
        sandbox.edit(state, bench)
    else:
        restart(sandbox, state, bench)
