"""A new state: bare, ready for a battle to begin, or as one side imagines it."""

from msgspec.structs import replace

from game.engine.components import (
    BATTLE,
    Clock,
    Component,
    LastSeen,
    Memories,
    Memory,
    Pace,
    Progress,
    Smouldering,
    Turn,
    Turns,
)
from game.engine.dice import Dice
from game.engine.doors import DOORWAY
from game.engine.enlisting import enlist
from game.engine.knowledge import Knowledge
from game.engine.ruleset import Ruleset
from game.engine.script.played import Played
from game.engine.setup import NUMBERS_A_SIDE, Setup
from game.engine.state import BattleState, Snapshot
from game.engine.steps import Question
from game.engine.systems import SYSTEMS
from game.engine.world import World


def empty_state(setup: Setup, rules: Ruleset, dice: Dice) -> BattleState:
    return BattleState(setup, rules, World(system() for system in SYSTEMS), dice)


def new_state(setup: Setup, rules: Ruleset, dice: Dice, pace: Pace | None = None) -> BattleState:
    """A battle about to begin."""
    state = empty_state(setup, rules, dice)
    pace = replace(pace or Pace(), planned_from=None)  # It counts another battle's ticks.
    state.spawn(*before_play(setup), pace)
    for cell in setup.open_doors:
        state.set_terrain(cell, DOORWAY)
    state.world.reserve(
        len(setup.sides) * NUMBERS_A_SIDE if setup.numbered_apart else len(setup.recruits)
    )
    for number, recruit in setup.numbered_recruits.items():
        enlist(state, recruit, number)
    if setup.script:
        state.put(BATTLE, Played(spare=tuple(state.world.reserve(len(setup.reinforcements)))))
    rules.clock.begin(state)
    return state


def before_play(setup: Setup) -> tuple[Component, ...]:
    """The components of the battle as a whole, when nothing has happened yet."""
    progress = Progress(tuple((0,) * len(setup.sides) for _ in setup.objectives))
    return (
        Clock(),
        Turns(),
        setup.ground,
        Smouldering(),
        progress,
        Memories(tuple(Memory() for _ in setup.sides)),
    )


def imagined_state(
    known: Knowledge, queue: tuple[Turn, ...], question: Question | None, seed: int
) -> BattleState:
    """Remembered enemies are taken to be where they were, and unmet ones not to exist."""
    contents = {
        entity: tuple(each for each in held if not isinstance(each, LastSeen | Pace))
        for entity, held in known.contents().items()
    }
    contents[BATTLE] += (Turns(queue),)
    dice, stack = Dice(seed), (question,) if question else ()
    state = empty_state(replace(known.setup, fog=False), known.rules, dice)
    state.restore(Snapshot(contents, max(contents) + 1, stack, dice, 0))
    return state
