"""How a figure is shown on the board."""

from collections.abc import Iterator

from game.engine.components import Weapon
from game.engine.orders import doing
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import Arc, Badge, Look, Meter
from game.rulesets.beats import blows, fighter, reactions, risk
from game.rulesets.beats.numbers import Aim
from game.tactics.facing import attack_width
from game.tactics.standing_orders import standing_of

_LIMBS: tuple[Aim, ...] = ("arm", "leg")


def look(scene: Scene, figure: FigureId) -> Look:
    weapon, width = fighter.weapon(scene, figure), attack_width(scene)
    return Look(
        role=fighter.traits(scene, figure).role,
        weapon=weapon.name,
        icon=weapon.icon,
        health=scene.rules.combat.health(scene, figure),
        ready_at=fighter.next_attack(scene, figure),
        doing=doing(scene, figure),
        meters=tuple(_meters(scene, figure)),
        badges=tuple(_badges(scene, figure)) if scene.is_up(figure) else (),
        arcs=(Arc(f"Reach of the {weapon.name}", "attack", width, weapon.reach, "beats.weapons"),),
        standing=(standing_of(scene, figure, reactions.STANDING),),
    )


def _meters(scene: Scene, figure: FigureId) -> Iterator[Meter]:
    body = risk.body_of(scene, figure)
    yield Meter("Capacity", body.left, body.capacity, "beats.capacity")
    if body.durability:
        new = fighter.armour(scene, figure).durability
        yield Meter("Armour", body.durability, new, "beats.armour")
    if full := fighter.weapon(scene, figure).rounds:
        left = scene.get(figure, Weapon).rounds or 0
        yield Meter("Rounds", left, full, "beats.weapons", ammunition=True)


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    if waiting := [blow for _, blow in risk.waiting_for(scene, figure)]:
        amounts = " + ".join(str(blow.damage) for blow in waiting)
        text = f"{amounts} waiting for {scene.when(waiting[0].lands)}"
        yield Badge("timer_sand", text, "beats.waiting", harmful=True)
    for limb in _LIMBS:
        if fighter.is_maimed(scene, figure, limb):
            text = f"Maimed {limb}: {blows.maiming(limb)}"
            yield Badge("bandage", text, "beats.wounds", harmful=True)
