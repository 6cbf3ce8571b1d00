"""How soon an enemy could fire on a soldier who is getting a shot ready, and to what effect."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.components import Surprised
from game.engine.nerve.components import Composure
from game.engine.readiness import is_pinned, overwatch_of
from game.engine.rules import Attempt, SoonestAttack
from game.engine.scene import Scene, remembered
from game.engine.seeing import sees
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.impulses import cover, gunnery, volley
from game.rulesets.impulses.accuracy import Shot, check_of
from game.rulesets.impulses.components import Dazzled
from game.rulesets.impulses.gunnery import Manner
from game.rulesets.impulses.numbers import FIRE, VIEW
from game.rulesets.impulses.soldier import Soldier, field_of_view, read
from game.rulesets.impulses.tasks import TaskList

_SNAP = Manner(1, hold="hip")


def soonest_attack(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    """Its quickest shot says when. The risk is of the best that it could fire in time."""
    snap = _snap_shot(scene, enemy, attempt.actor, attempt.pose)
    if snap is None or (shot := snap.tasks[-1].shot) is None or shot.target is None:
        return None
    me, shows = snap.start, _shows_at(scene, attempt.actor)
    watching = overwatch_of(scene, enemy) is not None and _bears_on(scene, me, shot.target)
    if watching and shows is not None:
        down = _down(shot, _aim_built(scene, me, shot.target))
        return None if down is None else SoonestAttack(shows, down, "before", "A watcher's shot")
    if shows is None and _is_unseen(scene, attempt.actor):
        shows = attempt.tick  # The shot is the first that the enemy knows of it.
    free = max(scene.get(enemy, Dazzled).until + 1, scene.get(enemy, Composure).until, me.now)
    late = max(free, 0 if shows is None else shows + 1) - me.now
    spare = int(snap.budget.within(attempt.tick - me.now - late) - snap.cost)
    down = _down(shot, max(_aim_built(scene, me, shot.target), 1 + spare))
    finds = any(task.kind == "find" for task in snap.tasks)
    how = "Finding the attacker, and a snap shot" if finds else "A snap shot"
    return None if down is None else SoonestAttack(shot.tick + late, down, how=how)


@remembered
def _snap_shot(scene: Scene, enemy: FigureId, actor: FigureId, at: Pose) -> TaskList | None:
    me, target = read(scene, enemy), read(scene, actor)
    target = replace(target, pose=at, bearing=replace(target.bearing, head_down=False))
    if me.gun is None or me.disabled("arm") > 1 or not scene.is_up(enemy):
        return None
    if not cover.line(scene.board, me.pose, target).clear:
        return None
    if not me.rounds:  # Only its own side knows whether it has anything to reload with.
        me = replace(me, kit=replace(me.kit, rounds={me.weapon.id: me.gun.holds}))
    if me.readiness and _is_unseen(scene, actor):
        me = replace(me, surprise=Surprised(me.pose.facing, field_of_view(scene, enemy), me.now))
    return gunnery.plan_shot(scene, me, target, _SNAP)


@remembered
def _is_unseen(scene: Scene, figure: FigureId) -> bool:
    """By every enemy that its side knows of."""
    lookers = filter(scene.is_up, scene.enemies(figure))
    return scene.setup.fog and not any(sees(scene, enemy, figure) for enemy in lookers)


def _shows_at(scene: Scene, figure: FigureId) -> int | None:
    """When a soldier whose head is down would look over the cover to fire."""
    plan = TaskList(scene.board, read(scene, figure)).make_ready().look_over()
    return plan.budget.tick(plan.cost) if plan.start.bearing.head_down else None


def _bears_on(scene: Scene, me: Soldier, target: Soldier) -> bool:
    return in_arc(scene.grid, me.pose.eye, me.pose.facing, target.cell, VIEW.fire)


def _aim_built(scene: Scene, me: Soldier, target: Soldier) -> int:
    """Only a watcher's is to be seen. Anyone else who is aiming this way may have the usual."""
    if watch := overwatch_of(scene, me.id):
        return 1 + watch.aim * is_pinned(scene.grid, watch, target.pose)
    return FIRE.usual_aim if me.bearing.aiming and _bears_on(scene, me, target) else 1


def _down(shot: Shot, aim: int) -> float | None:
    """By a single shot or a burst, whichever is worse. None if cover would stop both."""
    shot, target = replace(shot, aim=min(aim, shot.gun.longest_aim)), shot.target
    assert target is not None
    ways = (shot, replace(shot, burst=True)) if shot.gun.fire == "burst" else (shot,)
    risks = ((way, volley.risk_to(way, target)) for way in ways)
    downs = (check_of(way).chance * volley.toll(risk, target).down for way, risk in risks if risk)
    return max(downs, default=None)
