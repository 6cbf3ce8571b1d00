"""Starting, saving and loading battles: what scripts, the command line and the window all use."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, final

import msgspec
from msgspec.structs import replace

from game.ai import PLAYERS, player
from game.content.catalogue import ScenarioInfo, Staged, maps, scenarios
from game.content.places import at
from game.content.scenario import FILE_SIDES
from game.content.tiled import MapArt, Reading, art_for
from game.engine import codec
from game.engine.components import Pace
from game.engine.dice import Dice
from game.engine.new_battle import new_state
from game.engine.referee import Referee
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.state import BattleState
from game.errors import HalfsecondError
from game.protocol.decision import Command, Decision
from game.protocol.events import AnyEvent
from game.protocol.queues import Directive
from game.rulesets import RULESET_IDS, ruleset, working_rulesets
from game.rulesets.house import under_house_rules
from game.storage.incremental_json import IncrementalEncoder, fingerprint
from game.storage.lines import SaveLine
from game.storage.recording import Answer, Recording, answer_for, answer_to
from game.storage.saves import HUMAN, Save, content_of, damaged, decode_save, write_save
from game.storage.slots import Slot, Summary, relabel

__all__ = [
    "PLAYERS",
    "RULESET_IDS",
    "Battle",
    "ScenarioInfo",
    "begin",
    "load",
    "maps",
    "player",
    "scenarios",
    "start",
    "working_rulesets",
]


def seated(sides: int, person: int = 0, opponent: str = "veteran") -> tuple[str, ...]:
    """A player for each of so many sides: a person at one, and the computer at the rest."""
    return tuple(HUMAN if side == person else opponent for side in range(sides))


def usual_players(setup: Setup) -> tuple[str, ...]:
    """By side. Unless the scenario seats a person, one has the first side that it leaves open."""
    free = setup.open_sides
    first = min(free, key=lambda side: side in setup.relations.neutral, default=None)
    person = -1 if first is None or HUMAN in setup.own_players.values() else free.index(first)
    return setup.seating(seated(len(free), person))


DEFAULT_PLAYERS = seated(FILE_SIDES)


class Battle(Referee):
    """A battle with what it takes to show it, save it and play it again."""

    def __init__(
        self,
        state: BattleState,
        art: MapArt | None = None,
        players: tuple[str, ...] = (),
        recording: Recording | None = None,
    ) -> None:
        self._art, self.recording = art, recording
        self.players = players or usual_players(state.setup)  # By side.
        self.handed: set[int] = set()  # The figures that the computer plays for a person.
        self.line = SaveLine()  # Where the window keeps it. Nothing is written there unasked.
        self.lab: dict[str, Any] | None = None  # What the lab needs to go on from its own save.
        self.readings: tuple[Reading, ...] = ()  # How its map was read. They are not saved.
        self._encoder = IncrementalEncoder()
        super().__init__(state)

    @property
    def art(self) -> MapArt:
        """The map's own or, for a board that has no map, our tiles."""
        if self._art is None:
            self._art = art_for(self.state.setup.board)
        return self._art

    @property
    def title(self) -> str:
        return self.state.setup.title

    @property
    def briefing(self) -> str:
        return self.state.setup.full_briefing

    @property
    def ruleset_name(self) -> str:
        return self.state.rules.name

    @property
    def fog(self) -> bool:
        return self.state.setup.fog

    @property
    def seed(self) -> int:
        return self.state.dice.seed

    @property
    def viewer(self) -> int:
        """The side that whoever opens it sits at: a person's and, of several, the one to move."""
        people = [side for side, name in enumerate(self.players) if name == HUMAN]
        asked = self.decision.side if self.decision else None
        return next((side for side in people if side == asked), people[0] if people else 0)

    @property
    def is_secret(self) -> bool:
        """Whether people who are not allies play it under fog, and so must hide their views."""
        return (
            self.fog and not self.result and self.state.setup.relations.keep_secrets(self.players)
        )

    def record(self) -> None:
        """Keep a recording from now on, if one is not being kept already."""
        self.recording = self.recording or Recording()

    def _submit(self, command: Command, reason: str = "") -> Sequence[AnyEvent]:
        decision, self.lab = self.decision, None
        if decision is None:
            return super()._submit(command)
        command = self.seat(decision.side).fitted(command)
        with self._recorded(lambda: answer_to(self.state, decision, command, reason)):
            return super()._submit(command)

    def _direct(self, asked: Decision, directive: Directive) -> None:
        self.lab = None
        with self._recorded(lambda: answer_for(self.state, asked, directive)):
            super()._direct(asked, directive)

    @contextmanager
    def _recorded(self, answer: Callable[[], Answer]) -> Iterator[None]:
        """An answer that is refused, or that the rules break down on, leaves no frame."""
        recording = self.recording
        length = len(recording.frames) if recording else 0
        if recording:
            recording.add(self.state, answer())
        try:
            yield
        except Exception:
            if recording:
                recording.cut(length)
            raise

    @final
    def submit_because(self, command: Command, reason: str) -> Sequence[AnyEvent]:
        """`submit`, with one line for the replay to show beside the order."""
        return self._submit(command, reason)

    def undo(self, side: int) -> None:
        if self.recording and self.can_undo(side):
            self.recording.take_back(side)
        super().undo(side)

    def tick_started(self) -> None:
        if self.recording:
            self.recording.add(self.state)

    def digest(self) -> str:
        """A hash of the whole state, dice included."""
        return fingerprint([self.state.setup, codec.pack(self.state)])

    def save(self, path: str | Path) -> None:
        """For a replay that outlasts a change of rules, call `review.stills.develop` first.

        That takes as long as playing the battle did, so it is not done unasked.
        """
        write_save(Path(path), self.as_save(), self._encoder)

    def as_save(self) -> Save:
        """The battle as it is now. Playing on does not change it."""
        state, frames = codec.pack(self.state), [*self.recording.frames] if self.recording else []
        past = replace(state, history=[]), state.history, frames
        handed = tuple(sorted(self.handed))
        return Save(self.state.setup, *past, self.players, self._art, handed, self.lab)

    def summary(self) -> Summary:
        state, result = self.state, self.result
        sides = {
            side: (name, self.players[side])
            for side, name in enumerate(state.setup.sides)
            if state.figures(side)
        }
        clock = state.rules.clock.heading(state.tick)
        return Summary(
            self.title,
            self.ruleset_name,
            clock,
            sides,
            self.fog,
            result,
            bool(self.lab),
            state.setup.relations,
        )

    def rematch(self, seed: int | None = None, swap: bool = False) -> "Battle":
        """The same fight from the start, with other dice. With `swap`, the players change sides."""
        battle = begin(Staged(self.state.setup, self._art), seed, self.pace)
        moving = self.state.setup.open_sides
        taken_from = dict(zip(moving, moving[swap:] + moving[:swap], strict=True))
        battle.players = tuple(self.players[taken_from.get(n, n)] for n in range(len(self.players)))
        battle.record()
        return battle


