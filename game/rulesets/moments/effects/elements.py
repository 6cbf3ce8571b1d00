"""What Effects leave on the board: those that are held, burning brush and ice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.board.adjacency import cells_next_to
from game.board.grid import Cell
from game.board.terrain import Terrain
from game.engine.components import BATTLE, Attack, Component, Ground, Harm
from game.engine.scene import Scene
from game.engine.seeing import side_sees_cell
from game.engine.setup import SIDES
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.view import Area
from game.rulesets.moments.armoury import Sphere
from game.rulesets.moments.components import Effect, Elements, Held, Lingering
from game.rulesets.moments.effects import mind, shaping
from game.rulesets.moments.effects.shaping import EFFECTS, name_of
from game.rulesets.moments.numbers import NUMBERS

RULE = "moments.elements"
HOLDING = "moments.holding"
ICE = Terrain("ice", "clear")
ASH = Terrain("ash", "clear")


def _state(scene: Scene) -> Elements:
    return scene.get(BATTLE, Elements)


def _grips(each: Lingering) -> bool:
    return NUMBERS.spheres[each.effect.shape.sphere].grips


def changes(scene: Scene, sphere: Sphere, cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """The cells that a Sphere would act on, by what would happen there."""
    state, found = _state(scene), dict[str, list[Cell]]()
    burning = {cell for cell, _ in state.fires}
    flames = {c for each in state.held if each.effect.shape.sphere == "fire" for c in each.cells}
    for cell in cells:
        ground = scene.board.terrain(cell)
        for what, applies in (
            (
                "brush catches fire",
                sphere == "fire" and ground.kind == "brush" and cell not in burning,
            ),
            ("ice melts", sphere == "fire" and ground == ICE),
            ("water freezes", sphere == "ice" and ground.movement in ("wade", "swim")),
            ("fire is put out", sphere == "water" and (cell in burning or cell in flames)),
        ):
            if applies:
                found.setdefault(what, []).append(cell)
    return found


def react(table: Table, sphere: Sphere, cells: Iterable[Cell]) -> None:
    for what, where in changes(table, sphere, cells).items():
        if what == "brush catches fire":
            fires = (*_state(table).fires, *((cell, table.tick) for cell in where))
            table.put(BATTLE, replace(_state(table), fires=fires))
        elif what == "fire is put out":
            _douse(table, where)
        else:
            for cell in where:
                table.set_terrain(cell, ICE if sphere == "ice" else table.setup.board.terrain(cell))
        _announce(table, f"The {what}.", RULE, where)


def _douse(table: Table, cells: list[Cell]) -> None:
    fires = tuple(fire for fire in _state(table).fires if fire[0] not in cells)
    table.put(BATTLE, replace(_state(table), fires=fires))
    for each in _state(table).held:
        if each.effect.shape.sphere == "fire" and set(each.cells) & set(cells):
            release(table, each)


def hold(table: Table, caster: FigureId, effect: Effect, cells: tuple[Cell, ...]) -> None:
    held = Lingering(caster, effect, cells, table.tick, table.tick + effect.shape.hold)
    table.put(BATTLE, replace(_state(table), held=(*_state(table).held, held)))
    for figure in shaping.caught(table, cells):
        entered(table, figure)


def release(table: Table, ended: Lingering) -> None:
    held = list(_state(table).held)
    held.remove(ended)
    table.put(BATTLE, replace(_state(table), held=tuple(held)))
    if table.in_sight(ended.caster):  # An imagined battle may lack the caster.
        mind.recover(table, ended.caster, shaping.delay(table, ended.effect))
    _announce(table, f"The {name_of(ended.effect.shape)} ends.", HOLDING, ended.cells)
    for figure, _ in table.each(Held):
        if not any(_grips(each) and table.cell(figure) in each.cells for each in held):
            table.drop(figure, Held)
            table.alert(figure, f"{table.name(figure)} can move again.")


def entered(table: Table, figure: FigureId) -> None:
    for each in _state(table).held:
        if _grips(each) and table.cell(figure) in each.cells and not table.find(figure, Held):
            text = f"{table.name(figure)} is held fast by the {name_of(each.effect.shape)}."
            table.put(figure, Held())
            table.tell(Note(figure, text=text, rule=HOLDING), figure)
            table.end_order(figure, text)


def work(table: Table) -> None:
    """Once everyone has had the chance to get out of the way."""
    state = _state(table)
    for each in state.held:
        if not _grips(each) and each.began < table.tick and table.is_up(each.caster):
            shape = each.effect.shape
            _hurt(table, each.cells, shaping.held_damage(shape), name_of(shape), HOLDING)
    if state.fires:
        burning = tuple(cell for cell, lit in state.fires if lit < table.tick)
        _hurt(table, burning, EFFECTS.burn, "burning brush", RULE)


def _hurt(table: Table, cells: tuple[Cell, ...], amount: int, name: str, rule: str) -> None:
    for figure in shaping.caught(table, cells):
        text = f"{table.name(figure)} takes {amount} from the {name}."
        table.spawn(Harm(figure, amount, text, rule))
        table.alert(figure, text)


def settle(table: Table) -> None:
    """As a moment ends, held Effects run out, and fires spread and burn out."""
    for each in _state(table).held:
        if each.last <= table.tick or not table.is_up(each.caster):
            release(table, each)
    fires = _state(table).fires
    if not fires:
        return
    for cell, lit in fires:
        if table.tick - lit >= EFFECTS.burns_for:
            table.set_terrain(cell, ASH)
    alight = tuple(fire for fire in fires if table.tick - fire[1] < EFFECTS.burns_for)
    table.put(BATTLE, replace(_state(table), fires=alight))
    hot = (cell for cell, lit in alight if table.tick - lit >= EFFECTS.spreads_after)
    react(table, "fire", sorted({near for cell in hot for near in _brush_beside(table, cell)}))


def _brush_beside(scene: Scene, cell: Cell) -> list[Cell]:
    return [c for c in cells_next_to(scene.board, cell) if scene.board.terrain(c).kind == "brush"]


def _announce(table: Table, text: str, rule: str, cells: Iterable[Cell]) -> None:
    sides = (s for s in SIDES if not table.setup.fog or _seen_by(table, s, cells))
    table.tell_sides(Note(text=text, rule=rule), sides)


def _seen_by(scene: Scene, side: int, cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if side_sees_cell(scene, side, cell))


def seen_part(truth: Scene, side: int, elements: Component) -> Component:
    """A side knows the whole of what its own casters hold."""
    if not isinstance(elements, Elements):
        return elements
    held = (
        each
        if truth.side_of(each.caster) == side
        else replace(each, cells=_seen_by(truth, side, each.cells))
        for each in elements.held
    )
    fires = (fire for fire in elements.fires if side_sees_cell(truth, side, fire[0]))
    return Elements(tuple(each for each in held if each.cells), tuple(fires))


def areas(scene: Scene) -> list[Area]:
    return [area for area in _areas(scene) if area.cells]


def _areas(scene: Scene) -> Iterator[Area]:
    state, ground = _state(scene), scene.get(BATTLE, Ground).changes
    yield Area("Ice", "snowflake", tuple(c for c, now in ground if now == ICE), RULE)
    yield Area("Ash", "dots_hexagon", tuple(c for c, now in ground if now == ASH), RULE)
    yield Area("Burning brush", "fire", tuple(cell for cell, _ in state.fires), RULE, True)
    for each in state.held:
        shape = each.effect.shape
        icon = NUMBERS.spheres[shape.sphere].icon
        yield Area(name_of(shape).capitalize(), icon, each.cells, HOLDING, True)
    for entity, effect in scene.each(Effect):
        attack, shape = scene.get(entity, Attack), effect.shape
        if attack.target is None and attack.due is not None:
            name = f"{name_of(shape).capitalize()} in {scene.when(attack.due)}"
            cells = shaping.area(scene.board, effect.cell, shape.radius)
            yield Area(name, "timer_sand", cells, "moments.effects", True)
