"""Who can be attacked from where, at what Target and for how much damage."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from game.board.adjacency import next_to, touching
from game.board.sight import Posture
from game.engine import smoke
from game.engine.checks import AtOrUnder, Check, chance_of, total
from game.engine.dice import D100
from game.engine.nerve.reading import shaken_term
from game.engine.rules import Threat
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.readiness import sight_between
from game.protocol.view import Pose
from game.rulesets.beats import fighter
from game.rulesets.beats.armoury import WeaponKind
from game.rulesets.beats.components import Pack
from game.rulesets.beats.numbers import NUMBERS, Aim
from game.tactics import height, inventory
from game.tactics.facing import FACING, faces
from game.tactics.watching import watch_modifiers

RANGE = NUMBERS.range


def in_reach(scene: Scene, weapon: WeaponKind, at: Pose, there: Pose) -> bool:
    """Whichever way the attacker faces."""
    board, grid = scene.board, scene.grid
    if grid.steps(at.cell, there.cell) == 1:
        return (touching if weapon.is_gun else next_to)(board, at.cell, there.cell)
    return (
        weapon.is_gun
        and 0 < grid.range(at.cell, there.cell) <= weapon.reach
        and sight_between(board, at, there).clear
    )


def can_attack(scene: Scene, attacker: FigureId, at: Pose, there: Pose) -> bool:
    """Whether an unaimed attack from one place on another has any chance."""
    return (
        in_reach(scene, fighter.weapon(scene, attacker), at, there)
        and faces(scene, at, there)
        and total(check(scene, attacker, at, there, "body").modifiers) > 0
    )


def targets(scene: Scene, attacker: FigureId) -> list[FigureId]:
    """The enemies that it could attack without moving or turning."""
    at = scene.pose(attacker)
    return [e for e in scene.enemies(attacker) if can_attack(scene, attacker, at, scene.pose(e))]


def skill_terms(scene: Scene, figure: FigureId, weapon: WeaponKind) -> Iterator[Modifier]:
    """The part of a Target that goes wherever the figure does."""
    own = fighter.traits(scene, figure)
    yield Modifier(weapon.skill.capitalize(), getattr(own, weapon.skill), "beats.attack")
    yield Modifier("Agility", own.agility, "beats.attack")
    if fighter.is_maimed(scene, figure, "arm"):
        yield Modifier("Maimed arm", NUMBERS.maimed.arm, "beats.wounds")


@remembered
def check(
    scene: Scene, attacker: FigureId, at: Pose, there: Pose, aim: Aim, pinned: bool | None = None
) -> Check:
    weapon = fighter.weapon(scene, attacker)
    situation = _shot_terms(scene, at, there) if weapon.is_gun else [melee_stance(at.stance)]
    situation.append(height.to_hit(scene, at, there, weapon.is_gun))
    aiming = Modifier(f"At the {aim}", NUMBERS.aims[aim].penalty, "beats.aiming")
    terms = (
        *skill_terms(scene, attacker, weapon),
        *(m for m in (*situation, aiming, shaken_term(scene, attacker)) if m.value),
        *watch_modifiers(pinned),
    )
    title = "Shot" if weapon.is_gun else "Attack"
    return Check(title, "beats.attack", terms, AtOrUnder(total(terms)))


def melee_stance(posture: Posture) -> Modifier:
    return Modifier(posture.capitalize(), FACING.stances[posture].melee, "board.stance")


def _shot_terms(scene: Scene, at: Pose, there: Pose) -> list[Modifier]:
    yards = scene.grid.range(at.cell, there.cell) * RANGE.cell
    bands = max(0, math.ceil(yards / RANGE.band) - 1)
    line = sight_between(scene.board, at, there)
    hidden = round(100 * (1 - (1 - line.cover) * (1 - line.concealment)))
    screen = ("Cover and smoke" if line.cover else "Smoke") if line.smoke else "Cover"
    close = RANGE.point_blank_bonus if yards <= RANGE.point_blank else 0
    return [
        Modifier("Point-blank", close, "beats.range"),
        Modifier(f"Range, {yards} yards", bands * RANGE.band_penalty, "beats.range"),
        Modifier(screen, -hidden, smoke.RULE if line.smoke else "beats.cover"),
        Modifier(f"Target {there.stance}", FACING.stances[there.stance].missiles, "board.stance"),
    ]


def damage(roll: int, multiplier: int, aim: Aim) -> int:
    return (roll // 10 * multiplier or math.ceil(multiplier / 2)) * NUMBERS.aims[aim].times


@lru_cache(maxsize=4096)
def damages(target: int, multiplier: int, aim: Aim = "body") -> tuple[tuple[int, float], ...]:
    """Each damage that an attack may do, lightest first, with its chance. A miss is left out."""
    (low, high), trial = D100, AtOrUnder(target)
    hits = [roll for roll in range(low, high + 1) if trial.passes((roll,))]
    counts = Counter(damage(roll, multiplier, aim) for roll in hits)
    return tuple((amount, chance_of(trial) * n / len(hits)) for amount, n in counts.items())


def potency(scene: Scene, figure: FigureId, weapon: WeaponKind, shift: int = 0) -> float:
    """The share of a usual capacity that one unanswered attack takes, on average."""
    target = total(tuple(skill_terms(scene, figure, weapon))) + shift
    mean = sum(amount * chance for amount, chance in damages(target, weapon.multiplier))
    return min(1.0, mean / NUMBERS.usual_capacity)


def threat(scene: Scene, figure: FigureId) -> Threat:
    if fighter.only_reacts(scene, figure):
        return "none"
    carried = inventory.carried(scene, figure, Pack)
    kinds = (fighter.armoury(scene).weapons[each.id] for each in carried)
    usable = [k for k in kinds if potency(scene, figure, k, RANGE.point_blank_bonus * k.is_gun)]
    return "ranged" if any(kind.is_gun for kind in usable) else "melee" if usable else "none"
