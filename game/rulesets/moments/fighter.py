"""What follows from a figure's traits and gear."""

from functools import cache
from typing import cast

from game.engine.checks import AtOrUnder, Check, total
from game.engine.components import Health, Recovery, Turn, Weapon
from game.engine.rules import Threat
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.rulesets.moments.armoury import (
    SPHERES,
    Armoury,
    Location,
    Options,
    Race,
    Traits,
    WeaponKind,
)
from game.rulesets.moments.components import (
    BUSY,
    WEAPON,
    Drain,
    Dressing,
    Effort,
    Fighter,
    Focus,
    Harness,
    Initiative,
    Pack,
    Wind,
)
from game.rulesets.moments.numbers import NUMBERS
from game.tactics import inventory

_MISSILES: dict[str, WeaponKind] = {
    sphere: WeaponKind(NUMBERS.spheres[sphere].missile, 1, 1, "effect") for sphere in SPHERES
}


def armoury(scene: Scene) -> Armoury:
    return cast("Armoury", scene.rules.armoury)


def options(scene: Scene) -> Options:
    return cast("Options", scene.rules.options)


def traits(scene: Scene, figure: FigureId) -> Traits:
    return scene.get(figure, Fighter).traits


def race(scene: Scene, figure: FigureId) -> Race:
    return armoury(scene).races[traits(scene, figure).race]


@remembered
def weapon(scene: Scene, figure: FigureId) -> WeaponKind:
    return armoury(scene).weapons[scene.get(figure, Weapon).id]


def kind_of(scene: Scene, weapon_id: str) -> WeaponKind:
    """A weapon or, for the name of a Sphere, what its tangible Effects strike with."""
    return _MISSILES.get(weapon_id) or armoury(scene).weapons[weapon_id]


def weapon_skill(scene: Scene, figure: FigureId, weapon_id: str | None = None) -> int:
    weapon_id = weapon_id or scene.get(figure, Weapon).id
    skill = armoury(scene).weapons[weapon_id].sphere or weapon_id
    return traits(scene, figure).skills.get(skill, NUMBERS.untrained)


def full_influence(scene: Scene, figure: FigureId) -> int:
    """Its level in the Sphere of Influence."""
    return traits(scene, figure).skills.get("influence", 0)


def influence(scene: Scene, figure: FigureId) -> int:
    return full_influence(scene, figure) - scene.get(figure, Drain).spent


def harness(scene: Scene, figure: FigureId) -> Harness:
    own = traits(scene, figure)
    return scene.find(figure, Harness) or Harness(own.armour, own.stowed)


@cache
def actions_at(skill: int) -> int:
    return max(1, sum(skill >= start for start in NUMBERS.mastery.values()))


def mastery(skill: int) -> str:
    return list(NUMBERS.mastery)[actions_at(skill) - 1]


def actions(scene: Scene, figure: FigureId) -> int:
    """With the weapon in hand, in one moment."""
    return 1 if weapon(scene, figure).is_missile else actions_at(weapon_skill(scene, figure))


def recovery(scene: Scene, figure: FigureId, weapon_id: str | None = None) -> int:
    """Moments from one use of a weapon, by default the one in hand, to the next."""
    kind = kind_of(scene, weapon_id) if weapon_id else weapon(scene, figure)
    return 1 if options(scene).round_robin else kind.speed


def timer_kind(scene: Scene, figure: FigureId, weapon_id: str | None) -> str:
    in_hand = weapon_id in (None, scene.get(figure, Weapon).id)
    return WEAPON if in_hand else f"{WEAPON}:{weapon_id}"


def style(scene: Scene, figure: FigureId) -> tuple[str, ...]:
    """The skills of its style. Empty unless the weapon in hand is one of them."""
    members = tuple(dict.fromkeys(traits(scene, figure).style))
    return members if scene.get(figure, Weapon).id in members else ()


def blades(scene: Scene, figure: FigureId) -> list[str]:
    """The weapon in hand, and any second that its style wields."""
    carried = traits(scene, figure).weapons
    return [name for name in style(scene, figure) if name in carried] or [
        scene.get(figure, Weapon).id
    ]


def pdc(scene: Scene, figure: FigureId) -> int:
    return traits(scene, figure).pdc or race(scene, figure).pdc


