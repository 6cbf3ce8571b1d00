"""Throwing, launching or placing an explosive, and throwing a live one back."""

from collections.abc import Iterator, Mapping

import numpy as np
from msgspec.structs import replace

from game.board.adjacency import at_hand, cells_next_to
from game.board.blast_lines import (
    BLASTS,
    Trajectory,
    can_lie_in,
    can_lob,
    opening,
    solid_parts,
    throwing_places,
    trajectory,
)
from game.board.field import cells_of, sight_mask, steps_from
from game.board.grid import Cell
from game.board.sight import sight
from game.engine import blasts, breakage, throwing
from game.engine.explosives import LIVE, THROW, WHAT, Bomb, Explosive, Pouch, Toss
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.blasts import BlastForecast, Peril
from game.protocol.decision import CellInput, Choice, Command, FigureId, Input, OneOfInput, Option
from game.protocol.forecast import Forecast, Reach
from game.protocol.timeline import Bar
from game.tactics.base import InPlaceOrder
from game.wording import plural

_LABELS = {"thrown": "Throw", "launched": "Launch", "cast": "Cast", "placed": "Set charge"}


class ThrowOrder(InPlaceOrder):
    id, label, intent, icon, key = THROW, "Throw", "throw", "bomb", "j"
    rule, doing = throwing.RULE, "Throwing"
    hint = "It can go through a door or a window, round a corner, or over a wall."

    def handless(self, scene: Scene, actor: FigureId) -> bool:
        return False

    def barred(self, scene: Scene, actor: FigureId, kind: str) -> str | None:
        """Why one of those that it carries cannot be used just now."""
        if blasts.kinds(scene)[kind].use == "placed" and not _breakable(scene, actor):
            return "Stand beside a wall, a door or a window."
        held = in_hand(scene, actor)
        return "A live one is in hand." if held and held.due and held.kind != kind else None

    def aim(self, command: Command) -> int:
        return 0

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return bool(self.choices(scene, actor)) and not self.handless(scene, actor)

    def choices(self, scene: Scene, actor: FigureId) -> list[Choice]:
        counts, held = blasts.carried(scene, actor), in_hand(scene, actor)
        if held and held.due is None:
            counts[held.kind] = counts.get(held.kind, 0) + 1
        found = []
        if (live := live_at_hand(scene, actor)) and live.due:
            hint = f"It goes off in {scene.when(live.due)}."
            found.append(Choice(LIVE, f"The live {blasts.kinds(scene)[live.kind].noun}", hint))
        placed = {name for name in counts if blasts.kinds(scene)[name].use == "placed"}
        for name, count in sorted(counts.items(), key=lambda each: each[0] in placed):
            kind, why = blasts.kinds(scene)[name], self.barred(scene, actor, name)
            found.append(Choice(name, f"{kind.name} ×{count}", about(scene, kind), why))
        return found

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        choices = tuple(self.choices(scene, actor))
        usual = min(choices, key=lambda choice: bool(choice.disabled))
        return CellInput("Where"), OneOfInput(WHAT, "What", choices, usual.id)

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        reasons = [choice.disabled for choice in self.choices(scene, actor)]
        return reasons[0] if all(reasons) else None

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if (option := super().offer(scene, actor)) is None:
            return None
        ids = [choice.id for choice in self.choices(scene, actor)]
        if LIVE in ids:
            return replace(option, label="Throw back")
        verbs = {_LABELS[blasts.kinds(scene)[each].use] for each in ids}
        return replace(option, label=verbs.pop()) if len(verbs) == 1 else option

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        kind = kind_in(scene, actor, command)
        cells = _targets(scene, actor, kind) if kind else ()
        return dict.fromkeys(cells, Reach(0, scene.tick))

    def toss(self, scene: Scene, actor: FigureId, command: Command) -> Toss | str:
        """Or why it cannot be made."""
        kind, cell = kind_in(scene, actor, command), command.cell
        if kind is None or cell is None:
            return "It is no longer at hand."
        path = _path(scene, actor, kind, cell)
        if isinstance(path, str):
            return path
        here, eye = scene.cell(actor), scene.rules.vision.posture(scene, actor)
        distance, sighted = scene.grid.range(here, cell), sight(scene.board, here, cell, eye).clear
        returned = command.choice(WHAT) == LIVE
        return Toss(actor, kind, cell, distance, path, sighted, self.aim(command), returned)

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        toss = self.toss(scene, actor, command)
        assert isinstance(toss, Toss)
        kind = blasts.kinds(scene)[toss.kind]
        if kind.use == "placed":
            return f"Set {kind.one} against the {scene.board.terrain(toss.target).name}"
        what = f"the {kind.noun} back" if toss.returned else kind.one
        return f"{_LABELS[kind.use]} {what}{toss.path.phrase}"

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        toss = self.toss(scene, actor, command)
        if isinstance(toss, str):
            return Forecast(refusal=toss)
        timed = super().forecast(scene, actor, command)
        live = live_at_hand(scene, actor) if toss.returned else None
        if live and live.due and (timed.done_at or 0) > live.due:
            return Forecast(refusal=too_late(scene, live.due))
        return foreseen(scene, toss, timed, live.due if live else None)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """It is taken in hand and let go in one."""
        toss = self.toss(state.known_to(actor), actor, command)
        if isinstance(toss, str):
            state.alert(actor, toss)
        elif held := take_in_hand(state, actor, command):
            self.release(state, toss, held)

    def release(self, state: BattleState, toss: Toss, held: Bomb) -> None:
        kind = blasts.kinds(state)[held.kind]
        if kind.use != "placed":
            state.push(throwing.RollThrow(toss, held))
            return
        blasts.change(state, held, _placed(state, toss, state.tick))
        self.say(state, toss.thrower, f"sets {kind.one} against the {_ground(state, toss.target)}")


