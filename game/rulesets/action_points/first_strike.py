"""How soon an enemy could attack a figure whose turn it is: with held AP, or in its own turn."""

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.engine.components import Weapon
from game.engine.first_strike import when_ready
from game.engine.rules import Attempt, SoonestAttack
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.rulesets.action_points import aiming, figures, initiative, lanes
from game.rulesets.action_points.components import Watch
from game.rulesets.action_points.numbers import NUMBERS


def soonest_attack(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    if held := _held_shot(scene, enemy, attempt):
        return replace(held, offset=lanes.middle(scene, attempt.actor))
    usual = when_ready(scene, enemy, attempt, initiative.turn_order(scene))
    return replace(usual, offset=lanes.middle(scene, enemy)) if usual else None


def _held_shot(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    """At a step that it watches or that ends beside it, or else in answer to the attack."""
    if not figures.ap(scene, enemy) or figures.why_not_loaded(scene, enemy):
        return None
    at, weapon, grid = scene.pose(enemy), scene.get(enemy, Weapon).id, scene.grid
    arc, shot = NUMBERS.reactions.watch_arc, aiming.strike(scene, enemy, attempt.actor, weapon)
    for cell, _ in attempt.way:
        there = replace(attempt.pose, cell=cell)
        watched = scene.find(enemy, Watch) and in_arc(grid, at.cell, at.facing, cell, arc)
        if (watched or grid.steps(at.cell, cell) == 1) and aiming.in_line(scene, weapon, at, there):
            down = aiming.terms(scene, shot, at, there).outlook(False).down
            return SoonestAttack(scene.tick, down, "before", "A shot with held AP")
    if enemy == attempt.target and aiming.in_line(scene, weapon, at, attempt.pose):
        return SoonestAttack(scene.tick, 0.0, "after", "A shot back with held AP")
    return None
