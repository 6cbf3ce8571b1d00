"""A blast: whom it catches and how. The preview and the result both come from here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from msgspec.structs import replace

from game.board.blast_lines import BLASTS, blast_area, room_at, shelter, struck_by
from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import Posture
from game.board.terrain import Terrain
from game.engine import breakage, fire, smoke
from game.engine.components import BATTLE, Health, Order
from game.engine.explosives import (
    THROW,
    WHAT,
    BlastRules,
    Bomb,
    Bombs,
    Explosive,
    ExplosivesArmoury,
    Exposure,
    Pouch,
)
from game.engine.orders import action_of
from game.engine.scene import Scene, remembered
from game.engine.seeing import side_sees_cell
from game.engine.state import BattleState
from game.protocol.blasts import ExplosiveView, Peril
from game.protocol.decision import FigureId
from game.protocol.events import Blasted
from game.protocol.forecast import Forecast, percent
from game.protocol.sheet import Row, Section, Sheet
from game.protocol.timeline import Milestone
from game.protocol.view import Pose

RULE, FUSE = "board.blast", "board.blast_fuse"


def kinds(scene: Scene) -> Mapping[str, Any]:
    """The armoury's explosives, each an `Explosive` of the ruleset's own shape."""
    return cast("ExplosivesArmoury", scene.rules.armoury).explosives


def rules_of(scene: Scene) -> BlastRules[Scene, BattleState]:
    assert scene.rules.blasts is not None
    return scene.rules.blasts


def carried(scene: Scene, figure: FigureId) -> dict[str, int]:
    """What it has left, if explosives are in play."""
    pouch = scene.find(figure, Pouch)
    if pouch is None or not scene.rules.plays("blasts"):
        return {}
    return {name: count for name, count in pouch.counts.items() if count}


def bombs(scene: Scene) -> list[Bomb]:
    found = scene.find(BATTLE, Bombs)
    return [each.bomb for each in found.tracked] if found else []


def change(state: BattleState, old: Bomb | None, new: Bomb | None) -> None:
    changed = state.get(BATTLE, Bombs).changed(old, new)
    if changed.tracked:
        state.put(BATTLE, changed)
    else:
        state.drop(BATTLE, Bombs)


def caught(scene: Scene, cells: Iterable[Cell]) -> list[FigureId]:
    """Those in sight there who are still in play."""
    there = set(cells)
    present = (each for each in scene.figures() if scene.in_sight(each) and scene.in_play(each))
    return [figure for figure in present if scene.cell(figure) in there]


def exposure(scene: Scene, board: Board, centre: Cell, cell: Cell, posture: Posture) -> Exposure:
    room, numbers = room_at(scene.setup.board, centre), BLASTS.room
    echo = numbers.most * (numbers.smallest / len(room)) ** numbers.power if cell in room else 1
    hidden, distance = shelter(board, centre, cell, posture), board.grid.range(centre, cell)
    return Exposure(centre, distance, posture, hidden, round(min(numbers.most, max(1, echo)), 1))


def softening(exposure: Exposure) -> float:
    """What stance and cover leave of a blast."""
    prone = BLASTS.prone if exposure.posture == "prone" else 1
    return prone * (BLASTS.cover if exposure.hidden >= BLASTS.covered_from else 1)


def board_after(scene: Scene, bomb: Bomb) -> Board:
    """A charge breaks its wall first, and its blast goes through the hole."""
    board = scene.board.clear_air
    if bomb.against is None:
        return board
    left = breakage.after(scene, bomb.against, kinds(scene)[bomb.kind].force)
    return _with(board, bomb.against, left)


@lru_cache(maxsize=16)
def _with(board: Board, cell: Cell, terrain: Terrain) -> Board:
    return board.with_terrain({cell: terrain})


def area_of(scene: Scene, bomb: Bomb) -> tuple[Cell, ...]:
    kind = kinds(scene)[bomb.kind]
    reaches = smoke.cloud if kind.smoke else blast_area
    return reaches(board_after(scene, bomb), bomb.cell, kind.radius)


def peril_from(scene: Scene, bomb: Bomb, figure: FigureId, at: Pose | None = None) -> Peril:
    cell = at.cell if at else scene.cell(figure)
    kind = kinds(scene)[bomb.kind]
    if kind.smoke or scene.grid.range(bomb.cell, cell) > kind.radius:
        return Peril()
    if cell not in area_of(scene, bomb):
        return Peril()
    posture = at.stance if at else scene.rules.vision.posture(scene, figure)
    stands = exposure(scene, board_after(scene, bomb), bomb.cell, cell, posture)
    return _peril(scene, bomb.kind, figure, stands)


@remembered
def _peril(scene: Scene, kind: str, figure: FigureId, stands: Exposure) -> Peril:
    return rules_of(scene).peril(scene, kind, figure, stands)


def peril_from_all(scene: Scene, figure: FigureId, at: Pose | None = None) -> Peril:
    """From every live one, each taken as if it were the first."""
    total = Peril()
    for bomb in bombs(scene):
        if bomb.due is not None:
            more = peril_from(scene, bomb, figure, at)
            pairs = (total.hurt, more.hurt), (total.harm, more.harm), (total.down, more.down)
            hurt, harm, down = (first + second - first * second for first, second in pairs)
            total = Peril(hurt, harm, down, max(total.dazzled, more.dazzled))
    return total


def could_be_caught(scene: Scene) -> list[FigureId]:
    """In a side's knowledge, this takes in enemies where they were last seen."""
    return [f for f in scene.figures() if scene.get(f, Health).state in ("up", "down")]


