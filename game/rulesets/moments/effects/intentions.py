"""An Effect that a caster has in mind: whether it can be begun, when, and what it would do."""

from msgspec import Struct

from game.board.blast_lines import spread
from game.engine.blasts import caught
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.forecast import Forecast
from game.protocol.view import Pose
from game.rulesets.moments import fighter
from game.rulesets.moments.armoury import Shape, Sphere
from game.rulesets.moments.components import Effect, Effort
from game.rulesets.moments.effects import elements, mind, previews, shaping
from game.rulesets.moments.numbers import NUMBERS
from game.wording import plural


class PlannedEffect(Struct, frozen=True):
    effect: Effect
    target: FigureId | None
    copies: int = 1

    @property
    def title(self) -> str:
        return shaping.name_of(self.effect.shape) + (f" ×{self.copies}" if self.copies > 1 else "")


def at_figure(
    scene: Scene, caster: FigureId, shape: Shape, target: FigureId, copies: int = 1
) -> PlannedEffect:
    effect = shaping.shaped(scene, shape, scene.cell(caster), scene.cell(target))
    return PlannedEffect(effect, target, copies)


def begins_at(scene: Scene, caster: FigureId) -> int:
    """Beginning an Effect is the whole of a moment's action."""
    return max(mind.ready_at(scene, caster), fighter.whole_action_at(scene, caster))


def _ends_a_move(scene: Scene, caster: FigureId) -> bool:
    return scene.get(caster, Effort).spare and begins_at(scene, caster) == scene.tick


def room(scene: Scene, caster: FigureId, sphere: Sphere | None = None) -> int:
    """How many more Effects it may begin at once, in that Sphere or else in its best."""
    if _ends_a_move(scene, caster):
        return 1
    spheres = shaping.spheres_of(scene, caster)
    skill = spheres[sphere] if sphere else max(spheres.values())
    return fighter.actions_at(skill) - mind.begun_now(scene, caster)


def refusal(scene: Scene, caster: FigureId, wanted: PlannedEffect) -> str | None:
    effect, shape = wanted.effect, wanted.effect.shape
    if why := shaping.beyond(scene, caster, shape):
        return why
    if wanted.copies > 1 and _ends_a_move(scene, caster):
        return "The end of a move leaves time for one Effect."
    if wanted.copies > room(scene, caster, shape.sphere):
        most = fighter.actions_at(shaping.spheres_of(scene, caster)[shape.sphere])
        return f"Mastery of {shape.sphere.capitalize()} allows {plural(most, 'Effect')} at once."
    cost, influence = effect.cost * wanted.copies, fighter.influence(scene, caster)
    if cost > influence:
        return f"It costs {cost} Influence, and {scene.name(caster)} has {influence}."
    there = Pose(effect.cell, 0) if wanted.target is None else scene.pose(wanted.target)
    return shaping.out_of_sight(scene, scene.pose(caster), there)


def forecast(scene: Scene, caster: FigureId, wanted: PlannedEffect) -> Forecast:
    """With no enemy at its centre, the harm is to the enemy that it would hurt most."""
    effect, shape, at = wanted.effect, wanted.effect.shape, scene.pose(caster)
    delay = shaping.delay(scene, effect)
    due = begins_at(scene, caster) + delay
    check = shaping.effect_check(scene, caster, effect, None)
    cells = spread(scene.board, effect.cell, shape.radius)
    victims = caught(scene, cells)
    tolls = {
        each: previews.toll(scene, each, shape, check, (at, scene.pose(each)), due, wanted.copies)
        for each in victims
        if scene.are_enemies(each, caster)
    }
    main = (
        wanted.target
        if wanted.target in tolls
        else max(tolls, key=lambda e: tolls[e][1], default=None)
    )
    answer, harm, down = (None, 0.0, 0.0) if main is None else tolls[main]
    any_works = round(1 - (1 - check.chance) ** wanted.copies, 9)
    whom = "" if main is None else f" at {scene.name(main)}"
    title = wanted.title[0].upper() + wanted.title[1:]
    return Forecast(
        summary=f"{title}{whom} in {scene.when(due)}",
        cost=f"{effect.cost * wanted.copies} Influence, delay {delay}, recovery {delay}",
        target=main,
        done_at=due,
        free_at=mind.free_after(scene, effect, due),
        pose=at,
        odds=check.odds,
        odds_of="to create",
        answer=answer,
        harm=harm,
        down=down,
        area=cells,
        at_risk=tuple((each, any_works) for each in victims if each != main),
        bars=() if scene.brief else tuple(mind.effect_bars(scene, caster, effect, due)),
        notes=tuple(_notes(scene, caster, effect, due)),
    )


def _notes(scene: Scene, caster: FigureId, effect: Effect, due: int) -> list[str]:
    shape, rule = effect.shape, NUMBERS.spheres[effect.shape.sphere]
    cells = spread(scene.board, effect.cell, shape.radius)
    notes = [f"The {what}." for what in elements.changes(scene, shape.sphere, cells)]
    if shape.hold:
        does = "holds fast" if rule.grips else f"does {shaping.held_damage(shape)} a moment to"
        notes.append(f"For {plural(shape.hold, 'moment')} it {does} whoever is in it.")
    if shape.radius:
        notes.append("It stays on this spot, so there may be time to walk out of it.")
    blade = max(due + 1, fighter.ready_at(scene, caster))
    weapon = fighter.weapon(scene, caster).name
    return [*notes, f"The {weapon} can strike from {scene.when(blade)}."]
