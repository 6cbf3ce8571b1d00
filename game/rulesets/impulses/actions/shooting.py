"""Firing at a figure, in single shots or bursts, and firing blind at a cell."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import product

from msgspec.structs import replace

from game.board.field import cells_of
from game.board.grid import Cell
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import (
    ArcInput,
    CellInput,
    Choice,
    Command,
    FigureId,
    FigureInput,
    Input,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Reach, percent
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.impulses import cover, gunnery, volley
from game.rulesets.impulses.accuracy import ACCURACY, ANYWHERE, BURST, check_of
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.components import Bearing, PartPaid
from game.rulesets.impulses.gunnery import Manner
from game.rulesets.impulses.numbers import COSTS, FIRE
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import TaskList

_SWEEP_ALWAYS_ALLOWED = 30  # Any more than the field of fire holds is taken as all of it.
_KEEP_ON = "keep"
_HOLDS = (
    Choice("braced", "Braced", "Take the aiming stance, and brace if there is a rest."),
    Choice("shoulder", "Shoulder", f"Take the aiming stance, for {COSTS.aiming_stance} actions."),
    Choice("hip", "As held", f"No delay, but {ACCURACY.hip} unless in the aiming stance."),
)
_HOLD = OneOfInput("hold", "Hold", _HOLDS, "braced", fitted=True)
_PARTS = (
    Choice(ANYWHERE, "Any", "Whatever shows."),
    *(Choice(part, part.capitalize(), f"Size {size:+}.") for part, size in ACCURACY.called.items()),
)
_UNTIL_DOWN = Choice(_KEEP_ON, "Keep on", "Until the target is down or out of sight.")


def aim_input(me: Soldier, usual: int = FIRE.usual_aim, fitted: bool = False) -> NumberInput:
    longest = me.gun.longest_aim if me.gun else 1
    return NumberInput("aim", "Aim", 1, longest, min(usual, longest), fitted=fitted, unit="action")


def mode_input(me: Soldier) -> tuple[Input, ...]:
    modes = (Choice("single", "Single"), Choice("burst", "Burst"))
    return (OneOfInput("mode", "Fire", modes, "single"),) if is_automatic(me) else ()


def _sweep_input(scene: Scene, me: Soldier, marks: Iterable[Cell]) -> ArcInput:
    """Up to the whole field of fire, at the farthest of the cells that could be fired at."""
    farthest = max((scene.grid.range(me.cell, cell) for cell in marks), default=0)
    widest = max(_SWEEP_ALWAYS_ALLOWED, math.ceil(volley.field_width(farthest)))
    return ArcInput("sweep", "Sweep", 0, widest, 0, widens=True, unit="cell")


def is_automatic(me: Soldier) -> bool:
    return me.gun is not None and me.gun.fire == "burst"


def manner_of(command: Command) -> Manner:
    values = command.values
    return Manner(
        command.number("aim"),
        "burst" in (command.option, values.get("mode")),
        str(values.get("hold", "braced")),
        int(values.get("sweep", 0)),
        str(values.get("part", ANYWHERE)),
    )


def _keeps_on(command: Command) -> bool:
    return command.choice("shots") == _KEEP_ON


def _curve(scene: Scene, plan: TaskList, manner: Manner) -> Iterator[tuple[int, float]]:
    """The odds of the plan's shot for each length of aim."""
    shot = plan.tasks[-1].shot
    assert shot is not None
    at = shot.target or shot.cell
    for aim in range(1, shot.gun.longest_aim + 1):
        other = gunnery.plan_shot(scene, plan.start, at, replace(manner, aim=aim)).tasks[-1].shot
        assert other is not None
        yield aim, check_of(other).chance


@remembered
def _first_shots(scene: Scene) -> dict[Hashable, Forecast]:
    """For `Shoot.forecast` alone to fill in, with brief ones."""
    return {}


