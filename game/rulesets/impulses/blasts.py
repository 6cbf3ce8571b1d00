"""Grenades: the odds of a throw, and what concussion, fragments and a flash do to a soldier."""

import math
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from game.data import read_asset
from game.engine import rulings
from game.engine.blasts import softening
from game.engine.checks import AtOrUnder, Check, total
from game.engine.components import Covered, Harm, Overwatch
from game.engine.dice import Faces
from game.engine.explosives import BlastRules, Bomb, Exposure, Toss
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, CheckStep
from game.protocol.blasts import Peril
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Modifier
from game.protocol.view import Badge
from game.rulesets.impulses import cover, volley, wounds
from game.rulesets.impulses.accuracy import ACCURACY, odds_for, range_modifier
from game.rulesets.impulses.armoury import Grenade
from game.rulesets.impulses.components import Bullet, Dazzled, PartPaid
from game.rulesets.impulses.firing import chance_of_one
from game.rulesets.impulses.landing import Locate
from game.rulesets.impulses.numbers import PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier, armoury, options, read
from game.rulesets.impulses.wording import in_actions, in_pd
from game.wording import plural

THROW, FLASH = "impulses.blast_throw", "impulses.blast_flash"
_CONCUSSION, _FRAGMENTS = "impulses.blast_concussion", "impulses.blast_fragments"


class ScatterCurve(Struct, frozen=True):
    scale: float
    growth: float


class FlashNumbers(Struct, frozen=True):
    fading: float
    outdoors: float
    hidden: float


class GrenadeNumbers(Struct, frozen=True):
    throw: int
    pick_up: int
    speed: int
    usual_aim: int
    longest_aim: int
    longest_hold: int
    steady: dict[str, int]
    haste: float
    size: dict[str, int]
    scatter: ScatterCurve
    own_hex: float
    prone_fragments: float
    most_fragments: int
    halving: float
    full_class_within: int
    power: float
    own_hex_times: float
    flash: FlashNumbers


GRENADES = read_asset("rules/impulses/blasts.toml", GrenadeNumbers)


def concussion(kind: Grenade, exposure: Exposure) -> int:
    hexes = exposure.distance
    fall = math.pow(hexes, -GRENADES.power) if hexes else GRENADES.own_hex_times
    return nearest(kind.concussion * fall * softening(exposure) * exposure.room)


def fragments(kind: Grenade, exposure: Exposure) -> float:
    """From 1 up, so many are sure to hit. Below 1 it is the chance of one."""
    showing = (1 - exposure.hidden) * (
        GRENADES.prone_fragments if exposure.posture == "prone" else 1
    )
    expected = kind.fragments * showing / (exposure.distance or GRENADES.own_hex) ** 2
    return volley.as_rolled(min(GRENADES.most_fragments, expected))


def fragment(scene: Scene, kind: Grenade, victim: Soldier, exposure: Exposure) -> Bullet:
    hexes, showing = exposure.distance, str(victim.pose.stance)
    if exposure.hidden >= cover.COVER.upper_body:
        showing = "looking" if exposure.hidden >= cover.COVER.head else "firing"
    pen = max(0.1, round(kind.pen * math.pow(2, -hexes / GRENADES.halving), 1))
    weight = max(1, kind.damage_class - (hexes > GRENADES.full_class_within))
    aspect = cover.aspect(scene.grid, victim.pose, exposure.centre) if hexes else "front"
    return Bullet(kind.name, pen, weight, aspect, showing, noun="fragment")


def dazzle(kind: Grenade, exposure: Exposure) -> int:
    """In impulses."""
    numbers = GRENADES.flash
    ticks = kind.flash * (1 - numbers.fading * exposure.distance / max(1, kind.radius))
    ticks *= numbers.outdoors if exposure.room == 1 else 1
    return nearest(ticks * (numbers.hidden if exposure.hidden >= 1 else 1))


