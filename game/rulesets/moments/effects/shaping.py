"""What an Effect costs, how long it takes, where it reaches and how likely it is."""

import math
from functools import lru_cache

from game.board.grid import Cell
from game.engine.checks import Check
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.readiness import sight_between
from game.protocol.view import Pose
from game.rulesets.moments import fighter
from game.rulesets.moments.armoury import SPHERES, Shape, Sphere
from game.rulesets.moments.components import Effect, Focus
from game.rulesets.moments.numbers import NUMBERS

EFFECTS = NUMBERS.effects


def spheres_of(scene: Scene, figure: FigureId) -> dict[Sphere, int]:
    """The best first."""
    skills = fighter.traits(scene, figure).skills
    known = [sphere for sphere in SPHERES if skills.get(sphere)]
    return {sphere: skills[sphere] for sphere in sorted(known, key=lambda each: -skills[each])}


def name_of(shape: Shape) -> str:
    return shape.name or f"{shape.sphere.capitalize()} Effect"


def most_damage(skill: int) -> int:
    return max(1, skill // EFFECTS.skill_per_damage)


def beyond(scene: Scene, caster: FigureId, shape: Shape) -> str | None:
    """Why this caster could not make it anywhere."""
    skill, sphere = spheres_of(scene, caster).get(shape.sphere), shape.sphere.capitalize()
    form = "tangible" if shape.tangible else "intangible"
    if skill is None:
        return f"{scene.name(caster)} does not have the Sphere of {sphere}."
    if form not in NUMBERS.spheres[shape.sphere].forms:
        return f"{sphere} is never {form}."
    if shape.damage > most_damage(skill):
        return f"At {sphere} {skill}, the most damage is {most_damage(skill)}."
    return None


def presets(scene: Scene, caster: FigureId) -> dict[str, Shape]:
    """The ready-made Effects that it can make, those of its best Sphere first."""
    ready_made = fighter.armoury(scene).effects
    return {
        name: shape
        for sphere in spheres_of(scene, caster)
        for name, shape in ready_made.items()
        if shape.sphere == sphere and not beyond(scene, caster, shape)
    }


def cost(shape: Shape, metres: int) -> int:
    rule, spread = NUMBERS.spheres[shape.sphere], 1 + shape.radius
    power = shape.damage * rule.damage * spread * (100 if shape.tangible else EFFECTS.intangible)
    return math.ceil((power + 100 * metres * rule.metre) / 10_000) + shape.hold * spread


@lru_cache(maxsize=1 << 10)
def most_affordable(sphere: Sphere, skill: int, influence: int) -> int:
    """The most damage to be had, in the cheapest form and at no range."""
    tangible = "tangible" in NUMBERS.spheres[sphere].forms
    shapes = (Shape(sphere, damage, 0, tangible) for damage in range(most_damage(skill), 0, -1))
    return next((shape.damage for shape in shapes if cost(shape, 0) <= influence), 1)


def shaped(scene: Scene, shape: Shape, origin: Cell, cell: Cell) -> Effect:
    influence = cost(shape, scene.grid.range(origin, cell))
    moments = 1 + influence // EFFECTS.influence_per_moment + NUMBERS.spheres[shape.sphere].delay
    return Effect(shape, cell, influence, max(1, moments))


def delay(scene: Scene, effect: Effect) -> int:
    """Moments until it happens, and again from its end until the next can be begun."""
    return 1 if fighter.options(scene).round_robin else effect.concentration


def out_of_sight(scene: Scene, at: Pose, there: Pose) -> str | None:
    if (metres := scene.grid.range(at.cell, there.cell)) > EFFECTS.reach:
        return f"Too far: an Effect reaches {EFFECTS.reach} m, and this is {metres}."
    if not scene.board.passable(there.cell):
        return f"That is in the {scene.board.terrain(there.cell).name}."
    line = sight_between(scene.board, at, there)
    blocker = line.obstacle_name(scene.board)
    return None if line.clear else f"The {blocker} is in the way."


def sphere_check(
    scene: Scene, figure: FigureId, sphere: Sphere, title: str, rule: str, *others: Modifier
) -> Check:
    skill = spheres_of(scene, figure)[sphere]
    base = Modifier(f"Sphere of {sphere.capitalize()}", skill, f"moments.{sphere}")
    return fighter.skill_check(title, rule, base, fighter.fatigue(scene, figure), *others)


def effect_check(scene: Scene, caster: FigureId, effect: Effect, focus: Focus | None) -> Check:
    steps, blows = (focus.steps, focus.blows) if focus else (0, 0)
    strain = EFFECTS.strain * (effect.concentration - 1)
    return sphere_check(
        scene,
        caster,
        effect.shape.sphere,
        "To create",
        "moments.effects",
        Modifier(f"Concentration {effect.concentration}", strain, "moments.shaping"),
        Modifier("Steps taken", EFFECTS.distraction * steps, "moments.concentration"),
        Modifier("Blows received", EFFECTS.distraction * blows, "moments.concentration"),
    )


def resist_check(scene: Scene, figure: FigureId, sphere: Sphere, tick: int) -> Check | None:
    """Only the conscious resist, and only with the same Sphere."""
    awake = scene.is_up(figure) or tick >= fighter.defends_at(scene, figure)
    if awake and sphere in spheres_of(scene, figure) and fighter.full_influence(scene, figure):
        return sphere_check(scene, figure, sphere, "To resist", "moments.resistance")
    return None


def resistance(level: int) -> float:
    """A percentage."""
    return min(100, level / 2)


def after_resisting(scene: Scene, figure: FigureId, damage: int) -> int:
    return damage - math.floor(damage * resistance(fighter.full_influence(scene, figure)) / 100)


def held_damage(shape: Shape) -> int:
    return math.ceil(shape.damage * EFFECTS.held_percent / 100)
