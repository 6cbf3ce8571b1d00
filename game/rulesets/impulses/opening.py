"""How soon an enemy could fire on a soldier who is getting a shot ready, and to what effect."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.rules import Attempt, Opening
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.impulses import cover, gunnery, volley
from game.rulesets.impulses.accuracy import check_of
from game.rulesets.impulses.gunnery import Manner
from game.rulesets.impulses.numbers import FIRE, VIEW
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import TaskList

_SNAP = Manner(1, hold="hip")


def opening(scene: Scene, enemy: FigureId, attempt: Attempt) -> Opening | None:
    """Its quickest shot says when. The risk is of the best that it could fire in time."""
    snap = _snap_shot(scene, enemy, attempt.actor, attempt.pose)
    if snap is None or (shot := snap.tasks[-1].shot) is None:
        return None
    me, target = snap.start, shot.target
    assert target is not None
    spare = int(snap.budget.within(attempt.tick - me.now) - snap.cost)
    # Aim that it has built up already is not to be seen, so the usual is assumed.
    built = FIRE.usual_aim if _is_aiming_at(scene, me, target) else 1
    shot = replace(shot, aim=min(shot.gun.longest_aim, max(built, 1 + spare)))
    ways = (shot, replace(shot, burst=True)) if shot.gun.fire == "burst" else (shot,)
    downs = [
        check_of(way).chance * volley.toll(risk, target).down
        for way in ways
        if (risk := volley.risk_to(way, target))
    ]
    return Opening(shot.tick, max(downs), how="A snap shot") if downs else None


@remembered
def _snap_shot(scene: Scene, enemy: FigureId, actor: FigureId, at: Pose) -> TaskList | None:
    me, target = read(scene, enemy), replace(read(scene, actor), pose=at)
    if me.gun is None or me.disabled("arm") > 1 or not scene.is_up(enemy):
        return None
    if not me.rounds:  # Only its own side knows whether it has anything to reload with.
        me = replace(me, kit=replace(me.kit, rounds={me.weapon.id: me.gun.holds}))
    if not cover.line(scene.board, me.pose, target).clear:
        return None
    return gunnery.plan_shot(scene, me, target, _SNAP)


def _is_aiming_at(scene: Scene, me: Soldier, target: Soldier) -> bool:
    return me.bearing.aiming and in_arc(scene.grid, me.cell, me.pose.facing, target.cell, VIEW.fire)
