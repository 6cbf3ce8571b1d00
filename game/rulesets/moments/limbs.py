"""Ruined arms and legs, under the option `wounds_tell`."""

import math

from game.engine.components import Health, Weapon
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.rulesets.moments import fighter
from game.rulesets.moments.armoury import Method
from game.rulesets.moments.numbers import NUMBERS
from game.wording import signed

RULE = "moments.wounds_tell"
LIMBS = NUMBERS.limbs
_WEAPON_ARM, _OFF_ARM = "right arm", "left arm"


def ruined_at(scene: Scene, figure: FigureId) -> int:
    """The damage to one limb that ruins it."""
    return math.ceil(fighter.pdc(scene, figure) * LIMBS.ruined_percent / 100)


def damage_to(scene: Scene, figure: FigureId, location: str) -> int:
    return sum(w.amount for w in scene.get(figure, Health).wounds if w.location == location)


@remembered
def ruined(scene: Scene, figure: FigureId) -> tuple[str, ...]:
    if not (scene.get(figure, Health).wounds and scene.rules.plays("wounds_tell")):
        return ()
    names = (each.name for each in fighter.locations(scene, figure))
    limbs = (name for name in names if name.endswith(("arm", "leg")))
    return tuple(n for n in limbs if damage_to(scene, figure, n) >= ruined_at(scene, figure))


def in_attack(scene: Scene, figure: FigureId, weapon_id: str) -> Modifier:
    """The second blade of a style is in the left hand. Kicks and Effects need no arm."""
    kind = fighter.kind_of(scene, weapon_id)
    if not ruined(scene, figure) or kind.kind in ("kick", "effect"):
        return _penalty(scene, figure)
    if kind.hands == 2:
        return _penalty(scene, figure, _WEAPON_ARM, _OFF_ARM)
    is_second = weapon_id in fighter.blades(scene, figure)[1:]
    return _penalty(scene, figure, _OFF_ARM if is_second else _WEAPON_ARM)


def in_defence(scene: Scene, figure: FigureId, method: Method) -> Modifier:
    if method == "parry":
        return in_attack(scene, figure, scene.get(figure, Weapon).id)
    return _penalty(scene, figure, *[_OFF_ARM] * (method == "shield"))


def stride_lost(scene: Scene, figure: FigureId, stride: int) -> int:
    """Each ruined leg takes its share of what is left: a half of two, or a quarter of four."""
    lame = sum(name.endswith("leg") for name in ruined(scene, figure))
    if not lame:
        return 0
    legs = sum(each.name.endswith("leg") for each in fighter.locations(scene, figure))
    return stride - math.ceil(stride * (1 - 1 / legs) ** lame)


def effect_of(location: str) -> str:
    if location.endswith("leg"):
        return "a shorter stride"
    held = "the weapon in it" if location == _WEAPON_ARM else "a shield, or a weapon that needs it"
    return f"{signed(LIMBS.arm)} with {held}"


def _penalty(scene: Scene, figure: FigureId, *arms: str) -> Modifier:
    spoilt = [arm for arm in arms if arm in ruined(scene, figure)]
    name = f"Ruined {spoilt[0]}" if len(spoilt) == 1 else "Ruined arms"
    return Modifier(name, LIMBS.arm * len(spoilt), RULE)
