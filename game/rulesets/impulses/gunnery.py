"""Planning a shot, and saying what it is likely to do."""

from collections.abc import Hashable
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.rules import Threat
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Forecast, Prospect, percent
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.impulses import clock, cover, volley
from game.rulesets.impulses.accuracy import ANYWHERE, Shot, check_of, check_once_set, unseen_side
from game.rulesets.impulses.components import Bearing, Kit
from game.rulesets.impulses.numbers import COSTS, FIRE
from game.rulesets.impulses.soldier import Soldier, options, present, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.rulesets.impulses.wording import in_actions
from game.wording import plural

_AIM = "aim"
_MARKS_WEIGHED = 4
_AIMING = Bearing(aiming=True)


class Manner(Struct, frozen=True):
    """How a soldier has been told to shoot."""

    aim: int
    burst: bool = False
    hold: str = "braced"  # Or "shoulder", or "hip".
    sweep: int = 0
    part: str = ANYWHERE


class ShotResult(Struct, frozen=True):
    """What a shot does if its roll succeeds."""

    on_target: volley.HitRisk | None
    harm: float
    down: float
    at_risk: tuple[tuple[FigureId, float], ...]


def cannot_fire(me: Soldier) -> str | None:
    if me.gun is None:
        return f"{me.name} has no weapon in hand."
    if me.disabled("arm") > 1:
        return f"{me.name} has the use of neither arm."
    return None if me.rounds or me.spare_rounds else f"The {me.gun.name} is out of ammunition."


def threat(scene: Scene, figure: FigureId) -> Threat:
    """With a weapon of their own, or one of the fallen's."""
    me = read(scene, figure)
    fallen = (read(scene, each) for each in scene.figures() if not scene.is_up(each))
    owners = [me, *(each for each in fallen if each.health.state != "gone")]
    loaded = any(
        weapon.rounds or me.kit.rounds.get(weapon.id) or owner.kit.rounds.get(weapon.id)
        for owner in owners
        for weapon in (owner.weapon, owner.kit.stowed)
        if weapon
    )
    return "ranged" if loaded and me.disabled("arm") < 2 else "none"


def no_line(scene: Scene, me: Soldier, enemy: FigureId) -> str | None:
    return _no_line(scene, me.name, me.pose, enemy)


@remembered
def _no_line(scene: Scene, name: str, at: Pose, enemy: FigureId) -> str | None:
    if not scene.in_sight(enemy):
        return f"{scene.name(enemy)} is out of sight."
    if not scene.in_play(enemy):
        return f"{scene.name(enemy)} is out of the fight."
    seen = cover.line(scene.board, at, read(scene, enemy))
    if seen.clear:
        return None
    blocker = seen.obstacle_name(scene.board)
    return f"{scene.name(enemy)} is hidden from {name} by the {blocker}."


def take_hold(plan: TaskList, hold: str) -> TaskList:
    if hold != "hip":
        plan.shoulder()
    return plan.brace() if hold == "braced" else plan


def plan_shot(scene: Scene, me: Soldier, at: Soldier | Cell, manner: Manner) -> TaskList:
    """Everything from here to the pull of the trigger."""
    assert me.gun is not None
    target, cell = (
        (None, at) if isinstance(at, tuple) else (at, cover.aim_point(scene.board, me.pose, at))
    )
    plan = TaskList(scene.board, me).make_ready().look_over().bring_to_bear(cell)
    take_hold(plan.find(cell) if target else plan, manner.hold)
    task = Task("shoot", 0, _AIM, "impulses.aim", subject=str(target.id if target else cell))
    paid = plan.paid(task)
    aim = cost = max(manner.aim, int(paid) + 1)
    if manner.burst and me.tally.shots % FIRE.string and not plan.tasks:
        aim, cost = me.trigger.aim, 1  # The weapon is still on the mark from the last burst.
    tick = plan.budget.tick(plan.cost + cost - paid)
    shot = Shot(
        scene.board,
        options(scene).light,
        plan.me,
        me.gun,
        cell,
        target,
        tick,
        aim,
        manner.burst,
        manner.sweep,
        manner.part,
    )
    return plan.add(replace(task, cost=cost, shot=shot))


