"""A figure's sheet."""

from collections.abc import Iterator

from game.engine.components import Weapon
from game.engine.knowledge import Knowledge
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Section, Sheet
from game.rulesets.action_points import aftermath, aiming, figures, movement
from game.rulesets.action_points.armoury import Spell
from game.rulesets.action_points.components import Pack
from game.rulesets.action_points.numbers import NUMBERS, card
from game.wording import plural


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    return Sheet(
        (
            Section("Attacks", tuple(_attack_rows(scene, figure))),
            Section("Defences", tuple(_defence_rows(scene, figure))),
            Section("Character", tuple(_character_rows(scene, figure))),
        )
    )


def _attack_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own, pack = figures.traits(scene, figure), scene.get(figure, Pack)
    for name in (scene.get(figure, Weapon).id, *(each.id for each in pack.weapons), *own.spells):
        means = figures.armoury(scene).means(name)
        if means.kind == "mending":
            yield Row(means.name, f"mends {means.formula}", card("mending"))
        else:
            value = f"{aiming.skill(own, means):+}, {means.formula} {means.damage_type}"
            yield Row(means.name[0].upper() + means.name[1:], value, card("to_hit"))
        if means.reach > 1:
            taps = f", {plural(means.taps, 'tap')}" if isinstance(means, Spell) else ""
            short = f"{means.short}/" if means.short else ""
            yield Row("", f"range {short}{means.reach}{taps}", card("shooting"))
    if pack.speed_loaders:
        yield Row("Speed-loaders", str(pack.speed_loaders), card("gun"))


def _defence_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own = figures.traits(scene, figure)
    yield Row("Evasion", str(own.evasion), card("evasion"))
    yield Row("Deflection", str(own.deflection), card("deflection"))
    for kind, amount in own.resists.items():
        yield Row(f"Resists {kind}", str(amount), card("resistance"))
    yield Row("HP", f"{figures.hp(scene, figure)}, dies below {-own.body}", card("death"))


def _character_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own = figures.traits(scene, figure)
    for name, score in (("Strength", own.strength), ("Reflex", own.reflex), ("Mind", own.mind)):
        yield Row(name, str(score), card("setups"))
    if not figures.is_special(scene):
        yield Row("Initiative", f"d12{own.reflex + own.initiative:+}", card("initiative"))
    yield Row("Move", f"{figures.full_move(scene, figure)} ft", card("turn"))
    left = NUMBERS.points.dashes - movement.dashes_made(scene, figure)
    yield Row("Out of turn", f"{figures.half_move(scene, figure)} ft, {left} left", card("dash"))
    if isinstance(scene, Knowledge) and scene.side == scene.side_of(figure):
        at_stake = aftermath.award(scene, scene.side_of(figure))
        yield Row("Experience", f"{own.experience}, +{at_stake} for a win", card("experience"))
    for thing in scene.get(figure, Pack).loot:
        yield Row("Carries", thing, card("spoils"))
