"""What the lab and a scenario need in order to set a figure's condition."""

from game.engine.components import Component, Weapon
from game.engine.condition import check_rounds
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.moments.armoury import Armoury, Traits
from game.rulesets.moments.components import Baggage, Drain, Dropped, Harness, Pack, Wind

TERMS = Terms(Distance("dm"), Wounding("damage", 20, "chest"))
CONDITION = (Weapon, Pack, Harness, Baggage, Dropped, Wind, Drain)


def wound_locations(armoury: Armoury, traits: Traits) -> tuple[str, ...]:
    """Fire and intangible Effects strike no one part."""
    return (*(each.name for each in armoury.bodies[armoury.races[traits.race].body]), "")


def check_condition(armoury: Armoury, component: Component) -> None:
    match component:
        case Weapon():
            check_rounds(component, look_up("weapon", component.id, armoury.weapons).rounds)
        case Pack():
            for weapon in component.weapons:
                check_condition(armoury, weapon)
        case Harness():
            for piece in (*component.worn, *component.stowed):
                look_up("armour", piece, armoury.armour)
