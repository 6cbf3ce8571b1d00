"""Dodging, blocking and parrying: one roll that must succeed and beat the damage."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.arcs import Aspect
from game.board.sight import Posture
from game.engine.checks import Check, Trial, chance_of, total
from game.engine.components import Health
from game.engine.dice import D100, Die, Faces
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.rulesets.beats import fighter
from game.rulesets.beats.attacks import melee_stance
from game.rulesets.beats.components import LaunchedBlow
from game.rulesets.beats.numbers import NUMBERS
from game.tactics.facing import FACING

Method = Literal["dodge", "parry", "block"]
METHODS: tuple[Method, ...] = ("dodge", "parry", "block")


class OverDamage(Trial, frozen=True):
    """d100 at or under the Target, and over the blow's damage."""

    target: int
    damage: int

    @property
    def dice(self) -> tuple[Die, ...]:
        return (D100,)

    @property
    def needs(self) -> str:
        return f"d100, over {self.damage} but {self.target} or under"

    def passes(self, faces: Faces) -> bool:
        return self.damage < faces[0] <= self.target

    def eased(self, by: int) -> Trial:
        return replace(self, target=self.target + by)


class Defence(Struct, frozen=True):
    method: Method
    terms: tuple[Modifier, ...]

    @property
    def target(self) -> int:
        return total(self.terms)

    def chance(self, damage: int) -> float:
        return chance_of(OverDamage(self.target, damage))

    def check(self, damage: int) -> Check:
        title = f"{self.method.capitalize()} a blow of {damage}"
        return Check(title, f"beats.{self.method}", self.terms, OverDamage(self.target, damage))


HELPLESS = Defence("dodge", (Modifier("Helpless", 0, "board.ending"),))


def skill_terms(scene: Scene, figure: FigureId, method: Method) -> Iterator[Modifier]:
    """The part of a Target that is the same against any blow."""
    own, rule = fighter.traits(scene, figure), f"beats.{method}"
    attribute = "strength" if method == "block" else "agility"
    yield Modifier(method.capitalize(), getattr(own, method), rule)
    yield Modifier(attribute.capitalize(), getattr(own, attribute), rule)
    if method == "dodge" and fighter.is_maimed(scene, figure, "leg"):
        yield Modifier("Maimed leg", NUMBERS.maimed.leg, "beats.wounds")
    if method != "dodge" and fighter.is_maimed(scene, figure, "arm"):
        yield Modifier("Maimed arm", NUMBERS.maimed.arm, "beats.wounds")


@remembered
def best(scene: Scene, figure: FigureId, posture: Posture, shot: bool, aspect: Aspect) -> Defence:
    """The methods differ only in their Targets, so the highest is the only one worth trying."""
    methods: list[Method] = ["dodge"]
    if not shot and aspect != "rear":
        armed = fighter.weapon(scene, figure).skill == "melee"
        methods += ["parry", "block"] if armed else ["block"]
    situation = []
    if not shot and posture != "standing":
        situation.append(melee_stance(posture))
    if aspect != "front":
        situation.append(Modifier(f"From the {aspect}", FACING.rear, "board.facing"))
    tries = (Defence(each, (*skill_terms(scene, figure, each), *situation)) for each in methods)
    return max(tries, key=lambda defence: defence.target)


def is_helpless(scene: Scene, figure: FigureId, tick: int) -> bool:
    """Whether it will still be down in that tick."""
    health = scene.get(figure, Health)
    return health.state != "up" and (health.wakes is None or health.wakes > tick)


def against(scene: Scene, blow: LaunchedBlow) -> Defence:
    if is_helpless(scene, blow.target, blow.lands):
        return HELPLESS
    shot = fighter.armoury(scene).weapons[blow.weapon].is_gun
    return best(scene, blow.target, scene.pose(blow.target).stance, shot, blow.aspect)
