"""What a bullet does where it strikes, and what that does to a soldier."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.memo import memoised
from game.engine.checks import Check, Trial, total
from game.engine.dice import Die, Faces
from game.engine.state import BattleState
from game.engine.wound_words import graded
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.sheet import Region
from game.protocol.view import Result
from game.rulesets.impulses import clock
from game.rulesets.impulses.anatomy import ANATOMY, FACES, Location, Physique, Tissue, table_for
from game.rulesets.impulses.armoury import Armour
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.numbers import DIGIT, NUMBERS, PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier, read, vigour_at
from game.rulesets.impulses.wording import in_pd

WOUNDS, BLUNT, KNOCKOUT = NUMBERS.wounds, NUMBERS.blunt, NUMBERS.knockout
_LEGS: tuple[Region, ...] = ("left leg", "right leg")
# With no armour in the way, more penetration than this does no more harm.
_DEEPEST = math.ceil(max(tissue.exit for tissue in ANATOMY.locations.values()))
_SURVIVES = "survives"
_DIES_LATER, _DIES_SOON = "later dies of", "dies within minutes from"
_TENDED = "The winners tend their wounded before anyone rolls to live."


class Injury(Struct, frozen=True, gc=False):
    kind: Literal["blunt", "slowed", "full"]
    damage: int
    shock: int = 0
    disables: tuple[Region, ...] = ()


class AtOrOver(Trial, frozen=True):
    target: int

    @property
    def dice(self) -> tuple[Die, ...]:
        return (PERCENTILE,)

    @property
    def needs(self) -> str:
        return f"00–99, {self.target} or over"

    def passes(self, faces: Faces) -> bool:
        return faces[0] >= self.target

    def eased(self, by: int) -> Trial:
        return replace(self, target=self.target - by)


def armour_over(body: Physique, location: Location) -> Armour | None:
    return {"vest": body.vest, "helmet": body.helmet}.get(location.tissue.armour)


@memoised
def effective_protection(armour: Armour, roll: int) -> int:
    return nearest(armour.protection * WOUNDS.armour_slope ** (roll + 1))


def injury(bullet: Bullet, location: Location, armour: Armour | None, roll: int = 0) -> Injury:
    """`roll` is the armour's 0-9."""
    protection = effective_protection(armour, roll) if armour else 0
    left = round(bullet.pen - protection, 1)
    if armour and left <= 0:
        return Injury("blunt", bullet.count * _bruise(bullet.pen, location, armour))
    slowed = left < protection
    return _pierced(location, min(left, _DEEPEST), bullet.damage_class, bullet.count, slowed)


@memoised
def _pierced(location: Location, pen: float, damage_class: int, count: int, slowed: bool) -> Injury:
    tissue, damage_class = location.tissue, 1 if slowed else damage_class
    damage = 0 if tissue.weapon else max(1, nearest(_damage(tissue, pen, damage_class)))
    lost = _disabled(location, damage_class)
    return Injury("slowed" if slowed else "full", count * damage, tissue.shock if lost else 0, lost)


def injury_of(damage: int, location: Location) -> Injury:
    """With no bullet to go by, it is as grave as the heaviest that does no more damage there."""
    classes = range(1, len(WOUNDS.class_factor) + 1)
    lighter = (n for n in classes if nearest(_damage(location.tissue, math.inf, n)) <= damage)
    lost = _disabled(location, max(lighter, default=1))
    return Injury("full", damage, location.tissue.shock if lost else 0, lost)


def _disabled(location: Location, damage_class: int) -> tuple[Region, ...]:
    kind = location.tissue.disables
    if kind == "never" or (kind == "flesh" and damage_class < WOUNDS.flesh_disables):
        return ()
    return _LEGS if kind == "spine" else (location.region,)


def _damage(tissue: Tissue, pen: float, damage_class: int) -> float:
    if tissue.glance:
        return math.pow(WOUNDS.worst_glance, (damage_class - 1) / (len(WOUNDS.class_factor) - 1))
    through = min(tissue.cap, tissue.a + tissue.b * WOUNDS.class_factor[damage_class - 1])
    around = _damage(ANATOMY.locations[tissue.flesh], pen, damage_class) if tissue.flesh else 0
    return max(around, through * math.pow(min(1, pen / tissue.exit), tissue.taper))


def _bruise(pen: float, location: Location, armour: Armour) -> int:
    curve = BLUNT.head if location.region == "head" else BLUNT.body
    bare = curve.damage * math.pow(pen / BLUNT.pen, curve.power)
    damage = nearest(bare / BLUNT.falloff ** (armour.blunt - 1))
    return min(1, damage) if armour.blunt >= BLUNT.proof else damage


@memoised
def knockout_odds(damage: int, knockout: float) -> int:
    """In 100."""
    return next((odds for times, odds in KNOCKOUT.steps if damage > times * knockout), 0)


def knockout_check(soldier: Soldier, wound: int, shock: int) -> Check:
    """Passing it is staying in the fight. The wound is already in the soldier's total."""
    earlier = 0 if soldier.injuries.hero else soldier.health.damage - wound
    terms = (
        Modifier("This wound", wound, "impulses.damage"),
        Modifier("Earlier wounds", earlier, "impulses.knockout"),
        Modifier("Shock", shock, "impulses.shock"),
    )
    modifiers, value = tuple(term for term in terms if term.value), soldier.body.knockout
    trial = AtOrOver(knockout_odds(total(modifiers), value))
    return Check(f"Knockout check, KV {value:g}", "impulses.knockout_odds", modifiers, trial)


