"""A battle's past, kept as it happens: the state before each order and as each tick starts."""

from collections.abc import Iterable, Iterator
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
from game.protocol.decision import Command, Decision, FigureId, NumberInput, OneOfInput, Option
from game.wording import plural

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
    """In words such as "Fire: Cruz, aim 4 actions". The command may yet be refused."""
    option = decision.option(command.option)
    details = [state.name(figure) for figure in state.figures() if figure == command.figure]
    details += _settings(option, command) if option else ()
    text = ": ".join(filter(None, (option.label if option else "", ", ".join(details))))
    return Answer(decision.side, decision.actor, decision.kind, command, text, reason)


def _settings(option: Option, command: Command) -> Iterator[str]:
    """Those left as usual go unsaid, unless there is nothing else to say."""
    alone = len(option.inputs) == 1
    for wanted in option.inputs:
        if isinstance(wanted, NumberInput):
            value = command.values.get(wanted.name, wanted.default)
            if isinstance(value, int) and (value or alone or wanted.default):
                yield _number_in_words(wanted, value)
        elif isinstance(wanted, OneOfInput):
            value = command.values.get(wanted.name, wanted.default)
            for label in (choice.label for choice in wanted.choices if choice.id == value):
                if alone or value != wanted.default:
                    yield label if alone else f"{wanted.label.lower()} “{label}”"


def _number_in_words(wanted: NumberInput, value: int) -> str:
    """Such as "10 seconds", "aim 4 actions" or "damage 12"."""
    label, amount = wanted.label.lower(), plural(value, wanted.unit) if wanted.unit else str(value)
    return amount if label == f"{wanted.unit}s" else f"{label} {amount}"


def _plain(structs: Iterable[Struct]) -> tuple[Tagged, ...]:
    return tuple(msgspec.to_builtins(tuple(structs)))