@remembered
def pdc_left(scene: Scene, figure: FigureId) -> int:
    return max(0, pdc(scene, figure) - scene.get(figure, Health).damage)


def locations(scene: Scene, figure: FigureId) -> tuple[Location, ...]:
    return armoury(scene).bodies[race(scene, figure).body]


def dr(scene: Scene, figure: FigureId, location: Location) -> int:
    """Only the best layer counts. Zero is bare."""
    worn = (armoury(scene).armour[piece] for piece in harness(scene, figure).worn)
    return max([location.hide, *(piece.dr for piece in worn if location.name in piece.covers)])


def fatigue(scene: Scene, figure: FigureId, more: int = 0) -> Modifier:
    return Modifier("Fatigue", -scene.get(figure, Wind).fatigue - more, "moments.fatigue")


def is_busy(scene: Scene, figure: FigureId) -> bool:
    return scene.get(figure, Recovery).left(BUSY) > 0


@remembered
def defends_at(scene: Scene, figure: FigureId) -> int:
    """The first moment in which the figure can defend."""
    return max(_able_at(scene, figure), scene.get(figure, Dressing).until)


def _able_at(scene: Scene, figure: FigureId) -> int:
    """The first moment in which the figure is neither senseless nor busy."""
    health, busy = scene.get(figure, Health), scene.get(figure, Recovery).left(BUSY)
    if health.state == "up":
        return scene.tick + busy
    return max(scene.tick + 1, health.wakes or scene.setup.time_limit + 1)


@remembered
def free_at(scene: Scene, figure: FigureId) -> int:
    """The first moment in which it can move."""
    has_acted = scene.get(figure, Effort).used >= 1
    return max(scene.tick + has_acted, starts_at(scene, figure), _able_at(scene, figure))


def acts_at(scene: Scene, figure: FigureId) -> int:
    """The first moment in which it can act, which may be at the end of a move."""
    spare = scene.get(figure, Effort).spare
    return _able_at(scene, figure) if spare else free_at(scene, figure)


def whole_action_at(scene: Scene, figure: FigureId) -> int:
    """The same, for an action that cannot follow half a move spent on something else."""
    return max(acts_at(scene, figure), scene.tick + (0 < scene.get(figure, Effort).used < 1))


def starts_at(scene: Scene, figure: FigureId) -> int:
    """In round-robin turns initiative sets only the order, or the first side would go twice."""
    return 1 if options(scene).round_robin else scene.get(figure, Initiative).starts


def weapon_wait(scene: Scene, figure: FigureId, weapon_id: str | None = None) -> int:
    """Moments until the weapon has recovered, and any Effect in the making has happened."""
    focus = scene.find(figure, Focus)
    recovering = scene.get(figure, Recovery).left(timer_kind(scene, figure, weapon_id))
    return max(recovering, focus.due + 1 - scene.tick if focus else 0)


def strikes_at(scene: Scene, figure: FigureId, weapon_id: str | None = None) -> int:
    """The first moment in which it can attack with a weapon, by default the one in hand."""
    return max(acts_at(scene, figure), scene.tick + weapon_wait(scene, figure, weapon_id))


def ready_at(scene: Scene, figure: FigureId) -> int:
    """The first moment in which it can attack with either blade."""
    return min(strikes_at(scene, figure, name) for name in blades(scene, figure))


def skill_check(title: str, rule: str, skill: Modifier, *others: Modifier) -> Check:
    terms = (skill, *(modifier for modifier in others if modifier.value))
    trial = AtOrUnder(total(terms), always=NUMBERS.always_passes, never=NUMBERS.always_fails)
    return Check(title, rule, terms, trial)


def turn_to_move(figure: FigureId) -> Turn:
    return Turn(figure, "moves")


def health(scene: Scene, figure: FigureId) -> float:
    return pdc_left(scene, figure) / pdc(scene, figure)


def threat(scene: Scene, figure: FigureId) -> Threat:
    carried = inventory.carried(scene, figure, Pack)
    far = any(kind_of(scene, each.id).reach > 1 for each in carried if each.rounds != 0)
    return "ranged" if far or full_influence(scene, figure) else "melee"


def acting_order(scene: Scene) -> list[FigureId]:
    return sorted(scene.figures(), key=lambda figure: scene.get(figure, Initiative).starts)
