"""A figure on a proving ground, facing each of its ruleset's standard figures."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from msgspec import Struct

from game.engine.explosives import TRAIT
from game.engine.referee import Referee
from game.engine.setup import Recruit
from game.errors import BadInput
from game.muster.forms import Values
from game.muster.ruleset_info import RulesetInfo, info, laid, open_ground
from game.protocol.decision import FigureId
from game.protocol.seat import Seat
from game.protocol.sheet import Sheet
from game.protocol.view import FigureView, Pose

_OPPONENTS = 4
_GROUND = (61, 5)
_ROW = 4
_MOST_PRELIMINARIES = 20
_SPRINT = 10  # Ticks.


class TrialResult(Struct, frozen=True):
    """Rates are in whole figures put out of the fight in a tick, averaged over the opponents."""

    close: float  # What it deals to a neighbour.
    far: float  # What it deals from afar.
    suffered: float  # What it takes, at whichever distance suits the opponent.
    pace: float  # Cells in a tick.


def portrait(book: RulesetInfo, traits: Values) -> tuple[FigureView, Sheet]:
    return _portrait(book, json.dumps(traits))


@lru_cache(maxsize=512)
def _portrait(book: RulesetInfo, written: str) -> tuple[FigureView, Sheet]:
    seat = _arena(book, json.loads(written)).seat(0)
    return seat.view.figures[0], seat.sheet(seat.view.figures[0].id)


def _arena(book: RulesetInfo, traits: Values) -> Referee:
    """The figure is the first in a seat's view."""
    stock = info(book.kind.id).standard_force(_OPPONENTS)
    recruits = [Recruit("", 0, Pose((0, _ROW), 0), traits)]
    recruits += [Recruit("", 1, Pose((60 - n, 0), 0), each) for n, each in enumerate(stock)]
    options = {"blasts": True} if traits.get(TRAIT) else {}  # So that its sheet has them.
    return Referee(laid(book.setup(open_ground(*_GROUND), recruits, options)))


def _joined(arena: Referee) -> Seat:
    """Some rulesets ask who is taking part before anybody can be attacked."""
    for _ in range(_MOST_PRELIMINARIES):
        asked = arena.decision
        if not (asked and asked.default) or any(o.intent == "attack" for o in asked.options):
            break
        arena.submit(asked.default)
    return arena.seat(0)


def showing(book: RulesetInfo, traits: Values, afar: int) -> TrialResult:
    """`afar` is in cells."""
    return _showing(book, json.dumps(traits, sort_keys=True), afar)


@lru_cache(maxsize=2048)
def _showing(book: RulesetInfo, written: str, afar: int) -> TrialResult:
    """It strikes with the best of what it carries, so the order of its kit changes no price."""
    distances = (1, afar)
    close = far = 0.0
    suffered = []
    for traits in _readied(book, json.loads(written)):
        seat = _joined(_arena(book, traits))
        own, *others = (figure.id for figure in seat.view.figures)
        near, off = (fmean(_rate(seat, own, each, gap) for each in others) for gap in distances)
        close, far = max(close, near), max(far, off)
        suffered.append(fmean(max(_rate(seat, e, own, gap) for gap in distances) for e in others))
    return TrialResult(close, far, min(suffered), _pace(seat, own))


def _readied(book: RulesetInfo, traits: Values) -> Iterator[Values]:
    """The figure as written, and with each other weapon that it carries in hand instead."""
    yield traits
    armed = [field for field in book.trait_fields if field.takes_weapons and field.value(traits)]
    lists, slots = ([each for each in armed if each.kind == kind] for kind in ("words", "word"))
    others = [field.led_by(traits, name) for field in lists for name in field.value(traits)[1:]]
    others += [
        one.changed(other.changed(traits, one.value(traits)), other.value(traits))
        for one, other in combinations(slots, 2)
    ]
    for each in others:
        try:
            yield book.checked_traits(each)
        except BadInput:
            continue


def _rate(seat: Seat, attacker: FigureId, target: FigureId, gap: int) -> float:
    grid, here, there = seat.view.board.grid, (1, _ROW), (1 + gap, _ROW)
    poses = (Pose(a, grid.facing_towards(a, b)) for a, b in ((here, there), (there, here)))
    seen = seat.prospect(attacker, target, *poses)
    return max(seen.harm, seen.down) / seen.period


def _pace(seat: Seat, figure: FigureId) -> float:
    reach = seat.range_of(figure, _SPRINT)
    cell = max(reach, key=lambda each: (each[0], -reach[each].tick), default=None)
    return cell[0] / max(1, reach[cell].tick - seat.view.tick) if cell else 0.0
