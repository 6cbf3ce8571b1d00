"""What a battle has left of each figure, read from its last state and its log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game import api
from game.campaign.state import BattleOutcome
from game.engine.cast_components import Captured, Hostage
from game.engine.components import Health
from game.engine.condition import Condition, whole_condition
from game.engine.explosives import TRAIT
from game.engine.nerve.changes import is_cornered
from game.engine.nerve.reading import state_of
from game.engine.nerve.sides import why_beaten
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import AnyEvent, Attacked, Defended
from game.review.credits import FALLEN, felling_blows

FieldFate = Literal["home", "dead", "taken"]


class FieldReturn(Struct):
    name: str
    fate: FieldFate
    health: Health
    condition: Condition
    uses: Counter[tuple[str, str]]
    felled: list[str]
    felled_by: str = ""
    weapon: str = ""  # That felled it.
    died_later: bool = False
    carried_by: str = ""


class Debrief(Struct, frozen=True):
    outcomes: tuple[BattleOutcome, ...]  # By side, as is the next.
    figures: tuple[list[FieldReturn], ...]


def debrief(battle: api.Battle, quitter: int | None = None) -> Debrief:
    """If the battle is not over, `quitter` is the side that leaves it."""
    state, result, log = battle.state, battle.result, battle.state.history.since(0)
    winner = result.winner if result else 1 - (quitter or 0)
    later = {*state.rules.combat.died_later(state, result)} if result else set()
    blows = {f: blow for f, blow in felling_blows(log).items() if _has_fallen(state, f, later)}
    uses, outcomes, sides = _uses(state, log), list[BattleOutcome](), []
    for side in state.setup.side_numbers:
        lost = winner is not None and state.hostile(side, winner)
        returns = {}
        for figure in state.figures(side):
            felled = (f for f, blow in blows.items() if blow.source == figure)
            returns[figure] = made = FieldReturn(
                state.name(figure),
                _fate(state, figure, lost, figure in later, quits=result is None),
                state.get(figure, Health),
                whole_condition(state, figure),
                uses[figure] + Counter({("battles", ""): 1}),
                [state.name(f) for f in felled if state.hostile(side, state.side_of(f))],
                died_later=figure in later and state.get(figure, Health).state != "dead",
            )
            if blow := blows.get(figure):
                made.felled_by = "" if blow.source is None else state.name(blow.source)
                made.weapon = blow.weapon
        if lost:
            _carry_off(state, returns)
        got_away = any(each.fate == "home" for each in returns.values())
        left = got_away and (result is None or why_beaten(state, side) is not None)
        if winner is None:
            outcomes.append("drawn")
        else:
            outcomes.append("won" if not lost else "withdrew" if left else "lost")
        sides.append([*returns.values()])
    return Debrief(tuple(outcomes), tuple(sides))


def _has_fallen(state: BattleState, figure: FigureId, later: set[FigureId]) -> bool:
    health = state.get(figure, Health)
    overrun = state_of(state, figure) == "surrendered" and health.wounds
    return health.state in FALLEN or figure in later or bool(overrun)


def _fate(state: BattleState, figure: FigureId, lost: bool, dies: bool, quits: bool) -> FieldFate:
    """The winners have the field, and with it their own fallen and the losers'."""
    now = state.get(figure, Health).state
    if dies or now == "dead":
        return "dead"
    held = state.find(figure, Captured) or state.find(figure, Hostage)
    caught = held or now == "down" or state_of(state, figure) == "surrendered"
    if quits and now == "up":
        caught = caught or is_cornered(state.known(state.side_of(figure)), figure)
    return "taken" if lost and caught else "home"


def _carry_off(state: BattleState, returns: dict[FigureId, FieldReturn]) -> None:
    """Each who gets away brings one of the fallen."""
    bearers = [r for f, r in returns.items() if r.fate == "home" and not state.is_civilian(f)]
    fallen = [r for r in returns.values() if r.fate == "taken" and r.health.state == "down"]
    for bearer, friend in zip(bearers, fallen, strict=False):
        friend.fate, friend.carried_by = "home", bearer.name


def _uses(
    state: BattleState, log: Sequence[AnyEvent]
) -> defaultdict[FigureId | None, Counter[tuple[str, str]]]:
    def ids(table: str) -> Iterator[tuple[str, str]]:
        entries = state.setup.armoury.get(table, {})
        return ((entry.get("name", key).lower(), key) for key, entry in entries.items())

    uses = defaultdict[FigureId | None, Counter[tuple[str, str]]](Counter)
    weapons = dict(ids(TRAIT)) | dict(ids("weapons"))
    for event in log:
        if isinstance(event, Attacked):
            weapon = weapons.get(event.weapon.lower())
            uses[event.attacker][("attacks", weapon) if weapon else ("spells", "")] += 1
        elif isinstance(event, Defended):
            uses[event.figure]["defences", event.method] += 1
    return uses
