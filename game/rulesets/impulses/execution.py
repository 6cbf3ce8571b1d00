"""Spending a soldier's actions on the tasks of their order."""

from msgspec.structs import replace

from game.engine.components import Order, Overwatch, Surprised, Turn, Weapon
from game.engine.readiness import has_appeared
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.timeline import Bar
from game.rulesets.impulses.accuracy import Shot
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import (
    CYCLE,
    RELOAD,
    Bearing,
    Kit,
    OrderProgress,
    PartPaid,
    Purse,
    Trigger,
)
from game.rulesets.impulses.numbers import FIRE
from game.rulesets.impulses.soldier import Budget, Soldier, read
from game.rulesets.impulses.tasks import Task
from game.rulesets.impulses.volley import rounds_fired

RESUME = "resume"  # The phase of a turn.


def carry_out(state: BattleState, known: Scene, figure: FigureId) -> list[Shot]:
    """Gives the shots fired. `known` is what the side knew before anyone acted in this impulse."""
    shots: list[Shot] = []
    while order := state.find(figure, Order):
        me, action = read(state, figure), planned_of(state, order)
        plan = action.plan(known, me, order.command)
        if not isinstance(plan, str) and plan.tasks:
            plan = action.withholds(state, known, plan) or plan
            me = replace(me, tally=state.get(figure, OrderProgress))
        if isinstance(plan, str) or not plan.tasks:
            if isinstance(plan, str):
                action.lapse(state, figure, plan)
            finish(state, figure)
            break
        task = plan.tasks[0]
        if task.kind == "idle":
            state.drop(figure, PartPaid)
            action.stand_by(state, figure, order.command)
            break
        state.drop(figure, Overwatch)
        if task.kind == "walk":
            state.drop(figure, PartPaid)
            state.put(figure, replace(me.purse, walking=True))
            break
        if not _pay(state, me, task):
            break
        if task.shot:
            shots.append(task.shot)
            shoot(state, me, task.shot)
        elif task.kind == "deed":
            action.perform(state, figure, order.command)
            if not action.repeats:
                finish(state, figure)
        else:
            _complete(state, me, task)
            if has_appeared(state, figure):  # The rest waits for the watcher's shot.
                state.take_next(Turn(figure, RESUME))
                break
    return shots


def finish(state: BattleState, figure: FigureId, why: str = "") -> None:
    state.end_order(figure, why)
    state.put(figure, replace(state.get(figure, Purse), finished=True))


def _pay(state: BattleState, me: Soldier, task: Task) -> bool:
    """Whether the task is now paid for in full."""
    most = task.cost
    if task.shot and me.purse.shots >= (1 if task.shot.burst else FIRE.shots_an_impulse):
        most -= 1  # The action that pulls the trigger has to wait for the next impulse.
    paid = min(most, me.in_hand)
    if paid:
        budget = Budget(me)
        state.spend(task.bar(me.id, budget.time(0), budget.time(paid)))
        state.put(me.id, replace(me.purse, spent=me.purse.spent + paid))
    if paid == task.cost:
        state.drop(me.id, PartPaid)
        return True
    if paid and task.kind in (CYCLE, RELOAD):
        running = me.recovery if me.recovery.left(task.kind) else me.recovery.set(CYCLE, 0)
        if not running.left(task.kind):
            running = running.set(task.kind, int(task.cost))
        state.put(me.id, running.after(int(paid)))
        state.drop(me.id, PartPaid)
    elif paid:
        earlier = me.effort.paid if me.effort.task == task.key else 0
        state.put(me.id, PartPaid(task.key, earlier + paid))
    return False


def _complete(state: BattleState, me: Soldier, task: Task) -> None:
    text = f"{me.name} {task.text}."
    if task.kind == "shift":
        state.put(me.id, task.bearing or me.bearing)
        # Raising a weapon or a head over cover changes what shows, as a change of pose does.
        if task.pose or me.pose.stance == "kneeling":
            state.place(me.id, task.pose or me.pose, text, task.rule)
        else:
            state.tell(Note(me.id, text=text, rule=task.rule), me.id)
        return
    if task.kind == "find":
        state.drop(me.id, Surprised)
        state.tell(Note(me.id, text=text, rule=task.rule), me.id)
        return
    state.put(me.id, me.recovery.set(CYCLE, 0).set(RELOAD, 0))
    if task.kind == "reload" and me.gun:
        loaded = min(me.gun.holds - me.rounds, me.spare_rounds)
        pouches = me.kit.rounds | {me.weapon.id: me.spare_rounds - loaded}
        state.put(me.id, Weapon(me.weapon.id, me.rounds + loaded), Kit(me.kit.stowed, pouches))
    state.tell(Note(me.id, text=text, rule=task.rule), me.id)


def shoot(state: BattleState, me: Soldier, shot: Shot) -> None:
    purse, left = state.get(me.id, Purse), me.rounds - rounds_fired(shot)
    state.put(
        me.id,
        Weapon(me.weapon.id, left),
        me.recovery.set(CYCLE, shot.gun.cycling if left else 0),
        replace(purse, shots=purse.shots + 1),
        replace(me.tally, shots=me.tally.shots + 1, stepped=False),
        replace(state.get(me.id, Bearing), fired=state.tick),
        Trigger(state.tick, shot.aim, shot.bursts_before + 1) if shot.burst else Trigger(),
    )
    state.spend(Bar(me.id, "attack", state.tick, state.tick + 1, "", "impulses.aim", track=1))