class Shoot(Planned):
    id, doing = "fire", "Firing"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        targets, why = self._targets(scene, me)
        counts = (Choice("1", "One"), Choice("2", "Two"), _UNTIL_DOWN)
        inputs = (
            targets,
            aim_input(me, fitted=True),
            _HOLD,
            OneOfInput("part", "Call", _PARTS, ANYWHERE),
            OneOfInput("shots", "Shots", counts, _KEEP_ON),
        )
        hint = "Aim for so many actions, the shot included. One action is a snap shot."
        icon, rule = "crosshairs", "impulses.aim"
        return Option(self.id, "Fire", "attack", icon, "f", rule, "1 or more", hint, inputs, why)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        shots = command.choice("shots")
        if shots != _KEEP_ON and me.tally.shots >= int(shots):
            return TaskList(scene.board, me)
        at = gunnery.cannot_fire(me) or self._mark(scene, me, command)
        return at if isinstance(at, str) else gunnery.plan_shot(scene, me, at, manner_of(command))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        part = command.values.get("part", ANYWHERE)
        if part not in (ANYWHERE, "head") and command.figure is not None:
            target = read(scene, command.figure)
            seen = cover.line(scene.board, scene.pose(actor), target)
            if cover.showing(seen, target) != target.pose.stance:
                why = f"Cover hides {target.name}'s {part}."
                return Forecast(refusal=why, blocker=seen.cover_cell)
        # A forecast is of the first shot, so it is much the same however many are to follow.
        first = self.id, actor, command.figure, command.cell, manner_of(command)
        known = _first_shots(scene) if scene.brief else {}
        if told := known.get(first):
            return told if told.refusal else replace(told, repeats=_keeps_on(command))
        return known.setdefault(first, super().forecast(scene, actor, command))

    def headline(self, plan: TaskList, done: str) -> str:
        shot = plan.tasks[-1].shot
        assert shot is not None
        what = "Burst" if shot.burst else "Snap shot" if shot.aim == 1 else "Aimed shot"
        where = f"at {shot.target.name}" if shot.target else "fired blind"
        return f"{what} {where} in {done}"

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        curve = () if scene.brief else tuple(_curve(scene, plan, manner_of(command)))
        return replace(gunnery.foresee(scene, plan, usual), curve=curve, repeats=_keeps_on(command))

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        return super().bars(plan, command) + gunnery.cycling_bars(plan)

    def withholds(self, state: BattleState, known: Scene, plan: TaskList) -> str | None:
        """A friend who was in the arc from the start is a risk that the order took."""
        me, shot = plan.start, plan.tasks[-1].shot
        if shot is None or not (volley.spreads(shot) and state.rules.plays("readiness")):
            return None
        friends = tuple(gunnery.endangered(known, shot))
        if me.tally.risked is None:
            state.put(me.id, replace(me.tally, risked=friends))
        elif plan.cost <= me.in_hand and (new := set(friends) - set(me.tally.risked)):
            return f"{known.name(min(new))} is in the way."
        return None

    def lapse(self, state: BattleState, actor: FigureId, why: str) -> None:
        if state.get(actor, PartPaid).task.startswith("aim"):
            note = Note(actor, text=f"{state.name(actor)} holds fire: {why}", rule="impulses.aim")
            state.tell_sides(note, [state.side_of(actor)])
        state.end_order(actor, why)

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """Only a threat that is nearer than the target is worth losing the aim for."""
        if command.figure is None or not scene.in_sight(command.figure):
            return False
        here, distance = scene.cell(actor), scene.grid.range
        return distance(here, scene.cell(enemy)) >= distance(here, scene.cell(command.figure))

    def _mark(self, scene: Scene, me: Soldier, command: Command) -> Soldier | Cell | str:
        assert command.figure is not None
        if why := gunnery.no_line(scene, me, command.figure):
            return why
        target = read(scene, command.figure)
        return f"{target.name} is down." if me.tally.shots and target.health.wakes else target

    def _targets(self, scene: Scene, me: Soldier) -> tuple[FigureInput, str | None]:
        reasons = {
            each: gunnery.no_line(scene, me, each) for each in scene.hostile_figures(me.side)
        }
        targets = FigureInput.of("Whom to fire at", reasons)
        none = None if targets.choices else "No enemy is in the line of sight."
        return targets, gunnery.cannot_fire(me) or none


