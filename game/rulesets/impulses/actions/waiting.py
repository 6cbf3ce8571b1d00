"""Watching an arc, holding until contact, glancing about, and working on an objective."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.board.grid import Cell
from game.engine.components import Order, Overwatch
from game.engine.orders import Action
from game.engine.readiness import is_pinned, overwatch_of
from game.engine.scene import Scene
from game.engine.seeing import sees_cell
from game.engine.state import BattleState
from game.protocol.decision import (
    Choice,
    Command,
    FacingInput,
    FigureId,
    Input,
    NumberInput,
    OneOfInput,
    Option,
)
from game.protocol.events import Note
from game.protocol.forecast import Forecast, percent
from game.protocol.timeline import Bar
from game.rulesets.impulses import cover, gunnery, news
from game.rulesets.impulses.accuracy import Shot, Watched, check_of
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.actions.shooting import aim_input, manner_of, mode_input
from game.rulesets.impulses.components import Bearing, Gaze, OrderProgress
from game.rulesets.impulses.numbers import NUMBERS, VIEW
from game.rulesets.impulses.soldier import Soldier, options, read
from game.rulesets.impulses.tasks import Task, TaskList, bars_of
from game.rulesets.impulses.wording import in_actions
from game.tactics import watching
from game.tactics.waiting import GuardOrder, WaitOrder, WorkOrder
from game.wording import plural

_IDLE = Task("idle", 0, "", "")
_LONGEST = 120  # Seconds.
_WATCH = "impulses.watch"


class Hold(Planned, WaitOrder):
    id, label, doing, rule = "hold", "Hold", "Holding", "impulses.hold"
    hint = "Wait until contact, or for so many seconds. 0 waits for one impulse."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "until contact"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (NumberInput("seconds", "Seconds", 0, _LONGEST, 10, unit="second"),)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if me.now >= self._end(me, command):
            return f"{me.name}'s wait is over."
        return TaskList(scene.board, me).make_ready().add(_IDLE)

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.put(actor, OrderProgress(since=state.tick))

    def lapse(self, state: BattleState, actor: FigureId, why: str) -> None:
        if state.tick < self._end(read(state, actor), state.get(actor, Order).command):
            super().lapse(state, actor, why)
        else:
            state.end_order(actor)
            state.prompt(actor, why)

    def _end(self, me: Soldier, command: Command) -> int:
        ticks = max(1, round(command.number("seconds") / NUMBERS.clock.seconds))
        return (me.tally.since or me.now) + ticks

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        end = self._end(plan.start, command)
        return replace(
            usual,
            summary=f"{self.doing} until contact, or {scene.when(end)}",
            cost=usual.cost if plan.cost else "",
            done_at=end - 1,
        )

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        busy, end = super().bars(plan, command), self._end(plan.start, command)
        start = busy[-1].end if busy else plan.start.now
        return (*busy, self.idling(plan.me.id, start, end)) if start < end else busy


class KeepWatch(GuardOrder, Hold):
    id, label, icon, doing, rule = "watch", "Watch", "eye", "Watching", _WATCH
    hint = "Get set, and fire on whoever enters the field of fire."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{VIEW.fire}° arc"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return gunnery.cannot_fire(read(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        me = read(scene, actor)
        return (
            FacingInput("Which way to watch", optional=True),
            *watching.pin_inputs(scene),
            aim_input(me, usual=2),
            NumberInput("seconds", "Seconds", 0, _LONGEST, 20, unit="second"),
            *mode_input(me),
        )

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if why := gunnery.cannot_fire(me):
            return why
        quarry = me.tally.quarry
        if quarry is not None and not me.tally.withheld and _covers(scene, me, quarry):
            return gunnery.plan_shot(scene, me, read(scene, quarry), manner_of(command))
        # It runs on until he can be asked again, or the aim would be lost in between.
        if me.now >= self._end(me, command) and (me.in_hand or not me.readiness):
            return f"{me.name}'s watch is over."
        plan = TaskList(scene.board, me).make_ready().look_over()
        plan.swing_to(_facing(scene, me, command))
        return gunnery.take_hold(plan, "braced").add(_IDLE)

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        if plan.tasks[-1].shot:
            return gunnery.foresee(scene, plan, usual)
        told, me = super().describe(scene, plan, command, usual), plan.me
        if not me.readiness:
            return told
        told = replace(told, pin=watching.pin_of(scene, me.pose, command, VIEW.fire))
        return _with_first_shot(scene, plan, command, told)

    def stand_by(self, state: BattleState, actor: FigureId, command: Command) -> None:
        me, watch = read(state, actor), overwatch_of(state, actor)
        assert me.gun is not None
        pin = watching.pin_of(state.known_to(actor), me.pose, command, VIEW.fire)
        wanting = me.gun.longest_aim - 1 - _aim_kept(watch, pin)
        watching.get_set(state, actor, pin, max(0, min(int(me.in_hand), wanting)))
        bar = self.idling(actor, state.tick, state.tick + 1)
        state.spend(replace(bar, label="pin", rule=watching.RULE) if pin else bar)

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        if plan.tasks[-1].shot:
            return (*bars_of(plan.start, plan.tasks), *gunnery.cycling_bars(plan))
        return super().bars(plan, command)

    def idling(self, actor: FigureId, start: float, end: float) -> Bar:
        return Bar(actor, "guard", start, end, "watch", _WATCH)

    def covers(self, scene: Scene, actor: FigureId, enemy: FigureId) -> bool:
        return covers(scene, actor, enemy)

    def stir(self, state: BattleState, actor: FigureId, command: Command) -> None:
        """Choose a quarry, and log why a shot is or is not coming."""
        known = state.known_to(actor)
        me = read(known, actor)
        if gunnery.cannot_fire(me) or _facing(known, me, command) != me.pose.facing:
            return
        was, seen = me.tally, [e for e in news.in_own_sight(known, actor) if _covers(known, me, e)]
        nearest = min(seen, key=lambda e: known.grid.range(me.cell, known.cell(e)), default=None)
        quarry = was.quarry if was.quarry in seen else nearest
        friend = None if quarry is None else _in_the_way(known, me, quarry, command)
        shots = was.shots if quarry == was.quarry else 0
        tally = replace(was, shots=shots, quarry=quarry, glimpsed=None, withheld=friend is not None)
        if tally != was:
            state.put(actor, tally)
        for text in _reasons(known, me, tally, friend):
            state.tell_sides(Note(actor, text=text, rule=_WATCH), [me.side])


def _facing(scene: Scene, me: Soldier, command: Command) -> int:
    """As ordered, unless that would leave what he is to watch outside the field of fire."""
    grid, eye, cell = scene.grid, me.pose.eye, command.cell
    facing = me.pose.facing if command.facing is None else command.facing
    if cell is None and command.facing is None:
        engaged = any(_covers(scene, me, enemy) for enemy in scene.enemies(me.id))
        cell = None if engaged else watching.opening_beside(scene, me.pose, command, VIEW.fire)
    if cell is None or cell in me.pose.cells or in_arc(grid, eye, facing, cell, VIEW.fire):
        return facing
    return grid.facing_towards(eye, cell)


def _aim_kept(watch: Overwatch | None, pin: Cell | None) -> int:
    return watch.aim if watch and watch.pin == pin else 0


def first_shot(
    scene: Scene, me: Soldier, target: Soldier, watch: Overwatch, pinned: bool, burst: bool
) -> Shot:
    """At an enemy as he appears. The pull of the trigger counts as one action of aim."""
    assert me.gun is not None
    how: Watched = "pinned" if pinned else "off the pin" if watch.pin else "wide"
    cell, aim = cover.aim_point(scene.board, me.pose, target), 1 + watch.aim * pinned
    light = options(scene).light
    return Shot(scene.board, light, me, me.gun, cell, target, me.now, aim, burst, watch=how)


def _with_first_shot(scene: Scene, plan: TaskList, command: Command, told: Forecast) -> Forecast:
    """The shot that the watcher would have, once set, at his like running in."""
    me, pin = plan.me, told.pin
    assert me.gun is not None
    what = f"Pin {watching.named(scene, me.pose, pin)}" if pin else "Watch the whole field of fire"
    told = replace(told, summary=f"{what} until {scene.when((told.done_at or 0) + 1)}")
    if (there := watching.likely_place(scene, me.pose, pin)) is None:
        return told
    runner = replace(me, id=-1, pose=there, bearing=Bearing(speed=me.body.actions))
    full, burst = Overwatch(me.pose, pin, me.gun.longest_aim - 1), manner_of(command).burst
    odds, snap = (
        check_of(first_shot(scene, me, runner, full, pinned, burst)).odds
        for pinned in (pin is not None, False)
    )
    notes = [
        f"From {scene.when(plan.budget.tick(plan.cost))}, {me.name} fires before whoever appears."
    ]
    if pin:
        kept = 0 if plan.cost else _aim_kept(overwatch_of(scene, me.id), pin)
        aimed = scene.when(plan.budget.tick(plan.cost + full.aim - kept))
        notes.append(
            f"The aim builds until {aimed}. Off the pin, a snap shot: {percent(snap.chance)}."
        )
    away = plural(scene.grid.range(me.cell, there.cell), "cell")
    notes.append(f"The odds are for a running enemy, {away} off. Aim is for any later shots.")
    caption = "to hit, fully aimed" if pin else "for a snap shot"
    return replace(told, odds=odds, odds_of=caption, notes=tuple(notes))


def _reasons(scene: Scene, me: Soldier, now: OrderProgress, friend: FigureId | None) -> list[str]:
    was, name, lines = me.tally, scene.name, []
    if was.quarry not in (None, now.quarry) and was.quarry is not None:
        if scene.is_up(was.quarry):
            lines.append(f"{me.name} loses {name(was.quarry)} before the next shot is ready.")
    elif now.quarry is None and was.glimpsed is not None and scene.is_up(was.glimpsed):
        lines.append(f"{name(was.glimpsed)} crosses {me.name}'s arc too quickly for a shot.")
    if now.quarry is not None and (now.quarry, now.withheld) != (was.quarry, was.withheld):
        if friend is None:
            lines.append(f"{me.name} has {name(now.quarry)} in the arc, and takes aim.")
        else:
            lines.append(f"{me.name} holds fire, because {name(friend)} is in the way.")
    return lines


def covers(scene: Scene, watcher: FigureId, enemy: FigureId) -> bool:
    return _covers(scene, read(scene, watcher), enemy)


def _covers(scene: Scene, me: Soldier, enemy: FigureId) -> bool:
    at, there, watch = me.pose, scene.pose(enemy), overwatch_of(scene, me.id)
    ahead = any(in_arc(scene.grid, at.eye, at.facing, cell, VIEW.fire) for cell in there.cells)
    return (
        scene.is_up(enemy)
        and (ahead or (watch is not None and is_pinned(scene.grid, watch, there)))
        and gunnery.no_line(scene, me, enemy) is None
    )


def _in_the_way(scene: Scene, me: Soldier, quarry: FigureId, command: Command) -> FigureId | None:
    shot = gunnery.plan_shot(scene, me, read(scene, quarry), manner_of(command)).tasks[-1].shot
    assert shot is not None
    return next(iter(gunnery.endangered(scene, shot)), None)


def passed_by(state: BattleState, mover: FigureId) -> None:
    """Every watcher who sees this step notes it, to explain a shot that never comes."""
    cell, posture = state.cell(mover), state.rules.vision.posture(state, mover)
    for watcher, order in state.each(Order):
        if order.command.option == KeepWatch.id and state.are_enemies(watcher, mover):
            at = state.pose(watcher)
            if in_arc(state.grid, at.cell, at.facing, cell, VIEW.fire) and sees_cell(
                state, watcher, cell, posture
            ):
                state.put(watcher, replace(state.get(watcher, OrderProgress), glimpsed=mover))


class Glance(Action):
    id, free = "glance", True

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        me = read(scene, actor)
        choices = tuple(
            Choice(
                str(width),
                f"{width}°",
                f"{in_actions(max(1, me.body.actions - level))} a phase.",
                "That is the present view." if level == me.gaze.wanted else None,
            )
            for level, width in enumerate(VIEW.glances)
        )
        inputs = (OneOfInput("view", "View", choices, choices[0 if me.gaze.wanted else -1].id),)
        hint = "See more and do less, until you say otherwise. The aiming stance suspends it."
        icon, rule, cost = "rotate_360", "impulses.glance", "up to 3 a phase"
        return Option(self.id, "Glance", "look", icon, "v", rule, cost, hint, inputs, free=True)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        me, level = read(scene, actor), self._level(command)
        actions = max(1, me.body.actions - level)
        waits = ("It shows nothing and costs nothing until the aiming stance ends.",)
        return Forecast(
            summary=f"Keep a view of {command.choice('view')}°",
            cost=f"leaves {in_actions(actions)} a phase",
            view=int(command.choice("view")),
            notes=waits if level and me.bearing.aiming else (),
        )

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.put(actor, replace(state.get(actor, Gaze), wanted=self._level(command)))
        text = f"{state.name(actor)} keeps a view of {command.choice('view')}°."
        state.tell_sides(Note(actor, text=text, rule="impulses.glance"), [state.side_of(actor)])

    def _level(self, command: Command) -> int:
        return VIEW.glances.index(int(command.choice("view")))


class Work(Planned, WorkOrder):
    repeats, hint = True, "Each action does one unit of the work."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "1 a unit"

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if why := self.impossible(scene, me.id):
            return why
        return TaskList(scene.board, me).lower().add(Task("deed", 1, "work", "board.objectives"))

    def foresee(self, scene: Scene, plan: TaskList, command: Command) -> Forecast:
        plan.reprice_last(max(1, self.left(scene, plan.me.id)))
        return super().foresee(scene, plan, command)

    def remaining_bars(self, scene: Scene, actor: FigureId, command: Command) -> tuple[Bar, ...]:
        return self.remainder(scene, actor, command).bars
