"""What a game master has ruled about a figure: modifiers to its rolls, and who can see it."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.checks import Check, CheckOdds
from game.engine.components import Component
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.forecast import Forecast, Modifier, Odds

RULE = "board.referee"

C = TypeVar("C", bound=Check)


class Adjustment(Struct, frozen=True):
    """In points on the dice. More is better for the figure, whichever way they are read."""

    name: str
    value: int
    lasting: bool = False  # Otherwise the next roll uses it up.


class Adjustments(Component, frozen=True, tag="adjustments"):
    shown = "seen"
    held: tuple[Adjustment, ...] = ()


class Visibility(Component, frozen=True, tag="visibility"):
    """The sides that see a figure, and those that do not, whatever their lines of sight."""

    watched = True
    revealed_to: tuple[int, ...] = ()
    hidden_from: tuple[int, ...] = ()


def ruled_visible(scene: Scene, side: int, figure: FigureId) -> bool | None:
    """None where it is left to the lines of sight."""
    ruled = scene.find(figure, Visibility)
    if ruled is None or side not in (*ruled.revealed_to, *ruled.hidden_from):
        return None
    return side in ruled.revealed_to


def adjusted(scene: Scene, check: C, roller: FigureId | None) -> C:
    """The check as it is really made. An opponent's modifiers count against the roller."""
    terms = (*_terms(scene, roller, 1), *_terms(scene, check.opponent, -1))
    if not terms:
        return check
    trial = check.trial.eased(sum(term.value for term in terms))
    return replace(check, modifiers=(*check.modifiers, *terms), trial=trial)


def adjusted_forecast(scene: Scene, told: Forecast, actor: FigureId, defends: bool) -> Forecast:
    """The harm that is expected keeps its proportion to the chance that the attack gets through."""
    odds, answer = _odds(scene, told.odds, actor), _odds(scene, told.answer, told.target)
    change = _proportion(told.odds, odds, defends) * _proportion(told.answer, answer, True)
    return in_proportion(replace(told, odds=odds, answer=answer), change)


def in_proportion(told: Forecast, change: float) -> Forecast:
    if change == 1:
        return told
    return replace(told, harm=min(1.0, told.harm * change), down=min(1.0, told.down * change))


def proportion(before: float, after: float) -> float:
    return after / before if before else 1.0


def _proportion(before: Odds | None, after: Odds | None, of_failure: bool) -> float:
    if before is None or after is None:
        return 1.0
    if of_failure:
        return proportion(1 - before.chance, 1 - after.chance)
    return proportion(before.chance, after.chance)


def _odds(scene: Scene, odds: Odds | None, roller: FigureId | None) -> Odds | None:
    if isinstance(odds, CheckOdds) and (made := adjusted(scene, odds.check, roller)) != odds.check:
        return made.odds
    return odds


def _terms(scene: Scene, figure: FigureId | None, sign: int) -> Iterator[Modifier]:
    if figure is not None and (found := scene.find(figure, Adjustments)):
        whose = f"{scene.name(figure)}: " if sign < 0 else ""
        yield from (Modifier(whose + each.name, sign * each.value, RULE) for each in found.held)
