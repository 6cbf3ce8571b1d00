"""What a blast in the cell that is pointed at would do to a figure in each cell about it."""

from msgspec.structs import replace

from game.engine import blasts
from game.engine.explosives import Bomb
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import Sliced
from game.protocol.blasts import Peril
from game.protocol.forecast import percent

_TITLE = "Risk from a blast"
_BANDS = (
    Band("Hurt at most", "harm", 0.14, "dots"),
    Band("Down, under 25%", "harm", 0.3, "dots", "<25%"),
    Band("25% to 74%", "harm", 0.5, "stripes"),
    Band("75% or more", "harm", 0.72, "cross"),
)
_DAZZLED = (Band("Ticks dazzled", "light", 0.3, "dots"),)


def blast(probe: Probe, query: Query) -> Sliced[Overlay]:
    """With the first explosive that the figure carries, or else the armoury's first."""
    scene, me = probe.known, probe.me
    if scene.rules.blasts is None:
        return Overlay(_TITLE, "These rules have no explosives.")
    kinds = blasts.kinds(scene)
    name = next((n for n in (*blasts.carried(scene, me.id), *kinds) if not kinds[n].smoke), None)
    if name is None:
        return Overlay(_TITLE, "The armoury has no explosive that does harm.")
    if query.cell is None or not scene.board.passable(query.cell):
        return Overlay(_TITLE, f"Point at where the {kinds[name].noun} goes off.", blasts.RULE)
    bomb, taken, perils = Bomb(name, None, query.cell), scene.occupants(), {}
    for cell in blasts.area_of(scene, bomb):
        there = None if cell in taken else replace(me.pose, cell=cell, lean=None)
        perils[cell] = blasts.peril_from(scene, bomb, taken.get(cell, me.id), there)
        yield None
    harms = any(peril.hurt for peril in perils.values())
    marks = {cell: _mark(peril) for cell, peril in perils.items() if peril.hurt or peril.dazzled}
    what = "The chance in 100 of being put down" if harms else "The ticks lost"
    note = f"{what}, for whoever is in a cell, or else for {me.name} {me.pose.stance} there."
    title = f"Risk from {kinds[name].one}"
    return Overlay(title, note, blasts.RULE, _BANDS if harms else _DAZZLED, marks)


def _mark(peril: Peril) -> Mark:
    if not peril.hurt:
        return Mark(0, f"{peril.dazzled:g}")
    band = sum(peril.down >= least for least in (1e-9, 0.25, 0.75))
    return Mark(band, percent(peril.down).rstrip("%") if band else "", peril.down)