class FireBurst(Shoot):
    id = "burst"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        if me.gun is None or not is_automatic(me):
            return None
        targets, why = self._targets(scene, me)
        string = Choice(str(FIRE.string), f"{FIRE.string} in a row", "Each is less accurate.")
        inputs = (
            targets,
            aim_input(me, usual=2, fitted=True),
            _sweep_input(scene, me, map(scene.cell, targets.choices)),
            _HOLD,
            OneOfInput("shots", "Bursts", (Choice("1", "One"), string, _UNTIL_DOWN), _KEEP_ON),
        )
        hint = "Sweep so many cells, or 0 for the tightest arc. Everyone in it is at risk."
        cost = f"{me.gun.rate} rounds"
        return Option(self.id, "Burst", "attack", "ammunition", "b", BURST, cost, hint, inputs, why)


class FireBlind(Shoot):
    id = "blind"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        me = read(scene, actor)
        corners = product((0, scene.grid.columns - 1), (0, scene.grid.rows - 1))
        sweep = (_sweep_input(scene, me, corners),) if is_automatic(me) else ()
        counts = (Choice("1", "One"), Choice(str(FIRE.string), f"{FIRE.string} in a row"))
        inputs = (
            CellInput("Where to fire"),
            aim_input(me),
            *sweep,
            *mode_input(me),
            OneOfInput("shots", "Shots", counts, "1"),
        )
        hint = "Fire at a cell through smoke, leaves or thin cover."
        cost, why = f"{ACCURACY.unseen} to hit", gunnery.cannot_fire(me)
        if why is None and not any(map(scene.board.passable, scene.grid.neighbours(me.cell))):
            why = "Solid cover is in the way on every side."
        icon, rule = "eye_off", "impulses.blind"
        return Option(self.id, "Blind fire", "attack", icon, "n", rule, cost, hint, inputs, why)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        """With the harm to an enemy who is in the cell, or was when last seen."""
        told, shot = super().describe(scene, plan, command, usual), plan.tasks[-1].shot
        assert shot is not None
        told, chance = replace(told, odds_of="on the cell"), check_of(shot).chance
        for enemy in scene.hostile_figures(plan.me.side):
            if scene.cell(enemy) == shot.cell and scene.is_up(enemy):
                lurker = read(scene, enemy)
                hit, harm, down = volley.toll(volley.risk_to(shot, lurker), lurker)
                where = "" if scene.in_sight(enemy) else ", if still there"
                supposing = f"{percent(chance * hit)} to hit {lurker.name}{where}."
                return replace(
                    told, target=enemy, harm=chance * harm, down=chance * down, supposing=supposing
                )
        if scene.brief:
            return told
        twin = replace(plan.start, id=-1, pose=Pose(shot.cell, 0), bearing=Bearing())
        hit = chance * volley.toll(volley.risk_to(shot, twin), twin).chance
        supposing = f"No enemy is known to be there. {percent(hit)} to hit one who stands there."
        return replace(told, supposing=supposing)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        me = read(scene, actor)
        if me.gun is None:
            return {}
        cells = cells_of(scene.grid, cover.within_reach(scene.board, me.pose, me.gun.pen))
        return dict.fromkeys(filter(scene.board.passable, cells - {me.cell}), Reach(0, me.now))

    def _mark(self, scene: Scene, me: Soldier, command: Command) -> Cell | str:
        cell, board = command.cell, scene.board
        assert cell is not None
        assert me.gun is not None
        if cell == me.cell or not board.passable(cell):
            return "Nobody could be hiding there."
        if why := cover.out_of_reach(board, me.pose, me.gun.pen, cell):
            return f"The {me.gun.name} {why}."
        return cell
