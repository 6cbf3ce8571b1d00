"""Scripted duels in impulses, on both grids: python benchmarks/duels.py [NAME ...] [--count N]

To add one, append a `Duel` to `DUELS`. It fails the run if its share is below its `target`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from scipy.stats import binomtest

import game
from game.api import Battle, begin
from game.board.grid import Cell, GridKind
from game.content.armoury import armoury_for
from game.content.assembly import Staged
from game.content.ground import read_sketch
from game.content.scenario import Force, Scenario
from game.content.staging import stage
from game.engine.components import Order
from game.protocol.decision import Command, FigureId
from game.protocol.events import Attacked, Blasted
from game.protocol.seat import Seat
from game.rulesets.impulses.ruleset import Impulses

GRIDS: tuple[GridKind, ...] = ("square", "hex")
SETTLING = 5  # Seconds for which the attackers hold, so that the watcher is set.
TIME_LIMIT = 120


@dataclass
class Trial:
    """One duel as it is fought. Figures go by their letters, and marked cells by their digits."""

    battle: Battle
    marks: Mapping[str, Cell]

    def id(self, letter: str) -> FigureId:
        state = self.battle.state
        return next(figure for figure in state.figures() if state.name(figure) == letter)

    @property
    def seat(self) -> Seat:
        assert self.battle.decision is not None
        return self.battle.seat(self.battle.decision.side)

    def allows(self, command: Command) -> bool:
        return self.seat.forecast(command, brief=True).refusal is None

    def shot(self, **values: int | str) -> Command | None:
        """At any enemy who is up and can be fired at."""
        enemies = (each for each in self.seat.view.enemies if each.state == "up")
        return next(
            filter(self.allows, (Command("fire", e.id, values=values) for e in enemies)), None
        )


# A figure's orders, one whenever it is asked, though it sees a shot through. Then the veteran's.
Script = Callable[[Trial], Iterator[Command]]
Measure = Callable[[Trial], bool]


@dataclass(frozen=True)
class Duel:
    """Capitals are the first side, and small letters the second."""

    name: str
    layouts: Sequence[str]  # As `read_sketch` takes them.
    scripts: Mapping[str, Script]
    measure: Measure
    target: float = 2 / 3
    traits: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # Over a rifleman's.
    options: Mapping[str, Any] = field(default_factory=dict)


def hold(seconds: int = 0) -> Command:
    return Command("hold", values={"seconds": seconds})


def settle(trial: Trial) -> Iterator[Command]:
    while trial.battle.state.tick <= 2 * SETTLING:
        yield hold()


def fight_on(trial: Trial, **values: int | str) -> Iterator[Command]:
    while True:
        yield trial.shot(**values) or hold()


def watch(trial: Trial) -> Iterator[Command]:
    """With the order's defaults. He answers anyone whom the watch does not cover."""
    while True:
        yield trial.shot() or (Command("watch") if trial.allows(Command("watch")) else hold())


def walk_in(trial: Trial) -> Iterator[Command]:
    """To cell 1, stopping to fire as soon as he can."""
    yield from settle(trial)
    going = Command("move", cell=trial.marks["1"])
    while trial.shot() is None and trial.allows(going):
        yield going
    yield from fight_on(trial, aim=2, hold="hip")


def rush_in(trial: Trial) -> Iterator[Command]:
    """To cell 1, firing from the hip at each step."""
    yield from settle(trial)
    yield Command("move", cell=trial.marks["1"], values={"contact": "fire"})
    yield from fight_on(trial, aim=2, hold="hip")


