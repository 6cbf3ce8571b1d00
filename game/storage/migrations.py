"""For each earlier version of the save format, what turns its battle into that of the next."""

import contextlib
from collections.abc import Callable
from typing import Any

import msgspec

from game.content.tiled import MapArt, visible_art
from game.errors import BadInput
from game.storage import version_1_ground

Data = dict[str, Any]

_GAINED_READINESS = ("impulses", "moments", "beats", "action-points")


def _from_version_1(battle: Data) -> Data:
    _drop_unseen_art(battle)
    # One that is not in the shape of a save is refused when it is converted, with the place named.
    with contextlib.suppress(LookupError, TypeError, ValueError, AttributeError):
        version_1_ground.migrate(battle)
        _queue_sitting_plans(battle)
        # Its replay is played again by the rules, which must be those that it was fought by.
        if battle["setup"]["ruleset"] in _GAINED_READINESS:
            battle["setup"].setdefault("options", {})["readiness"] = False
    return battle


def _drop_unseen_art(battle: Data) -> None:
    """It held every image that its map named, shown or not, and must not pass them on."""
    if art := msgspec.convert(battle.get("art"), MapArt | None):
        with contextlib.suppress(BadInput):  # Art past today's limits must still open.
            battle["art"] = msgspec.to_builtins(visible_art(art))


def _queue_sitting_plans(battle: Data) -> None:
    """A figure's plan for a sitting is now its queue and two of its standing orders.

    The recording's frames only lose theirs, which no replay showed.
    """
    for _, components in battle["state"]["entities"]:
        held = {each["type"]: each for each in components}
        if plan := held.pop("plan", None):
            chosen = held.get("standings", {}).get("values", {})
            chosen |= {"then": plan["then"], "contact": plan["contact"]}
            held["standings"] = {"type": "standings", "values": chosen}
            components[:] = [*held.values(), _queue_of(plan, held)]
    for frame in battle["recording"]:
        for _, components in frame.get("put", ()):
            components[:] = [each for each in components if each["type"] != "plan"]


def _queue_of(plan: Data, held: dict[str, Data]) -> Data:
    last, target = plan["order"], plan["target"]
    going = last and last["option"] in ("move", "run") and last["cell"] != held["position"]["cell"]
    broken_off = going and last != held.get("order", {}).get("command")
    orders = [{"command": last | {"via": []}}] if broken_off else []
    return {"type": "queue", "orders": orders, "last": last, "target": target}


MIGRATIONS: dict[int, Callable[[Data], Data]] = {1: _from_version_1}
