"""How a soldier is shown on the board."""

from collections.abc import Iterator

from game.engine.components import Order
from game.engine.scene import Scene
from game.engine.standing import standing_of
from game.protocol.decision import FigureId
from game.protocol.view import Arc, Badge, Look, Meter
from game.rulesets.impulses import ducking
from game.rulesets.impulses.actions.conduct import conduct_of
from game.rulesets.impulses.components import Kit
from game.rulesets.impulses.numbers import VIEW
from game.rulesets.impulses.soldier import Budget, Soldier, field_of_view, read
from game.rulesets.impulses.tasks import Plan
from game.rulesets.impulses.wounds import WOUNDS
from game.wording import plural


def look(scene: Scene, figure: FigureId) -> Look:
    me, own = read(scene, figure), scene.find(figure, Kit) is not None
    order, up = scene.find(figure, Order), scene.is_up(figure)
    arcs = (
        Arc("Field of fire", "attack", VIEW.fire, VIEW.drawn, "impulses.facing"),
        Arc("Field of view", "view", field_of_view(scene, figure), VIEW.drawn, "impulses.facing"),
    )
    meters = [Meter("Actions", me.in_hand, max(1, me.in_hand), "impulses.actions", pips=True)]
    if own and me.gun:
        meters.append(Meter("Rounds", me.rounds, me.gun.holds, "impulses.reload"))
    doing = conduct_of(scene, order).doing if order else ""
    if order and order.command.figure is not None and order.command.option in ("fire", "burst"):
        doing += f" at {scene.name(order.command.figure)}"
    return Look(
        role=me.body.traits.role,
        weapon=me.gun.name if me.gun else "Empty hands",
        icon=me.gun.icon if me.gun else "hand_back_right",
        health=me.vigour,
        ready_at=me.health.wakes or Budget(me).tick(Plan(scene.board, me).make_ready().cost + 1),
        doing=doing,
        meters=tuple(meters) if up else (),
        badges=tuple(_badges(me)),
        arcs=arcs[me.gun is None :] if up else (),
        standing=(standing_of(scene, figure, ducking.STANDING),) if own else (),
    )


def _badges(me: Soldier) -> Iterator[Badge]:
    bearing, glance = me.bearing, me.glance_in(me.now)
    speed = plural(round(bearing.speed, 1), "cell")
    conditions = (
        (bearing.aiming and not bearing.braced, "target", "In the aiming stance", "aiming_stance"),
        (bearing.braced, "format_vertical_align_bottom", "Aiming, and braced", "brace"),
        (bearing.head_down, "chevron_down", "Head down behind cover", "over_cover"),
        (bearing.ducking >= me.now, "chevron_double_down", "Ducking", "duck"),
        (bearing.speed > 0, "run", f"Moving {speed} a phase", "motion"),
        (glance > 0, "rotate_360", f"Glancing over {VIEW.glances[glance]}°", "glance"),
        (me.injuries.hero, "medal", "Hero", "hero"),
        (me.injuries.treated, "medical_bag", "Wounds dressed", "first_aid"),
    )
    for holds, icon, text, rule in conditions:
        if holds:
            yield Badge(icon, text, f"impulses.{rule}")
    if me.injuries.disabled:
        yield Badge("bone", f"Disabled: {', '.join(me.injuries.disabled)}", "impulses.limbs", True)
    if me.health.damage >= WOUNDS.fatal and me.health.state == "up":
        yield Badge("skull", "Dying", "impulses.death", True)
