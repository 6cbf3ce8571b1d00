"""How a figure is shown on the board."""

from collections.abc import Iterator

from game.engine.components import Health, Weapon
from game.engine.orders import doing
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import Arc, Area, Badge, Look, Meter
from game.rulesets.moments import fighter, reactions, styles
from game.rulesets.moments.actions.loading import piles
from game.rulesets.moments.components import Dressing, Held, Wind
from game.rulesets.moments.effects import elements, mind
from game.rulesets.moments.effects.shaping import name_of
from game.rulesets.moments.numbers import NUMBERS
from game.tactics.facing import attack_width
from game.tactics.standing_orders import standing_of


def areas(scene: Scene) -> list[Area]:
    return [*elements.areas(scene), *piles(scene)]


def look(scene: Scene, figure: FigureId) -> Look:
    weapon, race = fighter.weapon(scene, figure), fighter.race(scene, figure)
    left, pdc = fighter.pdc_left(scene, figure), fighter.pdc(scene, figure)
    meters = [Meter("Hit points", left, pdc, "moments.pdc")]
    if (rounds := scene.get(figure, Weapon).rounds) is not None:
        meters.append(
            Meter("Missiles", rounds, weapon.rounds or rounds, "moments.missiles", ammunition=True)
        )
    else:
        meters += _action_meters(scene, figure)
    if level := fighter.full_influence(scene, figure):
        meters.append(
            Meter("Influence", fighter.influence(scene, figure), level, "moments.shaping")
        )
    width = attack_width(scene)
    return Look(
        role=fighter.traits(scene, figure).role or race.name.capitalize(),
        weapon=weapon.name,
        icon=weapon.icon,
        health=left / pdc,
        ready_at=fighter.ready_at(scene, figure),
        body=race.body if race.body in ("person", "slug") else "beast",
        doing=_doing(scene, figure),
        meters=tuple(meters),
        badges=tuple(_badges(scene, figure)),
        arcs=(Arc(f"Reach of the {weapon.name}", "attack", width, weapon.reach, "board.facing"),),
        standing=(standing_of(scene, figure, reactions.STANDING),),
        preparing=any(due > scene.tick for _, due, _ in mind.in_flight(scene, figure)),
    )


def _action_meters(scene: Scene, figure: FigureId) -> Iterator[Meter]:
    spent, members = styles.spent(scene, figure), fighter.style(scene, figure)
    for name in members or (scene.get(figure, Weapon).id,):
        most = fighter.actions_at(fighter.weapon_skill(scene, figure, name))
        label = fighter.kind_of(scene, name).name.capitalize() if members else "Actions"
        rule = styles.RULE if members else "moments.mastery"
        in_use = spent and styles.is_ready(scene, figure, name, scene.tick)
        waiting = not in_use and fighter.weapon_wait(scene, figure, name) > 0
        yield Meter(label, max(0, most - spent), most, rule, True, waiting)


def _doing(scene: Scene, figure: FigureId) -> str:
    if words := doing(scene, figure):
        return words
    if mind.is_concentrating(scene, figure):
        return "Concentrating"
    return "Changing weapon" if fighter.is_busy(scene, figure) else ""


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    if wakes := scene.get(figure, Health).wakes:
        until = scene.when(wakes)
        yield Badge("sleep", f"Senseless until {until}", "moments.shock", harmful=True)
    if fighter.is_busy(scene, figure):
        yield Badge("shield_off", "Changing weapon: no defence", "moments.changing", harmful=True)
    if fatigue := scene.get(figure, Wind).fatigue:
        yield Badge("lungs", f"Winded: −{fatigue}", "moments.fatigue", harmful=True)
    if scene.find(figure, Dressing):
        yield Badge("shield_off", "Changing armour: no defence", "moments.dressing", harmful=True)
    if scene.find(figure, Held):
        yield Badge("link_variant", "Held: cannot move", "moments.slowed", harmful=True)
    for _, due, effect in mind.in_flight(scene, figure):
        text = f"{name_of(effect.shape).capitalize()} in {scene.when(due)}"
        yield Badge(NUMBERS.spheres[effect.shape.sphere].icon, text, "moments.effects")
