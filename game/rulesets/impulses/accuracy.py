"""The effective accuracy level of a shot or a burst, term by term, and the odds that it gives."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from game.board.arcs import STRAIGHT_BEHIND, degrees_off
from game.board.board import Board
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.sight import Posture
from game.engine.checks import AtOrUnder, Check, total
from game.engine.nerve.numbers import NERVE
from game.protocol.forecast import Modifier
from game.protocol.view import Light
from game.rulesets.impulses import clock, cover
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.cover import Passage
from game.rulesets.impulses.numbers import HEIGHT, NUMBERS, PERCENTILE, VIEW, nearest
from game.rulesets.impulses.soldier import Soldier
from game.rulesets.impulses.wording import in_actions

ACCURACY = NUMBERS.accuracy
SHOT, BURST = "impulses.shot", "impulses.burst"
ANYWHERE = "any"

# How a watcher has an enemy who appears: in the pinned sector, outside it, or on a wide watch.
Watched = Literal["pinned", "off the pin", "wide"]

_SHOWING = {"firing": "firing over cover", "looking": "looking over cover"}


class Shot(Struct, frozen=True, gc=False):
    """One pull of the trigger, by the shooter as they will be in that tick."""

    board: Board
    light: Light
    shooter: Soldier
    gun: Gun
    cell: Cell
    target: Soldier | None  # None is blind fire.
    tick: int
    aim: int
    burst: bool = False
    sweep: int = 0
    part: str = ANYWHERE
    suppression: int = 0  # See `Attacked`.
    watch: Watched | None = None

    @property
    def hexes(self) -> int:
        return self.board.grid.range(self.shooter.pose.cell, self.cell) or 1

    @property
    def called(self) -> bool:
        """Whether a part has been called, and is there to be hit."""
        if self.part in (ANYWHERE, "head") or self.target is None:
            return self.part != ANYWHERE
        seen = cover.line(self.board, self.shooter.pose, self.target)
        return cover.showing(seen, self.target) not in _SHOWING

    @property
    def on_the_move(self) -> bool:
        """An impulse spent in one place, or taking the aiming stance, brings a soldier to rest."""
        bearing = self.shooter.bearing
        return bearing.speed > 0 and not bearing.aiming and self.tick == self.shooter.now

    @property
    def bursts_before(self) -> int:
        """In a row, which an impulse with no actions in it does not break."""
        me = self.shooter
        if not (self.burst and me.trigger.bursts):
            return 0
        between = range(max(me.trigger.tick + 1, self.tick - clock.PHASE), self.tick)
        return 0 if any(map(me.actions_in, between)) else me.trigger.bursts


class Firer(Struct, frozen=True, gc=False):
    """With an `AimPoint`, all that the odds depend on, so that like shots share one sum."""

    skill: int
    gun: Gun
    aim: int
    steady_aim: int  # As much of it as movement allows.
    stance: Posture
    one_handed: bool
    braced: bool
    aiming: bool = True
    ducking: bool = False
    speed: float = 0
    burst: bool = False
    bursts_before: int = 0
    shaken: int = 0
    watch: Watched | None = None
    readiness: bool = False


class AimPoint(Struct, frozen=True, gc=False):
    hexes: int
    light: Light
    part: str
    # The rest is unknown in blind fire.
    showing: str | None = None
    speed: float = 0
    ducking: bool = False
    smoke: bool = False
    concealment: float = 0
    unseen_side: str = ""
    leaning: bool = False
    descent: int = 0


@memoised
def odds_for(level: int, burst: bool) -> int:
    """The highest roll of 00-99 that hits."""
    curve = ACCURACY.burst if burst else ACCURACY.single
    return nearest(100 * (1 - math.exp(-(2 ** ((level - curve.middle) / curve.spread))))) - 1


def range_modifier(hexes: int) -> int:
    return nearest(ACCURACY.range_base - ACCURACY.per_doubling * math.log2(hexes))


def concealment_modifier(concealment: float) -> int:
    return nearest(ACCURACY.concealment * concealment)


def pattern_size(gun: Gun, hexes: int) -> float:
    """The shotgun's SALM."""
    return gun.pattern + ACCURACY.per_doubling * math.log2(hexes)


