"""How a figure is shown: on the board, and on its character sheet."""

from collections.abc import Iterable, Iterator

from game.engine.checks import total
from game.engine.components import Health, Weapon
from game.engine.orders import doing
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Region, Row, Section, Sheet
from game.protocol.view import Arc, Badge, Look, Meter, Outfit
from game.rulesets.beats import attacks, blows, defences, fighter, reactions, risk
from game.rulesets.beats.clock import ROUND
from game.rulesets.beats.components import Pack
from game.rulesets.beats.numbers import Aim
from game.tactics.facing import attack_width
from game.tactics.standing_orders import standing_of

_LIMBS: tuple[Aim, ...] = ("arm", "leg")
# What covers each piece of the outline, and whose wounds it shows. The rules know no left or right.
_REGIONS: dict[Region, tuple[Aim, tuple[Aim, ...]]] = {
    "head": ("head", ("head", "face")),
    "torso": ("body", ("body",)),
    "abdomen": ("body", ()),
    "right arm": ("arm", ("arm", "hand")),
    "left arm": ("arm", ()),
    "right leg": ("leg", ("leg",)),
    "left leg": ("leg", ()),
}


def look(scene: Scene, figure: FigureId) -> Look:
    weapon, width = fighter.weapon(scene, figure), attack_width(scene)
    worn = fighter.armour(scene, figure)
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
        outfit=Outfit(
            helmet=worn.name * ("head" in worn.covers), armour=worn.name * ("body" in worn.covers)
        ),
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


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    sections = (
        Section("Beats", tuple(_beat_rows(scene, figure))),
        Section("Targets", tuple(_target_rows(scene, figure))),
        Section("Body", tuple(_body_rows(scene, figure))),
    )
    return Sheet(sections, tuple(_parts(scene, figure)))


def _first_rounds(scene: Scene, side: int) -> str:
    cycle = len(scene.setup.sides)
    if cycle == 2:
        return f"{('odd', 'even')[side]} rounds"
    return f"rounds {side + 1}, {side + 1 + cycle}, {side + 1 + 2 * cycle}…"


def _listed(beats: Iterable[int]) -> str:
    return ", ".join(map(str, beats)) or "none"


def _beat_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    tempo = fighter.tempo(scene, figure)
    rule = "beats.mastery" if ROUND in tempo.actions else "beats.beats"
    yield Row("Agility", str(fighter.traits(scene, figure).agility), "beats.agility")
    yield Row("Acts in", _listed(tempo.actions), rule if tempo.actions else "beats.slowest")
    yield Row("Reacts in", _listed(tempo.reactions), "beats.in_flight")
    yield Row("Wins ties in", _first_rounds(scene, scene.side_of(figure)), "beats.ties")
    yield Row("Speed", f"{fighter.speed(scene, figure):g} yd a round", "beats.speed")


def _target_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for held in (scene.get(figure, Weapon), *scene.get(figure, Pack).weapons):
        weapon = fighter.armoury(scene).weapons[held.id]
        target = total(tuple(attacks.skill_terms(scene, figure, weapon)))
        reach = f", {weapon.range} yd" if weapon.range else ""
        value = f"{target}, ×{weapon.multiplier}{reach}"
        yield Row(weapon.name.capitalize(), value, "beats.damage")
    for method in defences.METHODS:
        target = total(tuple(defences.skill_terms(scene, figure, method)))
        yield Row(method.capitalize(), str(target), f"beats.{method}")


def _body_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own, armour = fighter.traits(scene, figure), fighter.armour(scene, figure)
    yield Row("Trauma", f"{scene.get(figure, Health).damage} of {own.capacity}", "beats.trauma")
    if armour.durability:
        left = f"{fighter.durability(scene, figure)} of {armour.durability}"
        yield Row(armour.name.capitalize(), left, "beats.armour")
    yield Row("Strength", str(own.strength), "beats.speed")
    yield Row("Endurance", str(own.endurance), "beats.speed")


def _parts(scene: Scene, figure: FigureId) -> Iterator[Part]:
    body, wounds = risk.body_of(scene, figure), scene.get(figure, Health).wounds
    for region, (part, shown) in _REGIONS.items():
        armoured = body.durability and part in body.covered
        yield Part(
            region,
            str(body.durability) if armoured else "",
            tuple(
                f"{each.amount} to the {each.location}" for each in wounds if each.location in shown
            ),
            disabled=part in shown and fighter.is_maimed(scene, figure, part),
        )
