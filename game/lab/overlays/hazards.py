"""How long smoke and fire have left, and what can break or burn."""

from game.board.field import by_terrain, cells_of
from game.engine.components import BATTLE, Ground
from game.engine.ground import SMOKE
from game.lab.overlays.base import Band, Mark, Overlay, Query
from game.lab.probe import Probe
from game.lab.slices import Sliced

THICK, THIN, FIRE, BREAKS, BURNS = range(5)


def hazards(probe: Probe, query: Query) -> Sliced[Overlay]:
    view, ground = probe.view, probe.known.get(BATTLE, Ground)
    board, unit = view.board, probe.known.rules.unit
    yield None
    marks = dict.fromkeys(
        cells_of(board.grid, by_terrain(board, lambda t: t.fuel) > 0), Mark(BURNS)
    )
    for cell in cells_of(board.grid, by_terrain(board, lambda t: t.strength) > 0):
        strength = board.terrain(cell).strength
        marks[cell] = Mark(BREAKS, f"{strength:.0f}", strength)
    for puff in (puff for puff in ground.smoke if puff.cell in board.smoke):
        thick = board.smoke[puff.cell] > SMOKE.thin
        end = puff.thins if thick else puff.clears
        left = end - view.tick if end else 0
        marks[puff.cell] = Mark(THICK if thick else THIN, str(left or ""), left)
    for flame in (flame for flame in ground.fires if flame.cell in board.burning):
        left = flame.last + 1 - view.tick
        marks[flame.cell] = Mark(FIRE, str(left), left)
    bands = (
        Band(f"Thick smoke: {unit}s until it thins", "shade", 0.5, brief="Thick smoke"),
        Band(f"Thin smoke: {unit}s until it clears", "shade", 0.25, "dots", "Thin smoke"),
        Band(f"Fire: {unit}s until it burns out", "harm", 0.4, "stripes", "Fire"),
        Band("Breaks: its strength", "series", 0.3, "cross", "Breaks"),
        Band("Burns", "harm", 0.15, "dots"),
    )
    hint = "The Paint tool has brushes for smoke, fire and breaking."
    return Overlay("Smoke, fire and what breaks", "", "board.smoke", bands, marks, hint)