@memoised
def motion_modifier(speed: float, hexes: int) -> int:
    motion = ACCURACY.motion
    penalty = nearest(motion.base + motion.scale * speed / hexes)
    return -min(motion.most, max(motion.least, penalty)) if speed else 0


def check_of(shot: Shot) -> Check:
    me, target, on_the_move = shot.shooter, shot.target, shot.on_the_move
    bearing, part = me.bearing, shot.part if shot.called else ANYWHERE
    firer = Firer(
        me.body.accuracy,
        shot.gun,
        shot.aim,
        shot.aim if shot.watch else _steady_aim(me, shot.aim, shot.tick, target, on_the_move),
        me.pose.stance,
        me.disabled("arm") > 0,
        bearing.braced,
        bearing.aiming,
        bearing.ducking >= shot.tick,
        bearing.speed if on_the_move else 0,
        shot.burst,
        shot.bursts_before,
        shaken=me.shaken,
        watch=shot.watch,
        readiness=me.readiness,
    )
    if target is None:
        return _check(firer, AimPoint(shot.hexes, shot.light, part))
    way = cover.passage(shot.board, me.pose, target)
    return _check(firer, _mark(shot.board, me, target, way, shot.tick, shot.light, part))


def check_once_set(
    board: Board,
    me: Soldier,
    gun: Gun,
    aim: int,
    braced: bool,
    target: Soldier,
    way: Passage,
    light: Light,
) -> Check:
    """For a single shot a phase from now, from rest and in the aiming stance."""
    tick, one_handed = me.now + clock.PHASE, me.disabled("arm") > 0
    steady = _steady_aim(me, aim, tick, target, False)
    firer = Firer(
        me.body.accuracy, gun, aim, steady, me.pose.stance, one_handed, braced, shaken=me.shaken
    )
    return _check(firer, _mark(board, me, target, way, tick, light, ANYWHERE))


def unseen_side(board: Board, me: Soldier, target: Soldier) -> str:
    """ "flank" or "rear", for a shooter outside the view that the target has without glancing."""
    if not me.readiness or target.health.state != "up":
        return ""
    off = degrees_off(board.grid, target.pose.eye, target.pose.facing, me.pose.eye)
    if 2 * off <= (target.aiming_view if target.bearing.aiming else VIEW.glances[0]):
        return ""
    return "rear" if off >= STRAIGHT_BEHIND else "flank"


def _mark(
    board: Board, me: Soldier, target: Soldier, way: Passage, tick: int, light: Light, part: str
) -> AimPoint:
    showing, bearing = cover.showing(way.seen, target), target.bearing
    speed, ducking, leaves = bearing.speed, bearing.ducking >= tick, way.seen.concealment
    side, leaning = unseen_side(board, me, target), target.pose.lean is not None
    seen = way.seen.smoke, leaves, side, leaning
    return AimPoint(way.hexes, light, part, showing, speed, ducking, *seen, way.descent)


def _steady_aim(me: Soldier, aim: int, tick: int, target: Soldier | None, on_the_move: bool) -> int:
    tracking = target and target.bearing.speed
    impulses = ACCURACY.moving_aim if on_the_move else ACCURACY.tracking_aim if tracking else 0
    if not impulses:
        return aim
    # An impulse with no actions in it is passed over, or a longer aim could be the worse.
    shares = map(me.actions_in, range(tick, tick - clock.PHASE, -1))
    return min(aim, sum(islice(filter(None, shares), impulses)))


@memoised
def _check(firer: Firer, mark: AimPoint) -> Check:
    skill, aim, *hold = _own_terms(firer)
    distance, *conditions, size = _mark_terms(mark, firer.speed, firer.burst)
    if firer.gun.pellets and (pattern := nearest(pattern_size(firer.gun, mark.hexes))) > size.value:
        size = Modifier("Shot pattern", pattern, "impulses.shotgun")
    modifiers = (skill, aim, distance, *hold, *conditions, size)
    level = total(modifiers)
    title = f"{'Burst elevation' if firer.burst else 'Shot'}, EAL {level}"
    trial = AtOrUnder(odds_for(level, firer.burst), PERCENTILE)
    return Check(title, BURST if firer.burst else SHOT, modifiers, trial)


@memoised
def _own_terms(firer: Firer) -> tuple[Modifier, ...]:
    skill = Modifier("Skill", firer.skill, "impulses.skill")
    return skill, _aim(firer), *(modifier for modifier in _hold(firer) if modifier.value)


