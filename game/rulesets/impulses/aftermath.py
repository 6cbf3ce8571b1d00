"""What the result screen adds: which of the wounded live."""

from collections.abc import Iterator

from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.view import Result
from game.rulesets.impulses import wounds
from game.rulesets.impulses.numbers import PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.wording import in_pd
from game.rulesets.impulses.wounds import WOUNDS

_SURVIVES = "survives"


def story(state: BattleState, result: Result) -> Iterator[str]:
    for me in _wounded(state):
        damage = in_pd(me.health.damage)
        if me.health.damage >= WOUNDS.fatal:
            yield f"{me.name} dies within minutes, of {damage}."
            continue
        odds = nearest(100 * wounds.survival(me, me.injuries.treated))
        fate = _SURVIVES if state.roll(PERCENTILE) < odds else "later dies of"
        care = "after first aid" if me.injuries.treated else "untreated"
        yield f"{me.name} {fate} {damage}: {odds} in 100 live, {care}."


def died_later(state: BattleState, result: Result) -> list[FigureId]:
    """The story is the only record of its dice. It has a line for each of the wounded."""
    fates = zip(_wounded(state), result.story, strict=False)
    return [me.id for me, line in fates if not line.startswith(f"{me.name} {_SURVIVES} ")]


def _wounded(state: BattleState) -> list[Soldier]:
    soldiers = (read(state, figure) for figure in state.figures())
    return [me for me in soldiers if me.health.damage]
