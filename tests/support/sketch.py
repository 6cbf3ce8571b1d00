"""Battles laid out as on a table. Capitals are the first side, small letters the second."""

from string import ascii_lowercase, ascii_uppercase

import msgspec
from msgspec.structs import replace

from game.api import Battle, rules_of
from game.content.armoury import armoury_for
from game.content.ground import read_levels, read_sketch
from game.content.scenario import Force, Scenario, WrittenEvent, WrittenGround
from game.content.shapes import shaped
from game.content.staging import STOCK_SIDES, stage
from game.engine.components import Pace
from game.engine.dice import Dice
from game.engine.new_battle import new_state
from game.protocol.decision import Command
from game.rulesets import ruleset

# Three a side, over a little of every kind of ground.
YARD = """
    . . . , . . . . .
    . A . . = . . a .
    . . B . . . b . .
    . C . . % . . c .
    # # + # . ~ . . ^
    . . . | . . . . ^
"""


class Sketch(Battle):
    """A battle whose figures and marked cells go by their letters."""

    def id(self, letter):
        return next(f for f in self.state.figures() if self.state.name(f) == letter)

    @property
    def tick(self):
        return self.state.tick

    @property
    def actor(self):
        return self.state.name(self.decision.actor)

    @property
    def asked(self):
        """The seat that has the decision."""
        return self.seat(self.decision.side)

    def get(self, letter, component):
        return self.state.get(self.id(letter), component)

    def sees(self, viewer, seen):
        figure = self.seat(self.state.side_of(self.id(viewer))).view.figure(self.id(seen))
        return figure is not None and figure.last_seen is None

    def load_dice(self, *faces):
        self.state.dice = replace(self.state.dice, loaded=faces)

    def command(self, option, figure=None, *, cell=None, facing=None, via=(), **values):
        target = None if figure is None else self.id(figure)
        cell, *via = (self.marks.get(each, each) for each in (cell, *via))
        return Command(option, target, cell, facing, tuple(via), values)

    def forecast(self, *arguments, **values):
        return self.asked.forecast(self.command(*arguments, **values))

    def order(self, *arguments, dice=None, **values):
        if dice is not None:
            self.load_dice(*dice)
        return self.submit(self.command(*arguments, **values))

    def events(self, kind):
        return [event for event in self.state.history.since(0) if isinstance(event, kind)]

    def lines(self):
        return [event.text for event in self.state.history.since(0) if event.text]


def sketch(
    rules,
    text,
    *,
    grid="square",
    seed=1,
    dice=(),
    pace=None,
    armoury=None,
    house_rules=None,
    zones=(),
    sides=(ascii_uppercase, ascii_lowercase),
    alliances=(),
    neutral=(),
    **given,
):
    """A one-letter keyword gives that figure's traits. Any other is a key of the scenario.

    A figure with no traits is one of the ruleset's standard force. Digits mark cells.
    `sides` has the letters of each side, and `levels` the height of each cell, as in a scenario.
    """
    board, marks = read_sketch(text, grid)
    if "levels" in given:
        board = board.with_levels(read_levels(board.grid, given.pop("levels")))
    if given.get("ground"):
        given["ground"] = msgspec.convert(given["ground"], WrittenGround)
    given["events"] = [shaped(each, WrittenEvent) for each in given.get("events", ())]
    kind = ruleset(rules)
    armoury = armoury_for(kind, armoury or {})
    forces = []
    for name, own in zip(STOCK_SIDES, sides, strict=False):
        letters = sorted(marks.keys() & own)
        standard = kind(armoury, {}).standard_force(len(letters))
        figures = [
            {"name": letter, "at": marks[letter], **given.pop(letter, usual)}
            for letter, usual in zip(letters, standard, strict=True)
        ]
        side = len(forces)
        allies = [n + 1 for each in alliances if side in each for n in each if n != side]
        forces.append(Force(name, figures, allies=allies, neutral=side in neutral))
    scenario = Scenario(title="Sketch", ruleset=rules, map="", sides=tuple(forces), **given)
    setup = stage(scenario, replace(board, zones=tuple(zones)), armoury, marks, house_rules)
    state = new_state(setup, rules_of(setup), Dice(seed, loaded=tuple(dice)), pace or Pace())
    battle = Sketch(state)
    battle.marks = marks
    return battle