def risks_of(scene: Scene, shot: Shot, soldiers: list[Soldier]) -> list[volley.HitRisk]:
    found = volley.risks(shot, soldiers)
    return list(map(volley.grouped, found)) if options(scene).group_pellets else found


def harm_of(scene: Scene, shot: Shot) -> float:
    """What it is expected to do to its target."""
    if shot.target is None or (risk := volley.risk_to(shot, shot.target)) is None:
        return 0.0
    return check_of(shot).chance * _toll(scene, risk, shot.target).harm


def _toll(scene: Scene, risk: volley.HitRisk, target: Soldier) -> volley.Toll:
    if risk.pellets > 1 and options(scene).group_pellets:
        risk = volley.grouped(risk)
    return volley.toll(risk, target)


def foresee(scene: Scene, plan: TaskList, usual: Forecast) -> Forecast:
    """The forecast of a plan that ends in a shot, with that shot's odds added."""
    shot = plan.tasks[-1].shot
    assert shot is not None
    check, outcome = check_of(shot), _outcome(scene, shot)
    chance = check.chance
    return replace(
        usual,
        target=shot.target.id if shot.target else None,
        odds=check.odds,
        odds_of="on the mark" if shot.burst else "",
        period=_period(shot),
        harm=chance * outcome.harm,
        down=chance * outcome.down,
        area=() if scene.brief else volley.area_of(shot),
        at_risk=tuple([(victim, chance * odds) for victim, odds in outcome.at_risk]),
        notes=() if scene.brief else _notes(shot, outcome.on_target),
    )


def _period(shot: Shot) -> float:
    """Once the soldier is set. A string of bursts shares one aim, but each takes an impulse."""
    ticks = (shot.aim + shot.gun.cycling) * clock.PHASE / shot.shooter.body.actions
    return max(1, (ticks + FIRE.string - 1) / FIRE.string) if shot.burst else ticks


def _outcome(scene: Scene, shot: Shot) -> ShotResult:
    """Orders that differ only in aim, hold or number of shots send their bullets the same way."""
    me, target = shot.shooter, shot.target.id if shot.target else None
    way = me.id, me.pose, shot.cell, target, shot.burst, volley.arc_width(shot), shot.part
    found = _outcomes(scene)
    if way not in found:
        risks = volley.risks(shot, present(scene))
        on_target = next((risk for risk in risks if risk.victim == target), None)
        harm = down = 0.0
        if on_target and shot.target:
            _, harm, down = _toll(scene, on_target, shot.target)
        others = tuple((risk.victim, risk.chance) for risk in risks if risk.victim != target)
        found[way] = ShotResult(on_target, harm, down, others)
    return found[way]


@remembered
def _outcomes(scene: Scene) -> dict[Hashable, ShotResult]:
    """For `_outcome` alone to fill in. It is kept only by a scene that never changes."""
    return {}


def cycling_bars(plan: TaskList) -> tuple[Bar, ...]:
    """For working the bolt or the pump after the shot that ends a plan."""
    shot, budget = plan.tasks[-1].shot, plan.budget
    if shot is None or not (cycling := shot.gun.cycling):
        return ()
    cycle = Task("cycle", cycling, shot.gun.fire, "impulses.cycle")
    return (cycle.bar(plan.me.id, budget.time(plan.cost), budget.time(plan.cost + cycling)),)


def _notes(shot: Shot, risk: volley.HitRisk | None) -> tuple[str, ...]:
    notes = []
    if shot.burst:
        notes.append(f"The arc is {plural(round(volley.arc_width(shot), 1), 'cell')} wide there.")
    if risk is None:
        return (*notes, "Cover will stop it.") if shot.target else tuple(notes)
    if shot.burst:
        notes.append(f"At the right elevation, {_hits(risk.rounds, 'round')}.")
    if shot.gun.pellets:
        notes.append(f"From a shell on the mark, {_hits(risk.pellets, 'pellet')}.")
    if risk.chance < 1:
        notes.append(f"In all, {percent(check_of(shot).chance * risk.chance)} to hit.")
    notes += _surprise(shot)
    bullet, away = risk.bullet, plural(shot.hexes, "cell")
    power = f"penetration {bullet.pen:g} (PEN), damage class {bullet.damage_class} (DC)"
    notes.append(f"{away}, {bullet.aspect} aspect: {power}.")
    return tuple(notes)


