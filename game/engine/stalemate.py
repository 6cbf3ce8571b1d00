"""Whether a battle can no longer change: nobody can harm anybody, and no objective is in reach."""

from game.board.regions import firing_regions, walking_regions
from game.data import read_asset
from game.engine.components import Attack
from game.engine.scene import Scene
from game.protocol.decision import FigureId

_GRACE = read_asset("rules/board/ending.toml", dict[str, float])["stalemate_after"]


def is_stalemate(scene: Scene) -> bool:
    setup = scene.setup
    if not scene.rules.has_positions or scene.tick < _GRACE * setup.time_limit:
        return False
    if any(each.kind != "leader" for each in setup.objectives) or scene.each(Attack):
        return False
    fighters = list(filter(scene.in_play, scene.figures()))
    opposed = setup.relations.any_hostile(map(scene.side_of, fighters))
    return opposed and not any(_can_harm(scene, figure) for figure in fighters)


def _can_harm(scene: Scene, figure: FigureId) -> bool:
    """In doubt, it can."""
    threat = scene.rules.combat.threat(scene, figure)
    if threat == "none":
        return False
    regions = (walking_regions if threat == "melee" else firing_regions)(scene.setup.board)
    here, *others = (scene.grid.index(scene.cell(f)) for f in (figure, *scene.enemies(figure)))
    return bool((regions[others] == regions[here]).any())
