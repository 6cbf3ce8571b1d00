"""The last custom battle's choices, kept from one sitting to the next."""

import json
from pathlib import Path

import msgspec

from game import api
from game.errors import BadInput
from game.muster.plan import Plan
from game.muster.ruleset_info import info
from game.storage.files import patiently, set_aside, write_whole
from game.storage.folders import home
from game.storage.saves import HUMAN


def plan_path() -> Path:
    return home() / "custom_battle.json"


def remember(plan: Plan) -> None:
    """A map's path may hold bytes that are no letters, which only the standard `json` keeps."""
    write_whole(plan_path(), json.dumps(msgspec.to_builtins(plan)).encode())


def recall() -> Plan:
    """Raises `BadInput` if it cannot be used, and then keeps the file under another name."""
    path = plan_path()
    try:
        return _checked(msgspec.convert(json.loads(patiently(path.read_bytes)), Plan))
    except (FileNotFoundError, NotADirectoryError):
        return Plan()
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError, BadInput) as error:
        aside = set_aside(path)
        problem = f"The last custom battle cannot be used: {str(error).rstrip('.')}"
        raise BadInput(f"{problem}. It is kept as {aside}, and this one starts afresh.") from None


def _checked(plan: Plan) -> Plan:
    info(plan.ruleset)
    if plan.recipe:
        plan.recipe.settled()
    for player in {*plan.players} - {HUMAN}:
        api.player(player)
    for ruleset, terms in plan.by_ruleset.items():
        msgspec.convert(terms.options, info(ruleset).kind.options_shape)
        for company in terms.companies:
            if company.ruleset != ruleset:
                raise BadInput(f"{company.name} are not for {ruleset}")
            for figure in company.figures:
                if company.book.checked_traits(figure.traits) != figure.traits:
                    raise BadInput(f"{figure.name} is not as this game wrote it")
    return plan
