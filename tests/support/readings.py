"""Reading a sketch's rolls, wounds and sheets, under any ruleset."""

from game.engine.components import Health
from game.protocol.events import Roll


def terms(roll):
    """The modifiers of a roll, or of the odds of one."""
    return {modifier.name: modifier.value for modifier in roll.modifiers}


def last_roll(battle):
    return battle.events(Roll)[-1]


def damage(battle, letter):
    return battle.get(letter, Health).damage


def rows(battle, letter):
    """A figure's sheet, as its own side sees it."""
    figure = battle.id(letter)
    sheet = battle.seat(battle.state.side_of(figure)).sheet(figure)
    return {row.name: row.value for section in sheet.sections for row in section.rows}
