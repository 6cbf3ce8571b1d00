"""What the lab and a scenario need in order to set a figure's condition."""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.engine.components import Component, Weapon
from game.engine.rules import EditingRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.moments import initiative
from game.rulesets.moments.armoury import Armoury, Traits
from game.rulesets.moments.calculators import CALCULATORS
from game.rulesets.moments.components import Baggage, Drain, Dropped, Harness, Pack, Wind
from game.tactics.inventory import check_carried


def wound_locations(armoury: Armoury, traits: Mapping[str, Any]) -> tuple[str, ...]:
    """Fire and intangible Effects strike no one part."""
    race = armoury.races[msgspec.convert(traits, Traits).race]
    return (*(each.name for each in armoury.bodies[race.body]), "")


def check_condition(armoury: Armoury, component: Component) -> None:
    check_carried(component, lambda name: look_up("weapon", name, armoury.weapons).rounds)
    for piece in (*component.worn, *component.stowed) if isinstance(component, Harness) else ():
        look_up("armour", piece, armoury.armour)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("dm"), Wounding("damage", 20, "chest")),
    condition_components=(Weapon, Pack, Harness, Baggage, Dropped, Wind, Drain),
    check_condition=check_condition,
    wound_locations=wound_locations,
    joined=initiative.join,
    calculators=CALCULATORS,
)
