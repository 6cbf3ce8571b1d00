"""Watching with a missile weapon: what is pinned, getting set, and the words for the shot."""

from abc import abstractmethod
from collections.abc import Iterator

from msgspec.structs import replace

from game.board.arcs import FRONT_HALF, degrees_off, in_arc
from game.board.board import Board
from game.board.corners import corners_at, is_wall, opening_at
from game.board.field import cells_at, sector_mask, sight_mask
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.sight import sight
from game.engine.components import Covered, Overwatch
from game.engine.readiness import covers, overwatch_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import CellInput, Choice, Command, FigureId, Input, OneOfInput
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Modifier, Odds, percent
from game.protocol.readiness import READINESS
from game.protocol.view import Pose
from game.tactics.facing import attack_width
from game.tactics.waiting import GuardOrder
from game.wording import plural

RULE = "board.pinning"
_FOCUS, _PIN, _WIDE = "focus", "pin", "wide"
_CHOICES = (
    Choice(_PIN, "Pin", "Hold the aim on the cell that you click, or else on the opening ahead."),
    Choice(_WIDE, "Wide", "Watch the whole arc, with a snap shot at whoever appears."),
)
# Where a wide watch's preview puts its enemy, in cells ahead.
_EXAMPLE_RANGE = 6


def pin_inputs(scene: Scene) -> tuple[Input, ...]:
    if not scene.rules.plays("readiness"):
        return ()
    return CellInput("What to pin", optional=True), OneOfInput(_FOCUS, "Cover", _CHOICES, _PIN)


def pin_of(scene: Scene, at: Pose, command: Command, width: float) -> Cell | None:
    """For a watcher who will be in that pose, with an arc so wide. None is a wide watch."""
    if not scene.rules.plays("readiness") or command.values.get(_FOCUS) == _WIDE:
        return None
    if command.cell is None or command.cell in at.cells:
        return _opening_ahead(scene.board, at, width)
    return command.cell


def opening_beside(scene: Scene, at: Pose, command: Command, width: float) -> Cell | None:
    """For a watcher who is told nothing and faces a blank wall: the opening to turn to."""
    board, grid = scene.board, scene.grid
    if pin_of(scene, at, command, width) or not (pin := pin_of(scene, at, command, 2 * FRONT_HALF)):
        return None
    ahead = at.eye
    for _ in range(2 * grid.steps(at.eye, pin)):
        if is_wall(board, ahead := grid.neighbour(ahead, at.facing)):
            return pin
    return None


@memoised
def _opening_ahead(board: Board, at: Pose, width: float) -> Cell | None:
    """The nearest door, window or gap, where each 10° off the facing counts as a cell further."""
    grid, eye = board.grid, at.eye
    ahead = sector_mask(grid, eye, at.facing, width, READINESS.farthest)
    seen = cells_at(grid, (ahead & sight_mask(board, eye, at.stance)).nonzero()[0])
    return min(
        (cell for cell in seen if cell not in at.cells and opening_at(board, cell)),
        key=lambda cell: grid.range(eye, cell) + degrees_off(grid, eye, at.facing, cell) / 10,
        default=None,
    )


def likely_place(scene: Scene, at: Pose, pin: Cell | None) -> Pose | None:
    """Where a preview supposes that an enemy will appear: the last open cell on the way."""
    board, grid, cell = scene.board, scene.grid, pin or at.eye
    for _ in range(0 if pin else _EXAMPLE_RANGE):
        cell = ahead if (ahead := grid.neighbour(cell, at.facing)) in grid else cell
    line = sight(board, at.eye, cell, at.stance)
    way = (*line.cells, cell)
    way = way[: way.index(line.blocker) + 1] if line.blocker in way else way
    free = [each for each in way if board.passable(each) and each not in at.cells]
    return Pose(free[-1], grid.facing_towards(free[-1], at.eye)) if free else None


def named(scene: Scene, at: Pose, pin: Cell) -> str:
    """Such as "the door to the east"."""
    board, grid = scene.board, scene.grid
    near = (pin, *grid.neighbours(pin))
    corner = any(is_wall(board, c) for c in near) and any(any(corners_at(board, c)) for c in near)
    thing = opening_at(board, pin) or ("corner" if corner else "sector")
    blocker = sight(board, at.eye, pin, at.stance).blocker
    if blocker and blocker not in near and board.terrain(blocker).movement == "blocked":
        thing = board.terrain(blocker).name  # It is all that the watcher will see of the place.
    return f"the {thing} to the {grid.compass(grid.facing_towards(at.eye, pin))}"


