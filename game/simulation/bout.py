"""One battle of a match, played out and measured."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game import api
from game.content.catalogue import Staged
from game.content.names import CONTROL
from game.content.spelling import spelt
from game.engine.components import Health
from game.engine.nerve.reading import state_of
from game.engine.setup import Setup
from game.engine.state import BattleState
from game.engine.systems.victory import beaten_sides
from game.errors import BadInput
from game.protocol.events import AnyEvent, Attacked
from game.protocol.relations import HUMAN
from game.protocol.seat import Player
from game.protocol.view import Result
from game.review.credits import FALLEN, CreditKind, credits_in

Measure = Literal["fielded", "casualties", "fled", "surrendered"] | CreditKind
MOST_BATTLES = 1_000_000
# The safety cap, for a battle whose clock has stuck or which has outrun its time limit.
MOST_DECISIONS_A_FIGURE_A_TICK = 500
MOST_OVERTIME = 1000
_STAND_IN = "veteran"


class Scores(NamedTuple):
    """Figures go by side and name, so namesakes on one side share a score."""

    figures: defaultdict[tuple[int, str], Counter[Measure]]
    weapons: defaultdict[str, Counter[Measure]]

    @classmethod
    def empty(cls) -> "Scores":
        return cls(defaultdict(Counter), defaultdict(Counter))

    def add(self, other: "Scores") -> None:
        for figure, counts in other.figures.items():
            self.figures[figure].update(counts)
        for weapon, counts in other.weapons.items():
            self.weapons[weapon].update(counts)


def score(state: BattleState, events: Sequence[AnyEvent]) -> Scores:
    """A casualty is down or dead at the end, and was felled by the last harm before it fell."""
    scores = Scores.empty()
    own = {f: scores.figures[state.side_of(f), state.name(f)] for f in state.figures()}
    casualties = [figure for figure in own if state.get(figure, Health).state in FALLEN]
    for figure, weapon, kind, amount in credits_in(events, casualties):
        if figure in own:
            own[figure][kind] += amount
        if weapon:
            scores.weapons[weapon][kind] += amount
    for counts in own.values():
        counts["fielded"] += 1
    for figure in casualties:
        own[figure]["casualties"] += 1
    for figure, counts in own.items():
        if (fate := state_of(state, figure)) == "fled" or fate == "surrendered":
            counts[fate] += 1
    return scores


class Match(Struct, frozen=True):
    """Each battle follows from this and its own number alone, whichever process plays it."""

    setup: Setup
    players: tuple[str, ...]  # For the sides that name none. Left empty, they are veterans.
    battles: int = 100
    seed: int = 1
    swap: bool = False
    logged: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.battles <= MOST_BATTLES:
            raise BadInput(f"Ask for from 1 to {MOST_BATTLES:,} battles, not {self.battles}.")
        sides = len(self.setup.open_sides)
        given = self.players or (_STAND_IN,) * sides
        if len(given) != sides:
            raise BadInput(f"Name a player for each of the {sides} sides, not {len(given)}.")
        players = tuple(spelt("computer player", name, api.PLAYERS) for name in given)
        msgspec.structs.force_setattr(self, "players", players)

    def seed_of(self, number: int) -> int:
        """Matches with different seeds share no battle."""
        return self.seed * MOST_BATTLES + number

    def seating(self, number: int) -> dict[int, int]:
        """Which player, counted from 0, has each side that names none of its own."""
        sides, turn = self.setup.open_sides, number * self.swap
        return {side: (place + turn) % len(sides) for place, side in enumerate(sides)}

    def names(self, number: int) -> list[str]:
        """Who plays each side. The computer stands in where the scenario seats a person."""
        seated = self.setup.seating([self.players[n] for n in self.seating(number).values()])
        return [_STAND_IN if name == HUMAN else name for name in seated]


class SideRecord(Struct):
    """What one side was asked in one battle."""

    think_ms: list[float] = []
    reactions: int = 0
    orders_before_blow: int = 0


class Bout(Struct, frozen=True):
    number: int
    result: Result | None  # None if the safety cap stopped it.
    ticks: int
    sides: tuple[SideRecord, ...]
    came_to_blows: bool
    scores: Scores
    log: bytes = b""  # Lines of JSON, if the match is logged.
    given_up: bool = False  # The losers ran or surrendered, and were not all brought down.


def fight(match: Match, number: int, stopped: Callable[[], bool] = lambda: False) -> Bout:
    seed = match.seed_of(number)
    names = match.names(number)
    players = [api.player(name, seed) for name in names]
    battle = api.begin(Staged(match.setup), seed)
    sides, state = play_out(battle, players, stopped), battle.state
    events = state.history.since(0)
    log = _log(number, seed, names, events) if match.logged else b""
    scores, given_up = score(state, events), _is_given_up(state)
    return Bout(number, battle.result, state.tick, sides, _has_blow(events), scores, log, given_up)


def play_out(
    battle: api.Battle, players: Sequence[Player], stopped: Callable[[], bool] = lambda: False
) -> tuple[SideRecord, ...]:
    """To its end, or to the safety cap."""
    state, sides = battle.state, tuple(SideRecord() for _ in players)
    setup = state.setup
    allowance = MOST_DECISIONS_A_FIGURE_A_TICK * len((*setup.recruits, *setup.reinforcements))
    struck, tick, asked = _has_blow(state.history.since(0)), state.tick, 0
    while (decision := battle.decision) and not stopped():
        tick, asked = state.tick, asked + 1 if state.tick == tick else 1
        if asked > allowance or tick > setup.time_limit + MOST_OVERTIME:
            break
        record, started = sides[decision.side], perf_counter()
        command = players[decision.side].choose(battle.seat(decision.side))
        record.think_ms.append(1000 * (perf_counter() - started))
        record.reactions += decision.kind == "reaction"
        record.orders_before_blow += decision.kind == "order" and not struck
        struck = _has_blow(battle.submit(command)) or struck
    return sides


def _is_given_up(state: BattleState) -> bool:
    losers = (figure for side in beaten_sides(state) for figure in state.figures(side))
    return any(state_of(state, figure) in ("fled", "surrendered") for figure in losers)


def _has_blow(events: Sequence[AnyEvent]) -> bool:
    return any(isinstance(event, Attacked) for event in events)


def _log(number: int, seed: int, names: list[str], events: Sequence[AnyEvent]) -> bytes:
    opening = {"event": "started", "tick": 0, "seed": seed, "players": names}
    lines = (line | {"battle": number} for line in (opening, *msgspec.to_builtins(events)))
    return "".join(f"{_json(line)}\n" for line in lines).encode()


def _json(data: object) -> str:
    """JSON itself escapes only the first 32 of the control characters."""
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", msgspec.json.encode(data).decode())
