"""Whether a known enemy could attack before an attack that is being considered, and by how much."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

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

_RangeOf = Callable[[Scene, FigureId, int], Mapping[Cell, Reach]]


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
    range_of: _RangeOf | None = None,
) -> SoonestAttack | None:
    """Its usual attack: from where it stands, or once the two have closed.

    `order` is who acts first within a tick, if they take turns. `next_attack` is the first tick,
    from a given one on, in which a figure's turn allows an attack. `range_of` is how far it could
    come and still attack, if that is further than its usual pace takes it.
    """
    tie: Precedence = "together"
    if order:
        tie = "before" if order.index(enemy) < order.index(attempt.actor) else "after"
    # Whoever goes before the actor has had its turn in the tick in which the actor gets somewhere.
    had_turn, actor = tie == "before", attempt.actor
    at, ready = scene.pose(enemy), scene.rules.display.look(scene, enemy).ready_at
    found: list[tuple[int, Prospect]] = []

    def consider(start: Pose, there: Pose, earliest: int, latest: float = math.inf) -> None:
        latest = min([latest, *(tick - 1 for tick, _ in found)])  # Only a sooner one matters.
        if earliest <= latest and (usual := _prospect(scene, enemy, actor, start, there)).chance:
            due = ready if usual.due is None else usual.due
            if (tick := next_attack(scene, enemy, max(earliest, due))) <= latest:
                found.append((tick, usual))

    consider(at, scene.pose(actor), scene.tick + had_turn)
    if not found:
        if watched := _on_appearing(scene, enemy, attempt):
            return watched
        ticks = attempt.tick - scene.tick + _BEYOND
        reach = _range(scene, range_of or scene.rules.movement.range_of, enemy, ticks)
        for there, first, last in _stops(scene, attempt):
            for tick, start in [(scene.tick, at), *_closing(scene, at, reach, there.cell)]:
                consider(start, there, max(tick, first + had_turn), last + had_turn)
    if not found:
        return None
    tick, usual = found[-1]
    attacks = max(1, math.ceil((attempt.tick + had_turn - tick) / usual.period))
    return SoonestAttack(tick, 1 - (1 - usual.down) ** attacks, tie)


def _stops(scene: Scene, attempt: Attempt) -> Iterator[tuple[Pose, int, float]]:
    """Where the actor stands between its turns, with the first tick and the last that end so."""
    ends = {scene.tick: scene.cell(attempt.actor)} | {tick: cell for cell, tick in attempt.way}
    for first, following in pairwise(ends):
        yield replace(attempt.pose, cell=ends[first]), first, following - 1
    yield attempt.pose, max(ends), math.inf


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


def _closing(
    scene: Scene, at: Pose, reach: Mapping[Cell, Reach], goal: Cell
) -> list[tuple[int, Pose]]:
    """When it could be in each cell from which to fight hand to hand, its own included."""
    grid = scene.grid
    return [
        (
            scene.tick if cell == at.cell else reach[cell].tick,
            Pose(cell, grid.facing_towards(cell, goal), at.stance),
        )
        for cell in grid.within(goal, scene.rules.manifest.traits.melee_reach)
        if cell != goal and (cell == at.cell or cell in reach)
    ]


@remembered
def _range(scene: Scene, range_of: _RangeOf, figure: FigureId, ticks: int) -> Mapping[Cell, Reach]:
    mobile = scene.rules.has_positions and scene.is_up(figure)
    return range_of(scene, figure, ticks) if mobile else {}