def open_and_fire(trial: Trial) -> Iterator[Command]:
    """Opens any door beside cell 2 from there, and goes in only if he sees nobody."""
    yield from settle(trial)
    yield Command("move", cell=trial.marks["2"], facing=trial.battle.state.grid.facings // 2)
    for door in trial.seat.view.board.doors:
        if trial.allows(opening := Command("door", cell=door)):
            yield opening
    yield from walk_in(trial)


def flank(trial: Trial) -> Iterator[Command]:
    """By way of cell 4 to cell 3, where he faces the watcher and fires as usual."""
    yield from settle(trial)
    there, grid = trial.marks["3"], trial.battle.state.grid
    facing = grid.facing_towards(there, trial.marks["A"])
    yield Command("move", None, there, facing, (trial.marks["4"],), {"contact": "press"})
    yield from fight_on(trial)


def bomb(what: str, go_in: Script) -> Script:
    """From beside cell 2, round the doorway at the watcher's cell, if that is in reach."""

    def script(trial: Trial) -> Iterator[Command]:
        yield from settle(trial)
        state, (column, row) = trial.battle.state, trial.marks["2"]
        yield Command("move", cell=(column, row + 1))
        values: dict[str, int | str] = {"what": what, "aim": 4, "hold": 3 * (what == "frag")}
        nearer = (state.grid.neighbour(trial.marks["A"], 0), trial.marks["A"], trial.marks["1"])
        throws = (Command("throw", cell=cell, values=values) for cell in nearer)
        if throw := next(filter(trial.allows, throws), None):
            yield throw
            while not any(isinstance(event, Blasted) for event in trial.seat.log):
                assert trial.battle.decision is not None
                yield trial.battle.decision.default or hold()
        yield from go_in(trial)

    return script


def fires_first(letter: str) -> Measure:
    """In an impulse in which nobody else does."""

    def measure(trial: Trial) -> bool:
        shots = [e for e in trial.battle.state.history.since(0) if isinstance(e, Attacked)]
        opening = {shot.attacker for shot in shots if shot.tick == shots[0].tick}
        return opening == {trial.id(letter)}

    return measure


def wins(side: int) -> Measure:
    """By putting every enemy down, with somebody still up."""

    def measure(trial: Trial) -> bool:
        return _standing(trial.battle) == {side}

    return measure


# A watches the way in, and a comes from out of sight. 3 is on the flank or behind.
ROOM = """
    # # # # # # # # . . .
    # . . . . . . # . . .
    # . . . . . . # . . .
    # . A . . 1 . + 2 . .
    # . . . . . . # . . .
    # . . . . . . # . a .
    # # # . # # # # . . .
    . . . 3 . . 4 . . . .
"""
HALL = """
    . . . . . . . . . . . . . . . . . .
    . # # # # # # # # # # # # # # . . .
    . # . . . . . . . . . . . . # . . .
    3 . . A . . . . . . . . 1 . + 2 . .
    . # . . . . . . . . . . . . # . . .
    . # # # # # # # # # # # # # # . a .
    . . . . 4 . . . . . . . . . . . . .
"""
SHUT = (ROOM, HALL)
DOORWAYS = (*SHUT, *(layout.replace("+", ".") for layout in SHUT))
WATCHER = {"A": {"facing": "east"}}
# There is one way in. A is given no facing, and so starts facing the wall that a is behind.
ACROSS = """
    . . . . A . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . 1 . . . .
    # # # # + # # # #
    . . . . 2 . . . .
    a . . . . . . . .
"""
ASLANT = """
    . . . . . # . . . .
    . A . . . # . . . a
    . . . . . # . . . .
    . . . . 1 + 2 . . .
    . . . . . # . . . .
    . . . . . # . . . .
"""
ONE_WAY_IN = (ACROSS, ASLANT, ACROSS.replace("+", "."), ASLANT.replace("+", "."))


def at_the_only_door(name: str, script: Script, measure: Measure, target: float = 2 / 3) -> Duel:
    return Duel(f"{name}, one door", ONE_WAY_IN, {"A": watch, "a": script}, measure, target)


def against_a_watcher(name: str, script: Script, measure: Measure, target: float = 2 / 3) -> Duel:
    return Duel(name, DOORWAYS, {"A": watch, "a": script}, measure, target, WATCHER)


# Too long to throw down.
GALLERY = """
    # # # # # # # # # # # # # # # # # # # # # # # # # # . . .
    # . . . . . . . . . . . . . . . . . . . . . . . . # . . .
    # . A . . . . . . . . . . . . . . . . . . . . 1 . . 2 . .
    # . . . . . . . . . . . . . . . . . . . . . . . . # . . .
    # # # # # # # # # # # # # # # # # # # # # # # # # # . a .
"""


def with_a_grenade(name: str, what: str, layouts: Sequence[str], winner: int) -> Duel:
    scripts, armed = {"A": watch, "a": bomb(what, walk_in)}, {"a": {"explosives": {what: 1}}}
    return Duel(name, layouts, scripts, wins(winner), 0.5, WATCHER | armed)


DUELS = [
    against_a_watcher("watcher fires first, walker", walk_in, fires_first("A"), 0.9),
    against_a_watcher("watcher fires first, rusher", rush_in, fires_first("A"), 0.9),
    against_a_watcher("watcher fires first, door opened", open_and_fire, fires_first("A"), 0.9),
    against_a_watcher("watcher beats walker", walk_in, wins(0)),
    against_a_watcher("watcher beats rusher", rush_in, wins(0)),
    against_a_watcher("flanker beats watcher", flank, wins(1)),
    at_the_only_door("watcher fires first, walker", walk_in, fires_first("A"), 0.9),
    at_the_only_door("watcher fires first, door opened", open_and_fire, fires_first("A"), 0.9),
    at_the_only_door("watcher fires first, veteran", settle, fires_first("A"), 0.9),
    at_the_only_door("watcher beats walker", walk_in, wins(0)),
    at_the_only_door("watcher beats veteran", settle, wins(0)),
    with_a_grenade("grenade beats watcher, room", "frag", DOORWAYS[2:3], 1),
    with_a_grenade("grenade beats watcher, hall", "frag", DOORWAYS[3:], 1),
    with_a_grenade("flash grenade beats watcher, room", "flash", DOORWAYS[2:3], 1),
    with_a_grenade("watcher beats grenade, gallery", "frag", (GALLERY,), 0),
    with_a_grenade("watcher beats grenade, door shut", "frag", SHUT, 0),
]


# b fires from where he stands, and a goes in to cell 1 once the fire has had its time.
THROUGH_THE_DOOR = """
    # # # # # # # # . . . .
    # . . . . . . # . a . .
    # . A . . 1 . + . . b .
    # . . . . . . # . . . .
    # # # # # # # # . . . .
"""
FROM_THE_WOODS = """
    # # # # # # # # . . . . . . .
    # . . . . . . # a . . . . . .
    # . A . . 1 . . . . ^ ^ ^ ^ b
    # . . . . . . # . . . . . . .
    # # # # # # # # . . . . . . .
"""
# Stone stops b's fire, so he has to show himself in the doorway, at cell 2.
ROUND_THE_CORNER = """
    # # # # # # # # . . .
    # . . . . . . # a . .
    # . A . . 1 . . 2 . .
    # . . . . . . # b . .
    # # # # # # # # . . .
"""
SUPPRESSING_SECONDS = 4


def suppress(trial: Trial) -> Iterator[Command]:
    yield from settle(trial)
    firing = Command("suppress", cell=trial.marks["A"])
    if not trial.allows(firing) and "2" in trial.marks:
        west = trial.battle.state.grid.facings // 2
        yield Command("move", None, trial.marks["2"], west, values={"contact": "press"})
    yield firing if trial.allows(firing) else hold()
    yield from fight_on(trial)


def stand_by(trial: Trial) -> Iterator[Command]:
    yield from fight_on(trial)


def go_in_later(trial: Trial) -> Iterator[Command]:
    while trial.battle.state.tick <= 2 * (SETTLING + SUPPRESSING_SECONDS):
        yield hold()
    yield from walk_in(trial)


def wins_without_loss(trial: Trial) -> bool:
    state = trial.battle.state
    return wins(1)(trial) and all(map(state.is_up, state.figures(1)))


def with_a_friend(name: str, layouts: Sequence[str], friend: Script, turns: bool) -> Duel:
    """Whether the attackers clear the room with nobody down or, if it should not turn, do not."""
    scripts = {"A": watch, "a": go_in_later, "b": friend}
    traits = WATCHER | {"a": {"facing": "west"}, "b": {"facing": "west"}}
    measure = wins_without_loss if turns else lambda trial: not wins_without_loss(trial)
    return Duel(name, layouts, scripts, measure, 0.5, traits, {"nerve": True})


DUELS += [
    with_a_friend("watcher holds, no suppression, door", [THROUGH_THE_DOOR], stand_by, False),
    with_a_friend("suppression beats watcher, door", [THROUGH_THE_DOOR], suppress, True),
    with_a_friend("watcher holds, no suppression, woods", [FROM_THE_WOODS], stand_by, False),
    with_a_friend("suppression beats watcher, woods", [FROM_THE_WOODS], suppress, True),
    with_a_friend("watcher beats suppression, stone corner", [ROUND_THE_CORNER], suppress, False),
]


# a must cross the street that A watches, from cell 2 to cell 4, to come behind him at cell 3.
STREET = """
    # # # # # # # # # # a # #
    # # # # # # # # # # . # #
    # # # # # # # # # # 2 # #
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . A . . . . 1 . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    3 . . . . . . . . . . . .
    . # # # # # # # # # . # #
    . . . . . . . . . . 4 # #
"""
# Wading makes a slow target of him.
FORD = """
    # # # # # # # # # # # # # # a # #
    # # # # # # # # # # # # # # . # #
    # # # # # # # # # # # # # # 2 # #
    . . . . . . . . . . . . . . . . .
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ A ~ ~ ~ ~ ~ ~ ~ 1 ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    3 . . . . . . . . . . . . . . . .
    . # # # # # # # # # # # # # . # #
    . . . . . . . . . . . . . . 4 # #
"""
SMOKE_SPREADS = 3  # Seconds.


def under_smoke(go_on: Script) -> Script:
    """He throws it round the corner from cell 2 at cell 1, and lets it spread."""

    def script(trial: Trial) -> Iterator[Command]:
        yield from settle(trial)
        yield Command("move", cell=trial.marks["2"])
        yield Command("throw", cell=trial.marks["1"], values={"what": "smoke", "aim": 6})
        while not any(isinstance(event, Blasted) for event in trial.seat.log):
            assert trial.battle.decision is not None
            yield trial.battle.decision.default or hold(1)
        yield hold(SMOKE_SPREADS)
        yield from go_on(trial)

    return script


def head_on(trial: Trial) -> Iterator[Command]:
    """Up the street, until he has a shot."""
    going = Command("move", cell=trial.battle.state.grid.neighbour(trial.marks["A"], 0))
    while trial.shot() is None and trial.allows(going):
        yield going
    yield from fight_on(trial, aim=2, hold="hip")


def in_the_street(name: str, layout: str, script: Script, winner: int, target: float = 0.5) -> Duel:
    armed = {"a": {"explosives": {"smoke": 1}}}
    return Duel(name, [layout], {"A": watch, "a": script}, wins(winner), target, WATCHER | armed)


DUELS += [
    duel
    for street, layout in (("street", STREET), ("ford", FORD))
    for duel in (
        in_the_street(f"watcher beats crossing, no smoke, {street}", layout, flank, 0),
        in_the_street(f"smoke beats watcher, {street}", layout, under_smoke(flank), 1),
        # Coming out of the smoke into his sights should give about an even chance at best.
        in_the_street(
            f"watcher beats smoke, head on, {street}", layout, under_smoke(head_on), 0, 0.4
        ),
    )
]


def play(duel: Duel, layout: str, grid: GridKind, fog: bool, seed: int) -> Trial:
    """Until one side has nobody up."""
    board, marks = read_sketch(layout, grid)
    sides = tuple(
        Force(name, [_figure(duel, each, marks[each]) for each in sorted(marks) if own(each)])
        for name, own in (("Blue", str.isupper), ("Orange", str.islower))
    )
    scenario = Scenario(
        title=duel.name,
        ruleset=Impulses.id,
        map="",
        sides=sides,
        fog=fog,
        time_limit=TIME_LIMIT,
        options=dict(duel.options),
    )
    battle = begin(Staged(stage(scenario, board, armoury_for(Impulses)), None), seed)
    trial, computer = Trial(battle, marks), game.player("veteran", seed)
    scripts = {trial.id(letter): script(trial) for letter, script in duel.scripts.items()}
    while (decision := battle.decision) and len(_standing(battle)) > 1:
        script = scripts.get(decision.actor or 0, iter(()))
        carry_on = decision.default if _is_firing(trial, decision.actor) else None
        command = carry_on or next(script, None)
        battle.submit(command or computer.choose(trial.seat))
    return trial


def _is_firing(trial: Trial, figure: FigureId | None) -> bool:
    order = trial.battle.state.find(figure or 0, Order)
    return order is not None and order.command.figure is not None


def _figure(duel: Duel, letter: str, cell: Cell) -> dict[str, Any]:
    return {"type": "rifleman", "name": letter, "at": cell, **duel.traits.get(letter, {})}


def _standing(battle: Battle) -> set[int]:
    state = battle.state
    return {state.side_of(figure) for figure in state.figures() if state.is_up(figure)}


def successes(duel: Duel, grid: GridKind, count: int) -> int:
    """The trials go round the layouts, each with fog and without."""
    settings = list(product(duel.layouts, (True, False)))
    trials = (settings[seed % len(settings)] for seed in range(count))
    return sum(
        duel.measure(play(duel, layout, grid, fog, seed))
        for seed, (layout, fog) in enumerate(trials)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the duels with these words in their names")
    parser.add_argument("--count", type=int, default=200, help="trials of a duel on each grid")
    given, missed = parser.parse_args(), False
    chosen = [duel for duel in DUELS if all(word in duel.name for word in given.names)]
    if not chosen or given.count < 1:
        parser.error("that leaves no trial to run")
    for duel, grid in product(chosen, GRIDS):
        result = binomtest(successes(duel, grid, given.count), given.count)
        low, high = result.proportion_ci(method="wilson")
        short = result.statistic < duel.target
        verdict = f"{'BELOW' if short else 'meets'} {duel.target:.0%}"
        print(f"{duel.name}, {grid}: {result.statistic:.0%} ({low:.0%} to {high:.0%}), {verdict}")
        missed |= short
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
