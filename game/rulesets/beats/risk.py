"""What waiting blows will do to a figure, for the attacker's preview and the defender's choice."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from game.engine.checks import Check, total
from game.engine.components import Entity
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect
from game.protocol.view import Pose
from game.rulesets.beats import attacks, defences, fighter
from game.rulesets.beats.clock import ROUND
from game.rulesets.beats.components import LaunchedBlow
from game.rulesets.beats.defences import Defence
from game.rulesets.beats.numbers import Aim
from game.tactics.facing import aspect_of


class Body(Struct, frozen=True):
    capacity: int
    left: int
    durability: int
    covered: tuple[Aim, ...]

    def absorbs(self, damage: int, aim: Aim, worn: int = 0) -> int:
        """What the armour takes off a blow, once worn down by so much more."""
        return min(damage, self.durability - worn) if aim in self.covered else 0


class WaitingBlow(Struct, frozen=True):
    damage: int
    aim: Aim
    stopped: float  # The chance of stopping it, if it is the one answered.


class Risk(Struct, frozen=True, order=True):
    """Ordered as a defender sees it: staying up comes first."""

    down: float = 0.0
    harm: float = 0.0


class Outlook(Struct, frozen=True):
    """What one more attack adds to whatever waits already."""

    check: Check
    answer: Check | None  # Against its middling damage.
    added: Risk
    maims: float
    already: Risk
    damages: tuple[int, ...]


@remembered
def body_of(scene: Scene, figure: FigureId) -> Body:
    return Body(
        fighter.traits(scene, figure).capacity,
        fighter.capacity_left(scene, figure),
        fighter.durability(scene, figure),
        fighter.armour(scene, figure).covers,
    )


def waiting_for(scene: Scene, figure: FigureId) -> list[tuple[Entity, LaunchedBlow]]:
    """In the order in which they were struck, which is that in which they land."""
    return [(entity, blow) for entity, blow in scene.each(LaunchedBlow) if blow.target == figure]


@remembered
def threats_to(scene: Scene, figure: FigureId) -> tuple[WaitingBlow, ...]:
    return tuple(
        WaitingBlow(blow.damage, blow.aim, defences.against(scene, blow).chance(blow.damage))
        for _, blow in waiting_for(scene, figure)
    )


def traumas(body: Body, threats: Sequence[WaitingBlow]) -> list[int]:
    """What each does if they all land."""
    worn, taken = 0, []
    for threat in threats:
        absorbed = body.absorbs(threat.damage, threat.aim, worn)
        worn += absorbed
        taken.append(threat.damage - absorbed)
    return taken


def risk(body: Body, threats: tuple[WaitingBlow, ...], answered: int | None) -> Risk:
    """Of answering one of the threats, by its place among them, or none."""
    cases = [(1.0, threats)]
    if answered is not None:
        stopped, others = threats[answered].stopped, threats[:answered] + threats[answered + 1 :]
        cases = [(1 - stopped, threats), (stopped, others)]
    losses = [(chance, min(body.left, sum(traumas(body, landed)))) for chance, landed in cases]
    down = sum(chance for chance, loss in losses if loss == body.left)
    harm = sum(chance * loss for chance, loss in losses) / body.capacity
    return Risk(round(down, 9), round(harm, 9))


@lru_cache(maxsize=1 << 11)
def best_answer(body: Body, threats: tuple[WaitingBlow, ...]) -> tuple[int | None, Risk]:
    """Of answers that risk the same, that which meets the heaviest blow."""
    answerable = [number for number, threat in enumerate(threats) if threat.stopped]
    best = min(answerable, key=lambda n: (risk(body, threats, n), -threats[n].damage), default=None)
    return best, risk(body, threats, best)


def prospect(scene: Scene, attacker: FigureId, target: FigureId, at: Pose, there: Pose) -> Prospect:
    actions = len(fighter.tempo(scene, attacker).actions)
    period, aspect = ROUND / max(1, actions), aspect_of(scene, there, at)
    if not actions or not attacks.can_attack(scene, attacker, at, there):
        return Prospect(period=period, aspect=aspect)
    seen = outlook(scene, attacker, target, at, there)
    return Prospect(seen.check.chance, seen.added.harm, seen.added.down, period, aspect)


def outlook(
    scene: Scene,
    attacker: FigureId,
    target: FigureId,
    at: Pose,
    there: Pose,
    aim: Aim = "body",
    waiting: tuple[WaitingBlow, ...] = (),
) -> Outlook:
    weapon, check = fighter.weapon(scene, attacker), attacks.check(scene, attacker, at, there, aim)
    defence = defences.best(scene, target, there.stance, weapon.is_gun, aspect_of(scene, there, at))
    if defences.is_helpless(scene, target, fighter.tempo(scene, target).next_reaction(scene.tick)):
        defence = defences.HELPLESS
    spread = attacks.damages(total(check.modifiers), weapon.multiplier, aim)
    return _outlook(check, defence, spread, aim, body_of(scene, target), waiting)


@lru_cache(maxsize=1 << 10)
def _outlook(
    check: Check,
    defence: Defence,
    spread: tuple[tuple[int, float], ...],
    aim: Aim,
    body: Body,
    waiting: tuple[WaitingBlow, ...],
) -> Outlook:
    _, already = best_answer(body, waiting)
    down = harm = maims = 0.0
    for damage, chance in spread:
        threats = (*waiting, WaitingBlow(damage, aim, defence.chance(damage)))
        answered, after = best_answer(body, threats)
        down += chance * (after.down - already.down)
        harm += chance * (after.harm - already.harm)
        if fighter.maims(aim, traumas(body, threats)[-1]):
            maims += chance * (1 - threats[-1].stopped * (answered == len(waiting)))
    amounts = tuple(damage for damage, _ in spread)
    answer = (
        defence.check(amounts[(len(amounts) - 1) // 2])
        if amounts and defence != defences.HELPLESS
        else None
    )
    added = Risk(max(0.0, round(down, 9)), max(0.0, round(harm, 9)))
    return Outlook(check, answer, added, maims, already, amounts)
