"""What the lab and a scenario need in order to set a figure's condition."""

from msgspec.structs import replace

from game.engine.components import Component, Weapon
from game.engine.condition import check_rounds
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.action_points.armoury import Armoury
from game.rulesets.action_points.components import Mana, Pack, Primed

TERMS = Terms(Distance("ft"), Wounding("HP", 5))
CONDITION = (Weapon, Pack, Primed, Mana)


def backdated(component: Component, ticks: int) -> Component:
    if isinstance(component, Mana):
        return replace(component, until=max(0, component.until - ticks))
    return component


def check_condition(armoury: Armoury, component: Component) -> None:
    match component:
        case Weapon():
            kind = look_up("weapon", component.id, armoury.weapons)
            check_rounds(component, kind.rounds if kind.kind in ("gun", "bow") else None)
        case Pack():
            for weapon in component.weapons:
                check_condition(armoury, weapon)
