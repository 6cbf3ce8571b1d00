"""Whether a known enemy could attack before an attack that is being considered, and by how much."""

import math
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.nerve.components import Composure
from game.engine.readiness import overwatch_of
from game.engine.rules import Attempt, SoonestAttack
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import FirstStrike, Forecast, Precedence, Prospect, Reach
from game.protocol.view import Pose
from game.wording import plural

_RANKS: tuple[Precedence, ...] = ("before", "together", "after")
_BEYOND = 2  # How many ticks past the attack an enemy is followed as it closes in.


def first_strike(scene: Scene, actor: FigureId, attack: Forecast) -> FirstStrike:
    """`scene` is what the actor's side knows."""
    here, pose = scene.cell(actor), attack.pose or scene.pose(actor)
    way = tuple((step.leg.cell, step.tick) for step in attack.route if step.leg.cell != here)
    tick = scene.tick if attack.done_at is None else attack.done_at
    return _soonest(scene, Attempt(actor, pose, tick, attack.target, way))


@remembered
def _soonest(scene: Scene, attempt: Attempt) -> FirstStrike:
    attack_of = scene.rules.combat.soonest_attack or when_ready
    threats = {
        enemy: replace(threat, tick=max(threat.tick, scene.get(enemy, Composure).until))
        for enemy in scene.enemies(attempt.actor)
        if scene.get(enemy, Composure).state != "running"
        and (threat := attack_of(scene, enemy, attempt))
    }
    if not threats:
        return FirstStrike("No known enemy can strike first")

    def urgency(enemy: FigureId) -> tuple[int, int, float]:
        return threats[enemy].tick, _RANKS.index(threats[enemy].tie), -threats[enemy].down

    enemy = min(threats, key=urgency)
    soonest = threats[enemy]
    ahead = [each for each in threats.values() if _precedence(each, attempt) == "before"]
    others = f", and {len(ahead) - 1} more could be first" if ahead[1:] else ""
    return FirstStrike(
        _verdict(scene, enemy, soonest, attempt),
        _precedence(soonest, attempt),
        enemy,
        soonest.tick + soonest.offset,
        1 - math.prod(1 - each.down for each in ahead),
        f"{soonest.how} in {scene.when(soonest.tick)}{others}",
    )


def _precedence(threat: SoonestAttack, attempt: Attempt) -> Precedence:
    if threat.tick == attempt.tick:
        return threat.tie
    return "before" if threat.tick < attempt.tick else "after"


def _verdict(scene: Scene, enemy: FigureId, threat: SoonestAttack, attempt: Attempt) -> str:
    name, unit, gap = scene.name(enemy), scene.rules.unit, abs(threat.tick - attempt.tick)
    margin = f"by {plural(gap, unit)}" if gap else f"in the same {unit}"
    return {
        "before": f"{name} can strike first, {margin}",
        "together": f"{name} can strike {margin}",
        "after": f"You strike before {name}, {margin}",
    }[_precedence(threat, attempt)]


def when_ready(
    scene: Scene,
    enemy: FigureId,
    attempt: Attempt,
    order: Sequence[FigureId] = (),
    next_attack: Callable[[Scene, FigureId, int], int] = lambda _, __, earliest: earliest,
) -> SoonestAttack | None:
    """Its usual attack: from where it stands, or once one of the two has closed in.

    `order` is who acts first within a tick, if they take turns. `next_attack` is the first tick,
    from a given one on, in which a figure's turn allows an attack.
    """
    tie: Precedence = "together"
    if order:
        tie = "before" if order.index(enemy) < order.index(attempt.actor) else "after"
    # Whoever goes before the actor has had its turn in the tick in which the actor gets somewhere.
    had_turn, actor = tie == "before", attempt.actor
    at, ready = scene.pose(enemy), scene.rules.display.look(scene, enemy).ready_at
    chances = [(scene.tick + had_turn, _prospect(scene, enemy, actor, at, scene.pose(actor)))]
    if not chances[0][1].chance:
        if watched := _on_appearing(scene, enemy, attempt):
            return watched
        arrival = attempt.way[-1][1] if attempt.way else scene.tick
        chances = [
            (max(tick, arrival + had_turn), _prospect(scene, enemy, actor, pose, attempt.pose))
            for tick, pose in [(scene.tick, at), *_closing(scene, enemy, attempt)]
        ]
    found = [
        (next_attack(scene, enemy, max(tick, ready if usual.due is None else usual.due)), usual)
        for tick, usual in chances
        if usual.chance
    ]
    if not found:
        return None
    tick, usual = min(found, key=lambda each: each[0])
    attacks = max(1, math.ceil((attempt.tick + had_turn - tick) / usual.period))
    return SoonestAttack(tick, 1 - (1 - usual.down) ** attacks, tie)


def _on_appearing(scene: Scene, enemy: FigureId, attempt: Attempt) -> SoonestAttack | None:
    """A set watcher shoots at the first step that comes into its line of fire."""
    at = scene.pose(enemy)
    for cell, tick in attempt.way if overwatch_of(scene, enemy) else ():
        usual = _prospect(scene, enemy, attempt.actor, at, replace(attempt.pose, cell=cell))
        if usual.chance:
            return SoonestAttack(tick, usual.down, "before", "A watcher's shot")
    return None


@remembered
def _prospect(scene: Scene, enemy: FigureId, actor: FigureId, at: Pose, there: Pose) -> Prospect:
    return scene.rules.combat.prospect(scene, enemy, actor, at, there)


def _closing(scene: Scene, enemy: FigureId, attempt: Attempt) -> list[tuple[int, Pose]]:
    """When it could be in each cell from which to fight hand to hand, its own included."""
    if not scene.rules.has_positions or not scene.is_up(enemy):
        return []
    grid, at, goal = scene.grid, scene.pose(enemy), attempt.pose.cell
    reach = {
        **_range_of(scene, enemy, attempt.tick - scene.tick + _BEYOND),
        at.cell: Reach(0, scene.tick),
    }
    return [
        (reach[cell].tick, Pose(cell, grid.facing_towards(cell, goal), at.stance))
        for cell in grid.within(goal, scene.rules.manifest.traits.melee_reach)
        if cell in reach and cell != goal
    ]


@remembered
def _range_of(scene: Scene, figure: FigureId, ticks: int) -> Mapping[Cell, Reach]:
    return scene.rules.movement.range_of(scene, figure, ticks)
