"""The standing orders that say when a player wants to be asked."""

from game.protocol.view import Standing
from game.rulesets.action_points.numbers import card
from game.tactics.standing_orders import when_to_ask

REACTIONS = Standing(
    "reactions",
    "Held AP",
    when_to_ask(
        best="Never ask: shoot if it can, and otherwise sidestep attacks.",
        matters="When it may go down, can get out of reach, or can either shoot or move.",
    ),
    "matters",
    card("reactions"),
)
META = Standing(
    "meta",
    "Meta-d12",
    when_to_ask(
        best="Never ask: spend it where it does most harm.",
        matters="Unless the target is sure to go down.",
    ),
    "matters",
    card("meta"),
)