def get_set(state: BattleState, figure: FigureId, pin: Cell | None, aim: int = 0) -> None:
    """Adds so much aim to what it already holds on the same pin."""
    if not state.rules.plays("readiness"):
        return
    pose, before = state.pose(figure), overwatch_of(state, figure)
    if before is None:
        known = state.known_to(figure)
        seen = (enemy for enemy in known.enemies(figure) if covers(known, figure, enemy))
        state.put(figure, Covered(tuple(seen)))
    kept = before.aim if before and before.pin == pin else 0
    if (watch := Overwatch(pose, pin, kept + aim if pin else 0)) != before:
        state.put(figure, watch)
    if pin and (before is None or before.pin != pin):
        text = f"{state.name(figure)} pins {named(state.known_to(figure), pose, pin)}."
        state.tell_sides(Note(figure, text=text, rule=RULE), [state.side_of(figure)])


def open_fire(state: BattleState, watcher: FigureId, enemy: FigureId, pinned: bool) -> None:
    """The shot ends the watcher's readiness. Rolling it is the ruleset's business."""
    state.drop(watcher, Overwatch, Covered)
    how = "with the aim already held" if pinned else "with a snap shot"
    text = f"{state.name(watcher)} is first as {state.name(enemy)} appears, {how}."
    state.tell(Note(watcher, text=text, rule=RULE), watcher, enemy)


def watch_modifiers(pinned: bool | None) -> Iterator[Modifier]:
    """In 100, for a shot at an enemy as it appears. None is any other shot."""
    if pinned:
        yield Modifier("Aim held on the pin", READINESS.pinned, RULE)
    elif pinned is not None:
        yield Modifier("Snap shot", READINESS.snap, RULE)


class ShootingGuard(GuardOrder):
    """A guard that, with a missile weapon, shoots out of turn at an enemy who appears."""

    @abstractmethod
    def shoots(self, scene: Scene, actor: FigureId) -> bool:
        """Whether the weapon in hand is one for that."""

    @abstractmethod
    def first_shot(self, scene: Scene, actor: FigureId, there: Pose, pinned: bool) -> Odds:
        """At an enemy who appears there."""

    def width(self, scene: Scene) -> float:
        return attack_width(scene)

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return pin_inputs(scene) if self.shoots(scene, actor) else ()

    def watches(self, scene: Scene, actor: FigureId) -> bool:
        return scene.rules.plays("readiness") and self.shoots(scene, actor)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        return self.with_pin(scene, actor, command, super().forecast(scene, actor, command))

    def with_pin(self, scene: Scene, actor: FigureId, command: Command, told: Forecast) -> Forecast:
        if not self.watches(scene, actor):
            return told
        at, width = told.pose or scene.pose(actor), self.width(scene)
        pin = pin_of(scene, at, command, width)
        if pin and not in_arc(scene.grid, at.eye, at.facing, pin, width):
            return Forecast(refusal="That is outside the arc that can be watched. Turn first.")
        if (there := likely_place(scene, at, pin)) is None:
            return replace(told, pin=pin)
        odds, snap = (self.first_shot(scene, actor, there, each) for each in (bool(pin), False))
        notes = [f"{scene.name(actor)} shoots as an enemy appears, before he can act."]
        if pin:
            notes.append(f"Pins {named(scene, at, pin)}. Off the pin: {percent(snap.chance)}.")
        notes.append(f"The odds are for {plural(scene.grid.range(at.cell, there.cell), 'cell')}.")
        caption = "to hit, on the pin" if pin else "for a snap shot"
        return replace(told, pin=pin, odds=odds, odds_of=caption, notes=(*told.notes, *notes))

    def stand_ready(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """For the ruleset to call once the weapon is ready, and the time has been paid."""
        if self.watches(state, actor):
            known = state.known_to(actor)
            get_set(state, actor, pin_of(known, state.pose(actor), command, self.width(known)))
