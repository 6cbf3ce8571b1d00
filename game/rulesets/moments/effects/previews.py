"""What an Effect is likely to do to one figure that stays where it is."""

from collections import defaultdict

from game.engine.checks import Check
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.forecast import Odds, Prospect
from game.protocol.view import Pose
from game.rulesets.moments import fighter
from game.rulesets.moments.armoury import Shape, WeaponKind
from game.rulesets.moments.components import Focus, Size
from game.rulesets.moments.effects import mind, shaping
from game.rulesets.moments.odds import Stroke, Swings, outlook_of

# Its likely answer, its expected loss of health, and its chance of going down.
Toll = tuple[Odds | None, float, float]


def toll(
    scene: Scene,
    target: FigureId,
    shape: Shape,
    check: Check,
    poses: tuple[Pose, Pose],
    tick: int,
    copies: int = 1,
) -> Toll:
    """`poses` are the caster's and the target's."""
    if not shape.tangible:
        return _intangible(scene, target, shape, check, tick, copies)
    stroke = Stroke(WeaponKind(shape.name, 1, shape.damage, "effect"), check, check)
    whole: Size = "full"
    swings = Swings(whole, whole, copies, single=False, sizes=(whole,) * copies)
    seen = outlook_of(scene, target, (stroke,), swings, *poses, tick)
    return seen.answer.check.odds if seen.answer else None, seen.harm, seen.down


def _intangible(
    scene: Scene, target: FigureId, shape: Shape, check: Check, tick: int, copies: int
) -> Toll:
    resist, left = (
        shaping.resist_check(scene, target, shape.sphere, tick),
        fighter.pdc_left(scene, target),
    )
    resists = resist.chance if resist else 0.0
    once = (
        (0, 1 - check.chance),
        (shape.damage, check.chance * (1 - resists)),
        (shaping.after_resisting(scene, target, shape.damage), check.chance * resists),
    )
    totals = {0: 1.0}
    for _ in range(copies):
        before, totals = totals, defaultdict(float)
        for so_far, chance in before.items():
            for amount, share in once:
                totals[min(left, so_far + amount)] += chance * share
    harm = sum(amount * chance for amount, chance in totals.items()) / fighter.pdc(scene, target)
    return resist.odds if resist else None, round(harm, 9), round(totals.get(left, 0.0), 9)


def prospect(
    scene: Scene, caster: FigureId, target: FigureId, at: Pose, there: Pose
) -> Prospect | None:
    """The first ready-made Effect that it can afford from there."""
    influence = fighter.influence(scene, caster)
    if not influence or shaping.out_of_sight(scene, at, there):
        return None
    for shape in shaping.presets(scene, caster).values():
        effect = shaping.shaped(scene, shape, at.cell, there.cell)
        if effect.cost <= influence:
            check = shaping.effect_check(scene, caster, effect, None)
            due = mind.ready_at(scene, caster) + shaping.delay(scene, effect)
            _, harm, down = toll(scene, target, shape, check, (at, there), due)
            period = mind.free_after(scene, effect, shaping.delay(scene, effect))
            focus = scene.find(caster, Focus)
            return Prospect(check.chance, harm, down, period, due=focus.due if focus else due)
    return None
