"""A seat as messages, which hold what its side knows and no more.

The setup goes once. After it, each message says only what has changed.
"""

from itertools import compress, count
from operator import ne

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.board.field import bits_of, cells_of_bits
from game.board.grid import Cell
from game.engine.codec import Tagged, tag_of, tagged, untag
from game.engine.components import BATTLE, Component, Entity, Turn
from game.engine.knowledge import Knowledge
from game.engine.referee import Pause, Referee, seat_of
from game.engine.ruleset import Ruleset
from game.engine.seeing import watched_cells
from game.engine.setup import PublicSetup
from game.engine.state import BattleState
from game.engine.steps import Question
from game.protocol.decision import Decision
from game.protocol.events import AnyEvent, Ticked
from game.protocol.seat import Seat

# Each entity's components, by their tags.
Tags = dict[Entity, dict[str, Component]]

# An armoury must have a type of figure, and a scenario's own would tell whom to expect.
_NO_TYPES = {"figures": {"anyone": {}}, "standard_force": ["anyone"]}


class SeatMessage(Struct, frozen=True, omit_defaults=True):
    side: int
    put: tuple[tuple[Entity, Tagged], ...]
    dropped: tuple[tuple[Entity, str], ...]
    kept: int  # How much of the log still stands. An undo shortens it.
    events: tuple[AnyEvent, ...]
    turns: tuple[Turn, ...]
    decision: Decision | None = None
    question: Tagged | None = None
    # A bit for each cell in view, if they have changed. A crowd's take many frames to work out.
    watched: bytes = b""


def setup_to_send(state: BattleState) -> PublicSetup:
    """With as much of the armoury and the options as it takes to run the previews."""
    setup, secret = state.setup, state.rules.secret_options
    options = {name: value for name, value in setup.options.items() if name not in secret}
    hidden = setup.secret_zones
    zones = (z for z in setup.board.zones if z.name not in hidden or z.kind == "deployment")
    board = replace(setup.board, zones=tuple(zones)) if hidden else setup.board
    return replace(setup.public, board=board, armoury=setup.armoury | _NO_TYPES, options=options)


class SeatWriter:
    """It remembers what one reader has been told of one side."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._known: Tags = {}
        self._log: list[AnyEvent] = []
        self._pause: Pause | None = None
        self._watched = b""

    def write(self, battle: Referee) -> SeatMessage | None:
        """None if the side has nothing new, so that what others do unseen leaves no trace."""
        knowledge, pause = battle.state.known(self._side), battle.pause_for(self._side)
        known = _renumbered(knowledge)
        log = battle.state.history.logs[self._side]
        kept = min(len(log), len(self._log))
        if log[:kept] != self._log[:kept]:
            kept = next(compress(count(), map(ne, log, self._log)))
        if (known, pause) == (self._known, self._pause) and kept == len(log) == len(self._log):
            return None
        before, self._known, self._pause = self._known, known, pause
        self._log[kept:] = events = log[kept:]
        put = (
            (entity, msgspec.to_builtins(component))
            for entity, held in known.items()
            for tag, component in held.items()
            if before.get(entity, {}).get(tag) != component
        )
        dropped = (
            (entity, tag)
            for entity, held in before.items()
            for tag in held
            if tag not in known.get(entity, {})
        )
        return SeatMessage(
            self._side,
            tuple(put),
            tuple(dropped),
            kept,
            tuple(events),
            pause.turns,
            pause.decision,
            msgspec.to_builtins(pause.question),
            self._newly_watched(knowledge) if knowledge.fog else b"",
        )

    def has_news(self, battle: Referee) -> bool:
        """Whether more than time has passed, since the last message."""
        log, told = battle.state.history.logs[self._side], len(self._log)
        return log[:told] != self._log or not all(isinstance(e, Ticked) for e in log[told:])

    def _newly_watched(self, known: Knowledge) -> bytes:
        before = self._watched
        self._watched = bits_of(watched_cells(known, self._side))
        return b"" if self._watched == before else self._watched


class SeatReader:
    """Makes a seat of each of one writer's messages. They share a board, and so its caches."""

    def __init__(self, setup: PublicSetup, rules: Ruleset) -> None:
        self._setup, self._rules = setup, rules
        self._components, self._questions = tagged(Component, rules), tagged(Question, rules)
        self._held: Tags = {}
        self._visible = frozenset[Cell]()
        self._log: list[AnyEvent] = []

    def read(self, message: SeatMessage) -> Seat:
        for entity, tag in message.dropped:
            del self._held[entity][tag]
        for entity, data in message.put:
            component = untag("component", self._components, data)
            self._held.setdefault(entity, {})[data["type"]] = component
        contents = {entity: tuple(held.values()) for entity, held in self._held.items() if held}
        known = Knowledge(self._setup, self._rules, message.side, contents)
        self._log = [*self._log[: message.kept], *message.events]  # Earlier seats keep theirs.
        asked = message.question
        question = untag("question", self._questions, asked) if asked else None
        seat = seat_of(known, self._log, Pause(message.decision, question, message.turns))
        if message.watched:
            self._visible = cells_of_bits(known.grid, message.watched)
        seat.visible = self._visible if known.fog else None
        return seat


def _renumbered(known: Knowledge) -> Tags:
    """Figures keep their numbers. The gaps among the rest would count the attacks made unseen.

    The tags are sorted, since the order in which components were added has a history too.
    """
    lasting = {BATTLE, *known.figures()}
    spare = count(max(lasting) + 1)
    return {
        entity if entity in lasting else next(spare): {
            tag_of(component): component for component in sorted(held, key=tag_of)
        }
        for entity, held in known.contents().items()
    }
