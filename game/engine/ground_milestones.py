"""When each known cloud thins and clears and each known fire burns out, for the timeline."""

from collections.abc import Collection, Iterator

from game.board.grid import Cell, Grid
from game.engine import fire, smoke
from game.engine.components import BATTLE, Ground
from game.engine.ground import SMOKE
from game.engine.scene import Scene
from game.protocol.timeline import Milestone


def milestones(scene: Scene) -> list[Milestone]:
    """The soonest first."""
    ground, board, due = scene.get(BATTLE, Ground), scene.board, set[tuple[int, str, str, str]]()
    puffs = {puff.cell: puff for puff in ground.smoke if puff.cell in board.smoke}
    for cloud in _patches(scene.grid, puffs):
        thick = (puffs[cell] for cell in cloud if board.smoke[cell] > SMOKE.thin)
        thins = max((puff.thins or 0 for puff in thick), default=0)
        clears = max(puffs[cell].clears or 0 for cell in cloud)
        due.add((thins, "Smoke thins", "weather_fog", smoke.RULE))
        due.add((clears, "Smoke clears", "weather_windy", smoke.RULE))
    lasts = {flame.cell: flame.last for flame in ground.fires}
    for blaze in _patches(scene.grid, board.burning):
        due.add((max(map(lasts.__getitem__, blaze)) + 1, "Fire burns out", "fire", fire.RULE))
    return [
        Milestone(tick, label, icon, scene.when(tick), rule)
        for tick, label, icon, rule in sorted(due)
        if tick > scene.tick
    ]


def _patches(grid: Grid, cells: Collection[Cell]) -> Iterator[list[Cell]]:
    """The cells, in groups that touch."""
    left = set(cells)
    while left:
        patch = [left.pop()]
        for cell in patch:
            patch += (near := left.intersection(grid.neighbours(cell)))
            left -= near
        yield patch
