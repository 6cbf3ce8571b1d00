"""What Effects leave on the board: those that are held, fire and ice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.board.blast_lines import spread
from game.board.grid import Cell
from game.board.terrain import Terrain
from game.engine import fire
from game.engine.blasts import caught
from game.engine.components import BATTLE, Attack, Component, Ground, Harm
from game.engine.scene import Scene
from game.engine.seeing import side_sees_cell
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.view import Area
from game.rulesets.moments.armoury import Sphere
from game.rulesets.moments.components import Effect, Elements, Held, Lingering
from game.rulesets.moments.effects import mind, shaping
from game.rulesets.moments.effects.shaping import name_of
from game.rulesets.moments.numbers import NUMBERS

RULE = "moments.elements"
HOLDING = "moments.holding"
ICE = Terrain("ice", "clear")
_CATCHES = "catches fire"


def _elements(scene: Scene) -> Elements:
    return scene.get(BATTLE, Elements)


def _grips(each: Lingering) -> bool:
    return NUMBERS.spheres[each.effect.shape.sphere].grips


def changes(scene: Scene, sphere: Sphere, cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """The cells that a Sphere would act on, by what would happen there."""
    state, found = _elements(scene), dict[str, list[Cell]]()
    burning = scene.board.burning
    flames = {c for each in state.held if each.effect.shape.sphere == "fire" for c in each.cells}
    for cell in cells:
        ground = scene.board.terrain(cell)
        for what, applies in (
            (f"{ground.name} {_CATCHES}", sphere == "fire" and fire.would_catch(scene, [cell])),
            ("ice melts", sphere == "fire" and ground == ICE),
            ("water freezes", sphere == "ice" and ground.movement in ("wade", "swim")),
            ("fire is put out", sphere == "water" and (cell in burning or cell in flames)),
        ):
            if applies:
                found.setdefault(what, []).append(cell)
    return found


def react(state: BattleState, sphere: Sphere, cells: Iterable[Cell]) -> None:
    for what, where in changes(state, sphere, cells).items():
        if what.endswith(_CATCHES):
            fire.ignite(state, where, text=f"The {what}.")
            continue
        if what == "fire is put out":
            _douse(state, where)
        else:
            for cell in where:
                state.set_terrain(cell, ICE if sphere == "ice" else state.setup.board.terrain(cell))
        _announce(state, f"The {what}.", RULE, where)


def _douse(state: BattleState, cells: list[Cell]) -> None:
    fire.put_out(state, cells)
    for each in _elements(state).held:
        if each.effect.shape.sphere == "fire" and set(each.cells) & set(cells):
            release(state, each)


def hold(state: BattleState, caster: FigureId, effect: Effect, cells: tuple[Cell, ...]) -> None:
    held = Lingering(caster, effect, cells, state.tick, state.tick + effect.shape.hold)
    state.put(BATTLE, replace(_elements(state), held=(*_elements(state).held, held)))
    for figure in caught(state, cells):
        entered(state, figure)


def release(state: BattleState, ended: Lingering) -> None:
    held = list(_elements(state).held)
    held.remove(ended)
    state.put(BATTLE, replace(_elements(state), held=tuple(held)))
    if state.in_sight(ended.caster):  # An imagined battle may lack the caster.
        mind.recover(state, ended.caster, shaping.delay(state, ended.effect))
    _announce(state, f"The {name_of(ended.effect.shape)} ends.", HOLDING, ended.cells)
    for figure, _ in state.each(Held):
        if not any(_grips(each) and state.cell(figure) in each.cells for each in held):
            state.drop(figure, Held)
            state.alert(figure, f"{state.name(figure)} can move again.")


def entered(state: BattleState, figure: FigureId) -> None:
    for each in _elements(state).held:
        if _grips(each) and state.cell(figure) in each.cells and not state.find(figure, Held):
            text = f"{state.name(figure)} is held fast by the {name_of(each.effect.shape)}."
            state.put(figure, Held())
            state.tell(Note(figure, text=text, rule=HOLDING), figure)
            state.end_order(figure, text)


def work(state: BattleState) -> None:
    """Once everyone has had the chance to get out of the way."""
    for each in _elements(state).held:
        if not _grips(each) and each.began < state.tick and state.is_up(each.caster):
            shape = each.effect.shape
            _hurt(state, each.cells, shaping.held_damage(shape), name_of(shape), HOLDING)


def _hurt(state: BattleState, cells: tuple[Cell, ...], amount: int, name: str, rule: str) -> None:
    for figure in caught(state, cells):
        text = f"{state.name(figure)} takes {amount} from the {name}."
        state.spawn(Harm(figure, amount, text, rule))
        state.alert(figure, text)


def settle(state: BattleState) -> None:
    """As a moment ends, held Effects run out."""
    for each in _elements(state).held:
        if each.last <= state.tick or not state.is_up(each.caster):
            release(state, each)


def _announce(state: BattleState, text: str, rule: str, cells: Iterable[Cell]) -> None:
    sides = (
        s for s in state.setup.side_numbers if not state.setup.fog or _seen_by(state, s, cells)
    )
    state.tell_sides(Note(text=text, rule=rule), sides)


def _seen_by(scene: Scene, side: int, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if side_sees_cell(scene, side, cell))


def seen_part(truth: Scene, side: int, elements: Component) -> Component:
    """A side knows the whole of what its own and its allies' casters hold."""
    if not isinstance(elements, Elements):
        return elements
    held = (
        each
        if truth.allied(truth.side_of(each.caster), side)
        else replace(each, cells=_seen_by(truth, side, each.cells))
        for each in elements.held
    )
    return Elements(tuple(each for each in held if each.cells))


def areas(scene: Scene) -> list[Area]:
    return [area for area in _areas(scene) if area.cells]


def _areas(scene: Scene) -> Iterator[Area]:
    state, ground = _elements(scene), scene.get(BATTLE, Ground).changes
    yield Area("Ice", "snowflake", tuple(c for c, now in ground if now == ICE), RULE)
    for each in state.held:
        shape = each.effect.shape
        icon = NUMBERS.spheres[shape.sphere].icon
        yield Area(name_of(shape).capitalize(), icon, each.cells, HOLDING, True)
    for entity, effect in scene.each(Effect):
        attack, shape = scene.get(entity, Attack), effect.shape
        if attack.target is None and attack.due is not None:
            name = f"{name_of(shape).capitalize()} in {scene.when(attack.due)}"
            cells = spread(scene.board, effect.cell, shape.radius)
            yield Area(name, "timer_sand", cells, "moments.effects", True)