def about(scene: Scene, kind: Explosive) -> str:
    fuse = f"a fuse of {plural(kind.fuse, scene.rules.unit)}" if kind.fuse else "no fuse"
    reach = "" if kind.use == "placed" else f"reach {kind.reach}, "
    return f"{reach}radius {kind.radius}, {fuse}.".capitalize()


def too_late(scene: Scene, due: int) -> str:
    return f"There is no time: it would go off in the hand, in {scene.when(due)}."


def in_hand(scene: Scene, actor: FigureId) -> Bomb | None:
    return next((b for b in blasts.bombs(scene) if b.held and b.owner == actor), None)


def live_at_hand(scene: Scene, actor: FigureId) -> Bomb | None:
    """The one in hand, or else the most urgent of those that lie within reach."""
    if (held := in_hand(scene, actor)) and held.due:
        return held
    lying = (
        bomb
        for bomb in blasts.bombs(scene)
        if not (bomb.held or bomb.lands or bomb.against)
        and blasts.kinds(scene)[bomb.kind].use == "thrown"
        and at_hand(scene.board, scene.cell(actor), bomb.cell)
    )
    return min(lying, key=lambda bomb: bomb.due or 0, default=None)


def kind_in(scene: Scene, actor: FigureId, command: Command) -> str | None:
    if (what := command.choice(WHAT)) != LIVE:
        return what
    live = live_at_hand(scene, actor)
    return live.kind if live else None


def take_in_hand(state: BattleState, actor: FigureId, command: Command) -> Bomb | None:
    """From the pouch, or from the ground. None if it is not there after all."""
    what, held, here = command.choice(WHAT), in_hand(state, actor), state.cell(actor)
    if held and (held.kind == what or held.due):
        return held
    if held:
        state.put(actor, state.get(actor, Pouch).plus(held.kind, 1))
        blasts.change(state, held, None)
    if what == LIVE:
        live = live_at_hand(state, actor)
        taken = live and Bomb(live.kind, actor, here, live.due, held=True, origin=live.cell)
    else:
        live, taken = None, Bomb(what, actor, here, held=True)
        state.put(actor, state.get(actor, Pouch).plus(what, -1))
    if taken:
        blasts.change(state, live, taken)
    return taken


def foreseen(scene: Scene, toss: Toss, timed: Forecast, due: int | None = None) -> Forecast:
    """`timed` says when it is let go, and `due` when a fuse that is lit by then runs out."""
    kind, tick = blasts.kinds(scene)[toss.kind], timed.done_at or scene.tick
    if kind.use == "placed":
        aimed, check = _placed(scene, toss, tick), None
        falls = {aimed.cell: 1.0}
    else:
        check = blasts.rules_of(scene).check(scene, toss)
        goes_off = throwing.goes_off_at(scene, toss, tick, due)
        aimed = Bomb(toss.kind, toss.thrower, toss.target, goes_off)
        falls = throwing.landings(scene, toss, check)
    assert aimed.due is not None
    perils = tuple(_perils(scene, aimed, falls))
    blast = BlastForecast(
        kind.name,
        aimed.due,
        scene.when(aimed.due),
        tuple(falls.items()),
        perils,
        toss.path.start,
        toss.path.way == "lob",
        bool(kind.smoke),
        toss.returned,
        kind.use == "placed",
        not kind.fuse and throwing.lands_at(scene, toss, tick) is None,
    )
    told = replace(
        timed,
        odds=check.odds if check else None,
        odds_of="to land there",
        blast=blast,
        at_risk=tuple((figure, peril.hurt) for figure, peril in perils if peril.hurt),
    )
    if scene.brief:
        return told
    label = f"{kind.noun} goes off"
    bang = Bar(toss.thrower, "attack", aimed.due, aimed.due + 1, label, blasts.RULE, track=1)
    if aimed.against:
        breaks = "will" if breakage.would_break(scene, aimed.against, kind.force) else "will not"
        note = f"It {breaks} break the {_ground(scene, aimed.against)}. Get clear once it is set."
        told = replace(told, notes=(note,))
    bars = timed.bars if blast.at_once else (*timed.bars, bang)
    return replace(told, area=blasts.area_of(scene, aimed), bars=bars)