def start(
    target: str | Path,
    seed: int | None = None,
    *,
    rules: str | None = None,
    size: int | None = None,
) -> Battle:
    """A shipped scenario by name, a scenario file, a fight's code, or a quick fight on a map."""
    from game.generation.targets import coded, stage_target

    if seed is None and (recipe := coded(target)):
        seed = recipe.seed
    battle = begin(stage_target(target, rules, size), seed)
    battle.record()
    return battle


def begin(staged: Staged, seed: int | None = None, pace: Pace | None = None) -> Battle:
    """For playing one scenario many times without reading it again. It is not recorded."""
    dice = Dice(secrets.randbelow(1_000_000) if seed is None else seed)
    battle = Battle(new_state(staged.setup, rules_of(staged.setup), dice, pace), staged.art)
    battle.readings = staged.readings
    return battle


def load(path: str | Path) -> Battle:
    return _opened(Path(path), content_of(Path(path)))


def received(content: bytes, name: Path) -> Battle:
    """A save that came from elsewhere. The `name` is for errors, and for no file."""
    return _opened(name, content, SaveLine())


def quick_load(battle: Battle) -> Battle | None:
    """This battle's own quick save, if it has one."""
    quick = battle.line.quick
    return _opened(quick.path, quick.content) if quick else None


def described(slot: Slot) -> Slot:
    """With a summary, for which the save is opened, or else with the reason why it will not."""
    try:
        return relabel(slot, load(slot.path).summary())
    except HalfsecondError as error:
        return replace(slot, problem=str(error))


def restored(save: Save, line: SaveLine) -> Battle:
    """Raises `msgspec.ValidationError` for a state that the rules do not know."""
    packed = replace(save.state, history=save.history)
    state = codec.unpack(save.setup, rules_of(save.setup), packed)
    battle = Battle(state, save.art, save.players, Recording(save.recording))
    battle.handed.update(save.handed)
    battle.line, battle.lab = line, save.lab
    return battle


def _opened(path: Path, content: bytes, line: SaveLine | None = None) -> Battle:
    save, line = decode_save(path, content), line or SaveLine.of_save(path, content)
    try:
        with at(path):
            return restored(save, line)
    except msgspec.ValidationError as error:
        raise damaged(path, error) from None


def rules_of(setup: Setup) -> Ruleset:
    kind = under_house_rules(ruleset(setup.ruleset), setup.house_rules)
    return kind(setup.armoury, setup.options)