class Blasts(BlastRules[Scene, BattleState]):
    speed = GRENADES.speed

    def check(self, scene: Scene, toss: Toss) -> Check:
        me, kind = read(scene, toss.thrower), armoury(scene).explosives[toss.kind]
        light, through = options(scene).light, toss.path.through
        aim = nearest(GRENADES.steady[kind.use] - GRENADES.haste / toss.aim)
        size = f"Through a {through}" if through else "One cell"
        terms = (
            Modifier("Skill", me.body.accuracy, "impulses.skill"),
            Modifier(f"Aim, {in_actions(toss.aim)}", aim, THROW),
            Modifier("Range", range_modifier(toss.distance), "impulses.range"),
            Modifier(light.replace("_", " ").capitalize(), ACCURACY.light[light], "impulses.light"),
            Modifier("Place not seen", 0 if toss.sighted else ACCURACY.unseen, THROW),
            Modifier("One hand", ACCURACY.one_hand_pistol * me.disabled("arm"), "impulses.limbs"),
            Modifier(size, GRENADES.size[through], THROW),
        )
        level = total(terms)
        trial = AtOrUnder(odds_for(level, False), PERCENTILE)
        return Check(f"Throw, EAL {level}", THROW, tuple(t for t in terms if t.value), trial)

    def miss(self, check: Check, faces: Faces) -> int:
        """By the shortfall: how much higher the level would have had to be."""
        level = sum(each.value for each in check.modifiers if each.rule != rulings.RULE)
        shortfall = next(more for more in count(1) if odds_for(level + more, False) >= faces[0])
        return nearest(GRENADES.scatter.scale * GRENADES.scatter.growth**shortfall)

    def peril(self, scene: Scene, kind: str, victim: FigureId, exposure: Exposure) -> Peril:
        grenade, me = armoury(scene).explosives[kind], read(scene, victim)
        shock, up = concussion(grenade, exposure), me.health.state == "up"
        after = replace(me, health=replace(me.health, damage=me.health.damage + shock))
        felled = 1 - wounds.knockout_check(after, shock, 0).chance if shock else 0.0
        hits, bullet = fragments(grenade, exposure), fragment(scene, grenade, me, exposure)
        toll = volley.toll(volley.HitRisk(victim, hits, 1, bullet, 0), after)
        return Peril(
            1.0 if shock else toll.chance,
            me.vigour - after.vigour + toll.harm,
            up * (felled + (1 - felled) * toll.down),
            up * dazzle(grenade, exposure),
        )

    def suffer(self, state: BattleState, bomb: Bomb, victim: FigureId, exposure: Exposure) -> None:
        state.push(FeelBlast(bomb, victim, exposure))


class FeelBlast(AutomaticStep, frozen=True, tag="impulses.feel_blast"):
    bomb: Bomb
    victim: FigureId
    exposure: Exposure

    def run(self, state: BattleState) -> None:
        kind, me = armoury(state).explosives[self.bomb.kind], read(state, self.victim)
        source, exposure = self.bomb.owner, self.exposure
        if amount := concussion(kind, exposure):
            text = f"{me.name} takes {in_pd(amount)} of concussion{_why(exposure)}."
            state.spawn(Harm(me.id, amount, text, _CONCUSSION, "", source, kind.name))
        if state.is_up(me.id) and (ticks := dazzle(kind, exposure)):
            _dazzle(state, me, ticks)
        hits = fragments(kind, exposure)
        hit = Locate(
            me.id if source is None else source, me.id, fragment(state, kind, me, exposure)
        )
        state.push(*([StrayFragment(hit, hits)] if 0 < hits < 1 else [hit] * int(hits)))


def _why(exposure: Exposure) -> str:
    """Such as " (2 cells off, room ×2.5)"."""
    terms = [f"{plural(exposure.distance, 'cell')} off" if exposure.distance else "same cell"]
    terms += [f"room ×{exposure.room:g}"] * (exposure.room > 1)
    terms += [f"stance and cover ×{softening(exposure):g}"] * (softening(exposure) < 1)
    return f" ({', '.join(terms)})"


class StrayFragment(CheckStep, frozen=True, tag="impulses.stray_fragment"):
    hit: Locate
    chance: float

    decides = "whether a fragment hits {0}"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.hit.victim,)

    def check(self, state: BattleState) -> Check:
        return chance_of_one("fragment", _FRAGMENTS, self.chance)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        if success:
            state.push(self.hit)


def _dazzle(state: BattleState, me: Soldier, ticks: int) -> None:
    """It ends any order, and a watcher's pin."""
    until = max(state.tick + ticks, state.get(me.id, Dazzled).until)
    state.end_order(me.id)
    state.drop(me.id, PartPaid, Overwatch, Covered)
    state.put(me.id, Dazzled(until), replace(me.bearing, aiming=False, braced=False))
    text = f"{me.name} is dazzled, and can do nothing until {state.when(until + 1)}."
    state.tell(Note(me.id, text=text, rule=FLASH), me.id)


def recover(state: BattleState) -> None:
    """As an impulse ends."""
    for figure, dazzled in state.each(Dazzled):
        if dazzled.until <= state.tick:
            state.drop(figure, Dazzled)
            state.alert(figure, f"{state.name(figure)} can see again.")


def dazzle_ends(scene: Scene, figure: FigureId) -> int | None:
    """The first tick in which a dazzled soldier can act."""
    dazzled = scene.find(figure, Dazzled)
    return dazzled.until + 1 if dazzled else None


def badges(scene: Scene, figure: FigureId) -> tuple[Badge, ...]:
    dazzled = scene.find(figure, Dazzled) and scene.is_up(figure)
    return (Badge("flare", "Dazzled", FLASH, True),) if dazzled else ()
