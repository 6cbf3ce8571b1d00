"""Makes maps and missions from a seed."""

from game.generation.fights import FightRecipe, GeneratedFight, generate_fight
from game.generation.maps import SIZES, GeneratedMap, generate_map
from game.generation.missions import mission_ids, mission_kinds
from game.generation.settings import map_settings, setting_ids

__all__ = [
    "SIZES",
    "FightRecipe",
    "GeneratedFight",
    "GeneratedMap",
    "generate_fight",
    "generate_map",
    "map_settings",
    "mission_ids",
    "mission_kinds",
    "setting_ids",
]
