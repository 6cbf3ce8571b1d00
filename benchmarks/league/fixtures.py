"""One battle of the league, played out and measured."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import game
from benchmarks.league.places import staged
from benchmarks.league.tricks import TRICKS, Trickster
from game.ai.advice import Thinker
from game.ai.tactician import Tactician
from game.ai.weights import Weights
from game.api import Battle, begin
from game.board.arcs import aspect
from game.engine.components import Health
from game.protocol.events import Arrived, Attacked, Moved, NerveChanged
from game.protocol.relations import HUMAN
from game.protocol.seat import Player
from game.protocol.view import Pose

MOST_DECISIONS = 6_000  # A battle that needs more is counted as unfinished.

Verdict = Literal["won", "lost", "drawn", "unfinished"]


@dataclass(frozen=True)
class Fixture:
    rules: str
    place: str
    level: str
    rival: str  # A trick, or another computer player.
    seed: int
    side: int  # The level's: 0 or 1, of the sides that are open to players.
    weights: Weights | None = None  # In place of the level's own.
    keep: Path | None = None  # The folder for the battle, if the level does not win it.

    @property
    def name(self) -> str:
        place = self.place.replace(".", "_").replace("/", "_")
        return f"{self.rules}-{self.level}-{self.rival}-{place}-{self.seed}-{self.side}"


@dataclass
class Played:
    """All of it is about the level that is being measured."""

    fixture: Fixture
    verdict: Verdict = "unfinished"
    reason: str = ""
    timed_out: bool = False
    ticks: int = 0
    lead: float = 0.0  # The share of its figures that are up, less the enemy's.
    attacks: int = 0
    at_an_advantage: int = 0  # From the side or rear, or on a target that is pinned down.
    thoughts: list[float] = field(default_factory=list)  # In seconds of processor time.
    seconds: float = 0.0


def paired(places: Sequence[str], count: int, first: int = 0) -> Iterator[tuple[str, int, int]]:
    """A place, a seed and a side for each battle. Every seed is played from both sides."""
    for number in range(count):
        seed, side = first + number // 2, number % 2
        yield places[seed % len(places)], seed, side


def contender(name: str, seed: int) -> Player:
    return Trickster(TRICKS[name], seed) if name in TRICKS else game.player(name, seed)


def play(fixture: Fixture) -> Played:
    setting, played, seed = staged(fixture.rules, fixture.place), Played(fixture), fixture.seed
    began, battle = time.process_time(), begin(setting, seed)
    names = setting.setup.seating([fixture.level, fixture.rival][:: 1 - 2 * fixture.side])
    players = [contender("veteran" if name == HUMAN else name, seed) for name in names]
    own = setting.setup.open_sides[fixture.side]
    if fixture.weights:
        players[own] = Tactician(fixture.weights, seed)
    if fixture.keep:
        battle.record()
    poses = {figure: battle.state.pose(figure) for figure in battle.state.figures()}
    transcript = _fight(battle, players, own, played.thoughts)
    played.seconds, played.ticks = time.process_time() - began, battle.state.tick
    _judge(battle, own, played)
    _count_attacks(battle, own, poses, played)
    if fixture.keep and played.verdict != "won":
        fixture.keep.mkdir(parents=True, exist_ok=True)
        battle.save(fixture.keep / f"{fixture.name}.json")
        (fixture.keep / f"{fixture.name}.log").write_text("\n".join(transcript), encoding="utf-8")
    return played


def _fight(battle: Battle, players: Sequence[Player], own: int, thoughts: list[float]) -> list[str]:
    """Gives each order with its reason, and the lines of the log that followed it."""
    transcript = []
    for _ in range(MOST_DECISIONS):
        if (decision := battle.decision) is None:
            break
        player, asked = players[decision.side], time.process_time()
        seat = battle.seat(decision.side)
        advice = player.advise(seat) if isinstance(player, Thinker) else None
        command, reason = (advice.command, advice.reason) if advice else (player.choose(seat), "")
        if decision.side == own:
            thoughts.append(time.process_time() - asked)
        actor = seat.view.figure(decision.actor)
        who = f"{actor.name} at {actor.pose.cell}" if actor else "The side"
        inputs = (command.figure, command.cell, command.values)
        order = " ".join(map(str, (command.option, *filter(None, inputs))))
        mark = "*" if decision.side == own else "-"
        transcript.append(f"{seat.view.tick:3} {mark} {who}: {order}  {reason}")
        transcript += (
            f"        {e.text}" for e in battle.submit_because(command, reason) if e.text
        )
    return transcript


def _judge(battle: Battle, own: int, played: Played) -> None:
    state, relations = battle.state, battle.state.setup.relations
    ours, theirs = (
        [
            state.get(f, Health).state == "up"
            for f in state.figures()
            if is_of(own, state.side_of(f))
        ]
        for is_of in (relations.allied, relations.hostile)
    )
    played.lead = sum(ours) / max(1, len(ours)) - sum(theirs) / max(1, len(theirs))
    if result := battle.result:
        played.reason, played.timed_out, played.verdict = result.reason, result.timed_out, "drawn"
        if result.winner is not None:
            played.verdict = "won" if relations.allied(own, result.winner) else "lost"


def _count_attacks(battle: Battle, own: int, poses: dict[int, Pose], played: Played) -> None:
    state, pinned = battle.state, dict[int, bool]()
    for event in state.history.since(0):
        if isinstance(event, Moved | Arrived):
            poses[event.figure] = event.pose
        elif isinstance(event, NerveChanged):
            pinned[event.figure] = event.state == "pinned"
        elif isinstance(event, Attacked) and event.attacker and event.target and event.origin:
            at = poses[event.target]
            part = aspect(state.setup.board.grid, at.cell, at.facing, event.origin)
            if state.side_of(event.attacker) == own and not event.suppression:
                played.attacks += 1
                played.at_an_advantage += part != "front" or pinned.get(event.target, False)