def ticks_down(damage: int, roll: int) -> int:
    low, high = DIGIT
    if damage < KNOCKOUT.brief_below:
        fewest, most = KNOCKOUT.brief_phases
        return clock.PHASE * nearest(fewest + (most - fewest) * roll / high)
    luck = math.exp(KNOCKOUT.luck * (roll - (low + high) / 2))
    seconds = KNOCKOUT.seconds * math.pow(damage / 100, KNOCKOUT.power) * luck
    return nearest(seconds / NUMBERS.clock.seconds)


def survival(soldier: Soldier, treated: bool) -> float:
    if soldier.health.damage >= WOUNDS.fatal:
        return 0.0
    damage = soldier.health.damage / (WOUNDS.aid_divides_damage if treated else 1)
    return math.exp(-(10 * damage / soldier.body.traits.health) / WOUNDS.survival)


@lru_cache(maxsize=2048)
def outlook(bullet: Bullet, body: Physique, damage: int, hero: bool) -> tuple[float, float]:
    """What one hit is expected to take off the health bar, and its chance of a knockout."""
    knockout, earlier, harm, down = body.knockout, 0 if hero else damage, 0.0, 0.0
    before, pen, bare = vigour_at(damage, knockout), bullet.pen, min(bullet.pen, _DEEPEST)
    for location, faces, armour in _exposed(body, bullet.aspect, bullet.showing):
        hit = pen if armour else bare, bullet.damage_class, bullet.count
        for wound, shock, share in _wounds(*hit, location, armour):
            chance = share * faces / FACES
            harm += chance * (before - vigour_at(damage + wound, knockout))
            down += chance * knockout_odds(wound + shock + earlier, knockout) / 100
    return harm, down


@memoised
def _exposed(
    body: Physique, aspect: str, showing: str
) -> tuple[tuple[Location, int, Armour | None], ...]:
    """Each location that can be hit, with its faces of the die and whatever covers it."""
    counts = Counter(table_for(aspect, showing)).items()
    return tuple((location, faces, armour_over(body, location)) for location, faces in counts)


@lru_cache(maxsize=1 << 13)
def _wounds(
    pen: float, damage_class: int, count: int, location: Location, armour: Armour | None
) -> tuple[tuple[int, int, float], ...]:
    """Each damage that a hit there can do, with its shock and its chance."""
    bullet, rolls = Bullet("", pen, damage_class, "", "", count), DIGIT[1] + 1 if armour else 1
    hurts = [injury(bullet, location, armour, roll) for roll in range(rolls)]
    found = [(hurt.damage, hurt.shock) for hurt in hurts if hurt.damage]
    return tuple([(*each, found.count(each) / rolls) for each in dict.fromkeys(found)])


def grade_of(damage: int, body: Physique) -> str:
    """As if it were the first wound, since the health bar hardly moves for a second."""
    return "a mortal" if damage >= WOUNDS.fatal else graded(1 - vigour_at(damage, body.knockout))


def story(state: BattleState, result: Result) -> Iterator[str]:
    if _tend(state, result):
        yield _TENDED
    for me in _wounded(state):
        damage = f"{grade_of(me.health.damage, me.body)} wound of {in_pd(me.health.damage)}"
        if me.health.damage >= WOUNDS.fatal:
            yield f"{me.name} {_DIES_SOON} {damage}."
            continue
        odds = nearest(100 * survival(me, me.injuries.treated))
        fate = _SURVIVES if state.roll(PERCENTILE) < odds else _DIES_LATER
        care = "after first aid" if me.injuries.treated else "untreated"
        yield f"{me.name} {fate} {damage}: {odds} in 100 live, {care}."


def died_later(state: BattleState, result: Result) -> list[FigureId]:
    """The story is the only record of its dice. Among its lines is one for each of the wounded."""
    lines, dead = iter(result.story), []
    for me in _wounded(state):
        fates = tuple(f"{me.name} {fate} " for fate in (_SURVIVES, _DIES_LATER, _DIES_SOON))
        if next((line for line in lines if line.startswith(fates)), "").startswith(fates[1:]):
            dead.append(me.id)
    return dead


def _tend(state: BattleState, result: Result) -> bool:
    """Whether the winners had anyone to tend, and anyone left to do it."""
    if result.winner is None or not state.rules.plays("readiness"):
        return False
    winners = [read(state, figure) for figure in state.allied_figures(result.winner)]
    if not any(state.in_play(me.id) or me.health.state == "gone" for me in winners):
        return False
    patients = [
        me for me in winners if 0 < me.health.damage < WOUNDS.fatal and not me.injuries.treated
    ]
    for me in patients:
        state.put(me.id, replace(me.injuries, treated=True))
    return bool(patients)


def _wounded(state: BattleState) -> list[Soldier]:
    soldiers = (read(state, figure) for figure in state.figures())
    return [me for me in soldiers if me.health.damage and not me.injuries.survived]


def wakes_if_treated(patient: Soldier, treated_at: int) -> int | None:
    wakes = patient.health.wakes
    return wakes and treated_at + max(0, wakes - treated_at) // WOUNDS.aid_divides_time


def aid_revives(patient: Soldier, treated_at: int, time_limit: int) -> bool:
    """Whether first aid would have a fallen soldier up in time, and much sooner than otherwise."""
    wakes, untreated = wakes_if_treated(patient, treated_at), patient.health.wakes
    if not (wakes and untreated) or patient.injuries.treated:
        return False
    sooner = untreated > min(time_limit, wakes + NUMBERS.costs.first_aid)
    return wakes <= time_limit and sooner and 0 < patient.health.damage < WOUNDS.fatal
