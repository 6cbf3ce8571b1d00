"""Lays a table: bare, ready for a battle to begin, or as one side imagines it."""

from msgspec.structs import replace

from game.engine.components import (
    BATTLE,
    Clock,
    Component,
    Ground,
    Health,
    Identity,
    LastSeen,
    Memories,
    Memory,
    Pace,
    Position,
    Progress,
    Recovery,
    Stance,
    Turn,
    Turns,
)
from game.engine.condition import components_of
from game.engine.dice import Dice
from game.engine.doors import DOORWAY
from game.engine.knowledge import Knowledge
from game.engine.ruleset import Ruleset
from game.engine.setup import SIDES, Recruit, Setup
from game.engine.steps import Question
from game.engine.systems import SYSTEMS
from game.engine.table import Snapshot, Table
from game.engine.world import World
from game.protocol.decision import FigureId


def empty_table(setup: Setup, rules: Ruleset, dice: Dice) -> Table:
    return Table(setup, rules, World(system() for system in SYSTEMS), dice)


def lay_table(setup: Setup, rules: Ruleset, dice: Dice, pace: Pace | None = None) -> Table:
    """A battle about to begin."""
    table = empty_table(setup, rules, dice)
    pace = replace(pace or Pace(), planned_from=None)  # It counts another battle's ticks.
    table.spawn(*before_play(setup), pace)
    for cell in setup.open_doors:
        table.set_terrain(cell, DOORWAY)
    for recruit in setup.recruits:
        enlist(table, recruit)
    rules.clock.begin(table)
    return table


def before_play(setup: Setup) -> tuple[Component, ...]:
    """The components of the battle as a whole, when nothing has happened yet."""
    progress = Progress(tuple((0, 0) for _ in setup.objectives))
    return Clock(), Turns(), Ground(), progress, Memories(tuple(Memory() for _ in SIDES))


def enlist(table: Table, recruit: Recruit) -> FigureId:
    pose = recruit.pose
    if table.board.terrain(pose.cell).movement == "door":
        table.set_terrain(pose.cell, DOORWAY)
    figure = table.spawn(
        Identity(recruit.name, recruit.side),
        Position(pose.cell, pose.facing),
        Stance(pose.stance if table.rules.uses_facing else "standing"),
        Recovery(),
        Health(),
        *table.rules.enlist(recruit.traits),
    )
    table.put(figure, *components_of(table.rules, recruit.condition))
    if table.rules.uses_facing and not table.is_up(figure):
        table.put(figure, Stance("prone"))
    return figure


def imagined_table(
    known: Knowledge, queue: tuple[Turn, ...], question: Question | None, seed: int
) -> Table:
    """Remembered enemies are taken to be where they were, and unmet ones not to exist."""
    contents = {
        entity: tuple(each for each in held if not isinstance(each, LastSeen | Pace))
        for entity, held in known.contents().items()
    }
    present = {None, *filter(known.in_sight, known.figures())}
    contents[BATTLE] += (Turns(tuple(turn for turn in queue if turn.figure in present)),)
    dice, stack = Dice(seed), (question,) if question else ()
    table = empty_table(replace(known.setup, fog=False), known.rules, dice)
    table.restore(Snapshot(contents, max(contents) + 1, stack, dice, 0))
    return table
