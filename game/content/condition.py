"""Checks the `condition` that a scenario gives a figure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from game.content.places import Fault, within
from game.content.shapes import tidied, with_keys
from game.content.spelling import spelt
from game.engine.components import Health
from game.engine.condition import Condition, condition_kinds
from game.engine.explosives import ExplosivesArmoury, Pouch
from game.engine.ruleset import Ruleset
from game.errors import BadInput


def read_condition(rules: Ruleset, traits: Mapping[str, Any], written: Condition) -> Condition:
    kinds, condition = condition_kinds(rules), {}
    for key, table in with_keys(written, kinds).items():
        with within(key):
            fields = tidied(table, kinds[key])
            if kinds[key] is Health:
                fields = _health(fields, rules.editing.wound_locations(rules.armoury, traits))
            usual = {field.name: field.default for field in msgspec.structs.fields(kinds[key])}
            for name, value in fields.items():
                if isinstance(value, int | float) and value < 0 and value != usual[name]:
                    raise Fault(f"It is {value}. Make it 0 or more.", (name,))
            component = msgspec.convert(fields, kinds[key])
            if isinstance(component, Pouch) and isinstance(rules.armoury, ExplosivesArmoury):
                rules.armoury.check_pouch(component.counts)
            rules.editing.check_condition(rules.armoury, component)
        condition[key] = fields
    return condition


def has_fallen(condition: Condition) -> bool:
    state: str = condition.get("health", {}).get("state", "up")
    return state != "up"


def _health(fields: dict[str, Any], locations: Sequence[str]) -> dict[str, Any]:
    """The damage is the sum of the wounds, unless it is given."""
    wounds, totals = [], Counter[str]()
    for number, wound in enumerate(fields.get("wounds", ())):
        with within("wounds", number):
            if wound["location"] and not any(locations):
                raise BadInput('These rules have no hit locations. Make `location` "".')
            location = spelt("location", wound["location"], locations)
            totals[location] += wound["amount"]  # Some rules write healing as less than nothing.
            if totals[location] < 0:
                raise BadInput("That heals more than has been suffered there. Raise its amount.")
        wounds.append(wound | {"location": location})
    if fields.get("state") == "gone":
        raise Fault("A figure that is gone is not on the board. Leave it out.", ("state",))
    return {"damage": totals.total(), **fields, "wounds": wounds}
