"""What the lab and a scenario need in order to set a figure's condition."""

from game.engine.components import Component, Weapon
from game.engine.rules import EditingRules, always
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.beats.armoury import Armoury
from game.rulesets.beats.components import Pack, Wear
from game.rulesets.beats.numbers import NUMBERS
from game.tactics.inventory import check_carried


def check_condition(armoury: Armoury, component: Component) -> None:
    check_carried(component, lambda name: look_up("weapon", name, armoury.weapons).rounds)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("yd", points=NUMBERS.move.yard), Wounding("Trauma", 8, "body")),
    condition_components=(Weapon, Pack, Wear),
    check_condition=check_condition,
    wound_locations=always(tuple(NUMBERS.aims)),
)