def go_off(state: BattleState, bomb: Bomb, knew: Sequence[int]) -> None:
    """`knew` are the sides that were expecting it."""
    kind: Explosive = kinds(state)[bomb.kind]
    area = area_of(state, bomb)
    victims = [] if kind.smoke else [f for f in could_be_caught(state) if state.cell(f) in area]
    verb = {"smoke": "pours out smoke", "fire": "bursts into flame"}.get(kind.style, "goes off")
    event = Blasted(
        kind.style,
        bomb.cell,
        kind.radius,
        tuple(victims),
        area,
        bomb.owner,
        kind.name,
        kind.element,
        text=f"The {kind.noun} {verb}.",
        rule=RULE,
    )
    announce(state, event, knew)
    _wake_waiters(state, knew, event.text)
    board, posture = board_after(state, bomb), state.rules.vision.posture
    for victim in reversed(victims):  # The steps are a stack.
        stands = exposure(state, board, bomb.cell, state.cell(victim), posture(state, victim))
        rules_of(state).suffer(state, bomb, victim, stands)
    _change_ground(state, bomb, kind, area)


def _wake_waiters(state: BattleState, sides: Sequence[int], why: str) -> None:
    """It is very likely what they were waiting for."""
    for figure, order in state.each(Order):
        waiting = getattr(action_of(state, order), "intent", None) == "wait"
        if waiting and state.side_of(figure) in sides:
            state.alert(figure, why)


def _change_ground(state: BattleState, bomb: Bomb, kind: Explosive, area: Iterable[Cell]) -> None:
    """A charge spends all its force on one thing. Otherwise force falls off as the square."""
    if bomb.against:
        breakage.strike(state, bomb.against, kind.force, "The charge")
    elif kind.force:
        for cell in struck_by(state.board, bomb.cell, kind.radius):
            force = kind.force / max(1, state.grid.range(bomb.cell, cell)) ** 2
            breakage.strike(state, cell, force, "The blast")
    if kind.smoke:
        smoke.release(state, bomb.cell, kind.radius, kind.smoke, text="")
    if kind.fire:
        fire.ignite(state, area, kind.fire)


def announce(state: BattleState, event: Blasted, knew: Iterable[int] = ()) -> None:
    """To each side that sees or feels any of it, as much as that side can tell."""
    if not state.setup.fog:
        state.tell(event)
        return
    state.tell_sides(event, ())
    for side in state.setup.side_numbers:
        seen = tuple(figure for figure in event.caught if side in state.witnesses(figure))
        if seen or side in knew or any(side_sees_cell(state, side, c) for c in event.area):
            area = blast_area(state.known(side).board.clear_air, event.cell, event.radius)
            named = event.source is not None and side in state.witnesses(event.source)
            part = replace(event, caught=seen, area=area, source=event.source if named else None)
            state.tell_sides(part, [side], echo=True)


def views(scene: Scene) -> Iterator[ExplosiveView]:
    for bomb in bombs(scene):
        kind = kinds(scene)[bomb.kind]
        yield ExplosiveView(
            kind.name,
            kind.icon,
            bomb.cell,
            bomb.due,
            area_of(scene, bomb) if bomb.due is not None else (),
            not kind.smoke,
            bomb.owner if bomb.held else None,
            bomb.lands is not None,
            bomb.origin,
            bomb.against,
        )


def with_sheet(scene: Scene, figure: FigureId, sheet: Sheet) -> Sheet:
    """What it carries, which only its own side knows."""
    rows = []
    for name, count in carried(scene, figure).items():
        kind = kinds(scene)[name]
        rows.append(Row(f"{kind.name} ×{count}", "smoke" if kind.smoke else kind.effect, RULE))
    section = Section("Explosives", tuple(rows))
    return replace(sheet, sections=(*sheet.sections, section)) if rows else sheet


def throwing_at(scene: Scene, figure: FigureId) -> Cell | None:
    """Where it has been told to put something harmful."""
    order = scene.find(figure, Order)
    if order is None or order.command.option != THROW:
        return None
    kind = kinds(scene).get(order.command.choice(WHAT))
    return None if kind and kind.smoke else order.command.cell


def charge_of(scene: Scene, figure: FigureId) -> float:
    """The force of the strongest that it carries, of those that are set against a wall."""
    pouch = (kinds(scene)[name] for name in carried(scene, figure))
    return max((kind.force for kind in pouch if kind.use == "placed"), default=0.0)


def fuses(scene: Scene) -> Iterator[Milestone]:
    """One goes off as its tick ends, which is where the next starts."""
    for bomb in sorted(bombs(scene), key=lambda each: each.due or 0):
        if bomb.due is not None:
            kind, when = kinds(scene)[bomb.kind], scene.when(bomb.due)
            yield Milestone(bomb.due + 1, f"{kind.name} goes off", kind.icon, when, FUSE)


def with_warning(scene: Scene, figure: FigureId, told: Forecast) -> Forecast:
    """For a throw that may put a friend down, or a move from safety into a blast."""
    blast, caught = told.blast, list[tuple[FigureId, Peril]]()
    if blast and not (blast.returned or blast.breaches):
        friends = (each for each in blast.perils if scene.are_friends(figure, each[0]))
        caught = [each for each in friends if each[1].down >= BLASTS.warned_from]
    for bomb in bombs(scene) if told.route else ():
        steps = [stride.leg.cell for stride in told.route if stride.tick <= (bomb.due or 0)]
        if steps and peril_from(scene, bomb, figure) == Peril():
            peril = peril_from(scene, bomb, figure, Pose(steps[-1], 0))
            caught += [(figure, peril)] * (peril != Peril())
    if not caught:
        return told
    victim, peril = max(caught, key=lambda each: each[1].down)
    fate = f": {percent(peril.down)} to go down" if peril.down else ""
    return replace(told, warning=f"{scene.name(victim)} would be caught in the blast{fate}.")
