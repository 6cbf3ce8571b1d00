"""A figure's sheet."""

from collections.abc import Iterator

from game.engine.components import Health, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Row, Section, Sheet
from game.rulesets.moments import defence, fighter, load, movement, styles
from game.rulesets.moments.armoury import WeaponKind
from game.rulesets.moments.components import Held, Initiative, Pack, Wind
from game.rulesets.moments.effects import shaping
from game.rulesets.moments.numbers import NUMBERS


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
    yield Row("Clock", "round-robin" if robin else "ten moments", "moments.clock")
    yield Row("Initiative", str(scene.get(figure, Initiative).starts), "moments.initiative")
    if not robin:
        yield Row("In a moment", "blows, then moves", "moments.order")
