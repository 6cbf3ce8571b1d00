"""A figure in as few keys as will give it."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.content.armoury import overlaid
from game.content.civilians import ROLE
from game.content.pictures.portraits import SUFFIX
from game.engine.setup import Recruit, Setup
from game.rulesets import ruleset
from game.storage.files import write_whole


def written_figure(recruit: Recruit, setup: Setup, folder: Path) -> dict[str, Any]:
    """Who it is, wherever it may be. Its picture is written under the folder."""
    implied = ruleset(setup.ruleset).unarmed if recruit.conduct else {}
    keys = {"name": recruit.name, **by_type(recruit.traits, setup.armoury["figures"], implied)}
    if implied and "type" not in keys and keys.get("role") == ROLE:
        del keys["role"]
    if recruit.held:
        keys["held"] = True
    if recruit.conduct and not (recruit.held and recruit.conduct == "follow"):
        keys["conduct"] = recruit.conduct
    if recruit.picture:
        keys["picture"] = f"pictures/{sha256(recruit.picture).hexdigest()[:12]}{SUFFIX}"
        write_whole(folder / keys["picture"], recruit.picture)
    return keys


def placed_figure(recruit: Recruit, setup: Setup, folder: Path) -> dict[str, Any]:
    """With where it is, and how it has fared."""
    pose, keys = recruit.pose, written_figure(recruit, setup, folder)
    keys |= {"at": pose.cell, "facing": setup.board.grid.compass(pose.facing)}
    if pose.stance != "standing":
        keys["stance"] = pose.stance
    return keys | ({"condition": recruit.condition} if recruit.condition else {})


def by_type(
    traits: Mapping[str, Any], types: Mapping[str, Any], implied: Mapping[str, Any]
) -> dict[str, Any]:
    """The nearest of the armoury's types and how the figure differs, if that is shorter."""

    def stated(table: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in table.items() if key not in implied}

    own = stated(traits)
    ways = (
        {"type": name, **changes}
        for name, usual in types.items()
        if overlaid(stated(usual), changes := beyond(usual, own)) == own
    )
    return min((own, *ways), key=lambda way: len(str(way)))


def beyond(stock: Mapping[str, Any], table: Mapping[str, Any]) -> dict[str, Any]:
    """What must be laid over the stock to give this table."""
    return {
        key: beyond(stock[key], value) if isinstance(stock.get(key), dict) else value
        for key, value in table.items()
        if stock.get(key) != value
    }
