"""What the lab and a scenario need in order to set a figure's condition."""

from msgspec.structs import replace

from game.engine.components import Component, Weapon
from game.engine.rules import EditingRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import look_up
from game.protocol.terms import Distance, Terms, Wounding
from game.rulesets.action_points import initiative
from game.rulesets.action_points.armoury import Armoury
from game.rulesets.action_points.components import Mana, Pack, Primed
from game.tactics.inventory import check_carried


def backdated(component: Component, ticks: int) -> Component:
    if isinstance(component, Mana):
        return replace(component, until=max(0, component.until - ticks))
    return component


def check_condition(armoury: Armoury, component: Component) -> None:
    def most_rounds(name: str) -> int | None:
        kind = look_up("weapon", name, armoury.weapons)
        return kind.rounds if kind.kind in ("gun", "bow") else None

    check_carried(component, most_rounds)


EDITING = EditingRules[Scene, BattleState](
    terms=Terms(Distance("ft"), Wounding("HP", 5)),
    condition_components=(Weapon, Pack, Primed, Mana),
    check_condition=check_condition,
    backdated=backdated,
    joined=initiative.join,
)
