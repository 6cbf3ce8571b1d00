"""How a figure is shown: on the board, and on its character sheet."""

from collections.abc import Iterator

from game.engine.components import Health, Weapon
from game.engine.orders import doing
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Row, Section, Sheet
from game.protocol.view import Arc, Area, Badge, Look, Meter, Outfit
from game.rulesets.moments import defence, fighter, limbs, load, movement, reactions, styles
from game.rulesets.moments.actions.loading import piles
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import Dressing, Held, Initiative, Pack, Wind
from game.rulesets.moments.effects import elements, mind, shaping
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
        casts=shaping.EFFECTS.reach if level and _is_a_mage(scene, figure) else 0,
        outfit=_outfit(scene, figure),
    )


def _outfit(scene: Scene, figure: FigureId) -> Outfit:
    armoury = fighter.armoury(scene)
    worn = sorted(
        (armoury.armour[each] for each in fighter.harness(scene, figure).worn),
        key=lambda piece: piece.dr,
    )
    outermost = {place: piece.name for piece in worn for place in piece.covers}
    over = {each.region: outermost.get(each.name, "") for each in fighter.locations(scene, figure)}
    shield = armoury.shields.get(fighter.traits(scene, figure).shield)
    kin = fighter.race(scene, figure).name
    protection = over.get("head", ""), over.get("torso", ""), shield.name if shield else ""
    return Outfit(kin, *protection, _second_blade(scene, figure))


def _second_blade(scene: Scene, figure: FigureId) -> str:
    others = (
        each for each in fighter.blades(scene, figure) if each != scene.get(figure, Weapon).id
    )
    return next((fighter.kind_of(scene, each).name for each in others), "")


def _is_a_mage(scene: Scene, figure: FigureId) -> bool:
    """As against a fighter who knows some magic."""
    best = max(shaping.spheres_of(scene, figure).values(), default=0)
    return best > fighter.weapon_skill(scene, figure)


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
    for limb in limbs.ruined(scene, figure):
        yield Badge("bandage", f"Ruined {limb}: {limbs.effect_of(limb)}", limbs.RULE, harmful=True)
    if scene.find(figure, Dressing):
        yield Badge("shield_off", "Changing armour: no defence", "moments.dressing", harmful=True)
    if scene.find(figure, Held):
        yield Badge("link_variant", "Held: cannot move", "moments.slowed", harmful=True)
    for _, due, effect in mind.in_flight(scene, figure):
        text = f"{name_of(effect.shape).capitalize()} in {scene.when(due)}"
        yield Badge(NUMBERS.spheres[effect.shape.sphere].icon, text, "moments.effects")


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    sections = (
        Section("Weapons", tuple(_weapon_rows(scene, figure))),
        Section("Defences", tuple(_defence_rows(scene, figure))),
        Section("Spheres", tuple(_sphere_rows(scene, figure))),
        Section("Body", tuple(_body_rows(scene, figure))),
        Section("Movement", tuple(_move_rows(scene, figure))),
        Section("Time", tuple(_time_rows(scene, figure))),
    )
    wounds = scene.get(figure, Health).wounds
    parts = (
        Part(
            location.region,
            f"DR {dr}" if (dr := fighter.dr(scene, figure, location)) else "",
            tuple(str(wound.amount) for wound in wounds if wound.location == location.name),
        )
        for location in fighter.locations(scene, figure)
    )
    return Sheet(tuple(section for section in sections if section.rows), tuple(parts))


def _weapon_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    skills, kinds = fighter.traits(scene, figure).skills, fighter.armoury(scene).weapons
    for held in (scene.get(figure, Weapon), *scene.get(figure, Pack).weapons):
        kind, skill = kinds[held.id], skills.get(held.id, NUMBERS.untrained)
        yield Row(kind.name.capitalize(), f"{skill}, {fighter.mastery(skill)}", "moments.mastery")
        yield Row("", _figures_of(kind), "moments.damage")
    for name in fighter.style(scene, figure):
        skill = fighter.weapon_skill(scene, figure, name)
        yield Row(
            f"Style: {kinds[name].name}", f"{skill} ×{fighter.actions_at(skill)}", styles.RULE
        )


def _figures_of(kind: WeaponKind) -> str:
    extra = f"+{kind.unresistible}" if kind.unresistible else ""
    reach = f", {kind.reach} m" if kind.reach > 1 else ""
    return f"MPD {kind.damage}{extra}, speed {kind.speed}{reach}"


def _defence_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for method in defence.known_methods(scene, figure):
        skill = fighter.traits(scene, figure).skills[method]
        rating = defence.rating(scene, figure, method)
        effect = "avoids" if rating is None else f"stops {rating}" if rating else "not to hand"
        value = f"{skill} ×{fighter.actions_at(skill)}, {effect}"
        yield Row(method.capitalize(), value, f"moments.{method}")


def _sphere_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    spheres = shaping.spheres_of(scene, figure)
    for sphere, skill in spheres.items():
        value = f"{skill}, {fighter.actions_at(skill)} at once"
        yield Row(sphere.capitalize(), value, f"moments.{sphere}")
    if spheres:
        level = fighter.full_influence(scene, figure)
        yield Row("Influence", f"{fighter.influence(scene, figure)} of {level}", "moments.shaping")
        yield Row("Resists", f"{shaping.resistance(level):g}%", "moments.resistance")
        focus = fighter.traits(scene, figure).skills.get("concentration")
        yield Row("Concentration", str(focus or "untrained"), "moments.concentration")


def _body_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    armour, harness = fighter.armoury(scene).armour, fighter.harness(scene, figure)
    yield Row("Health", str(fighter.traits(scene, figure).health), "moments.shock")
    if scene.rules.plays("wounds_tell"):
        yield Row("A limb is ruined at", str(limbs.ruined_at(scene, figure)), limbs.RULE)
    for limb in limbs.ruined(scene, figure):
        yield Row(limb.capitalize(), "ruined", limbs.RULE)
    for piece in harness.worn:
        yield Row(armour[piece].name.capitalize(), f"DR {armour[piece].dr}", "moments.armour")
    for piece in harness.stowed:
        yield Row(armour[piece].name.capitalize(), "not worn", "moments.dressing")


def _move_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    ground = scene.board.terrain(scene.cell(figure))
    penalty, held = NUMBERS.move.terrain.get(ground.movement, 0), scene.find(figure, Held)
    yield from load.of(scene, figure).working(penalty, held is not None)
    limit, run = movement.run_limit(scene, figure), scene.get(figure, Wind).run
    yield Row("Can run", f"{max(0, limit - run)} of {limit} moments", "moments.fatigue")


def _time_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    robin = fighter.options(scene).round_robin
    yield Row("Clock", "round-robin" if robin else f"{NUMBERS.sequence} moments", "moments.clock")
    yield Row("Initiative", str(scene.get(figure, Initiative).starts), "moments.initiative")
    if not robin:
        yield Row("In a moment", "blows, then moves", "moments.order")
