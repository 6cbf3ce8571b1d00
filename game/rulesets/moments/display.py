"""How a figure is shown: its token and its sheet."""

from collections.abc import Iterator

from game.engine.components import Health, Order, Recovery, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Row, Section, Sheet
from game.protocol.view import Arc, Badge, Look, Meter
from game.rulesets.moments import defence, fighter, movement, reactions
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import WEAPON, Pack, Wind
from game.rulesets.moments.numbers import NUMBERS

_DOING = {
    "move": "Walking",
    "run": "Running",
    "turn": "Turning",
    "charge": "Charging",
    "full": "Attacking",
    "half": "Attacking",
    "wait": "Waiting",
    "guard": "On guard",
    "work": "Working",
}


def look(scene: Scene, figure: FigureId) -> Look:
    weapon, race = fighter.weapon(scene, figure), fighter.race(scene, figure)
    left, pdc = fighter.pdc_left(scene, figure), fighter.pdc(scene, figure)
    meters = [Meter("PDC", left, pdc, "moments.pdc")]
    if (rounds := scene.get(figure, Weapon).rounds) is not None:
        meters.append(Meter("Missiles", rounds, weapon.rounds or rounds, "moments.missiles"))
    else:
        actions = fighter.actions(scene, figure)
        recovering = scene.get(figure, Recovery).left(WEAPON) > 0
        meters.append(Meter("Actions", actions, actions, "moments.mastery", True, recovering))
    width = 180 if scene.rules.uses_facing else 360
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
        standing=(reactions.standing(scene, figure),),
    )


def _doing(scene: Scene, figure: FigureId) -> str:
    if order := scene.find(figure, Order):
        doing, target = _DOING.get(order.command.option, "Busy"), order.command.figure
        return doing if target is None else f"{doing} {scene.name(target)}"
    return "Changing weapon" if fighter.is_busy(scene, figure) else ""


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    if wakes := scene.get(figure, Health).wakes:
        until = scene.rules.when(wakes, scene.tick)
        yield Badge("sleep", f"Senseless until {until}", "moments.shock", harmful=True)
    if fighter.is_busy(scene, figure):
        yield Badge("shield_off", "Changing weapon: no defence", "moments.changing", harmful=True)
    if fatigue := scene.get(figure, Wind).fatigue:
        yield Badge("lungs", f"Winded: −{fatigue}", "moments.fatigue", harmful=True)


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    sections = (
        Section("Weapons", tuple(_weapon_rows(scene, figure))),
        Section("Defences", tuple(_defence_rows(scene, figure))),
        Section("Body", tuple(_body_rows(scene, figure))),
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


def _figures_of(kind: WeaponKind) -> str:
    extra = f"+{kind.unresistible}" if kind.unresistible else ""
    reach = f", {kind.reach} m" if kind.reach > 1 else ""
    return f"MPD {kind.damage}{extra}, speed {kind.speed}{reach}"


def _defence_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for method in defence.known_methods(scene, figure):
        skill = fighter.traits(scene, figure).skills[method]
        rating = defence.rating(scene, figure, method)
        effect = "avoids" if rating is None else f"stops {rating}" if rating else "not in hand"
        value = f"{skill} ×{fighter.actions_at(skill)}, {effect}"
        yield Row(method.capitalize(), value, f"moments.{method}")


def _body_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    traits, armour = fighter.traits(scene, figure), fighter.armoury(scene).armour
    yield Row("Health", str(traits.health), "moments.shock")
    yield Row("Move base", f"{movement.move_base(scene, figure)} dm", "moments.movement")
    limit, run = movement.run_limit(scene, figure), scene.get(figure, Wind).run
    yield Row("Can run", f"{max(0, limit - run)} of {limit} moments", "moments.fatigue")
    for piece in traits.armour:
        yield Row(armour[piece].name.capitalize(), f"DR {armour[piece].dr}", "moments.armour")
