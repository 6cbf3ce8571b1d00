"""How far leaders reach, and how likely each figure is to keep its nerve."""

from game.engine.nerve import reading
from game.engine.nerve.numbers import NUMBERS, TEST
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import Sliced
from game.protocol.forecast import percent

LED, STEADY, SHAKEN = range(3)
_BANDS = (
    Band("Steadied by a leader", "light", 0.16, "dots", "Led"),
    Band("Steady", "light", 0.35),
    Band("Shaken or worse", "harm", 0.5, "stripes", "Shaken"),
)


def nerve(probe: Probe, query: Query) -> Sliced[Overlay]:
    known, grid, side = probe.known, probe.view.board.grid, probe.me.side
    if not reading.plays_nerve(known):
        return Overlay("Nerve", "This position is played without the rule of nerve.")
    yield None
    reach = NUMBERS.reach.leader
    marks = {
        cell: Mark(LED)
        for here in map(known.cell, reading.leaders(known, side))
        for cell in grid.within(here, reach)
        if grid.range(here, cell) <= reach and known.board.passable(cell)
    }
    for figure in known.allied_figures(side):
        if reading.has_nerve(known, figure):
            chance = reading.nerve_check(known, figure, suppressed=True).chance
            band = STEADY if reading.state_of(known, figure) == "steady" else SHAKEN
            marks[known.cell(figure)] = Mark(band, percent(chance), chance)
    own = marks.get(probe.me.pose.cell)
    note = f"{probe.me.name} is fearless."
    if own and own.text:
        note = f"{probe.me.name} holds at best {own.text} of the time under suppressive fire."
    return Overlay(f"The nerve of {probe.view.sides[side]}", note, TEST, _BANDS, marks)
