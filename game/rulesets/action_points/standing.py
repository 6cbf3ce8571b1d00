"""The standing orders that say when a player wants to be asked."""

from game.engine.components import Standings
from game.engine.scene import Scene
from game.protocol.decision import Choice, FigureId
from game.protocol.view import Standing
from game.rulesets.action_points.numbers import card

REACTIONS, META = "reactions", "meta"
_ORDERS = {
    REACTIONS: (
        "Held AP",
        "Never ask: shoot if it can, and otherwise sidestep attacks.",
        "When it may go down, can get out of reach, or can either shoot or move.",
    ),
    META: (
        "Meta-d12",
        "Never ask: spend it where it does most harm.",
        "Unless the target is sure to go down.",
    ),
}


def standing(scene: Scene, figure: FigureId, order: str) -> Standing:
    label, best, matters = _ORDERS[order]
    choices = (
        Choice("best", "Best available", best),
        Choice("matters", "Ask when it matters", matters),
        Choice("always", "Always ask"),
    )
    value = scene.get(figure, Standings).values.get(order, "matters")
    return Standing(order, label, choices, value, card(order))


def wants_asking(scene: Scene, figure: FigureId, order: str, matters: bool) -> bool:
    value = standing(scene, figure, order).value
    return value == "always" or (value == "matters" and matters)
