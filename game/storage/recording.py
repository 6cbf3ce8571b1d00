"""A battle's past, kept as it happens: the state before each order and as each tick starts."""

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec import Struct

from game.engine import codec
from game.engine.codec import Tagged
from game.engine.components import Entity
from game.engine.dice import Dice
from game.engine.state import BattleState
from game.engine.world import Contents
from game.errors import BadInput
from game.protocol.decision import Command, Decision, FigureId
from game.protocol.queues import Directive, GiveCode
from game.protocol.words import command_in_words
from game.wording import listed

# Each entity's components, by their tags.
Holdings = dict[Entity, dict[str, Tagged]]


class Answer(Struct, frozen=True, omit_defaults=True):
    """A command, with the words that the rules had for it at the time."""

    side: int
    actor: FigureId | None
    kind: Literal["order", "reaction", "dice"]
    command: Command
    text: str
    reason: str = ""


class Frame(Struct, frozen=True, omit_defaults=True):
    """How the state differs from that of the frame before or, if it is `whole`, from nothing."""

    tick: int
    told: int
    next_entity: Entity
    dice: Dice
    stack: tuple[Tagged, ...] = ()
    put: tuple[tuple[Entity, tuple[Tagged, ...]], ...] = ()
    dropped: tuple[tuple[Entity, str], ...] = ()
    deleted: tuple[Entity, ...] = ()
    whole: bool = False
    answer: Answer | None = None  # What was then ordered. None as a tick starts.
    stills: tuple[bytes, ...] = ()  # How it looked from each viewpoint: see `review.stills`.


class Recording:
    def __init__(self, frames: Iterable[Frame] = ()) -> None:
        self.frames = list(frames)
        self._last: Contents | None = None
        self._holdings: list[Holdings] = []  # For each frame, as far as they have been wanted.

    def add(self, state: BattleState, answer: Answer | None = None) -> None:
        snapshot, last = state.snapshot(), self._last or {}
        put, dropped = [], []
        for entity, held in sorted(snapshot.contents.items()):
            before = last.get(entity)
            if held != before:
                put.append((entity, _plain(each for each in held if each not in (before or ()))))
                kept = set(map(type, held))
                dropped += [
                    (entity, codec.tag_of(each)) for each in before or () if type(each) not in kept
                ]
        frame = Frame(
            state.tick,
            snapshot.told,
            snapshot.next_entity,
            snapshot.dice,
            _plain(snapshot.stack),
            tuple(put),
            tuple(dropped),
            tuple(sorted(last.keys() - snapshot.contents.keys())),
            self._last is None,
            answer,
        )
        self.frames.append(frame)
        self._last = snapshot.contents

    def close(self, state: BattleState) -> None:
        """End with a frame of a finished battle, unless that has been done."""
        last = self.frames[-1] if self.frames else None
        if last is None or last.answer or last.told != len(state.history.records):
            self.add(state)

    def state_at(self, number: int, now: BattleState) -> BattleState:
        """A state of its own, as this battle's was at that frame."""
        for frame in self.frames[len(self._holdings) : number + 1]:
            self._holdings.append(_after(frame, {} if frame.whole else self._holdings[-1]))
        frame = self.frames[number]
        entities = [(e, list(held.values())) for e, held in self._holdings[number].items()]
        history = now.history.records[: frame.told]
        state = codec.PackedState(
            entities, frame.next_entity, list(frame.stack), frame.dice, history
        )
        try:
            return codec.unpack(now.setup, now.rules, state)
        except msgspec.ValidationError as error:
            raise BadInput(f"This part of the recording cannot be read ({error}).") from None

    def cut(self, length: int) -> None:
        """Forget all but the first so many frames."""
        del self.frames[length:], self._holdings[length:]
        self._last = None

    def take_back(self, side: int) -> None:
        """Forget the side's last answer, and all that followed it."""
        answers = enumerate(frame.answer for frame in self.frames)
        self.cut(max((n for n, answer in answers if answer and answer.side == side), default=0))


def _after(frame: Frame, before: Holdings) -> Holdings:
    """What has not changed is shared with the state before."""
    state = {entity: held for entity, held in before.items() if entity not in frame.deleted}
    for entity, components in frame.put:
        state[entity] = state.get(entity, {}) | {each["type"]: each for each in components}
    for entity, tag in frame.dropped:
        state[entity] = {name: each for name, each in state[entity].items() if name != tag}
    return state


def answer_to(state: BattleState, decision: Decision, command: Command, reason: str) -> Answer:
    option, names = decision.option(command.option), {f: state.name(f) for f in state.figures()}
    text = command_in_words(option, command, names) if option else ""
    return Answer(decision.side, decision.actor, decision.kind, command, text, reason)


def answer_for(state: BattleState, decision: Decision, directive: Directive) -> Answer:
    """A directive is kept as an answer, since it can be undone like one."""
    if isinstance(directive, GiveCode):
        return Answer(decision.side, None, "order", Command("go"), f"Go-code {directive.code}")
    first, names = next(iter(directive.queues), None), listed(map(state.name, directive.queues))
    return Answer(decision.side, first, "order", Command("queue"), f"Queue for {names}")


def _plain(structs: Iterable[Struct]) -> tuple[Tagged, ...]:
    return tuple(msgspec.to_builtins(tuple(structs)))
