"""One attack on one figure: whether it can be made, how it is met and what it may do."""

import math
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.checks import throws
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier, Prospect
from game.protocol.view import Pose
from game.rulesets.challenges import character, clock
from game.rulesets.challenges.armoury import Track, WeaponKind
from game.rulesets.challenges.character import Condition
from game.rulesets.challenges.components import Flight
from game.rulesets.challenges.contest import Challenge, Totals, challenge
from game.rulesets.challenges.numbers import NUMBERS
from game.wording import plural


class Blow(Struct, frozen=True):
    """A punch, a shot, a Rote or a cutting remark."""

    attacker: FigureId
    target: FigureId
    weapon: str


class Impact(Struct, frozen=True):
    track: Track
    least: int
    most: int

    def levels(self, margin: int) -> int:
        return min(self.most, self.least + margin // NUMBERS.harm.margin)


class Outlook(Struct, frozen=True):
    check: Challenge
    defence: str
    harm: float
    down: float


def out_of_reach(scene: Scene, blow: Blow) -> str | None:
    """Why the blow cannot be tried."""
    weapon, name = character.weapon(scene, blow.weapon), scene.name(blow.target)
    if not scene.is_up(blow.target):
        return f"{name} is out of it already."
    if not character.is_in(scene, blow.target):
        return f"{name} stayed out of this combat."
    gap = character.distance(scene, blow.target)
    if weapon.use != "rote":
        gap = max(gap, character.distance(scene, blow.attacker))
    if gap > weapon.range:
        return f"{name} is out of reach for {plural(gap, 'more turn')}."
    if weapon.is_close and blow.attacker in scene.get(blow.target, Flight).behind:
        return f"{scene.name(blow.attacker)} has fallen behind {name}."
    return None


def defences(scene: Scene, blow: Blow) -> dict[str, str | None]:
    """Each defence against such a blow, with the reason if the target cannot use it."""
    weapon = character.weapon(scene, blow.weapon)
    methods = NUMBERS.uses[weapon.use].defences
    return {method: _unable(scene, blow.target, method, weapon) for method in methods}


def _unable(scene: Scene, figure: FigureId, method: str, against: WeaponKind) -> str | None:
    own, ability = character.traits(scene, figure), NUMBERS.defences[method].ability
    if against.is_words or ability is None:
        return None
    if method == "melee" and not own.shield:
        if not against.is_close:
            return "Only a shield can parry a ranged attack."
        if not own.melee_weapon:
            return f"{scene.name(figure)} has nothing to parry with."
    return None if getattr(own, ability) else f"{scene.name(figure)} has no {ability.capitalize()}."


def usable_defences(scene: Scene, blow: Blow) -> list[str]:
    return [method for method, why_not in defences(scene, blow).items() if why_not is None]


def best_defence(scene: Scene, blow: Blow) -> str:
    return max(
        usable_defences(scene, blow),
        key=lambda method: character.rating(scene, blow.target, NUMBERS.defences[method]),
    )


def defence_rule(weapon: WeaponKind, method: str) -> str:
    if weapon.is_words:
        return "challenges.words"
    if method == "stamina":
        return "challenges.stamina"
    return "challenges.close_defence" if weapon.is_close else "challenges.ranged_defence"


def attack_rule(weapon: WeaponKind) -> str:
    if weapon.is_words:
        return "challenges.words"
    return "challenges.rote_effects" if weapon.use == "rote" else "challenges.totals"


def check(scene: Scene, blow: Blow, method: str) -> Challenge:
    weapon = character.weapon(scene, blow.weapon)
    usage = NUMBERS.uses[weapon.use]
    against = Modifier(
        f"{scene.name(blow.target)}'s {method.capitalize()} defence",
        character.rating(scene, blow.target, NUMBERS.defences[method]),
        defence_rule(weapon, method),
    )
    own = character.terms(scene, blow.attacker, usage)
    contest = challenge(usage.kind.capitalize(), attack_rule(weapon), own, [against])
    return replace(contest, opponent=blow.target)


def force(scene: Scene, weapon: WeaponKind) -> Impact:
    """No one blow takes a whole track."""
    most = (NUMBERS.harm.composure if weapon.harm == "composure" else NUMBERS.harm.health) - 1
    if weapon.is_words and character.rules_of(scene).scene.violent:
        most = NUMBERS.harm.words_in_a_fight
    return Impact(weapon.harm, min(weapon.damage, most), most)


@remembered
def outlook(scene: Scene, blow: Blow, method: str | None = None) -> Outlook:
    """Against this defence or, given none, the target's best."""
    method = method or best_defence(scene, blow)
    tried, weight = check(scene, blow, method), force(scene, character.weapon(scene, blow.weapon))
    harm, down = _risk(tried.trial, weight, character.condition(scene, blow.target))
    return Outlook(tried, method, harm, down)


@lru_cache(maxsize=4096)
def _risk(trial: Totals, weight: Impact, before: Condition) -> tuple[float, float]:
    every = throws(trial.dice)
    hits = (trial.margins(faces)[0] for faces in every if trial.passes(faces))
    left = [before.after(weight.track, weight.levels(margin)).share for margin in hits]
    return math.fsum(before.share - each for each in left) / len(every), left.count(0) / len(every)


def prospect(scene: Scene, attacker: FigureId, target: FigureId, *_: Pose) -> Prospect:
    """Its best attack. Where either of them stands makes no difference."""
    tries = (Blow(attacker, target, each) for each in character.arsenal(scene, attacker))
    seen = [outlook(scene, blow) for blow in tries if not out_of_reach(scene, blow)]
    if not seen or not character.is_in(scene, attacker):
        return Prospect(period=clock.TURN)
    best = max(seen, key=lambda each: each.harm + each.down)
    return Prospect(best.check.chance, best.harm, best.down, clock.TURN)
