"""What the lab and a scenario need in order to set a figure's condition."""

from game.engine.components import Component, Weapon
from game.engine.condition import check_rounds
from game.engine.rules import EditingRules, always
from game.engine.scene import Scene
from game.engine.table import Table
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.beats.armoury import Armoury
from game.rulesets.beats.components import Pack, Wear
from game.rulesets.beats.numbers import NUMBERS


def check_condition(armoury: Armoury, component: Component) -> None:
    if isinstance(component, Weapon):
        check_rounds(component, look_up("weapon", component.id, armoury.weapons).rounds)
    for weapon in component.weapons if isinstance(component, Pack) else ():
        check_condition(armoury, weapon)


EDITING = EditingRules[Scene, Table](
    terms=Terms(Distance("yd", points=NUMBERS.move.yard), Wounding("Trauma", 8, "body")),
    condition_components=(Weapon, Pack, Wear),
    check_condition=check_condition,
    wound_locations=always(tuple(NUMBERS.aims)),
)