@memoised
def _mark_terms(mark: AimPoint, own_speed: float, burst: bool) -> tuple[Modifier, ...]:
    distance = Modifier("Range", range_modifier(mark.hexes), "impulses.range")
    edge = ACCURACY.out_of_view.get(mark.unseen_side, 0)
    flanking = Modifier(f"From the {mark.unseen_side}, out of view", edge, "impulses.finding")
    optional = (
        *_motion(mark, own_speed),
        *_visibility(mark),
        flanking,
        HEIGHT.to_hit(mark.descent, True),
    )
    return distance, *(modifier for modifier in optional if modifier.value), _size(mark, burst)


def _aim(firer: Firer) -> Modifier:
    value = firer.gun.aim_modifier(firer.steady_aim)
    if firer.steady_aim < firer.aim:
        name = f"Aim, cut by movement to {in_actions(firer.steady_aim)}"
        return Modifier(name, value, "impulses.motion")
    if firer.watch == "pinned":
        return Modifier(f"Aim held on the pin, {in_actions(firer.aim)}", value, "impulses.watch")
    name = "Snap shot" if firer.aim == 1 else f"Aim, {in_actions(firer.aim)}"
    return Modifier(name, value, "impulses.aim")


def _hold(firer: Firer) -> Iterator[Modifier]:
    stance = firer.stance
    if firer.braced:
        yield Modifier(f"Braced, {stance}", ACCURACY.braced[stance], "impulses.brace")
    else:
        yield Modifier(stance.capitalize(), ACCURACY.stance[stance], "impulses.stance")
    if not firer.aiming:
        yield Modifier("From the hip", ACCURACY.hip, "impulses.hip")
    if firer.readiness and stance == "prone" and not firer.aiming:
        yield Modifier("Prone, but not shouldered", -ACCURACY.stance[stance], "impulses.lying")
    if firer.watch == "off the pin":
        yield Modifier("Off the pin", ACCURACY.off_the_pin, "impulses.watch")
    if firer.one_handed:
        one_hand = ACCURACY.one_hand_pistol if firer.gun.pistol else ACCURACY.one_hand_rifle
        yield Modifier("One hand", one_hand, "impulses.limbs")
    yield Modifier("Shaken", firer.shaken, NERVE)
    if firer.ducking:
        yield Modifier("Ducking", ACCURACY.ducking_shooter, "impulses.duck")
    if firer.burst:
        yield Modifier("Automatic fire", ACCURACY.automatic, "impulses.automatic")
        yield Modifier(
            "Sustained fire", -firer.gun.sustained * firer.bursts_before, "impulses.sustained"
        )


def _motion(mark: AimPoint, own_speed: float) -> Iterator[Modifier]:
    own = motion_modifier(own_speed, mark.hexes)
    yield Modifier("Firing on the move", own, "impulses.motion")
    theirs = motion_modifier(mark.speed, mark.hexes)
    yield Modifier("Moving target", max(theirs, -ACCURACY.motion.most - own), "impulses.motion")
    if mark.ducking:
        yield Modifier("Target ducking", ACCURACY.ducking_target, "impulses.duck")


def _visibility(mark: AimPoint) -> Iterator[Modifier]:
    light = mark.light.replace("_", " ").capitalize()
    yield Modifier(light, ACCURACY.light[mark.light], "impulses.light")
    if mark.showing is None:
        yield Modifier("Target not seen", ACCURACY.unseen, "impulses.blind")
    elif mark.smoke:
        yield Modifier("Smoke", ACCURACY.smoke, "impulses.light")
    else:
        hidden = concealment_modifier(mark.concealment)
        yield Modifier("Concealment", hidden, "impulses.concealment")


def _size(mark: AimPoint, burst: bool) -> Modifier:
    showing = mark.showing or "standing"
    size = (ACCURACY.elevation if burst else ACCURACY.size)[showing]
    if mark.part == ANYWHERE:
        words = _SHOWING.get(showing, showing)
        words = words.replace("over cover", "round a corner") if mark.leaning else words
        return Modifier(f"Target {words}", size, "impulses.size")
    part = min(size, ACCURACY.called[mark.part])
    return Modifier(f"Called shot, {mark.part}", part, "impulses.called")