def _surprise(shot: Shot) -> list[str]:
    target = shot.target
    if target is None or not unseen_side(shot.board, shot.shooter, target):
        return []
    answer = f"turn and spend {in_actions(COSTS.find)} finding {shot.shooter.name}"
    return [f"{target.name} is not looking this way, and must {answer} before answering."]


def _hits(count: float, thing: str) -> str:
    if count < 1:
        return f"one {thing} hits {percent(count)} of the time"
    return f"one {thing} hits" if count == 1 else f"{count:g} {thing}s hit"


def usual_attack(scene: Scene, me: Soldier, target: Soldier) -> Prospect:
    """An aimed single shot, from a soldier who has had time to face the target and get set."""
    board, gun, at, there = scene.board, me.gun, me.pose, target.pose
    aspect = cover.aspect(board.grid, there, at.cell)
    if gun is None:
        return Prospect(aspect=aspect)
    aim = min(FIRE.usual_aim, gun.longest_aim)
    period = (aim + gun.cycling) * clock.PHASE / me.body.actions
    way = cover.passage(board, at, target)
    if me.disabled("arm") > 1 or not way.seen.clear:
        return Prospect(period=period, aspect=aspect)
    risk = volley.risk_along(way, gun, target.id, aspect, cover.showing(way.seen, target))
    if risk is None:
        return Prospect(period=period, aspect=aspect)
    braced, light = cover.has_rest_towards(board, at, there.cell), options(scene).light
    chance = check_once_set(board, me, gun, aim, braced, target, way, light).chance
    hit, harm, down = _toll(scene, risk, target)
    return Prospect(chance * hit, chance * harm, chance * down, period, aspect)


def prospect(
    scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
) -> Prospect:
    me, other = replace(_armed(scene, attacker), pose=attacker_at), read(scene, target)
    if target_at != other.pose:
        other = replace(other, pose=target_at, bearing=_AIMING)
    return usual_attack(scene, me, other)


@remembered
def _armed(scene: Scene, figure: FigureId) -> Soldier:
    me = read(scene, figure)
    # Only a soldier's own side knows that the pouches are empty.
    return replace(me, gun=None) if scene.find(figure, Kit) and cannot_fire(me) else me


def nearest_marks(scene: Scene, me: Soldier) -> list[Soldier]:
    """The nearest few enemies in the line of sight. The rest barely count, and cost a lot."""
    return _nearest_marks(scene, me.id, me.pose)


@remembered
def _nearest_marks(scene: Scene, figure: FigureId, at: Pose) -> list[Soldier]:
    enemies = sorted(scene.enemies(figure), key=lambda e: scene.grid.range(at.cell, scene.cell(e)))
    name = scene.name(figure)
    clear = (read(scene, enemy) for enemy in enemies if not _no_line(scene, name, at, enemy))
    return list(islice(clear, _MARKS_WEIGHED))


def best_harm(scene: Scene, me: Soldier) -> float:
    """What the weapon in hand would do to the best known mark or, with none, to a twin."""
    enemies = nearest_marks(scene, me)
    if harm := max((usual_attack(scene, me, enemy).harm for enemy in enemies), default=0.0):
        return harm
    return usual_attack(scene, me, replace(me, id=-1, bearing=Bearing())).harm / 2


def endangered(scene: Scene, shot: Shot) -> list[FigureId]:
    """Those at risk from it who are no enemies."""
    victims = (risk.victim for risk in risks_of(scene, shot, present(scene)))
    return [each for each in victims if not scene.are_enemies(each, shot.shooter.id)]
