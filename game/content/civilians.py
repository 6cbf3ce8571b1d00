"""Figures that a scenario leaves unarmed."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.content.places import Fault
from game.content.scenario import Placing
from game.content.shapes import keys_of
from game.content.spelling import plain, same_as
from game.engine.ruleset import Ruleset

WEAPON, NONE = "weapon", "none"
ROLE = "Civilian"


def without_no_weapon(
    written: Mapping[str, Any], armoury: Mapping[str, Any]
) -> tuple[dict[str, Any], bool]:
    """The figure less its `weapon = "none"`, which every ruleset takes, and whether it had it."""
    own, key = dict(written), same_as(WEAPON, written)
    if key is None or not isinstance(own[key], str) or plain(own[key]) != NONE:
        return own, False
    if NONE in armoury.get("weapons", ()):  # A player's own weapon of that name.
        return own, False
    del own[key]
    return own, True


def as_civilian(
    rules: Ruleset, placing: Placing, traits: dict[str, Any]
) -> tuple[Placing, dict[str, Any]]:
    """`traits` are the figure's own. Whatever its type would carry is taken from it."""
    if armed := [key for key in rules.unarmed if traits.get(key)]:
        problem = "A civilian is unarmed, and a figure with no weapon, `held` or `conduct` is one"
        raise Fault(f"{problem}. Remove `{armed[0]}`, or those.", (armed[0],))
    if placing.held and not rules.can_secure():
        raise Fault(f"The {rules.id} ruleset cannot free anybody. Remove `held`.", ("held",))
    named = "role" in keys_of(rules.traits_shape) and "type" not in traits
    conduct = placing.conduct or ("follow" if placing.held else "orders")
    role = {"role": ROLE} if named else {}
    return replace(placing, conduct=conduct), role | traits | dict(rules.unarmed)
