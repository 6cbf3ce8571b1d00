"""What a figure's usual attack is worth, and how a change of gear or stance would alter that."""

from functools import cached_property

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.sight import Posture
from game.engine.components import Component, Entity
from game.engine.scene import Scene, remembered
from game.engine.world import C
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter, styles
from game.rulesets.moments.effects import previews
from game.rulesets.moments.odds import Swings, outlook
from game.tactics.facing import aspect_of

_ENEMIES_WEIGHED = 4  # The nearest. In a large battle the rest barely count, and cost a great deal.


class Supposing(Scene):
    """A scene in which one figure has one component changed, which does not move or fell it."""

    def __init__(self, scene: Scene, figure: FigureId, change: Component) -> None:
        super().__init__(scene.setup, scene.rules)
        self._scene, self._figure, self._change = scene, figure, change
        self.answers = {}

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        if entity == self._figure and isinstance(self._change, kind):
            return self._change
        return self._scene.find(entity, kind)

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        return [(entity, self.get(entity, kind)) for entity, _ in self._scene.each(kind)]

    @cached_property
    def tick(self) -> int:
        return self._scene.tick

    @cached_property
    def board(self) -> Board:
        return self._scene.board

    def occupants(self) -> dict[Cell, FigureId]:
        return self._scene.occupants()


@remembered
def prospect(scene: Scene, attacker: FigureId, target: FigureId, at: Pose, there: Pose) -> Prospect:
    """With the weapon in hand or, if that cannot strike from there, with its usual Effect."""
    (period, tick, swings), side = _usual(scene, attacker), aspect_of(scene, there, at)
    if not blows.can_strike(scene, attacker, at, there):
        cast = previews.prospect(scene, attacker, target, at, there)
        return replace(cast or Prospect(period=period), aspect=side)
    seen = outlook(scene, attacker, target, swings, at, there, tick)
    return Prospect(seen.check.chance, seen.harm, seen.down, period, side)


@remembered
def _usual(scene: Scene, attacker: FigureId) -> tuple[int, int, Swings]:
    """The moments between its attacks, when the next would fall, and how it would swing."""
    tick = max(scene.tick + 1, fighter.strikes_at(scene, attacker))
    if goes := styles.plan(scene, attacker, "blades", tick):
        swings = styles.swings(scene, attacker, goes, single=False)
    else:
        swings = Swings("full", "full", fighter.actions(scene, attacker), single=False)
    return fighter.recovery(scene, attacker), tick, swings


def of_change(scene: Scene, figure: FigureId, change: Component) -> float:
    """What it adds to the next attack, and takes off the enemy's. It is negative if it is worse."""
    return _gain(scene, figure, Supposing(scene, figure, change), scene.pose(figure))


def of_stance(scene: Scene, figure: FigureId, posture: Posture) -> float:
    """The same for a stance, which needs no `Supposing`, as a prospect goes by the poses given."""
    return _gain(scene, figure, scene, replace(scene.pose(figure), stance=posture))


def _gain(scene: Scene, figure: FigureId, after: Scene, pose_after: Pose) -> float:
    enemies, here = [e for e in scene.enemies(figure) if scene.is_up(e)], scene.pose(figure)
    if not enemies:
        return 0.0
    enemies.sort(key=lambda enemy: scene.grid.range(here.cell, scene.cell(enemy)))
    foes = [(enemy, scene.pose(enemy)) for enemy in enemies[:_ENEMIES_WEIGHED]]

    def dealt(world: Scene, at: Pose) -> float:
        return max(
            prospect(world, figure, foe, _facing(scene.grid, at, there), there).harm
            for foe, there in foes
        )

    def once_closed(world: Scene, at: Pose) -> float:
        nearest, there = foes[0]
        return prospect(world, figure, nearest, _beside(scene.grid, at, there), there).harm

    def taken(world: Scene, at: Pose) -> float:
        return sum(prospect(world, foe, figure, there, at).harm for foe, there in foes)

    now, then = dealt(scene, here), dealt(after, pose_after)
    if not now and not then:
        now, then = once_closed(scene, here), once_closed(after, pose_after)
    return round(then - now + taken(scene, here) - taken(after, pose_after), 9)


def harm_spared(scene: Scene, figure: FigureId, change: Component) -> float:
    """On an attack by the nearest enemy, once it has closed."""
    here = scene.cell(figure)
    enemy = min(
        scene.enemies(figure), key=lambda e: scene.grid.range(here, scene.cell(e)), default=None
    )
    if enemy is None:
        return 0.0
    there, after = scene.pose(figure), Supposing(scene, figure, change)
    at = _beside(scene.grid, scene.pose(enemy), there)
    now, then = (prospect(world, enemy, figure, at, there).harm for world in (scene, after))
    return round(now - then, 9)


def _facing(grid: Grid, at: Pose, target: Pose) -> Pose:
    return replace(at, facing=grid.facing_towards(at.cell, target.cell))


def _beside(grid: Grid, at: Pose, target: Pose) -> Pose:
    near = grid.neighbour(target.cell, grid.facing_towards(target.cell, at.cell))
    return _facing(grid, replace(at, cell=near) if near in grid else at, target)