def _perils(
    scene: Scene, aimed: Bomb, falls: Mapping[Cell, float]
) -> Iterator[tuple[FigureId, Peril]]:
    places = [(replace(aimed, cell=cell), chance) for cell, chance in falls.items()]
    for figure in blasts.could_be_caught(scene):
        hurt = harm = down = dazzled = 0.0
        for bomb, chance in places:
            peril = blasts.peril_from(scene, bomb, figure)
            hurt, harm = hurt + chance * peril.hurt, harm + chance * peril.harm
            down, dazzled = down + chance * peril.down, dazzled + chance * peril.dazzled
        if hurt or dazzled:
            yield figure, Peril(min(1.0, hurt), harm, min(1.0, down), dazzled)


def _placed(scene: Scene, toss: Toss, tick: int) -> Bomb:
    due = tick + blasts.kinds(scene)[toss.kind].fuse
    return Bomb(toss.kind, toss.thrower, scene.cell(toss.thrower), due, against=toss.target)


def _ground(scene: Scene, cell: Cell) -> str:
    return scene.board.terrain(cell).name


def _breakable(scene: Scene, actor: FigureId) -> list[Cell]:
    board = scene.board
    return [c for c in cells_next_to(board, scene.cell(actor)) if board.terrain(c).strength]


def _reach(scene: Scene, actor: FigureId, kind: Explosive) -> int:
    low = kind.use == "thrown" and scene.pose(actor).stance == "prone"
    return max(1, int(kind.reach * BLASTS.prone_reach)) if low else kind.reach


@remembered
def _targets(scene: Scene, actor: FigureId, kind: str) -> tuple[Cell, ...]:
    """The cells for which `_path` has one. Whole fields of sight save following most lines."""
    explosive, board, at = blasts.kinds(scene)[kind], scene.board.clear_air, scene.pose(actor)
    if explosive.use == "placed":
        return tuple(_breakable(scene, actor))
    reach, thrown, grid = _reach(scene, actor, explosive), explosive.use == "thrown", scene.grid
    starts = throwing_places(board, at.cell) if thrown else [at.cell]
    eye = "standing" if thrown else at.stance
    fields = [sight_mask(solid_parts(board), start, eye) for start in starts]
    direct = cells_of(grid, np.any(fields, axis=0) & (steps_from(grid, at.cell) <= reach))
    return tuple(
        cell
        for cell in (grid.within(at.cell, reach) if thrown else sorted(direct))
        if 0 < grid.range(at.cell, cell) <= reach and can_lie_in(board, cell)
        if cell in direct or can_lob(board, scene.setup.board, at.cell, cell)
    )


def _path(scene: Scene, actor: FigureId, name: str, cell: Cell) -> Trajectory | str:
    kind, board, here = blasts.kinds(scene)[name], scene.board, scene.cell(actor)
    if kind.use == "placed":
        if cell in _breakable(scene, actor):
            return Trajectory("straight", here)
        return f"Pick a wall, a door or a window beside {scene.name(actor)}."
    distance, reach = scene.grid.range(here, cell), _reach(scene, actor, kind)
    if distance > reach:
        lying = " from the ground" * (reach < kind.reach)
        return f"Too far: it reaches {plural(reach, 'cell')}{lying}, and this is {distance}."
    if not distance:
        return "Pick somewhere further off."
    if not can_lie_in(board, cell):
        return f"That is in the {_ground(scene, cell)}."
    if kind.use != "thrown":
        line = sight(solid_parts(board), here, cell, scene.pose(actor).stance)
        if not line.clear:
            return f"The {line.obstacle_name(board)} is in the way."
        return Trajectory("straight", here, opening(scene.setup.board, here, here, line.cells))
    path = trajectory(board.clear_air, scene.setup.board, here, cell)
    if path is None:
        blocker = sight(solid_parts(board), here, cell).obstacle_name(board)
        return f"The {blocker} is in the way, and is roofed or too high to lob."
    return path
