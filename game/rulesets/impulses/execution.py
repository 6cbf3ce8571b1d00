"""Spending a soldier's actions on the tasks of their order."""

from msgspec.structs import replace

from game.engine.components import Order, Weapon
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.timeline import Bar
from game.rulesets.impulses.accuracy import Shot
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.components import CYCLE, RELOAD, Bearing, Effort, Kit, Purse, Trigger
from game.rulesets.impulses.numbers import FIRE
from game.rulesets.impulses.soldier import Budget, Soldier, read
from game.rulesets.impulses.tasks import Task
from game.rulesets.impulses.volley import rounds_fired


def carry_out(table: Table, known: Scene, figure: FigureId) -> list[Shot]:
    """Gives the shots fired. `known` is what the side knew before anyone acted in this impulse."""
    shots: list[Shot] = []
    while order := table.find(figure, Order):
        me, action = read(table, figure), planned_of(table, order)
        plan = action.plan(known, me, order.command)
        if isinstance(plan, str) or not plan.tasks:
            if isinstance(plan, str):
                action.lapse(table, figure, plan)
            finish(table, figure)
            break
        task = plan.tasks[0]
        if task.kind == "idle":
            table.drop(figure, Effort)
            table.spend(action.idling(figure, table.tick, table.tick + 1))
            break
        if task.kind == "walk":
            table.drop(figure, Effort)
            table.put(figure, replace(me.purse, walking=True))
            break
        if not _pay(table, me, task):
            break
        if task.shot:
            shots.append(task.shot)
            _shoot(table, me, task.shot)
        elif task.kind == "deed":
            action.perform(table, figure, order.command)
            if not action.repeats:
                finish(table, figure)
        else:
            _complete(table, me, task)
    return shots


def finish(table: Table, figure: FigureId, why: str = "") -> None:
    table.end_order(figure, why)
    table.put(figure, replace(table.get(figure, Purse), finished=True))


def _pay(table: Table, me: Soldier, task: Task) -> bool:
    """Whether the task is now paid for in full."""
    most = task.cost
    if task.shot and me.purse.shots >= (1 if task.shot.burst else FIRE.shots_an_impulse):
        most -= 1  # The action that pulls the trigger has to wait for the next impulse.
    paid = min(most, me.in_hand)
    if paid:
        budget = Budget(me)
        table.spend(task.bar(me.id, budget.time(0), budget.time(paid)))
        table.put(me.id, replace(me.purse, spent=me.purse.spent + paid))
    if paid == task.cost:
        table.drop(me.id, Effort)
        return True
    if paid and task.kind in (CYCLE, RELOAD):
        running = me.recovery if me.recovery.left(task.kind) else me.recovery.set(CYCLE, 0)
        if not running.left(task.kind):
            running = running.set(task.kind, int(task.cost))
        table.put(me.id, running.after(int(paid)))
        table.drop(me.id, Effort)
    elif paid:
        earlier = me.effort.paid if me.effort.task == task.key else 0
        table.put(me.id, Effort(task.key, earlier + paid))
    return False


def _complete(table: Table, me: Soldier, task: Task) -> None:
    text = f"{me.name} {task.text}."
    if task.kind == "shift":
        table.put(me.id, task.bearing or me.bearing)
        # Raising a weapon or a head over cover changes what shows, as a change of pose does.
        if task.pose or me.pose.stance == "kneeling":
            table.place(me.id, task.pose or me.pose, text, task.rule)
        else:
            table.tell(Note(me.id, text=text, rule=task.rule), me.id)
        return
    table.put(me.id, me.recovery.set(CYCLE, 0).set(RELOAD, 0))
    if task.kind == "reload" and me.gun:
        loaded = min(me.gun.holds - me.rounds, me.spare_rounds)
        pouches = me.kit.rounds | {me.weapon.id: me.spare_rounds - loaded}
        table.put(me.id, Weapon(me.weapon.id, me.rounds + loaded), Kit(me.kit.stowed, pouches))
    table.tell(Note(me.id, text=text, rule=task.rule), me.id)


def _shoot(table: Table, me: Soldier, shot: Shot) -> None:
    purse, left = table.get(me.id, Purse), me.rounds - rounds_fired(shot)
    table.put(
        me.id,
        Weapon(me.weapon.id, left),
        me.recovery.set(CYCLE, shot.gun.cycling if left else 0),
        replace(purse, shots=purse.shots + 1),
        replace(me.tally, shots=me.tally.shots + 1, stepped=False),
        replace(table.get(me.id, Bearing), fired=table.tick),
        Trigger(table.tick, shot.aim, shot.bursts_before + 1) if shot.burst else Trigger(),
    )
    table.spend(Bar(me.id, "attack", table.tick, table.tick + 1, "", "impulses.aim", track=1))
