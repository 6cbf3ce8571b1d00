"""What a figure's usual attack is worth, and how a change of gear or stance would alter that."""

from functools import cached_property

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.engine.components import Component, Entity
from game.engine.facing import aspect_of
from game.engine.scene import Scene, remembered
from game.engine.world import C
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect
from game.protocol.view import Pose
from game.rulesets.moments import blows, fighter, styles
from game.rulesets.moments.effects import foresight
from game.rulesets.moments.odds import Swings, outlook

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
    period, side = fighter.recovery(scene, attacker), aspect_of(scene, there, at)
    if not blows.can_strike(scene, attacker, at, there):
        cast = foresight.prospect(scene, attacker, target, at, there)
        return replace(cast or Prospect(period=period), aspect=side)
    tick = max(scene.tick + 1, fighter.ready_at(scene, attacker))
    seen = outlook(scene, attacker, target, _usual_swings(scene, attacker), at, there, tick)
    return Prospect(seen.check.chance, seen.harm, seen.down, period, side)


@remembered
def _usual_swings(scene: Scene, attacker: FigureId) -> Swings:
    if styles.members(scene, attacker) and (goes := styles.plan(scene, attacker, "blades")):
        return styles.swings(goes, single=False)
    return Swings("full", "full", fighter.actions(scene, attacker), single=False)


def of_change(scene: Scene, figure: FigureId, change: Component) -> float:
    """What it adds to the next attack, and takes off the enemy's. It is negative if it is worse."""
    enemies = [enemy for enemy in scene.enemies(figure) if scene.is_up(enemy)]
    if not enemies:
        return 0.0
    after, here = Supposing(scene, figure, change), scene.cell(figure)
    enemies.sort(key=lambda enemy: scene.grid.range(here, scene.cell(enemy)))
    nearest, enemies = enemies[0], enemies[:_ENEMIES_WEIGHED]

    def dealt(world: Scene) -> float:
        at = world.pose(figure)
        return max(_harm(world, figure, enemy, _facing(world, at, enemy)) for enemy in enemies)

    def taken(world: Scene) -> float:
        return sum(_harm(world, enemy, figure, world.pose(enemy)) for enemy in enemies)

    now, then = dealt(scene), dealt(after)
    if not now and not then:
        now, then = (_harm(w, figure, nearest, _beside(w, figure, nearest)) for w in (scene, after))
    return round(then - now + taken(scene) - taken(after), 9)


def harm_spared(scene: Scene, figure: FigureId, change: Component) -> float:
    """On an attack by the nearest enemy, once it has closed."""
    here = scene.cell(figure)
    enemy = min(
        scene.enemies(figure), key=lambda e: scene.grid.range(here, scene.cell(e)), default=None
    )
    if enemy is None:
        return 0.0
    at, after = _beside(scene, enemy, figure), Supposing(scene, figure, change)
    return round(_harm(scene, enemy, figure, at) - _harm(after, enemy, figure, at), 9)


def _harm(scene: Scene, attacker: FigureId, target: FigureId, at: Pose) -> float:
    return prospect(scene, attacker, target, at, scene.pose(target)).harm


def _facing(scene: Scene, at: Pose, target: FigureId) -> Pose:
    return replace(at, facing=scene.grid.facing_towards(at.cell, scene.cell(target)))


def _beside(scene: Scene, attacker: FigureId, target: FigureId) -> Pose:
    at, grid = scene.pose(attacker), scene.grid
    near = grid.neighbour(scene.cell(target), grid.facing_towards(scene.cell(target), at.cell))
    return _facing(scene, replace(at, cell=near) if near in grid else at, target)
