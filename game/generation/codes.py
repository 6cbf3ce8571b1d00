"""A fight as ten letters and digits, to read out or paste to a friend."""

import unicodedata
import zlib
from typing import get_args

from game.board.grid import GridKind
from game.content.spelling import plain, shown
from game.errors import BadInput
from game.generation.fights import MOST_RECRUITS, FightRecipe
from game.generation.maps import SIZES
from game.generation.missions import mission_kinds
from game.generation.settings import map_settings
from game.rulesets import RULESET_IDS

# Raise it in a release whose maps or missions come out differently. Older codes are then refused.
EDITION = 1
CODED_SEEDS = 1_000_000

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no two signs alike.
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 10
_CHECK = 1021  # A prime, so any one wrong sign, or two neighbours exchanged, is found.
_RULESET_MARKS = 128
# How many values each has: setting, mission, ruleset, grid, size, figures and seed.
_RADICES = 10, 10, _RULESET_MARKS, 2, len(SIZES), MOST_RECRUITS, CODED_SEEDS
_WHOLE = len(_ALPHABET) ** _LENGTH // _CHECK
# It has no factor in common with that, and makes the codes of like fights look unlike.
_SHUFFLE = 681_546_372_917


def code_of(recipe: FightRecipe) -> str:
    """Such as "7K2M9-QXD4F"."""
    recipe = recipe.settled()
    if not 0 <= recipe.seed < CODED_SEEDS:
        raise BadInput(f"A fight with a code has a seed from 0 to {CODED_SEEDS - 1:,}.")
    parts = (
        map_settings()[recipe.setting].number,
        mission_kinds()[recipe.mission].number,
        _mark(recipe.ruleset),
        get_args(GridKind).index(recipe.grid),
        list(SIZES).index(recipe.size or "small"),
        (recipe.figures or 1) - 1,
        recipe.seed,
    )
    number = 0
    for part, radix in zip(parts, _RADICES, strict=True):
        number = number * radix + part
    number = (number + 1) * _SHUFFLE % _WHOLE * _CHECK + EDITION
    signs = "".join(_ALPHABET[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{signs[:5]}-{signs[5:]}"


def recipe_of(code: str) -> FightRecipe:
    """Letter case, spaces and dashes make no difference, and O, I and L are taken for digits."""
    signs, number = _signs(code), 0
    if stranger := next((sign for sign in signs if sign not in _ALPHABET), None):
        raise BadInput(f"No code has {shown(stranger)} in it. Check {shown(code)} for a slip.")
    if len(signs) != _LENGTH:
        problem = f"A code has {_LENGTH} letters and digits, and {shown(code)} has {len(signs)}"
        raise BadInput(f"{problem}. Check it for a slip.")
    for sign in signs:
        number = number * len(_ALPHABET) + _ALPHABET.index(sign)
    number, check = divmod(number, _CHECK)
    number, parts = number * pow(_SHUFFLE, -1, _WHOLE) % _WHOLE - 1, list[int]()
    for radix in reversed(_RADICES):
        number, part = divmod(number, radix)
        parts.insert(0, part)
    setting, mission, mark, grid, size, figures, seed = parts
    settings = {each.number: name for name, each in map_settings().items()}
    missions = {each.number: name for name, each in mission_kinds().items()}
    if check != EDITION or number or setting not in settings or mission not in missions:
        cure = "Check it for a slip, and that it is from this version of the game."
        raise BadInput(f"{shown(code)} is not the code of any fight. {cure}")
    if not (ruleset := next((each for each in RULESET_IDS if _mark(each) == mark), None)):
        raise BadInput(f"{shown(code)} is for a ruleset that is not installed. Install it first.")
    return FightRecipe(
        setting=settings[setting],
        mission=missions[mission],
        ruleset=ruleset,
        seed=seed,
        grid=get_args(GridKind)[grid],
        size=list(SIZES)[size],
        figures=figures + 1,
    )


def is_whole(code: str) -> bool:
    """Whether enough has been typed to judge it."""
    return len(_signs(code)) >= _LENGTH


def looks_like_a_code(text: str) -> bool:
    """Near enough that a slip in it should be told as one, and not as an unknown name."""
    signs, groups = _signs(text), text.replace("-", " ").split()
    shaped = any(map(str.isdigit, text)) or [*map(len, groups)] == [_LENGTH // 2] * 2
    if abs(len(signs) - _LENGTH) > 1 or not signs.isalnum():
        return False
    try:
        return shaped or bool(recipe_of(text))
    except BadInput:
        return False


def _signs(code: str) -> str:
    """Without what comes along when it is pasted from a sentence."""
    signs = (sign for sign in plain(code) if unicodedata.category(sign) != "Cf")
    return "".join(signs).strip("\"'`\u201c\u201d\u2018\u2019.,").upper().translate(_LOOKALIKES)


def _mark(ruleset_id: str) -> int:
    return zlib.crc32(ruleset_id.encode()) % _RULESET_MARKS
