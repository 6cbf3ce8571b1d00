"""What a map maker's properties and classes mean to the game."""

import math
from collections.abc import Collection
from typing import Any, get_args

from msgspec.structs import replace

from game.board.board import LEVELS
from game.board.terrain import Movement, Terrain, terrain_kinds
from game.content.places import at
from game.content.spelling import lookalike, plain, shown, spelt
from game.errors import BadInput

_FIGURES = {
    "height": math.inf,
    "concealment": 1,
    "protection": math.inf,
    "toughness": math.inf,
    "burntime": math.inf,
}  # With the most allowed.
# Other games' maps have a "strength" and a "fuel" of their own.
_FIELDS = {"toughness": "strength", "burntime": "fuel"}
TERRAIN_PROPERTIES = ("terrain", "movement", *_FIGURES)
_ZONE_CLASSES = ("deployment", "objective")
# Maps carry properties and classes for other programs, so only a near miss counts as a slip.
_SLIP = 0.85


def refuse_misspelt_terrain(properties: dict[str, str], where: str) -> None:
    if "terrain" not in properties:
        _refuse_slips(properties, ("terrain",), f"{where}: the property")


def speaks_of_terrain(properties: dict[str, str]) -> bool:
    return any(name in properties for name in TERRAIN_PROPERTIES)


def is_our_terrain(text: str) -> bool:
    """A slip for one of ours counts, so that it is refused and not passed over."""
    known = [name for kind, each in terrain_kinds().items() for name in (kind, each.name)]
    return bool(lookalike(text, known, _SLIP))


def terrain_named(text: str, where: str) -> Terrain:
    kinds = terrain_kinds()
    names = {plain(each.name): kind for kind, each in kinds.items()}
    with at(where):
        return kinds[spelt("terrain", names.get(plain(text), text), kinds)]


def terrain_over(beneath: Terrain, properties: dict[str, str], where: str) -> Terrain:
    """The terrain that these properties name, or else the one beneath, with their overrides."""
    terrain = beneath
    if "terrain" in properties:
        terrain = terrain_named(properties["terrain"], where)
        strangers = [name for name in properties if name not in TERRAIN_PROPERTIES]
        _refuse_slips(strangers, ("movement", *_FIGURES), f"{where}: the property")
    changes: dict[str, Any] = {
        _FIELDS.get(name, name): _figure(name, properties[name], where)
        for name in _FIGURES
        if name in properties
    }
    if "movement" in properties:
        with at(where):
            changes["movement"] = spelt("movement", properties["movement"], get_args(Movement))
    return replace(terrain, **changes)


def level_from(text: str, subject: str = "The level") -> int:
    level = number_from(text.replace("\N{MINUS SIGN}", "-"))
    if level not in LEVELS:
        span = f"from {LEVELS[0]} to {LEVELS[-1]}"
        raise BadInput(f"{subject} is {shown(text)}. Make it a whole number of metres {span}.")
    return int(level)


def number_from(text: str) -> float:
    """NaN if it is not one."""
    try:
        return float(text)
    except ValueError:
        return math.nan


def zone_kind(class_name: str, where: str) -> str | None:
    kind = plain(class_name)
    if kind in _ZONE_CLASSES:
        return kind
    _refuse_slips([kind], _ZONE_CLASSES, f"{where}: the class")
    return None


def zone_side(properties: dict[str, str], where: str) -> int:
    """People count sides from 1, and the engine from 0."""
    side = properties.get("side")
    if side not in ("1", "2"):
        found = "no side" if side is None else f'side "{side}"'
        cure = 'Give it an int property "side" of 1 or 2.'
        raise BadInput(f"{where}: this deployment zone has {found}. {cure}")
    return int(side) - 1


def _refuse_slips(words: Collection[str], known: Collection[str], subject: str) -> None:
    for word in words:
        if guess := lookalike(word, known, _SLIP):
            raise BadInput(f'{subject} "{word}" looks misspelt. Call it "{guess}", or rename it.')


def _figure(name: str, text: str, where: str) -> float:
    value, most = number_from(text), _FIGURES[name]
    if not (math.isfinite(value) and 0 <= value <= most):
        span = "of 0 or more" if most == math.inf else f"from 0 to {most}"
        raise BadInput(f'{where}: the {name} is "{text}". Make it a number {span}, such as 0.5.')
    return value
